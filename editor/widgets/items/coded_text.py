"""Inputs for text with colour codes, and the buttons that insert those."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QColorDialog,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from editor.widgets.common import icon_button
from editor.widgets.forms.inputs import is_history_key
from runtime.i18n import mark, tr
from runtime.items.colours import COLOURS

_COLOUR_TITLES = (
    *(mark("Black"), mark("Dark blue"), mark("Dark green"), mark("Dark aqua")),
    *(mark("Dark red"), mark("Dark purple"), mark("Gold"), mark("Grey")),
    *(mark("Dark grey"), mark("Blue"), mark("Green"), mark("Aqua")),
    *(mark("Red"), mark("Light purple"), mark("Yellow"), mark("White")),
)
_FORMATS = (
    ("l", "format-bold", mark("Bold")),
    ("o", "format-italic", mark("Italic")),
    ("n", "format-underline", mark("Underlined")),
    ("m", "format-strikethrough-variant", mark("Struck through")),
    ("k", "shuffle-variant", mark("Scrambled")),
    ("r", "format-clear", mark("Back to plain text")),
)
_PER_ROW = 12
_BUTTON = QSize(28, 26)


class LiveLine(QLineEdit):
    """Reports each key at once, so the document's history is its only one."""

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)

    def insert_code(self, code: str) -> None:
        if self.hasSelectedText():
            self.setCursorPosition(self.selectionStart())
        self.insert(code)

    def event(self, event: QEvent) -> bool:
        return False if is_history_key(event) else super().event(event)


class LiveLines(QPlainTextEdit):
    edited = Signal(object)

    def __init__(self, rows: int) -> None:
        super().__init__()
        self._rows = rows
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        # The theme's own least height would win over setMinimumHeight.
        self.setStyleSheet(f"QPlainTextEdit {{ min-height: {self.sizeHint().height() - 12}px; }}")
        self.textChanged.connect(lambda: self.edited.emit(self.lines()))

    def sizeHint(self) -> QSize:
        return QSize(160, self._rows * self.fontMetrics().lineSpacing() + 24)

    def lines(self) -> tuple[str, ...]:
        # The plain text would lose its no-break spaces.
        text = self.document().toRawText().replace("\u2028", "\u2029")
        return tuple(text.split("\u2029")) if text else ()

    def show_lines(self, lines: tuple[str, ...]) -> None:
        if lines != self.lines():
            place = self.textCursor().position()
            self.blockSignals(True)
            self.setPlainText("\n".join(lines))
            self.blockSignals(False)
            cursor = self.textCursor()
            cursor.setPosition(min(place, self.document().characterCount() - 1))
            self.setTextCursor(cursor)

    def insert_code(self, code: str) -> None:
        cursor = self.textCursor()
        cursor.setPosition(cursor.selectionStart())
        self.setTextCursor(cursor)
        self.insertPlainText(code)

    def event(self, event: QEvent) -> bool:
        return False if is_history_key(event) else super().event(event)


class CodeBar(QWidget):
    """Inserts into whichever of its inputs has the focus, or else the first."""

    def __init__(self, *inputs: LiveLine | LiveLines) -> None:
        super().__init__()
        self._inputs = inputs
        self.buttons = {}
        for (code, (_, shade)), title in zip(COLOURS.items(), _COLOUR_TITLES, strict=True):
            insert = partial(self._insert, f"&{code}")
            self.buttons[code] = icon_button("circle", f"{tr(title)} (&{code})", insert)
            self.buttons[code].setIcon(_swatch(shade))
        self.buttons["#"] = icon_button("palette-outline", tr("Any colour…"), self._choose)
        for code, glyph, title in _FORMATS:
            insert = partial(self._insert, f"&{code}")
            self.buttons[code] = icon_button(glyph, f"{tr(title)} (&{code})", insert)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setColumnStretch(_PER_ROW, 1)
        for index, each in enumerate(self.buttons.values()):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setFixedSize(_BUTTON)
            grid.addWidget(each, *divmod(index, _PER_ROW))

    def _target(self) -> LiveLine | LiveLines:
        focus = self.window().focusWidget()
        return next((each for each in self._inputs if each is focus), self._inputs[0])

    def _insert(self, code: str) -> None:
        target = self._target()
        target.insert_code(code)
        target.setFocus()

    def _choose(self) -> None:
        target, dialog = self._target(), QColorDialog(QColor("#ff7a2f"), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda chosen: target.insert_code(f"&{chosen.name()}"))
        dialog.open()


def _swatch(shade: str) -> QIcon:
    picture = QPixmap(54, 54)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for inset, colour in ((0, "#70788c"), (3, shade)):
            painter.setBrush(QColor(colour))
            area = picture.rect().adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(area, 12 - inset, 12 - inset)
    return QIcon(picture)
