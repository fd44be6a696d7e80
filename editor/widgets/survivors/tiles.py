"""The large cards that a player chooses among, and the small parts that they show."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from editor.theme import colour, icon
from editor.widgets.common import Item, clear_layout, column, framed, label, row
from editor.widgets.workshop.parts.figures import grouped
from runtime.i18n import trn

_RADIUS = 10
_PIP = 14
_WIDEST = 1100
_NIGHT = QColor("#0d0f16")
"""The art is drawn for dark ground, in either theme."""


class Tile(QPushButton):
    """A button that holds widgets, lit from above in a colour of its own."""

    def __init__(self, height: int = 0, margin: int = 16) -> None:
        super().__init__()
        self._height = height
        self._tint = colour("accent")
        self._body = column(margin=margin)
        self.setLayout(self._body)
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def fill(self, name: str, tint: QColor, *items: Item) -> None:
        self._tint = tint
        self.setAccessibleName(name)
        clear_layout(self._body)
        content = framed(column(*items, spacing=6))
        content.setMinimumHeight(max(0, self._height - 2 * self._body.contentsMargins().top()))
        self._body.addWidget(content)
        # At once, for a card that is measured before the next event.
        content.show()
        self.update()

    def sizeHint(self) -> QSize:
        return self._body.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._body.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_marked = self.isChecked() if self.isCheckable() else self.hasFocus()
        frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        glow = QLinearGradient(0, 0, 0, min(220, self.height()))
        glow.setColorAt(0, _faded(self._tint, 80 if is_marked or self.underMouse() else 44))
        glow.setColorAt(1, _faded(self._tint, 0))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("surface"))
            painter.drawRoundedRect(frame, _RADIUS, _RADIUS)
            painter.setPen(QPen(colour("text"), 2) if is_marked else QPen(_faded(self._tint, 130)))
            painter.setBrush(glow)
            painter.drawRoundedRect(frame, _RADIUS, _RADIUS)


class Emblem(QWidget):
    """A piece of the game's art, on a dark plate."""

    def __init__(self, image: QImage, side: int) -> None:
        super().__init__()
        self._image = image
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = self.width() // 10
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_NIGHT)
            painter.drawRoundedRect(self.rect(), 2 * inset, 2 * inset)
            painter.drawImage(self.rect().adjusted(inset, inset, -inset, -inset), self._image)


class Pips(QWidget):
    """So many out of so many, as full and empty diamonds: it reads without colour."""

    def __init__(self, full: int, total: int, tint: QColor) -> None:
        super().__init__()
        self._full, self._total, self._tint = full, total, tint
        self.setFixedSize(_PIP * total, _PIP)

    def paintEvent(self, event: QPaintEvent) -> None:
        reach = _PIP / 2 - 2
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        diamond = QPolygonF([QPointF(x, y) for x, y in corners])
        tint = self._tint.darker(170) if colour("surface").lightness() > 127 else self._tint
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self._total):
                is_full = index < self._full
                painter.setPen(QPen(tint if is_full else colour("muted"), 1.2))
                painter.setBrush(tint if is_full else QColor(0, 0, 0, 0))
                painter.drawPolygon(diamond.translated((index + 0.5) * _PIP, _PIP / 2))


class Sheet(QWidget):
    """A page of one column, which a wide window does not stretch. Enter presses its buttons."""

    def fill(self, *items: Item) -> None:
        body = framed(column(*items, spacing=14))
        body.setMaximumWidth(_WIDEST)
        layout = row(None, body, None, margin=16)
        layout.setStretch(1, 100)
        self.setLayout(layout)

    def default(self) -> QPushButton | None:
        """The one that Enter presses."""
        focus = self.window().focusWidget()
        return focus if isinstance(focus, QPushButton) else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif not event.isAutoRepeat() and (target := self.default()) is not None:
            target.click()


def glyph_image(name: str, tint: QColor, pixels: int) -> QImage:
    """One of the theme's icons, as art for an emblem."""
    image = icon(name).pixmap(QSize(pixels, pixels), 1).toImage()
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), tint)
    return image


def echoes_text(count: int) -> str:
    return trn("{amount} soul echo", "{amount} soul echoes", count, amount=grouped(count))


def centred(text: str, role: str = "") -> QLabel:
    widget = label(text, role, wrap=True)
    widget.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return widget


def in_the_middle(*items: Item) -> Item:
    return row(None, *items, None)


def _faded(tint: QColor, alpha: int) -> QColor:
    return QColor(tint.red(), tint.green(), tint.blue(), alpha)
