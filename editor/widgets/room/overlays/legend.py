"""The strip under the canvas: a line for each overlay that is on, with its key."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from editor.actions import Actions
from editor.painting import overlays as art
from editor.painting.raster import faded
from editor.widgets.common import ElidedLabel, Glyph, column, framed, label, row, set_role, tooltip
from editor.widgets.room.overlays.kinds import brief
from editor.widgets.room.panels.monster_form import RoundSlider
from editor.widgets.room.state import EditorState
from runtime.i18n import tr

_LINE_HEIGHT = 24
_SHADE_WIDTH = 32


class Legend(QWidget):
    """Its height changes only with a switch, or the map would shift under a stroke."""

    def __init__(self, state: EditorState, actions: Actions) -> None:
        super().__init__()
        self._state = state
        self.notes: dict[str, ElidedLabel] = {}
        self._lines: dict[str, QWidget] = {}
        self.round = RoundSlider(state)
        self.round.slider.setFixedWidth(90)
        scale = Sample(self._paint_scale, _SHADE_WIDTH * len(art.DANGER_STEPS))
        scale.setToolTip(tooltip(tr("Damage per second to a ship that stays on the cell")))
        keys: dict[str, list[QWidget]] = {
            "overlay.range": [
                _patch(art.IN_RANGE, 0.4),
                label(tr("In range"), "muted"),
                _patch(art.IN_SIGHT, 0.12),
                label(tr("In sight"), "muted"),
            ],
            "overlay.patrols": [_stroke(art.PATROL, Qt.PenStyle.DashLine)],
            "overlay.route": [_stroke(art.ROUTE, Qt.PenStyle.SolidLine)],
            "overlay.danger": [self.round, scale],
        }
        for id, key in keys.items():
            note = self.notes[id] = ElidedLabel()
            layout = row(8, Glyph(actions.specs[id].icon, side=16), note, *key, 8)
            layout.setStretchFactor(note, 1)
            self._lines[id] = framed(layout)
            self._lines[id].setFixedHeight(_LINE_HEIGHT)
        self.setLayout(column(2, *self._lines.values(), 2, spacing=0))
        set_role(self, "panel")

    def show_lines(self, shown: list[str]) -> None:
        for id, line in self._lines.items():
            line.setVisible(id in shown)
        self.setVisible(bool(shown))

    def _paint_scale(self, painter: QPainter, area: QRectF) -> None:
        life, font = self._state.standing.ruleset.ship.stats.life, painter.font()
        font.setPixelSize(11)
        painter.setFont(font)
        for index, step in enumerate(art.DANGER_STEPS):
            box = QRectF(index * _SHADE_WIDTH, 0, _SHADE_WIDTH, area.height())
            painter.fillRect(box, art.DANGER_SHADES[index])
            painter.setPen(QColor("black" if index > 3 else "white"))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f">{brief(step * life / 100)}")


class Sample(QWidget):
    """A bit of an overlay, on the night sky that it has in both themes."""

    def __init__(self, paint: Callable[[QPainter, QRectF], None], width: int) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedSize(width, 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), art.NIGHT)
            self._paint(painter, QRectF(self.rect()))


def _patch(colour: QColor, fill: float) -> Sample:
    def paint(painter: QPainter, area: QRectF) -> None:
        painter.setPen(colour)
        painter.setBrush(faded(colour, fill))
        painter.drawRect(area.adjusted(0, 0, -1, -1))

    return Sample(paint, 16)


def _stroke(colour: QColor, style: Qt.PenStyle) -> Sample:
    def paint(painter: QPainter, area: QRectF) -> None:
        painter.setPen(QPen(colour, 2, style))
        painter.drawLine(QLineF(5, area.center().y(), area.right() - 5, area.center().y()))

    return Sample(paint, 44)
