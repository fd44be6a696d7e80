"""The menu bar, built from the table. Each menu lists what the current workspace offers."""

from functools import partial

from PySide6.QtWidgets import QMenu, QMenuBar

from editor.actions.registry import Actions
from editor.actions.table import MENUS, Menu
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
            menu.menuAction().setVisible(spec.workspace in (None, self._actions.workspace))

    def _fill(self, spec: Menu, menu: QMenu) -> None:
        menu.clear()
        for section in spec.sections:
            menu.addActions([self._actions[action.id] for action in section])
            menu.addSeparator()
