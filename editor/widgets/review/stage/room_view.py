"""A submitted room or arena, with its pins, rating, reports or changes. It is never edited."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from editor.painting.areas import SELECTION
from editor.painting.camera import Camera
from editor.painting.figures import round_pen
from editor.painting.room import RoomPainter
from editor.tools.base import Pointer, Tool
from editor.widgets.boss.dodge.heat import HeatMap
from editor.widgets.canvas import ZOOM_STEP, Canvas, Layer
from editor.widgets.common import ElidedLabel, column, framed, icon_button, row
from editor.widgets.difficulty.canvas_legend import Legend, paint_legend
from editor.widgets.difficulty.heat import Heat, RatingMarks
from editor.widgets.review.stage import marks
from editor.widgets.review.stage.pins import paint_pins, place_pins
from review.records import Pin, PinKind, ReportSpot, Thread
from runtime.analysis.diff import RoomDiff
from runtime.analysis.dodge.result import Dodge
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.fields import Cell
from runtime.levels.room import Room


class _Pointing(Tool):
    """It has no surface, since it edits nothing."""

    def __init__(self, clicked: Callable[[Cell], None]) -> None:
        self.pointer, self._clicked = None, clicked

    def press(self, pointer: Pointer) -> None:
        self._clicked(pointer.cell)

    def cancel(self) -> None: ...


class RoomView(QWidget):
    cursor_moved = Signal()
    thread_chosen = Signal(int)
    thread_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chosen: Cell | None = None
        self.diff: RoomDiff | None = None
        self.spots: Sequence[ReportSpot] = ()
        self._dodging: HeatMap | None = None
        self._room: Room | None = None
        self._painter: RoomPainter | None = None
        self._threads: Sequence[Thread] = ()
        self.canvas = Canvas()
        self.canvas.setAccessibleName(tr("Room"))
        self.canvas.set_tool(_Pointing(self._click))
        self.canvas.nudge = self._nudge
        self.canvas.double_clicked.connect(self.thread_requested)
        self.rating = RatingMarks(self.canvas)
        self.rating.show_heat(Heat.DEATHS)
        self.rating.offer_evidence(True)
        self.rating.changed.connect(self._paint)
        self.bots = QCheckBox(tr("Bots' findings"))
        self.bots.setChecked(True)
        self.bots.setToolTip(tr("Mark the exploits, and where bots died"))
        self.bots.toggled.connect(self._paint)
        self.group = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.group.setAccessibleName(tr("Group"))
        self.group.setMaximumWidth(180)
        self.group.setMinimumWidth(100)
        self.group.currentIndexChanged.connect(self._paint)
        self.where = ElidedLabel(role="muted")
        fit = icon_button("fit-to-screen-outline", tr("Fit the room"), self.canvas.fit)
        bar = row(self.group, self.where, self.bots, fit, margin=6)
        bar.setStretch(1, 1)
        layout = column(self.canvas, framed(bar, "panel"), spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_room(self, room: Room | None, images: Images) -> None:
        self._room, self._painter = room, RoomPainter(room, images) if room else None
        self._dodging = None
        self.group.setVisible(not self._is_arena)
        self.group.clear()
        self.group.addItem(tr("All groups"))
        if room is not None:
            for number, group in enumerate(room.groups, 1):
                title = tr("Group {number}", number=number)
                named = " ".join(f"{title} · {group.name}".split())
                self.group.addItem(named if group.name else title)
            self.canvas.set_extent(room.width, room.height)
            self.canvas.fit()
        self._move_to(None)

    def show_dodge(self, dodge: Dodge | None) -> None:
        self._dodging = HeatMap(dodge) if dodge else None
        self._paint()

    def show_threads(self, threads: Sequence[Thread]) -> None:
        self._threads = threads
        self._paint()

    def show_diff(self, diff: RoomDiff | None) -> None:
        self.diff = diff
        self._paint()

    def show_spots(self, spots: Sequence[ReportSpot]) -> None:
        self.spots = spots
        self._paint()

    def choose(self, cell: Cell) -> None:
        self._move_to(cell)
        # A small room stays whole in the view.
        if not (self.canvas.is_fitted and self.canvas.camera.scale >= 8):
            self.canvas.reveal(cell)

    def pins(self) -> list[Pin]:
        if self.chosen is None or self._room is None:
            return []
        shown = self.group.currentIndex() - 1
        monsters = (
            Pin(PinKind.MONSTER, self.chosen, group, index)
            for group, index, each in self._room.placements()
            if each.at == self.chosen and shown in (-1, group) and not self._is_arena
        )
        return [*monsters, Pin(PinKind.CELL, self.chosen)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.thread_requested.emit()
        elif event.text() in ("+", "=", "-"):
            anchor = self.chosen and self.canvas.camera.cell_rect(self.chosen).center()
            self.canvas.zoom(1 / ZOOM_STEP if event.text() == "-" else ZOOM_STEP, anchor)
        else:
            event.ignore()

    @property
    def _is_arena(self) -> bool:
        return self._room is not None and not self._room.needs_exit

    @property
    def _offers_rating(self) -> bool:
        return self.diff is None and not self.spots and not self._is_arena

    @property
    def _shows_rating(self) -> bool:
        return self.bots.isChecked() and self._offers_rating

    def _holds(self, cell: Cell) -> bool:
        room = self._room
        return room is not None and 0 <= cell[0] < room.width and 0 <= cell[1] < room.height

    def _click(self, cell: Cell) -> None:
        camera = self.canvas.camera
        middle = camera.cell_rect(cell).center()
        self._move_to(cell if self._holds(cell) else None)
        for _, thread, head in place_pins(self._threads, camera):
            if thread.cell == cell or head.contains(middle):
                self.thread_chosen.emit(thread.id)
                return
        if self._shows_rating and (watch := self.rating.link_at(cell)):
            watch()

    def _nudge(self, dx: int, dy: int) -> bool:
        if self._room is not None:
            x, y = self.chosen or (self._room.width // 2 - dx, self._room.height // 2 - dy)
            if self._holds((x + dx, y + dy)):
                self.choose((x + dx, y + dy))
        return True

    def _move_to(self, cell: Cell | None) -> None:
        self.chosen = cell
        if cell is None or self._room is None:
            self.where.setText(tr("Click a cell, or use the arrows."))
        else:
            names = (each.type for _, _, each in self._room.placements() if each.at == cell)
            self.where.setText(" · ".join([f"{cell[0]}, {cell[1]}", *dict.fromkeys(names)]))
        self._paint()
        self.cursor_moved.emit()

    def _paint(self) -> None:
        layers: list[Layer] = []
        legend: Legend = []
        if (painter := self._painter) is not None:
            index = self.group.currentIndex()
            group = index - 1 if index > 0 else None
            layers = [painter.paint_ground, partial(painter.paint_things, group=group, others=0.15)]
            if self._shows_rating:
                layers.insert(1, self.rating.paint_ground)
                layers.append(self.rating.paint_marks)
                legend = self.rating.legend()
            elif self.diff is not None:
                layers.append(partial(marks.paint_diff, self.diff))
                legend = marks.diff_legend(self.diff)
            elif self._dodging is not None:
                layers.insert(1, self._dodging.paint)
                legend = marks.dodge_legend()
                if self.chosen is not None:
                    layers.append(partial(self._dodging.paint_route, cell=self.chosen))
            elif self.spots:
                layers.append(partial(marks.paint_heat, self.spots))
                legend = marks.heat_legend(self.spots)
            layers += [self._paint_chosen, partial(paint_pins, self._threads)]
        self.bots.setVisible(self._offers_rating)
        self.canvas.layers = [*layers, partial(paint_legend, legend)]
        self.canvas.update()

    def _paint_chosen(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.chosen is not None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(round_pen(SELECTION, 2))
            painter.drawRoundedRect(camera.cell_rect(self.chosen).adjusted(-2, -2, 2, 2), 3, 3)
