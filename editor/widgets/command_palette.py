"""Runs any action by typing a few letters of its name."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from editor.actions import Actions
from editor.actions.search import search
from editor.settings import Settings
from editor.theme import colour, icon
from editor.widgets.common import ElidedLabel, column, set_role
from runtime.i18n import tr

_Index = QModelIndex | QPersistentModelIndex
_ID = Qt.ItemDataRole.UserRole
_RECENT_KEY = "recent_commands"
_MOST_RECENT = 6
_SIZE = QSize(640, 420)
_ROW_HEIGHT = 30
_DISABLED_HANDICAP = 1.5
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -10,
    Qt.Key.Key_PageDown: 10,
}


class CommandPalette(QFrame):
    def __init__(self, window: QWidget, actions: Actions, settings: Settings) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        set_role(self, "popup")
        self._actions = actions
        self._settings = settings
        self._recent = settings.texts(_RECENT_KEY) or []
        self.query = set_role(QLineEdit(placeholderText=tr("Type a command")), "search")
        self.query.setMaxLength(80)
        self.query.installEventFilter(self)
        self.query.textChanged.connect(self._fill)
        self.results = QListWidget()
        self.results.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.results.setItemDelegate(_Row(self.results, actions))
        self.results.itemClicked.connect(self._run)
        self.results.currentRowChanged.connect(self._explain)
        self.footer = ElidedLabel()
        self.footer.setContentsMargins(8, 0, 8, 0)
        self.setLayout(column(self.query, self.results, self.footer, margin=8))
        self.resize(_SIZE.boundedTo(window.size() - QSize(32, 64)))
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 48)))
        actions.refresh()
        self._fill()
        self.query.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._run()
        elif (step := _STEPS.get(event.key())) and (count := self.results.count()):
            row = self.results.currentRow() + step
            self.results.setCurrentRow(
                row % count if abs(step) == 1 else min(max(row, 0), count - 1)
            )
        else:
            return False
        return True

    def _fill(self) -> None:
        actions, recent = self._actions, self._recent
        scores = search(actions, self.query.text())
        scores.pop("app.palette", None)

        def rank(id: str) -> tuple[float, int]:
            handicap = _DISABLED_HANDICAP if actions.why_not(id) else 0
            return handicap - scores[id], recent.index(id) if id in recent else len(recent)

        self.results.clear()
        for id in sorted(scores, key=rank):
            item = QListWidgetItem(actions.title(id))
            item.setData(_ID, id)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, actions.why_not(id))
            self.results.addItem(item)
        self.results.setCurrentRow(0)
        self._explain()

    def _current(self) -> str | None:
        return self.results.currentItem().data(_ID) if self.results.currentRow() >= 0 else None

    def _explain(self) -> None:
        id = self._current()
        why_not = self._actions.why_not(id) if id else tr("No command matches.")
        set_role(self.footer, "warning" if why_not else "muted")
        self.footer.setText(why_not or tr("Enter runs the command. Esc closes."))

    def _run(self) -> None:
        id = self._current()
        if id is not None and self._actions.why_not(id) is None:
            others = [other for other in self._recent if other != id]
            self._settings.put(_RECENT_KEY, [id, *others][:_MOST_RECENT])
            self.close()
            self._actions[id].trigger()


class _Row(QStyledItemDelegate):
    """An action's icon and title, its menu or why it is disabled, and its keys."""

    def __init__(self, parent: QWidget, actions: Actions) -> None:
        super().__init__(parent)
        self._actions = actions

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, _ROW_HEIGHT)

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        actions, id, metrics = self._actions, index.data(_ID), option.fontMetrics
        why_not = actions.why_not(id)
        area = option.rect.adjusted(8, 6, -8, -6)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if glyph := "check" if actions[id].isChecked() else actions.specs[id].icon:
            square = area.adjusted(0, 0, area.height() - area.width(), 0)
            icon(glyph, "disabled" if why_not else "text").paint(painter, square)
        area.setLeft(area.left() + 28)
        for key in reversed(actions.key_texts(id)):
            cap = area.adjusted(area.width() - metrics.horizontalAdvance(key) - 12, -1, 0, 1)
            painter.setPen(colour("border"))
            painter.setBrush(colour("surface"))
            painter.drawRoundedRect(cap.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            painter.setPen(colour("muted"))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, key)
            area.setRight(cap.left() - 6)
        for text, role in (
            (actions.title(id), "muted" if why_not else "text"),
            (why_not or actions.menu_title(id), "disabled" if why_not else "muted"),
        ):
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            painter.setPen(colour(role))
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)
            area.setLeft(area.left() + metrics.horizontalAdvance(text) + 12)
        painter.restore()
