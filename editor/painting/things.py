"""The things of a room as its creator placed them: spawn, exit, bonuses and monsters."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage, QPainter

from editor.painting.markers import BONUS_SIZE, EXIT_SIZE, SPAWN_SIZE, badge_image, marker_image
from editor.painting.raster import LARGEST_STAMP
from editor.painting.sprites import BOSS_SIZE, MONSTER_SIZE, sprite_image
from runtime.formats.images import Images
from runtime.levels import grid
from runtime.levels.fields import Cell
from runtime.levels.room import Room

_SMALLEST_CELL = 6
"""Zoomed out further than this many pixels a cell, things stop shrinking, to stay in sight."""
_SMALLEST_BADGED_CELL = 22
_MOST_MARKS = 5_000
"""Of spawns, and of exits: a map may be filled with them by mistake."""


@dataclass(frozen=True)
class View:
    """The map's corner, the size of a cell and the area to paint, all in device pixels."""

    corner: QPoint
    scale: float
    area: QRect
    ratio: float

    def pixels(self, cells: float) -> int:
        return min(LARGEST_STAMP, round(cells * max(self.scale, _SMALLEST_CELL * self.ratio)))


class Layer:
    """Things at cells, each with one of a few looks, culled and placed in bulk."""

    def __init__(self, things: Iterable[tuple[Cell, int, int]]) -> None:
        """Each thing is its cell, the number of its look and its group."""
        table = np.array([(*cell, look, group) for cell, look, group in things], np.float64)
        table = table.reshape(-1, 4)
        self._centres = table[:, :2] + 0.5
        self._looks = table[:, 2].astype(np.intp)
        self.groups = table[:, 3].astype(np.intp)

    def visible(
        self, view: View, reach: int, chosen: NDArray[np.bool_] | None = None
    ) -> dict[int, list[tuple[int, int, int]]]:
        """By look, the pixel and group of each thing within `reach` pixels of the view."""
        x, y = (self._centres * view.scale + (view.corner.x() + 0.5, view.corner.y() + 0.5)).T
        area = view.area.adjusted(-reach, -reach, reach, reach)
        shown = (x > area.left()) & (x < area.right()) & (y > area.top()) & (y < area.bottom())
        if chosen is not None:
            shown &= chosen
        columns = (self._looks[shown], np.floor(x[shown]), np.floor(y[shown]), self.groups[shown])
        found = defaultdict(list)
        for look, left, top, group in np.array(columns, np.intp).T.tolist():
            found[look].append((left, top, group))
        return found


class Markers:
    """The spawn, the exit and the bonuses."""

    def __init__(self, room: Room) -> None:
        cells: dict[str, list[Cell]] = defaultdict(list)
        cells["spawn"] = list(islice(grid.find(room.map, grid.SPAWN), _MOST_MARKS))
        cells["exit"] = list(islice(grid.find(room.map, grid.EXIT), _MOST_MARKS))
        for bonus in room.bonuses:
            cells[bonus.type].append(bonus.at)
        self._names = list(cells)
        self._layer = Layer(
            (cell, look, 0) for look, places in enumerate(cells.values()) for cell in places
        )

    def paint(self, painter: QPainter, view: View) -> None:
        for look, places in self._layer.visible(view, view.pixels(EXIT_SIZE)).items():
            name = self._names[look]
            size = {"spawn": SPAWN_SIZE, "exit": EXIT_SIZE}.get(name, BONUS_SIZE)
            _draw_all(painter, marker_image(name, view.pixels(size)), places)


class Monsters:
    def __init__(self, room: Room) -> None:
        looks = {name: (kind.sprite, kind.boss) for name, kind in room.monsters.items()}
        # Bosses first, so that they hide nobody.
        self._looks = sorted(set(looks.values()), key=lambda look: (not look[1], look[0]))
        numbers = {look: number for number, look in enumerate(self._looks)}
        self._layer = Layer(
            (placement.at, numbers[looks[placement.type]], group)
            for group, _, placement in room.placements()
        )
        self._several_groups = len(room.groups) > 1

    def paint(
        self, painter: QPainter, view: View, images: Images | None, group: int | None, others: float
    ) -> None:
        if group is None:
            self._paint_chosen(painter, view, images, None)
            return
        current = self._layer.groups == group
        if others > 0:
            opacity = painter.opacity()
            painter.setOpacity(opacity * others)
            self._paint_chosen(painter, view, images, ~current)
            painter.setOpacity(opacity)
        self._paint_chosen(painter, view, images, current)

    def _paint_chosen(
        self, painter: QPainter, view: View, images: Images | None, chosen: NDArray[np.bool_] | None
    ) -> None:
        visible = self._layer.visible(view, view.pixels(BOSS_SIZE) // 2 + 2, chosen)
        badges = defaultdict(list)
        badged = self._several_groups and view.scale >= _SMALLEST_BADGED_CELL * view.ratio
        for look, places in sorted(visible.items()):
            sprite, boss = self._looks[look]
            pixels = view.pixels(BOSS_SIZE if boss else MONSTER_SIZE)
            _draw_all(painter, sprite_image(sprite, pixels, images), places)
            if badged:
                shift = round(pixels * (0.27 if boss else 0.36))
                for x, y, group in places:
                    badges[group].append((x + shift, y + shift, group))
        height = round(min(22 * view.ratio, 7 * view.ratio + view.scale * 0.18))
        for group, places in badges.items():
            _draw_all(painter, badge_image(group + 1, height), places)


def _draw_all(painter: QPainter, image: QImage, places: list[tuple[int, int, int]]) -> None:
    left, top = image.width() // 2, image.height() // 2
    draw = painter.drawImage
    for x, y, _ in places:
        draw(x - left, y - top, image)
