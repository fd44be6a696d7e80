"""What the benches share: sockets, the items that fit them, a preview and one button."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from editor.profile_link import ProfileLink
from editor.widgets.common import Glyph, allow, button, column, framed, label, row, show_error
from editor.widgets.common import Item as Part
from editor.widgets.workshop.benches.altar import Altar
from editor.widgets.workshop.benches.ceremony import Ceremony, Verdict
from editor.widgets.workshop.parts.grid import TILE, ItemGrid
from editor.widgets.workshop.parts.panels import MARGIN, CardPanel, card
from editor.widgets.workshop.parts.socket import CAPTION, Socket
from runtime.i18n import tr
from runtime.items.definition import ConsumableType
from runtime.items.holdings import Holdings
from runtime.items.inventory import name_of
from runtime.items.item import Item
from runtime.items.workshop.consumables import is_a

_SIDE = 80
_WIDEST_PREVIEW = 560
_MOST_MISFITS = 4


class Hollow(Socket):
    """A bench's socket, which knows what to ask for."""

    def __init__(self, title: str, glyph: str, prompt: str, lack: str, side: int = _SIDE) -> None:
        super().__init__(title, glyph, side)
        self.prompt, self.lack = prompt, lack
        self.is_by_hand = False
        """The player filled or emptied it, so nothing is preselected."""

    @property
    def uid(self) -> str:
        return self.item.uid if self.item else ""

    @property
    def name(self) -> str:
        return name_of(self.item) if self.item else ""


