from review import Kind, State, create_queue
from review.demo import add_demo_level, finish_demo
from sample_levels import boss_paths, sample_paths, schematic_paths


def test_the_demo_holds_everything_that_a_moderator_meets(tmp_path):
    queue = create_queue(path := tmp_path / "queue.sqlite", approvals=2)
    for sample in sample_paths():
        add_demo_level(path, sample)
    finish_demo(path)
    rooms, counts = queue.levels().items, queue.counts()
    assert {room.state for room in rooms} == set(State)
    assert min(counts.suspended, counts.flagged, counts.reported) >= 1
    assert counts.pool == 2
    assert all(room.demo and room.pilot == "bot" for room in rooms)
    assert all(each.demo and each.name.startswith("Demo") for each in queue.accounts().items)
    (revised,) = [room for room in rooms if room.revision == 2]
    assert {(t.changed, t.resolved) for t in queue.threads(revised.id)} == {
        (True, True),
        (True, False),
    }
    assert {t.pin.kind for room in rooms for t in queue.threads(room.id)} == {
        "cell",
        "monster",
        "moment",
    }
    assert all(report.cell for report in queue.reports().items)

    log = queue.whole_log()
    assert add_demo_level(path, sample_paths()[1]) == revised
    finish_demo(path)
    assert queue.whole_log() == log


def test_the_demo_has_a_mended_and_an_approved_level_of_the_other_kinds(tmp_path):
    queue = create_queue(path := tmp_path / "queue.sqlite")
    bosses = [each for each in boss_paths() if each.name.startswith(("angel", "portal"))]
    for sample in (*sample_paths()[:2], *bosses, *schematic_paths()[:2]):
        add_demo_level(path, sample)
    finish_demo(path)
    for kind in (Kind.BOSS, Kind.SCHEMATIC):
        mended, approved = queue.levels(kind=kind).items
        assert (mended.revision, mended.state, approved.state) == (2, "pending", "approved")
        assert [thread.changed for thread in queue.threads(mended.id)] == [True]
    assert queue.pool().items == ()
