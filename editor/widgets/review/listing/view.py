"""The list itself. It tells the user's choice of a row from a row that has only moved."""

from PySide6.QtCore import QItemSelection, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView

from editor.queue_link import QueueLink
from editor.widgets.review.listing.delegate import LevelDelegate
from editor.widgets.review.listing.model import LevelModel
from editor.widgets.review.listing.thumbnails import Thumbnails
from runtime.i18n import tr

_OWN_KEYS = {
    *(Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown),
    *(Qt.Key.Key_Home, Qt.Key.Key_End),
}


class LevelList(QListView):
    chosen = Signal(int)

    def __init__(self, link: QueueLink, model: LevelModel) -> None:
        super().__init__(uniformItemSizes=True)
        self._model = model
        self._following = False
        self.thumbnails = Thumbnails(self, link)
        self.thumbnails.drawn.connect(self.viewport().update)
        self.setAccessibleName(tr("Submissions"))
        self.setModel(model)
        self.setItemDelegate(LevelDelegate(self, self.thumbnails))
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._tell)
        self.verticalScrollBar().valueChanged.connect(self._freshen)
        self.verticalScrollBar().sliderReleased.connect(self._freshen)

    @property
    def top_row(self) -> int:
        return max(0, self.indexAt(QPoint(self.viewport().width() // 2, 1)).row())

    def follow(self, id: int | None, scroll: bool) -> None:
        """Selects a level's row, or none."""
        row = self._model.row_of(id)
        self._following = True
        self.setAutoScroll(False)
        if row is None:
            self.clearSelection()
        else:
            self.setCurrentIndex(self._model.index(row))
            if scroll:
                self.scrollTo(self.currentIndex())
        self.setAutoScroll(True)
        self._following = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OWN_KEYS and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            super().keyPressEvent(event)
        else:
            event.ignore()  # Letters are the start of a comment, not a search.

    def _tell(self, selected: QItemSelection) -> None:
        if not self._following:
            for index in selected.indexes():
                self.chosen.emit(self._model.levels[index.row()].id)

    def _freshen(self) -> None:
        model = self._model
        is_busy = model.is_loading or self.verticalScrollBar().isSliderDown()
        if not is_busy and self.top_row < model.fresh_from:
            model.load(model.filter, self.top_row)
