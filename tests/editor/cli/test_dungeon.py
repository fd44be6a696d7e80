import pytest

from editor.painting.play.reel import Reel
from review.records import Reason, Role
from runtime import load_replay, save_room
from runtime.formats.replay_json import parse_replay
from runtime.modes.dungeon.attempt import open_playback
from tests.editor.cli.commands import run
from tests.review.bundles import Team, bundle
from tests.rooms import duel, open_map

EASY = duel(life=1).changed(name="Easy")
DEADLY = duel(life=9999, attack=9999, range=30, weapons=[{"type": "laser"}]).changed(name="Deadly")


@pytest.fixture
def rooms(tmp_path):
    for room in (EASY, DEADLY):
        save_room(room, tmp_path / f"{room.name}.room.yaml")
    return [tmp_path / f"{room.name}.room.yaml" for room in (EASY, DEADLY)]


def test_balance_is_the_same_for_any_jobs_and_follows_a_ruleset(rooms, tmp_path):
    rules = tmp_path / "rich.yaml"
    rules.write_text(
        "format: 1\nkind: ruleset\nmode: expedition\nroom:\n"
        "  reserved: {gems: {base: 500, per_round: 7}}\n  drops: {most_monsters: 0}\n"
    )
    words = ("dungeon", "balance", *rooms, "--runs", 6, "--ruleset", rules)
    alone, shared = (run(*words, "--jobs", jobs, "--json") for jobs in (1, 2))
    assert (alone.status, alone.err, alone.out) == (0, "", shared.out)
    assert alone.json["rewards_by_round"]["gems"] == [507]
    worst = {"id": 2, "name": "Deadly", "drawn": 6, "ended": 6, "timeouts": 0, "rate": 1}
    assert alone.json["rooms"][0] == worst
    text = run(*words, "--jobs", 1).out
    assert "100%" in text and "█" * 30 in text and "bots' results" in text


def test_run_records_replays_that_play_back(rooms, tmp_path):
    answer = run("dungeon", "run", rooms[1], "--bot", "novice", "--record", tmp_path, "--json").json
    assert (answer["outcome"], answer["depth"], answer["bot"]) == ("died", 0, "novice")
    playback = open_playback(DEADLY, load_replay(tmp_path / "round-1.replay.json"))
    playback.finish()
    assert (playback.tick, playback.diverged_at) == (answer["ticks"], None)


def test_an_empty_pool_is_a_no_and_a_room_without_a_spawn_is_named(tmp_path):
    queue = tmp_path / "queue.sqlite"
    run("review", "--at", queue, "init")
    empty = run("dungeon", "run", "--at", queue)
    assert empty.status == 1 and "No room is approved yet" in empty.err
    lost = tmp_path / "lost.room.yaml"
    save_room(duel(map=open_map(spawn=None)), lost)
    broken = run("dungeon", "balance", lost)
    assert broken.status == 2 and f"{lost}:1: the room has no spawn" in broken.err


def test_a_room_from_the_queue_can_be_reported_and_its_replay_watched(qapp, tmp_path):
    team = Team(tmp_path / "queue.sqlite")
    id, suspended = team.publish(), team.publish(bundle("Other", life=2))
    team.moderator.suspend(suspended, "Too easy")
    words = ("--at", team.path, "--party", 2, "--record", tmp_path, "--json")
    rooms = run("dungeon", "run", *words).json["rooms"]
    assert {room["id"] for room in rooms} == {id}

    recorded = (tmp_path / "round-2.replay.json").read_bytes()
    report = team.join("Player", Role.PLAYER).report(id, Reason.TOO_EASY, replay=recorded)
    replay = parse_replay(team.moderator.report_replay(report.id))
    reel = Reel(team.queue.bundle(id, 1).room(), replay)
    reel.index(seconds=60)
    assert (report.round, reel.outcome, reel.diverged_at) == (2, "cleared", None)
    assert reel.length == rooms[1]["ticks"]
