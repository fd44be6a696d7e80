"""Small builders of rooms and runs, for any test to import."""

from functools import cache
from pathlib import Path

import yaml

from runtime.engine.controls import IDLE, PRIMARY, pack_input
from runtime.engine.numbers.units import CELL
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.dungeon.session import DungeonSession
from runtime.modes.dungeon.staging import stage_room

_FROZEN_RULES = Path(__file__).parent / "runtime/engine/golden/frozen.ruleset.yaml"

# Inputs. They combine with `|`, and aim east.
EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST, NORTH, NORTH_EAST = range(1, 9)
FIRE = pack_input(0, PRIMARY, 0)


def _merged(below, above):
    if not (isinstance(below, dict) and isinstance(above, dict)):
        return above
    return {**below, **{key: _merged(below.get(key), value) for key, value in above.items()}}


@cache
def _frozen_rules():
    return yaml.safe_load(_FROZEN_RULES.read_text(encoding="utf-8"))


def pinned_rules(**changes):
    """Rules whose numbers stay put when the standard ones are retuned."""
    return Ruleset.model_validate(_merged(_frozen_rules(), changes))


def plain_rules(**changes):
    """Pinned rules with no protection or luck, where groups appear at the end of the next tick."""
    plain = {
        "arrival": {"protection": 0, "announcement": 0},
        "ship": {"stats": {"dodge": 0, "critical": 0}},
    }
    return pinned_rules(**_merged(plain, changes))


def open_map(width=20, height=11, spawn=(2, 5), exit=(0, 0), walls=()):
    """Rows of floor. Outside the map is wall, so it needs no border."""
    tiles = {**dict.fromkeys(walls, "#"), exit: "E", spawn: "S"}
    return ["".join(tiles.get((x, y), ".") for x in range(width)) for y in range(height)]


def monster(**keys):
    """A type that stands still, unarmed, and never misses. Stats go among its other keys."""
    names = ("attack", "life", "processor", "dodge", "critical", "propulsion", "range", "precision")
    stats = {name: keys.pop(name) for name in names if name in keys}
    return {"movement": "still", "stats": {"precision": 100, **stats}, **keys}


def make_room(map=None, monsters=None, groups=(), bonuses=(), **keys):
    """`groups` holds lists of (type, x, y); `bonuses` holds (type, x, y)."""

    def placed(things):
        return [{"type": name, "at": [x, y]} for name, x, y in things]

    return Room.model_validate(
        {
            "map": map or open_map(),
            "monsters": monsters or {},
            "groups": [{"monsters": placed(group)} for group in groups],
            "bonuses": placed(bonuses),
            **keys,
        }
    )


def duel(at=(6, 5), map=None, bonuses=(), **keys):
    """A room with one `monster(**keys)`, by default four cells east of the spawn."""
    return make_room(map, {"foe": monster(**keys)}, [[("foe", *at)]], bonuses)


def start(room, rules=None, *, seed=0, round=None, party=1, practice=None):
    """A session at tick 0, under plain rules unless given others."""
    rules = rules or plain_rules()
    return DungeonSession(stage_room(room, rules, round, [rules.ship] * party, practice), seed)


def engage(room, rules=None, **options):
    """A session whose first group has just appeared: at tick 1, under plain rules."""
    session = start(room, rules, **options)
    while session.incoming:
        run(session, 1)
    return session


def run(session, ticks, controls=IDLE):
    """Holds one input for every player, or a list of them. Gives (tick, event) pairs."""
    inputs = controls if isinstance(controls, list) else [controls] * len(session.world.players)
    log = []
    for _ in range(ticks):
        if session.outcome is not None:
            break
        session.step(inputs)
        log += [(session.world.tick, event) for event in session.world.events]
    return log


def ticks_of(log, kind, unit=None):
    """When events of a kind happened, to one unit or to any."""
    return [tick for tick, e in log if e.kind is kind and (unit is None or e.unit == unit.id)]


def amounts_of(log, kind, unit=None):
    """Their amounts, in points."""
    return [e.amount / 1000 for _, e in log if e.kind is kind and (not unit or e.unit == unit.id)]


def place(thing):
    """Where something is, in cells. The centre of cell (2, 5) is (2.5, 5.5)."""
    return thing.x / CELL, thing.y / CELL
