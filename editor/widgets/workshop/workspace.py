"""The Workshop workspace: its tabs, its notices, and the challenge that may take their place."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.jobs import run_job
from editor.profile_link import ProfileLink
from editor.profiles.desk import fresh_rng
from editor.profiles.records import Enchanting
from editor.widgets.common import (
    ElidedLabel,
    EmptyState,
    ask,
    button,
    column,
    framed,
    literal,
    row,
    show_error,
    tooltip,
)
from editor.widgets.items.library_page import LibraryPage
from editor.widgets.workshop.benches.challenge import ChallengePage
from editor.widgets.workshop.benches.enchant import EnchantBench
from editor.widgets.workshop.benches.repair import RepairBench
from editor.widgets.workshop.benches.scrap import ScrapBench
from editor.widgets.workshop.benches.unbind import UnbindBench
from editor.widgets.workshop.commands import bind_page_actions, hints_for
from editor.widgets.workshop.inventory import InventoryView
from editor.widgets.workshop.notices import NoticeBanner
from editor.widgets.workshop.records.history import HistoryPage
from editor.widgets.workshop.records.journal import JournalPage
from editor.widgets.workshop.shop import ShopView
from editor.widgets.workshop.wallet import WalletBar
from editor.widgets.workspace import Workspace
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.items.holdings import Currency, Holdings
from runtime.items.inventory import Refusal
from runtime.items.rules import load_workshop_rules
from runtime.items.workshop.challenge import challenge

_SPENT_HERE = (Currency.EXPERIENCE, Currency.COINS)


class WorkshopWorkspace(Workspace):
    title_changed = Signal(str)
    open_requested = Signal(object)
    """The path of an item's file."""

    def __init__(self, player: ProfileLink, actions: Actions) -> None:
        super().__init__()
        self._player, self._actions = player, actions
        self._builders: dict[str, Callable[[], QWidget]] = {
            "inventory": partial(InventoryView, player),
            "shop": partial(ShopView, player),
            "unbind": partial(UnbindBench, player),
            "scrap": partial(ScrapBench, player),
            "repair": partial(RepairBench, player),
            "enchant": self._build_enchanter,
            "odds": self._build_odds,
            "library": self._build_library,
            "history": partial(HistoryPage, player),
            "journal": partial(JournalPage, player),
        }
        self.pages: dict[str, QWidget] = {}
        """Each is built when it is first shown."""
        self._names = list(self._builders)
        self._enchanter: EnchantBench | None = None
        self.tabs = QTabBar(expanding=False, documentMode=True)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for index, name in enumerate(self._names):
            id = f"workshop.{name}"
            self.tabs.addTab(literal(actions.title(id)))
            self.tabs.setTabToolTip(index, tooltip(actions.hint(id)))
            actions.bind(id, partial(self.tabs.setCurrentIndex, index), self._why_no_page)
        self.tabs.currentChanged.connect(self._show_page)
        self.wallet = WalletBar(player, *_SPENT_HERE)
        self.banner = NoticeBanner(player)
        self.status = ElidedLabel(role="muted")
        self._tab_pages = QStackedWidget()
        top = row(self.tabs, None, self.wallet, 8)
        layout = column(top, self.banner, self._tab_pages, spacing=6)
        layout.setStretch(2, 1)
        self._working = framed(layout)
        self._working.setContentsMargins(0, 0, 6, 0)
        self._retry = button(tr("Try again"), player.refresh)
        self.trouble = EmptyState("database-alert-outline", "", self._retry)
        self._screens = QStackedWidget()
        self._screens.addWidget(self.trouble)
        self._screens.addWidget(self._working)
        self.setLayout(column(self._screens))

        actions.bind("workshop.next_page", partial(self._step, 1), self._why_no_page)
        actions.bind("workshop.previous_page", partial(self._step, -1), self._why_no_page)
        actions.bind("workshop.choose_rules", self._choose_rules, self._why_no_page)
        actions.bind(
            "workshop.standard_rules", partial(player.use_systems, None), self._why_standard
        )
        bind_page_actions(actions, lambda: self.page, self._why_no_page)
        player.changed.connect(self._follow_player)
        player.open()
        self.banner.refresh()
        self._follow_player()

    @property
    def page(self) -> QWidget | None:
        return self.pages.get(self._names[self.tabs.currentIndex()])

    @cached_property
    def fight(self) -> ChallengePage:
        page = ChallengePage()
        page.ended.connect(self._settle_challenge)
        self._screens.addWidget(page)
        return page

    def status_widget(self) -> QWidget:
        others = WalletBar(self._player, *(each for each in Currency if each not in _SPENT_HERE))
        layout = row(10, self.status, others, 8, spacing=0)
        layout.setStretch(1, 1)
        return framed(layout)

    def activate(self) -> None:
        self.title_changed.emit(
            self._actions.title(f"workshop.{self._names[self.tabs.currentIndex()]}")
        )
        if self.isVisible():
            (self.fight if self._is_fighting else self.page or self).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        """An item's file may have been saved in another workspace."""
        if not event.spontaneous() and self._player.holdings is not None:
            self._player.reload_library()

    def can_close(self) -> bool:
        if self._enchanter is None or self._enchanter.waiting is None or self.fight.is_won:
            return True
        question = tr(
            "A challenge is not over. Quitting now is a defeat, which may destroy the item."
        )
        return ask(self, tr("Challenge"), question, tr("Give up")) is not None

    def shut_down(self) -> None:
        self._settle_challenge()

    @property
    def _is_fighting(self) -> bool:
        return isinstance(self._screens.currentWidget(), ChallengePage)

    def _why_no_page(self) -> str | None:
        if self._is_fighting:
            return tr("Finish the challenge first.")
        return (
            self.trouble.message.text() if self._screens.currentWidget() is self.trouble else None
        )

    def _why_standard(self) -> str | None:
        is_chosen = self._player.systems is not None
        return self._why_no_page() or (None if is_chosen else tr("No other rules are chosen."))

    def _follow_player(self) -> None:
        player = self._player
        journal = self._actions.title("workshop.journal")
        journal = f"{journal} ({len(player.journal)})" if player.journal else journal
        self.tabs.setTabText(self._names.index("journal"), literal(journal))
        if self._is_fighting:
            return
        if player.error or player.holdings is None:
            self.trouble.glyph.set_glyph(
                "database-alert-outline" if player.error else "timer-sand", "disabled"
            )
            self.trouble.message.setText(player.error or tr("Opening your inventory…"))
            self._retry.setVisible(player.error is not None)
            self._screens.setCurrentWidget(self.trouble)
        elif self._screens.currentWidget() is self.trouble:
            self._screens.setCurrentWidget(self._working)
            self._show_page()
        self._actions.refresh()

    def _step(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def _show_page(self) -> None:
        name = self._names[self.tabs.currentIndex()]
        if name not in self.pages:
            page = self.pages[name] = self._builders[name]()
            self._tab_pages.addWidget(page)
            if hasattr(page, "changed"):
                page.changed.connect(self._actions.refresh)
        self._tab_pages.setCurrentWidget(self.pages[name])
        hints = hints_for(self._actions, self.pages[name])
        self.status.setText(
            self._actions.hint("workshop.choose_rules") if name == "odds" else hints
        )
        self._actions.refresh()
        self.activate()

    def _build_enchanter(self) -> QWidget:
        self._enchanter = EnchantBench(self._player)
        self._enchanter.challenged.connect(self._prepare_challenge)
        return self._enchanter

    def _build_odds(self) -> QWidget:
        from editor.widgets.workshop.designers.page import OddsPage

        return OddsPage(self._player, self._actions)

    def _build_library(self) -> QWidget:
        page = LibraryPage()
        page.open_requested.connect(self.open_requested)
        page.changed.connect(self._player.reload_library)
        return page

    def _choose_rules(self) -> None:
        settings, title = self._player.queue.settings, self._actions.title("workshop.choose_rules")
        kinds = tr("SpecialItemSystems.yml or a ruleset") + " (*.yml *.yaml)"
        name, _ = QFileDialog.getOpenFileName(self, title, str(settings.folder()), kinds)
        if name:
            path = Path(name)
            settings.remember_folder(path)
            run_job(
                self,
                partial(load_workshop_rules, path),
                lambda _: self._player.use_systems(path),
                partial(show_error, self, title),
            )

    def _prepare_challenge(self, attempt: Enchanting) -> None:
        """With the gear of whoever paid, even if the profile has been switched since."""
        assert self._enchanter is not None
        self._enchanter.set_busy(True)
        self._player.ask(
            lambda store: store.holdings(attempt.profile),
            partial(self._begin_challenge, attempt),
            partial(self._call_off, attempt),
        )

    def _call_off(self, attempt: Enchanting, error: Exception | None = None) -> None:
        bench = self._enchanter
        assert bench is not None
        bench.waiting = None
        preface = " ".join((tr("The challenge could not begin."), str(error or ""))).strip()
        self._player.send(
            lambda store: store.leave_challenge(attempt.id, losing=False),
            partial(bench.conclude, preface=preface),
            bench.fail,
        )

    def _begin_challenge(self, attempt: Enchanting, holdings: Holdings) -> None:
        bosses, rules = self._player.challenges, self._player.workshop_rules
        try:
            fight = challenge(bosses, holdings, attempt.stake, rules, fresh_rng())
        except (Refusal, InputError) as error:
            self._call_off(attempt, error)
            return
        if fight is None:
            self._call_off(attempt)
            return
        self._screens.setCurrentWidget(self.fight)
        self.fight.fly(fight, None, (tr("CHALLENGE"),))
        if not self.isVisible():
            self.fight.pause()
        self.status.clear()
        self._actions.refresh()

    def _settle_challenge(self) -> None:
        bench = self._enchanter
        if bench is None or (attempt := bench.waiting) is None:
            return
        bench.waiting, won = None, self.fight.is_won
        self.fight.stop()
        preface = tr("You beat the boss.") if won else tr("You lost the challenge.")
        self._player.send(
            lambda store: store.finish_challenge(attempt.id, won),
            partial(bench.conclude, preface=preface),
            bench.fail,
        )
        self._screens.setCurrentWidget(self._working)
        self._show_page()
