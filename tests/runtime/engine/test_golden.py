"""Golden replays: stored inputs must lead to the stored state hashes, in any process.

It needs only the `golden` folder beside it and whichever `runtime` is importable, so it also
tests an installed wheel. Run as a script, it plays every replay and prints what it found.

After a deliberate change of the rules, raise RULES_VERSION if the old ones were released, then
have today's bots record the replays again, from the root of the checkout:

    python -m tests.runtime.engine.test_golden --record
"""

import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
import yaml

import runtime
from runtime.engine.bots import Skill
from runtime.engine.events import EventKind
from runtime.formats.replay_json import load_replay, save_replay
from runtime.formats.room_yaml import load_room
from runtime.levels.hashing import gameplay_hash
from runtime.levels.ruleset import Ruleset, ruleset_hash
from runtime.levels.vocabulary import BonusType, Movement
from runtime.modes.dungeon.attempt import open_playback, play
from runtime.modes.dungeon.proof import verify
from runtime.modes.expedition.lobby import Member
from runtime.modes.expedition.run import Expedition, PoolRoom

GOLDEN = Path(__file__).parent / "golden"
# Not through `load_ruleset`, which would lay it over the standard rules of the day.
RULES = Ruleset.model_validate(yaml.safe_load((GOLDEN / "frozen.ruleset.yaml").read_bytes()))
# Each is named after its room.
RUNS = {
    "movements.solo": {"bot": "expert", "seed": 1},
    "movements.party": {"bot": "novice", "seed": -2, "party": 3, "round": 6},
    "arsenal.solo": {"bot": "expert", "seed": 3},
    "boss.solo": {"bot": "regular", "seed": 5},
    "arsenal.death": {"bot": "novice", "seed": 4, "round": 14},
}
REWARDED = "boss.expedition"
NAMES = [*RUNS, REWARDED]


def room_of(name):
    return load_room(GOLDEN / f"{name.split('.')[0]}.room.yaml")


def replay_of(name):
    return load_replay(GOLDEN / f"{name}.replay.json")


def rewarded_replay():
    """A weekend's room, for a party that arrives wounded."""
    party = [Member(skill, skill) for skill in (Skill.EXPERT, Skill.REGULAR, Skill.NOVICE)]
    run = Expedition(party, seed=6, today=date(2026, 3, 7), ruleset=RULES)
    run.lives = [100, 62.5, 30]
    attempt = run.begin_room([PoolRoom(1, 1, REWARDED, room_of(REWARDED))])
    while attempt.session.outcome is None:
        attempt.step([])
    return attempt.replay()


def play_back(name):
    replay = replay_of(name)
    playback = open_playback(room_of(name), replay, RULES)
    hashes = []
    for tick, _ in replay.checkpoints:
        playback.seek(tick)
        hashes.append([playback.tick, playback.session.state_hash()])
    return [playback.session.outcome, hashes]


@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_stored_inputs_reach_the_stored_states(hash_seed):
    home_of_runtime = str(Path(runtime.__file__).parent.parent)
    env = {**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": home_of_runtime}
    child = subprocess.run([sys.executable, __file__], env=env, capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    found = json.loads(child.stdout)
    for name in NAMES:
        replay = replay_of(name)
        assert found[name] == [replay.outcome, [list(c) for c in replay.checkpoints]], name


@pytest.mark.parametrize("name", NAMES)
def test_stored_replays_still_name_their_room_and_rules(name):
    room, replay = room_of(name), replay_of(name)
    assert (replay.gameplay_hash, replay.ruleset_hash) == (gameplay_hash(room), ruleset_hash(RULES))
    assert replay.pilot == "bot"
    assert verify(room, replay, RULES).valid == name.endswith("solo")


def test_between_them_they_show_every_mechanic():
    shown = set()
    for name in NAMES:
        playback = open_playback(room_of(name), replay_of(name), RULES)
        world = playback.session.world
        while not playback.finished:
            playback.step()
            shown |= {word for event in world.events for word in (event.kind, event.name)}
            shown |= {"child" if m.parent else m.spec.movement for m in world.monsters}
        shown.add(playback.session.outcome)
    wanted = {*EventKind, *Movement, *BonusType, *RULES.weapons, *RULES.shields}
    wanted.remove(EventKind.NOTICE)  # Only a Survivors run has any.
    assert wanted | {"critical", "global", "pool", "child", "cleared", "died"} <= shown


if __name__ == "__main__":
    if "--record" in sys.argv:
        for name, options in RUNS.items():
            replay = play(room_of(name), ruleset=RULES, **options)
            save_replay(replay, GOLDEN / f"{name}.replay.json")
        save_replay(rewarded_replay(), GOLDEN / f"{REWARDED}.replay.json")
    print(json.dumps({name: play_back(name) for name in NAMES}))