class Bench(QWidget):
    changed = Signal()

    def __init__(
        self, player: ProfileLink, title: str, verb: str, glyph: str, *sockets: Hollow
    ) -> None:
        super().__init__()
        self.player, self.sockets = player, sockets
        self.active = sockets[0]
        self.is_busy = False
        self._owner: str | None = None
        self._title = title
        self.prompt = label(role="strong")
        self.misfits = label(role="muted", wrap=True)
        self.grid = ItemGrid(tr("Items that fit"))
        self.grid.takes = lambda uid: True
        self.grid.picked.connect(lambda item: self.put(self.active, item.uid))
        self.grid.chosen.connect(self._show_card)
        self.grid.dropped.connect(self._take_back)
        self.result = Socket(tr("Result"), "help", _SIDE)
        self.result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.card = CardPanel(player)
        self.go = button(verb, self.work, "primary", glyph)
        self.go.setMinimumSize(220, 38)
        self.reason = label(role="muted", wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.reason.setMinimumHeight(36)
        self.ceremony = Ceremony()
        self.ceremony.closed.connect(self._end_ceremony)
        self.ceremony.revealed.connect(self._show_outcome)
        self._altar = Altar()
        self._stage = QStackedWidget()
        for socket in sockets:
            socket.takes = partial(self._fits, socket)
            socket.clicked.connect(partial(self.turn_to, socket))
            socket.dropped.connect(partial(self.put, socket))
            socket.emptied.connect(partial(self.put, socket, None))
        self.setFocusProxy(self.grid)
        player.changed.connect(self.refresh)

    def lay_out(self, about: str, recipe: Sequence[Part], *preview: Part) -> None:
        intro = label(about, "muted", wrap=True)
        intro.setAlignment(Qt.AlignmentFlag.AlignCenter)
        details = framed(column(*preview))
        details.setMaximumWidth(_WIDEST_PREVIEW)
        middle = row(None, details, None)
        middle.setStretch(1, 100)
        self._altar.setLayout(row(None, *recipe, None, spacing=0))
        stage = column(
            *(row(None, label(self._title, "title"), None), intro, None),
            *(self._altar, middle, None),
            *(row(None, self.go, None), self.reason),
            margin=MARGIN + 4,
        )
        self._stage.addWidget(framed(stage, "card"))
        self._stage.addWidget(self.ceremony)
        self._picker = card(self.prompt, self.grid, self.misfits)
        self._picker.setFixedWidth(3 * TILE.width() + 2 * MARGIN + 16)
        layout = row(self._picker, self._stage, self.card)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.refresh()

    def offered(self, socket: Hollow, holdings: Holdings) -> list[Item]:
        raise NotImplementedError

    def obvious(self, socket: Hollow, offered: list[Item]) -> Item | None:
        """What to preselect."""
        return None

    def passed_over(self, socket: Hollow, holdings: Holdings) -> list[str]:
        """Why some items of the right kind are not offered."""
        return []

    def lacking(self, *sockets: Hollow) -> str | None:
        empty = next((socket for socket in sockets if socket.item is None), None)
        if empty is None:
            return None
        return empty.prompt if self._offered(empty) else empty.lack

    def refusal(self, holdings: Holdings) -> str | None:
        raise NotImplementedError

    def preview(self, holdings: Holdings) -> Item | None:
        """Shows what would happen, and gives what would come of it."""
        raise NotImplementedError

    def begin(self) -> None:
        raise NotImplementedError

    def why_not(self) -> str | None:
        if self.ceremony.verdict is not None:
            return tr("Close the outcome first.")
        if self.player.holdings is None or self.is_busy:
            return tr("One moment…")
        return self.refusal(self.player.holdings)

    def work(self) -> None:
        if self.why_not() is None:
            self.begin()

    def put(self, socket: Hollow, uid: str | None) -> None:
        """Fills or empties a socket, and moves on to the next that needs something."""
        if self.is_busy:
            return
        for other in self.sockets:
            if other.item is not None and other.item.uid == uid:
                other.hold(None)
        socket.hold(next((item for item in self._offered(socket) if item.uid == uid), None))
        socket.is_by_hand, self.active = True, socket
        self.refresh()
        if uid is not None:
            self.turn_to(next((each for each in self.sockets if self.is_awaited(each)), socket))

    def is_awaited(self, socket: Hollow) -> bool:
        return socket.item is None

    def next_socket(self) -> None:
        self.turn_to(self.sockets[(self.sockets.index(self.active) + 1) % len(self.sockets)])

    def refresh(self) -> None:
        holdings = self.player.holdings
        if holdings is None or self.is_busy:
            self._show_reason()
            return
        is_another = holdings.owner != self._owner
        self._owner = holdings.owner
        for socket in self.sockets:
            if is_another:
                socket.hold(None)
                socket.is_by_hand, self.active = False, self.sockets[0]
            self._refill(socket)
        for socket in self.sockets:
            socket.light(socket is self.active)
        self.result.hold(self.preview(holdings))
        self.prompt.setText(self.active.prompt)
        misfits = self.passed_over(self.active, holdings)[:_MOST_MISFITS]
        self.misfits.setText("\n".join(misfits))
        self.misfits.setVisible(bool(misfits))
        self.grid.empty_text = self.active.lack
        self.grid.show_items(
            self._offered(self.active),
            equipped=set(holdings.equipped.values()),
            dimmed={socket.item.uid for socket in self.sockets if socket.item},
        )
        self._show_reason()

    def change(
        self,
        title: str,
        operation: Callable[[Holdings], tuple[Holdings, Any]],
        judge: Callable[[Any], Verdict],
    ) -> None:
        self.set_busy(True)
        self.player.change(title, operation, lambda result: self.reveal(judge(result)), self.fail)

    def set_busy(self, is_busy: bool) -> None:
        self.is_busy = is_busy
        self.refresh()

    def reveal(self, verdict: Verdict, suspense: bool = False) -> None:
        self.ceremony.begin(verdict, suspense)
        self._stage.setCurrentWidget(self.ceremony)
        if self.isVisible():
            self.ceremony.setFocus()
        self.setFocusProxy(self.ceremony)
        self._picker.setEnabled(False)
        # It stays busy, or the card beside the ceremony would give the outcome away.
        self.set_busy(True)

    def fail(self, error: Exception) -> None:
        self.set_busy(False)
        show_error(self, self._title, error)

    def _end_ceremony(self) -> None:
        self._picker.setEnabled(True)
        self.setFocusProxy(self.grid)
        self.grid.setFocus()
        self._stage.setCurrentIndex(0)
        self.set_busy(False)
        self.turn_to(next(filter(self.is_awaited, self.sockets), self.sockets[0]))

    def _offered(self, socket: Hollow) -> list[Item]:
        holdings = self.player.holdings
        return self.offered(socket, holdings) if holdings else []

    def _fits(self, socket: Hollow, uid: str) -> bool:
        return any(item.uid == uid for item in self._offered(socket))

    def _refill(self, socket: Hollow) -> None:
        offered, held = self._offered(socket), socket.item
        kept = next((item for item in offered if held and item.uid == held.uid), None)
        if held is not None and kept is None:
            socket.is_by_hand = False
        socket.hold(kept if socket.is_by_hand else self.obvious(socket, offered))

    def _take_back(self, uid: str) -> None:
        for socket in self.sockets:
            if socket.item is not None and socket.item.uid == uid:
                self.put(socket, None)

    def turn_to(self, socket: Hollow, checked: bool = False) -> None:
        self.active = socket
        self.refresh()
        self.setFocus()

    def _show_card(self) -> None:
        """What the keys point at, or else the result."""
        pointed = self.grid.current
        if pointed is not None and pointed.uid not in self.grid.rows.dimmed:
            self.card.show_item(pointed)
        elif self.result.item is not None:
            self.card.show_item(self.result.item, heading=self.result.title)
        else:
            self.card.show_item(self.sockets[0].item)

    def _show_outcome(self, verdict: Verdict) -> None:
        self.card.show_item(verdict.item, heading=tr("Lost") if verdict.is_lost else "")

    def _show_reason(self) -> None:
        why_not = self.why_not()
        allow(self.go, why_not)
        self._altar.kindle(why_not is None)
        self.reason.setText(why_not or "")
        self.changed.emit()


def consumables(holdings: Holdings, type: ConsumableType) -> list[Item]:
    return [item for item in holdings.items if is_a(item, type)]


def sign(glyph: str) -> QWidget:
    """A plus or an arrow between two sockets."""
    return framed(column(None, Glyph(glyph, "disabled", 24), None, CAPTION, spacing=0))
