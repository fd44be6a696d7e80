"""The items that monsters leave: `custom` ones at random, any kind from a loot table."""

from collections.abc import Iterable, Sequence

from runtime.engine.numbers.rng import Rng
from runtime.items.definition import Availability, Definition, Library
from runtime.items.inventory import make_item
from runtime.items.item import Item
from runtime.items.rules import WorkshopRules
from runtime.levels.summoning import Drop, LootKind
from runtime.modes.boss.loot import Prize, roll_loot


def new_uid(rng: Rng) -> str:
    return f"{rng.next():08x}{rng.next():08x}"


def in_circulation(library: Library) -> list[Definition]:
    """What drops at random, in an order that does not depend on the library's."""
    definitions = (library[id] for id in sorted(library))
    return [d for d in definitions if d.enabled and d.availability is not Availability.UNIQUE]


def random_drop(library: Library, level: float, rng: Rng, rules: WorkshopRules) -> Item | None:
    """One item, chosen by `dropWeight`. None only if nothing can drop."""
    weights = [
        (each, rules.drops.weight if each.drop_weight is None else max(0, each.drop_weight))
        for each in in_circulation(library)
    ]
    left = sum(weight for _, weight in weights) * (rng.next() / 2**32)
    for definition, weight in weights:
        if left < weight:
            return make_item(definition, new_uid(rng), level, rules)
        left -= weight
    return None


def table_drops(
    library: Library, table: Sequence[Drop], level: float, rng: Rng, rules: WorkshopRules
) -> tuple[Item, ...]:
    """Rolls a loot table for a full reward."""
    return prize_items(library, roll_loot(table, 100, seed=rng.next()), level, rng, rules)


def prize_items(
    library: Library, prizes: Iterable[Prize], level: float, rng: Rng, rules: WorkshopRules
) -> tuple[Item, ...]:
    """The items of prizes already rolled. An id that is missing or disabled gives none."""
    items = []
    for prize in prizes:
        definition = library.get(prize.drop.id)
        if definition and definition.enabled:
            tier = prize.drop.tier if prize.drop.kind is LootKind.GEAR else 0
            at_level = max(level, tier * rules.drops.levels_per_tier)
            items.append(make_item(definition, new_uid(rng), at_level, rules, prize.count))
    return tuple(items)
