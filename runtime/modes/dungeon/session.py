"""One run through one room: its groups in order, then the exit, against the clock."""

from dataclasses import dataclass

from runtime.engine.entities import Pickup
from runtime.engine.events import EventKind
from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL_SHIFT, centre_of
from runtime.engine.session import Session
from runtime.engine.space.navigation import Navigator
from runtime.engine.specs import Rules, UnitSpec
from runtime.engine.tick.monsters import add_monster
from runtime.engine.tick.players import add_player
from runtime.engine.world import World
from runtime.levels.vocabulary import BonusType, Outcome


@dataclass
class Arrival:
    """Where a monster will appear."""

    spec: UnitSpec
    x: int
    y: int


@dataclass
class Wave:
    """A group that has monsters."""

    index: int
    """Its place among the room's groups, empty ones counted."""
    name: str
    arrivals: list[Arrival]


@dataclass
class Stage:
    """A room made ready for the engine. Any number of runs can share one, and its caches."""

    navigator: Navigator
    rules: Rules
    specs: list[UnitSpec]
    """The party's ships, then the monster types."""
    party: int
    start: tuple[int, int]
    exits: list[tuple[int, int]]
    bonuses: list[tuple[int, int, BonusType]]
    waves: list[Wave]
    protection: int
    announcement: int
    time_limit: int
    needs_exit: bool = True
    """Otherwise the last death clears it."""


class DungeonSession(Session):
    def __init__(self, stage: Stage, seed: int) -> None:
        world = World(stage.navigator, stage.rules, stage.specs, stream(seed, "world"))
        super().__init__(world)
        self.stage = stage
        self.wave = 0
        """The index in `stage.waves` of the one announced or alive; their number once all died."""
        self.arrives_at = 0
        """The tick at whose end the announced wave appears; 0 while none is announced."""
        x, y = centre_of(stage.start[0]), centre_of(stage.start[1])
        for seat in range(stage.party):
            add_player(world, stage.specs[seat], x, y, stage.protection)
        for cell_x, cell_y, bonus in stage.bonuses:
            world.pickups.append(
                Pickup(world.new_id(), bonus, centre_of(cell_x), centre_of(cell_y))
            )
        self._announce()

    @property
    def exit_open(self) -> bool:
        return self.wave == len(self.stage.waves)

    @property
    def incoming(self) -> list[Arrival]:
        """The monsters that are announced but not yet here."""
        return self.stage.waves[self.wave].arrivals if self.arrives_at else []

    def apply_rules(self) -> None:
        world = self.world
        if self.arrives_at:
            if world.tick >= self.arrives_at:
                for arrival in self.incoming:
                    add_monster(world, arrival.spec, arrival.x, arrival.y)
                self.arrives_at = 0
        elif not world.monsters and not self.exit_open:
            self.wave += 1
            self._announce()

        if not world.anyone_alive():
            self.outcome = Outcome.DIED
        elif self.exit_open and (not self.stage.needs_exit or self.someone_left()):
            self.outcome = Outcome.CLEARED
        elif world.tick >= self.stage.time_limit:
            self.outcome = Outcome.TIMEOUT

    def pack(self) -> list[int]:
        return [self.wave, self.arrives_at]

    def unpack(self, values: list[int]) -> None:
        self.wave, self.arrives_at = values
        self.goals = self.stage.exits if self.exit_open else []

    def _announce(self) -> None:
        world = self.world
        if self.exit_open:
            self.goals = self.stage.exits
            for cell_x, cell_y in self.goals:
                world.emit(EventKind.EXIT_OPEN, centre_of(cell_x), centre_of(cell_y))
        else:
            self.arrives_at = world.tick + max(1, self.stage.announcement)
            name = self.stage.waves[self.wave].name
            world.emit(EventKind.GROUP, 0, 0, amount=self.wave, name=name)

    def someone_left(self) -> bool:
        return any(
            player.life > 0 and (player.x >> CELL_SHIFT, player.y >> CELL_SHIFT) in self.goals
            for player in self.world.players
        )
