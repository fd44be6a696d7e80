"""Shows the room that a Tiled or LDtk level would give, while the user chooses how to read it."""

from functools import partial
from math import ceil
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QTextEdit, QWidget

from editor.documents.room_file import RoomFile
from editor.jobs import LatestJob
from editor.widgets.common import ElidedLabel, allow, column, framed, label, row
from editor.widgets.dialog import Dialog
from editor.widgets.exchange.preview import Preview
from editor.widgets.exchange.role_table import RoleTable
from editor.widgets.forms.inputs import ChoiceInput, Option
from editor.widgets.forms.model_form import add_field, field_grid
from runtime.formats.foreign.building import Draft, build
from runtime.formats.foreign.choosing import guess_roles, guess_wall_layer
from runtime.formats.foreign.model import CellLayer, Level, LevelEntry, Project
from runtime.formats.images import read_images
from runtime.i18n import tr, trn

_USUAL_SIZE = QSize(1120, 660)
_SIDE_WIDTH = 400
_NOTES_HEIGHTS = (104, 240)


class _Notes(QTextEdit):
    """As tall as its text, until that would crowd out the preview."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Left out"))
        self.document().documentLayout().documentSizeChanged.connect(
            self._fit, Qt.ConnectionType.QueuedConnection
        )
        self._fit()

    def _fit(self) -> None:
        least, most = _NOTES_HEIGHTS
        frame = self.height() - self.maximumViewportSize().height()
        self.setFixedHeight(min(max(ceil(self.document().size().height()) + frame, least), most))


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, project: Project) -> None:
        title = tr("Import {name}", name=Path(project.file).name.replace("[*]", "[*][*]"))
        super().__init__(parent, title, tr("Import"))
        self.file: RoomFile | None = None
        """The room, once the choices give one."""
        self._level: Level | None = None
        self._roles: dict[str, str] = {}
        # What the user chose carries over to the project's other levels.
        self._chosen_roles: dict[str, str] = {}
        self._chosen_layer: str | None = None
        self._reading = LatestJob(self, self._take_level, self._show_refusal)
        self._building = LatestJob(self, self._show_draft, self._show_refusal)

        self.preview = Preview()
        self.summary = ElidedLabel(role="muted")
        self.levels = ChoiceInput([Option(entry, entry.name) for entry in project.levels])
        self.levels.setCurrentIndex(0)
        self.levels.edited.connect(self._read_level)
        self.layers = ChoiceInput()
        self.layers.setPlaceholderText(tr("Choose a layer"))
        self.layers.edited.connect(self._choose_layer)
        self.objects = RoleTable()
        self.objects.edited.connect(self._choose_role)
        self._no_objects = label(tr("This level has no objects."), "muted")
        self._no_objects.hide()
        self.notes = _Notes()

        fields = field_grid()
        if len(project.levels) > 1:
            add_field(fields, tr("Level"), self.levels, 0)
        add_field(fields, tr("Walls"), self.layers, 1)
        side = column(fields, self._no_objects, self.objects)
        side.setStretchFactor(self.objects, 100)
        side.addStretch(1)
        panel = framed(side)
        panel.setFixedWidth(_SIDE_WIDTH)
        left = column(self.preview, self.summary, 2, label(tr("Left out"), "heading"), self.notes)
        self.set_content(row(left, panel, spacing=16))
        self.resize(_USUAL_SIZE.boundedTo(parent.window().size() * 0.92))
        self._read_level(project.levels[0])

    def _read_level(self, entry: LevelEntry) -> None:
        self._building.cancel()
        self._level = None
        self.layers.set_options([])
        self.objects.show_level(None, {})
        self._show_nothing(tr("Reading the level…"))
        self._reading.request(partial(_read, entry))

    def _take_level(self, read: tuple[Level, CellLayer | None, dict[str, str]]) -> None:
        level, guess, roles = read
        self._level = level
        self._roles = {kind: self._chosen_roles.get(kind, role) for kind, role in roles.items()}
        self.objects.show_level(level, self._roles)
        self.objects.setVisible(bool(roles))
        self._no_objects.setVisible(not roles)
        options = [Option(layer, _layer_title(layer)) for layer in level.layers]
        self.layers.set_options([*options, Option(None, tr("No walls"))])
        layer = next((each for each in level.layers if each.name == self._chosen_layer), guess)
        if layer or not level.layers:
            self.layers.show_values([layer])
        else:
            self.layers.setCurrentIndex(-1)
            self.layers.setFocus()
        self._rebuild()

    def _choose_layer(self, layer: CellLayer | None) -> None:
        self._chosen_layer = layer.name if layer else None
        self._rebuild()

    def _choose_role(self, kind: str, role: str) -> None:
        self._roles[kind] = self._chosen_roles[kind] = role
        self._rebuild()

    def _rebuild(self) -> None:
        if self._level is None:
            return
        if self.layers.currentIndex() < 0:
            self._show_nothing(tr("Several layers could hold the walls. Choose one."))
            return
        self.file = None
        allow(self.confirm, tr("The preview is being drawn."))
        self._building.request(partial(_build, self._level, self.layers.value(), dict(self._roles)))

    def _show_draft(self, built: tuple[Draft, RoomFile]) -> None:
        draft, self.file = built
        room = draft.room
        self.preview.show_room(room, self.file.images, draft.left_out)
        parts = [
            f"{room.width}×{room.height}",
            trn("{n} wall", "{n} walls", room.wall_count),
            trn("{n} spawn", "{n} spawns", len(room.spawns)),
            trn("{n} exit", "{n} exits", len(room.exits)),
            trn("{n} bonus", "{n} bonuses", len(room.bonuses)),
            trn("{n} monster", "{n} monsters", room.monster_count),
        ]
        self.summary.setText(" · ".join(parts))
        rings = (
            [tr("Rings in the preview mark objects that are left out.")] if draft.left_out else []
        )
        self.notes.setPlainText("\n".join([*draft.notes, *rings]) or tr("Nothing is left out."))
        allow(self.confirm, None)

    def _show_refusal(self, error: Exception) -> None:
        self._show_nothing(str(error))

    def _show_nothing(self, why: str) -> None:
        self.file = None
        self.preview.show_message(why)
        self.summary.setText("")
        self.notes.clear()
        allow(self.confirm, why)


def _layer_title(layer: CellLayer) -> str:
    return trn("{name} ({n} cell)", "{name} ({n} cells)", layer.count, name=layer.name)


def _read(entry: LevelEntry) -> tuple[Level, CellLayer | None, dict[str, str]]:
    level = entry.read()
    return level, guess_wall_layer(level), guess_roles(level)


def _build(level: Level, walls: CellLayer | None, roles: dict[str, str]) -> tuple[Draft, RoomFile]:
    draft = build(level, walls, roles)
    return draft, RoomFile(draft.room, read_images(draft.room, Path(level.file).parent))
