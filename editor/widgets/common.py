"""Small widgets and layouts that every screen shares. Text given to these is never markup."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from editor.theme import icon
from runtime.i18n import tr

BoxT = TypeVar("BoxT", bound=QBoxLayout)
WidgetT = TypeVar("WidgetT", bound=QWidget)
Item = QWidget | QLayout | int | None
"""In a row or column: an int is a gap, and None is a stretch."""

GAP = 8


def set_role(widget: WidgetT, role: str) -> WidgetT:
    """Chooses one of the looks in `style.qss`."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
    return widget


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup; this makes it show the text as it is."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """For buttons, tabs and menus, where a lone & would become a mnemonic."""
    return " ".join(text.replace("&", "&&").split())


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    return set_role(widget, role) if role else widget


def button(
    text: str, on_click: Callable[[], object] | None = None, role: str = "", glyph: str = ""
) -> QPushButton:
    widget = QPushButton(literal(text))
    widget.setAutoDefault(False)
    if glyph:
        tints = {"primary": "on_accent", "danger": "error", "flat": "accent_text"}
        widget.setIcon(icon(glyph, tints.get(role, "text")))
    if on_click:
        widget.clicked.connect(lambda: on_click())
    return set_role(widget, role) if role else widget


def icon_button(glyph: str, tip: str, on_click: Callable[[], object] | None = None) -> QToolButton:
    widget = QToolButton()
    widget.setIcon(icon(glyph))
    widget.setIconSize(QSize(18, 18))
    widget.setToolTip(tooltip(tip))
    widget.setAccessibleName(tip)
    if on_click:
        widget.clicked.connect(lambda: on_click())
    return widget


def allow(widget: QWidget, why_not: str | None, tip: str = "") -> None:
    """Enables a control, or disables it and says why."""
    widget.setEnabled(why_not is None)
    widget.setToolTip(tooltip(why_not or tip))


def row(*items: Item, margin: int = 0, spacing: int = GAP) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, margin, spacing)


def column(*items: Item, margin: int = 0, spacing: int = GAP) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, margin, spacing)


def _filled(box: BoxT, items: tuple[Item, ...], margin: int, spacing: int) -> BoxT:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def framed(layout: QLayout, role: str = "") -> QFrame:
    """A widget around a layout."""
    frame = QFrame()
    frame.setLayout(layout)
    return set_role(frame, role) if role else frame


def clear_layout(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear_layout(inner)


class ElidedLabel(QLabel):
    """One line that shortens itself to fit, and keeps its whole text in its tooltip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(text)
        set_role(self, role)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, area.width() + 1
        )
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)


class Glyph(QWidget):
    """An icon on its own, sharp at any scale and in either theme."""

    def __init__(self, name: str, role: str = "muted", side: int = 18) -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self.set_glyph(name, role)

    def set_glyph(self, name: str, role: str) -> None:
        self._name, self._role = name, role
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            icon(self._name, self._role).paint(painter, self.rect())


class EmptyState(QWidget):
    """What an empty panel shows: what to do next."""

    def __init__(self, glyph: str, text: str, *buttons: QPushButton) -> None:
        super().__init__()
        self.glyph = Glyph(glyph, "disabled", 28)
        self.message = label(text, "muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(None, row(None, self.glyph, None), self.message, margin=GAP, spacing=6)
        if buttons:
            layout.addLayout(row(None, *buttons, None))
        layout.addStretch(1)
        self.setLayout(layout)


class Banner(QFrame):
    """A notice across the top of a view, with its answers. Hidden while it has nothing to say."""

    closed = Signal()
    """The user has hidden it."""

    def __init__(self) -> None:
        super().__init__()
        self._glyph = Glyph("information-outline")
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._answers = row()
        layout = row(self._glyph, self.message, self._answers, margin=6)
        layout.setContentsMargins(12, 5, 6, 5)
        layout.setStretch(1, 1)
        self.cross = icon_button("close", tr("Hide"), self.hide)
        self.cross.clicked.connect(self.closed)
        layout.addWidget(self.cross)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        set_role(self, "banner")
        self.hide()

    def say(self, text: str, *answers: QPushButton, tone: str = "accent_text") -> None:
        """`tone` is a colour of the theme: also error, warning or success."""
        glyphs = {"error": "alert-circle", "warning": "alert", "success": "check-circle"}
        self._glyph.set_glyph(glyphs.get(tone, "information"), tone)
        self.message.setText(text)
        clear_layout(self._answers)
        for answer in answers:
            self._answers.addWidget(answer)
        self.show()


def ask(parent: QWidget, title: str, text: str, *answers: str) -> int | None:
    """Waits for an answer and gives its index; None for Cancel. The first is the default."""
    box = _message_box(parent, title, text, "help-circle-outline", "accent_text")
    buttons = [box.addButton(literal(a), QMessageBox.ButtonRole.AcceptRole) for a in answers]
    box.setDefaultButton(set_role(buttons[0], "primary"))
    box.setEscapeButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return next((n for n, each in enumerate(buttons) if each is clicked), None)


def show_error(parent: QWidget, title: str, error: Exception | str) -> None:
    """Says what went wrong, without holding up the caller."""
    box = _message_box(parent, title, str(error), "alert-circle-outline", "error")
    box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def _message_box(parent: QWidget, title: str, text: str, glyph: str, tone: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setIconPixmap(icon(glyph, tone).pixmap(QSize(36, 36), parent.devicePixelRatioF()))
    return box
