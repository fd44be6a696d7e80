"""A boss's phases and attacks, and whether each attack can be dodged."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from editor.jobs import LatestJob
from editor.theme import icon
from editor.widgets.boss.dodge.heat import seconds
from editor.widgets.common import set_role, tooltip
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.parts import Section, prose
from editor.widgets.review.stage.stage import Stage
from review.records import Part
from runtime.analysis.dodge.bosses import AttackDodge, dodge_boss
from runtime.analysis.dodge.result import Dodge
from runtime.i18n import tr, trn
from runtime.levels.boss import Boss
from runtime.levels.fields import plain_number
from runtime.levels.fight import attack_title, phase_title

_ROWS_IN_VIEW = 14


class Attacks(Section):
    """The chosen row is what a new thread is pinned to."""

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(tr("Attacks"), spacing=5)
        self._desk, self._stage = desk, stage
        self._listed: object = None
        self._dodges: dict[Part, Dodge] = {}
        self.rows: dict[Part, QTreeWidgetItem] = {}
        self._job = LatestJob[list[AttackDodge]](self, self._show, self._fail, in_process=True)
        self.verdict = prose("")
        self.list = set_role(QTreeWidget(columnCount=2), "rows")
        self.list.setAccessibleName(tr("Attacks"))
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setItemsExpandable(False)
        self.list.setIndentation(10)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.list.itemSelectionChanged.connect(self._choose)
        self.list.itemClicked.connect(self._choose)
        self.body.addWidget(self.verdict)
        self.body.addWidget(self.list)
        stage.part_wanted.connect(self._select)

    def follow(self) -> None:
        boss, ruleset = self._desk.case and self._desk.case.content, self._desk.link.ruleset
        self.setVisible(isinstance(boss, Boss))
        if not isinstance(boss, Boss):
            self._listed = None
            self._job.cancel()
        elif self._listed != (subject := (self._desk.level_id, boss, ruleset)):
            self._listed, self._dodges = subject, {}
            self._list(boss)
            set_role(self.verdict, "muted").setText(tr("Working out the dodges…"))
            self._job.request(partial(dodge_boss, boss, ruleset=ruleset))

    def _list(self, boss: Boss) -> None:
        self.rows = {}
        self.list.clear()
        for p, phase in enumerate(boss.phases):
            self.rows[p,] = QTreeWidgetItem(self.list, [_numbered(p, phase_title(boss, p))])
            for a, attack in enumerate(phase.attacks):
                title = attack_title(phase, a)
                row = self.rows[p, a] = QTreeWidgetItem(self.rows[p,], [_numbered(a, title)])
                figures = tr(
                    "damage {damage} · warning {time}",
                    damage=plain_number(attack.damage),
                    time=seconds(attack.warning),
                )
                row.setToolTip(0, tooltip(f"{title}\n{figures}"))
                row.setIcon(0, icon("timer-sand", "muted"))
        self.list.expandAll()
        self.list.setVisible(bool(self.rows))
        shown = min(len(self.rows), _ROWS_IN_VIEW + 0.5)
        self.list.setFixedHeight(max(0, round(shown * self.list.sizeHintForRow(0))) + 4)

    def _show(self, attacks: list[AttackDodge]) -> None:
        self._dodges = {each.place: each.dodge for each in attacks}
        for part, dodge in self._dodges.items():
            text, glyph, tone = _verdict(dodge)
            self.rows[part].setText(1, text)
            self.rows[part].setIcon(0, icon(glyph, tone))
        if unfair := sum(not each.dodge.is_fair for each in attacks):
            text = trn(
                "{n} attack cannot always be dodged.",
                "{n} attacks cannot always be dodged.",
                unfair,
            )
        else:
            text = tr("Every attack can be dodged.") if attacks else tr("It has no attacks.")
        set_role(self.verdict, "warning" if unfair else "muted").setText(text)
        if self._stage.part is not None:
            self._stage.show_part(self._stage.part, self._dodges.get(self._stage.part), False)

    def _fail(self, error: Exception) -> None:
        set_role(self.verdict, "error").setText(str(error))

    def _choose(self) -> None:
        for part, row in self.rows.items():
            if row.isSelected():
                self._stage.show_part(part, self._dodges.get(part))

    def _select(self, part: Part | None) -> None:
        if part in self.rows:
            self.list.setCurrentItem(self.rows[part])
        else:
            self.list.clearSelection()


def _numbered(index: int, title: str) -> str:
    return " ".join(f"{index + 1}. {title}".split())


def _verdict(dodge: Dodge) -> tuple[str, str, str]:
    if not dodge.cell_count:
        return tr("Never used"), "minus-circle-outline", "muted"
    if dodge.is_fair:
        return tr("Dodgeable"), "check-circle", "success"
    if dodge.fair_warning is None:
        return tr("No way out"), "alert-circle", "error"
    return tr("Needs {time}", time=seconds(dodge.fair_warning)), "alert", "warning"
