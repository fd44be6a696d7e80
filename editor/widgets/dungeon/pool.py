"""The approved rooms, as the queue holds them at the moment of asking."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from editor.queue_link import QueueLink
from editor.widgets.common import Glyph, button, column, label, row, set_role, show_error
from editor.widgets.review.welcome import DemoProgress, WelcomeDialog
from review import Queue
from review.queue import every
from review.records import Counts, Kind, PoolEntry, State
from runtime.i18n import tr, trn
from runtime.modes.expedition.run import PoolRoom, why_not_draw


def load_room(queue: Queue, entry: PoolEntry) -> PoolRoom:
    bundle = queue.bundle(entry.id, entry.revision)
    return PoolRoom(entry.id, entry.revision, entry.name, bundle.room(), dict(bundle.files))


def load_pool(queue: Queue) -> list[PoolRoom]:
    return [load_room(queue, entry) for entry in every(queue.pool)]


class Pool(QObject):
    """Keeps count of them."""

    changed = Signal()

    def __init__(self, parent: QObject, link: QueueLink) -> None:
        super().__init__(parent)
        self.link = link
        self.size: int | None = None
        """None until it is counted."""
        self.pending = 0
        link.changed.connect(self.count)

    def why_unusable(self) -> str | None:
        if self.link.error or self.size is None:
            return self.link.error or tr("Opening the review queue…")
        return why_not_draw(range(self.size))

    def count(self) -> None:
        if self.link.policy is not None:
            self.link.ask(
                self, lambda queue: queue.counts(Kind.ROOM), self._take, self._take_nothing
            )
        elif self.link.opened:
            self._take(None)

    def _take(self, counts: Counts | None) -> None:
        self.size, self.pending = (counts.pool, counts.states[State.PENDING]) if counts else (0, 0)
        self.changed.emit()

    def _take_nothing(self, error: Exception) -> None:
        self.changed.emit()


class EmptyPool(QWidget):
    """Shown while there is no room to draw: how to get some."""

    workspace_requested = Signal(str)

    def __init__(self, pool: Pool) -> None:
        super().__init__()
        self._pool = pool
        self.message = label(wrap=True)
        self.demo = button(tr("Add the demo rooms"), self._add_demo, "primary")
        self.review = button("", lambda: self.workspace_requested.emit("review"))
        self.create_room = button(
            tr("Make a room"), lambda: self.workspace_requested.emit("create")
        )
        self._progress = DemoProgress(pool.link)
        line = row(Glyph("map-search-outline", "warning", 22), self.message, spacing=10)
        line.setStretch(1, 1)
        line.addLayout(row(self.demo, self.review, self.create_room))
        self.setLayout(column(line, self._progress, margin=10))
        set_role(self, "card")
        self.hide()
        pool.changed.connect(self._follow)

    def _follow(self) -> None:
        pool, link = self._pool, self._pool.link
        why, is_filling = pool.why_unusable(), link.demo_progress is not None
        self.message.setText(why or tr("You can play already. More rooms are on their way."))
        self.demo.setVisible(link.can_add_demo and not link.error)
        self.review.setText(trn("Review {n} room", "Review {n} rooms", pool.pending))
        self.review.setVisible(pool.pending > 0 and not is_filling)
        self.create_room.setVisible(not is_filling)
        self._progress.follow()
        self.setVisible(why is not None or is_filling)

    def _add_demo(self) -> None:
        link = self._pool.link
        if link.needs_setup:
            WelcomeDialog(self.window(), link).open()
        else:
            link.add_demo(
                lambda error: show_error(self, tr("The queue could not be set up"), error)
            )
