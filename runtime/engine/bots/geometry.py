"""Quick measures, good enough for a judgement by eye."""

from runtime.engine.angles import angle_of
from runtime.engine.entities import Unit
from runtime.engine.units import CELL_SHIFT


def span(dx: int, dy: int) -> int:
    """The length of a vector, within 4%."""
    long, short = abs(dx), abs(dy)
    if short > long:
        long, short = short, long
    return (long * 123 + short * 51) >> 7


def distance(a: Unit, b: Unit) -> int:
    return span(b.x - a.x, b.y - a.y)


def bearing(a: Unit, b: Unit) -> int:
    return angle_of(b.x - a.x, b.y - a.y)


def fewest_steps(unit: Unit, x: int, y: int) -> int:
    """The side steps from a unit to a point, were there no walls."""
    across = (x >> CELL_SHIFT) - (unit.x >> CELL_SHIFT)
    down = (y >> CELL_SHIFT) - (unit.y >> CELL_SHIFT)
    return abs(across) + abs(down)
