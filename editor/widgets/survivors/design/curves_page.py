"""How a run's figures grow, under two rulesets side by side."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QSpinBox, QWidget

from editor.theme import icon
from editor.widgets.common import column, framed, label, row, set_role, show_error, tooltip
from editor.widgets.survivors.design.charts import SeriesChart, figure
from editor.widgets.survivors.design.choices import RunChoices
from editor.widgets.survivors.design.rules_bar import choose_rules_file, narrow_box
from editor.widgets.workshop.parts.figures import in_percent
from runtime.analysis.survivors.curves import AXES, Curves, Topic, curves
from runtime.errors import InputError
from runtime.i18n import mark, tr
from runtime.modes.survivors.rules import SurvivorsRules, load_survivors_rules, survivors_rules
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.vocabulary import Difficulty, Preset
from runtime.modes.survivors.wording import title_of

_TOPICS = {
    Topic.LIFE: (mark("Life"), mark("Life of an enemy that appears at this wave level.")),
    Topic.DAMAGE: (mark("Damage"), mark("Damage of a slime's touch, and of the others' attacks.")),
    Topic.SPEED: (
        mark("Speed"),
        mark("Top speed in blocks a second. The upgraded player has bought every rank of speed."),
    ),
    Topic.BUDGET: (mark("Budget"), mark("What the waves have to spend on enemies.")),
    Topic.MIX: (mark("Mix"), mark("The chance of each enemy in one draw, whatever it costs.")),
    Topic.EMERALDS: (mark("Emeralds"), mark("What an ordinary enemy leaves.")),
    Topic.EXPERIENCE: (mark("Experience"), mark("The experience that it takes to leave a level.")),
    Topic.LEVEL: (
        mark("Player level"),
        mark("An estimate for the end of each wave level, from the waves' shards alone."),
    ),
    Topic.WEAPONS: (
        mark("Weapon damage"),
        mark("Damage a second when every attack lands, with common upgrades and no passive."),
    ),
    Topic.RARITY: (mark("Rarity"), mark("The chance of each rarity for one reward.")),
}
_IN_PERCENT = (Topic.MIX, Topic.RARITY)
_PRESETS = list(Preset)
_IN_USE, _ANOTHER_FILE = 0, len(_PRESETS) + 1
_USUAL_LEVELS = 30
_MOST_LEVELS = 200


class RulesPicker(QWidget):
    """One side: which rules, and their plot."""

    def __init__(self, choices: RunChoices, title: str, index: int) -> None:
        super().__init__()
        self._choices, self._index = choices, index
        self._files: list[SurvivorsRules] = []
        self.spell: Callable[[float], str] = figure
        self.box = narrow_box(title, 12)
        self.box.addItems(["", *map(title_of, _PRESETS), tr("Open a ruleset…")])
        self.box.setCurrentIndex(index)
        self.box.activated.connect(self._choose)
        self.chart = SeriesChart(lambda value: self.spell(value))
        self.setLayout(column(self.box, self.chart, spacing=6))

    def rules(self) -> SurvivorsRules:
        choices = self._choices
        self.box.setItemText(_IN_USE, tr("In use: {rules}", rules=choices.rules_title))
        if self._index > _ANOTHER_FILE:
            return self._files[self._index - _ANOTHER_FILE - 1]
        return survivors_rules(_PRESETS[self._index - 1]) if self._index else choices.rules

    def _choose(self, index: int) -> None:
        if index != _ANOTHER_FILE:
            self._index = index
        elif file := choose_rules_file(self, self._choices):
            try:
                self._files.append(load_survivors_rules(file))
            except InputError as error:
                show_error(self, tr("The ruleset could not be opened"), error)
            else:
                self._index = self.box.count()
                self.box.addItem(" ".join(file.name.split()))
        self.box.setCurrentIndex(self._index)


class CurvesPage(QWidget):
    def __init__(self, choices: RunChoices) -> None:
        super().__init__()
        self._asked: object = None
        self._curves: list[list[Curves]] = []
        self.topics = QListWidget()
        self.topics.setAccessibleName(tr("Curve"))
        for title, _ in _TOPICS.values():
            QListWidgetItem(tr(title), self.topics)
        self.topics.setCurrentRow(0)
        self.difficulty = QComboBox()
        self.difficulty.addItems([title_of(each) for each in Difficulty])
        self.difficulty.setCurrentIndex(list(Difficulty).index(Difficulty.MEDIUM))
        self.last = QSpinBox(minimum=2, maximum=_MOST_LEVELS, value=_USUAL_LEVELS)
        self.targets = QSpinBox(minimum=1, maximum=100, value=choices.rules.balance.targets)
        designed = 1 + _PRESETS.index(Preset.AS_DESIGNED)
        self.sides = (
            RulesPicker(choices, tr("Rules on the left"), _IN_USE),
            RulesPicker(choices, tr("Rules on the right"), designed),
        )
        self.note, self.verdict = label(role="muted", wrap=True), label(role="strong", wrap=True)
        plots = column(row(*self.sides), self.verdict, self.note, spacing=4)
        plots.setStretch(0, 1)
        layout = row(self._controls(), plots)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.topics)
        for side in self.sides:
            side.box.activated.connect(self._draw)
            for other in self.sides:
                side.chart.pointed.connect(other.chart.point_at)
        self.topics.currentRowChanged.connect(self._draw)
        self.difficulty.currentIndexChanged.connect(self._draw)
        self.last.valueChanged.connect(self._draw)
        self.targets.valueChanged.connect(self._draw)
        choices.changed.connect(self._draw)

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def _controls(self) -> QWidget:
        layout = column(self.topics, margin=10, spacing=4)
        for title, field in (
            (tr("Difficulty"), self.difficulty),
            (tr("Up to level"), self.last),
            (tr("Enemies in reach"), self.targets),
        ):
            field.setAccessibleName(title)
            layout.addLayout(column(4, label(title, "muted"), field, spacing=4))
        panel = set_role(framed(layout), "card")
        panel.setFixedWidth(200)
        return panel

    def _draw(self) -> None:
        if not self.isVisible():
            return
        difficulty = list(Difficulty)[self.difficulty.currentIndex()]
        rules = [side.rules() for side in self.sides]
        last, targets = self.last.value(), self.targets.value()
        if self._asked != (asked := (rules, difficulty, last, targets)):
            self._asked, tables = asked, [tables_for(each, difficulty) for each in rules]
            self._curves = [[curves(t, topic, last, targets) for t in tables] for topic in _TOPICS]
            for index, (left, right) in enumerate(self._curves):
                glyph = ("equal", "disabled") if left == right else ("not-equal-variant", "warning")
                self.topics.item(index).setIcon(icon(*glyph))
                self.topics.item(index).setToolTip(tooltip(_verdict(left, right)))
        index = self.topics.currentRow()
        self._plot(list(_TOPICS)[index], *self._curves[index])

    def _plot(self, topic: Topic, *both: Curves) -> None:
        title, note = _TOPICS[topic]
        self.note.setText(tr(note))
        self.verdict.setText(_verdict(*both))
        self.last.setEnabled(topic is not Topic.RARITY)
        self.targets.setEnabled(topic is Topic.WEAPONS)
        ceiling = max(max(values) for each in both for values in each.series.values())
        for side, own in zip(self.sides, both, strict=True):
            side.spell = in_percent if topic in _IN_PERCENT else figure
            side.chart.set_logarithmic(topic is Topic.WEAPONS)
            side.chart.show_series(tr(title), tr(AXES[topic]), own.steps, own.series, ceiling)


def _verdict(left: Curves, right: Curves) -> str:
    if unlike := [title for title, values in left.series.items() if values != right.series[title]]:
        return tr("The two rulesets differ in: {curves}", curves=", ".join(unlike))
    return tr("The two rulesets agree here.")
