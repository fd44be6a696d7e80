"""What the checks share: the room, and where the engine can get to in it."""

from collections.abc import Iterator
from functools import cached_property

from runtime.engine.numbers.units import centre_of
from runtime.engine.space.navigation import Navigator, PathField
from runtime.formats.images import Images
from runtime.levels.fields import Cell
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.dungeon.staging import terrain_of


class Reach:
    """Walking and sight in a room, as the engine has them."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.terrain = terrain_of(room)
        self.navigator = Navigator(self.terrain)
        self.spawn = next(iter(room.spawns), None)

    @cached_property
    def _field(self) -> PathField | None:
        return self.navigator.field_to(*self.spawn) if self.spawn else None

    def steps_to(self, cell: Cell) -> int:
        """Side steps from the spawn; negative if there is no way."""
        return self._field.steps_from(*cell) if self._field else -1

    def is_reachable(self, cell: Cell) -> bool:
        """With no spawn, any floor counts, so that one fault is not reported as many."""
        return self.steps_to(cell) >= 0 if self.spawn else not self.room.is_wall(cell)

    def sees(self, a: Cell, b: Cell) -> bool:
        return self.terrain.sees(centre_of(a[0]), centre_of(a[1]), centre_of(b[0]), centre_of(b[1]))

    def around(self, cell: Cell) -> Iterator[Cell]:
        """The cells of the map in growing squares around one, which may itself lie outside."""
        room = self.room
        x = min(max(cell[0], 0), room.width - 1)
        y = min(max(cell[1], 0), room.height - 1)
        yield x, y
        for ring in range(1, max(room.width, room.height)):
            for aside in sorted(range(-ring + 1, ring + 1), key=abs):
                for dx, dy in ((ring, aside), (-ring, -aside), (-aside, ring), (aside, -ring)):
                    if room.contains((x + dx, y + dy)):
                        yield x + dx, y + dy


class Survey(Reach):
    def __init__(self, room: Room, ruleset: Ruleset, images: Images | None) -> None:
        super().__init__(room)
        self.ruleset = ruleset
        self.images = images
