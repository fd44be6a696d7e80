"""Arrows on the edge of the view, toward the monsters and exits that lie beyond it."""

from collections.abc import Iterable
from math import atan2, degrees

from PySide6.QtCore import QPointF

from editor.painting.markers import EXIT_COLOUR, draw_exit
from editor.painting.play import art
from editor.painting.play.frame import HURT, Frame

_INSET = 14
_SECTOR = 6
"""Degrees. A crowd in one direction gets one arrow."""


def paint_pointers(frame: Frame, threats: Iterable[QPointF], exits: Iterable[QPointF]) -> None:
    for at, angle in bearings(frame, threats):
        frame.art.draw(frame.painter, art.arrow, HURT, at, 20, angle)
    for at, angle in bearings(frame, exits):
        frame.art.draw(frame.painter, art.arrow, EXIT_COLOUR, at, 26, angle)
        inward = frame.field.center() - at
        draw_exit(frame.painter, at + inward * (30 / (inward.manhattanLength() or 1)), 28)


def bearings(frame: Frame, places: Iterable[QPointF]) -> list[tuple[QPointF, float]]:
    """For places out of view, where the line to them from the ship leaves it, and at what angle."""
    edge = frame.field.adjusted(_INSET, _INSET, -_INSET, -_INSET)
    ship = frame.place(frame.world.players[0])
    ship = ship if edge.contains(ship) else edge.center()
    found: dict[int, tuple[QPointF, float]] = {}
    for place in places:
        if frame.field.contains(place):
            continue
        dx, dy = place.x() - ship.x(), place.y() - ship.y()
        angle = degrees(atan2(dy, dx))
        if (sector := round(angle / _SECTOR)) not in found:
            across = ((edge.right() if dx > 0 else edge.left()) - ship.x()) / dx if dx else 1
            down = ((edge.bottom() if dy > 0 else edge.top()) - ship.y()) / dy if dy else 1
            found[sector] = (ship + QPointF(dx, dy) * min(across, down), angle)
    return list(found.values())
