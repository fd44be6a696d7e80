"""The game's art as icons."""

from functools import cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QImage, QPixmap

from editor.painting.backdrop import galaxy_image
from editor.painting.sprites import sprite_image
from editor.widgets.forms.inputs import Option
from runtime.formats.images import Images
from runtime.i18n import mark, tr
from runtime.levels.art import GALAXIES

ICON_PIXELS = 80
"""Enough for the largest icon at 200% scale."""

_GALAXY_TITLES = {
    "nebula": mark("Nebula"),
    "spiral": mark("Spiral"),
    "ember": mark("Ember"),
    "aurora": mark("Aurora"),
    "frost": mark("Frost"),
    "toxic": mark("Toxic"),
    "dusk": mark("Dusk"),
    "void": mark("Void"),
}


def icon_of(image: QImage) -> QIcon:
    """An icon that keeps its colours when it is selected."""
    pixmap = QPixmap.fromImage(image)
    picture = QIcon(pixmap)
    picture.addPixmap(pixmap, QIcon.Mode.Selected)
    return picture


def sprite_icon(name: str, images: Images | None = None) -> QIcon:
    return icon_of(sprite_image(name, ICON_PIXELS, images))


def galaxy_title(name: str) -> str:
    return tr(_GALAXY_TITLES[name]) if name in _GALAXY_TITLES else name


@cache
def galaxy_icon(name: str) -> QIcon:
    return icon_of(galaxy_image(name, QSize(208, 128)))


def galaxy_options() -> list[Option]:
    return [Option(name, galaxy_title(name)) for name in GALAXIES]
