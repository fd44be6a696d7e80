"""How a submission is drawn in the list."""

from PySide6.QtCore import QObject, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from editor.theme import colour, icon
from editor.widgets.review.facts import Badge, age, badges_of
from editor.widgets.review.listing.model import LEVEL_ROLE, Index
from editor.widgets.review.listing.thumbnails import SIZE, Thumbnails
from editor.widgets.review.picture import paint_picture
from review.records import Level

_GLYPH = 13
_GAP = 3


class LevelDelegate(QStyledItemDelegate):
    def __init__(self, parent: QObject, thumbnails: Thumbnails) -> None:
        super().__init__(parent)
        self._thumbnails = thumbnails

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(SIZE.width(), SIZE.height() + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        level: Level = index.data(LEVEL_ROLE)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        card = option.rect.adjusted(4, 1, -4, -1)
        selected = option.state & QStyle.StateFlag.State_Selected
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            has_focus = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(colour("accent") if has_focus else Qt.PenStyle.NoPen)
            painter.setBrush(colour("selection" if selected else "hover"))
            painter.drawRoundedRect(card.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
        picture = QRect(card.left() + 6, card.top() + 6, SIZE.width(), SIZE.height())
        paint_picture(painter, picture, self._thumbnails.of(level), 4)

        left = picture.right() + 9
        line = QRect(left, picture.top(), card.right() - 4 - left, 20)
        _write(painter, line, level.name, _font(option.font, 13, bold=True), "text")
        small, line = _font(option.font, 12), line.translated(0, 18)
        # The age stays whole, however long the author's name is.
        when = " · " + age(level.changed_at)
        room = line.width() - QFontMetrics(small).horizontalAdvance(when) - 2
        author = QFontMetrics(small).elidedText(level.author, Qt.TextElideMode.ElideRight, room)
        _write(painter, line, author + when, small, "muted")
        line = QRect(left, picture.bottom() - 17, line.width(), 18)
        _paint_badges(painter, line, badges_of(level), _font(option.font, 11, bold=True))
        painter.restore()


def _font(base: QFont, pixels: int, bold: bool = False) -> QFont:
    font = QFont(base)
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def _write(painter: QPainter, area: QRect, text: str, font: QFont, tone: str) -> None:
    painter.setFont(font)
    painter.setPen(colour(tone))
    text = " ".join(text.split())
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


def _width(badge: Badge, font: QFont) -> int:
    text = QFontMetrics(font).horizontalAdvance(badge.text)
    return text + 9 + (_GLYPH + 2 * bool(badge.text) if badge.glyph else 0)


def _paint_badges(painter: QPainter, space: QRect, badges: list[Badge], font: QFont) -> None:
    """Where they do not fit, words give way to their icons. The tooltip has them all."""
    for n, badge in reversed(list(enumerate(badges))):
        if sum(_width(each, font) + _GAP for each in badges) - _GAP > space.width():
            badges[n] = badge.shortened()
    left = space.left()
    for badge in badges:
        area = QRect(left, space.top(), _width(badge, font), space.height())
        if area.right() > space.right():
            return
        tint = colour(badge.tone)
        tint.setAlpha(36)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint)
        painter.drawRoundedRect(area, 4, 4)
        if badge.glyph:
            icon(badge.glyph, badge.tone).paint(painter, left + 4, area.top() + 3, _GLYPH, _GLYPH)
        text = area.adjusted(4 + (_GLYPH + 2 if badge.glyph else 0), 0, 0, 0)
        _write(painter, text, badge.text, font, badge.tone)
        left = area.right() + 1 + _GAP
