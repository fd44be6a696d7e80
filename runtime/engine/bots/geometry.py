"""Quick measures, good enough for a judgement by eye."""

from runtime.engine.entities import Unit
from runtime.engine.numbers.angles import angle_of
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL_SHIFT, magnitude


def span(dx: i64, dy: i64) -> i64:
    """The length of a vector, within 4%."""
    long, short = magnitude(dx), magnitude(dy)
    if short > long:
        long, short = short, long
    return (long * 123 + short * 51) >> 7


def distance(a: Unit, b: Unit) -> i64:
    return span(b.x - a.x, b.y - a.y)


def bearing(a: Unit, b: Unit) -> i64:
    return angle_of(b.x - a.x, b.y - a.y)


def fewest_steps(unit: Unit, x: i64, y: i64) -> i64:
    """The side steps from a unit to a point, were there no walls."""
    across = (x >> CELL_SHIFT) - (unit.x >> CELL_SHIFT)
    down = (y >> CELL_SHIFT) - (unit.y >> CELL_SHIFT)
    return magnitude(across) + magnitude(down)
