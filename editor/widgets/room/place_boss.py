"""Brings a boss from its file into a room, where it is embedded as a monster type."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFileDialog, QWidget

from editor.settings import Settings
from editor.tools.inks import MonsterInk
from editor.tools.place import Place
from editor.widgets.common import allow, button, label, row, set_role, tooltip
from editor.widgets.dialog import Dialog
from editor.widgets.forms.inputs import ChoiceInput, NumberInput, Option
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.pictures import sprite_icon
from editor.widgets.room.state import EditorState
from editor.widgets.shelf import Shelf
from runtime.errors import InputError
from runtime.formats.boss_yaml import load_boss
from runtime.formats.images import Images, read_images
from runtime.i18n import tr, trn
from runtime.levels.boss import Boss
from runtime.levels.edit.types import set_type
from runtime.levels.fields import plain_number
from runtime.limits import MAX_WAVE
from runtime.modes.boss.encounter import Variant, arena_room, as_monster
from sample_levels import boss_paths

_TILE = QSize(176, 110)


class PlaceBossDialog(Dialog):
    def __init__(self, parent: QWidget, state: EditorState, settings: Settings) -> None:
        super().__init__(parent, tr("Place a boss"), tr("Place"))
        self._state = state
        self._bosses: list[tuple[Boss, Images]] = []
        self.shelf = Shelf(_TILE, QSize(64, 64))
        self.shelf.setMinimumSize(4 * _TILE.width() + 20, 2 * _TILE.height() + 8)
        self.shelf.currentRowChanged.connect(self._offer_variants)
        self.shelf.itemDoubleClicked.connect(self.accept)
        self.wave = NumberInput(1, MAX_WAVE, whole=True)
        self.tributes = NumberInput(0, 0, whole=True)
        self.rarity = ChoiceInput()
        fields = field_grid()
        add_field(fields, tr("Wave level"), self.wave, 0, 0, 1)
        add_field(fields, tr("Tributes"), self.tributes, 0, 2, 1)
        add_field(fields, tr("Rarity"), self.rarity, 1)
        for each in (self.wave, self.tributes, self.rarity):
            each.edited.connect(self._describe)
        self.summary = label(role="muted", wrap=True)
        browse = button(tr("Another file…"), self._browse, glyph="folder-open-outline")
        self.set_content(self.shelf, row(browse, None), fields, self.summary)
        for path in dict.fromkeys([*settings.recent_files(), *boss_paths()]):
            if path.is_file() and not path.name.endswith(".room.yaml"):
                self._add(path)
        self.shelf.setCurrentRow(0)
        self.accepted.connect(self._place)

    def _add(self, path: Path) -> InputError | None:
        try:
            boss = load_boss(path)
        except InputError as error:
            return error
        images = read_images(arena_room(boss), path.parent)
        self._bosses.append((boss, images))
        source = tr("Sample") if path in boss_paths() else path.name
        caption = "\n".join(" ".join(line.split()) for line in (boss.name, source))
        item = self.shelf.add(sprite_icon(boss.sprite, images), caption)
        item.setToolTip(tooltip(str(path)))
        return None

    def _browse(self) -> None:
        filters = tr("Bosses") + " (*.yaml *.yml)"
        if name := QFileDialog.getOpenFileName(self, tr("Place a boss"), "", filters)[0]:
            if error := self._add(Path(name)):
                set_role(self.summary, "error").setText(str(error))
            else:
                self.shelf.setCurrentRow(self.shelf.count() - 1)

    def _boss(self) -> Boss:
        return self._bosses[max(self.shelf.currentRow(), 0)][0]

    def _variant(self) -> Variant:
        wave = round(self.wave.value()) if self._boss().wave else None
        return Variant(wave, round(self.tributes.value()), self.rarity.value() or "")

    def _offer_variants(self) -> None:
        boss, lacks = self._boss(), tr("This boss has none.")
        self.rarity.set_options([Option(each.name, each.name) for each in boss.rarities])
        self.rarity.setCurrentIndex(0)
        self.tributes.setRange(0, len(boss.tributes))
        self.wave.show_values([boss.wave or 1])
        allow(self.wave, None if boss.wave else lacks)
        allow(self.tributes, None if boss.tributes else lacks)
        allow(self.rarity, None if boss.rarities else lacks)
        self._describe()

    def _describe(self) -> None:
        boss = self._boss()
        life = plain_number(as_monster(boss, self._variant()).stats.life)
        text = trn(
            "{life} life, {n} phase. A copy goes into the room; its arena does not.",
            "{life} life, {n} phases. A copy goes into the room; its arena does not.",
            len(boss.phases),
            life=life,
        )
        if boss.name in self._state.room.monsters:
            text += " " + tr("It replaces the room's type of that name.")
        set_role(self.summary, "muted").setText(text)

    def _place(self) -> None:
        state, (boss, images) = self._state, self._bosses[max(self.shelf.currentRow(), 0)]
        name, monster = boss.name or "boss", as_monster(boss, self._variant())
        state.document.add_images(images)
        title = tr("Bring in {monster}", monster=name)
        if state.document.edit(title, lambda room: set_type(room, name, monster)):
            state.use(Place(state.surface, MonsterInk(name, state.monster_types())))
