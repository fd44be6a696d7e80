from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runtime.engine.numbers.rng import stream
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.items import inventory, shop
from runtime.items.definition import Availability, Definition
from runtime.items.drops import random_drop, table_drops
from runtime.items.enchantments import KNOWN, fits
from runtime.items.gear import effects_of, outfit, slot_of, wear
from runtime.items.holdings import Currency, Haul
from runtime.items.inventory import Refusal, equip, pick_up, receive
from runtime.items.item import Slot
from runtime.items.library import load_library
from runtime.items.materials import Form
from runtime.items.workshop.enchant import why_not_enchant
from runtime.items.workshop.repair import repair
from runtime.items.workshop.scrap import why_not_scrap
from runtime.items.workshop.unbind import why_not_unbind
from runtime.levels.summoning import Drop
from tests.runtime.items.things import RULES, book, counts, gear, holding, made, near, rules_with

SHIP = standard_ruleset().ship
SMALL = rules_with(inventory={"places": 2, "stack": 4})
STOCK = {
    each.id: each
    for each in (
        Definition("common", "Common", "IRON_SWORD", drop_weight=15),
        Definition("plain", "Plain", "DIAMOND_HELMET", soulbound=False),
        Definition("never", "Never", "BOW", drop_weight=0),
        Definition("relic", "Relic", "BOW", availability=Availability.UNIQUE),
        Definition("off", "Off", "BOW", enabled=False),
    )
}


def wearing(*items):
    return holding(*items, equipped={slot_of(item): item.uid for item in items})


def test_soulbound_binds_to_its_first_receiver():
    items = (gear(soulbound=True), gear(soulbound=True, owner="Bo"), gear())
    after = receive(holding(coins=1), Haul({Currency.COINS: 2}, items), RULES)
    assert [item.owner for item in after.items] == ["Ada", "Bo", None]
    assert after.amount(Currency.COINS) == 3
    with pytest.raises(Refusal, match="bound to Bo"):
        equip(after, after.items[1].uid)


def test_overflow_waits_for_room():
    full = receive(holding(gear()), Haul(items=(made("ticket", count=6),)), SMALL)
    assert (counts(full), full.overflow[0].count) == ({"item": 1, "ticket": 4}, 2)
    with pytest.raises(Refusal, match="full"):
        pick_up(full, SMALL)
    after = pick_up(inventory.discard(full, "item"), SMALL)
    assert ([item.count for item in after.items], after.overflow) == ([4, 2], ())


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([gear(), made("ticket"), book()]), st.integers(1, 9))))
def test_receiving_neither_makes_nor_loses_an_item(arrivals):
    held, expected = holding(), Counter()
    for item, count in arrivals:
        held = receive(held, Haul(items=(replace(item, count=count),)), SMALL)
        expected[item.name] += count
    everything = (*held.items, *held.overflow)
    assert Counter(item.name for item in everything for _ in range(item.count)) == expected
    assert len({item.uid for item in everything}) == len(everything)
    assert len(held.items) <= 2


@pytest.mark.parametrize(
    ("thing", "slot"),
    [
        (gear("IRON_PICKAXE"), Slot.WEAPON),
        (gear("CROSSBOW"), Slot.SIDEARM),
        (gear("GOLDEN_LEGGINGS"), Slot.HULL),
        (gear("RED_DYE", enchantments={"hunter": 1}), Slot.CHARM),
        (gear("RED_DYE"), None),
        (book(power=1), None),
        (made("scroll", material="IRON_SWORD"), None),
    ],
)
def test_slots(thing, slot):
    assert slot_of(thing) is slot


def test_the_ship_gets_what_the_player_reads():
    # 8 x 1.3 for diamond x 2 for level 25, and 4 for each level of Sharpness.
    blade = gear("DIAMOND_SWORD", level=25, enchantments={"sharpness": 3, "unbreaking": 2})
    assert effects_of(blade, RULES) == ["+32.8% attack", "Lasts 3 times as long"]
    ship = outfit(SHIP, wearing(blade, gear("SHIELD", "guard", level=225)), RULES)
    assert (ship.stats.attack, ship.stats.life, ship.shield.cooldown) == (13.28, 120, 4)
    assert outfit(SHIP, holding(blade), RULES) == SHIP


