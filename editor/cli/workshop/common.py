"""What the commands on a profile share: whose it is, how an item is named, and how it is shown."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from editor.cli.review.common import Run, once
from editor.cli.support import output
from editor.profiles import open_profiles
from editor.profiles.records import GUEST, PROFILE_KEY, Unresolved
from review.text import account_name, name_key
from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import tr
from runtime.items.definition import ConsumableType
from runtime.items.enchantments import title
from runtime.items.holdings import Holdings
from runtime.items.inventory import Refusal, name_of
from runtime.items.item import Item
from runtime.items.workshop.consumables import is_a

if TYPE_CHECKING:
    from editor.profiles.store import ProfileStore

ItemName = Annotated[
    str, typer.Argument(metavar="ITEM", help=tr("Its uid, its file's id or its name."))
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help=tr("The same seed gives the same luck."))
]
_As = Annotated[
    str | None,
    typer.Option("--as", metavar="NAME", help=tr("The profile, if not the window's.")),
]


@dataclass(frozen=True)
class Player:
    store: ProfileStore
    name: str
    is_named: bool
    """Whether --as was given."""

    def holdings(self) -> Holdings:
        return self.store.holdings(self.name)

    def change(self, title: str, function: Callable[[Holdings], Holdings]) -> Holdings:
        def twice(holdings: Holdings) -> tuple[Holdings, Holdings]:
            changed = function(holdings)
            return changed, changed

        return self.store.change(self.name, title, twice)

    def item(self, typed: str) -> Item:
        return pick(self.holdings().items, typed)

    def consumable(self, typed: str | None, type: ConsumableType, if_none: str) -> Item:
        """The one that was named, or else the least of that type."""

        if typed is not None:
            return self.item(typed)
        if held := [item for item in self.holdings().items if is_a(item, type)]:
            return min(held, key=lambda item: (item.consumable and item.consumable.tier) or 0)
        raise Refusal(if_none)


def take_profile(context: typer.Context, name: _As = None) -> None:
    context.obj = once("--as", context.obj, name)


def command(app: typer.Typer, name: str, help: str) -> Callable[[Run], Run]:
    """Registers a function whose first parameter is a `Player`. It takes --as after its name."""

    def register(run: Run) -> Run:
        def call(context: typer.Context, name: str | None, **own: Any) -> None:
            take_profile(context, name)
            _run_as(context.obj, lambda player: run(player, **own))

        context, shared = inspect.signature(take_profile, eval_str=True).parameters.values()
        _, *parameters = inspect.signature(run, eval_str=True).parameters.values()
        every = [context, *parameters, shared]
        call.__signature__ = inspect.Signature(every)  # type: ignore[attr-defined]
        call.__annotations__ = {each.name: each.annotation for each in every}
        app.command(name, help=help)(call)
        return run

    return register


def _run_as(typed: str | None, run: Callable[[Player], None]) -> None:

    name = None if typed is None else account_name(typed)
    store = open_profiles()
    name = name or store.preference(PROFILE_KEY) or GUEST
    for fault in store.catalogue.faults:
        output.warn(fault)
    try:
        store.recover()
        if typed is not None and not store.knows(name):
            output.warn(tr("{name} is a new profile, with the starting kit.", name=quoted(name)))
        run(Player(store, name, typed is not None))
    except Refusal as refusal:
        raise typer.Exit(output.fail(refusal, output.NO)) from refusal
    except Unresolved as doubt:
        output.warn(str(doubt))
        output.answer({"error": str(doubt), **output.place_of(doubt), "journal": doubt.id})
        raise typer.Exit(output.UNUSABLE) from doubt
    finally:
        store.close()
        with suppress(InputError):  # They are kept for the next time.
            if notices := store.notices(name):
                for notice in notices:
                    output.warn(notice)
                store.dismiss_notices(name, notices)


def pick(items: Iterable[Item], typed: str) -> Item:
    """Among items that differ in nothing but their count, any will do."""

    items, key = list(items), name_key(typed)
    found = [item for item in items if name_key(item.uid) == key] or [
        item for item in items if key in (name_key(item.definition), name_key(name_of(item)))
    ]
    if not found:
        hint = suggestion(typed, [item.definition for item in items])
        raise InputError(tr("there is no item {name} here; {hint}", name=quoted(typed), hint=hint))
    first = found[0]
    if any(replace(item, uid=first.uid, count=first.count) != first for item in found):
        uids = ", ".join(item.uid for item in found)
        raise InputError(
            tr("several items are {name}; choose from {uids}", name=quoted(typed), uids=uids)
        )
    return first


def described(item: Item) -> dict[str, object]:

    kept = ("uid", "definition", "material", "count", "level", "durability", "max_durability")
    return {
        **{key: getattr(item, key) for key in kept},
        "name": name_of(item),
        "enchantments": dict(item.enchantments),
        "owner": item.owner,
    }


def enchantments_of(item: Item) -> str:

    return ", ".join(title(name, level) for name, level in item.enchantments.items())
