"""What a tool is, and what it asks of the grid that it works on."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

from editor.painting.camera import Camera
from runtime.levels.area import Area
from runtime.levels.fields import Cell


@dataclass(frozen=True)
class Pointer:
    cell: Cell
    erasing: bool = False
    """The right button is the one held."""
    shift: bool = False
    control: bool = False


class Combine(Enum):
    REPLACE = auto()
    ADD = auto()
    SUBTRACT = auto()

    @classmethod
    def asked_by(cls, pointer: Pointer) -> "Combine":
        return cls.ADD if pointer.shift else cls.SUBTRACT if pointer.control else cls.REPLACE


class Surface(Protocol):
    """A grid being edited. What is drawn or dragged shows at once, and `finish` makes it a step."""

    def footprint(self, area: Area) -> Area:
        """The cells that drawing on an area would touch, mirror images included."""

    def patch_at(self, cell: Cell) -> Area:
        """The connected cells that are like this one."""

    def draw(self, area: Area, erase: bool) -> None: ...

    def select(self, area: Area, combine: Combine) -> None:
        """Selects cells, and whatever stands on them."""

    def is_selected(self, cell: Cell) -> bool: ...

    def drag_selection(self, dx: int, dy: int) -> None:
        """Shows the selection that far from where the drag began."""

    def finish(self, title: str) -> None: ...

    def abandon(self) -> None: ...


class Tool:
    """Gets a press, any number of moves, then a release or a cancel."""

    cursor = Qt.CursorShape.CrossCursor
    erases = False
    """It deals with the right button itself. Otherwise that button is the eraser."""
    is_carried = False
    """It is something in hand, which the right button drops as Esc does."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.pointer: Pointer | None = None
        """Where the mouse is, held or not."""

    def hint(self) -> str:
        """How to use it, for the status bar."""
        return ""

    def press(self, pointer: Pointer) -> None: ...

    def move(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def cancel(self) -> None:
        self.surface.abandon()

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        """Shows what a click would do."""
