"""The bench that breaks items down."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt

from editor.profile_link import ProfileLink
from editor.profiles.desk import fresh_rng
from editor.widgets.common import ask, label, row
from editor.widgets.workshop.benches.bench import Bench, Hollow, sign
from editor.widgets.workshop.benches.ceremony import Verdict
from editor.widgets.workshop.parts.figures import counted, in_percent
from runtime.i18n import tr, trn
from runtime.items.holdings import Holdings
from runtime.items.inventory import make_item, name_of
from runtime.items.item import Item
from runtime.items.workshop.scrap import Scrapped, scrap, scrap_for, why_not_scrap

_SOCKETS = 5


class ScrapBench(Bench):
    def __init__(self, player: ProfileLink) -> None:
        prompt, lack = tr("Choose something to scrap."), tr("You have nothing to scrap.")
        sockets = [Hollow(tr("Item"), "sword", prompt, lack, side=64) for _ in range(_SOCKETS)]
        title, verb = tr("Scrap"), tr("Scrap these items")
        super().__init__(player, title, verb, "recycle", *sockets)
        self.summary = label(wrap=True)
        self.warning = label(role="warning", wrap=True)
        for text in (self.summary, self.warning):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.lay_out(
            tr("Each item may give one scrap, whose tier follows its level. All are used up."),
            sockets,
            *(row(None, sign("arrow-down"), None), row(None, self.result, None)),
            *(self.summary, self.warning),
        )

    def offered(self, socket: Hollow, holdings: Holdings) -> list[Item]:
        return [item for item in holdings.items if not item.consumable]

    def refusal(self, holdings: Holdings) -> str | None:
        return self._why_not(holdings, self._items())

    def preview(self, holdings: Holdings) -> Item | None:
        library, rules = self.player.library, self.player.workshop_rules
        causes = {item.uid: self._why_not(holdings, [item]) for item in self._items()}
        doomed = [item for item in self._items() if not causes[item.uid]]
        most = [make_item(scrap_for(i, library, rules), i.uid, 0, rules, i.count) for i in doomed]
        self.warning.setText(" ".join(filter(None, causes.values())) if doomed else "")
        text = tr(
            "At most: {scrap}. The chance is {chance} for each item.",
            scrap=_listed(most),
            chance=in_percent(rules.enchanting.scrap_chance),
        )
        self.summary.setText(text if most else "")
        if not most:
            return None
        count = sum(item.count for item in most if item.definition == most[0].definition)
        return make_item(library[most[0].definition], most[0].uid, 0, rules, count)

    def begin(self) -> None:
        items, holdings = self._items(), self.player.holdings
        worn = [item for item in items if holdings and item.uid in holdings.equipped.values()]
        if worn:
            question = tr("You are about to scrap what is equipped: {items}.", items=_listed(worn))
            if ask(self, tr("Scrap"), question, tr("Scrap anyway")) is None:
                return
        uids = [item.uid for item in items]
        library, rules = self.player.library, self.player.workshop_rules
        self.change(
            tr("Scrapped {items}", items=_listed(items)),
            lambda held: scrap(held, uids, library, rules, fresh_rng()),
            partial(_verdict, items[0]),
        )

    def _items(self) -> list[Item]:
        return [socket.item for socket in self.sockets if socket.item is not None]

    def _why_not(self, holdings: Holdings, items: list[Item]) -> str | None:
        uids = [item.uid for item in items]
        return why_not_scrap(holdings, uids, self.player.library, self.player.workshop_rules)


def _listed(items: list[Item] | tuple[Item, ...]) -> str:
    counts: Counter[str] = Counter()
    for item in items:
        counts[name_of(item)] += item.count
    return ", ".join(counted(name, count) for name, count in counts.items())


def _verdict(first: Item, done: Scrapped) -> Verdict:
    title = ", ".join(
        (
            trn("{n} success", "{n} successes", done.successes),
            trn("{n} failure", "{n} failures", done.failures),
        )
    )
    kept = [cause for _, cause in done.kept]
    if not done.scrap:
        story = " ".join([tr("Nothing could be saved."), *kept])
        return Verdict(title, story, "muted", "close", first, is_lost=True)
    story = " ".join([tr("You get {scrap}.", scrap=_listed(done.scrap)), *kept])
    return Verdict(title, story, "success", "recycle", done.scrap[0])
