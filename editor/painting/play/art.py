"""The small pictures of a fight, drawn once and then copied: shots, shields, glows, numbers."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QRadialGradient,
)

from editor.painting.figures import INK, draw_glow, parse_outline, round_pen
from editor.painting.raster import MEGABYTE, ImageCache, blank, faded, mixed, painting

_ANGLE_STEP = 5
LARGEST: Final = 512
"""In device pixels. Anything larger is drawn at this size."""
_HEXAGON = "M46 0 L23 39.8 -23 39.8 -46 0 -23 -39.8 23 -39.8Z"

Drawing = Callable[[QPainter, str], None]
"""Draws in a colour, facing east, within 50 of the origin."""


class Art:
    def __init__(self) -> None:
        self.ratio = 1.0
        self._images = ImageCache(24 * MEGABYTE)

    def draw(
        self,
        painter: QPainter,
        drawing: Drawing,
        colour: str,
        centre: QPointF,
        size: float,
        degrees: float = 0,
    ) -> None:
        pixels = max(2, min(LARGEST, round(size * self.ratio)))
        turn = round(degrees / _ANGLE_STEP) * _ANGLE_STEP % 360
        key = (drawing, colour, pixels, turn, self.ratio)
        image = self._images.get(key, lambda: self._render(drawing, colour, pixels, turn))
        half = pixels / self.ratio / 2
        painter.drawImage(QPointF(centre.x() - half, centre.y() - half), image)

    def write(self, painter: QPainter, text: str, font: QFont, colour: str, at: QPointF) -> None:
        """Outlined words, centred on a point, that can be read over anything."""
        key = (text, font.pixelSize(), colour, self.ratio)
        image = self._images.get(key, lambda: self._render_text(text, font, colour))
        painter.drawImage(at - QPointF(image.width(), image.height()) / (2 * self.ratio), image)

    def _render(self, drawing: Drawing, colour: str, pixels: int, turn: int) -> QImage:
        image = blank(pixels, pixels)
        with painting(image) as painter:
            painter.translate(pixels / 2, pixels / 2)
            painter.scale(pixels / 100, pixels / 100)
            painter.rotate(turn)
            drawing(painter, colour)
        image.setDevicePixelRatio(self.ratio)
        return image

    def _render_text(self, text: str, font: QFont, colour: str) -> QImage:
        path = QPainterPath()
        path.addText(0, 0, font, text)
        box = path.boundingRect().adjusted(-3, -3, 3, 3)
        image = blank(round(box.width() * self.ratio), round(box.height() * self.ratio))
        image.setDevicePixelRatio(self.ratio)
        with painting(image) as painter:
            painter.translate(-box.topLeft())
            painter.strokePath(path, round_pen(faded(INK, 0.9), 3.2))
            painter.fillPath(path, QColor(colour))
        return image


def _tail(painter: QPainter, colour: str, outline: str) -> None:
    fade = QLinearGradient(0, 0, -48, 0)
    fade.setStops([(0, faded(colour, 0.85)), (1, faded(colour, 0))])
    painter.fillPath(parse_outline(outline), fade)


def _body(painter: QPainter, colour: str, outline: str, core: str) -> None:
    """A dark rim keeps a shot visible over a bright galaxy or a telegraph."""
    painter.strokePath(parse_outline(outline), round_pen(faded(INK, 0.9), 8))
    painter.fillPath(parse_outline(outline), QColor(colour))
    painter.fillPath(parse_outline(core), mixed(colour, "white", 0.85))


def _pulse(painter: QPainter, colour: str) -> None:
    draw_glow(painter, QPointF(8, 0), 26, faded(colour, 0.55))
    _tail(painter, colour, "M10 -7 L-48 -1 -48 1 10 7Z")
    dart = parse_outline("M30 0 Q12 -8 -14 0 Q12 8 30 0Z")
    painter.strokePath(dart, round_pen(colour, 5))
    painter.fillPath(dart, QColor("white"))


def _scatter(painter: QPainter, colour: str) -> None:
    draw_glow(painter, QPointF(), 24, faded(colour, 0.5))
    _tail(painter, colour, "M4 -4 L-44 0 4 4Z")
    chevron = parse_outline("M20 0 L-6 -13 1 0 -6 13Z")
    painter.strokePath(chevron, round_pen(colour, 4))
    painter.fillPath(chevron, QColor("white"))


def _cannon(painter: QPainter, colour: str) -> None:
    draw_glow(painter, QPointF(), 36, faded(colour, 0.7))
    _tail(painter, colour, "M0 -15 Q-24 -12 -48 0 Q-24 12 0 15Z")
    _body(painter, colour, "O0 0 16", "O2 0 9")


def _spread(painter: QPainter, colour: str) -> None:
    draw_glow(painter, QPointF(), 30, faded(colour, 0.65))
    _tail(painter, colour, "M0 -7 L-44 0 0 7Z")
    _body(painter, colour, "M22 0 L0 -14 -18 0 0 14Z", "M13 0 L0 -7 -9 0 0 7Z")


def _nova(painter: QPainter, colour: str) -> None:
    draw_glow(painter, QPointF(), 34, faded(colour, 0.7))
    _body(painter, colour, "M23 0 L7 7 0 23 -7 7 -23 0 -7 -7 0 -23 7 -7Z", "O0 0 7")


SHOTS: Final[dict[str, tuple[Drawing, str]]] = {
    "pulse": (_pulse, "#ff6a3d"),
    "scatter": (_scatter, "#ff6a3d"),
    "cannon": (_cannon, "#ff7a2e"),
    "spread": (_spread, "#ff4d7e"),
    "nova": (_nova, "#ffb02e"),
}
"""Each projectile's look, and its colour when it is a threat."""


