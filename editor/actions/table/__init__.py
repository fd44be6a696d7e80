"""Every action, as data. A workspace gives one its meaning with `Actions.bind`."""

from editor.actions.table.create import EDIT, TOOLS, VIEW
from editor.actions.table.dungeon import DUNGEON
from editor.actions.table.entries import Action, Menu
from editor.actions.table.levels import BOSS, ROOM, SCHEMATIC
from editor.actions.table.review import QUEUE, REVIEW
from editor.actions.table.survivors import RUN, SURVIVORS
from editor.actions.table.window import FILE, GO
from editor.actions.table.workshop import ITEMS, WORKSHOP

__all__ = ["MENUS", "Action", "Menu"]

MENUS = (
    FILE,
    EDIT,
    TOOLS,
    ROOM,
    BOSS,
    SCHEMATIC,
    VIEW,
    REVIEW,
    QUEUE,
    DUNGEON,
    SURVIVORS,
    RUN,
    WORKSHOP,
    ITEMS,
    GO,
)
"""An action may be in several. It belongs to the first."""
