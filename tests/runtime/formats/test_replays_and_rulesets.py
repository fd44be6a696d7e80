import json

import pytest
from pydantic import ValidationError

from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.replay_json import dump_replay, parse_replay
from runtime.formats.ruleset_yaml import dump_ruleset, standard_ruleset
from runtime.modes.dungeon.attempt import Attempt
from tests.runtime.formats.texts import CLEAN, read, refusal


@pytest.fixture(scope="module")
def replay():
    attempt = Attempt(read(CLEAN), seed=-7)
    for controls in (0, 0, 1):
        attempt.step([controls])
    return attempt.replay()


def test_a_replay_is_plain_json_that_reads_back(replay):
    data = dump_replay(replay)
    expected = {"format": 1, "kind": "replay", "pilot": "human", "seed": -7, "round": 1, "ticks": 3}
    assert json.loads(data).items() >= expected.items()
    assert json.loads(data)["inputs"] == [[[2, 0], [1, 1]]]
    assert read(data) == read(data.decode().encode("utf-16")) == replay


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("seed", None, "seed: missing"),
        ("seed", float("nan"), "expected a number"),
        ("seed", 2**63, "beyond the limit"),
        ("ticks", float("inf"), "expected a number"),
        ("ticks", 1.5, "expected a whole number"),
        ("round", 0, "the least is 1"),
        ("round", 10**9, "limit of 1000"),
        ("pilot", "robot", "did you mean 'bot'?"),
        ("loadouts", [], "too few entries"),
        ("inputs", "up", "expected a list"),
        ("inputs", [], "one list of inputs for each loadout"),
        ("inputs", [[[1, -1]]], "inputs[0][0][1]: '-1' is too small"),
        ("inputs", [[[1, 2, 3]]], "more than the limit of 2"),
        ("inputs", [[[2_000_000, 0], [1, 0]]], "limit of 2000000 ticks"),
    ],
)
def test_a_broken_replay_names_the_line_of_its_key(replay, key, value, cause):
    data = {**json.loads(dump_replay(replay)), key: value}
    text = "{\n" + ",\n".join(f'"{k}": {json.dumps(v)}' for k, v in data.items()) + "\n}"
    error = refusal(text)
    assert cause in error.cause
    assert error.line == list(data).index(key) + 2


def test_a_replay_cut_short_anywhere_is_refused(replay):
    data = dump_replay(replay)
    for length in range(1, len(data) - 2, 13):
        error = refusal(data[:length])
        assert "not valid JSON" in error.cause
        assert error.line == data[:length].count(b"\n") + 1


def test_json_faults_are_named():
    assert "on lines 1 and 2" in refusal('{"kind": "replay",\n"kind": "replay"}').cause
    assert "cannot hold comments" in refusal('// mine\n{\n"a": 1,\n"kind": "replay"}').cause


def test_a_room_is_not_a_replay():
    with pytest.raises(InputError, match="expected a replay, but its kind is 'room'"):
        parse_replay(CLEAN.encode())


def test_a_ruleset_holds_only_what_differs():
    rules = read("kind: ruleset\nrounds: {growth: 2}\ntest: ~\nweapons: {laser: {power: 3}}")
    assert (rules.rounds.growth, rules.rounds.fragile_life_cap) == (2, 3)
    assert (rules.weapons["laser"].power, rules.weapons["laser"].delivery) == (3, "beam")
    assert rules.test.time_limit == 480


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rounds: {grwth: 2}", "did you mean 'growth'?"),
        ("combat: {top_speed: 20}", "beyond the limit of 19"),
        ("ship: {primary: {type: puls}}", "did you mean 'pulse'?"),
        ("mode: workshp", "did you mean 'workshop'?"),
    ],
)
def test_a_broken_ruleset(line, cause):
    error = refusal(f"kind: ruleset\n\n{line}\n")
    assert cause in error.cause
    assert error.line == 3


def test_a_stored_ruleset_reads_back():
    assert read(dump_ruleset(standard_ruleset())) == standard_ruleset()


@pytest.mark.parametrize("key", ["inputs", "checkpoints", "choices", "loadouts"])
def test_validation_stops_at_a_replays_first_bad_entry(key):
    bad = ["x"] * 8
    with pytest.raises(ValidationError) as caught:
        Replay.model_validate({key: [bad, bad] if key == "inputs" else bad})
    places = [fault["loc"] for fault in caught.value.errors()]
    assert [place[1] for place in places if place[0] == key and len(place) > 1] == [0]
