"""A submitted room on the canvas, to pan and zoom but not to edit."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from editor.painting.room import RoomPainter
from editor.widgets.canvas import Canvas
from editor.widgets.common import ElidedLabel, column, framed, icon_button, row
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.room import Room


class RoomView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._painter: RoomPainter | None = None
        self.canvas = Canvas()
        self.canvas.hovered.connect(self._name_cell)
        self.group = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.group.setAccessibleName(tr("Group"))
        self.group.setMaximumWidth(260)
        self.group.currentIndexChanged.connect(self._paint_group)
        self._cell = ElidedLabel(role="muted")
        fit = icon_button("fit-to-screen-outline", tr("Fit the room"), self.canvas.fit)
        layout = column(
            self.canvas,
            framed(row(self.group, None, self._cell, fit, margin=8), "panel"),
            spacing=0,
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_room(self, room: Room, images: Images) -> None:
        self._painter = RoomPainter(room, images)
        self.group.clear()
        self.group.addItem(tr("All groups"))
        for number, group in enumerate(room.groups, 1):
            title = tr("Group {number}", number=number)
            self.group.addItem(" ".join(f"{title} · {group.name}".split()) if group.name else title)
        self.canvas.set_extent(room.width, room.height)
        self.canvas.fit()

    def _paint_group(self, index: int) -> None:
        if self._painter is not None:
            things = partial(
                self._painter.paint_things, group=index - 1 if index > 0 else None, others=0.15
            )
            self.canvas.layers = [self._painter.paint_ground, things]
            self.canvas.update()

    def _name_cell(self, cell: tuple[int, int] | None) -> None:
        self._cell.setText("" if cell is None else f"{cell[0]}, {cell[1]}")
