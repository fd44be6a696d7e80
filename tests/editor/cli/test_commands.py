import struct

import pytest

from tests.editor.cli.commands import ROOM, run, written


@pytest.fixture
def room(tmp_path):
    return written(tmp_path / "corridor.room.yaml")


@pytest.fixture
def rules(tmp_path):
    text = "kind: ruleset\nname: Hasty\nrounds: {growth: 2}\ntest: {time_limit: 1}\n"
    return written(tmp_path / "rules.yaml", text)


@pytest.fixture
def proof(room):
    path = room.with_name("proof.replay.json")
    assert run("play", room, "--bot", "expert", "--seed", 5, "--record", path).status == 0
    return path


def test_info_counts_a_room(room):
    info = run("info", room, "--json").json
    expected = {"kind": "room", "name": "Corridor", "size": [12, 5], "groups": 1, "monsters": 2}
    assert info.items() >= expected.items()
    assert info["walls"] == 12 * 2 + 3 * 2
    assert info["gameplay_hash"] in run("info", room).out


def test_info_scales_points_exactly(room, rules):
    result = run("info", room, "--round", 4, "--json")
    assert '"drone": {"attack": 1728, "life": 51.84}' in result.out
    late = run("info", room, "--round", 1000, "--json").json["monster_types"]
    assert late["drone"]["attack"] == 1000 * 6**999 // 5**999
    assert late["mite"]["life"] == 3
    doubled = run("info", room, "--round", 4, "--ruleset", rules, "--json").json["monster_types"]
    assert doubled["drone"] == {"attack": 8000, "life": 240}


def test_info_reads_replays_and_rulesets(proof, rules):
    expected = {"kind": "replay", "name": "proof", "pilot": "bot", "seed": 5, "outcome": "cleared"}
    assert run("info", proof, "--json").json.items() >= expected.items()
    assert run("info", rules, "--json").json.items() >= {"kind": "ruleset", "name": "Hasty"}.items()
    assert "bot (expert)" in run("info", proof).out
    assert "0:01" in run("info", rules).out


def test_check_says_no_to_an_error(room, tmp_path):
    assert run("check", room).status == 0
    walled = written(tmp_path / "walled.yaml", ROOM.replace("[8, 1]", "[8, 0]"))
    result = run("check", room, walled, "--json")
    [error] = [problem for problem in result.json["problems"] if problem["severity"] == "error"]
    assert (error["file"], error["check"], error["at"]) == (str(walled), "monster-in-wall", [8, 0])
    assert result.status == 1
    assert f"{walled}: error at 8,0: {error['message']}" in run("check", walled).out


def test_an_unreadable_file_hides_no_other(tmp_path):
    broken = written(tmp_path / "broken.yaml", ROOM.replace("still", "stil"))
    shut = written(tmp_path / "shut.yaml", ROOM.replace("E#", ".#"))
    result = run("check", broken, shut, "--json")
    assert result.status == 2
    assert result.err.startswith(f"{broken}:13: ")
    assert [(each["file"], each["line"]) for each in result.json["unreadable"]] == [
        (str(broken), 13)
    ]
    assert "no-exit" in [problem["check"] for problem in result.json["problems"]]


def test_check_uses_the_ruleset(tmp_path, rules):
    tough = written(tmp_path / "tough.yaml", ROOM.replace("life: 30", "life: 2000"))
    assert run("check", tough).status == 0
    assert "[too-long]" in run("check", tough, "--ruleset", rules).out


def test_render_draws_each_cell_at_the_size_asked(room, tmp_path, qapp):
    assert run("render", room, tmp_path / "out.png", "--cell", 10).status == 0
    assert struct.unpack(">II", (tmp_path / "out.png").read_bytes()[16:24]) == (120, 50)


def test_render_refuses_a_name_that_is_not_a_png(room, rules):
    assert run("render", room, rules).status == 2
    assert "Hasty" in rules.read_text()


def test_an_idle_bot_runs_out_of_time(room, rules):
    result = run("play", room, "--bot", "IDLE", "--ruleset", rules, "--json")
    assert (result.status, result.json["outcome"], result.json["ticks"]) == (1, "timeout", 20)


def test_play_needs_a_spawn(tmp_path):
    room = written(tmp_path / "a.yaml", ROOM.replace("#S", "#."))
    result = run("play", room, "--bot", "idle")
    assert result.status == 2
    assert result.err.startswith(f"{room}:") and "spawn" in result.err


def test_a_recorded_clear_proves_that_room_only(room, proof, rules):
    result = run("verify", room, proof, "--json")
    assert (result.status, result.json["valid"]) == (0, True)
    assert result.json["ticks"] == run("info", proof, "--json").json["ticks"]
    assert "another ruleset" in run("verify", room, proof, "--ruleset", rules).out
    written(room, ROOM.replace("life: 30", "life: 31"))
    result = run("verify", room, proof, "--json")
    assert (result.status, result.json["valid"]) == (1, False)


def test_a_recording_replaces_a_replay_but_never_another_room(room, proof, tmp_path):
    other = written(tmp_path / "other.yaml", ROOM)
    assert (run("play", room, "--record", other).status, other.read_text()) == (2, ROOM)
    assert run("play", room, "--record", proof).status == 0


@pytest.mark.parametrize(("option", "reason"), [("--round", "round 2"), ("--party", "party")])
def test_a_run_that_is_not_a_test_is_no_proof(room, tmp_path, option, reason):
    run("play", room, option, 2, "--record", tmp_path / "run.json")
    result = run("verify", room, tmp_path / "run.json")
    assert result.status == 1
    assert reason in result.out


def test_an_output_that_is_an_input_is_refused(room, rules, tmp_path):
    (tmp_path / "alias.png").hardlink_to(room)
    for words in (
        ["play", room, "--record", room],
        ["play", room, "--ruleset", rules, "--record", rules],
        ["render", room, tmp_path / "alias.png"],
    ):
        result = run(*words)
        assert result.status == 2
        assert "also an input" in result.err
    assert room.read_text() == ROOM


def test_samples_are_copied_but_never_over_an_edit(tmp_path):
    folder = tmp_path / "new" / "rooms"
    names = [sample["name"] for sample in run("samples", "--json").json]
    assert "First Steps" in names
    assert run("samples", "--copy", folder).status == 0
    assert len(list(folder.rglob("*.*"))) == len(names)
    assert "Ion Sabre" in names and (folder / "items/ion_sabre.yml").is_file()
    mine = written(folder / "first_steps.room.yaml")
    assert run("samples", "--copy", folder).status == 2
    assert mine.read_text() == ROOM


def test_a_copy_of_the_standard_ruleset_is_the_standard(room, proof, tmp_path):
    copy = tmp_path / "mine.yaml"
    assert run("ruleset", "--copy", copy).status == 0
    assert run("ruleset").out == copy.read_text(encoding="utf-8")
    assert run("verify", room, proof, "--ruleset", copy).status == 0
