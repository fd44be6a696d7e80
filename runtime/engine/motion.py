"""Moving a body among walls. Every body is the same small square, so all fit a doorway."""

from typing import Final

from runtime.engine.angles import x_part, y_part
from runtime.engine.entities import Unit
from runtime.engine.terrain import Terrain
from runtime.engine.units import CELL, CELL_SHIFT, centre_of

BODY: Final = CELL * 3 // 10
"""Half the side of that square."""

_SLACK: Final = CELL // 2 - BODY - 1


def walk(terrain: Terrain, unit: Unit, angle: int, distance: int) -> bool:
    return slide(terrain, unit, x_part(angle, distance), y_part(angle, distance))


def slide(terrain: Terrain, unit: Unit, dx: int, dy: int) -> bool:
    """Moves less than a cell, sliding along walls. False if a wall was in the way.

    A body that only clips the edge of an opening is eased into it.
    """
    x, y = unit.x, unit.y
    cell_x, cell_y = x >> CELL_SHIFT, y >> CELL_SHIFT
    if terrain.is_wall(cell_x, cell_y):
        return False
    unit.x = _advance(terrain, x, y, dx, True)
    free_x = unit.x == x + dx
    if not free_x and abs(dx) > 2 * abs(dy) and not terrain.is_wall(cell_x + _sign(dx), cell_y):
        dy = _toward_centre(y, abs(dx))
    unit.y = _advance(terrain, y, unit.x, dy, False)
    free_y = unit.y == y + dy
    if not free_y and abs(dy) > 2 * abs(dx) and not terrain.is_wall(cell_x, cell_y + _sign(dy)):
        unit.x = _advance(terrain, x, unit.y, _toward_centre(x, abs(dy)), True)
    return free_x and free_y


def _advance(terrain: Terrain, along: int, across: int, step: int, horizontal: bool) -> int:
    """One coordinate after a step on its own axis."""
    front = BODY if step > 0 else -BODY
    entered = (along + step + front) >> CELL_SHIFT
    if entered == (along + front) >> CELL_SHIFT:
        return along + step
    low, high = (across - BODY) >> CELL_SHIFT, (across + BODY) >> CELL_SHIFT
    if horizontal:
        blocked = terrain.is_wall(entered, low) or terrain.is_wall(entered, high)
    else:
        blocked = terrain.is_wall(low, entered) or terrain.is_wall(high, entered)
    if not blocked:
        return along + step
    return (entered << CELL_SHIFT) - BODY - 1 if step > 0 else ((entered + 1) << CELL_SHIFT) + BODY


def _toward_centre(coordinate: int, most: int) -> int:
    """The step, up to `most`, that tucks a body wholly inside its own row or column."""
    offset = centre_of(coordinate >> CELL_SHIFT) - coordinate
    return _sign(offset) * max(0, min(abs(offset) - _SLACK, most))


def _sign(number: int) -> int:
    return 1 if number > 0 else -1
