"""What it takes, on average, to raise an item's weight. The figures are exact, not sampled."""

from dataclasses import dataclass
from pathlib import Path

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.items.inventory import Refusal
from runtime.items.rules import WorkshopRules, load_workshop_rules, standard_workshop_rules
from runtime.items.workshop.odds import Odds, fraction, odds, price


@dataclass(frozen=True)
class Row:
    weight: int
    price: int
    odds: Odds


@dataclass(frozen=True)
class Plan:
    """Trying until the item reaches `weight`, or is destroyed on the way."""

    weight: int
    coins: float = 0
    books: float = 0
    tickets: float = 0
    risk: float = 0
    """Percent chance that the item is destroyed."""


def enchant_odds(weight: int, *, ticket: bool = False, rules: Path | str | None = None) -> Row:
    """The `price` and `odds` of one attempt. `rules` is a ruleset or a SpecialItemSystems.yml."""
    if weight < 0:
        raise InputError(tr("a weight cannot be negative"))
    chosen = standard_workshop_rules() if rules is None else load_workshop_rules(rules)
    try:
        return Row(weight, price(weight), odds(weight, ticket, chosen))
    except Refusal as refusal:
        raise InputError(str(refusal)) from refusal


def odds_by_weight(first: int, last: int, ticket: bool, rules: WorkshopRules) -> list[Row]:
    return [Row(w, price(w), odds(w, ticket, rules)) for w in range(first, last + 1)]


def plans(
    start: int,
    target: int,
    rules: WorkshopRules,
    *,
    tickets: bool = False,
    win: float = 50,
    book: int = 1,
) -> list[Plan]:
    """A plan for `start`, and for each weight that the item has on its way to `target`.

    `win` is the percent of challenges won: 100 if none is installed. Each book weighs `book`.
    A ticket is used only where it improves the chance of success.
    """
    steps, alive = [Plan(start)], 1.0
    loss_in_defeat = fraction(rules.enchanting.critical_failure_during_challenge)
    for weight in range(start, target, book):
        plain, lucky = odds(weight, False, rules), odds(weight, True, rules)
        uses_ticket = tickets and lucky.success > plain.success
        chances, cost = lucky if uses_ticket else plain, price(weight)
        rises = (chances.success + chances.challenge * win / 100) / 100
        breaks = (chances.critical + chances.challenge * (1 - win / 100) * loss_in_defeat) / 100
        if not rises:
            raise Refusal(tr("No attempt can succeed at weight {weight}.", weight=weight))
        # Attempts repeat until the item rises or breaks, so their number is geometric.
        attempts = alive / (rises + breaks)
        alive *= rises / (rises + breaks)
        last = steps[-1]
        steps.append(
            Plan(
                weight + book,
                coins=last.coins + attempts * cost,
                books=last.books + attempts,
                tickets=last.tickets + attempts * uses_ticket,
                risk=(1 - alive) * 100,
            )
        )
    return steps


def plan(
    start: int,
    target: int,
    rules: WorkshopRules,
    *,
    tickets: bool = False,
    win: float = 50,
    book: int = 1,
) -> Plan:
    """The last of `plans`."""
    return plans(start, target, rules, tickets=tickets, win=win, book=book)[-1]
