"""The menu bar, from the table. It lists what serves the workspace and the level in front."""

from functools import partial

from PySide6.QtWidgets import QMenu, QMenuBar

from editor.actions.registry import Actions
from editor.actions.table import MENUS, Action, Menu
from editor.widgets.common import literal
from runtime.i18n import tr


class MenuBar(QMenuBar):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._menus: list[tuple[Menu, QMenu]] = []
        for spec in MENUS:
            menu = self.addMenu(literal(tr(spec.title)))
            menu.setToolTipsVisible(True)
            # Filled as it opens, since workspaces bind their actions only when they are built.
            menu.aboutToShow.connect(partial(self._fill, spec, menu))
            menu.addSeparator()
            self._menus.append((spec, menu))
        actions.refreshed.connect(self._show_offered)

    def _show_offered(self) -> None:
        for spec, menu in self._menus:
            is_here = spec.workspace in (None, self._actions.workspace)
            menu.menuAction().setVisible(is_here and self._serves(spec))

    def _serves(self, entry: Menu | Action) -> bool:
        return entry.kind in (None, self._actions.kind)

    def _fill(self, spec: Menu, menu: QMenu) -> None:
        menu.clear()
        for section in spec.sections:
            menu.addActions(
                [self._actions[action.id] for action in section if self._serves(action)]
            )
            menu.addSeparator()
