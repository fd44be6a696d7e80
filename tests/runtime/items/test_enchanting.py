import shutil
from collections import Counter
from dataclasses import replace

import pytest

from runtime.engine.bots import Skill, make_bot
from runtime.engine.numbers.rng import stream
from runtime.items.enchantments import KNOWN, canonical, title, weight
from runtime.items.holdings import Currency
from runtime.items.inventory import Refusal
from runtime.items.item import Slot
from runtime.items.workshop.challenge import Challenge, challenge, installed_challenges, verdict
from runtime.items.workshop.enchant import (
    enchanted,
    pay,
    quote,
    refund,
    roll,
    settle,
    why_not_enchant,
)
from runtime.items.workshop.odds import Odds, Outcome
from sample_levels import challenge_paths
from tests.runtime.items.things import (
    LIBRARY,
    RULES,
    book,
    counts,
    gear,
    holding,
    levels,
    made,
    near,
    rules_with,
    sword,
)

RICH = holding(
    sword(sharpness=3),
    book(2, sharpness=2),
    made("ticket", count=2),
    coins=1000,
    equipped={Slot.WEAPON: "item"},
)
PAID, STAKE = pay(RICH, "item", "book", "ticket", LIBRARY, RULES)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("DAMAGE_ALL", "minecraft:sharpness"),
        (" Minecraft:Sharpness ", "minecraft:sharpness"),
        ("durability", "minecraft:unbreaking"),
        ("OXYGEN", "minecraft:respiration"),
        ("DRILLING", "elitemobs:drilling"),
        ("EliteMobs: critical strikes", "elitemobs:critical_strikes"),
        ("Other:Sharpness", "other:sharpness"),
    ],
)
def test_names(typed, name):
    assert canonical(typed) == name


def test_titles_and_weight():
    assert [title("DAMAGE_ALL", level) for level in (3, 89)] == ["Sharpness III", "Sharpness 89"]
    assert weight(sword(sharpness=3)) == 3
    assert weight(sword(sharpness=89, hunter=2, strange=1)) == 92


def test_the_given_caps():
    names = ("sharpness", "power", "protection", "unbreaking", "earthquake", "drilling")
    assert [RULES.cap(name) for name in names] == [100, 100, 100, 10, 5, 4]
    assert all(RULES.cap(name) for name in KNOWN)


def test_levels_add_and_the_price_is_the_items_alone():
    offer = quote(replace(RICH, amounts={}), "item", "book", None, LIBRARY, RULES)
    assert (offer.weight, offer.price, offer.result) == (3, 256, sword(sharpness=5))


def test_the_mining_book_suits_a_pickaxe():
    result = enchanted(gear("IRON_PICKAXE"), book(MENDING=1, drilling=1), RULES)
    assert result.enchantments == {"minecraft:mending": 1, "elitemobs:drilling": 1}


def test_rivals_that_an_item_came_with_may_grow():
    result = enchanted(sword(sharpness=1, smite=1), book(smite=1), RULES)
    assert result.enchantments == levels({"sharpness": 1, "smite": 2})


@pytest.mark.parametrize(
    ("item", "tome", "cause"),
    [
        (sword(unbreaking=9), book(unbreaking=2), "level 11; its cap is 10"),
        (sword(unbreaking=11), book(sharpness=1), "level 11; its cap is 10"),
        (sword(), book(mending=1, drilling=1), "Drilling does not fit Edge"),
        (sword(smite=1), book(sharpness=1), "Sharpness cannot go with Smite"),
        (sword(), book(sharpness=1, smite=1), "cannot go with"),
        (sword(), book(telepathy=1), "does not know Telepathy"),
        (sword(), book(), "no valid enchantment"),
        (sword(), book(sharpness=0), "no valid enchantment"),
        (sword(), replace(book(sharpness=1), material="BOOK"), "not an enchanted book"),
        (sword(), replace(book(sharpness=1), owner="Bo"), "bound to Bo"),
        (gear(owner="Bo"), book(sharpness=1), "bound to Bo"),
        (gear("STRING"), book(mending=1), "Only gear"),
        (sword(sharpness=10), book(sharpness=1), "You need 1 more coin."),
        (sword(sharpness=100, smite=100, bane_of_arthropods=15), book(mending=1), "214"),
    ],
)
def test_refusals_come_before_payment(item, tome, cause):
    held = holding(item, tome, coins=14640)
    assert cause in why_not_enchant(held, "item", "book", None, LIBRARY, RULES)


