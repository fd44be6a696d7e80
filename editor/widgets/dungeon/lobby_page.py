"""The alliance's lobby: the party, the player's gear, the shop, and what today is worth."""

from collections.abc import Iterator
from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QTabWidget, QWidget

from editor.actions import Actions
from editor.profile_link import ProfileLink
from editor.widgets.common import Glyph, button, clear_layout, column, framed, label, row
from editor.widgets.dungeon.pool import Pool
from editor.widgets.dungeon.seats import Seats
from editor.widgets.dungeon.yard_view import now
from editor.widgets.workshop.inventory import InventoryView
from editor.widgets.workshop.parts.figures import in_coins
from editor.widgets.workshop.ship import ShipPanel
from editor.widgets.workshop.shop import ShopView
from runtime.i18n import tr, trn
from runtime.items.gear import equipped_items, outfit
from runtime.items.holdings import Currency, Holdings
from runtime.modes.expedition.lobby import Lobby, Member
from runtime.modes.expedition.progress import count_run, is_weekend, streak_on

_Note = tuple[str, str, str, str]
"""An icon, its tone, a title and a sentence."""


class LobbyPage(QWidget):
    closed = Signal()

    def __init__(self, player: ProfileLink, pool: Pool, actions: Actions) -> None:
        super().__init__()
        self._player, self._pool, self._actions = player, pool, actions
        self.seats = Seats()
        self._headcount = label(role="muted")
        self.ship = ShipPanel()
        self._notes = column(spacing=16)
        self.inventory, self.shop = InventoryView(player), ShopView(player)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self._party_tab(), tr("Party"))
        self.tabs.addTab(self.inventory, tr("Ship and gear"))
        self.tabs.addTab(self.shop, tr("Shop"))
        for socket in self.ship.sockets.values():
            socket.clicked.connect(lambda: self.tabs.setCurrentWidget(self.inventory))
        self.start = actions.push_button("dungeon.start", "primary")
        self.start.setMinimumSize(180, 34)
        self.back = button(tr("Back to the portal"), self.closed.emit, glyph="arrow-left")
        self.blocker = label(role="warning", wrap=True)
        foot = row(self.back, self.blocker, self.start, spacing=16)
        foot.setStretch(1, 1)
        # Or its height would be the least of every stage, and a small window would scroll the game.
        area = QScrollArea(widgetResizable=True)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(self.tabs)
        self.setLayout(column(area, foot))
        self.setFocusProxy(self.start)
        self.seats.changed.connect(actions.refresh)
        self.seats.changed.connect(self._count_heads)
        player.changed.connect(self._follow)
        pool.changed.connect(self._follow)

    def why_not_start(self) -> str | None:
        player = self._player
        if player.holdings is None or player.portal is None:
            return player.error or tr("Opening the profile…")
        if player.run is not None:
            return tr("This profile is already in a dungeon run.")
        return (
            self._pool.why_unusable()
            or player.portal.why_no_door(now(), player.expedition_rules)
            or self.seats.lobby.why_not_start(player.name)
        )

    def party(self) -> tuple[Member, ...]:
        """Whoever is here now, the player with the gear that is equipped now."""
        player = self._player
        assert player.holdings is not None
        ship = outfit(player.queue.ruleset.ship, player.holdings, player.workshop_rules)
        return self.seats.lobby.updated(Member(player.name, ship=ship)).start(player.name)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _party_tab(self) -> QFrame:
        rule = tr(
            "Whoever is here when the run starts is the party. Allies who stay near you share "
            "your bonuses and part of your shield, and you share theirs."
        )
        title = row(label(tr("Party"), "title"), None, self._headcount)
        seats = framed(
            column(title, self.seats, label(rule, "muted", True), None, margin=16), "card"
        )
        today = framed(column(label(tr("Today"), "title"), 4, self._notes, None, margin=16), "card")
        layout = row(self.ship, seats, today)
        layout.setStretch(1, 4)
        layout.setStretch(2, 3)
        return framed(layout)

    def _count_heads(self) -> None:
        lobby = self.seats.lobby
        self._headcount.setText(
            tr("{done} of {total}", done=len(lobby.members), total=lobby.capacity)
        )

    def _follow(self) -> None:
        player, lobby = self._player, self.seats.lobby
        if not self.isVisible() or (holdings := player.holdings) is None:
            return
        fresh = Lobby.opened_by(Member(player.name), player.expedition_rules)
        if (lobby.leader, lobby.capacity) != (fresh.leader, fresh.capacity):
            self.seats.show_lobby(fresh)
        ship = outfit(player.queue.ruleset.ship, holdings, player.workshop_rules)
        self.ship.show_stats(ship, ship, tr("Stats"))
        for slot, socket in self.ship.sockets.items():
            socket.hold(equipped_items(holdings).get(slot))
        clear_layout(self._notes)
        for glyph, tone, title, text in self._today(holdings):
            words = column(label(title, "strong", True), label(text, "muted", True), spacing=2)
            note = row(column(Glyph(glyph, tone, 26), None), words, spacing=12)
            note.setStretch(1, 1)
            self._notes.addWidget(framed(note))
        self.blocker.setText(self.why_not_start() or "")
        self._actions.refresh()

    def _today(self, holdings: Holdings) -> Iterator[_Note]:
        rules, today, size = self._player.expedition_rules, date.today(), self._pool.size or 0
        growth = tr(
            "Each round draws one at random, and multiplies its monsters' attack and life by "
            "{growth} again.",
            growth=f"{self._player.queue.ruleset.rounds.growth:g}",
        )
        rooms = trn("{n} approved room", "{n} approved rooms", size)
        yield "map-outline", "accent_text", rooms, growth
        if pending := self._pool.pending:
            title = trn("{n} room waits for review", "{n} rooms wait for review", pending)
            text = tr("Once a moderator approves a room, it can be drawn.")
            yield "gavel", "muted", title, text

        if rules.weekend.days:
            event = tr(
                "The event multiplies your reserved pickups: experience ×{experience}, coins "
                "×{coins}, gems ×{gems}.",
                **{name: f"{factor:g}" for name, factor in rules.weekend.factors},
            )
            if is_weekend(today, rules):
                yield "party-popper", "success", tr("The weekend event is on"), event
            else:
                yield "calendar-weekend-outline", "muted", tr("No weekend event today"), event

        days, (counted, bonus) = streak_on(holdings, today), count_run(holdings, today, rules)
        streak = trn("Streak: {n} day", "Streak: {n} days", days) if days else tr("No streak yet")
        if counted == holdings:
            yield "fire", "warning", streak, tr("Today is counted. Come back tomorrow to keep it.")
        else:
            coins = in_coins(bonus.amounts.get(Currency.COINS, 0))
            text = tr("The day's first run adds a day to it, and pays {coins}.", coins=coins)
            yield "fire", "muted", streak, text
