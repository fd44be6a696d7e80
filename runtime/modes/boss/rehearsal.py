"""One phase of a boss, played on the engine against a dummy, with notes on what it did and when."""

from dataclasses import dataclass, field, replace
from math import inf
from time import thread_time

from runtime.engine.controls import direction_along, direction_of, pack_input
from runtime.engine.entities import Monster, Player
from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import angle_of, hypotenuse
from runtime.engine.numbers.units import CELL_SHIFT, TICKS_PER_SECOND, centre_of
from runtime.engine.replay import Practice
from runtime.engine.session import advance_world
from runtime.engine.space.motion import has_lane
from runtime.engine.space.navigation import NO_WAY
from runtime.engine.specs import PhaseSpec, UnitSpec
from runtime.engine.tick.bosses import is_in_band
from runtime.engine.tick.damage import clear_field
from runtime.engine.tick.monsters import add_monster, bury_monsters
from runtime.engine.world import Snapshot, World
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.fields import Cell
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Aim, Movement
from runtime.modes.dungeon.boss_specs import NEVER
from runtime.modes.dungeon.session import DungeonSession, Stage
from runtime.modes.dungeon.staging import stage_room

Point = tuple[int, int]
"""In the engine's units."""

_SNAPSHOT_TICKS = 40
_BEAT = 5 * TICKS_PER_SECOND
_SHORTEST, _LONGEST = 3 * _BEAT, 96 * _BEAT
_LONGEST_APPROACH = 8 * _BEAT


@dataclass(frozen=True)
class Script:
    phase: int = 0
    route: tuple[Cell, ...] = ()
    """The dummy starts on the first cell, or else on the spawn, and walks the rest to and fro."""
    clear_at: int | None = None
    """The tick of a room-clearing effect."""


@dataclass
class Use:
    """One use of an attack, in ticks."""

    attack: int
    start: int
    ready: int
    """When its cooldown ends."""
    strikes: list[int] = field(default_factory=list)
    predicted: list[Point] = field(default_factory=list)
    """Where its first volley expected the dummy, for each lead."""

    @property
    def first_strike(self) -> int:
        return min(self.strikes, default=self.start)

    @property
    def end(self) -> int:
        return max(self.strikes, default=self.start)


