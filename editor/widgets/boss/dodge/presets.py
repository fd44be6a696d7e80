"""A number with named values to choose from."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox

from editor.widgets.forms.inputs import NumberInput
from runtime.analysis.dodge.threat import PRESET_TITLES
from runtime.i18n import tr

_ARROWS_WIDTH = 36


class PresetNumber(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, title: str, unit: str, least: float, most: float) -> None:
        super().__init__(parent)
        self._values: dict[str, float] = {}
        self.presets = QComboBox()
        self.presets.setPlaceholderText(tr("Custom"))
        self.presets.setAccessibleName(title)
        self.number = NumberInput(least, most, unit=unit)
        self.number.setAccessibleName(title)
        widest = self.number.fontMetrics().horizontalAdvance(f"00.000 {unit}")
        self.number.setMinimumWidth(widest + _ARROWS_WIDTH)
        self.number.setSingleStep(0.05)
        self.number.setKeyboardTracking(False)
        self.presets.currentIndexChanged.connect(self._take_preset)
        self.number.valueChanged.connect(self._take_number)

    def offer(self, values: dict[str, float]) -> None:
        """A chosen preset stays chosen, and follows its new value."""
        self._values = values
        with QSignalBlocker(self.presets):
            for name in [] if self.presets.count() else values:
                self.presets.addItem(tr(PRESET_TITLES[name]), name)
        if self.presets.currentData():
            with QSignalBlocker(self.number):
                self.number.setValue(values[self.presets.currentData()])

    def choose(self, name: str) -> None:
        self.presets.setCurrentIndex(self.presets.findData(name))

    def _take_preset(self) -> None:
        self.offer(self._values)
        self.changed.emit()

    def _take_number(self, value: float) -> None:
        name = next((name for name, each in self._values.items() if each == value), "")
        with QSignalBlocker(self.presets):
            self.choose(name)
        self.changed.emit()
