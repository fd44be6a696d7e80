"""Walking to a cell."""

from typing import Final

from runtime.engine.bots.geometry import span
from runtime.engine.controls import direction_along, direction_of
from runtime.engine.entities import Player
from runtime.engine.numbers.units import CELL, CELL_SHIFT, centre_of
from runtime.engine.space.navigation import NO_WAY, PathField
from runtime.engine.world import World

_ARRIVED: Final = CELL // 5


class Course:
    def __init__(self, world: World, cell_x: int, cell_y: int) -> None:
        self.x = centre_of(cell_x)
        self.y = centre_of(cell_y)
        self._field: PathField = world.navigator.field_to(cell_x, cell_y)

    def ends_among(self, cells: list[tuple[int, int]]) -> bool:
        return (self.x >> CELL_SHIFT, self.y >> CELL_SHIFT) in cells

    def steps(self, me: Player) -> int:
        """How many are left; negative if there is no way."""
        return self._field.steps_from(me.x >> CELL_SHIFT, me.y >> CELL_SHIFT)

    def direction(self, me: Player) -> int:
        """The way to go in this tick; 0 in the middle of the cell, or with no way there."""
        heading = self._field.heading_from(me.x, me.y)
        if heading != NO_WAY:
            return direction_along(heading)
        dx, dy = self.x - me.x, self.y - me.y
        return direction_of(dx, dy) if _ARRIVED < span(dx, dy) < CELL else 0


def course_to(world: World, x: int, y: int) -> Course:
    """The course to the cell under a point."""
    return Course(world, x >> CELL_SHIFT, y >> CELL_SHIFT)
