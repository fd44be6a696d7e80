"""The changes that moderators asked of the room being edited: pins on the canvas, and a list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QTextCursor
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from editor.documents.document import Change
from editor.jobs import LatestJob
from editor.painting.camera import Camera
from editor.painting.overlays import NIGHT
from editor.queue_link import QueueLink
from editor.theme import icon
from editor.widgets.common import allow, button, column, row, set_role, show_error, tooltip
from editor.widgets.dock import Dock
from editor.widgets.review.memory import earlier_submission
from editor.widgets.room.editor import RoomEditor
from review import Queue
from review.pins import follow
from review.records import MAX_COMMENT, Action, Level, Thread
from review.wording import action_name, actor_name, pin_text
from review.workflow import why_cannot
from runtime.analysis.diff import diff_rooms
from runtime.i18n import tr
from runtime.levels.fields import Cell
from runtime.levels.room import Room

_UNCHANGED, _CHANGED = QColor("#ffc247"), QColor("#7fe3ad")
_RADIUS = 10
_LEAST_HEIGHT = 132


@dataclass(frozen=True)
class Mark:
    """An open thread, as it stands on the room in the editor."""

    number: int
    """Its place among all the room's threads, so that resolving one renumbers no other."""
    thread: Thread
    cell: Cell | None
    changed: bool


@dataclass(frozen=True)
class _Asked:
    threads: Sequence[Thread]
    rooms: Mapping[int, Room]
    """The revisions that the open ones were opened on."""


class Pins(QWidget):
    """Its dock is there only while the room has open threads."""

    def __init__(self, editor: RoomEditor, link: QueueLink) -> None:
        super().__init__()
        self.marks: list[Mark] = []
        self._editor, self._link, self._state = editor, link, editor.state
        self._level: Level | None = None
        self._asked: _Asked | None = None
        self._drafts: dict[int, str] = {}
        self._is_sending = self._is_docked = False
        self._placing: LatestJob[list[Mark]] = LatestJob(self, self._show)
        self.dock = Dock("", editor)
        self.dock.setFeatures(Dock.DockWidgetFeature.DockWidgetMovable)
        self.dock.setWidget(self)
        self.dock.hide()
        self._build()
        editor.canvas.layers.append(self._paint)
        editor.state.changed.connect(self._follow_edit)
        link.changed.connect(self._ask)

    def sizeHint(self) -> QSize:
        return QSize(400, _LEAST_HEIGHT)

    @property
    def current(self) -> Mark | None:
        index = self.list.currentIndex().row()
        return self.marks[index] if 0 <= index < len(self.marks) else None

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
        self.list.itemClicked.connect(self._reveal)
        self.list.itemActivated.connect(self._reveal)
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
        return earlier_submission(self._link, self._state.document.path, self._state.room)

    def _follow_edit(self, change: Change) -> None:
        if change & (Change.SETTLED | Change.FILE):
            self._place() if self._submission() == self._level else self._ask()

    def _ask(self) -> None:
        before, level = self._level, self._submission()
        self._level = level
        if not (before and level and level.id == before.id and level.open_threads):
            self._asked = None
            self._placing.cancel()
            self._show([])
        if level is not None and level.open_threads:
            known = self._asked.rooms if self._asked else {}
            # After a failure, the link looks again and says so, which asks again.
            work = partial(_read, level.id, known)
            self._link.ask(self, work, partial(self._take, level), lambda _: None)

    def _take(self, level: Level, asked: _Asked) -> None:
        if level == self._level:
            self._asked = asked
            self._allow()
            self._place()

    def _place(self) -> None:
        if self._asked is not None:
            self._placing.request(partial(_marks, self._asked, self._state.room))

    def _show(self, marks: list[Mark]) -> None:
        if marks == self.marks:
            return
        chosen = self.current and self.current.thread.id
        self.marks = marks
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addTopLevelItems([_item(mark) for mark in marks])
            index = next((n for n, mark in enumerate(marks) if mark.thread.id == chosen), 0)
            self.list.setCurrentIndex(self.list.model().index(index, 0))
        self._show_thread()
        self._show_dock()

    def _show_dock(self) -> None:
        editor, dock = self._editor, self.dock
        dock.setWindowTitle(tr("Requested changes ({count})", count=len(self.marks)))
        # With no name, a restored layout cannot bring it back empty.
        dock.setObjectName("pins" if self.marks else "")
        if self.marks and not self._is_docked:
            editor.docks["pins"] = dock
            editor.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, dock)
            if (problems := editor.docks["problems"]).isVisibleTo(editor):
                editor.tabifyDockWidget(problems, dock)
            dock.show()
            # Later, because Qt has yet to make its tab.
            QTimer.singleShot(0, self, self._come_forward)
        elif self._is_docked and not self.marks:
            editor.removeDockWidget(editor.docks.pop("pins"))
        self._is_docked = bool(self.marks)

    def _come_forward(self) -> None:
        self.dock.raise_()
        if self._is_docked and self.dock.height() < _LEAST_HEIGHT:
            self._editor.resizeDocks([self.dock], [_LEAST_HEIGHT], Qt.Orientation.Vertical)

    def _show_thread(self) -> None:
        mark = self.current
        talk = _transcript(mark) if mark else ""
        if talk != self.talk.toPlainText():
            self.talk.setPlainText(talk)
            self.talk.moveCursor(QTextCursor.MoveOperation.End)
        draft = self._drafts.get(mark.thread.id, "") if mark else ""
        if draft != self.reply.text():
            self.reply.setText(draft)
        self._allow()
        self._editor.canvas.update()

    def _reveal(self) -> None:
        if (mark := self.current) and mark.cell and self._state.room.contains(mark.cell):
            self._state.surface.select_thing_at(mark.cell)
            self._state.reveal(mark.cell)

    def _keep_draft(self, text: str) -> None:
        if self.current is not None:
            self._drafts[self.current.thread.id] = text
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
        thread, text = self.current.thread.id, self.reply.text()

        def settle(outcome: object) -> None:
            self._is_sending = False
            if isinstance(outcome, Exception):
                show_error(self, tr("The reply was not sent"), outcome)
            elif self._drafts.get(thread) == text:
                del self._drafts[thread]
            self._show_thread()

        self._is_sending = True
        self._allow()
        caller = self._link.profile.name
        self._link.send(lambda queue: queue.reply(thread, text), settle, settle, caller=caller)

    def _paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        current = self.current
        on_cell: dict[Cell, int] = {}
        for mark in self.marks:
            if mark.cell is not None:
                earlier = on_cell[mark.cell] = on_cell.get(mark.cell, -1) + 1
                tip = camera.to_screen(mark.cell[0] + 0.5, mark.cell[1] + 0.25)
                _paint_pin(painter, tip, earlier * (2 * _RADIUS + 2), mark, mark is current)


