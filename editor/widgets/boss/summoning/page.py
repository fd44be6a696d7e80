"""The designer plays a boss's ritual with bot allies, fights, and sees who earns what."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from editor.theme import icon
from editor.widgets.boss.state import BossState
from editor.widgets.boss.summoning.controls import PartyForm, place_input
from editor.widgets.boss.summoning.fight import FightPage
from editor.widgets.boss.summoning.ranking import Ranking
from editor.widgets.boss.summoning.site import SiteView
from editor.widgets.common import (
    ElidedLabel,
    EmptyState,
    allow,
    button,
    column,
    framed,
    label,
    row,
    set_role,
)
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.summoning import Ritual
from runtime.modes.boss.raid import Raid
from runtime.modes.boss.ritual import Receptacle, RitualRefusedError

_BEAT = TICKS_PER_SECOND // 2
"""Ticks between two of the allies' pieces."""
_PANEL_WIDTH = 290


class SummoningPage(QWidget):
    closed = Signal()

    def __init__(self, state: BossState) -> None:
        super().__init__()
        self._state = state
        self._is_started = False
        self.receptacle: Receptacle | None = None
        self._timer = QTimer(self, interval=1000 * _BEAT // TICKS_PER_SECOND)
        self._timer.timeout.connect(self.beat)

        self.site, self.ranking, self.fight = SiteView(), Ranking(), FightPage(self._muster)
        self.fight.ended.connect(self._end_fight)
        self.fight.closed.connect(self._end_fight)
        self._gathering = framed(column(self.site, self.ranking, spacing=0))
        self.add_ritual = button(tr("Add a ritual"), self._add_ritual, "primary", "plus")
        self.empty = EmptyState(
            "candle",
            tr(
                "This boss has no ritual. Add one here, or tick “Summoning ritual” in the "
                "inspector, where you can also choose its pieces and its loot."
            ),
            self.add_ritual,
        )
        self._stage = QStackedWidget()
        for page in (self._gathering, self.fight, self.empty):
            self._stage.addWidget(page)
        self._panel = self._build_panel()

        self._name = ElidedLabel(role="title")
        self.badge = label(tr("Our own design"), "badge")
        self.back = button(tr("Back to the editor"), self._close, glyph="arrow-left")
        heading = row(self.back, 4, self._name, None, margin=8)
        heading.insertWidget(3, self.badge, alignment=Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(heading, row(self._stage, self._panel, spacing=0), spacing=0))
        self.setAccessibleName(tr("Summoning"))
        state.changed.connect(self._follow_boss)

    def _build_panel(self) -> QFrame:
        self.party, self.where, self._miniature = PartyForm(), place_input(), SiteView()
        self.party.edited.connect(self._deal)
        self.where.edited.connect(self._move)
        self._about = label(role="muted", wrap=True)
        self.status = label(role="strong", wrap=True)
        self.refusal = label(role="warning", wrap=True)
        self.place = button(tr("Place a piece"), self._place, "primary", "hand-extended")
        self.skip = button(tr("Skip the cooldown"), self._skip_cooldown, glyph="timer-off-outline")
        self.hurry = button(tr("Fast-forward"), self.fight.hurry, glyph="fast-forward")
        self.hurry.setToolTip(tr("Click again for normal speed"))
        for control in (self.place, self.hurry):
            # A click that took the focus would pause the fight.
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._miniature.setFixedHeight(130)
        items = (
            *(label(tr("Party"), "heading"), self.party, 8),
            *(label(tr("Ritual"), "heading"), self._about, self.where, self.place),
            *(self.status, self.refusal, self.skip, self.hurry, self._miniature),
        )
        panel = framed(column(*items, None, margin=12), "panel")
        panel.setFixedWidth(_PANEL_WIDTH)
        return panel

    def start(self) -> None:
        """Begins with an empty receptacle."""
        self.stop()
        boss, self._is_started = self._state.boss, True
        self._name.setText(boss.name)
        self.badge.setVisible(boss.own_design)
        self.ranking.hide()
        self.refusal.clear()
        self.receptacle = None if boss.ritual is None else Receptacle(boss.ritual)
        self.site.receptacle = self._miniature.receptacle = self.receptacle
        self.site.galaxy = boss.background
        self._panel.setVisible(boss.ritual is not None)
        self._stage.setCurrentWidget(self.empty if boss.ritual is None else self._gathering)
        if boss.ritual is None:
            self.add_ritual.setFocus()
            return
        self._about.setText(_description(boss.ritual))
        self._deal()
        self._timer.start()
        self.place.setFocus()

    def stop(self) -> None:
        self._is_started = False
        self._timer.stop()
        self.fight.stop()

    def beat(self) -> None:
        """Half a second goes by. Once the designer has begun, an ally places a piece."""
        if (
            (receptacle := self.receptacle) is None
            or receptacle.is_fighting
            or not self.isVisible()
        ):
            return
        if receptacle.cooldown:
            receptacle.wait(_BEAT)
            if not receptacle.cooldown:
                self.refusal.clear()
            self._refresh()
        elif receptacle.placed and (most := max(receptacle.hands[1:], default=0)):
            receptacle.place(receptacle.hands.index(most, 1))
            self._follow_piece(receptacle)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)

    def _place(self) -> None:
        if (receptacle := self.receptacle) is None:
            return
        try:
            receptacle.place(0, self.where.value())
        except RitualRefusedError as refusal:
            self.refusal.setText(str(refusal))
            self._refresh()
        else:
            self.refusal.clear()
            self.ranking.hide()
            self._follow_piece(receptacle)

    def _follow_piece(self, receptacle: Receptacle) -> None:
        if receptacle.is_fighting:
            self.refusal.clear()
            self._stage.setCurrentWidget(self.fight)
            try:
                self.fight.start(self._state.room, self._state.images, self._state.ruleset)
            except InputError as error:
                self.start()
                self.refusal.setText(tr("The fight cannot start: {cause}", cause=error))
        self._refresh()

    def _muster(self, seed: int) -> Raid:
        state = self._state
        return Raid(state.boss, self.party.party(), state.variant, state.ruleset, seed)

    def _end_fight(self) -> None:
        self.fight.stop()
        if self.receptacle is not None and self.fight.raid is not None:
            self.receptacle.end_fight()
            self.refusal.clear()
            self._stage.setCurrentWidget(self._gathering)
            self.ranking.show()
            self.ranking.show_raid(self.fight.raid)
            self._deal()
            # Not the button: the key that fires may still be down.
            self.ranking.table.setFocus()

    def _deal(self) -> None:
        if self.receptacle is not None:
            self.receptacle.deal(self.party.party().allies + 1)
            self._refresh()

    def _move(self) -> None:
        self.site.place = self.where.value()
        self.refusal.clear()
        self._refresh()

    def _skip_cooldown(self) -> None:
        if self.receptacle is not None:
            self.receptacle.wait(self.receptacle.cooldown)
            self.refusal.clear()
            self._refresh()

    def _refresh(self) -> None:
        if (receptacle := self.receptacle) is None:
            return
        is_fighting = receptacle.is_fighting
        self.status.setText(_progress(receptacle))
        allow(self.party, tr("The party cannot change during the fight.") if is_fighting else None)
        set_role(self.place, "plain" if is_fighting else "primary")
        self.place.setIcon(icon("hand-extended", "text" if is_fighting else "on_accent"))
        self.refusal.setVisible(bool(self.refusal.text()))
        self.skip.setVisible(receptacle.cooldown > 0)
        self.hurry.setVisible(is_fighting)
        self._miniature.setVisible(is_fighting)
        self.site.update()

    def _add_ritual(self) -> None:
        self._state.edit(tr("Add a ritual"), lambda boss: boss.changed(ritual=Ritual()))

    def _follow_boss(self) -> None:
        shown = self.receptacle.ritual if self.receptacle else None
        if self._is_started and self._state.boss.ritual != shown:
            self.start()

    def _close(self) -> None:
        self.stop()
        self.closed.emit()


def _description(ritual: Ritual) -> str:
    return tr(
        "Needs {count} × {piece}. Site: {site}.",
        count=ritual.pieces,
        piece=ritual.piece or tr("Piece"),
        site=ritual.site or tr("a temporary arena"),
    )


def _progress(receptacle: Receptacle) -> str:
    if receptacle.is_fighting:
        return tr("The pieces are consumed, and the boss is here.")
    if receptacle.cooldown:
        return tr("Cooling down: {time}", time=clock(receptacle.cooldown + TICKS_PER_SECOND - 1))
    if not receptacle.placed:
        return tr("Place the first piece, and your allies will follow.")
    return tr(
        "{placed} of {total} placed. You hold {held}.",
        placed=len(receptacle.placed),
        total=receptacle.ritual.pieces,
        held=receptacle.hands[0],
    )
