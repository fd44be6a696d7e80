"""Sets of cells: what a tool draws and what a selection holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from runtime.levels.fields import Cell

Mask = NDArray[np.bool_]
Coordinates = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Area:
    """A mask indexed `[y, x]`, trimmed to its cells, and where its top left corner lies."""

    left: int = 0
    top: int = 0
    mask: Mask = field(default_factory=lambda: np.zeros((0, 0), np.bool_))

    @classmethod
    def of_mask(cls, mask: Mask, left: int = 0, top: int = 0) -> Area:
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        if not rows.size:
            return cls()
        trimmed = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        return cls(left + int(columns[0]), top + int(rows[0]), trimmed)

    @classmethod
    def of_coordinates(cls, xs: Coordinates, ys: Coordinates) -> Area:
        if not xs.size:
            return cls()
        left, top = int(xs.min()), int(ys.min())
        mask = np.zeros((int(ys.max()) - top + 1, int(xs.max()) - left + 1), np.bool_)
        mask[ys - top, xs - left] = True
        return cls(left, top, mask)

    @classmethod
    def of_cells(cls, cells: Iterable[Cell]) -> Area:
        xs, ys = np.array(list(cells), np.intp).reshape(-1, 2).T
        return cls.of_coordinates(xs, ys)

    @classmethod
    def rectangle(cls, corner: Cell, opposite: Cell) -> Area:
        (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
        return cls(left, top, np.ones((bottom - top + 1, right - left + 1), np.bool_))

    @classmethod
    def ellipse(cls, corner: Cell, opposite: Cell) -> Area:
        """The cells whose centres lie in the ellipse that fills a rectangle."""
        box = cls.rectangle(corner, opposite)
        xs = (2 * np.arange(box.width) + 1) / box.width - 1
        ys = (2 * np.arange(box.height) + 1) / box.height - 1
        return cls.of_mask(xs[None, :] ** 2 + ys[:, None] ** 2 <= 1, box.left, box.top)

    @classmethod
    def line(cls, start: Cell, end: Cell) -> Area:
        count = max(abs(end[0] - start[0]), abs(end[1] - start[1])) + 1
        xs, ys = np.floor(np.linspace(start, end, count) + 0.5).astype(np.intp).T
        return cls.of_coordinates(xs, ys)

    @classmethod
    def flood(cls, values: NDArray[Any], start: Cell) -> Area:
        """The cells that have the value of `start` and touch it side by side."""
        from scipy.ndimage import label

        x, y = start
        if not (0 <= y < values.shape[0] and 0 <= x < values.shape[1]):
            return cls()
        patches, _ = label(values == values[y, x])
        return cls.of_mask(patches == patches[y, x])

    @property
    def width(self) -> int:
        return int(self.mask.shape[1])

    @property
    def height(self) -> int:
        return int(self.mask.shape[0])

    def __bool__(self) -> bool:
        return self.mask.size > 0

    def __len__(self) -> int:
        return int(self.mask.sum())

    def __contains__(self, cell: Cell) -> bool:
        x, y = cell[0] - self.left, cell[1] - self.top
        return 0 <= x < self.width and 0 <= y < self.height and bool(self.mask[y, x])

    def __iter__(self) -> Iterator[Cell]:
        xs, ys = self.coordinates()
        return zip(xs.tolist(), ys.tolist(), strict=True)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Area)
            and (self.left, self.top) == (other.left, other.top)
            and np.array_equal(self.mask, other.mask)
        )

    def __or__(self, other: Area) -> Area:
        if not self or not other:
            return self or other
        left, top = min(self.left, other.left), min(self.top, other.top)
        width = max(self.left + self.width, other.left + other.width) - left
        height = max(self.top + self.height, other.top + other.height) - top
        box = (left, top, width, height)
        return Area(left, top, self.window(*box) | other.window(*box))

    def __sub__(self, other: Area) -> Area:
        covered = other.window(self.left, self.top, self.width, self.height)
        return Area.of_mask(self.mask & ~covered, self.left, self.top)

    def coordinates(self) -> tuple[Coordinates, Coordinates]:
        ys, xs = np.nonzero(self.mask)
        return xs + self.left, ys + self.top

    def window(self, left: int, top: int, width: int, height: int) -> Mask:
        """The mask as seen through another rectangle."""
        seen = np.zeros((height, width), np.bool_)
        dx, dy = self.left - left, self.top - top
        x0, x1 = max(dx, 0), min(dx + self.width, width)
        y0, y1 = max(dy, 0), min(dy + self.height, height)
        if x0 < x1 and y0 < y1:
            seen[y0:y1, x0:x1] = self.mask[y0 - dy : y1 - dy, x0 - dx : x1 - dx]
        return seen

    def within(self, width: int, height: int) -> Area:
        """The part that lies on a map."""
        left, top = max(self.left, 0), max(self.top, 0)
        across = max(min(self.left + self.width, width) - left, 0)
        down = max(min(self.top + self.height, height) - top, 0)
        return Area.of_mask(self.window(left, top, across, down), left, top)

    def moved(self, dx: int, dy: int) -> Area:
        return Area(self.left + dx, self.top + dy, self.mask) if self else self

    def hollow(self) -> Area:
        """Its rim, one cell thick, with no gap at the corners."""
        inner = self.mask.copy()
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                inner &= self.window(self.left + dx, self.top + dy, self.width, self.height)
        return Area(self.left, self.top, self.mask & ~inner)
