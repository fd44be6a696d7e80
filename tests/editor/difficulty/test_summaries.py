import pytest
from PySide6.QtCore import QCoreApplication

from editor.folders import data_folder, workspace_path
from editor.queue_link import QueueLink
from editor.ratings import Rater, Trial
from editor.settings import Settings
from editor.widgets.difficulty.summary import RatingSummary
from review import Role, create_queue, open_queue
from review.bundle import Bundle
from runtime import play, standard_ruleset
from tests.editor.difficulty.rooms import OUTRANGED, TRIVIAL, brutal
from tests.editor.review.screen import Screen
from tests.rooms import pinned_rules


def summarise(qtbot, room, ruleset):
    rater, answers = Rater(QCoreApplication.instance()), []
    rater.summarise(Trial(room, ruleset), answers.append, answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=30_000)
    return answers[0]


def test_a_summary_is_kept_by_what_decides_it(qtbot, played):
    rules = pinned_rules()
    first = summarise(qtbot, brutal(), rules)
    assert (first.verdict, first.difficulty) == ("too_hard", 100)
    assert summarise(qtbot, brutal("renamed"), rules) == first
    assert len(played) == 1

    limits = {"least_expert_clears": 0, "easy_novice_clears": 95, "easy_novice_toll": 20}
    assert summarise(qtbot, brutal(), pinned_rules(rating=limits)).verdict == "fair"
    summarise(qtbot, brutal(), pinned_rules(arrival={"protection": 0}))
    assert len(played) == 3


@pytest.mark.parametrize(("old", "new"), [('"format":2', '"format":3'), ("}", "")])
def test_a_cache_that_cannot_be_read_is_worked_out_again(qtbot, played, old, new):
    first = summarise(qtbot, brutal(), pinned_rules())
    [file] = (data_folder() / "ratings").iterdir()
    file.write_text(file.read_text().replace(old, new))
    assert (summarise(qtbot, brutal(), pinned_rules()), len(played)) == (first, 2)


def test_only_the_last_request_is_answered(qtbot, played):
    rater, answers = Rater(QCoreApplication.instance()), []
    for room in (TRIVIAL, brutal()):
        rater.summarise(Trial(room, pinned_rules()), answers.append, answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=30_000)
    assert [summary.verdict for summary in answers] == ["too_hard"]


def test_a_room_is_placed_among_the_pool_as_it_fills(qtbot, played):
    data_folder().mkdir(exist_ok=True)
    queue = create_queue(workspace_path(), allow_bot_proofs=True)
    queue.add_account("maker", Role.CREATOR)
    queue.add_account("judge", Role.MODERATOR)
    bundle = Bundle.of_room(TRIVIAL, play(TRIVIAL, "expert"))
    level = open_queue(workspace_path(), "maker").submit(bundle)
    link = QueueLink(None, Settings())
    link.open()
    widget = RatingSummary(link)
    qtbot.addWidget(widget, before_close_func=lambda _: link.close())
    widget.show()
    widget.show_room(brutal(), standard_ruleset())
    qtbot.waitUntil(lambda: "Approve some" in widget.place.text(), timeout=30_000)
    assert (widget.verdict.title.text(), widget.exploits.text()) == ("Too hard", "No exploit found")

    open_queue(workspace_path(), "judge").approve(level.id, 1)
    link.refresh()
    place = "Harder than the only approved room."
    qtbot.waitUntil(lambda: widget.place.text() == place, timeout=30_000)
    widget.show_room(TRIVIAL, standard_ruleset())
    assert widget.verdict.title.text() == "Too easy"
    assert "Approve some" in widget.place.text()  # It is not compared with itself.
    widget.clear()
    assert not widget.verdict.isVisible()


def test_a_moderator_sees_the_exploit_and_watches_it(launch, played):
    data_folder().mkdir(exist_ok=True)
    queue = create_queue(workspace_path(), allow_bot_proofs=True)
    queue.add_account("maker", Role.CREATOR)
    queue.add_account("judge", Role.MODERATOR)
    room = OUTRANGED.changed(name="Outranged")
    open_queue(workspace_path(), "maker").submit(Bundle.of_room(room, play(room, "expert")))
    screen = Screen(launch, "judge").shows(1)
    rating, viewer = screen.dossier.rating, screen.stage.viewer
    screen.until(rating.exploit_list.isVisible)
    assert rating.exploits.text() == "1 exploit"
    assert rating.verdict.title.text().endswith(", exploitable")
    assert rating.rates.times["expert"].isVisible()
    screen.app.click_item(rating.exploit_list.list, "can be killed with no risk")
    cell = viewer.reel.replay.practice.start
    screen.press("Back to the proof")
    assert viewer.reel.replay.practice is None
    screen.do("room")
    assert "safe spot" in [text for _, text in screen.stage.room_view.rating.legend()]
    screen.click_cell(cell)
    assert viewer.isVisible() and viewer.reel.replay.practice.start == cell
