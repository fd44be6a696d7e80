"""The line that shows and changes the seed, the rules, the structures and the bosses."""

from pathlib import Path

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QLineEdit, QSizePolicy, QWidget

from editor.widgets.common import (
    ElidedLabel,
    ask,
    button,
    column,
    icon_button,
    label,
    row,
    set_role,
    show_error,
    tooltip,
)
from editor.widgets.survivors.design.choices import RunChoices, parse_seed
from editor.widgets.survivors.design.content_dialog import ContentDialog
from editor.widgets.survivors.design.rules_file import departures
from editor.widgets.survivors.design.switches_dialog import SwitchesDialog
from runtime.errors import InputError, quoted
from runtime.i18n import tr, trn
from runtime.limits import MAX_SEED
from runtime.modes.survivors.vocabulary import Preset
from runtime.modes.survivors.wording import title_of

_PRESETS = list(Preset)


def choose_rules_file(parent: QWidget, choices: RunChoices) -> Path | None:
    kinds, folder = tr("Rulesets (*.yaml *.yml);;All files (*)"), str(choices.settings.folder())
    if name := QFileDialog.getOpenFileName(parent, tr("Open a ruleset"), folder, kinds)[0]:
        choices.settings.remember_folder(Path(name))
    return Path(name) if name else None


def narrow_box(title: str, characters: int) -> QComboBox:
    """One that no long name can widen."""
    box = QComboBox()
    box.setAccessibleName(title)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(characters)
    return box


class RulesBar(QWidget):
    def __init__(self, choices: RunChoices) -> None:
        super().__init__()
        self._choices, self._seed = choices, -1
        self.seed = QLineEdit()
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression(r"[0-9\s]*"), self))
        self.seed.setFixedWidth(96)
        self.seed.setAccessibleName(tr("Seed"))
        self.seed.editingFinished.connect(self._take_seed)
        self.dice = icon_button("dice-5-outline", tr("Draw another seed"), choices.draw_seed)
        self.keep = QCheckBox(tr("Keep"))
        self.keep.setToolTip(tooltip(tr("Play this seed, instead of a new one for each run.")))
        self.keep.clicked.connect(choices.keep_seed)
        self.rules = narrow_box(tr("Rules"), 20)
        self.rules.activated.connect(self._choose_rules)
        self.switches = button(
            tr("Switches…"), lambda: SwitchesDialog(self, choices).open(), glyph="tune-variant"
        )
        self.open = icon_button("folder-open-outline", tr("Open a ruleset…"), self._open)
        self.save = icon_button("content-save-outline", tr("Save as a ruleset…"), self._save)
        self.content = button(
            tr("Structures and bosses…"), lambda: ContentDialog(self, choices).open(), "", "castle"
        )
        self.summary = ElidedLabel(role="muted")
        self.faults = ElidedLabel(role="warning")
        line = row(
            row(label(tr("Seed"), "muted"), self.seed, self.dice, self.keep, spacing=6),
            8,
            row(label(tr("Rules"), "muted"), self.rules, self.open, self.save, spacing=6),
            self.switches,
            8,
            self.content,
        )
        line.addWidget(self.summary, 1)
        layout = column(line, self.faults, spacing=4)
        layout.setContentsMargins(10, 6, 10, 6)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        set_role(self, "card")
        choices.changed.connect(self._follow)
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        self._choices.refresh()

    def _follow(self) -> None:
        choices = self._choices
        if choices.seed != self._seed:
            self._seed = choices.seed
            self.seed.setText(str(choices.seed))
        self.keep.setChecked(choices.keeps_seed)
        titles = list(dict.fromkeys([*map(title_of, _PRESETS), choices.rules_title]))
        if titles != [self.rules.itemText(n) for n in range(self.rules.count())]:
            self.rules.clear()
            self.rules.addItems(titles)
        self.rules.setCurrentText(choices.rules_title)
        self.rules.setToolTip(tooltip(str(choices.rules_file or choices.rules_title)))
        self.summary.setText(self._summary())
        self.faults.setText("\n".join(faults := choices.faults()))
        self.faults.setVisible(bool(faults))

    def _summary(self) -> str:
        bosses, content = self._choices.bosses, self._choices.content
        count = sum(bool(each.footprint and each is not content.lent) for each in content.builds)
        parts = [quoted(lent.name)] if (lent := content.lent_footprint) else []
        parts += [trn("{n} structure", "{n} structures", count)] if count else []
        parts += [quoted(boss.name) for boss in (bosses.portal, bosses.final) if boss]
        return " · ".join(parts) or tr("The samples")

    def _take_seed(self) -> None:
        typed, self._seed = self.seed.text(), -1
        if (seed := parse_seed(typed)) is not None:
            self._choices.set_seed(seed)
        self._follow()
        if seed is None and typed.strip():
            cause = tr("A seed is a whole number from 0 to {limit}.", limit=MAX_SEED)
            show_error(self, tr("Seed"), cause)

    def _may_replace(self) -> bool:
        if self._choices.rules_file or not departures(self._choices.rules):
            return True
        question = tr("Your changes to the rules are in no file yet.")
        answer = ask(self, tr("Rules"), question, tr("Save as a ruleset…"), tr("Discard"))
        return self._save() if answer == 0 else answer is not None

    def _choose_rules(self, index: int) -> None:
        if index < len(_PRESETS) and self._may_replace():
            self._choices.use_preset(_PRESETS[index])
        self._follow()

    def _open(self) -> None:
        if self._may_replace() and (file := choose_rules_file(self, self._choices)):
            try:
                self._choices.open_rules(file)
            except InputError as error:
                show_error(self, tr("The ruleset could not be opened"), error)

    def _save(self) -> bool:
        settings, kinds = self._choices.settings, tr("Rulesets (*.yaml *.yml);;All files (*)")
        suggested = str(settings.folder() / "survivors.rules.yaml")
        name = QFileDialog.getSaveFileName(self, tr("Save as a ruleset"), suggested, kinds)[0]
        if not name:
            return False
        try:
            self._choices.save_rules(Path(name))
        except InputError as error:
            show_error(self, tr("The ruleset could not be saved"), error)
            return False
        settings.remember_folder(Path(name))
        return True
