"""The selection's box and what can be done to it, then the schematic's own details."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea

from editor.actions import Actions
from editor.documents.base import Change
from editor.vocabulary import help_for, word_for
from editor.widgets.common import column, framed, label, row, tooltip
from editor.widgets.forms.inputs import ChoiceInput, FlagInput, Option, TextInput
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.schematic.state import SchematicState
from editor.widgets.schematic.triple import TripleInput
from runtime.i18n import mark, tr, trn
from runtime.levels.schematic.box import Box, Position, shifted
from runtime.levels.schematic.edit.solids import NOWHERE, Solid
from runtime.levels.schematic.model import Purpose

_WORLDS = 3
_FARTHEST_ANCHOR = 30_000_000
_MOST_REGIONS = 6
_BUTTONS = {
    "schematic.fill": mark("Fill"),
    "schematic.replace": mark("Replace…"),
    "schematic.hollow": mark("Hollow out"),
    "schematic.through": mark("Every layer"),
    "schematic.cylinder": mark("Cylinder"),
    "schematic.sphere": mark("Sphere"),
}


def purpose_input() -> ChoiceInput:
    return ChoiceInput([Option(each, word_for(each), help_for(each)) for each in Purpose])


class Inspector(QScrollArea):
    def __init__(self, state: SchematicState, actions: Actions) -> None:
        super().__init__(widgetResizable=True)
        self._state = state
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.corner, self.extent = TripleInput(0, 0), TripleInput(1, 1, size_names())
        self.shell = FlagInput(tr("Hollow cylinders and spheres"))
        self.name = TextInput()
        self.purpose = purpose_input()
        worlds = (Option(n, tr("World {number}", number=n)) for n in range(1, _WORLDS + 1))
        self.world = ChoiceInput([Option(0, tr("Any")), *worlds])
        self.anchor = TripleInput(-_FARTHEST_ANCHOR, _FARTHEST_ANCHOR)
        self.anchor.setToolTip(
            tooltip(tr("The block that lands where the player stands to paste."))
        )
        self.details = label(role="muted", wrap=True)
        self.details.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._count = label(role="muted")

        box, own, buttons = field_grid(), field_grid(), QGridLayout()
        add_field(box, tr("Corner"), self.corner, 0)
        add_field(box, tr("Size"), self.extent, 1)
        add_field(own, tr("Name"), self.name, 0)
        add_field(own, tr("Purpose"), self.purpose, 1)
        add_field(own, tr("World"), self.world, 2)
        add_field(own, tr("Anchor"), self.anchor, 3)
        for grid in (box, own):
            grid.setColumnMinimumWidth(0, 52)
        buttons.setSpacing(4)
        for number, (id, title) in enumerate(_BUTTONS.items()):
            each = actions.push_button(id)
            each.setText(tr(title))
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(each, number // 2, number % 2)
        self._advice = label(
            tr("Drag a box (R), or click one corner in the 3D view and Shift+click the other."),
            "muted",
            wrap=True,
        )
        self._selected = framed(column(box, buttons, self.shell, spacing=5))
        content = column(
            label(tr("Schematic"), "heading"),
            own,
            4,
            row(label(tr("Selection"), "heading"), None, self._count),
            self._advice,
            self._selected,
            4,
            label(tr("File"), "heading"),
            self.details,
            None,
            margin=8,
            spacing=6,
        )
        self.setWidget(framed(content, "panel"))
        self.corner.edited.connect(self._select)
        self.extent.edited.connect(self._select)
        self.name.edited.connect(lambda name: self._set("name", tr("Rename"), name.strip()))
        self.purpose.edited.connect(partial(self._set, "purpose", tr("Change the purpose")))
        self.world.edited.connect(partial(self._set, "world", tr("Change the world")))
        self.anchor.edited.connect(partial(self._set, "anchor", tr("Move the anchor")))
        state.changed.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(270, 400)

    def _set(self, key: str, title: str, value: object) -> None:
        change = partial(replace, **{key: value})
        self._state.document.edit(
            title, change, merge=key if key == "anchor" else None, within=NOWHERE
        )

    def _select(self) -> None:
        low = self.corner.value()
        self._state.document.select(Solid(Box(low, shifted(low, self.extent.value()))))

    def _follow(self, change: Change) -> None:
        document, level = self._state.document, self._state.level
        if change & Change.SELECTION:
            self._show_selection(document.selection, level.size)
        if change & (Change.SETTLED | Change.FILE):
            self.name.show_values([level.name])
            self.name.setPlaceholderText(document.path.stem if document.path else "")
            self.purpose.show_values([level.purpose])
            self.world.show_values([level.world])
            self.anchor.show_value(level.anchor)
            self.details.setText("\n".join(self._details()))

    def _show_selection(self, selection: Solid | None, size: Position) -> None:
        self._advice.setVisible(selection is None)
        self._selected.setVisible(selection is not None)
        self._count.setText(trn("{n} cell", "{n} cells", len(selection)) if selection else "")
        if selection is not None:
            self.corner.show_value(selection.box.low, shifted(size, (1, 1, 1), -1))
            self.extent.show_value(selection.box.size, size)

    def _details(self) -> list[str]:
        level = self._state.level
        lines = [
            self._state.document.file.format_title,
            tr("Data version {number}", number=level.data_version),
            trn("{n} block entity", "{n} block entities", len(level.block_entities)),
            trn("{n} entity", "{n} entities", len(level.entities)),
        ]
        if regions := level.regions:
            names = ", ".join(each.name[:40] for each in regions[:_MOST_REGIONS])
            names += "…" * (len(regions) > _MOST_REGIONS)
            lines.append(
                trn("{n} region: {names}", "{n} regions: {names}", len(regions), names=names)
            )
        if level.biomes:
            lines.append(trn("{n} biome", "{n} biomes", len(level.biomes.palette)))
        return lines


def size_names() -> tuple[str, str, str]:
    return tr("Width (x)"), tr("Height (y)"), tr("Length (z)")
