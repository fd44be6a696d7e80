import csv
from collections import Counter
from dataclasses import astuple
from pathlib import Path
from statistics import fmean, stdev

import pytest

from runtime.engine.numbers.rng import stream
from runtime.items.enchantments import weight
from runtime.items.holdings import Currency
from runtime.items.inventory import Refusal, find
from runtime.items.workshop import enchant
from runtime.items.workshop.challenge import verdict
from runtime.items.workshop.odds import Outcome, odds, price
from runtime.items.workshop.planning import plan, plans
from tests.runtime.items.things import LIBRARY, RULES, book, holding, made, near, rules_with, sword

TABLE = Path(__file__).parents[4] / "shared" / "facts" / "enchant-odds.csv"


@pytest.mark.parametrize(("weight", "coins"), [(0, 1), (1, 16), (2, 81), (5, 1296), (10, 14641)])
def test_the_worked_prices(weight, coins):
    assert price(weight) == coins


def test_the_price_must_fit_32_bits():
    assert price(214) == 2_136_750_625
    with pytest.raises(Refusal, match="214"):
        price(215)


@pytest.mark.parametrize(
    ("weight", "ticket", "percents"),
    [
        (0, False, (100, 0, 0, 0)),
        (1, False, (100, 0, 0, 0)),
        (4, False, (80, 0, 6, 14)),
        (5, False, (67, 0, 10, 23)),
        (7, False, (50, 1, 15, 34)),
        (7, True, (100, 0, 0, 0)),
        (10, False, (36, 1, 19, 44)),
        (10, True, (73, 0, 8, 19)),  # Not twice 36: the ticket acts before the rounding.
    ],
)
def test_the_worked_odds(weight, ticket, percents):
    assert astuple(odds(weight, ticket, RULES)) == percents


def test_a_half_rounds_up():
    assert odds(31, False, RULES).success == 13


@pytest.mark.skipif(not TABLE.exists(), reason="the table of odds is not beside this checkout")
def test_every_row_computed_in_java():
    rows = [tuple(map(int, row)) for row in list(csv.reader(TABLE.read_text().splitlines()))[1:]]
    assert len(rows) == 122
    assert [(w, t, price(w), *astuple(odds(w, bool(t), RULES))) for w, t, *_ in rows] == rows


def test_a_ticket_halves_the_critical_coefficient():
    rules = rules_with(enchanting={"critical_failure_chance": 50})
    assert astuple(odds(19, False, rules)) == (20, 40, 12, 28)
    assert astuple(odds(19, True, rules))[:2] == (40, 15)


@pytest.mark.parametrize("chance", [-50, 250])
def test_invalid_chances_are_refused(chance):
    unchecked = RULES.enchanting.model_copy(update={"challenge_chance": chance})
    with pytest.raises(Refusal, match="invalid chances"):
        odds(10, False, RULES.model_copy(update={"enchanting": unchecked}))


def test_one_draw_decides_and_follows_the_odds():
    rng, twin, chances = stream(1, "odds"), stream(1, "odds"), odds(10, False, RULES)
    drawn = Counter(chances.draw(rng) for _ in range(20_000))
    for outcome, chance in zip(Outcome, (0.36, 0.01, 0.19, 0.44), strict=True):
        assert near(drawn[outcome], chance, 20_000)
    for _ in range(20_000):
        twin.next()
    assert rng.pack() == twin.pack()


def test_certain_steps_cost_their_prices():
    route = plan(0, 4, RULES, tickets=True)
    assert astuple(route) == (4, 1 + 16 + 81 + 256, 4, 0, 0)
    assert [step.weight for step in plans(0, 4, RULES, book=3)] == [0, 3, 6]


def test_one_risky_step_by_hand():
    # It rises 36 + 19/2 = 45.5 times in 100, and breaks 1 + 19/2/10 = 1.95.
    route = plan(10, 11, RULES, win=50)
    assert route.books == pytest.approx(100 / 47.45)
    assert route.coins == pytest.approx(14641 * 100 / 47.45)
    assert route.risk == pytest.approx(195 / 47.45)


@pytest.mark.parametrize("tickets", [False, True])
def test_plans_agree_with_the_real_operations(tickets):
    rules = rules_with(enchanting={"critical_failure_chance": 10})
    rng, samples = stream(7, "plans"), []
    for _ in range(300):
        held = holding(sword(sharpness=9), book(60, sharpness=1), made("ticket", count=60))
        held, outcome = holding(*held.items, coins=10**8), None
        while outcome is not Outcome.CRITICAL and weight(find(held, "item")) < 12:
            ticket = "ticket" if tickets else None
            held, stake = enchant.pay(held, "item", "book", ticket, LIBRARY, rules)
            if (outcome := enchant.roll(stake, rng)) is Outcome.CHALLENGE:
                outcome = verdict(rng.below(100) < 30, rules, rng)
            held, _ = enchant.settle(held, stake, outcome, rules)
        used = (60 - find(held, uid).count for uid in ("book", "ticket"))
        lost = 100 * (outcome is Outcome.CRITICAL)
        samples.append((10**8 - held.amount(Currency.COINS), *used, lost))
    expected = astuple(plan(9, 12, rules, tickets=tickets, win=30))[1:]
    for exact, column in zip(expected, zip(*samples, strict=True), strict=True):
        assert abs(fmean(column) - exact) <= 3 * stdev(column) / 300**0.5