def _read(id: int, known: Mapping[int, Room], queue: Queue) -> _Asked:
    threads = queue.threads(id)
    needed = {thread.revision for thread in threads if not thread.resolved}
    return _Asked(threads, {n: known.get(n) or queue.bundle(id, n).room() for n in needed})


def _marks(asked: _Asked, room: Room) -> list[Mark]:
    diffs = {revision: diff_rooms(old, room) for revision, old in asked.rooms.items()}
    return [
        Mark(number, thread, *follow(thread.pin, diffs[thread.revision]))
        for number, thread in enumerate(asked.threads, 1)
        if not thread.resolved
    ]


def _item(mark: Mark) -> QTreeWidgetItem:
    request, spot = mark.thread.messages[0].comment, pin_text(mark.thread.pin)
    standing = tr("Changed") if mark.changed else tr("Unchanged")
    item = QTreeWidgetItem([str(mark.number), " ".join(f"{spot}: {request}".split()), standing])
    item.setIcon(0, icon("map-marker", "success" if mark.changed else "warning"))
    item.setToolTip(1, tooltip(f"{spot}\n{request}"))
    since = tr("This spot, compared with revision {n}", n=mark.thread.revision)
    item.setToolTip(2, tooltip(since))
    return item


def _transcript(mark: Mark) -> str:
    return "\n".join(
        tr("{who}: {text}", who=actor_name(each), text=each.comment or action_name(each.action))
        for each in mark.thread.messages
    )


def _paint_pin(painter: QPainter, tip: QPointF, shift: float, mark: Mark, chosen: bool) -> None:
    """A drop that points at its cell. Once the spot has changed it is hollow, as well as green."""
    centre = tip + QPointF(shift, -_RADIUS * 1.7)
    head, point = QPainterPath(), QPainterPath(tip)
    head.addEllipse(centre, _RADIUS, _RADIUS)
    for side in (-1, 1):
        point.lineTo(centre + QPointF(side * _RADIUS * 0.7, _RADIUS * 0.6))
    point.closeSubpath()
    drop = head.united(point)
    fill, ink = (NIGHT, _CHANGED) if mark.changed else (_UNCHANGED, NIGHT)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if chosen:
        painter.strokePath(drop, QPen(QColor("white"), 5))
    painter.setPen(QPen(ink, 1.8))
    painter.setBrush(fill)
    painter.drawPath(drop)
    font = QFont(painter.font())
    font.setPixelSize(12)
    font.setBold(True)
    painter.setFont(font)
    reach = QPointF(_RADIUS, _RADIUS)
    box = QRectF(centre - reach, centre + reach)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(mark.number))