def glow(painter: QPainter, colour: str) -> None:
    draw_glow(painter, QPointF(), 50, QColor(colour))
    draw_glow(painter, QPointF(), 22, QColor("white"))


def flame(painter: QPainter, colour: str) -> None:
    _tail(painter, colour, "M-6 -10 Q-26 -11 -50 0 Q-26 11 -6 10Z")
    _tail(painter, "#ffffff", "M-6 -4 L-36 0 -6 4Z")


def bubble(painter: QPainter, colour: str) -> None:
    """An absorbing shield is round."""
    skin = QRadialGradient(0, 0, 45)
    skin.setStops(
        [(0.5, faded(colour, 0.05)), (0.85, faded(colour, 0.25)), (1, faded(colour, 0.6))]
    )
    painter.setBrush(skin)
    painter.setPen(round_pen(mixed(colour, "white", 0.35), 3))
    painter.drawEllipse(QPointF(), 45, 45)
    painter.strokePath(parse_outline("M-32 -16 Q-27 -29 -13 -34"), round_pen("white", 3))


def mirror(painter: QPainter, colour: str) -> None:
    """A reflecting shield has facets."""
    sheen = QLinearGradient(-40, -40, 40, 40)
    alphas = (0.5, 0.08, 0.34, 0.06, 0.45)
    sheen.setStops([(n / 4, faded(colour, alpha)) for n, alpha in enumerate(alphas)])
    painter.fillPath(parse_outline(_HEXAGON), sheen)
    painter.strokePath(parse_outline(_HEXAGON), round_pen(colour, 4))
    for _ in range(6):
        painter.strokePath(parse_outline("M46 0 L35 0 17.5 30.3"), round_pen(faded(colour, 0.6), 2))
        painter.rotate(60)


def halo(painter: QPainter, colour: str) -> None:
    """A broken ring."""
    pen = round_pen(colour, 3.5)
    pen.setDashPattern([3.7, 3])
    painter.strokePath(parse_outline("O0 0 45"), pen)


def brackets(painter: QPainter, colour: str) -> None:
    corner = parse_outline("M24 44 L44 44 44 24")
    for _ in range(4):
        painter.strokePath(corner, round_pen(faded(INK, 0.7), 9))
        painter.strokePath(corner, round_pen(colour, 5))
        painter.rotate(90)


def arrow(painter: QPainter, colour: str) -> None:
    head = parse_outline("M40 0 L-24 -32 -8 0 -24 32Z")
    painter.strokePath(head, round_pen(INK, 14))
    painter.fillPath(head, QColor(colour))


def dash_icon(painter: QPainter, colour: str) -> None:
    chevrons = "M-28 -20 L-10 0 -28 20 M-6 -20 L12 0 -6 20 M16 -20 L34 0 16 20"
    pen = round_pen(colour, 8)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    painter.strokePath(parse_outline(chevrons), pen)
