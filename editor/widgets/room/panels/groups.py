"""The groups in their order. The chosen one receives new monsters; the others are ghosted."""

from collections import Counter
from functools import partial

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QDropEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from editor.actions import Actions
from editor.documents.document import Change
from editor.theme import colour
from editor.widgets.common import column, row, set_role, tooltip
from editor.widgets.pictures import sprite_icon
from editor.widgets.room.drafts import keep_draft
from editor.widgets.room.state import EditorState
from runtime.i18n import tr
from runtime.levels.edit.groups import (
    group_title,
    insert_group,
    move_group,
    remove_group,
    rename_group,
)
from runtime.levels.edit.selection import Selection
from runtime.limits import MAX_NAME_LENGTH

_Index = QModelIndex | QPersistentModelIndex
_NUMBER_WIDTH = 22
_SPRITE = 20
_MOST_SPRITES = 3
_DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class GroupsPanel(QWidget):
    def __init__(self, state: EditorState, actions: Actions) -> None:
        super().__init__()
        self._state = state
        self.list = _GroupList()
        self.list.setItemDelegate(_GroupDelegate(state, self.list))
        self.list.currentRowChanged.connect(self.choose)
        self.list.itemChanged.connect(self._rename)
        self.list.moved.connect(self.reorder)
        self.list.delete_pressed.connect(actions["group.remove"].trigger)
        actions.bind("group.rename", self.start_renaming, lambda: actions.why_not("group.remove"))
        verbs = ("add", "rename", "remove", "earlier", "later")
        edits = [actions.tool_button(f"group.{verb}") for verb in verbs]
        buttons = row(*edits, None, actions.tool_button("view.solo"), spacing=2)
        self.setLayout(column(self.list, buttons, margin=4, spacing=2))
        set_role(self, "panel")
        state.changed.connect(self._follow)
        self._follow(Change.ALL)

    def sizeHint(self) -> QSize:
        return QSize(300, 170)

    def choose(self, index: int) -> None:
        if 0 <= index < len(self._state.room.groups) and index != self._state.document.group:
            self._state.document.select(Selection(), index)

    def add(self) -> None:
        index = min(self._state.document.group + 1, len(self._state.room.groups))
        self._state.document.edit(
            tr("Add a group"), lambda room: (insert_group(room, index), Selection()), group=index
        )

    def start_renaming(self) -> None:
        self.list.editItem(self.list.currentItem())

    def remove(self) -> None:
        document = self._state.document
        title = tr("Remove {group}", group=group_title(document.room, document.group))
        document.edit(title, lambda room: (remove_group(room, document.group), Selection()))

    def reorder(self, index: int, new_index: int) -> None:
        self._state.document.edit(
            tr("Reorder the groups"),
            lambda room: (move_group(room, index, new_index), Selection()),
            group=new_index,
        )

    def _rename(self, item: QListWidgetItem) -> None:
        index, name = self.list.row(item), item.text()
        if name != group_title(self._state.room, index):
            rename = partial(rename_group, index=index, name=name)
            self._state.document.edit(tr("Rename the group"), rename)
        self._follow(Change.THINGS)

    def _follow(self, change: Change) -> None:
        if not change & (Change.THINGS | Change.TYPES | Change.GROUP):
            return
        room = self._state.room
        with QSignalBlocker(self.list):
            while self.list.count() > len(room.groups):
                self.list.takeItem(self.list.count() - 1)
            while self.list.count() < len(room.groups):
                item = QListWidgetItem(self.list)
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                item.setToolTip(tooltip(tr("Double-click to rename, drag to reorder")))
            for index in range(len(room.groups)):
                self.list.item(index).setText(group_title(room, index))
            self.list.setCurrentRow(self._state.document.group)
        self.list.viewport().update()


class _GroupList(QListWidget):
    moved = Signal(int, int)
    delete_pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(56)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _DELETE_KEYS and self.hasFocus():
            # Accepting its ShortcutOverride takes the key from Edit > Delete.
            event.accept()
            if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
                self.delete_pressed.emit()
            return True
        return super().event(event)

    def dropEvent(self, event: QDropEvent) -> None:
        # The document moves the group, as an undo step; the list then only shows the result.
        point, source = event.position().toPoint(), self.currentRow()
        under = self.indexAt(point)
        gap = self.count()
        if under.isValid():
            gap = under.row() + (point.y() > self.visualRect(under).center().y())
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        self.setState(QListWidget.State.NoState)
        self.moved.emit(source, gap - (gap > source))


class _GroupDelegate(QStyledItemDelegate):
    """The number, the name, and the monsters that the group is mostly made of."""

    def __init__(self, state: EditorState, view: QListWidget) -> None:
        super().__init__(view)
        self._state = state
        self.closeEditor.connect(lambda: state.document.set_draft(None))

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, 28)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        field, group = QLineEdit(parent, maxLength=MAX_NAME_LENGTH), index.row()
        keep_draft(field, self._state, lambda _, name, room: rename_group(room, group, name))
        return field

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        room = self._state.room
        if index.row() >= len(room.groups):
            return
        style = option.widget.style()
        style.drawPrimitive(
            style.PrimitiveElement.PE_PanelItemViewItem, option, painter, option.widget
        )
        monsters = room.groups[index.row()].monsters
        area, centred = option.rect.adjusted(8, 0, -8, 0), Qt.AlignmentFlag.AlignVCenter
        count = str(len(monsters)) if monsters else tr("empty")
        painter.save()
        painter.setPen(colour("muted"))
        painter.drawText(area, centred, str(index.row() + 1))
        painter.drawText(area, centred | Qt.AlignmentFlag.AlignRight, count)
        right = area.right() - max(option.fontMetrics.horizontalAdvance(count), 16) - 4
        for name, _ in Counter(each.type for each in monsters).most_common(_MOST_SPRITES):
            right -= _SPRITE + 1
            picture = sprite_icon(room.monsters[name].sprite, self._state.document.images)
            picture.paint(painter, right, area.center().y() - _SPRITE // 2 + 1, _SPRITE, _SPRITE)
        area.setLeft(area.left() + _NUMBER_WIDTH)
        area.setRight(right - 4)
        name = " ".join(index.data().split())
        painter.setPen(colour("text"))
        painter.drawText(
            area,
            centred,
            option.fontMetrics.elidedText(name, Qt.TextElideMode.ElideRight, area.width()),
        )
        painter.restore()
