import pytest

from runtime.formats.replay_json import load_replay
from runtime.modes.survivors.attempt import open_survivors_playback
from tests.editor.cli.commands import run, written

ARMED = ("--build", "whip=30, Bonus Life=50")


def survivors(*words):
    return run("survivors", "run", *words)


def test_a_lost_challenge_has_the_promised_keys():
    result = survivors("--bot", "idle", "--class", "Mystic", "--wave", 30, "--json")
    assert result.status == 1
    assert {"ticks", "kills"} <= set(result.json)
    assert [result.json[key] for key in ("outcome", "world", "level")] == ["died", 1, 1]


def test_a_recorded_win_plays_again(tmp_path):
    path = tmp_path / "angel.replay.json"
    result = survivors("--boss", *ARMED, "--upgrades", "life=2,luck", "--record", path, "--json")
    assert (result.status, result.json["outcome"], result.json["world"]) == (0, "cleared", 4)
    replay = load_replay(path)
    assert (replay.pilot, replay.setting.setup.upgrades) == ("bot", {"life": 2, "luck": 1})
    playback = open_survivors_playback(replay)
    playback.finish()
    assert playback.session.state_hash() == result.json["state_hash"]


def test_an_endless_run_stops_at_its_cap():
    result = survivors("--mode", "endless", "--minutes", 1, *ARMED)
    assert result.status == 0
    assert "still alive after 1200 ticks" in result.out
    assert "Time survived  0:57" in result.out  # The countdown is not survived.


def test_many_runs_give_a_curve_for_each_class():
    words = ("--runs", 2, "--jobs", 1, "--difficulty", "easy", "--boss", *ARMED)
    answer = survivors(*words, "--json").json
    assert answer["runs"] == 8
    assert [c["class"] for c in answer["cohorts"]] == ["reaper", "mystic", "duelist", "marksman"]
    assert all(c["win_rate"] == 1 and c["curve"][-1][1] == 1 for c in answer["cohorts"])
    assert "100%" in survivors(*words, "--class", "reaper").out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--class", "reeper"], "reaper"),
        (["--upgrades", "life=5"], "life takes a whole number from 0 to 4"),
        (["--upgrades", "life=1,life=2"], "life is given twice"),
        (["--build", "whip=lots"], "whip takes a whole number from 1 to 100"),
        (["--runs", 2, "--record", "x.json"], "not both"),
        (["--boss", "--mode", "endless"], "no final arena"),
        (["--boss", "--world", 2], "give --boss or --world, not both"),
        (["--seed", 2**63], "the seed is beyond"),
        (["--structures", "nowhere.schem"], "nowhere.schem"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, cause):
    result = survivors(*words)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_a_recording_never_replaces_a_room(tmp_path):
    assert "not a replay" in survivors("--record", written(tmp_path / "my.room.yaml")).err


def test_a_leaderboard_has_the_time_survived_and_its_replay_never_replaces_a_room(tmp_path):
    path, room = tmp_path / "idle.replay.json", written(tmp_path / "my.room.yaml")
    played = survivors("--bot", "idle", "--mode", "endless", "--record", path, "--json").json
    assert run("survivors", "enter", path).status == 0
    board = ("survivors", "leaderboard", "--mode", "endless", "--difficulty", "medium")
    (entry,) = run(*board, "--json").json[0]["runs"]
    assert entry["ticks"] == played["ticks_survived"] == played["ticks"] - 60
    before = room.read_bytes()
    assert "not a replay" in run(*board, "--replay", room).err
    assert room.read_bytes() == before
