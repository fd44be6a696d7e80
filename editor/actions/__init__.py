"""One table of actions feeds the menus, the toolbars, the command palette and the shortcuts."""

from editor.actions.registry import Actions

__all__ = ["Actions"]
