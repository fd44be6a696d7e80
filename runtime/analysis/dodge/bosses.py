"""The solver's answers for a boss's attacks."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from runtime.analysis.dodge.result import Dodge
from runtime.analysis.dodge.solver import solve
from runtime.analysis.dodge.threat import Runner, Threat, runner_of
from runtime.engine.numbers.units import centre_of
from runtime.errors import InputError
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.i18n import tr
from runtime.levels.area import Mask
from runtime.levels.boss import Boss
from runtime.levels.fields import Cell
from runtime.levels.fight import Fight, attack_title, phase_title
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.boss.encounter import PLAIN, Variant, arena_room
from runtime.modes.dungeon.boss_specs import attack_spec


@dataclass(frozen=True)
class AttackDodge:
    phase: str
    name: str
    place: tuple[int, int]
    """The index of its phase, and its own within that."""
    dodge: Dodge


def dodge_boss(
    boss: Boss,
    *,
    speed: float | None = None,
    reaction: float | None = None,
    variant: Variant = PLAIN,
    ruleset: Ruleset | None = None,
) -> list[AttackDodge]:
    """Every attack, by default against the test ship with the usual reaction."""
    runner = runner_of(ruleset or standard_ruleset(), speed, reaction)
    room = arena_room(boss, variant)
    walls, cells = room.wall_mask(), reachable(room)
    return [
        AttackDodge(
            phase_title(boss, p),
            attack_title(boss.phases[p], a),
            (p, a),
            solve(walls, cells, threat, runner),
        )
        for (p, a), threat in threats_of(*_fight_of(room))
    ]


def dodge_attack(boss: Boss, variant: Variant, place: tuple[int, int], runner: Runner) -> Dodge:
    room = arena_room(boss, variant)
    threat = dict(threats_of(*_fight_of(room)))[place]
    return solve(room.wall_mask(), reachable(room), threat, runner)


def threats_of(fight: Fight, at: Cell) -> Iterator[tuple[tuple[int, int], Threat]]:
    boss = centre_of(at[0]), centre_of(at[1])
    for p, phase in enumerate(fight.phases):
        for a, attack in enumerate(phase.attacks):
            yield (p, a), Threat(attack_spec(attack), boss, phase, a)


def reachable(room: Room) -> Mask:
    """With no spawn, every floor cell. `Area.flood` would import scipy, which is slow to load."""
    floor = ~room.wall_mask()
    if not room.spawns:
        return floor
    width, (x, y) = room.width + 1, room.spawns[0]
    tiles = bytearray(np.pad(floor, ((1, 1), (1, 0))).tobytes())
    seeds = [(y + 1) * width + x + 1]
    while seeds:
        if tiles[seed := seeds.pop()] == 1:
            first, end = tiles.rfind(0, 0, seed) + 1, tiles.find(0, seed)
            tiles[first:end] = b"\2" * (end - first)
            for shift in (-width, width):
                found = tiles.find(1, first + shift, end + shift)
                while found >= 0:
                    seeds.append(found)
                    found = tiles.find(1, tiles.find(0, found), end + shift)
    reached: Mask = np.frombuffer(tiles, np.uint8).reshape(-1, width)[1:-1, 1:] == 2
    return reached


def _fight_of(room: Room) -> tuple[Fight, Cell]:
    if not room.monster_count:
        raise InputError(tr("the arena has no B, so the boss stands nowhere"))
    placement = room.groups[0].monsters[0]
    return room.monsters[placement.type].fight or Fight(), placement.at
