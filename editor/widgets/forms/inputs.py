"""Inputs for single values. Each can show that several selected things disagree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QKeySequence, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QSizePolicy,
    QToolTip,
    QWidget,
)

from editor.widgets.common import allow, tooltip
from runtime.i18n import tr
from runtime.levels.fields import plain_number
from runtime.limits import MAX_NAME_LENGTH

_MIXED = "—"
_TYPED_NUMBER = re.compile(r"-?\d{0,10}([.,]\d{0,3})?")


def is_history_key(event: QEvent) -> bool:
    """Undo and redo belong to the document, even while an input has the focus."""
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.ShortcutOverride
        and (
            event.matches(QKeySequence.StandardKey.Undo)
            or event.matches(QKeySequence.StandardKey.Redo)
        )
    )


def _agree(values: Sequence[Any]) -> bool:
    return all(value == values[0] for value in values)


class NumberInput(QDoubleSpinBox):
    """Takes a comma or a point, whatever the language. It refuses a number past its limits."""

    edited = Signal(object)

    def __init__(self, least: float, most: float, whole: bool = False, unit: str = "") -> None:
        self._is_mixed = False
        self._before_typing = least
        self._whole = whole
        self._unit = f" {unit}" if unit else ""
        super().__init__()
        self.setDecimals(0 if whole else 3)
        self.setRange(least, most)
        self.setSuffix(self._unit)
        self.setCorrectionMode(QDoubleSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self._report)
        self.lineEdit().textEdited.connect(self._leave_mixed)
        self.lineEdit().textEdited.connect(self._warn_if_too_large)
        self.editingFinished.connect(self._settle)

    def why_refused(self) -> str | None:
        """The limits, while the number typed is past one."""
        if self.minimum() <= self.valueFromText(self.text()) <= self.maximum():
            return None
        least, most = plain_number(self.minimum()), plain_number(self.maximum())
        return tr("Type a number from {least} to {most}.", least=least, most=most)

    def show_values(self, values: Sequence[float]) -> None:
        is_mixed = not _agree(values)
        if (is_mixed, values[0]) != (self._is_mixed, self.value()):
            self._is_mixed = is_mixed
            with QSignalBlocker(self):
                self.setValue(values[0])
            self._settle()

    def textFromValue(self, value: float) -> str:
        text = f"{value:.3f}".rstrip("0").rstrip(".")
        return _MIXED if self._is_mixed else text

    def valueFromText(self, text: str) -> float:
        try:
            return float(self._digits(text).replace(",", "."))
        except ValueError:
            return self.value()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        digits = self._digits(text)
        if self._is_mixed and text.startswith(_MIXED) and not digits:
            state = QValidator.State.Acceptable
        elif not _TYPED_NUMBER.fullmatch(digits) or (self._whole and set(digits) & set(".,")):
            state = QValidator.State.Invalid
        elif digits.strip("-.,") and self.minimum() <= self.valueFromText(text) <= self.maximum():
            state = QValidator.State.Acceptable
        else:
            state = QValidator.State.Intermediate
        return state, text, position

    def fixup(self, text: str) -> str:
        if why := self.why_refused():
            # Later, because a change of focus takes a tooltip down.
            QTimer.singleShot(0, self, lambda: self._say(why))
        # Not `value()`, which is 60 on the way to 600.
        return self.textFromValue(self._before_typing) + self._unit

    def stepBy(self, steps: int) -> None:
        self._is_mixed = False
        super().stepBy(steps)
        self._settle()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._settle()
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and self.specialValueText() and self.text() == self.specialValueText():
            self.selectAll()  # So that a digit replaces the words, wherever the cursor is.
        is_refused = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.why_refused()
        super().keyPressEvent(event)
        if is_refused:
            event.accept()  # Or it would confirm a dialog, or leave the field.

    def sizeHint(self) -> QSize:
        return QSize(72, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(56, super().minimumSizeHint().height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a form must not change whatever passes under the mouse.
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        return False if is_history_key(event) else super().event(event)

    def _settle(self) -> None:
        self._before_typing = self.value()

    def _warn_if_too_large(self, text: str) -> None:
        # One that is too small may only be unfinished.
        is_too_large = self.valueFromText(text) > self.maximum()
        self._say((is_too_large and self.why_refused()) or "")

    def _say(self, text: str) -> None:
        QToolTip.showText(self.mapToGlobal(self.rect().center()), tooltip(text), self)

    def _digits(self, text: str) -> str:
        return text.removesuffix(self._unit).replace(_MIXED, "").strip()

    def _leave_mixed(self, text: str) -> None:
        # Typing the first thing's own value changes nothing here, but must reach the others.
        if self._is_mixed and self.hasAcceptableInput() and self._digits(text):
            self._report(self.valueFromText(text))

    def _report(self, value: float) -> None:
        if not self._is_mixed or self._digits(self.text()):
            self._is_mixed = False
            self.edited.emit(round(value) if self._whole else value)


def require_limits(confirm: QWidget, numbers: Sequence[NumberInput]) -> None:
    """Disables a dialog's button while a number typed is past its limits."""

    def review() -> None:
        allow(confirm, next(filter(None, (each.why_refused() for each in numbers)), None))

    for number in numbers:
        number.lineEdit().textEdited.connect(review)
        number.textChanged.connect(review)
        number.editingFinished.connect(review)


