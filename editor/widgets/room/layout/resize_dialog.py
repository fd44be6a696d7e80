"""Asks for a room's new size, and shows what it would cost."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPen, QRegion
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QWidget

from editor.documents.document import RoomDocument
from editor.painting.areas import ERROR
from editor.painting.camera import Camera
from editor.painting.raster import faded
from editor.theme import icon
from editor.widgets.common import allow, icon_button, label, set_role
from editor.widgets.forms.inputs import NumberInput, require_limits
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.room.layout.dialog import MARGIN, LayoutDialog, Sketch, Verdict, paint_room
from runtime.formats.images import Images
from runtime.i18n import mark, tr, trn
from runtime.levels.edit.resize import CENTRE, Anchor, Resized, has_border, resize
from runtime.levels.edit.things import BonusRef, MarkerRef, MonsterRef
from runtime.levels.grid import EXIT, SPAWN
from runtime.levels.room import Room
from runtime.limits import MAX_ROOM_SIDE

_PLACES = (
    *(mark("Top left"), mark("Top centre"), mark("Top right")),
    *(mark("Left"), mark("Centre"), mark("Right")),
    *(mark("Bottom left"), mark("Bottom centre"), mark("Bottom right")),
)
_ARROWS = {
    (-1, -1): "arrow-top-left",
    (0, -1): "arrow-up",
    (1, -1): "arrow-top-right",
    (-1, 0): "arrow-left",
    (0, 0): "anchor",
    (1, 0): "arrow-right",
    (-1, 1): "arrow-bottom-left",
    (0, 1): "arrow-down",
    (1, 1): "arrow-bottom-right",
}


class AnchorPicker(QWidget):
    """Nine buttons. Arrows around the chosen one point to the sides that move."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons = QButtonGroup(self)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.setColumnStretch(3, 1)
        for index, place in enumerate(_PLACES):
            choice = set_role(icon_button("anchor", tr(place)), "cell")
            choice.setCheckable(True)
            choice.setChecked((index % 3, index // 3) == CENTRE)
            choice.setFixedSize(32, 32)
            self.buttons.addButton(choice, index)
            grid.addWidget(choice, index // 3, index % 3)
        self.buttons.idToggled.connect(self._point)
        self._point()

    def anchor(self) -> Anchor:
        return self.buttons.checkedId() % 3, self.buttons.checkedId() // 3

    def _point(self) -> None:
        x, y = self.anchor()
        for index, choice in enumerate(self.buttons.buttons()):
            glyph = _ARROWS.get((index % 3 - x, index // 3 - y))
            role = "text" if choice.isChecked() else "muted"
            choice.setIcon(icon(glyph, role) if glyph else QIcon())


class ResizeDialog(LayoutDialog):
    def __init__(self, parent: QWidget, document: RoomDocument) -> None:
        super().__init__(parent, document, tr("Resize the room"), tr("Resize"))
        room = document.room
        self.sides = [NumberInput(1, MAX_ROOM_SIDE, whole=True) for _ in range(2)]
        for side, value in zip(self.sides, (room.width, room.height), strict=True):
            side.setValue(value)
            side.edited.connect(self.preview)
        require_limits(self.confirm, self.sides)
        self.picker = AnchorPicker()
        self.picker.buttons.idToggled.connect(self.preview)
        self.keep_border = QCheckBox(tr("Keep the border wall"))
        self.keep_border.setChecked(has_border(room))
        allow(self.keep_border, None if has_border(room) else tr("This room has no border wall."))
        self.keep_border.toggled.connect(self.preview)
        form = field_grid()
        now = tr("Now {width} × {height} cells", width=room.width, height=room.height)
        form.addWidget(label(now, "heading"), 0, 0, 1, 4)
        add_field(form, tr("Width"), self.sides[0], 1)
        add_field(form, tr("Height"), self.sides[1], 2)
        add_field(form, tr("Anchor"), self.picker, 3)
        form.addWidget(self.keep_border, 4, 0, 1, 4)
        self.set_form(form)
        self.sides[0].setFocus()
        self.sides[0].selectAll()

    def change(self) -> Callable[[Room], Room]:
        resizing = self._resizing()
        return lambda room: resizing(room).room

    def sketch(self) -> Sketch:
        return partial(_sketch, self.document.room, self.document.images, self._resizing())

    def _resizing(self) -> Callable[[Room], Resized]:
        width, height = (round(side.value()) for side in self.sides)
        anchor, keep_border = self.picker.anchor(), self.keep_border.isChecked()
        return lambda room: resize(room, width, height, anchor, keep_border)


def _sketch(
    old: Room,
    images: Images,
    resizing: Callable[[Room], Resized],
    painter: QPainter,
    viewport: QRect,
) -> Verdict:
    result = resizing(old)
    new, (dx, dy) = result.room, result.shift
    both = Camera.fit(max(old.width, new.width), max(old.height, new.height), viewport, MARGIN)
    after = both.panned(max(-dx, 0) * both.scale, max(-dy, 0) * both.scale)
    before = after.panned(dx * both.scale, dy * both.scale)
    was = QRectF(before.to_screen(0, 0), before.to_screen(old.width, old.height)).toRect()
    now = QRectF(after.to_screen(0, 0), after.to_screen(new.width, new.height)).toRect()
    paint_room(painter, after, viewport, new, images)
    if not now.contains(was):
        painter.save()
        painter.setClipRegion(QRegion(was).subtracted(QRegion(now)))
        paint_room(painter, before, viewport, old, images)
        painter.fillRect(was, faded(ERROR, 0.3))
        painter.restore()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(ERROR, 2))
    radius = max(both.scale * 0.7, 3)
    for cell in result.lost.values():
        painter.drawEllipse(before.cell_rect(cell).center(), radius, radius)
    return _losses(result)


def _losses(result: Resized) -> Verdict:
    tiles = {thing.tile for thing in result.lost if isinstance(thing, MarkerRef)}
    monsters = sum(isinstance(thing, MonsterRef) for thing in result.lost)
    bonuses = sum(isinstance(thing, BonusRef) for thing in result.lost)
    parts = (
        (SPAWN in tiles, tr("the spawn")),
        (EXIT in tiles, tr("the exit")),
        (monsters, trn("{n} monster", "{n} monsters", monsters)),
        (bonuses, trn("{n} bonus", "{n} bonuses", bonuses)),
        (result.lost_walls, trn("{n} wall", "{n} walls", result.lost_walls)),
    )
    if losses := [text for is_lost, text in parts if is_lost]:
        return Verdict(tr("This cuts off: {things}.", things=", ".join(losses)), "warning")
    return Verdict(tr("Nothing is cut off."))
