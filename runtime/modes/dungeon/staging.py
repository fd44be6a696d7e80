"""Makes a room ready for the engine."""

from collections.abc import Sequence

from runtime.engine.numbers.units import centre_of, ticks
from runtime.engine.replay import Practice
from runtime.engine.space.navigation import Navigator
from runtime.engine.space.terrain import BoundedTerrain
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels import grid
from runtime.levels.fields import Cell
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset, Ship
from runtime.limits import MAX_PARTY, MAX_ROUND
from runtime.modes.dungeon.armoury import engine_rules, monster_spec, ship_spec
from runtime.modes.dungeon.boss_specs import add_fight
from runtime.modes.dungeon.session import Arrival, Stage, Wave

_WALLS_TO_ONES = bytes(code == ord(grid.WALL) for code in range(256))


def terrain_of(room: Room) -> BoundedTerrain:
    walls = "".join(room.map).encode("ascii").translate(_WALLS_TO_ONES)
    return BoundedTerrain(room.width, room.height, walls)


def stage_room(
    room: Room,
    ruleset: Ruleset,
    round: int | None = None,
    ships: Sequence[Ship] | None = None,
    practice: Practice | None = None,
) -> Stage:
    """By default, a test: the test's round, and one standard ship."""
    round = ruleset.test.round if round is None else round
    ships = ships or [ruleset.ship]
    practice = practice or Practice()
    _check(ruleset, round, ships)

    indices = {name: len(ships) + n for n, name in enumerate(room.monsters)}
    specs = [ship_spec(seat, ship, ruleset) for seat, ship in enumerate(ships)]
    specs += [monster_spec(n, m, indices, ruleset, round) for n, m in room.monsters.items()]
    for name, monster in room.monsters.items():
        if monster.fight:
            add_fight(specs, indices[name], monster.fight, ruleset, round)
    waves = [
        Wave(
            index,
            group.name,
            [
                Arrival(specs[indices[m.type]], *map(centre_of, _near(room, m.at)))
                for m in group.monsters
            ],
        )
        for index, group in enumerate(room.groups)
        if group.monsters and index >= practice.first_group
    ]
    time_limit = ticks(ruleset.test.time_limit)
    return Stage(
        navigator=Navigator(terrain_of(room)),
        rules=engine_rules(ruleset),
        specs=specs,
        party=len(ships),
        start=_start(room, practice),
        exits=room.exits,
        bonuses=sorted((*_near(room, b.at), b.type) for b in room.bonuses),
        waves=waves,
        protection=time_limit if practice.invulnerable else ticks(ruleset.arrival.protection),
        announcement=ticks(ruleset.arrival.announcement),
        time_limit=time_limit,
        needs_exit=room.needs_exit,
    )


def _near(room: Room, cell: Cell) -> Cell:
    """A thing far outside the map is as lost just outside it, where no distance can overflow."""
    return min(max(cell[0], -2), room.width + 1), min(max(cell[1], -2), room.height + 1)


def _check(ruleset: Ruleset, round: int, ships: Sequence[Ship]) -> None:
    if not 1 <= round <= MAX_ROUND:
        raise InputError(tr("the round must be from 1 to {limit}", limit=MAX_ROUND))
    if len(ships) > MAX_PARTY:
        raise InputError(tr("a party has from 1 to {limit} players", limit=MAX_PARTY))
    for ship in ships:
        if fault := ruleset.unknown_mount(ship):
            raise InputError(tr("these rules cannot equip the ship: {cause}", cause=fault))


def _start(room: Room, practice: Practice) -> Cell:
    if practice.start is not None:
        if room.is_wall(practice.start):
            raise InputError(tr("practice cannot start inside a wall"))
        return practice.start
    if spawn := next(grid.find(room.map, grid.SPAWN), None):
        return spawn
    raise InputError(tr("the room has no spawn (S), so it cannot be played"))
