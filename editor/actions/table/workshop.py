"""The workshop's menus."""

from editor.actions.table.entries import Action, menu
from runtime.i18n import mark

WORKSHOP = menu(
    mark("Workshop"),
    "workshop",
    (
        Action("workshop.inventory", mark("Inventory"), ("Alt+1",), "bag-personal-outline"),
        Action("workshop.shop", mark("Shop"), ("Alt+2",), "storefront-outline"),
    ),
    (
        Action("workshop.unbind", mark("Unbind"), ("Alt+3",), "lock-open-variant-outline"),
        Action("workshop.scrap", mark("Scrap"), ("Alt+4",), "recycle"),
        Action("workshop.repair", mark("Repair"), ("Alt+5",), "hammer-wrench"),
        Action("workshop.enchant", mark("Enchant"), ("Alt+6",), "auto-fix"),
    ),
    (
        Action("workshop.odds", mark("Odds"), ("Alt+7",), "chart-line"),
        Action("workshop.library", mark("Item files"), ("Alt+8",), "file-document-outline"),
        Action("workshop.history", mark("History"), ("Alt+9",), "history"),
        Action("workshop.journal", mark("Recovery journal"), ("Alt+0",), "lifebuoy"),
    ),
    (
        Action("workshop.next_page", mark("Next page"), ("Ctrl+PgDown",)),
        Action("workshop.previous_page", mark("Previous page"), ("Ctrl+PgUp",)),
    ),
    (
        Action("workshop.choose_rules", mark("Choose the workshop's rules…"), ("Ctrl+L",)),
        Action("workshop.standard_rules", mark("Use the standard rules"), ("Ctrl+Shift+L",)),
    ),
)

ITEMS = menu(
    mark("Items"),
    "workshop",
    (Action("workshop.search", mark("Search"), ("Ctrl+F",), "magnify"),),
    (
        Action("workshop.equip", mark("Equip or take off"), ("E",), "rocket-launch-outline"),
        Action("workshop.pick_up", mark("Pick up"), ("P",), "tray-arrow-up"),
        Action("workshop.buy", mark("Buy"), ("B",), "cart-outline"),
        Action("workshop.sell", mark("Sell…"), ("S",), "hand-coin-outline"),
        Action("workshop.discard", mark("Discard…"), ("Del",), "delete-outline"),
    ),
    (
        Action("workshop.work", mark("Use the bench"), ("Ctrl+Enter", "Ctrl+Return"), "anvil"),
        Action("workshop.next_slot", mark("Next slot"), ("Ctrl+Tab",)),
        Action("workshop.empty_slot", mark("Empty the slot"), ("Backspace",)),
        Action("workshop.ticket", mark("Add or remove a ticket"), ("T",), "ticket-outline"),
    ),
    (
        Action("workshop.add_files", mark("Add files…"), ("Ctrl+I",), "file-plus-outline"),
        Action("workshop.add_folder", mark("Add a server's folder…"), ("Ctrl+Shift+I",), "server"),
    ),
    (Action("workshop.settle", mark("Settle the entry…"), ("Ctrl+Shift+R",), "scale-balance"),),
)
