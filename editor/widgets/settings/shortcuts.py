"""Lists every action's keys, and changes them."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from editor.actions import Actions
from editor.actions.keys import RESERVED, pressed, shown
from editor.actions.search import search
from editor.widgets.common import allow, ask, button, column, label, row, set_role
from editor.widgets.dialog import Dialog
from runtime.i18n import tr

_ID = Qt.ItemDataRole.UserRole


def conflicts(actions: Actions, id: str, keys: list[str]) -> str:
    """Names the actions that would lose one of those keys."""
    return "\n".join(
        tr("{key} will be taken from “{command}”.", key=shown(key), command=actions.title(rival))
        for key in keys
        for rival in actions.rivals(id, key)
    )


class _KeyField(QLineEdit):
    """Takes every key, even Tab. Esc and Enter are left to the dialog."""

    caught = Signal(str)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            key = pressed(event)
            if key in ("Esc", "Return", "Enter"):
                event.ignore()
            elif key:
                self.caught.emit(key)
            return True
        return super().event(event)


class KeyDialog(Dialog):
    """Waits for a key, and says what taking it would cost."""

    def __init__(self, parent: QWidget, actions: Actions, id: str) -> None:
        super().__init__(parent, tr("Shortcut"), tr("Assign"))
        self._actions = actions
        self._id = id
        self.key = ""
        self.field = set_role(_KeyField(readOnly=True), "search")
        self.field.setPlaceholderText(tr("Press the keys"))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setMinimumWidth(380)
        self.field.caught.connect(self._consider)
        self.message = label(tr("Enter confirms. Esc cancels."), "muted", wrap=True)
        self.message.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        allow(self.confirm, tr("Press the keys"))
        self.set_content(label(actions.title(id), "strong"), self.field, self.message)
        self.field.setFocus()

    def _consider(self, key: str) -> None:
        self.key = key
        self.field.setText(shown(key))
        refusal = None
        if key in RESERVED or (key == "Tab" and key not in self._actions.specs[self._id].keys):
            refusal = tr("{key} is needed to move around the window.", key=shown(key))
        cost = conflicts(self._actions, self._id, [key])
        self.message.setText(refusal or cost or tr("Enter confirms. Esc cancels."))
        set_role(self.message, "error" if refusal else "warning" if cost else "muted")
        self.confirm.setText(tr("Reassign") if cost and not refusal else tr("Assign"))
        allow(self.confirm, refusal)


class ShortcutsPanel(QWidget):
    changed = Signal()

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self.search = QLineEdit(placeholderText=tr("Search by command or key"), maxLength=80)
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(self._record)
        self.table = set_role(QTreeWidget(), "rows")
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels([tr("Command"), tr("Menu"), tr("Shortcut")])
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, 120)
        header.resizeSection(2, 200)
        self.table.currentItemChanged.connect(self._allow)
        self.table.itemActivated.connect(lambda: self._record())
        self.change = button(tr("Change…"), self._record)
        self.add = button(tr("Add another…"), partial(self._record, keep=True))
        self.remove = button(tr("Remove"), self._remove)
        self.reset = button(tr("Reset"), self._reset)
        self.reset_all = button(tr("Reset all shortcuts"), self._reset_all, "flat")
        buttons = row(self.change, self.add, self.remove, self.reset, None)
        self.setLayout(column(self.search, self.table, buttons))
        self._fill()

    def _current(self) -> str:
        item = self.table.currentItem()
        return str(item.data(0, _ID)) if item else ""

    def _fill(self) -> None:
        scores = search(self._actions, self.search.text())
        self.table.clear()
        for id in sorted(scores, key=lambda id: -scores[id]):
            item = QTreeWidgetItem([self._actions.title(id), tr(self._actions.menus[id].title)])
            item.setData(0, _ID, id)
            self.table.addTopLevelItem(item)
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self._show_keys()

    def _show_keys(self) -> None:
        for index in range(self.table.topLevelItemCount()):
            if item := self.table.topLevelItem(index):
                id, font = item.data(0, _ID), self.table.font()
                font.setBold(self._actions.is_rebound(id))
                item.setText(2, "   ".join(self._actions.key_texts(id)) or "—")
                item.setFont(2, font)
        self._allow()

    def _allow(self) -> None:
        actions, id = self._actions, self._current()
        no_command = None if id else tr("No command matches.")
        no_keys = no_command or (None if actions.keys(id) else tr("It has no shortcut."))
        standard = tr("Nothing differs from the standard.")
        allow(self.change, no_command)
        allow(self.add, no_keys)
        allow(self.remove, no_keys)
        allow(self.reset, no_command or (None if actions.is_rebound(id) else standard))
        allow(self.reset_all, None if any(map(actions.is_rebound, actions.specs)) else standard)

    def _record(self, keep: bool = False) -> None:
        if id := self._current():
            kept = self._actions.keys(id) if keep else []
            dialog = KeyDialog(self, self._actions, id)
            dialog.accepted.connect(lambda: self._rebind(id, [*kept, dialog.key]))
            dialog.open()

    def _remove(self) -> None:
        self._rebind(self._current(), [])

    def _reset(self) -> None:
        id = self._current()
        keys = list(self._actions.specs[id].keys)
        cost = conflicts(self._actions, id, keys)
        if not cost or ask(self, tr("Shortcut"), cost, tr("Reassign")) is not None:
            self._rebind(id, keys)

    def _reset_all(self) -> None:
        question = tr("Give every command its standard shortcut again?")
        if ask(self, tr("Reset all shortcuts"), question, tr("Reset")) is not None:
            self._actions.reset_keys()
            self._show_keys()
            self.changed.emit()

    def _rebind(self, id: str, keys: list[str]) -> None:
        self._actions.rebind(id, keys)
        self._show_keys()
        self.changed.emit()
