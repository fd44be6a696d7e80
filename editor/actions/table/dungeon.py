"""The dungeon's menu."""

from editor.actions.table.entries import Action, menu
from runtime.i18n import mark

DUNGEON = menu(
    mark("Dungeon"),
    "dungeon",
    # No bare letters: they fly the ship.
    (
        Action(
            "dungeon.enter", mark("Enter the lobby"), ("Ctrl+Enter", "Ctrl+Return"), "door-open"
        ),
        Action("dungeon.add_ally", mark("Add an ally"), ("Ctrl+Shift+A",), "account-plus-outline"),
        Action("dungeon.start", mark("Start the run"), ("F5",), "play"),
    ),
    (
        Action("dungeon.report", mark("Report this room"), ("Ctrl+R",), "flag-outline"),
        Action("dungeon.leave", mark("Leave the run"), ("Ctrl+L",), "exit-run"),
    ),
    (
        Action("dungeon.play", mark("Play"), ("Alt+1",), "gamepad-variant-outline"),
        Action("dungeon.balance", mark("Balance"), ("Alt+2",), "chart-bar"),
        Action("dungeon.bots", mark("Run the bots"), ("Ctrl+B",), "robot-outline"),
    ),
)
