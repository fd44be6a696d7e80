"""A drawn arena as the tools see it."""

from collections.abc import Callable

import numpy as np

from editor.tools.base import Combine
from editor.widgets.boss.state import BossState
from runtime.levels.area import Area
from runtime.levels.edit.arena import paint, with_rows
from runtime.levels.fields import Cell
from runtime.levels.grid import FLOOR, WALL, Rows


class ArenaSurface:
    """A stroke is a draft until it ends, so that the preview and the solver run only once."""

    def __init__(self, state: BossState, on_draft: Callable[[], None]) -> None:
        self._state = state
        self._on_draft = on_draft
        self.draft: Rows | None = None

    @property
    def rows(self) -> Rows:
        return self.draft or self._state.boss.arena.rows()

    def show_draft(self, rows: Rows | None) -> None:
        self.draft = rows
        self._on_draft()

    def footprint(self, area: Area) -> Area:
        return area.within(len(self.rows[0]), len(self.rows))

    def patch_at(self, cell: Cell) -> Area:
        tiles = np.frombuffer("".join(self.rows).encode(), np.uint8).reshape(len(self.rows), -1)
        return Area.flood(tiles == ord(WALL), cell)

    def draw(self, area: Area, erase: bool) -> None:
        self.show_draft(paint(self.rows, area, FLOOR if erase else WALL))

    def finish(self, title: str) -> None:
        rows, self.draft = self.draft, None
        arena = self._state.boss.arena
        if rows is not None and rows != arena.rows():
            self._state.set_value(title, ("arena",), with_rows(arena, rows))
        self._on_draft()

    def abandon(self) -> None:
        self.show_draft(None)

    def select(self, area: Area, combine: Combine) -> None:
        """An arena has no selection: the outline chooses."""

    def is_selected(self, cell: Cell) -> bool:
        return False

    def drag_selection(self, dx: int, dy: int) -> None:
        """An arena has no selection."""
