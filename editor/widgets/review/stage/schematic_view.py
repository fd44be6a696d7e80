"""A submitted schematic in the isometric view, with its pins or changes. It is never edited."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider, QWidget

from editor.widgets.canvas import ZOOM_STEP
from editor.widgets.common import ElidedLabel, column, framed, icon_button, label, row
from editor.widgets.review.stage.pins import block_pins
from editor.widgets.schematic.iso_view import IsoView, Mark
from review.records import Pin, PinKind, Thread
from runtime.analysis.schematic_diff import SchematicDiff
from runtime.i18n import tr
from runtime.levels.schematic.box import Box, Position, shifted
from runtime.levels.schematic.loot import chests_of
from runtime.levels.schematic.model import Schematic

_MOST_CHESTS = 200
_TINTS = ("success", "error", "warning")
_STEPS: dict[int, Position] = {
    Qt.Key.Key_Left: (-1, 0, 0),
    Qt.Key.Key_Right: (1, 0, 0),
    Qt.Key.Key_Up: (0, 0, -1),
    Qt.Key.Key_Down: (0, 0, 1),
    Qt.Key.Key_PageUp: (0, 1, 0),
    Qt.Key.Key_PageDown: (0, -1, 0),
}


class SchematicView(QWidget):
    cursor_moved = Signal()
    thread_chosen = Signal(int)
    thread_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chosen: Position | None = None
        self.diff: SchematicDiff | None = None
        self._schematic = Schematic.empty((1, 1, 1))
        self._chests: list[Position] = []
        self._threads: Sequence[Thread] = ()
        self.canvas = IsoView()
        self.canvas.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.canvas.picked.connect(self._click)
        self.canvas.installEventFilter(self)
        self.where = ElidedLabel(role="muted")
        self.cut = QSlider(Qt.Orientation.Horizontal)
        self.cut.setAccessibleName(tr("Highest layer shown"))
        self.cut.setToolTip(tr("Highest layer shown"))
        self.cut.setFixedWidth(110)
        self.cut.valueChanged.connect(self._cut_at)
        self._layer = label(role="muted")
        self._legend = {
            tone: label(f"■ {text}", tone)
            for tone, text in zip(_TINTS, (tr("added"), tr("removed"), tr("changed")), strict=True)
        }
        tools = (
            icon_button("rotate-left", tr("Turn left"), partial(self.canvas.turn, -1)),
            icon_button("rotate-right", tr("Turn right"), partial(self.canvas.turn, 1)),
            icon_button("fit-to-screen-outline", tr("Fit the schematic"), self.canvas.fit),
        )
        bar = row(self.where, *self._legend.values(), self._layer, self.cut, *tools, margin=6)
        bar.setStretch(0, 1)
        layout = column(self.canvas, framed(bar, "panel"), spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_schematic(self, schematic: Schematic) -> None:
        self._schematic, self._chests = schematic, chests_of(schematic)[:_MOST_CHESTS]
        self.show_diff(None)
        self.canvas.show_schematic(schematic)
        self.canvas.fit()
        top = schematic.size[1] - 1
        self.cut.setMaximum(top)
        self.cut.setValue(top)
        self._cut_at(top)
        self._move_to(None)

    def show_threads(self, threads: Sequence[Thread]) -> None:
        self._threads = threads
        chests = (Mark(at, "accent", tr("Chest")) for at in self._chests)
        self.canvas.set_marks([*block_pins(threads), *chests])

    def show_diff(self, diff: SchematicDiff | None) -> None:
        self.diff = diff
        self.canvas.set_tint(None)
        masks = (diff.added, diff.removed, diff.changed) if diff else (None,) * len(_TINTS)
        for tone, mask in zip(_TINTS, masks, strict=True):
            if is_present := mask is not None and bool(mask.any()):
                self.canvas.set_tint(mask, tone)
            self._legend[tone].setVisible(is_present)

    def choose(self, block: Position) -> None:
        """Cuts away what is above it, which would hide it."""
        if self._schematic.box.holds(block):
            self._move_to(block)
            self.cut.setValue(block[1])
            self.canvas.look_at(block)

    def pins(self) -> list[Pin]:
        return [] if self.chosen is None else [Pin(PinKind.BLOCK, block=self.chosen)]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick:
            self.thread_requested.emit()
            return True
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.thread_requested.emit()
        elif event.key() in _STEPS:
            width, _, length = self._schematic.size
            middle = width // 2, self.cut.value(), length // 2
            self.choose(shifted(self.chosen, _STEPS[event.key()]) if self.chosen else middle)
        elif event.text() in ("+", "=", "-"):
            self.canvas.zoom(1 / ZOOM_STEP if event.text() == "-" else ZOOM_STEP)
        elif event.text() in ("[", "]"):
            self.canvas.turn(-1 if event.text() == "[" else 1)
        else:
            return False
        return True

    def _cut_at(self, y: int) -> None:
        self.canvas.set_cut(None if y == self.cut.maximum() else y)
        self._layer.setText(tr("Up to y {y}", y=y))

    def _click(self, block: Position) -> None:
        self._move_to(block)
        for thread in self._threads:
            if thread.block == block and not thread.resolved:
                self.thread_chosen.emit(thread.id)
                return

    def _move_to(self, block: Position | None) -> None:
        self.chosen = block
        self.canvas.set_selection(block and Box.between(block, block))
        if block is None:
            self.where.setText(tr("Click a block, or use the arrows."))
        else:
            state = str(self._schematic.state_at(block)).removeprefix("minecraft:")
            self.where.setText(f"{block[0]}, {block[1]}, {block[2]} · {state}")
        self.cursor_moved.emit()
