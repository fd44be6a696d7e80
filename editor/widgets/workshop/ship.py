"""The ship with its slots, and its stats before and after a change of gear."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from editor.painting.sprites import sprite_image
from editor.widgets.common import ElidedLabel, column, label, set_role, tooltip
from editor.widgets.workshop.parts.panels import MARGIN
from editor.widgets.workshop.parts.socket import Socket
from runtime.i18n import mark, tr
from runtime.items.gear import SLOT_TITLES
from runtime.items.item import Slot
from runtime.levels.creature import Stats
from runtime.levels.ruleset import Ship

_PLACES = {
    Slot.WEAPON: (0, 0, "sword"),
    Slot.HELM: (0, 1, "racing-helmet"),
    Slot.SIDEARM: (0, 2, "bow-arrow"),
    Slot.SHIELD: (1, 0, "shield-outline"),
    Slot.HULL: (1, 2, "tshirt-crew-outline"),
    Slot.ENGINE: (2, 1, "engine-outline"),
    Slot.CHARM: (2, 2, "star-four-points-outline"),
}
"""Row, column and glyph."""
_COOLDOWNS = {
    "secondary": mark("Second weapon (s)"),
    "shield": mark("Shield (s)"),
    "dash": mark("Dash (s)"),
}
_COOLDOWN_HELP = mark("Seconds between two chances to use it")
_STATS = (*Stats.model_fields, *_COOLDOWNS)
_SIDE = 56
_WIDTH = 280


class _Portrait(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(QPointF(self.rect().center()))
            picture = sprite_image("player", round(side * self.devicePixelRatioF()))
            painter.drawImage(QRectF(-side / 2, -side / 2, side, side), picture)


class ShipPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.sockets: dict[Slot, Socket] = {}
        doll = QGridLayout()
        doll.setHorizontalSpacing(0)
        doll.addWidget(_Portrait(), 1, 1)
        for slot, (line, place, glyph) in _PLACES.items():
            self.sockets[slot] = Socket(tr(SLOT_TITLES[slot]), glyph, _SIDE)
            doll.addWidget(self.sockets[slot], line, place)
        self.caption = ElidedLabel(role="heading")
        self.values = {name: label() for name in _STATS}
        self.changes = {name: label() for name in _STATS}
        table = QGridLayout()
        table.setVerticalSpacing(3)
        table.setColumnStretch(0, 1)
        table.setColumnMinimumWidth(2, 64)
        for line, name in enumerate(_STATS):
            title = _COOLDOWNS.get(name) or Stats.model_fields[name].title or name
            heading = ElidedLabel(tr(title), "muted")
            about = _COOLDOWN_HELP if name in _COOLDOWNS else Stats.model_fields[name].description
            for each in (heading, self.values[name], self.changes[name]):
                each.setToolTip(tooltip(f"{tr(title)}\n{tr(about or '')}"))
            table.addWidget(heading, line, 0)
            table.addWidget(self.values[name], line, 1, Qt.AlignmentFlag.AlignRight)
            table.addWidget(self.changes[name], line, 2, Qt.AlignmentFlag.AlignRight)
        top = label(tr("Your ship"), "strong")
        self.setLayout(column(top, doll, 4, self.caption, table, None, margin=MARGIN))
        self.setFixedWidth(_WIDTH)
        set_role(self, "card")

    def show_stats(self, now: Ship, then: Ship, caption: str) -> None:
        self.caption.setText(caption)
        for name in _STATS:
            value = _value(now, name)
            change = round(_value(then, name) - value, 2)
            is_better = (change < 0) == (name in _COOLDOWNS)
            self.values[name].setText(f"{value:g}")
            arrow = "▲" if is_better else "▼"
            self.changes[name].setText(f"{change:+g} {arrow}" if change else "")
            set_role(self.changes[name], "success" if is_better else "error")


def _value(ship: Ship, name: str) -> float:
    value: float = getattr(ship, name).cooldown if name in _COOLDOWNS else getattr(ship.stats, name)
    return round(value, 2)
