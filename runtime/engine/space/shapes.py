"""The shapes of telegraphs. Each lies at the origin and points along `angle`; its edge is inside.

| Shape  | size               | girth                 |
| circle | radius             |                       |
| ring   | outer radius       | inner radius          |
| cone   | radius             | half its opening      |
| line   | length             | half its width        |
| cross  | length of each arm | half each arm's width |
"""

from runtime.engine.numbers.angles import ANGLE_MASK, TURN, angle_of, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import magnitude
from runtime.levels.vocabulary import ShapeType


def contains(shape: ShapeType, size: i64, girth: i64, angle: i64, dx: i64, dy: i64) -> bool:
    if shape is ShapeType.LINE or shape is ShapeType.CROSS:
        ahead = x_part(angle, dx) + y_part(angle, dy)
        aside = magnitude(x_part(angle, dy) - y_part(angle, dx))
        if shape is ShapeType.LINE:
            return 0 <= ahead <= size and aside <= girth
        ahead = magnitude(ahead)
        return (ahead <= size and aside <= girth) or (aside <= size and ahead <= girth)
    distance2 = dx * dx + dy * dy
    if distance2 > size * size:
        return False
    if shape is ShapeType.RING:
        return distance2 >= girth * girth
    if shape is ShapeType.CONE and distance2:
        off = (angle_of(dx, dy) - angle) & ANGLE_MASK
        return off <= girth or TURN - off <= girth
    return True
