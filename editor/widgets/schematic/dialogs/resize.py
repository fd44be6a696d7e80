"""Adds to or takes from each of a schematic's six sides."""

from PySide6.QtWidgets import QWidget

from editor.widgets.common import allow, label, set_role
from editor.widgets.dialog import Dialog
from editor.widgets.forms.inputs import NumberInput
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.schematic.blocks import size_text
from editor.widgets.schematic.dialogs.new import why_not_size
from runtime.i18n import mark, tr, trn
from runtime.levels.schematic.box import Box, shifted
from runtime.levels.schematic.edit.palette import filled
from runtime.levels.schematic.model import Schematic
from runtime.limits import MAX_SCHEMATIC_SIDE

_SIDES = (
    (mark("West"), mark("East")),
    (mark("Below"), mark("Above")),
    (mark("North"), mark("South")),
)


class ResizeDialog(Dialog):
    def __init__(self, parent: QWidget, level: Schematic) -> None:
        super().__init__(parent, tr("Resize the schematic"), tr("Resize"))
        self._level = level
        self._filled = filled(level)
        self.margins: dict[str, NumberInput] = {}
        fields = field_grid()
        for axis, pair in enumerate(_SIDES):
            for end, side in enumerate(pair):
                number = NumberInput(-level.size[axis], MAX_SCHEMATIC_SIDE, whole=True)
                number.edited.connect(self._review)
                self.margins[side] = number
                add_field(fields, tr(side), number, axis, 2 * end, 1)
        self.verdict = label(wrap=True)
        advice = label(tr("Blocks to add on each side. A negative number crops."), "muted")
        self.set_content(advice, fields, self.verdict)
        self._review()

    def frame(self) -> Box:
        (x0, x1), (y0, y1), (z0, z1) = (
            [round(self.margins[side].value()) for side in pair] for pair in _SIDES
        )
        return Box((-x0, -y0, -z0), shifted(self._level.size, (x1, y1, z1)))

    def _review(self) -> None:
        frame = self.frame()
        why_not, size = why_not_size(frame.size), size_text(frame.size)
        allow(self.confirm, why_not)
        kept = self._filled[frame.within(self._level.box).slices]
        lost = int(self._filled.sum() - kept.sum())
        text = (
            trn(
                "It becomes {size}, and loses {n} block.",
                "It becomes {size}, and loses {n} blocks.",
                lost,
                size=size,
            )
            if lost
            else tr("It becomes {size}.", size=size)
        )
        set_role(self.verdict, "error" if why_not else "warning" if lost else "strong")
        self.verdict.setText(why_not or text)
