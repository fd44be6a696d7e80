"""Runs replay exactly. To record the golden one again after a deliberate change of the rules:

python -m tests.runtime.modes.survivors.run.test_replays
"""

import json
import random
from functools import cache
from pathlib import Path

import pytest

from runtime.engine import recording
from runtime.engine.bots import Skill
from runtime.engine.controls import DASH, PRIMARY
from runtime.errors import InputError
from runtime.formats.boss_yaml import load_boss
from runtime.formats.replay_json import dump_replay, load_replay, parse_replay, save_replay
from runtime.formats.room_yaml import load_room
from runtime.modes.dungeon.proof import verify
from runtime.modes.survivors.attempt import Bosses, SurvivorsAttempt, open_survivors_playback
from runtime.modes.survivors.bots import play_survivors
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.verify import verify_run
from runtime.modes.survivors.worlds.footprints import StructureSet, sample_structures
from sample_levels import boss_paths, sample_paths
from tests.editor.cli.commands import run as command
from tests.runtime.modes.survivors.run.staged import rules_with, staged

GOLDEN = Path(__file__).with_name("golden.replay.json")
BUILD = {"scythe": 9, "censer": 9, "whip": 9, "crossbow": 9, "bonus_life": 60}
# A whole run in a minute, with every kind of drop and place close at hand.
HURRIED = {
    "countdown": 0.5,
    "waves": {"every": 3, "level_every": 8, "nearest": 12, "farthest": 20},
    "scorpion": {"sacrifices": [3, 3, 3], "warning": 0.5, "life": 2},
    "ghosts": {"after": 5, "speed": 0.2},
    "drops": {"nuke": 3, "echo": 20, "magnet": 20},
    "places": {"start_portal": 12, "time_stop_lasts": 1},
}


@cache
def hurried(preset="as_shipped"):
    rules = rules_with(**HURRIED).with_preset(preset)
    setup = Setup(shortcut=Shortcut(wave=4, tributes=3, build=BUILD), upgrades={"rerolls": 1})
    structures = StructureSet(footprints=sample_structures().footprints[2::3])
    attempt = play_survivors(
        setup, Skill.REGULAR, 2, rules=rules, structures=structures, most_ticks=1200
    )
    return attempt, attempt.replay(Skill.REGULAR)


def edited(replay, change):
    tree = json.loads(dump_replay(replay))
    change(tree)
    return parse_replay(json.dumps(tree).encode())


def test_the_golden_replay_plays_through_every_world_as_recorded():
    playback = open_survivors_playback(load_replay(GOLDEN))
    playback.finish()
    assert (playback.diverged_at, playback.tick) == (None, playback.replay.ticks)
    assert playback.session.run.world_number == 4
    assert playback.replay.choices


@pytest.mark.parametrize("preset", ["as_shipped", "as_designed"])
def test_a_snapshot_from_any_tick_is_the_whole_state(preset):
    attempt, replay = hurried(preset)
    ahead, rng = open_survivors_playback(parse_replay(dump_replay(replay))), random.Random(1)
    starts = rng.sample(range(replay.ticks - 15), 12)
    wanted, states = {start + lead for start in starts for lead in (0, 15)}, {}
    while not ahead.finished:
        if ahead.tick in wanted:
            states[ahead.tick] = ahead.session.snapshot()
        ahead.step()
    assert ahead.session.snapshot() == attempt.session.snapshot()
    other = open_survivors_playback(replay)
    for start in starts:
        other.session.restore(states[start])
        for _ in range(15):
            other.step()
        assert other.session.snapshot() == states[start + 15], start


def test_jumps_uses_bans_and_a_designers_boss_replay_too():
    boss = load_boss(next(path for path in boss_paths() if "brood" in path.name))
    setup = Setup(shortcut=Shortcut(boss=True, build=BUILD), upgrades={"bans": 3, "rerolls": 3})
    attempt = SurvivorsAttempt(setup, rules_with(**HURRIED), None, -7, Bosses(final=boss))
    rng = random.Random(2)
    for _ in range(400):
        while offer := attempt.session.offer:
            attempt.step([1])
            attempt.choose(rng.choice(offer.answers()))
        attempt.step([rng.randrange(9) | rng.choice([0, DASH, PRIMARY])])
    replay = parse_replay(dump_replay(attempt.replay()))
    assert replay.setting.bosses.final == boss
    assert verify_run(replay).valid


def test_seeking_lets_snapshots_go_and_still_lands_on_the_same_state(monkeypatch):
    monkeypatch.setattr(recording, "_MOST_KEPT", 1000)
    _, replay = hurried()
    playback = open_survivors_playback(replay)
    playback.finish()
    assert len(playback._snapshots) < replay.ticks // 100
    playback.seek(500)
    assert playback.session.state_hash() == dict(replay.checkpoints)[500]


def test_a_missing_answer_ends_the_playback_and_says_where():
    _, replay = hurried()
    verdict = verify_run(edited(replay, lambda tree: tree.pop("choices")))
    assert (verdict.valid, verdict.ticks) == (False, replay.choices[0].tick)


def test_an_answer_that_is_not_on_offer_is_refused():
    with pytest.raises(InputError, match="not on offer"):
        staged()[0].choose("take:0")


def test_a_rule_that_a_replay_lacks_takes_its_standard_value():
    replay = edited(load_replay(GOLDEN), lambda tree: tree["setting"]["rules"].pop("countdown"))
    assert replay.setting.rules.countdown == 3


@pytest.mark.parametrize(
    ("part", "given", "named"),
    [
        ("structures", {"footprints": [{"cells": ["#" * 161]}]}, "limit of 160"),
        ("rules", {"waves": {"every": 0}}, "setting.rules.waves.every"),
        ("setup", {"shortcut": {"wave": 10**9}}, "setting.setup.shortcut.wave"),
    ],
)
def test_a_replay_past_a_limit_is_refused_by_name(part, given, named):
    with pytest.raises(InputError, match=named):
        edited(load_replay(GOLDEN), lambda tree: tree["setting"].update({part: given}))


def test_it_is_never_a_proof():
    verdict = verify(load_room(sample_paths()[0]), load_replay(GOLDEN))
    assert (verdict.valid, "another mode" in verdict.reason) == (False, True)


def test_info_and_verify_take_it(tmp_path):
    attempt, _ = staged({"calling": "mystic"})
    attempt.step([1])
    path = tmp_path / "run.replay.json"
    save_replay(attempt.replay(), path)
    assert command("info", path, "--json").json["setup"]["calling"] == "mystic"
    assert "Angel of Death" in command("info", path).out
    assert command("verify", path).status == 0
    save_replay(edited(attempt.replay(), lambda tree: tree.update(outcome="cleared")), path)
    assert command("verify", path).status == 1
    assert command("verify", sample_paths()[0]).status == 2


if __name__ == "__main__":
    save_replay(hurried()[1], GOLDEN)
