"""`workshop odds`: what enchanting costs, and what it risks."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli.support import output
from runtime.errors import InputError
from runtime.i18n import tr

if TYPE_CHECKING:
    from runtime.items.rules import WorkshopRules
    from runtime.items.workshop.planning import Plan, Row

app = typer.Typer()

_TABLE_ROWS = 31
_RULES_FLAGS = ("--rules", "--ruleset")


@app.command("odds", help=tr("Give the price and the odds of enchanting. Exits 1 if refused."))
def odds(
    weight: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help=tr("The item's levels of enchantment, added up.")),
    ] = None,
    ticket: Annotated[bool, typer.Option("--ticket", help=tr("With a lucky ticket."))] = False,
    target: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=tr("Add what it takes to reach this weight.")),
    ] = None,
    table: Annotated[
        bool, typer.Option("--table", help=tr("List each weight, up to the target."))
    ] = False,
    win: Annotated[
        int,
        typer.Option(metavar="PERCENT", min=0, max=100, help=tr("How many challenges are won.")),
    ] = 50,
    book: Annotated[
        int, typer.Option(metavar="N", min=1, help=tr("The weight that each book adds."))
    ] = 1,
    rules: Annotated[
        Path | None,
        typer.Option(
            *_RULES_FLAGS,
            metavar="FILE",
            readable=False,
            help=tr("A workshop ruleset, or a server's SpecialItemSystems.yml."),
        ),
    ] = None,
) -> None:
    from runtime.items.inventory import Refusal
    from runtime.items.workshop.odds import MAX_WEIGHT
    from runtime.items.workshop.planning import odds_by_weight

    if weight is None and target is None and not table:
        raise InputError(tr("give --weight, --target or --table"))
    start = weight or 0
    if target is not None and target <= start:
        raise InputError(tr("--target must be above --weight"))
    chosen, origin = _rules_in_use(rules)
    last = min((target or start + _TABLE_ROWS) - 1, MAX_WEIGHT) if table else start
    try:
        rows = odds_by_weight(start, max(start, last), ticket, chosen)
        routes = _routes(start, target, chosen, win, book) if target else {}
    except Refusal as refusal:
        raise typer.Exit(output.fail(refusal, output.NO)) from None

    answer = {**_as_json(rows[0]), "ticket": ticket, "rules": origin and str(origin)}
    if table:
        answer["table"] = [_as_json(row) for row in rows]
    if routes:
        answer |= {"target": target, "win": win, "book": book}
        answer |= {key: asdict(steps[-1]) for key, steps in routes.items()}
        if table:
            answer["steps"] = {key: list(map(asdict, steps)) for key, steps in routes.items()}
    output.answer(answer)

    headers = [tr("Weight"), tr("Price"), tr("Success"), tr("Critical failure")]
    headers += [tr("Challenge"), tr("Failure")]
    if table:
        output.table(headers, map(_as_cells, rows))
    else:
        output.facts(zip(headers, _as_cells(rows[0]), strict=True))
    if routes:
        _say_routes(routes, win, every_step=table)
    if origin:
        output.say()
        output.say(tr("The odds come from {file}.", file=origin), "dim")


def _rules_in_use(named: Path | None) -> tuple[WorkshopRules, Path | None]:
    """The enchanter's, unless a file is named; and the file that gives their odds."""
    from editor.profiles.own_rules import own_workshop
    from runtime.items.rules import load_workshop_rules

    own = own_workshop(None if named else _remembered_systems())
    for fault in own.faults:
        output.warn(fault)
    return (load_workshop_rules(named, own.rules), named) if named else (own.rules, own.file)


def _remembered_systems() -> Path | None:
    from editor.profiles import open_profiles, profiles_path

    try:
        return open_profiles().catalogue.systems if profiles_path().exists() else None
    except InputError as error:
        output.warn(tr("A file of rules was left out. {fault}", fault=error))
        return None


def _routes(
    start: int, target: int, rules: WorkshopRules, win: int, book: int
) -> dict[str, list[Plan]]:
    from runtime.items.workshop.planning import plans

    return {
        key: plans(start, target, rules, tickets=tickets, win=win, book=book)[1:]
        for key, tickets in (("without_tickets", False), ("with_tickets", True))
    }


def _as_json(row: Row) -> dict[str, object]:
    return {"weight": row.weight, "price": row.price, **asdict(row.odds)}


def _as_cells(row: Row) -> list[object]:
    return [row.weight, row.price, *(f"{chance}%" for chance in asdict(row.odds).values())]


def _say_routes(routes: dict[str, list[Plan]], win: int, every_step: bool) -> None:
    output.say()
    output.say(
        tr(
            "On average, until the item gets there or is lost, with {win}% of challenges won:",
            win=win,
        )
    )
    pairs = list(zip(*routes.values(), strict=True))
    output.table(
        [tr("Target"), "", tr("Coins"), tr("Books"), tr("Tickets"), tr("Risk of loss")],
        [
            (p.weight, way, round(p.coins), f"{p.books:.1f}", f"{p.tickets:.1f}", f"{p.risk:.1f}%")
            for pair in (pairs if every_step else pairs[-1:])
            for way, p in zip((tr("Without tickets"), tr("With tickets")), pair, strict=True)
        ],
    )
