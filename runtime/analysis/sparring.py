"""A bout that shows one monster type off, against a ship that lets it do so."""

from runtime.engine.aiming import auto_aim
from runtime.engine.controls import PRIMARY, direction_of, pack_input
from runtime.engine.numbers.units import CELL, MILLI, TICKS_PER_SECOND, centre_of
from runtime.levels.edit.types import Bestiary
from runtime.levels.room import Group, Placement, Room
from runtime.levels.ruleset import Ruleset
from runtime.limits import MAX_STAT
from runtime.modes.dungeon.scaling import scaled_attack, scaled_life
from runtime.modes.dungeon.session import DungeonSession
from runtime.modes.dungeon.staging import stage_room

_MAP = ("#" * 15, *["#.............#"] * 6, "#.S...........#", *["#.............#"] * 6, "#" * 15)
_CORNER = (10, 7)
_POSTS = ((4, 3), (11, 3), (11, 11), (3, 10))

# In each turn the ship comes into range, fires a burst, then makes for its next post.
_TURN = 6 * TICKS_PER_SECOND
_BURST = range(2 * TICKS_PER_SECOND, 3 * TICKS_PER_SECOND)
_LEAVES_AT = 4 * TICKS_PER_SECOND
_LONGEST_BOUT = 8 * _TURN

_HITS_TO_KILL = 16
_HITS_TO_DIE = 150


def arena_for(name: str, types: Bestiary, background: str) -> Room:
    monster = types[name]
    cast = {name: monster}
    if monster.children:
        cast[monster.children.type] = types[monster.children.type]
    group = Group(monsters=(Placement(type=name, at=_CORNER),))
    return Room(map=_MAP, background=background, monsters=cast, groups=(group,))


class Bout:
    """The ship's life and attack are matched to the monster's, so that neither falls at once."""

    def __init__(self, arena: Room, ruleset: Ruleset, round: int = 1, seed: int = 0) -> None:
        monster = arena.monsters[arena.groups[0].monsters[0].type]
        stats = ruleset.ship.stats.changed(
            attack=_stat(scaled_life(monster, ruleset, round) / _HITS_TO_KILL),
            life=_stat(max(scaled_attack(monster, ruleset, round), MILLI) * _HITS_TO_DIE),
            propulsion=3,
            range=len(_MAP[0]),
        )
        stage = stage_room(arena, ruleset, round, [ruleset.ship.changed(stats=stats)])
        stage.protection = stage.announcement = 0
        self.session = DungeonSession(stage, seed)

    @property
    def is_over(self) -> bool:
        session = self.session
        return bool(session.outcome) or session.exit_open or session.world.tick >= _LONGEST_BOUT

    def step(self, ship_fires: bool = True) -> None:
        world = self.session.world
        aim = auto_aim(world, world.players[0])
        fires = ship_fires and aim is not None and world.tick % _TURN in _BURST
        self.session.step([pack_input(self._direction(), PRIMARY if fires else 0, aim or 0)])

    def _direction(self) -> int:
        world = self.session.world
        ship = world.players[0]
        turn, moment = divmod(world.tick, _TURN)
        if moment >= _LEAVES_AT:
            x, y = map(centre_of, _POSTS[turn % len(_POSTS)])
            near = CELL
        elif world.monsters and moment >= TICKS_PER_SECOND:
            monster = world.monsters[0]
            x, y, near = monster.x, monster.y, max(CELL // 2, monster.spec.range * 9 // 10)
        else:
            return 0
        dx, dy = x - ship.x, y - ship.y
        return direction_of(dx, dy) if dx * dx + dy * dy > near * near else 0


def _stat(thousandths: float) -> float:
    return min(max(1, round(thousandths)) / MILLI, MAX_STAT)
