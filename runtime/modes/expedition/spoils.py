"""Turns what a seat picked up in a room into its haul."""

from runtime.engine.numbers.rng import Rng
from runtime.items.definition import Library
from runtime.items.drops import random_drop, table_drops
from runtime.items.holdings import Haul
from runtime.items.rules import WorkshopRules, standard_workshop_rules
from runtime.levels.room import Room
from runtime.modes.expedition.attempt import Tally
from runtime.modes.expedition.rules import ItemRules


def haul_of(
    tally: Tally,
    room: Room,
    round: int,
    rng: Rng,
    rules: ItemRules,
    library: Library,
    workshop: WorkshopRules | None,
) -> Haul:
    if not library:
        return Haul(dict(tally.amounts))
    workshop = workshop or standard_workshop_rules()
    level = rules.first_level + rules.levels_per_round * (round - 1)
    items = [random_drop(library, level, rng, workshop) for _ in range(tally.items)]
    for boss in tally.chests:
        table = [
            line.model_copy(update={"count": min(line.count, rules.most_per_line)})
            for line in room.monsters[boss].loot
        ]
        # No chest is empty: it holds one item at random where its table gives nothing.
        prizes = table_drops(library, table, level, rng, workshop)
        items += prizes or [random_drop(library, level, rng, workshop)]
    return Haul(dict(tally.amounts), tuple(item for item in items if item))
