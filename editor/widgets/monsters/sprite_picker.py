"""A grid of every sprite that a monster can wear, the user's own images included."""

import re
from functools import partial
from pathlib import Path, PurePosixPath

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QWidget

from editor.jobs import run_job
from editor.painting.raster import blank, painting
from editor.painting.sprites import draw_sprite
from editor.settings import Settings
from editor.widgets.common import button, label, row, set_role, tooltip
from editor.widgets.dialog import Dialog
from editor.widgets.monsters.own_image import import_image
from editor.widgets.pictures import ICON_PIXELS, icon_of
from editor.widgets.shelf import Shelf
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.art import SPRITES, is_image

_TILE = QSize(84, 84)
_PICTURE = QSize(56, 56)
_FOLDER_KEY = "files/image_folder"


def sprite_title(name: str) -> str:
    """`sprites/ogre-1a2b3c.png` reads as `ogre`."""
    return re.sub("-[0-9a-f]{6}$", "", PurePosixPath(name).stem) if is_image(name) else name


def _facing_right(name: str, images: Images) -> QIcon:
    """The way that the user's own images must face."""
    image = blank(ICON_PIXELS, ICON_PIXELS)
    with painting(image) as painter:
        draw_sprite(painter, name, QPointF(ICON_PIXELS, ICON_PIXELS) / 2, ICON_PIXELS, 0, images)
    return icon_of(image)


class SpritePicker(Dialog):
    chosen = Signal(str, object)
    """The sprite's name, and the images that it needs."""

    def __init__(self, parent: QWidget, current: str, images: Images) -> None:
        super().__init__(parent, tr("Choose a sprite"), tr("Choose"))
        self._images = dict(images)
        self.grid = Shelf(_TILE, _PICTURE)
        self.grid.setAccessibleName(tr("Sprites"))
        self.grid.setMinimumSize(6 * _TILE.width() + 16, 3 * _TILE.height() + 24)
        self.grid.itemDoubleClicked.connect(self.accept)
        self.add = button(tr("Add an image…"), self._browse, glyph="image-plus")
        self.note = label(
            tr("PNG or JPEG, facing right like these. A large one is scaled down."), "muted"
        )
        self.note.setWordWrap(True)
        adding = row(self.add, self.note)
        adding.setStretch(1, 1)
        self.set_content(self.grid, adding)
        for name in dict.fromkeys([*SPRITES, *images, current or SPRITES[0]]):
            self._offer(name, name == (current or SPRITES[0]))
        self.accepted.connect(self._report)

    def _offer(self, name: str, is_current: bool) -> None:
        item = self.grid.add(_facing_right(name, self._images), sprite_title(name))
        item.setData(Qt.ItemDataRole.UserRole, name)
        item.setToolTip(tooltip(name))
        if is_current:
            self.grid.setCurrentItem(item)

    def _browse(self) -> None:
        filters = f"{tr('Images')} (*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG);;{tr('All files')} (*)"
        settings = Settings()
        folder = settings.text(_FOLDER_KEY, str(Path.home()))
        if file := QFileDialog.getOpenFileName(self, tr("Add an image"), folder, filters)[0]:
            settings.put(_FOLDER_KEY, str(Path(file).parent))
            self._say(tr("Reading the image…"), "muted", busy=True)
            run_job(self, partial(import_image, Path(file)), self._take, self._refuse)

    def _take(self, image: tuple[str, bytes]) -> None:
        name, data = image
        self._images[name] = data
        for index in reversed(range(self.grid.count())):
            if self.grid.item(index).data(Qt.ItemDataRole.UserRole) == name:
                self.grid.takeItem(index)
        self._offer(name, True)
        self._say(tr("A copy is kept beside the room when you save it."), "muted")
        self.grid.setFocus()

    def _refuse(self, error: Exception) -> None:
        self._say(str(error), "error")

    def _say(self, text: str, tone: str, busy: bool = False) -> None:
        set_role(self.note, tone).setText(text)
        self.add.setEnabled(not busy)
        self.confirm.setEnabled(not busy)

    def _report(self) -> None:
        name = self.grid.currentItem().data(Qt.ItemDataRole.UserRole)
        self.chosen.emit(name, {name: self._images[name]} if name in self._images else {})