class Rehearsal:
    """`scout` plays ahead and takes the notes. `session` can then be put at any scouted tick."""

    def __init__(self, room: Room, ruleset: Ruleset, script: Script) -> None:
        """Raises InputError if the arena has no place for the boss or the dummy."""
        route = tuple(cell for cell in script.route if not room.is_wall(cell))
        stage = stage_room(room, ruleset, practice=Practice(start=route[0] if route else None))
        if not stage.waves:
            raise InputError(tr("the arena has no place for the boss (B)"))
        self.room, self.ruleset = room, ruleset
        self.script = replace(script, route=route or (stage.start,))
        spec, life = _held_phase(stage, script.phase)
        assert spec.phase is not None
        self.phase = spec.phase
        self.session, self._ahead = _begin(stage, spec, life), _begin(stage, spec, life)
        self.home: Point = (self.session.world.monsters[0].x, self.session.world.monsters[0].y)
        self.length = _length(self.phase, _approach(spec, self.home, self.dummy))
        self.uses: list[Use] = []
        self.hits: list[int] = []
        """The tick of each hit on the dummy."""
        self.trail: list[Point] = [(self.dummy.x, self.dummy.y)]
        """The dummy's steps, until it first turns back."""
        self.in_band: set[int] = set()
        """The attacks that the dummy's distance has allowed."""
        self._walker = _Walker(self.script.route)
        self._inputs: list[int] = []
        self._snapshots: list[Snapshot] = [self._ahead.snapshot()]

    @property
    def tick(self) -> int:
        return self.session.world.tick

    @property
    def scouted(self) -> int:
        return len(self._inputs)

    @property
    def is_scouted(self) -> bool:
        return self.scouted >= self.length

    @property
    def dummy(self) -> Player:
        return self.session.world.players[0]

    @property
    def boss(self) -> Monster | None:
        return _boss_of(self.session.world)

    def first_use(self, attack: int | None) -> Use | None:
        """Of that attack, or of any."""
        return next((use for use in self.uses if attack in (None, use.attack)), None)

    def scout(self, seconds: float = inf) -> None:
        """Plays ahead for at most about that much of this thread's time."""
        world, deadline = self._ahead.world, thread_time() + seconds
        while not self.is_scouted and thread_time() < deadline:
            self._inputs.append(self._walker.act(world))
            self._advance(world)
            self._take_notes(world)
            if world.tick % _SNAPSHOT_TICKS == 0:
                self._snapshots.append(self._ahead.snapshot())

    def step(self) -> None:
        if self.tick < self.scouted:
            self._advance(self.session.world)

    def seek(self, tick: int) -> None:
        tick = max(0, min(tick, self.scouted))
        if not tick - _SNAPSHOT_TICKS < self.tick <= tick:
            self.session.restore(self._snapshots[tick // _SNAPSHOT_TICKS])
        while self.tick < tick:
            self.step()

    def cell_in_band(self, attack: int) -> Cell | None:
        """A floor cell well inside the distances that trigger an attack, on the dummy's side."""
        spec, (x, y) = self.phase.attacks[attack], self.home
        home_x, home_y = x >> CELL_SHIFT, y >> CELL_SHIFT
        near, far = max(0, spec.beyond) >> CELL_SHIFT, spec.within >> CELL_SHIFT
        wanted = min((near + far + 1) // 2, near + 6)
        reach, (from_x, from_y) = wanted + 3, self.script.route[0]
        options = [
            (round(abs((dx * dx + dy * dy) ** 0.5 - wanted)), (home_x + dx, home_y + dy))
            for dy in range(max(-reach, -home_y), min(reach + 1, self.room.height - home_y))
            for dx in range(max(-reach, -home_x), min(reach + 1, self.room.width - home_x))
            if is_in_band(spec, (dx * dx + dy * dy) << 2 * CELL_SHIFT)
            and not self.room.is_wall((home_x + dx, home_y + dy))
        ]
        options.sort(key=lambda o: (o[0], (o[1][0] - from_x) ** 2 + (o[1][1] - from_y) ** 2))
        return options[0][1] if options else None

    def _advance(self, world: World) -> None:
        # Not `Session.step`: time goes on after the boss's death.
        advance_world(world, [self._inputs[world.tick]])
        if world.tick == self.script.clear_at:
            clear_field(world, world.players[0].spec.index)
            bury_monsters(world)
            world.has_dead = False

    def _take_notes(self, world: World) -> None:
        dummy, attacks, order = world.players[0], self.phase.attacks, 0
        for event in world.events:
            if event.kind is EventKind.ATTACK:
                attack = attacks[event.amount]
                use = Use(event.amount, world.tick, world.tick + attack.cooldown)
                if attack.aim is Aim.PREDICTED:
                    use.predicted = predicted(dummy, attack.leads)
                self.uses.append(use)
            elif event.kind is EventKind.TELEGRAPH and event.name == "attack":
                attack = attacks[self.uses[-1].attack]
                self.uses[-1].strikes.append(world.tick + attack.warning + order * attack.stagger)
                order += 1
            elif event.kind is EventKind.ABSORBED and event.unit == dummy.id:
                self.hits.append(world.tick)
        if boss := _boss_of(world):
            distance2 = (boss.x - dummy.x) ** 2 + (boss.y - dummy.y) ** 2
            self.in_band.update(n for n, a in enumerate(attacks) if is_in_band(a, distance2))
        if not self._walker.has_turned and (dummy.vx or dummy.vy):
            self.trail.append((dummy.x, dummy.y))


def predicted(player: Player, leads: list[int]) -> list[Point]:
    return [(player.x + player.vx * lead, player.y + player.vy * lead) for lead in leads]


class _Walker:
    """Holds the keys that take the dummy along a route: round it if closed, or else to and fro."""

    def __init__(self, route: tuple[Cell, ...]) -> None:
        self._stops = route if route[0] == route[-1] else (*route, *route[-2:0:-1])
        self._outward = len(route)
        self._reached = 0

    @property
    def has_turned(self) -> bool:
        return self._reached >= self._outward

    def act(self, world: World) -> int:
        dummy, boss = world.players[0], _boss_of(world)
        aim = angle_of(boss.x - dummy.x, boss.y - dummy.y) if boss else dummy.facing
        for _ in self._stops:
            if direction := _toward(world, dummy, self._stops[self._reached % len(self._stops)]):
                return pack_input(direction, 0, aim)
            self._reached += 1
        return pack_input(0, 0, aim)


def _toward(world: World, dummy: Player, cell: Cell) -> int:
    """Slantwise, then straight, so that its heading is steady. 0 once there, or with no way."""
    x, y = centre_of(cell[0]), centre_of(cell[1])
    if not has_lane(world.terrain, dummy.x, dummy.y, x, y):
        heading = world.navigator.field_to(*cell).heading_from(dummy.x, dummy.y)
        return 0 if heading == NO_WAY else direction_along(heading)
    slack = dummy.spec.speed
    dx, dy = ((gap > slack) - (gap < -slack) for gap in (x - dummy.x, y - dummy.y))
    return direction_of(dx, dy)


def _boss_of(world: World) -> Monster | None:
    return next((monster for monster in world.monsters[:1] if monster.fight), None)


def _held_phase(stage: Stage, index: int) -> tuple[UnitSpec, int]:
    """Adds a spec for that phase which never gives way to the next. Also the life it begins at."""
    spec = stage.waves[0].arrivals[0].spec
    assert spec.phase is not None
    life, elapsed = spec.life, 0
    if gates := spec.phase.later[:index]:
        spec = stage.specs[gates[-1].spec]
        life = min((gate.life for gate in gates if gate.life), default=life)
        elapsed = 0 if gates[-1].life or gates[-1].tick == NEVER else gates[-1].tick
    phase = spec.phase
    assert phase is not None
    enrage_at = NEVER if phase.enrage_at == NEVER else max(0, phase.enrage_at - elapsed)
    held = replace(phase, later=[], enrage_at=enrage_at)
    stage.specs.append(replace(spec, index=len(stage.specs), phase=held))
    return stage.specs[-1], life


def _begin(stage: Stage, spec: UnitSpec, life: int) -> DungeonSession:
    session = DungeonSession(replace(stage, protection=NEVER), seed=0)
    arrival = session.incoming[0]
    session.arrives_at = 0
    add_monster(session.world, spec, arrival.x, arrival.y).life = life
    return session


def _approach(boss: UnitSpec, home: Point, dummy: Player) -> int:
    """The ticks that a moving boss takes to come to the dummy."""
    if boss.movement is Movement.STILL or not boss.speed:
        return 0
    return min(hypotenuse(dummy.x - home[0], dummy.y - home[1]) // boss.speed, _LONGEST_APPROACH)


def _length(phase: PhaseSpec, approach: int) -> int:
    """Long enough for each attack to be used, each cooldown to end and each minion to come."""
    turns = sum(max(phase.every, a.repeat * a.interval) for a in phase.attacks)
    tail = max((max(a.warning, a.cooldown) for a in phase.attacks), default=0)
    summoned = max((summon.every for summon in phase.summons), default=0)
    ticks = max(max(phase.every, approach) + turns + tail, summoned + 2 * _BEAT, _SHORTEST)
    return min(-(-ticks // _BEAT) * _BEAT, _LONGEST)
