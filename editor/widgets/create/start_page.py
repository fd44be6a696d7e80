"""The first screen: a new room, recent files and the samples."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QImage, QPixmap, QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QScrollArea, QWidget

from editor.actions import Actions
from editor.jobs import run_job
from editor.settings import Settings
from editor.theme import colour, icon
from editor.widgets.common import column, framed, label, row, set_role, tooltip
from editor.widgets.shelf import Shelf
from runtime.errors import InputError
from runtime.i18n import tr
from sample_levels import boss_paths, sample_paths, schematic_paths

_PICTURE = QSize(236, 140)
_TILE = QSize(256, 178)
_WIDTH = 4 * _TILE.width() + 8
_PATH = Qt.ItemDataRole.UserRole


class StartPage(QScrollArea):
    chosen = Signal(Path)

    def __init__(self, actions: Actions, settings: Settings, welcome: QWidget) -> None:
        super().__init__()
        self._settings = settings
        self._unloaded: dict[Shelf, list[Path]] = {}
        self._seen: dict[Shelf, list[tuple[Path, float]]] = {}
        self.recent, self.samples, self.bosses, self.schematics = (self._shelf() for _ in range(4))
        self._recent_heading = label(tr("Recent"), "heading")
        pitch = tr("Draw a room, beat it within eight minutes, and submit it for review.")
        title = column(label("Roomwright", "display"), label(pitch, "muted", wrap=True), spacing=2)
        buttons = (
            actions.push_button("file.open"),
            actions.push_button("file.new_boss"),
            actions.push_button("file.new_schematic"),
            actions.push_button("file.new", "primary"),
        )
        header = row(title, *buttons)
        header.setStretch(0, 1)
        sections = (
            self._recent_heading,
            self.recent,
            label(tr("Samples"), "heading"),
            self.samples,
            label(tr("Bosses"), "heading"),
            self.bosses,
            label(tr("Schematics"), "heading"),
            self.schematics,
        )
        content = framed(column(header, 6, welcome, 6, *sections, None))
        content.setMaximumWidth(_WIDTH)
        centred = row(None, content, None, margin=24, spacing=0)
        centred.setStretch(1, 1000)
        self.setWidget(framed(centred, "page"))
        self.setWidgetResizable(True)
        self.verticalScrollBar().valueChanged.connect(self._load_in_view)
        self.verticalScrollBar().rangeChanged.connect(self._load_soon)

    def showEvent(self, event: QShowEvent) -> None:
        recent = [path for path in self._settings.recent_files() if path.is_file()][:4]
        self._recent_heading.setVisible(bool(recent))
        self.recent.setVisible(bool(recent))
        self._fill(self.recent, recent)
        self._fill(self.samples, sample_paths())
        self._fill(self.bosses, boss_paths())
        self._fill(self.schematics, schematic_paths())
        self._load_soon()

    def _shelf(self) -> Shelf:
        shelf = set_role(Shelf(_TILE, _PICTURE, fits_content=True), "gallery")
        shelf.setCursor(Qt.CursorShape.PointingHandCursor)
        shelf.itemClicked.connect(self._choose)
        shelf.itemActivated.connect(self._choose)
        return shelf

    def _choose(self, item: QListWidgetItem) -> None:
        item.listWidget().clearSelection()
        self.chosen.emit(Path(item.data(_PATH)))

    def _fill(self, shelf: Shelf, paths: list[Path]) -> None:
        versions = [(path, path.stat().st_mtime) for path in paths]
        if versions == self._seen.get(shelf):
            return
        self._seen[shelf] = versions
        blank = QPixmap(_PICTURE)
        blank.fill(colour("surface"))
        shelf.clear()
        for path in paths:
            item = shelf.add(QIcon(blank), path.name if shelf is self.recent else "")
            item.setData(_PATH, str(path))
            item.setToolTip(tooltip(str(path)) if shelf is self.recent else "")
        self._unloaded[shelf] = paths

    def _load_soon(self) -> None:
        # After the first paint, which should not wait for the room reader to load.
        QTimer.singleShot(30, self, self._load_in_view)

    def _load_in_view(self) -> None:
        for shelf in [each for each in self._unloaded if not each.visibleRegion().isEmpty()]:
            self._load(shelf, self._unloaded.pop(shelf))

    def _load(self, shelf: Shelf, paths: list[Path]) -> None:
        for path in paths:
            work = partial(_preview, path, _PICTURE * self.devicePixelRatioF())
            run_job(self, work, partial(self._show, shelf, path), partial(self._fail, shelf, path))

    def _show(self, shelf: Shelf, path: Path, preview: tuple[str, QImage]) -> None:
        name, image = preview
        picture = QIcon(QPixmap.fromImage(image))
        picture.addPixmap(QPixmap.fromImage(image), QIcon.Mode.Selected)
        for item in _items_of(shelf, path):
            item.setIcon(picture)
            # Recent files go by their file's name, as their tabs do.
            item.setText(path.name if shelf is self.recent else name)

    def _fail(self, shelf: Shelf, path: Path, error: Exception) -> None:
        for item in _items_of(shelf, path):
            item.setIcon(icon("file-alert-outline", "disabled"))
            item.setText(path.name)
            item.setToolTip(tooltip(str(error)))


def _items_of(shelf: Shelf, path: Path) -> list[QListWidgetItem]:
    items = (shelf.item(index) for index in range(shelf.count()))
    return [item for item in items if item.data(_PATH) == str(path)]


def _preview(path: Path, size: QSize) -> tuple[str, QImage]:
    from editor.documents.room_file import read_level
    from editor.documents.schematic_file import SchematicFile, is_schematic_file
    from editor.painting.export import thumbnail
    from runtime.formats.items import load_item

    if is_schematic_file(path):
        from editor.painting.blocks.picture import schematic_picture

        level = SchematicFile.read(path).level
        return level.name or path.stem, schematic_picture(level, fit=size)
    with suppress(InputError):
        sheet = load_item(path)
        from editor.painting.items.icons import item_picture
        from runtime.formats.items.meaning import definition_of

        return sheet.name, item_picture(definition_of(sheet), size)
    file = read_level(path)
    return file.level.name, thumbnail(file.room, size, file.images)
