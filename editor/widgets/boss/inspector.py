"""Every field of whichever part of the boss is chosen."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QScrollArea

from editor.widgets.boss.arena.page import ArenaPage
from editor.widgets.boss.outline import SECTIONS
from editor.widgets.boss.pages import AttackPage, LootPage, MinionPage, Page, PhasePage
from editor.widgets.boss.state import BossState
from editor.widgets.boss.subject import Subject
from editor.widgets.common import ElidedLabel, column, framed
from runtime.i18n import mark, tr
from runtime.levels.boss import Boss
from runtime.levels.edit.boss import is_attack, is_minion, is_phase
from runtime.levels.fields import KeyPath
from runtime.levels.fight import phase_title

_FIRST = (
    *("name", "sprite", "background", "life", "dodge", "contact", "scale", "echoes", "wave"),
    *("immune_to_clears", "own_design"),
)
_OWN_PAGES = {
    "monsters": ("minions", mark("These come in every phase. A phase can bring more of its own.")),
    "tributes": ("tributes", mark("Each tribute makes the fight harder, on top of those before.")),
    "rarities": ("rarities", mark("The boss is met in one of these, drawn by their chances.")),
    "ritual": ("ritual", mark("Players fill a receptacle, piece by piece, to summon the boss.")),
    "loot": ("loot", mark("What the boss drops, shared out by each player's rank in damage.")),
}
_PARTS: dict[str, Callable[[BossState, Subject], Page]] = {
    "attack": AttackPage,
    "phase": PhasePage,
    "minion": MinionPage,
    "arena": ArenaPage,
}


class Inspector(QScrollArea):
    def __init__(self, state: BossState, subject: Subject) -> None:
        super().__init__()
        self._state = state
        self._subject = subject
        self._pages: dict[str, Page] = {}
        self._shown = state.boss, subject.path
        self._heading = ElidedLabel(role="strong")
        self._column = column(self._heading, None, margin=10, spacing=8)
        self.setWidget(framed(self._column, "panel"))
        self.setWidgetResizable(True)
        self.setMinimumWidth(300)
        state.changed.connect(self._refresh)
        subject.changed.connect(self._follow_subject)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(340, 600)

    @property
    def page(self) -> Page:
        """Each is built when it is first needed."""
        kind = _kind_of(self._subject.path)
        if kind not in self._pages:
            self._pages[kind] = self._build(kind)
            self._column.insertWidget(1, self._pages[kind])
        return self._pages[kind]

    def _finish_typing(self) -> None:
        if (field := self.focusWidget()) is not None and field.hasFocus():
            field.clearFocus()

    def _follow_subject(self) -> None:
        boss, path = self._shown
        # What is being typed belongs to the part that the page still shows.
        if boss is self._state.boss and path != self._subject.path:
            self._finish_typing()
        self._refresh()

    def _build(self, kind: str) -> Page:
        if kind in _PARTS:
            return _PARTS[kind](self._state, self._subject)
        if kind in _OWN_PAGES:
            key, note = _OWN_PAGES[kind]
            page = LootPage if kind == "loot" else Page
            return page(self._state, self._subject, [key], tr(note))
        elsewhere = {*SECTIONS, "minions"}
        keys = [key for key in dict.fromkeys([*_FIRST, *Boss.model_fields]) if key not in elsewhere]
        return Page(self._state, self._subject, keys)

    def _refresh(self) -> None:
        path, page = self._subject.path, self.page
        for other in self._pages.values():
            if other is not page:
                other.hide()
        page.path = () if _kind_of(path) in _OWN_PAGES else path
        self._shown = self._state.boss, path
        page.refresh()
        page.show()
        self._heading.setText(self._title(path))
        self._heading.setVisible(_kind_of(path) not in _OWN_PAGES)

    def _title(self, path: KeyPath) -> str:
        if is_attack(path):
            return tr("Attack ({phase})", phase=phase_title(self._state.boss, int(path[1])))
        if is_phase(path):
            return tr("Phase {number}", number=int(path[1]) + 1)
        if is_minion(path):
            return tr("Minion type")
        return tr(SECTIONS[str(path[0])][0]) if path else tr("Boss")


def _kind_of(path: KeyPath) -> str:
    for kind, test in (("attack", is_attack), ("phase", is_phase), ("minion", is_minion)):
        if test(path):
            return kind
    return str(path[0]) if path else "boss"
