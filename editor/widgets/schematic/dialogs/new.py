"""Asks for a new schematic's name, size and purpose."""

from PySide6.QtWidgets import QLineEdit, QWidget

from editor.widgets.common import allow
from editor.widgets.dialog import Dialog
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.schematic.panels.inspector import purpose_input, size_names
from editor.widgets.schematic.triple import TripleInput
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.model import Purpose, Schematic, check_size
from runtime.limits import MAX_NAME_LENGTH, MAX_SCHEMATIC_SIDE

_USUAL_SIZE = (16, 16, 16)


def why_not_size(size: Position) -> str | None:
    try:
        check_size(size)
    except InputError as error:
        return str(error)
    return None


class NewSchematicDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("New schematic"), tr("Create"))
        self.name = QLineEdit(tr("Untitled"), maxLength=MAX_NAME_LENGTH)
        self.name.setMinimumWidth(260)
        self.name.selectAll()
        self.sides = TripleInput(1, MAX_SCHEMATIC_SIDE, size_names())
        self.sides.show_value(_USUAL_SIZE)
        self.sides.edited.connect(lambda size: allow(self.confirm, why_not_size(size)))
        self.purpose = purpose_input()
        self.purpose.show_values([Purpose.OTHER])
        fields = field_grid()
        add_field(fields, tr("Name"), self.name, 0)
        add_field(fields, tr("Size (x, y, z)"), self.sides, 1)
        add_field(fields, tr("Purpose"), self.purpose, 2)
        self.set_content(fields)

    def schematic(self) -> Schematic:
        name = self.name.text().strip() or tr("Untitled")
        return Schematic.empty(self.sides.value(), name=name, purpose=self.purpose.value())
