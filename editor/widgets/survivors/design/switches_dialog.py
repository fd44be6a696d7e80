"""Each place where the game does not do what it shows, as a switch. A change counts at once."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QScrollArea, QWidget

from editor.widgets.common import ElidedLabel, button, framed, label, literal, row
from editor.widgets.dialog import Dialog
from editor.widgets.survivors.design.choices import RunChoices
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import Preset
from runtime.modes.survivors.wording import SWITCHES


class SwitchesDialog(Dialog):
    def __init__(self, parent: QWidget, choices: RunChoices) -> None:
        super().__init__(parent, tr("Switches"), tr("Done"))
        self._choices = choices
        self.boxes: dict[str, QCheckBox] = {}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setHorizontalSpacing(24)
        for line, (name, meaning) in enumerate(SWITCHES.items()):
            box = self.boxes[name] = QCheckBox(literal(tr(meaning)))
            box.clicked.connect(partial(self._take, name))
            grid.addWidget(box, line, 0)
            grid.addWidget(label(name, "muted"), line, 1)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(switches := framed(grid))
        self.title = ElidedLabel(role="strong")
        self.all_off = button(tr("All off"), partial(self._set_all, Preset.AS_SHIPPED))
        self.all_on = button(tr("All on"), partial(self._set_all, Preset.AS_DESIGNED))
        advice = tr("Off is what the game does today. On is what it shows, or was meant to do.")
        self.cancel.hide()
        self.set_content(
            row(self.title, None, self.all_off, self.all_on), label(advice, "muted", True), area
        )
        self.resize(switches.sizeHint().width() + 60, 640)
        choices.changed.connect(self._follow)
        self._follow()

    def _take(self, name: str, *_: object) -> None:
        self._choices.set_switch(name, self.boxes[name].isChecked())

    def _set_all(self, preset: Preset) -> None:
        self._choices.set_rules(self._choices.rules.with_preset(preset))

    def _follow(self) -> None:
        self.title.setText(self._choices.rules_title)
        for name, box in self.boxes.items():
            box.setChecked(getattr(self._choices.rules.switches, name))
