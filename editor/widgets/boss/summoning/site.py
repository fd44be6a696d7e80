"""The site of a ritual: its receptacle, and the party around it."""

from math import cos, degrees, pi, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.painting.backdrop import paint_galaxy
from editor.painting.galaxies import galaxy_named
from editor.painting.receptacles import draw_receptacle
from editor.painting.sprites import draw_sprite
from editor.widgets.boss.summoning.ranking import seat_name
from runtime.i18n import tr
from runtime.modes.boss.ritual import Place, Receptacle

_CAPTION = QColor("#e6eaf5")


class SiteView(QWidget):
    """With no galaxy it shows the receptacle alone."""

    def __init__(self) -> None:
        super().__init__()
        self.receptacle: Receptacle | None = None
        self.galaxy: str | None = None
        self.place = Place.SITE
        self.setAccessibleName(tr("Receptacle"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (receptacle := self.receptacle) is None:
            return
        centre, side = QRectF(self.rect()).center(), float(min(self.width(), self.height()))
        with QPainter(self) as painter:
            if self.galaxy is not None:
                ratio = self.devicePixelRatioF()
                paint_galaxy(painter, galaxy_named(self.galaxy), self.rect(), ratio)
                self._paint_party(painter, receptacle, centre, side)
                side *= 0.64
            painter.setOpacity(0.45 if receptacle.cooldown else 1)
            filled, is_fighting = len(receptacle.placed), receptacle.is_fighting
            draw_receptacle(painter, receptacle.ritual, centre, side, filled, is_fighting)

    def _paint_party(
        self, painter: QPainter, receptacle: Receptacle, centre: QPointF, side: float
    ) -> None:
        painter.setPen(_CAPTION)
        party, size = len(receptacle.hands), side * 0.1
        for seat, held in enumerate(receptacle.hands):
            angle = pi * 0.75 + tau * seat / party
            spot = centre + QPointF(cos(angle) * 1.15, sin(angle) * 0.94) * side * 0.42
            if seat == 0 and self.place is Place.HOME_ISLAND:
                continue
            if seat == 0 and self.place is Place.ARENA:
                spot = QPointF(80, self.height() - size - 20)
            draw_sprite(painter, "ally" if seat else "player", spot, size, degrees(angle) + 180)
            caption = QRectF(spot.x() - 80, spot.y() + size * 0.5, 160, 20)
            text = tr("{player}: {count} in hand", player=seat_name(seat), count=held)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, text)
