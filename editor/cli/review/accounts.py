"""Accounts, muting, and the removal of offensive text and images."""

from functools import partial
from typing import Annotated

import typer

from editor.cli.review.common import (
    AccountName,
    AnyRevision,
    Comment,
    LevelId,
    Target,
    command,
    done,
    group,
    listing,
)
from review import Role
from review.queue import every
from review.records import DEFAULT_MIN_LEVEL, MAX_LEVEL, Account
from review.wording import role_name
from runtime.errors import InputError, quoted
from runtime.i18n import tr

app = typer.Typer()
account_app = group(tr("Manage the queue's accounts."))
remove_app = group(tr("Erase something offensive for good, and leave a mark in its place."))
app.add_typer(account_app, name="account")
app.add_typer(remove_app, name="remove")

_ROLE = typer.Option(case_sensitive=False, help=tr("What it may do."))
_LEVEL = typer.Option(metavar="N", min=0, max=MAX_LEVEL, help=tr("Its player level."))


@command(account_app, "add", tr("Add an account."))
def add_account(
    target: Target,
    name: AccountName,
    role: Annotated[Role, _ROLE],
    level: Annotated[int, _LEVEL] = DEFAULT_MIN_LEVEL,
) -> None:
    account = target.queue().add_account(name, role, level)
    done(account, tr("Added {name}: {role}, level {level}.", **_naming(account)))


@command(account_app, "set", tr("Change an account's role or level."))
def change_account(
    target: Target,
    name: AccountName,
    role: Annotated[Role | None, _ROLE] = None,
    level: Annotated[int | None, _LEVEL] = None,
) -> None:
    if role is None and level is None:
        raise InputError(tr("say what changes, with --role or --level"))
    account = target.queue().change_account(name, role=role, level=level)
    done(account, tr("Changed {name}: {role}, level {level}.", **_naming(account)))


@command(account_app, "list", tr("List the accounts."))
def list_accounts(
    target: Target,
    search: Annotated[str, typer.Option(metavar="TEXT", help=tr("Part of the name."))] = "",
) -> None:
    found = list(every(partial(target.queue().accounts, search=search)))
    listing(
        found,
        [tr("Name"), tr("Role"), tr("Level"), tr("Reports upheld"), tr("Dismissed"), tr("Status")],
        (
            (a.name, role_name(a.role), a.level, a.upheld, a.dismissed, tr("Muted") * a.muted)
            for a in found
        ),
        tr("There is no such account."),
    )


@command(app, "mute", tr("Stop an account from submitting, replying and reporting."))
def mute(target: Target, name: AccountName, comment: Comment = "") -> None:
    account = target.queue().mute(name, comment)
    done(account, tr("Muted {name}.", name=quoted(account.name)))


@command(app, "unmute", tr("Let a muted account take part again."))
def unmute(target: Target, name: AccountName, comment: Comment = "") -> None:
    account = target.queue().unmute(name, comment)
    done(account, tr("Unmuted {name}.", name=quoted(account.name)))


@command(remove_app, "text", tr("Erase a comment, a message, a note or a report's words."))
def remove_text(
    target: Target,
    entry: Annotated[int, typer.Argument(metavar="ENTRY", help=tr("An entry that 'log' shows."))],
    comment: Comment = "",
) -> None:
    mark = target.queue().remove_text(entry, comment)
    done(mark, tr("Removed the text of entry {id}.", id=entry))


@command(remove_app, "name", tr("Erase a level's name, or a name or a text inside it."))
def remove_name(
    target: Target,
    id: LevelId,
    name: Annotated[
        str | None,
        typer.Argument(metavar="[NAME]", help=tr("That of a group, a monster type or an image.")),
    ] = None,
    revision: AnyRevision = None,
    comment: Comment = "",
) -> None:
    queue = target.queue()
    number = queue.level(id).revision if revision is None else revision
    mark = queue.remove_name(id, number, name, comment)
    done(mark, tr("Removed the name from #{id}.", id=id))


@command(remove_app, "image", tr("Put a crossed square in place of one of a level's images."))
def remove_image(
    target: Target,
    id: LevelId,
    image: Annotated[str, typer.Argument(metavar="IMAGE", help=tr("As its sprite names it."))],
    revision: AnyRevision = None,
    comment: Comment = "",
) -> None:
    queue = target.queue()
    number = queue.level(id).revision if revision is None else revision
    mark = queue.remove_image(id, number, image, comment)
    done(mark, tr("Removed the image from #{id}.", id=id))


@command(remove_app, "account-name", tr("Give an account a numbered name in place of its own."))
def remove_account_name(target: Target, name: AccountName, comment: Comment = "") -> None:
    account = target.queue().remove_account_name(name, comment)
    done(account, tr("The account is now called {name}.", name=quoted(account.name)))


def _naming(account: Account) -> dict[str, object]:
    return {"name": quoted(account.name), "role": role_name(account.role), "level": account.level}
