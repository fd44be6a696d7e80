"""What soul echoes buy between runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.vocabulary import Upgrade
from runtime.modes.survivors.wording import title_of

# Echoes are kept from run to run, so they always buy at the standard prices.
PRICES: Final = {upgrade: own.prices for upgrade, own in survivors_rules().upgrades.items()}
FULL: Final = {upgrade: len(prices) for upgrade, prices in PRICES.items()}
"""Every upgrade at its last rank."""


@dataclass(frozen=True)
class Legacy:
    """What a player keeps between runs."""

    echoes: int = 0
    ranks: Mapping[Upgrade, int] = field(default_factory=dict)

    def rank(self, upgrade: Upgrade) -> int:
        return self.ranks.get(upgrade, 0)

    def price(self, upgrade: Upgrade) -> int | None:
        """Of the next rank, if there is one."""
        prices, rank = PRICES[upgrade], self.rank(upgrade)
        return prices[rank] if rank < len(prices) else None

    def obstacle(self, upgrade: Upgrade) -> str:
        """Why the next rank cannot be bought, or nothing."""
        price, name = self.price(upgrade), title_of(upgrade)
        if price is None:
            return tr("{name} is already at its last rank.", name=name)
        if price > self.echoes:
            return tr(
                "{name}: the next rank costs {price} soul echoes, and you have {echoes}.",
                name=name,
                price=price,
                echoes=self.echoes,
            )
        return ""


def buy(legacy: Legacy, upgrade: Upgrade) -> Legacy:
    if obstacle := legacy.obstacle(upgrade):
        raise InputError(obstacle)
    rank = legacy.rank(upgrade)
    return Legacy(legacy.echoes - PRICES[upgrade][rank], {**legacy.ranks, upgrade: rank + 1})
