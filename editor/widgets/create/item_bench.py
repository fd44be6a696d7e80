"""Where the item in front is worked on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from editor.documents.base import Change
from editor.folders import items_folder
from editor.widgets.common import column
from editor.widgets.create.tab import ItemTab
from editor.widgets.items.editor import ItemEditor
from runtime.i18n import tr

if TYPE_CHECKING:
    from editor.widgets.create.workspace import CreateWorkspace


class ItemBench(QWidget):
    def __init__(self, tab: ItemTab, home: CreateWorkspace) -> None:
        super().__init__()
        self.tab: ItemTab | None = None
        self._home = home
        self._status = home.status
        actions = home.commands
        with actions.scoped("item"):
            self.editor = ItemEditor(tab.document, actions, home.settings, self.why_not_edit)
            for id in ("room.test", "room.submit"):
                actions.bind(id, self.setFocus, self._why_not_play)
        self._notices = column(spacing=0)
        self.setLayout(column(self._notices, self.editor, spacing=0))
        self.setFocusProxy(self.editor.form)

    def show_tab(self, tab: ItemTab | None) -> None:
        old, self.tab = self.tab, tab
        if old is not None:
            self.editor.form.finish_typing()
            old.notices.hide()
            old.document.changed.disconnect(self._follow)
            old.standing.changed.disconnect(self._show_standing)
        if tab is not None:
            self._notices.insertWidget(0, tab.notices)
            tab.notices.show()
            tab.document.changed.connect(self._follow)
            tab.standing.changed.connect(self._show_standing)
            self.editor.show_document(tab.document)
            self._status.show_view(False)
            self._show_place()
            self._show_standing()
            self.setFocus()

    def why_not_edit(self) -> str | None:
        return tr("Open an item first.") if self.tab is None else None

    def _why_not_play(self) -> str:
        if self.tab is None:
            return tr("Open a level first.")
        return tr("An item needs no test or review. Save it in your library, and it is in play.")

    def _follow(self, change: Change) -> None:
        if change & Change.SETTLED:
            self.editor.refresh()
        if change & Change.FILE:
            self._show_place()
            if self._is_installed() and self.tab and not self.tab.document.is_modified:
                self._home.library_changed.emit()
        self._home.commands.refresh()

    def _is_installed(self) -> bool:
        path = self.tab.document.path if self.tab else None
        return path is not None and path.resolve().is_relative_to(items_folder().resolve())

    def _show_place(self) -> None:
        path = self.tab.document.path if self.tab else None
        self._status.extent.setText(tr("Id: {id}", id=path.stem[:60]) if path else "")
        advice = tr("To use it in runs, save it in your library, or add it in the Workshop.")
        self._status.show_hint(tr("In your library") if self._is_installed() else advice)

    def _show_standing(self) -> None:
        if self.tab is not None:
            self._status.show_standing(*self.tab.standing.summary())
            self.editor.show_standing(self.tab.standing)
