"""Where an attack falls on the dummy, and the handles that change it. Lengths are in cells."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from math import atan2, cos, degrees, floor, hypot, radians, sin

from PySide6.QtCore import QPointF

from runtime.engine.entities import FightState, Hazard, Monster, Player
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import CELL, centre_of
from runtime.engine.specs import UnitSpec
from runtime.engine.tick.bosses import marks_of
from runtime.i18n import tr
from runtime.levels.edit.arena import SMALLEST_RADIUS
from runtime.levels.fields import Cell, KeyPath
from runtime.levels.fight import Attack, Shape
from runtime.levels.vocabulary import Aim, ShapeType
from runtime.limits import MAX_ARENA_RADIUS, MAX_ROOM_SIDE
from runtime.modes.dungeon.boss_specs import attack_spec

_STAND_IN = UnitSpec(0, "", "", 1, 0, 0, 0, 0, 0, 0, [], [])
_LEAST = 0.1
# Degrees at which the handles of round things sit, chosen to keep them apart.
_RADIUS_AT, _INNER_AT, _WITHIN_AT, _BEYOND_AT, _DISC_AT = -45, -135, 195, -15, -45


class Look(Enum):
    MEASURE = auto()
    TURN = auto()
    POINT = auto()
    BAND = auto()
    DISC = auto()


@dataclass(frozen=True)
class Handle:
    field: KeyPath
    """In the attack; for the disc, in the arena."""
    title: str
    at: QPointF
    value_at: Callable[[QPointF, bool], object]
    """The value for a place of the mouse, in fine steps or in coarse ones."""
    look: Look = Look.MEASURE


@dataclass(frozen=True)
class Fall:
    """An attack's first volley on the map."""

    attack: Attack
    marks: list[Hazard]
    boss_cell: Cell
    home: Cell
    """Where the boss first stood."""


def middle_of(cell: Cell) -> QPointF:
    return QPointF(cell[0] + 0.5, cell[1] + 0.5)


def origin_of(mark: Hazard) -> QPointF:
    return QPointF(mark.x / CELL, mark.y / CELL)


def heading_of(mark: Hazard) -> float:
    return mark.angle * 360 / TURN


def marks_on(attack: Attack, home: Cell, dummy_cell: Cell, at: Cell | None = None) -> list[Hazard]:
    """The engine's marks against a dummy that stands still, from a boss that is home or `at`."""
    x, y = at or home
    boss = Monster(0, _STAND_IN, centre_of(x), centre_of(y))
    boss.fight = FightState(0, centre_of(home[0]), centre_of(home[1]))
    dummy = Player(1, _STAND_IN, centre_of(dummy_cell[0]), centre_of(dummy_cell[1]))
    return marks_of(attack_spec(attack), 0, boss, dummy)


def attack_handles(fall: Fall) -> Iterator[Handle]:
    attack, mark, boss = fall.attack, fall.marks[0], middle_of(fall.boss_cell)
    yield from _shape_handles(attack.shape, origin_of(mark), heading_of(mark))
    for n, point in enumerate(attack.points if attack.aim is Aim.FIXED else ()):
        title, at = tr("Point {number}", number=n + 1), middle_of(fall.home) + QPointF(*point)
        yield Handle(("points", n), title, at, partial(offset_from, fall.home), Look.POINT)
    for key, title, angle in (
        ("within", tr("Within"), _WITHIN_AT),
        ("beyond", tr("Beyond"), _BEYOND_AT),
    ):
        if (distance := getattr(attack.when, key)) is not None:
            at, value = boss + _towards(angle) * distance, _distance(boss, 0, 2 * MAX_ROOM_SIDE)
            yield Handle(("when", key), title, at, value, Look.BAND)


def disc_handle(radius: float, boss_cell: Cell) -> Handle:
    centre = middle_of(boss_cell)
    value = _distance(centre, SMALLEST_RADIUS, MAX_ARENA_RADIUS, step=1)
    at = centre + _towards(_DISC_AT) * radius
    return Handle(("radius",), tr("Arena radius"), at, value, Look.DISC)


def offset_from(cell: Cell, point: QPointF, fine: bool = False) -> Cell:
    return floor(point.x()) - cell[0], floor(point.y()) - cell[1]


def _shape_handles(shape: Shape, origin: QPointF, heading: float) -> Iterator[Handle]:
    ahead, aside = _towards(heading), _towards(heading + 90)

    def handle(key: str, offset: QPointF, value: Callable[[QPointF, bool], object]) -> Handle:
        title = tr(Shape.model_fields[key].title or "")
        look = Look.TURN if key == "rotation" else Look.MEASURE
        return Handle(("shape", key), title, origin + offset, value, look)

    def bearing(point: QPointF, base: float) -> float:
        away = point - origin
        return (degrees(atan2(away.y(), away.x())) - base + 180) % 360 - 180

    def rotation(point: QPointF, fine: bool) -> float:
        return _snapped(bearing(point, heading - shape.rotation), 1 if fine else 5, -180, 180)

    def opening(point: QPointF, fine: bool) -> float:
        return _snapped(2 * abs(bearing(point, heading)), 1 if fine else 5, 1, 360)

    def along(axis: QPointF, point: QPointF, fine: bool) -> float:
        reach = QPointF.dotProduct(point - origin, axis)
        return _snapped(reach, _LEAST if fine else 0.5, _LEAST, MAX_ROOM_SIDE)

    radius = _distance(origin, _LEAST, MAX_ROOM_SIDE)
    match shape.type:
        case ShapeType.CIRCLE:
            yield handle("radius", _towards(_RADIUS_AT) * shape.radius, radius)
        case ShapeType.RING:
            outer = _distance(origin, shape.inner + _LEAST, MAX_ROOM_SIDE)
            inner = _distance(origin, 0, max(0, shape.radius - _LEAST))
            yield handle("radius", _towards(_RADIUS_AT) * shape.radius, outer)
            yield handle("inner", _towards(_INNER_AT) * shape.inner, inner)
        case ShapeType.CONE:
            yield handle("radius", ahead * shape.radius, radius)
            yield handle("angle", _towards(heading + shape.angle / 2) * shape.radius, opening)
            yield handle("rotation", ahead * shape.radius * 0.6, rotation)
        case ShapeType.LINE | ShapeType.CROSS:
            edge = ahead * shape.length * 0.3 + aside * shape.width / 2
            yield handle("length", ahead * shape.length, partial(along, ahead))
            yield handle("width", edge, partial(along, aside * 2))
            yield handle("rotation", ahead * shape.length * 0.65, rotation)


def _towards(angle: float) -> QPointF:
    return QPointF(cos(radians(angle)), sin(radians(angle)))


def _distance(
    centre: QPointF, least: float, most: float, step: float = 0.5
) -> Callable[[QPointF, bool], float]:
    def measure(point: QPointF, fine: bool) -> float:
        away = point - centre
        return _snapped(hypot(away.x(), away.y()), _LEAST if fine else step, least, most)

    return measure


def _snapped(value: float, step: float, least: float, most: float) -> float:
    return round(float(min(max(round(value / step) * step, least), most)), 3)
