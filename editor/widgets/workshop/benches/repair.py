"""The bench that gives an item its durability back."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.profile_link import ProfileLink
from editor.theme import colour
from editor.widgets.common import label
from editor.widgets.workshop.benches.bench import Bench, Hollow, consumables, sign
from editor.widgets.workshop.benches.ceremony import Verdict
from runtime.i18n import tr
from runtime.items.definition import ConsumableType
from runtime.items.holdings import Holdings
from runtime.items.inventory import name_of
from runtime.items.item import Item
from runtime.items.workshop.repair import Repaired, repair, repair_amount, why_not_repair


class _Gauge(QWidget):
    """Durability as it is, then hatched, what a repair adds."""

    def __init__(self) -> None:
        super().__init__()
        self._shares: tuple[float, float] | None = None
        self.setFixedHeight(14)

    def show_shares(self, shares: tuple[float, float] | None) -> None:
        self._shares = shares
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shares is None:
            return
        now, then = self._shares
        hatching = QBrush(colour("success"), Qt.BrushStyle.BDiagPattern)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, brush in ((1, colour("border")), (then, hatching), (now, colour("success"))):
                painter.setBrush(brush)
                painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), 5, 5)


class RepairBench(Bench):
    def __init__(self, player: ProfileLink) -> None:
        lack = tr("You have no gear.")
        self.item = Hollow(tr("Item"), "sword", tr("Choose an item to repair."), lack)
        lack = tr("You have no scrap. Scrap an item to get some.")
        self.scrap = Hollow(tr("Repair scrap"), "nut", tr("Choose some scrap."), lack)
        title, verb = tr("Repair"), tr("Repair the item")
        super().__init__(player, title, verb, "hammer-wrench", self.item, self.scrap)
        self.summary = label(role="strong")
        self.waste = label(role="warning", wrap=True)
        for text in (self.summary, self.waste):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._gauge = _Gauge()
        self.lay_out(
            tr("A repair uses up one scrap. The higher its tier, the more it restores."),
            [self.item, sign("plus"), self.scrap, sign("arrow-right"), self.result],
            *(self.summary, self._gauge, self.waste),
        )

    def offered(self, socket: Hollow, holdings: Holdings) -> list[Item]:
        if socket is self.item:
            gear = (item for item in holdings.items if item.max_durability)
            return sorted(gear, key=lambda item: item.durability / item.max_durability)
        return sorted(consumables(holdings, ConsumableType.REPAIR_SCRAP), key=self._amount)

    def obvious(self, socket: Hollow, offered: list[Item]) -> Item | None:
        """The smallest that is enough, or else the largest."""
        if socket is self.item or not offered:
            return None
        item = self.item.item
        damage = item.max_durability - item.durability if item else 0
        return next((each for each in offered if self._amount(each) >= damage), offered[-1])

    def refusal(self, holdings: Holdings) -> str | None:
        player = self.player
        return self.lacking(*self.sockets) or why_not_repair(
            holdings, self.item.uid, self.scrap.uid, player.library, player.workshop_rules
        )

    def preview(self, holdings: Holdings) -> Item | None:
        item, scrap, player = self.item.item, self.scrap.item, self.player
        self.waste.clear()
        if item is None or scrap is None or self.refusal(holdings):
            self.summary.clear()
            self._gauge.show_shares(None)
            return None
        done = repair(holdings, item.uid, scrap.uid, player.library, player.workshop_rules)[1]
        now, then, full = item.durability, done.item.durability, item.max_durability
        self.summary.setText(
            tr("Durability {now} → {then} of {full}", now=now, then=then, full=full)
        )
        self._gauge.show_shares((now / full, then / full))
        if not done.restored:
            self.waste.setText(tr("It is intact. The scrap would be used up for nothing."))
        elif wasted := self._amount(scrap) - done.restored:
            self.waste.setText(tr("{points} of the scrap's points go to waste.", points=wasted))
        return done.item

    def begin(self) -> None:
        uid, scrap = self.item.uid, self.scrap.uid
        library, rules = self.player.library, self.player.workshop_rules
        title = tr("Repaired {item}", item=self.item.name)
        self.change(title, lambda held: repair(held, uid, scrap, library, rules), self._verdict)

    def _amount(self, scrap: Item) -> int:
        return repair_amount(scrap, self.player.workshop_rules)

    def _verdict(self, done: Repaired) -> Verdict:
        item = done.item
        if item.durability == item.max_durability:
            self.item.hold(None)  # Or one more press would waste a scrap.
        story = tr(
            "{item} regained {points} durability, and has {left} of {full}.",
            item=name_of(item),
            points=done.restored,
            left=item.durability,
            full=item.max_durability,
        )
        return Verdict(tr("Repaired"), story, "success", "hammer-wrench", item)