@dataclass(frozen=True)
class Option:
    value: object
    title: str
    help: str = ""
    icon: QIcon | None = None


class ChoiceInput(QComboBox):
    edited = Signal(object)

    def __init__(self, options: Sequence[Option] = ()) -> None:
        super().__init__()
        self._options: list[Option] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumContentsLength(4)
        self.setMaxVisibleItems(18)
        self.setPlaceholderText(_MIXED)
        self.set_options(options)
        self.activated.connect(self._report)

    def set_options(self, options: Sequence[Option]) -> None:
        self._options = list(options)
        self.clear()
        for index, option in enumerate(options):
            self.addItem(option.icon or QIcon(), " ".join(option.title.split()))
            self.setItemData(index, tooltip(option.help), Qt.ItemDataRole.ToolTipRole)

    def value(self) -> Any:
        return self._options[self.currentIndex()].value if self.currentIndex() >= 0 else None

    def show_values(self, values: Sequence[object]) -> None:
        known = [option.value for option in self._options]
        if _agree(values) and values[0] not in known:
            self.set_options([Option(values[0], str(values[0])), *self._options])
            known.insert(0, values[0])
        self.setCurrentIndex(known.index(values[0]) if _agree(values) else -1)
        if self.currentIndex() >= 0 and (text := self._options[self.currentIndex()].help):
            self.setToolTip(tooltip(text))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _report(self, index: int) -> None:
        self.edited.emit(self._options[index].value)


class FlagInput(QCheckBox):
    edited = Signal(object)

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.clicked.connect(self._report)

    def show_values(self, values: Sequence[bool]) -> None:
        self.setTristate(False)
        if _agree(values):
            self.setCheckState(Qt.CheckState.Checked if values[0] else Qt.CheckState.Unchecked)
        else:
            self.setCheckState(Qt.CheckState.PartiallyChecked)

    def _report(self) -> None:
        self.edited.emit(self.checkState() != Qt.CheckState.Unchecked)


class TextInput(QLineEdit):
    """Reports when typing ends, so that half a name is never applied."""

    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setMaxLength(MAX_NAME_LENGTH)
        self.editingFinished.connect(self._report)

    def show_values(self, values: Sequence[str]) -> None:
        self.setPlaceholderText("" if _agree(values) else tr("Several"))
        text = values[0] if _agree(values) else ""
        if text != self.text() and not self.isModified():
            self.setText(text)
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        return False if is_history_key(event) and not self.isModified() else super().event(event)

    def _report(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.edited.emit(self.text())


class PictureInput(ChoiceInput):
    """Looks like a choice, but leaves the choosing to whoever answers `opened`."""

    opened = Signal()

    def showPopup(self) -> None:
        self.opened.emit()


Input = NumberInput | ChoiceInput | FlagInput | TextInput
