"""The library of saved stamps."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QStackedWidget, QWidget

from editor.actions import Actions
from editor.documents.stamps import StampFile, save_stamp, saved_stamps
from editor.painting.export import thumbnail
from editor.tools.stamp import StampTool
from editor.widgets.common import (
    EmptyState,
    allow,
    ask,
    column,
    icon_button,
    label,
    row,
    set_role,
    show_error,
    tooltip,
)
from editor.widgets.dialog import NameDialog
from editor.widgets.pictures import icon_of
from editor.widgets.room.state import EditorState
from editor.widgets.shelf import Shelf
from runtime.errors import InputError, quoted
from runtime.i18n import tr

_TILE = QSize(99, 92)
_PICTURE = QSize(88, 64)


class StampsPanel(QWidget):
    def __init__(self, state: EditorState, actions: Actions) -> None:
        super().__init__()
        self._state = state
        self._stamps: list[StampFile] = []
        self.shelf = Shelf(_TILE, _PICTURE)
        self.shelf.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.shelf.itemPressed.connect(self._take)
        self.shelf.itemActivated.connect(self._take)
        self.shelf.currentRowChanged.connect(self._allow_removal)
        self._pages = QStackedWidget()
        advice = tr("Select part of a room and save it as a stamp, to use it in any room.")
        self._pages.addWidget(EmptyState("stamper", advice))
        self._pages.addWidget(self.shelf)
        self._faults = label(role="warning", wrap=True)
        self._remove = icon_button("delete-outline", tr("Delete the stamp"), self._delete)
        buttons = row(actions.tool_button("edit.save_stamp"), self._remove, None, spacing=2)
        self.setLayout(column(self._pages, self._faults, buttons, margin=4, spacing=2))
        set_role(self, "panel")

    def sizeHint(self) -> QSize:
        return QSize(2 * _TILE.width() + 22, 400)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def save(self, file: StampFile) -> None:
        """Asks for a name, and adds a stamp to the library."""
        dialog = NameDialog(self, tr("Save as a stamp"), tr("Save"), tr("Stamp"))
        dialog.accepted.connect(lambda: self._add(replace(file, name=dialog.name.text().strip())))
        dialog.open()

    def _add(self, file: StampFile) -> None:
        try:
            save_stamp(file)
        except InputError as error:
            show_error(self, tr("The stamp was not saved"), error)
        self._reload()

    def _reload(self) -> None:
        self._stamps, faults = saved_stamps()
        self.shelf.clear()
        for file in self._stamps:
            picture = icon_of(thumbnail(file.stamp.room, _PICTURE * 2, file.images))
            self.shelf.add(picture, file.name).setToolTip(tooltip(file.name))
        self._pages.setCurrentIndex(1 if self._stamps else 0)
        self._faults.setText(tr("Some stamps cannot be read."))
        self._faults.setToolTip(tooltip("\n".join(map(str, faults))))
        self._faults.setVisible(bool(faults))
        self._allow_removal()

    def _allow_removal(self) -> None:
        why_not = tr("Choose a stamp first.") if self.shelf.currentRow() < 0 else None
        allow(self._remove, why_not, tr("Delete the stamp"))

    def _take(self, item: QListWidgetItem) -> None:
        self._state.use(StampTool(self._state.surface, self._stamps[self.shelf.row(item)]))

    def _delete(self) -> None:
        file = self._stamps[self.shelf.currentRow()]
        question = tr("Delete the stamp {name} for good?", name=quoted(file.name))
        if file.path and ask(self, tr("Delete the stamp"), question, tr("Delete")) == 0:
            try:
                file.path.unlink(missing_ok=True)
            except OSError as error:
                show_error(self, tr("The stamp was not deleted"), error)
            self._reload()
