"""Moving a body among walls. Every body is the same small square, so all fit a doorway."""

from typing import Final

from runtime.engine.entities import Unit
from runtime.engine.numbers.angles import x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CELL_SHIFT, centre_of, magnitude
from runtime.engine.space.terrain import Terrain

BODY: Final = CELL * 3 // 10
"""Half the side of that square."""

_SLACK: Final = CELL // 2 - BODY - 1


def walk(terrain: Terrain, unit: Unit, angle: i64, distance: i64) -> bool:
    return slide(terrain, unit, x_part(angle, distance), y_part(angle, distance))


def slide(terrain: Terrain, unit: Unit, dx: i64, dy: i64) -> bool:
    """Moves less than a cell, sliding along walls. False if a wall was in the way.

    A body that only clips the edge of an opening is eased into it.
    """
    x, y = unit.x, unit.y
    cell_x, cell_y = x >> CELL_SHIFT, y >> CELL_SHIFT
    if terrain.is_wall(cell_x, cell_y):
        return False
    unit.x = _advance(terrain, x, y, dx, True)
    free_x = unit.x == x + dx
    if (
        not free_x
        and magnitude(dx) > 2 * magnitude(dy)
        and not terrain.is_wall(cell_x + _sign(dx), cell_y)
    ):
        spare = magnitude(x + dx - unit.x)
        unit.y += _toward_centre(y, spare)
        unit.x = _advance(
            terrain, unit.x, unit.y, _sign(dx) * (spare - magnitude(unit.y - y)), True
        )
        return False
    unit.y = _advance(terrain, y, unit.x, dy, False)
    free_y = unit.y == y + dy
    if (
        not free_y
        and magnitude(dy) > 2 * magnitude(dx)
        and not terrain.is_wall(cell_x, cell_y + _sign(dy))
    ):
        spare = magnitude(y + dy - unit.y)
        unit.x = x + _toward_centre(x, spare)
        unit.y = _advance(
            terrain, unit.y, unit.x, _sign(dy) * (spare - magnitude(unit.x - x)), False
        )
    return free_x and free_y


def skirt(terrain: Terrain, unit: Unit, angle: i64, distance: i64) -> None:
    """Walks, and spends along a wall what the wall took. It never steps against its angle."""
    dx, dy = x_part(angle, distance), y_part(angle, distance)
    x, y = unit.x, unit.y
    if terrain.is_wall(x >> CELL_SHIFT, y >> CELL_SHIFT):
        return
    unit.x = _advance(terrain, x, y, dx, True)
    unit.y = _advance(terrain, y, unit.x, dy, False)
    spare = distance - magnitude(unit.x - x) - magnitude(unit.y - y)
    if spare > 0 and unit.y != y + dy:
        unit.x = _advance(terrain, unit.x, unit.y, _sign(dx) * spare, True)
    elif spare > 0 and unit.x != x + dx:
        unit.y = _advance(terrain, unit.y, unit.x, _sign(dy) * spare, False)


def has_lane(terrain: Terrain, x0: i64, y0: i64, x1: i64, y1: i64) -> bool:
    """Whether a body can go straight from one point to another without touching a wall."""
    # Its two outermost corners sweep the sides of the lane, and no wall fits between them.
    lean = -BODY if (x1 > x0) == (y1 > y0) else BODY
    front_x, front_y = _sign(x1 - x0) * BODY, _sign(y1 - y0) * BODY
    return (
        not terrain.is_wall((x1 + front_x) >> CELL_SHIFT, (y1 + front_y) >> CELL_SHIFT)
        and terrain.sees(x0 + BODY, y0 + lean, x1 + BODY, y1 + lean)
        and terrain.sees(x0 - BODY, y0 - lean, x1 - BODY, y1 - lean)
    )


def _advance(terrain: Terrain, along: i64, across: i64, step: i64, horizontal: bool) -> i64:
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


def _toward_centre(coordinate: i64, most: i64) -> i64:
    """The step, up to `most`, that tucks a body wholly inside its own row or column."""
    offset = centre_of(coordinate >> CELL_SHIFT) - coordinate
    return _sign(offset) * max(0, min(magnitude(offset) - _SLACK, most))


def _sign(number: i64) -> i64:
    return 1 if number > 0 else -1
