"""The actions that belong to one page of the workshop, and reach it while it is in front."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.widgets.items.library_page import LibraryPage
from editor.widgets.workshop.benches.bench import Bench
from editor.widgets.workshop.benches.enchant import EnchantBench
from editor.widgets.workshop.inventory import InventoryView
from editor.widgets.workshop.records.journal import JournalPage
from editor.widgets.workshop.shop import ShopView
from runtime.i18n import tr


@dataclass(frozen=True)
class _Command:
    pages: tuple[type[QWidget], ...]
    home: str
    """The page to send the player to, from one where it has no use."""
    run: Callable[[Any], object]
    why_not: Callable[[Any], str | None] = lambda page: None


def _begin_search(page: InventoryView | ShopView | LibraryPage) -> None:
    field = page.search if isinstance(page, LibraryPage) else page.sieve.search
    field.setFocus()
    field.selectAll()


_in_inventory = partial(_Command, (InventoryView,), "inventory")
_at_a_bench = partial(_Command, (Bench,), "")
_COMMANDS = {
    "equip": _in_inventory(InventoryView.toggle, InventoryView.why_not_toggle),
    "sell": _in_inventory(InventoryView.sell, InventoryView.why_not_sell),
    "discard": _in_inventory(InventoryView.discard, InventoryView.why_not_discard),
    "pick_up": _in_inventory(InventoryView.pick_up, InventoryView.why_not_pick_up),
    "buy": _Command((ShopView,), "shop", ShopView.buy, ShopView.why_not_buy),
    "search": _Command((InventoryView, ShopView, LibraryPage), "inventory", _begin_search),
    "add_files": _Command((LibraryPage,), "library", lambda page: page.commands.choose_files()),
    "add_folder": _Command((LibraryPage,), "library", lambda page: page.commands.choose_folder()),
    "work": _at_a_bench(Bench.work, Bench.why_not),
    "next_slot": _at_a_bench(Bench.next_socket),
    "empty_slot": _at_a_bench(lambda bench: bench.put(bench.active, None)),
    "ticket": _Command(
        (EnchantBench,), "enchant", EnchantBench.toggle_ticket, EnchantBench.why_not_ticket
    ),
    "settle": _Command((JournalPage,), "journal", JournalPage.settle, JournalPage.why_not_settle),
}


def bind_page_actions(
    actions: Actions, front: Callable[[], QWidget | None], why_no_page: WhyNot
) -> None:
    def why_not(command: _Command) -> str | None:
        if isinstance(page := front(), command.pages):
            return why_no_page() or command.why_not(page)
        if not command.home:
            return tr("Go to a bench first.")
        return tr("Go to {workspace} first.", workspace=actions.title(f"workshop.{command.home}"))

    def run(command: _Command) -> None:
        command.run(front())

    for name, command in _COMMANDS.items():
        actions.bind(f"workshop.{name}", partial(run, command), partial(why_not, command))


def hints_for(actions: Actions, page: QWidget) -> str:
    """A page's actions with their keys, for the status bar."""
    names = (name for name, command in _COMMANDS.items() if isinstance(page, command.pages))
    return " · ".join(actions.hint(f"workshop.{name}") for name in names)