def test_a_broken_item_does_nothing():
    broken = gear(durability=0, enchantments={"sharpness": 5, "mending": 1})
    assert outfit(SHIP, wearing(broken), RULES) == SHIP
    assert "Broken" in effects_of(broken, RULES)[0]
    assert wear(wearing(broken), 0, 0, RULES, stream(0, "")).items == (broken,)


def test_bonuses_have_limits():
    ship = outfit(SHIP, wearing(gear("IRON_BOOTS", level=10**9)), RULES)
    assert (ship.stats.propulsion, ship.dash.cooldown) == (7.5, 1)


@pytest.mark.parametrize("name", [name for name in KNOWN if not name.endswith("curse")])
def test_every_enchantment_fits_something_and_does_something(name):
    assert any(fits(name, form) for form in Form)
    assert effects_of(book(**{name: 1}), RULES)


def test_wear():
    held = wearing(
        gear(),
        gear("BOW", "bow", durability=5),
        gear("IRON_HELMET", "helm"),
        gear("IRON_BOOTS", "boots", enchantments={"mending": 1}),
        gear("SHIELD", "guard", enchantments={"mending": 3}),
    )
    held = replace(held, items=(*held.items, gear(uid="spare")))
    after = wear(held, 300, 20, RULES, stream(0, ""))
    assert [item.durability for item in after.items] == [970, 0, 960, 975, 1000, 1000]


def test_unbreaking_divides_even_small_wear():
    held, rng = wearing(gear(enchantments={"unbreaking": 3})), stream(2, "wear")
    for _ in range(800):
        held = wear(held, 10, 0, RULES, rng)
    assert near(1000 - held.items[0].durability, 0.25, 800)


def test_only_custom_items_drop_and_by_their_weight():
    rng = stream(4, "drops")
    drawn = Counter(random_drop(STOCK, 7, rng, RULES).definition for _ in range(2000))
    assert drawn.keys() == {"common", "plain"}
    assert near(drawn["common"], 0.75, 2000)
    assert random_drop({id: STOCK[id] for id in ("never", "relic")}, 7, rng, RULES) is None


def test_a_loot_table_gives_unique_items():
    table = [Drop(id="relic", kind="gear", tier=3), Drop(id="off"), Drop(id="absent")]
    [item] = table_drops(STOCK, [*table, Drop(id="plain", chance=0)], 7, stream(0, ""), RULES)
    assert (item.definition, item.level) == ("relic", 60)


def test_buying_and_selling():
    offers = shop.offers(STOCK, 25, RULES)
    prices = [(offer.definition.id, offer.price) for offer in offers]
    assert prices == [("common", 300), ("never", 300), ("plain", 390)]
    held = shop.buy(holding(coins=400), offers[2], "new", RULES)
    assert (counts(held), held.amount(Currency.COINS)) == ({"new": 1}, 10)
    assert shop.why_not_buy(held, offers[0]) == "You need 290 more coins."
    assert shop.sell(held, "new", RULES) == holding(coins=107)
    assert shop.sale_price(gear(durability=400), RULES) == 15


def test_a_new_player_can_try_every_bench():
    library = load_library()
    held = inventory.starting_holdings("Ada", library, RULES)
    uid = {item.definition: item.uid for item in held.items}
    assert list(uid) == [gift.id for gift in RULES.start.items]
    assert held.equipped.keys() == {Slot.WEAPON, Slot.HULL}
    sabre = uid["ion_sabre"]
    assert not why_not_unbind(held, sabre, uid["unbind_scroll"], library)
    assert not why_not_scrap(held, [uid["scout_visor"]], library, RULES)
    assert repair(held, sabre, uid["elite_scrap_tiny"], library, RULES)[1].restored == 100
    book_and_ticket = uid["book_sharpness"], uid["lucky_ticket"]
    assert not why_not_enchant(held, sabre, *book_and_ticket, library, RULES)
