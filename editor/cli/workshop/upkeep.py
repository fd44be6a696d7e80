"""`workshop journal`, `settle` and `systems`."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.review.common import done, listing, when
from editor.cli.workshop.common import Player, command, described
from editor.profiles.accounts import account_of, why_cannot_settle
from editor.profiles.records import JournalEntry, Remedy
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.items.inventory import Refusal
from runtime.items.rules import load_workshop_rules

app = typer.Typer()


@command(app, "journal", tr("List the operations whose result was unknown, of every profile."))
def journal(
    player: Player,
    settled_too: Annotated[bool, typer.Option("--all", help=tr("Settled ones too."))] = False,
) -> None:
    entries = player.store.journal(settled_too)
    listing(
        [_described(each) for each in entries],
        ["id", tr("When"), tr("Profile"), "", tr("Cause"), tr("Finding"), tr("Remedies")],
        (
            [e.id, when(e.at), e.profile, e.title, e.cause, e.finding, ", ".join(e.remedies)]
            for e in entries
        ),
        tr("The recovery journal has nothing to settle."),
    )


@command(app, "settle", tr("Settle an entry of the recovery journal, once."))
def settle(
    player: Player,
    id: Annotated[str, typer.Argument(metavar="ID")],
    remedy: Annotated[
        Remedy, typer.Argument(metavar="REMEDY", case_sensitive=False, help=", ".join(Remedy))
    ],
) -> None:
    admin = player.name if player.is_named else None
    if admin and (why_not := why_cannot_settle(admin, account_of(admin))):
        raise Refusal(why_not)
    entry = player.store.settle(id, remedy, admin)
    done(_described(entry), tr("Entry {id} is settled.", id=entry.id))


@command(app, "systems", tr("Show or choose the SpecialItemSystems.yml that gives the odds."))
def systems(
    player: Player,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", readable=False)] = None,
    forget: Annotated[bool, typer.Option("--forget", help=tr("Stop using one."))] = False,
) -> None:
    if file and forget:
        raise InputError(tr("give a file or --forget, not both"))
    if file:
        load_workshop_rules(file)  # One that cannot be used is not remembered.
    if file or forget:
        player.store.use_systems(file)
    if chosen := player.store.catalogue.systems:
        done({"file": str(chosen)}, tr("The odds come from {file}.", file=chosen))
    else:
        done({"file": None}, tr("The odds come from the workshop's ruleset."))


def _described(entry: JournalEntry) -> dict[str, object]:
    keys = ("id", "profile", "at", "title", "cause", "finding", "remedies", "remedy", "settled_by")
    attempt = entry.enchanting
    stake = attempt and {
        "item": described(attempt.stake.item),
        "book": described(attempt.stake.book),
        "ticket": attempt.stake.ticket and described(attempt.stake.ticket),
        "price": attempt.stake.price,
    }
    return {
        **{key: getattr(entry, key) for key in keys},
        "stake": stake,
        "outcome": attempt and attempt.outcome,
    }
