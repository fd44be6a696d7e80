"""A small library, and holdings made from it."""

from dataclasses import replace

from runtime.items.definition import BOOK, Consumable, ConsumableType, Definition
from runtime.items.enchantments import canonical
from runtime.items.holdings import Currency, Holdings
from runtime.items.inventory import make_item
from runtime.items.item import Item
from runtime.items.rules import standard_workshop_rules

RULES = standard_workshop_rules()
SIZES = ("tiny", "small", "medium", "large", "huge")


def consumable(id, type, tier=None):
    return Definition(id, f"&a{id}", "PAPER", consumable=Consumable(type, tier), soulbound=False)


LIBRARY = {
    each.id: each
    for each in (
        consumable("scroll", ConsumableType.UNBIND),
        consumable("ticket", ConsumableType.LUCKY_TICKET),
        *(
            consumable(f"elite_scrap_{size}", ConsumableType.REPAIR_SCRAP, tier)
            for tier, size in enumerate(SIZES, 1)
        ),
    )
}


def levels(named):
    return {canonical(name): level for name, level in named.items()}


def made(id, **changes):
    return replace(make_item(LIBRARY[id], id), **changes)


def gear(material="IRON_SWORD", uid="item", *, enchantments=None, **changes):
    item = Item(uid, uid, "&bEdge", material, durability=1000, max_durability=1000)
    return replace(item, enchantments=levels(enchantments or {}), **changes)


def sword(**named):
    return gear(enchantments=named)


def book(count=1, **named):
    return Item("book", "", "Tome", BOOK, enchantments=levels(named), count=count)


def holding(*items, coins=0, **changes):
    return Holdings("Ada", {Currency.COINS: coins}, items, **changes)


def counts(holdings):
    return {item.uid: item.count for item in holdings.items}


def rules_with(**sections):
    return RULES.changed(
        **{name: getattr(RULES, name).changed(**values) for name, values in sections.items()}
    )


def near(found, chance, trials):
    """Within four standard deviations of a binomial's mean."""
    return abs(found - chance * trials) <= 4 * (trials * chance * (1 - chance)) ** 0.5
