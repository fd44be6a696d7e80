"""Small pictures of levels, drawn off the UI thread for the rows that are in view."""

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from editor.jobs import run_job
from editor.queue_link import QueueLink
from editor.widgets.review.picture import picture_of
from review import Bundle
from review.records import Level

SIZE = QSize(76, 60)

_KEPT = 300
_WAITING = 24

_Key = tuple[int, int, str]


class Thumbnails(QObject):
    """One at a time, and rows that a scroll flies past are dropped before their turn."""

    drawn = Signal()

    def __init__(self, view: QWidget, link: QueueLink) -> None:
        super().__init__(view)
        self._view, self._link = view, link
        self._images: dict[_Key, QImage] = {}
        self._waiting: list[_Key] = []
        self._drawing: _Key | None = None

    def of(self, level: Level) -> QImage | None:
        key = (level.id, level.revision, level.content_hash)
        if key not in self._images and key not in (self._drawing, *self._waiting):
            self._waiting = [*self._waiting[1 - _WAITING :], key]
            self._draw_next()
        return self._images.get(key)

    def forget(self) -> None:
        """For when an image was removed, which no hash of a level tells."""
        self._images = {}
        self.drawn.emit()

    def _draw_next(self) -> None:
        if self._drawing is not None or not self._waiting:
            return
        key = self._drawing = self._waiting.pop(0)
        size = SIZE * self._view.devicePixelRatioF()

        def keep(image: QImage) -> None:
            if len(self._images) >= _KEPT:
                del self._images[next(iter(self._images))]
            self._images[key], self._drawing = image, None
            self.drawn.emit()
            self._draw_next()

        # A row that cannot be drawn stays blank. Selecting it says why.
        def failed(error: Exception) -> None:
            keep(QImage())

        def fetched(bundle: Bundle) -> None:
            run_job(self, lambda: picture_of(bundle.content(), size, bundle.files), keep, failed)

        self._link.ask(self, lambda queue: queue.bundle(key[0], key[1]), fetched, failed)
