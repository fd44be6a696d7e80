"""The table of essences: which boss drops each."""

from functools import cache

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from editor.theme import icon
from editor.widgets.boss.state import BossState
from editor.widgets.boss.summoning.tables import TextTable
from editor.widgets.common import column, label
from runtime.formats.boss_yaml import load_boss
from runtime.i18n import mark, tr
from runtime.levels.boss import Boss
from runtime.modes.boss.essences import essence_table
from sample_levels import boss_paths

_FAMILIES = {
    "arthropod": mark("Arthropod"),
    "explosive": mark("Explosive"),
    "infernal": mark("Infernal"),
}


@cache
def _samples() -> tuple[Boss, ...]:
    return tuple(load_boss(path) for path in boss_paths())


class EssencesPanel(QWidget):
    def __init__(self, state: BossState) -> None:
        super().__init__()
        self._state = state
        self.table = TextTable(tr("Essences"), tr("Essence"), tr("Family"), tr("Dropped by"))
        hint = tr(
            "Covers the samples and this boss. Add an essence to its loot to make it a source."
        )
        self.setLayout(column(self.table, label(hint, "muted", wrap=True), margin=6))
        state.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        edited = self._state.boss
        # A sample that is being edited counts as it is now.
        bosses = [edited, *(boss for boss in _samples() if boss.name != edited.name)]
        self.table.clear()
        for essence in essence_table(bosses):
            family = essence.family or tr("Not in the ruleset")
            sources = ", ".join(self._title(boss) for boss in essence.bosses)
            cells = (
                essence.id,
                tr(_FAMILIES[family]) if family in _FAMILIES else family,
                sources or tr("Still to be created"),
            )
            glyph = icon("check-circle", "success") if sources else icon("alert", "warning")
            self.table.add_row(cells).setIcon(2, glyph)

    def _title(self, boss: Boss) -> str:
        if boss is self._state.boss:
            return tr("{name} (this boss)", name=boss.name)
        return tr("{name} (our own design)", name=boss.name) if boss.own_design else boss.name
