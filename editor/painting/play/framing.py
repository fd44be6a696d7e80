"""The camera of a scene: the whole room when that is readable, or else a view of the ship."""

from math import floor

from PySide6.QtCore import QRect

from editor.painting.camera import Camera

READABLE_CELL = 20
"""Pixels: the smallest cell at which a fight can still be played."""

_LARGEST_CELL = 64
_SMALLEST_FOLLOWED_CELL = 16
_CELLS_IN_VIEW = 22
"""Across the shorter side of a following view."""
_MARGIN = 6
_CATCH_UP = 0.3
"""The share of its distance to the ship that the camera covers in a tick."""


class Follower:
    """A view of the ship, over ground that has no edge."""

    def __init__(self, cells_in_view: int = _CELLS_IN_VIEW) -> None:
        self._cells_in_view = cells_in_view
        self._before = self._after = (0.0, 0.0)

    def jump_to(self, x: float, y: float) -> None:
        self._before = self._after = (x, y)

    def chase(self, x: float, y: float) -> None:
        """Moves toward a point, in cells, for one tick."""
        old_x, old_y = self._before = self._after
        self._after = (old_x + (x - old_x) * _CATCH_UP, old_y + (y - old_y) * _CATCH_UP)

    def camera(self, area: QRect, blend: float) -> Camera:
        return _centred(self._close_scale(area), *self._centre(blend), area)

    def _close_scale(self, area: QRect) -> int:
        return max(_SMALLEST_FOLLOWED_CELL, min(area.width(), area.height()) // self._cells_in_view)

    def _centre(self, blend: float) -> tuple[float, float]:
        (old_x, old_y), (x, y) = self._before, self._after
        return old_x + (x - old_x) * blend, old_y + (y - old_y) * blend


class Framing(Follower):
    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.least_cell: float = READABLE_CELL
        """The view follows the ship if the whole room would have smaller cells than this."""
        self._width, self._height = width, height
        self.jump_to(width / 2, height / 2)

    def camera(self, area: QRect, blend: float) -> Camera:
        whole = Camera.fit(self._width, self._height, area, _MARGIN, _LARGEST_CELL).scale
        scale = whole if whole >= self.least_cell else max(self._close_scale(area), self.least_cell)
        # Whole pixels keep every wall tile alike.
        scale = floor(scale) if scale > 12 else scale
        x, y = self._centre(blend)
        x = _kept_inside(x, self._width, (area.width() - 2 * _MARGIN) / scale)
        y = _kept_inside(y, self._height, (area.height() - 2 * _MARGIN) / scale)
        return _centred(scale, x, y, area)


def _centred(scale: float, x: float, y: float, area: QRect) -> Camera:
    camera = Camera(scale, 0, 0).centred_on(x, y, area)
    return Camera(scale, round(camera.x), round(camera.y))


def _kept_inside(centre: float, room: int, view: float) -> float:
    return room / 2 if view >= room else min(max(centre, view / 2), room - view / 2)
