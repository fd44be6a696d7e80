"""What equipped items do for a ship, and how they wear out."""

from collections import defaultdict
from dataclasses import replace
from typing import Final

from runtime.engine.numbers.rng import Rng
from runtime.i18n import mark, tr
from runtime.items.definition import Definition
from runtime.items.enchantments import MENDING, UNBREAKING
from runtime.items.holdings import Holdings
from runtime.items.item import Item, Slot
from runtime.items.materials import SLOTS, Form, form_of_material
from runtime.items.rules import Stat, WorkshopRules
from runtime.levels.fields import plain_number
from runtime.levels.ruleset import Ship
from runtime.limits import MAX_STAT

SLOT_TITLES: Final = {
    Slot.WEAPON: mark("Weapon"),
    Slot.SIDEARM: mark("Sidearm"),
    Slot.SHIELD: mark("Shield"),
    Slot.HELM: mark("Helm"),
    Slot.HULL: mark("Hull"),
    Slot.ENGINE: mark("Engine"),
    Slot.CHARM: mark("Charm"),
}

_WORDING: Final = {
    Stat.ATTACK: mark("+{amount}% attack"),
    Stat.LIFE: mark("+{amount}% life"),
    Stat.CRITICAL: mark("+{amount} critical"),
    Stat.DODGE: mark("+{amount} dodge"),
    Stat.PRECISION: mark("+{amount} precision"),
    Stat.PROCESSOR: mark("+{amount} processor"),
    Stat.PROPULSION: mark("+{amount}% propulsion"),
    Stat.RANGE: mark("+{amount}% range"),
    Stat.RELOAD: mark("Second weapon reloads {amount}% faster"),
    Stat.RECHARGE: mark("Shield recharges {amount}% faster"),
    Stat.DASH: mark("Dash recharges {amount}% faster"),
}
_IN_POINTS: Final = (Stat.PROCESSOR, Stat.DODGE, Stat.CRITICAL, Stat.PRECISION)
_IN_PERCENT: Final = (Stat.ATTACK, Stat.LIFE, Stat.PROPULSION, Stat.RANGE)
_FIRING: Final = (Slot.WEAPON, Slot.SIDEARM)


def form_of(thing: Item | Definition) -> Form | None:
    """None for what is not gear. Any other enchanted trinket is a charm."""
    if thing.consumable or thing.is_book:
        return None
    return form_of_material(thing.material) or (Form.CHARM if thing.enchantments else None)


def slot_of(thing: Item | Definition) -> Slot | None:
    form = form_of(thing)
    return SLOTS[form] if form else None


def is_broken(item: Item) -> bool:
    return item.max_durability > 0 and item.durability <= 0


def equipped_items(holdings: Holdings) -> dict[Slot, Item]:
    by_uid = {item.uid: item for item in holdings.items}
    return {slot: by_uid[uid] for slot, uid in holdings.equipped.items() if uid in by_uid}


def strength(material: str, level: float, rules: WorkshopRules) -> float:
    """How many times its slot's bonus a piece of gear gives."""
    return rules.gear.grade(material).quality * (1 + level * rules.gear.growth / 100)


def bonuses_of(item: Item, rules: WorkshopRules) -> dict[Stat, float]:
    """What it gives once equipped. For a book, what it would add to an item."""
    slot = slot_of(item)
    if is_broken(item) or not (slot or item.is_book):
        return {}
    bonuses: dict[Stat, float] = defaultdict(float)
    for stat, amount in rules.gear.slots.get(slot, {}).items() if slot else ():
        bonuses[stat] += amount * strength(item.material, item.level, rules)
    for name in item.enchantments:
        if enchantment := rules.enchantment(name):
            for stat, amount in enchantment.gives.items():
                bonuses[stat] += amount * _level(item, name, rules)
    return _limited(bonuses, rules)


def total_bonuses(holdings: Holdings, rules: WorkshopRules) -> dict[Stat, float]:
    total: dict[Stat, float] = defaultdict(float)
    for item in equipped_items(holdings).values():
        for stat, amount in bonuses_of(item, rules).items():
            total[stat] += amount
    return _limited(total, rules)


def worded(bonuses: dict[Stat, float]) -> list[str]:
    return [tr(_WORDING[stat], amount=plain_number(amount)) for stat, amount in bonuses.items()]


def effects_of(item: Item, rules: WorkshopRules) -> list[str]:
    """A line for each thing that it does."""
    if is_broken(item):
        return [tr("Broken: it does nothing until it is repaired")]
    lines = worded(bonuses_of(item, rules))
    if slot_of(item) or item.is_book:
        if level := _level(item, UNBREAKING, rules):
            lines.append(tr("Lasts {times} times as long", times=level + 1))
        if points := _level(item, MENDING, rules) * rules.wear.mending:
            lines.append(tr("Mends {points} durability after each room", points=points))
    return lines


def outfit(ship: Ship, holdings: Holdings, rules: WorkshopRules) -> Ship:
    """The ship with the bonuses of all that is equipped."""
    bonuses = total_bonuses(holdings, rules)

    def factor(stat: Stat) -> float:
        return 1 + bonuses.get(stat, 0) / 100

    own = ship.stats.model_dump()
    stats = {stat.value: own[stat] + bonuses.get(stat, 0) for stat in _IN_POINTS}
    stats |= {stat.value: own[stat] * factor(stat) for stat in _IN_PERCENT}
    return ship.changed(
        stats=ship.stats.changed(**{name: min(value, MAX_STAT) for name, value in stats.items()}),
        secondary=ship.secondary.changed(cooldown=ship.secondary.cooldown / factor(Stat.RELOAD)),
        shield=ship.shield.changed(cooldown=ship.shield.cooldown / factor(Stat.RECHARGE)),
        dash=ship.dash.changed(cooldown=ship.dash.cooldown / factor(Stat.DASH)),
    )


def wear(holdings: Holdings, shots: int, hits: int, rules: WorkshopRules, rng: Rng) -> Holdings:
    """After a room in which the player fired `shots` and took `hits`."""
    worn: dict[str, Item] = {}
    equipped = equipped_items(holdings)
    for slot in Slot:
        item = equipped.get(slot)
        if item is None or item.durability <= 0:
            continue
        by_shots, by_hits = shots // rules.wear.shots_per_point, hits * rules.wear.points_per_hit
        points = by_shots if slot in _FIRING else by_hits
        if level := _level(item, UNBREAKING, rules):
            # The fraction of a point is its chance, so small amounts still wear.
            points = (points + rng.below(level + 1)) // (level + 1)
        left = item.durability - points + _level(item, MENDING, rules) * rules.wear.mending
        worn[item.uid] = replace(item, durability=min(max(left, 0), item.max_durability))
    return replace(holdings, items=tuple(worn.get(item.uid, item) for item in holdings.items))


def _level(item: Item, name: str, rules: WorkshopRules) -> int:
    return max(0, min(item.enchantments.get(name, 0), rules.cap(name)))


def _limited(bonuses: dict[Stat, float], rules: WorkshopRules) -> dict[Stat, float]:
    # Rounded here, so that the ship gets exactly what the player reads.
    return {
        stat: round(min(bonuses[stat], rules.gear.limits.get(stat, MAX_STAT)), 1)
        for stat in _WORDING
        if bonuses.get(stat)
    }
