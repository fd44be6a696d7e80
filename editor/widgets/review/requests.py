"""The changes that moderators asked of the level being edited, in a dock of its editor."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QRect, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QColor, QPainter, QPen, QTextCursor
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from editor.jobs import LatestJob
from editor.painting.camera import Camera
from editor.queue_link import QueueLink
from editor.theme import icon
from editor.widgets.common import allow, button, column, row, set_role, show_error, tooltip
from editor.widgets.dock import Dock
from editor.widgets.docked_editor import DockedEditor
from editor.widgets.review import memory
from editor.widgets.review.stage.pins import paint_pins, place_pins
from review import Queue
from review.kinds.base import Content
from review.pins import follow
from review.records import MAX_COMMENT, Action, Level, Thread
from review.wording import action_name, actor_name, pin_text
from review.workflow import why_cannot
from runtime.i18n import tr

_LEAST_HEIGHT = 132


@dataclass(frozen=True)
class _Asked:
    threads: Sequence[Thread]
    revisions: Mapping[int, Content]
    """Those that the open threads were opened on."""


class RequestedChanges(QWidget):
    """Its dock is there only while the level has open threads."""

    changed = Signal()
    """The threads, or which one is current."""
    chosen = Signal(object)
    """A thread whose spot should be brought into view."""

    def __init__(self, editor: DockedEditor, link: QueueLink) -> None:
        super().__init__()
        self.threads: list[Thread] = []
        """As they stand on the level in the editor. Resolved ones keep their numbers."""
        self._editor, self._link = editor, link
        self._path: Path | None = None
        self._content: Content | None = None
        self._level: Level | None = None
        self._asked: _Asked | None = None
        self._is_sending = self._is_docked = self._is_unseen = False
        self._placing: LatestJob[list[Thread]] = LatestJob(self, self._show)
        self.dock = Dock("", editor, QAction(self))  # No menu offers it.
        self.dock.setFeatures(Dock.DockWidgetFeature.DockWidgetMovable)
        self.dock.setWidget(self)
        self.dock.hide()
        self._build()
        link.changed.connect(self._ask)
        editor.installEventFilter(self)

    def follow(self, path: Path | None, content: Content | None) -> None:
        """Call it after each edit, and when another level comes to the front."""
        self._path, self._content = path, content
        self._place() if self._submission() == self._level else self._ask()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self._is_unseen:
            QTimer.singleShot(0, self, self._come_forward)
        return False

    def sizeHint(self) -> QSize:
        return QSize(400, _LEAST_HEIGHT)

    @property
    def open_threads(self) -> list[tuple[int, Thread]]:
        return [(n, thread) for n, thread in enumerate(self.threads, 1) if not thread.resolved]

    @property
    def current(self) -> Thread | None:
        index, listed = self.list.currentIndex().row(), self.open_threads
        return listed[index][1] if 0 <= index < len(listed) else None

    def _build(self) -> None:
        self.list = set_role(QTreeWidget(columnCount=3), "rows")
        self.list.setHeaderHidden(True)
        self.list.setAccessibleName(tr("Requested changes"))
        self.list.setRootIsDecorated(False)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.list.currentItemChanged.connect(self._show_thread)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        self.talk = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.talk.setAccessibleName(tr("Thread"))
        self.reply = QLineEdit(maxLength=MAX_COMMENT, placeholderText=tr("Reply…"))
        self.reply.setAccessibleName(tr("Reply"))
        self.reply.textEdited.connect(self._keep_draft)
        self.send = button(tr("Reply"), self._send)
        self.reply.returnPressed.connect(self.send.click)
        layout = row(self.list, column(self.talk, row(self.reply, self.send), spacing=4), margin=6)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        set_role(self, "panel")

    def _submission(self) -> Level | None:
        content = self._content
        return memory.earlier_submission(self._link, self._path, content) if content else None

    def _ask(self) -> None:
        before, level = self._level, self._submission()
        self._level = level
        if not (before and level and level.id == before.id and level.open_threads):
            self._asked = None
            self._placing.cancel()
            self._show([])
        if level is not None and level.open_threads:
            known = self._asked.revisions if self._asked else {}
            # After a failure, the link looks again and says so, which asks again.
            work = partial(_read, level.id, known)
            self._link.ask(self, work, partial(self._take, level), lambda _: None)

    def _take(self, level: Level, asked: _Asked) -> None:
        if level == self._level:
            self._asked = asked
            self._show_thread()
            self._place()

    def _place(self) -> None:
        if (asked := self._asked) is not None and self._content is not None:
            self._placing.request(partial(follow, asked.threads, asked.revisions, self._content))

    def _show(self, threads: list[Thread]) -> None:
        if threads == self.threads:
            return
        chosen = self.current and self.current.id
        self.threads = threads
        listed = self.open_threads
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addTopLevelItems([_item(number, thread) for number, thread in listed])
            index = next((n for n, (_, thread) in enumerate(listed) if thread.id == chosen), 0)
            self.list.setCurrentIndex(self.list.model().index(index, 0))
        self._show_thread()
        self._show_dock()

    def _show_dock(self) -> None:
        editor, dock, count = self._editor, self.dock, len(self.open_threads)
        dock.setWindowTitle(tr("Requested changes ({count})", count=count))
        # With no name, a restored layout cannot bring it back empty.
        dock.setObjectName("pins" if count else "")
        if count and not self._is_docked:
            editor.docks["pins"] = dock
            editor.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, dock)
            if (problems := editor.docks.get("problems")) and problems.isVisibleTo(editor):
                editor.tabifyDockWidget(problems, dock)
            dock.show()
            # Later, because Qt has yet to make its tab.
            QTimer.singleShot(0, self, self._come_forward)
        elif self._is_docked and not count:
            editor.removeDockWidget(editor.docks.pop("pins"))
        self._is_docked = bool(count)

    def _come_forward(self) -> None:
        self._is_unseen = not self._editor.isVisible()  # Hidden docks have no tabs to choose.
        self.dock.raise_()
        if self._is_docked and self.dock.height() < _LEAST_HEIGHT:
            self._editor.resizeDocks([self.dock], [_LEAST_HEIGHT], Qt.Orientation.Vertical)

    def _show_thread(self) -> None:
        thread = self.current
        talk = _transcript(thread) if thread else ""
        if talk != self.talk.toPlainText():
            self.talk.setPlainText(talk)
            self.talk.moveCursor(QTextCursor.MoveOperation.End)
        draft = self._link.settings.text(self._draft_key(thread)) if thread else ""
        if draft != self.reply.text():
            self.reply.setText(draft)
        self._allow()
        self.changed.emit()

    def _choose(self) -> None:
        if self.current is not None:
            self.chosen.emit(self.current)

    def _draft_key(self, thread: Thread) -> str:
        return memory.draft_key(self._link, f"reply/{thread.id}")

    def _keep_draft(self, text: str) -> None:
        if self.current is not None:
            memory.put(self._link, self._draft_key(self.current), text)
        self._allow()

    def _allow(self) -> None:
        profile = self._link.profile
        blocker = why_cannot(Action.REPLY, profile, self._level) if profile else None
        allow(self.reply, blocker)
        if self._is_sending:
            blocker = tr("Sending…")
        elif not self.reply.text().strip():
            blocker = blocker or tr("Type a reply first.")
        allow(self.send, blocker, tr("A moderator resolves the thread. A reply changes no state."))

    def _send(self) -> None:
        if self.current is None or self._link.profile is None:
            return
        thread, text, key = self.current.id, self.reply.text(), self._draft_key(self.current)

        def settle(outcome: object) -> None:
            self._is_sending = False
            if isinstance(outcome, Exception):
                show_error(self, tr("The reply was not sent"), outcome)
            elif self._link.settings.text(key) == text:
                self._link.settings.forget(key)
            self._show_thread()

        self._is_sending = True
        self._allow()
        caller = self._link.profile.name
        self._link.send(lambda queue: queue.reply(thread, text), settle, settle, caller=caller)

    def paint_pins(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        """A layer for a room's or an arena's canvas."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("white"), 6))
        for _, thread, head in place_pins(self.threads, camera):
            if thread is self.current:
                painter.drawEllipse(head)
        paint_pins(self.threads, painter, camera, viewport)


def _read(id: int, known: Mapping[int, Content], queue: Queue) -> _Asked:
    threads = queue.threads(id)
    needed = {thread.revision for thread in threads if not thread.resolved}
    return _Asked(threads, {n: known.get(n) or queue.bundle(id, n).content() for n in needed})


def _item(number: int, thread: Thread) -> QTreeWidgetItem:
    request, spot = thread.messages[0].comment, pin_text(thread.pin)
    standing = tr("Changed") if thread.changed else tr("Unchanged")
    item = QTreeWidgetItem([str(number), " ".join(f"{spot}: {request}".split()), standing])
    item.setIcon(0, icon("map-marker", "success" if thread.changed else "warning"))
    item.setToolTip(1, tooltip(f"{spot}\n{request}"))
    item.setToolTip(2, tooltip(tr("This spot, compared with revision {n}", n=thread.revision)))
    return item


def _transcript(thread: Thread) -> str:
    return "\n".join(
        tr("{who}: {text}", who=actor_name(each), text=each.comment or action_name(each.action))
        for each in thread.messages
    )
