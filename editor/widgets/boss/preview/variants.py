"""The controls for a boss's wave level, tributes and rarity. Each shows only if it has those."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from editor.widgets.boss.state import BossState
from editor.widgets.common import ElidedLabel, label, row
from editor.widgets.forms.inputs import ChoiceInput, NumberInput, Option
from runtime.i18n import tr, trn
from runtime.levels.boss import Rarity, Tribute
from runtime.levels.fight import Summon
from runtime.limits import MAX_WAVE
from runtime.modes.boss.encounter import echoes, rarity_named


class VariantBar(QWidget):
    def __init__(self, state: BossState) -> None:
        super().__init__()
        self._state = state
        self.wave = NumberInput(1, MAX_WAVE, whole=True)
        self.wave.setFixedWidth(70)
        self.tributes, self.rarity = ChoiceInput(), ChoiceInput()
        self.tributes.setMaximumWidth(330)
        self.rarity.setMaximumWidth(260)
        self.drops = ElidedLabel(role="muted")
        self._titles: dict[QWidget, QWidget] = {}
        layout = row(spacing=6)
        layout.setContentsMargins(4, 0, 4, 0)
        for title, control, stretch in (
            (tr("Wave level"), self.wave, 0),
            (tr("Tributes"), self.tributes, 9),
            (tr("Rarity"), self.rarity, 6),
        ):
            control.setAccessibleName(title)
            self._titles[control] = label(title, "muted")
            self._titles[control].setContentsMargins(0 if control is self.wave else 8, 0, 0, 0)
            layout.addWidget(self._titles[control])
            layout.addWidget(control, stretch)
        layout.addStretch(1)
        layout.addWidget(self.drops)
        self.setLayout(layout)
        self.wave.edited.connect(lambda wave: self._set(wave=int(wave)))
        self.tributes.edited.connect(lambda count: self._set(tributes=count))
        self.rarity.edited.connect(lambda name: self._set(rarity=name))
        state.changed.connect(self._refresh)
        self._refresh()

    def _set(self, **change: Any) -> None:
        self._state.set_variant(replace(self._state.variant, **change))

    def _refresh(self) -> None:
        boss, variant = self._state.boss, self._state.variant
        had = {self.wave: boss.wave, self.tributes: boss.tributes, self.rarity: boss.rarities}
        for control, value in had.items():
            control.setVisible(bool(value))
            self._titles[control].setVisible(bool(value))
        self.wave.show_values([variant.wave or boss.wave or 1])
        offers = (_tribute_option(n, each) for n, each in enumerate(boss.tributes, 1))
        self.tributes.set_options([Option(0, tr("No tribute"), help=tr("No tribute")), *offers])
        self.tributes.show_values([variant.tributes])
        self.tributes.view().setMinimumWidth(min(600, self.tributes.view().sizeHintForColumn(0)))
        self.rarity.set_options([_rarity_option(each) for each in boss.rarities])
        if boss.rarities:
            self.rarity.show_values([rarity_named(boss, variant.rarity).name])
        least, most = echoes(boss, variant)
        if least < most:
            self.drops.setText(tr("Drops {least} to {most} echoes", least=least, most=most))
        else:
            self.drops.setText(trn("Drops {n} echo", "Drops {n} echoes", most) if most else "")
        # Showing it before it has a parent would flash a window of its own.
        if self.parentWidget() is not None or not any(had.values()):
            self.setHidden(not any(had.values()))


def _tribute_option(number: int, tribute: Tribute) -> Option:
    adds = [tr("pace ×{factor}", factor=f"{tribute.pace:g}")] if tribute.pace != 1 else []
    adds += [_summon_text(summon) for summon in tribute.minions]
    text = tr("{number}: {adds}", number=number, adds=", ".join(adds)) if adds else str(number)
    if number > 1:
        text = tr("{tribute}, plus those before", tribute=text)
    return Option(number, text, help=text)


def _summon_text(summon: Summon) -> str:
    text = f"+{summon.count} {summon.type}"
    every = f"{summon.every:g}"
    return tr("{minions} every {seconds} s", minions=text, seconds=every) if summon.every else text


def _rarity_option(rarity: Rarity) -> Option:
    title = tr("{name} ({chance}%)", name=rarity.name, chance=f"{rarity.chance:g}")
    stats, loot = f"{rarity.stats:g}", f"{rarity.loot:g}"
    help = tr("Life and damage ×{stats}, loot ×{loot}", stats=stats, loot=loot)
    return Option(rarity.name, title, help=help)
