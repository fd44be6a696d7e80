"""The boss as a tree: its phases with their attacks, its minion types and its other parts."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QIcon, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from editor.actions import Actions
from editor.theme import colour, icon
from editor.widgets.boss.state import BossState
from editor.widgets.boss.subject import Subject
from editor.widgets.common import column, row, set_role, tooltip
from editor.widgets.pictures import sprite_icon
from runtime.i18n import mark, tr
from runtime.levels.edit import boss as edits
from runtime.levels.edit.boss import is_attack, is_minion, is_phase
from runtime.levels.fields import KeyPath, plain_number
from runtime.levels.fight import Phase, attack_title, phase_title
from runtime.levels.vocabulary import ShapeType
from runtime.limits import MAX_NAME_LENGTH

SECTIONS = {
    "arena": (mark("Arena"), "stadium-variant"),
    "monsters": (mark("Minions"), "alien-outline"),
    "tributes": (mark("Tributes"), "candle"),
    "rarities": (mark("Rarities"), "star-four-points-outline"),
    "ritual": (mark("Ritual"), "eye-circle-outline"),
    "loot": (mark("Loot"), "treasure-chest"),
}

_SHAPE_GLYPHS = {
    ShapeType.CIRCLE: "circle",
    ShapeType.RING: "circle-double",
    ShapeType.CONE: "wifi-strength-4",
    ShapeType.LINE: "minus-thick",
    ShapeType.CROSS: "plus-thick",
}
_ADDING = ("boss.add_attack", "boss.add_phase", "boss.add_minion")
_EDITING = ("edit.duplicate", "edit.delete", "boss.earlier", "boss.later")
_NOTE = Qt.ItemDataRole.UserRole
_Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class _Node:
    path: KeyPath
    title: str
    picture: QIcon
    note: str = ""


def has_name(path: KeyPath) -> bool:
    return len(path) != 1


class Outline(QWidget):
    picked = Signal()
    """The user chose a row."""

    def __init__(self, state: BossState, subject: Subject, actions: Actions) -> None:
        super().__init__()
        self._state = state
        self._subject = subject
        self._actions = actions
        self._shown: object = None
        self.items: dict[KeyPath, QTreeWidgetItem] = {}
        self.tree = _Tree()
        delegate = _Delegate(self.tree)
        # Queued, because renaming a minion type replaces the row that is being edited.
        delegate.renamed.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        self.tree.setItemDelegate(delegate)
        self.tree.currentItemChanged.connect(self._choose)
        self.tree.dropped.connect(self._drop, Qt.ConnectionType.QueuedConnection)
        self.tree.customContextMenuRequested.connect(self._offer_menu)
        adding, editing = ([actions.tool_button(id) for id in ids] for ids in (_ADDING, _EDITING))
        buttons = row(*adding, None, *editing, spacing=0)
        self.setLayout(column(self.tree, buttons, margin=4, spacing=2))
        set_role(self, "panel")
        state.changed.connect(self._refresh)
        subject.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(230, 400)

    def start_renaming(self) -> None:
        self.tree.editItem(self.items[self._subject.path])

    def _nodes(self) -> Iterator[_Node]:
        boss, images = self._state.boss, self._state.images
        yield _Node((), boss.name, sprite_icon(boss.sprite, images))
        for p, phase in enumerate(boss.phases):
            flag = icon("flag-outline", "accent_text")
            yield _Node(("phases", p), phase_title(boss, p), flag, _trigger(phase) if p else "")
            for a, attack in enumerate(phase.attacks):
                shape = icon(_SHAPE_GLYPHS[attack.shape.type], "warning")
                warning = f"{plain_number(attack.warning)} s"
                yield _Node(("phases", p, "attacks", a), attack_title(phase, a), shape, warning)
        for key, (title, glyph) in SECTIONS.items():
            held = getattr(boss, key)
            count = str(len(held) or "") if isinstance(held, tuple) else ""
            yield _Node((key,), tr(title), icon(glyph, "muted"), count)
            for name, minion in boss.monsters.items() if key == "monsters" else ():
                yield _Node((key, name), name, sprite_icon(minion.sprite, images))

    def _refresh(self) -> None:
        with QSignalBlocker(self.tree):
            if self._shown is not self._state.boss:
                self._shown = self._state.boss
                self._fill(list(self._nodes()))
            self.tree.setCurrentItem(self.items[self._subject.path])

    def _fill(self, nodes: list[_Node]) -> None:
        if [node.path for node in nodes] != list(self.items):
            self.tree.clear()
            self.items = {}
            for node in nodes:
                self.items[node.path] = self._item_for(node.path)
            self.tree.expandAll()
        for node in nodes:
            item = self.items[node.path]
            item.setText(0, " ".join(node.title.split()))
            item.setIcon(0, node.picture)
            item.setData(0, _NOTE, node.note)
            item.setToolTip(0, tooltip(node.title))

    def _item_for(self, path: KeyPath) -> QTreeWidgetItem:
        parent = path[:2] if is_attack(path) else path[:1] if is_minion(path) else None
        item = QTreeWidgetItem(self.items[parent]) if parent else QTreeWidgetItem(self.tree)
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if has_name(path):
            flags |= Qt.ItemFlag.ItemIsEditable
        if is_phase(path) or is_attack(path):
            flags |= Qt.ItemFlag.ItemIsDragEnabled
        if is_phase(path):
            flags |= Qt.ItemFlag.ItemIsDropEnabled
        item.setFlags(flags)
        return item

    def _path_of(self, item: QTreeWidgetItem | None) -> KeyPath:
        return next((path for path, each in self.items.items() if each is item), ())

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        self._subject.choose(self._path_of(item))
        self.picked.emit()

    def _rename(self, item: QTreeWidgetItem, name: str) -> None:
        path, chosen = self._path_of(item), self._subject.path
        if self.items[path] is item:
            self._subject.edit(tr("Rename"), lambda boss: edits.rename(boss, path, name))
            if chosen != path:
                self._subject.choose(chosen)

    def _drop(self, item: QTreeWidgetItem | None, is_below: bool) -> None:
        source, target = self._subject.path, self._path_of(item)
        if target[:1] != ("phases",):
            return
        if is_attack(source) and is_phase(target):
            target, is_below = (*target, "attacks", 0), False
        elif is_phase(source) and is_attack(target):
            target, is_below = target[:2], True
        gap = int(target[-1]) + is_below
        gap -= source[:-1] == target[:-1] and gap > int(source[-1])
        self._subject.edit(tr("Reorder"), lambda b: edits.move(b, source, (*target[:-1], gap)))

    def _offer_menu(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for ids in (_ADDING, ("boss.rename", *_EDITING)):
            menu.addActions([self._actions[id] for id in ids])
            menu.addSeparator()
        menu.popup(self.cursor().pos())


def _trigger(phase: Phase) -> str:
    triggers = ((phase.from_life, "%"), (phase.from_time, "s"))
    return ", ".join(f"{plain_number(n)} {unit}" for n, unit in triggers if n is not None)


class _Tree(QTreeWidget):
    dropped = Signal(object, bool)
    """The row under the mouse, and whether that was in its lower half."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "rows")
        self.setAccessibleName(tr("Outline"))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(16)
        self.setIconSize(QSize(18, 18))
        self.setDragDropMode(QTreeWidget.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def dropEvent(self, event: QDropEvent) -> None:
        # The document moves the part, as an undo step; the tree then only shows the result.
        point = event.position().toPoint()
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        self.setState(QTreeWidget.State.NoState)
        is_below = point.y() > self.visualRect(self.indexAt(point)).center().y()
        self.dropped.emit(self.itemAt(point), is_below)


class _Delegate(QStyledItemDelegate):
    """Puts a note at the end of a row, and leaves renaming to the document."""

    renamed = Signal(object, str)

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        return QLineEdit(parent, maxLength=MAX_NAME_LENGTH)

    def setModelData(self, editor: QWidget, model: object, index: _Index) -> None:
        if isinstance(editor, QLineEdit) and editor.text() != index.data():
            self.renamed.emit(self._tree.itemFromIndex(index), editor.text())

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        super().initStyleOption(option, index)
        metrics = option.fontMetrics
        room = option.rect.width() - metrics.horizontalAdvance(index.data(_NOTE) or "") - 46
        option.text = metrics.elidedText(option.text, Qt.TextElideMode.ElideRight, room)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        at_end = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
        painter.save()
        painter.setPen(colour("muted"))
        painter.drawText(option.rect.adjusted(0, 0, -6, 0), at_end, index.data(_NOTE) or "")
        painter.restore()
