"""Asks for a new room's name, size and galaxy."""

from collections.abc import Collection
from itertools import chain, count

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from editor.widgets.common import label
from editor.widgets.dialog import Dialog
from editor.widgets.forms.inputs import NumberInput, require_limits
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.pictures import galaxy_icon, galaxy_title
from editor.widgets.shelf import Shelf
from runtime.i18n import tr
from runtime.levels.art import GALAXIES
from runtime.levels.edit.tiles import blank_room
from runtime.levels.room import Room
from runtime.limits import MAX_NAME_LENGTH, MAX_ROOM_SIDE

_SMALLEST_SIDE = 5
_USUAL_SIZE = (28, 18)
_TILE = QSize(116, 96)


class NewRoomDialog(Dialog):
    def __init__(self, parent: QWidget, taken: Collection[str] = ()) -> None:
        """`taken` holds the names of the open rooms."""
        super().__init__(parent, tr("New room"), tr("Create"))
        names = chain([tr("Untitled")], (tr("Untitled {number}", number=n) for n in count(2)))
        self._untitled = next(name for name in names if name not in taken)
        self.name = QLineEdit(self._untitled, maxLength=MAX_NAME_LENGTH)
        self.name.selectAll()
        self.sides = [NumberInput(_SMALLEST_SIDE, MAX_ROOM_SIDE, whole=True) for _ in _USUAL_SIZE]
        for side, value in zip(self.sides, _USUAL_SIZE, strict=True):
            side.setValue(value)
        require_limits(self.confirm, self.sides)
        self.galaxies = Shelf(_TILE, QSize(104, 64), fits_content=True)
        self.galaxies.setMinimumWidth(4 * _TILE.width() + 8)
        for name in GALAXIES:
            self.galaxies.add(galaxy_icon(name), galaxy_title(name))
        self.galaxies.setCurrentRow(0)
        fields = field_grid()
        add_field(fields, tr("Name"), self.name, 0)
        add_field(fields, tr("Width"), self.sides[0], 1, 0, 1)
        add_field(fields, tr("Height"), self.sides[1], 1, 2, 1)
        self.set_content(fields, 4, label(tr("Galaxy"), "heading"), self.galaxies)

    def room(self) -> Room:
        width, height = (round(side.value()) for side in self.sides)
        galaxy = GALAXIES[max(self.galaxies.currentRow(), 0)]
        return blank_room(width, height, self.name.text().strip() or self._untitled, galaxy)
