"""The engine's part of the portal's yard: one ship, a portal to fire at, and its door."""

from typing import Final

from runtime.engine.events import EventKind
from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL_SHIFT, centre_of
from runtime.engine.session import Session
from runtime.engine.tick.monsters import add_monster
from runtime.engine.tick.players import add_player
from runtime.engine.world import World
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.session import Stage

_FOR_EVER: Final = 1 << 60


class YardSession(Session):
    """The portal is the world's one monster, which nothing hurts. Entering the door clears it."""

    def __init__(self, stage: Stage) -> None:
        world = World(stage.navigator, stage.rules, stage.specs, stream(0, "yard"))
        super().__init__(world)
        self.doors = stage.exits
        self.hits = 0
        """Those that reached the portal in the last tick."""
        add_player(world, stage.specs[0], centre_of(stage.start[0]), centre_of(stage.start[1]), 0)
        portal = stage.waves[0].arrivals[0]
        add_monster(world, portal.spec, portal.x, portal.y).protected_until = _FOR_EVER
        world.events = []

    def show_door(self, is_there: bool) -> None:
        self.goals = self.doors if is_there else []

    def apply_rules(self) -> None:
        ship = self.world.players[0]
        self.hits = len([e for e in self.world.events if e.kind is EventKind.ABSORBED])
        if (ship.x >> CELL_SHIFT, ship.y >> CELL_SHIFT) in self.goals:
            self.outcome = Outcome.CLEARED

    def pack(self) -> list[int]:
        return [len(self.goals), self.hits]

    def unpack(self, values: list[int]) -> None:
        self.show_door(values[0] > 0)
        self.hits = values[1]