def test_only_a_ticket_is_a_ticket():
    assert "not a lucky ticket" in why_not_enchant(RICH, "item", "book", "book", LIBRARY, RULES)


def test_paying_takes_the_whole_stake_and_a_refund_returns_it():
    assert (counts(PAID), PAID.amount(Currency.COINS)) == ({"book": 1, "ticket": 1}, 744)
    assert PAID.equipped == {}
    assert refund(PAID, STAKE, RULES) == RICH


@pytest.mark.parametrize(
    ("outcome", "item"),
    [
        (Outcome.SUCCESS, sword(sharpness=5)),
        (Outcome.FAILURE, sword(sharpness=3)),
        (Outcome.CRITICAL, None),
    ],
)
def test_every_outcome_uses_book_ticket_and_coins(outcome, item):
    after, result = settle(PAID, STAKE, outcome, RULES)
    assert (result.outcome, result.item) == (outcome, item)
    assert after.items == ((item, *PAID.items) if item else PAID.items)
    assert after.equipped == (RICH.equipped if item else {})
    assert after.amounts == PAID.amounts


def test_rules_are_checked_again_before_the_fight_and_the_settlement():
    off = RULES.changed(enchantments={"sharpness": {"cap": 100, "enabled": False}})
    after, result = settle(PAID, STAKE, Outcome.CRITICAL, off)
    assert (after, result.outcome) == (RICH, None)
    assert "disabled" in result.refusal
    with pytest.raises(Refusal, match="disabled"):
        challenge(installed_challenges(None, off).bosses, PAID, STAKE, off, stream(0, ""))


def test_an_item_that_no_longer_fits_is_kept_for_pickup():
    after, _ = settle(PAID, STAKE, Outcome.SUCCESS, rules_with(inventory={"places": 2}))
    assert (after.overflow, after.equipped) == ((sword(sharpness=5),), {})


def test_a_success_above_weight_ten_is_announced():
    def said(level, rules=RULES, outcome=Outcome.SUCCESS):
        stake = replace(STAKE, item=sword(sharpness=level))
        return settle(replace(PAID, owner="$itemName"), stake, outcome, rules)[1].announcement

    assert said(8) == said(20, outcome=Outcome.FAILURE) == ""
    assert said(9) == "$itemName has enchanted Edge to weight 11!"
    own = rules_with(enchanting={"success_announcement": "&2$player {made} $itemName"})
    assert said(9, own) == "$itemName {made} Edge"


def test_with_no_challenge_installed_it_succeeds(tmp_path):
    rules, rng = rules_with(challenge={"shipped": False}), stream(0, "")
    stake = replace(STAKE, odds=Odds(0, 0, 100, 0))
    assert challenge(installed_challenges(tmp_path, rules).bosses, PAID, stake, rules, rng) is None
    assert roll(stake, rng) is Outcome.CHALLENGE
    assert roll(stake, rng, can_challenge=False) is Outcome.SUCCESS


def test_a_folder_installs_challenges_and_names_its_bad_files(tmp_path):
    shutil.copy(challenge_paths()[0], tmp_path / "mine.YML")
    (tmp_path / "bad.yaml").write_text("kind: boss\nlife: lots\n")
    (tmp_path / "notes.txt").write_text("Not a boss")
    found = installed_challenges(tmp_path, RULES)
    assert len(found.bosses) == 3
    assert [(fault.file, fault.line) for fault in found.faults] == [(str(tmp_path / "bad.yaml"), 2)]


def test_a_defeat_risks_the_item_one_time_in_ten():
    rng = stream(3, "verdict")
    drawn = Counter(verdict(False, RULES, rng) for _ in range(5000))
    assert drawn.keys() == {Outcome.CRITICAL, Outcome.FAILURE}
    assert near(drawn[Outcome.CRITICAL], 0.1, 5000)
    assert verdict(True, RULES, rng) is Outcome.SUCCESS


@pytest.mark.parametrize("boss", installed_challenges(None, RULES).bosses, ids=lambda b: b.name)
@pytest.mark.parametrize(("skill", "outcome"), [(Skill.IDLE, "died"), (Skill.REGULAR, "cleared")])
def test_a_challenge_is_a_real_but_winnable_fight(boss, skill, outcome):
    held = holding(gear("IRON_CHESTPLATE"), equipped={Slot.HULL: "item"})
    fight, bot = Challenge(boss, held, STAKE, RULES, seed=1), make_bot(skill, 1, 0)
    assert [ship.stats.life for ship in fight.ships] == [110]
    while fight.session.outcome is None:
        fight.step([bot.act(fight.session)])
    assert fight.session.outcome == outcome
