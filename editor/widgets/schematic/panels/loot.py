"""A schematic's chests: their odds, what they yield, one sample roll and what each holds."""

import random
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from editor.documents.base import Change
from editor.theme import colour
from editor.widgets.common import column, icon_button, label, row, set_role
from editor.widgets.forms.inputs import NumberInput
from editor.widgets.schematic.blocks import block_title, place_text
from editor.widgets.schematic.iso_view import Mark
from editor.widgets.schematic.panels.materials import table
from editor.widgets.schematic.panels.survey import Survey
from editor.widgets.schematic.state import SchematicState
from runtime.i18n import tr, trn
from runtime.levels.fields import plain_number
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.loot import (
    TIER_TITLES,
    ChestTier,
    Yield,
    chests_of,
    expected_yield,
    odds,
    roll_chest,
)
from runtime.levels.schematic.model import BlockEntity, Schematic

_LARGEST_SEED = 999_999_999
_LARGEST_ROLL = 99_999
_MOST_LISTED = 200
_MOST_SLOTS = 54
_TONES = {ChestTier.REMOVED: "muted", ChestTier.RARE: "accent_text", ChestTier.LEGENDARY: "warning"}
_Roll = dict[Position, ChestTier]


class LootPanel(QWidget):
    rolled = Signal()

    def __init__(self, state: SchematicState) -> None:
        super().__init__()
        self._state = state
        self._roll: _Roll = {}
        self._listed: list[tuple[Position, ChestTier, BlockEntity | None]] = []
        self.count = label(role="strong")
        self.odds = table(tr("A chest is"), tr("Odds"), tr("Expected"))
        self.odds.setRootIsDecorated(False)
        self.odds.setFixedHeight(116)
        self.odds.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.odds.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.summary = label(role="muted", wrap=True)
        self.seed = NumberInput(0, _LARGEST_SEED, whole=True)
        self.seed.setAccessibleName(tr("Seed"))
        self.seed.setValue(1)
        self.dice = icon_button("dice-5-outline", tr("Try another seed"), self._reseed)
        self.list = table(tr("Chest"), tr("Sample roll"))
        self.list.itemClicked.connect(self._show_chest)
        seed = row(label(tr("Seed"), "muted"), self.seed, self.dice)
        seed.setStretch(1, 1)
        self.setLayout(column(self.count, self.odds, self.summary, seed, self.list, margin=8))
        set_role(self, "panel")
        survey = Survey(
            self, state, lambda: partial(_roll, state.level, round(self.seed.value())), self._take
        )
        self.seed.edited.connect(lambda: survey.start())
        state.changed.connect(self._follow)

    def marks(self, rolled: bool) -> list[Mark]:
        """A pin on each chest, which may tell its fate in the sample roll."""
        if not rolled:
            return [Mark(at, "accent_text") for at in self._roll]
        return [Mark(at, _TONES[tier], tr(TIER_TITLES[tier])) for at, tier in self._roll.items()]

    def _follow(self, change: Change) -> None:
        if change == Change.ALL:
            self._roll = {}
            self.rolled.emit()

    def _reseed(self) -> None:
        self.seed.setValue(random.randint(1, _LARGEST_ROLL))

    def _take(self, found: tuple[_Roll, Yield]) -> None:
        self._roll, expected = found
        self.count.setText(trn("{n} chest", "{n} chests", expected.chests))
        self.summary.setText(
            tr(
                "Each placement yields {shards} shards on average, and has a {chance}% chance "
                "of a legendary chest.",
                shards=_short(expected.shards),
                chance=_short(expected.legendary_chance),
            )
            if expected.chests
            else tr("Place a chest, and the game may turn it into loot.")
        )
        self.odds.clear()
        for tier, chance in odds().items():
            texts = [tr(TIER_TITLES[tier]), f"{_short(chance)}%", _short(expected.tiers[tier])]
            QTreeWidgetItem(self.odds, texts).setForeground(0, colour(_TONES[tier]))
        self._list_chests(expected.chests)
        self.rolled.emit()

    def _list_chests(self, count: int) -> None:
        held = self._state.level.block_entities
        chests = [(at, tier, held.get(at)) for at, tier in self._roll.items()]
        if chests != self._listed:
            self._listed = chests
            self.list.clear()
            for at, tier, entity in chests:
                item = QTreeWidgetItem(self.list, [place_text(at), tr(TIER_TITLES[tier])])
                item.setForeground(1, colour(_TONES[tier]))
                for line in [*_contents(entity)] or [tr("Empty")]:
                    QTreeWidgetItem(item, [line]).setFirstColumnSpanned(True)
            if (unlisted := count - len(chests)) > 0:
                QTreeWidgetItem(self.list, [trn("and {n} more", "and {n} more", unlisted)])

    def _show_chest(self, item: QTreeWidgetItem) -> None:
        if 0 <= (index := self.list.indexOfTopLevelItem(item)) < len(self._listed):
            item.setExpanded(True)
            self._state.reveal(self._listed[index][0])


def _roll(level: Schematic, seed: int) -> tuple[_Roll, Yield]:
    chests = chests_of(level)[:_MOST_LISTED]
    return {at: roll_chest(at, seed) for at in chests}, expected_yield(level)


def _short(number: float) -> str:
    return str(plain_number(round(number, 1)))


def _contents(entity: BlockEntity | None) -> Iterator[str]:
    data = entity.data if entity else {}
    if isinstance(loot_table := data.get("LootTable"), str):
        yield tr("Loot table {name}", name=loot_table)
    items = data.get("Items")
    for item in items[:_MOST_SLOTS] if isinstance(items, list) else ():
        # The count's tag lost its capital in 1.20.5.
        if isinstance(item, dict) and isinstance(n := item.get("count", item.get("Count", 1)), int):
            yield f"{int(n)} × {block_title(str(item.get('id', '?')))}"
