"""The bench that frees an item from its owner."""

from PySide6.QtCore import Qt

from editor.profile_link import ProfileLink
from editor.widgets.common import label
from editor.widgets.workshop.benches.bench import Bench, Hollow, consumables, sign
from editor.widgets.workshop.benches.ceremony import Verdict
from runtime.i18n import tr
from runtime.items.definition import ConsumableType
from runtime.items.holdings import Holdings
from runtime.items.inventory import name_of
from runtime.items.item import Item
from runtime.items.workshop.unbind import unbind, why_not_unbind


class UnbindBench(Bench):
    def __init__(self, player: ProfileLink) -> None:
        lack = tr("None of your gear is bound.")
        self.item = Hollow(tr("Item"), "sword", tr("Choose an item to unbind."), lack)
        lack = tr("You have no unbind scroll.")
        self.paper = Hollow(tr("Scroll"), "script-outline", tr("Choose a scroll."), lack)
        title, verb = tr("Unbind"), tr("Unbind the item")
        super().__init__(player, title, verb, "lock-open-variant-outline", self.item, self.paper)
        self.summary = label(wrap=True)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.lay_out(
            tr("One scroll frees one item from its owner, so that it can be sold. It never fails."),
            [self.item, sign("plus"), self.paper, sign("arrow-right"), self.result],
            self.summary,
        )

    def offered(self, socket: Hollow, holdings: Holdings) -> list[Item]:
        if socket is self.item:
            gear = (item for item in holdings.items if item.max_durability)
            return [item for item in gear if (item.owner, item.prestige) != (None, None)]
        return consumables(holdings, ConsumableType.UNBIND)

    def obvious(self, socket: Hollow, offered: list[Item]) -> Item | None:
        return next(iter(offered), None) if socket is self.paper else None

    def refusal(self, holdings: Holdings) -> str | None:
        return self.lacking(*self.sockets) or why_not_unbind(
            holdings, self.item.uid, self.paper.uid, self.player.library
        )

    def preview(self, holdings: Holdings) -> Item | None:
        self.summary.clear()
        if (item := self.item.item) is None or self.refusal(holdings):
            return None
        sentences = (
            [tr("It will no longer be bound to {owner}.", owner=item.owner)] if item.owner else []
        )
        if item.prestige is not None:
            sentences.append(tr("It loses its prestige."))
        self.summary.setText(" ".join(sentences))
        return unbind(holdings, item.uid, self.paper.uid, self.player.library)[1]

    def begin(self) -> None:
        uid, scroll, library = self.item.uid, self.paper.uid, self.player.library
        title = tr("Unbound {item}", item=self.item.name)
        self.change(title, lambda held: unbind(held, uid, scroll, library), _verdict)


def _verdict(item: Item) -> Verdict:
    story = tr("{item} is bound to nobody, and can be sold.", item=name_of(item))
    return Verdict(tr("Unbound"), story, "success", "lock-open-variant", item)
