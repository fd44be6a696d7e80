"""Three whole numbers on a line: a position or a size."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.widgets.common import row, tooltip
from editor.widgets.forms.inputs import NumberInput
from runtime.levels.schematic.box import Position


class TripleInput(QWidget):
    edited = Signal(object)

    def __init__(self, least: int, most: int, names: Sequence[str] = "xyz") -> None:
        super().__init__()
        self.numbers = [NumberInput(least, most, whole=True) for _ in range(3)]
        for number, name in zip(self.numbers, names, strict=True):
            number.setAccessibleName(name)
            number.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            number.setToolTip(tooltip(name))
            number.edited.connect(lambda: self.edited.emit(self.value()))
        self.setLayout(row(*self.numbers, spacing=4))

    def value(self) -> Position:
        x, y, z = (round(number.value()) for number in self.numbers)
        return x, y, z

    def show_value(self, value: Position, most: Position | None = None) -> None:
        for axis, number in enumerate(self.numbers):
            if most is not None and number.maximum() != most[axis]:
                with QSignalBlocker(number):
                    number.setMaximum(most[axis])
            number.show_values([value[axis]])
