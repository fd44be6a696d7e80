from dataclasses import replace

import pytest

from runtime.engine.numbers.rng import stream
from runtime.items.holdings import Haul
from runtime.items.inventory import Refusal, receive
from runtime.items.item import Item, Slot
from runtime.items.shop import why_not_sell
from runtime.items.workshop.repair import repair, why_not_repair
from runtime.items.workshop.scrap import scrap, scrap_for, why_not_scrap
from runtime.items.workshop.unbind import unbind, why_not_unbind
from tests.runtime.items.things import (
    LIBRARY,
    RULES,
    SIZES,
    book,
    counts,
    gear,
    holding,
    made,
    near,
    rules_with,
)

TINY = "elite_scrap_tiny"
SURE = rules_with(enchanting={"scrap_chance": 100})


def scrapped(holdings, *uids, library=LIBRARY, rules=SURE):
    return scrap(holdings, uids, library, rules, stream(1, "scrap"))


def test_one_scroll_removes_owner_and_prestige():
    before = holding(gear(owner="Bo", prestige=3, soulbound=True), made("scroll", count=2))
    assert "soulbound" in why_not_sell(before, "item", RULES)
    after, freed = unbind(before, "item", "scroll", LIBRARY)
    assert after.items == (gear(), made("scroll"))
    assert why_not_sell(after, "item", RULES) is None
    assert receive(holding(), Haul(items=(freed,)), RULES).items[0].owner is None


@pytest.mark.parametrize(
    ("item", "scroll", "cause"),
    [
        (gear(owner="Ada"), made("scroll", owner="Bo"), "scroll is bound to Bo"),
        (gear(owner="Ada"), made("scroll", consumable=None), "not an unbind scroll"),
        (gear(owner="Ada"), made("scroll", material="STICK"), "missing, disabled or changed"),
        (gear(owner="Ada"), made("scroll", definition="gone"), "gone.yml"),
        (gear(owner="Ada"), made("ticket"), "not an unbind scroll"),
        (gear(), made("scroll"), "not bound"),
        (replace(book(power=1), owner="Ada"), made("scroll"), "Only gear"),
    ],
)
def test_unbinding_is_refused(item, scroll, cause):
    assert cause in why_not_unbind(holding(item, scroll), item.uid, scroll.uid, LIBRARY)


@pytest.mark.parametrize(
    ("size", "levels"),
    [
        ("tiny", (0, 49, 49.4)),
        ("small", (49.5, 50, 99)),
        ("medium", (99.5, 100, 149)),
        ("large", (150, 199)),
        ("huge", (200, 5000)),
    ],
)
def test_the_rounded_level_gives_the_tier(size, levels):
    found = {scrap_for(gear(level=level), LIBRARY, RULES).id for level in levels}
    assert found == {f"elite_scrap_{size}"}


def test_each_item_of_a_stack_rolls_and_all_are_used_up():
    after, result = scrapped(holding(gear(count=2000)), "item", rules=RULES)
    assert near(result.successes, 0.75, 2000)
    assert result.successes + result.failures == 2000
    assert {item.definition for item in after.items} == {TINY}
    assert sum(item.count for item in after.items) == result.successes


def test_a_failure_still_uses_up_and_unequips_the_item():
    before = holding(gear(owner="Ada"), equipped={Slot.WEAPON: "item"})
    rules = rules_with(enchanting={"scrap_chance": 0})
    after, result = scrapped(before, "item", "item", rules=rules)
    assert (after, result.successes, result.failures) == (holding(), 0, 1)


@pytest.mark.parametrize(
    "tiny",
    [{}, {TINY: replace(LIBRARY[TINY], enabled=False)}, {TINY: LIBRARY["elite_scrap_huge"]}],
    ids=["missing", "disabled", "another tier"],
)
def test_an_item_stays_without_its_scrap(tiny, caplog):
    library = {id: each for id, each in LIBRARY.items() if id != TINY} | tiny
    before = holding(gear(), gear(uid="high", level=100))
    after, result = scrapped(before, "item", "high", library=library)
    assert [item.definition for item in after.items] == ["item", "elite_scrap_medium"]
    assert [item for item, _ in result.kept] == [gear()]
    assert "elite_scrap_tiny.yml" in caplog.text
    with pytest.raises(Refusal, match=r"elite_scrap_tiny\.yml"):
        scrapped(before, "item", library=library)


def test_what_cannot_be_scrapped():
    held = holding(gear(owner="Bo"), made(TINY))
    assert "bound to Bo" in why_not_scrap(held, ["item"], LIBRARY, RULES)
    assert "cannot be scrapped" in why_not_scrap(held, [TINY], LIBRARY, RULES)
    assert "no longer" in why_not_scrap(held, ["gone"], LIBRARY, RULES)
    assert "Choose" in why_not_scrap(held, [], LIBRARY, RULES)


def test_scrap_that_does_not_fit_is_kept():
    rules = SURE.changed(inventory={"places": 1, "stack": 64})
    after, _ = scrapped(holding(gear(count=70)), "item", rules=rules)
    assert [item.count for item in (*after.items, *after.overflow)] == [64, 6]


@pytest.mark.parametrize(("size", "points"), [*zip(SIZES, (100, 200, 300, 400, 500), strict=True)])
def test_each_tier_repairs_its_amount(size, points):
    id = f"elite_scrap_{size}"
    before = holding(gear(durability=0), made(id, count=3))
    after, result = repair(before, "item", id, LIBRARY, RULES)
    assert (after.items, result.restored) == ((gear(durability=points), made(id, count=2)), points)


@pytest.mark.parametrize(("durability", "restored"), [(970, 30), (1000, 0)])
def test_repair_stops_at_the_top_and_always_uses_the_scrap(durability, restored):
    before = holding(gear(durability=durability), made(TINY))
    after, result = repair(before, "item", TINY, LIBRARY, RULES)
    assert (counts(after), result.item, result.restored) == ({"item": 1}, gear(), restored)


def test_repair_is_refused():
    lookalike = Item("fake", TINY, LIBRARY[TINY].name, "PAPER")
    held = holding(gear(), book(power=1), made(TINY), lookalike)
    assert "not scrap" in why_not_repair(held, "item", "fake", LIBRARY, RULES)
    assert "does not wear out" in why_not_repair(held, "book", TINY, LIBRARY, RULES)
    disabled = LIBRARY | {TINY: replace(LIBRARY[TINY], enabled=False)}
    assert "disabled" in why_not_repair(held, "item", TINY, disabled, RULES)
