"""What can be put in a room: walls, the spawn and exit, bonuses and monsters."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from editor.actions import Actions
from editor.documents.document import Change
from editor.painting.markers import marker_image
from editor.tools.inks import BonusInk, Ink, MarkerInk, MonsterInk
from editor.tools.place import Place
from editor.vocabulary import help_for, word_for
from editor.widgets.common import column, label, row, set_role, tooltip
from editor.widgets.pictures import ICON_PIXELS, icon_of
from editor.widgets.room.practice import PickStart
from editor.widgets.room.state import EditorState
from editor.widgets.shelf import Shelf
from runtime.formats.bestiary_yaml import presets
from runtime.i18n import tr
from runtime.levels.fields import plain_number
from runtime.levels.grid import EXIT, SPAWN
from runtime.levels.monster import MonsterType
from runtime.levels.vocabulary import BonusType

_TILE = QSize(66, 60)
_ICON = QSize(34, 34)


@dataclass(frozen=True)
class _Entry:
    ink: Ink | None
    """None for walls."""
    title: str
    tip: str
    icon: QIcon


class Palette(QWidget):
    monster_opened = Signal(str)

    def __init__(self, state: EditorState, actions: Actions) -> None:
        super().__init__()
        self._state = state
        self._actions = actions
        self.basics = Shelf(_TILE, _ICON, fits_content=True)
        self.monsters = Shelf(_TILE, _ICON)
        self._entries: dict[QListWidget, Sequence[_Entry]] = {}
        self._shown: object = None
        for shelf in (self.basics, self.monsters):
            shelf.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            shelf.itemPressed.connect(self._choose)
            shelf.itemActivated.connect(self._choose)
        self.monsters.itemDoubleClicked.connect(lambda item: self.monster_opened.emit(item.text()))
        heading = row(
            6,
            label(tr("Monsters"), "heading"),
            None,
            actions.tool_button("room.place_boss"),
            actions.tool_button("room.monsters"),
        )
        self.setLayout(column(self.basics, heading, self.monsters, margin=4, spacing=2))
        set_role(self, "panel")
        self._fill(self.basics, self._basic_entries())
        state.changed.connect(self._follow)
        state.view_changed.connect(self._list_monsters)
        state.tool_changed.connect(self._mark_current)
        self._list_monsters()

    def sizeHint(self) -> QSize:
        return QSize(3 * _TILE.width() + 22, 500)

    def _basic_entries(self) -> list[_Entry]:
        hint = self._actions.hint
        wall = _Entry(
            None, tr("Wall"), hint("ink.wall"), icon_of(marker_image("wall", ICON_PIXELS))
        )
        markers = ((MarkerInk(SPAWN), hint("ink.spawn")), (MarkerInk(EXIT), hint("ink.exit")))
        bonuses = ((BonusInk(bonus), help_for(bonus)) for bonus in BonusType)
        return [wall, *(self._entry(ink, tip) for ink, tip in (*markers, *bonuses))]

    def _entry(self, ink: Ink, tip: str) -> _Entry:
        image = ink.image(ICON_PIXELS, self._state.document.images)
        return _Entry(ink, ink.title, tip, icon_of(image))

    def _follow(self, change: Change) -> None:
        if change & Change.TYPES:
            self._list_monsters()

    def _list_monsters(self) -> None:
        state = self._state
        bestiary = state.bestiary
        types = {**bestiary, **state.room.monsters}
        if (types, state.document.images) == self._shown:
            return
        self._shown = types, state.document.images
        # By name, so that a tile stays where it is as the room or the bestiary adopts its type.
        own = sorted(name for name in types if name not in presets())
        entries = [
            self._entry(MonsterInk(name, types), self._describe(name, types[name]))
            for name in (*own, *presets())
        ]
        self._fill(self.monsters, entries)
        if isinstance(state.tool, Place) and isinstance(state.tool.ink, MonsterInk):
            name = state.tool.ink.name
            state.tool.ink = MonsterInk(name if name in types else next(iter(types)), types)
        self._mark_current()

    def _describe(self, name: str, monster: MonsterType) -> str:
        note = f"\n{hiding_note(name)}" if self._state.hides_bestiary_type(name) else ""
        return describe_monster(name, monster) + note

    def _fill(self, shelf: Shelf, entries: Sequence[_Entry]) -> None:
        self._entries[shelf] = entries
        scrolled = shelf.verticalScrollBar().value()
        shelf.clear()
        for entry in entries:
            shelf.add(entry.icon, entry.title).setToolTip(tooltip(entry.tip))
        shelf.doItemsLayout()
        shelf.verticalScrollBar().setValue(scrolled)

    def _choose(self, item: QListWidgetItem) -> None:
        shelf = item.listWidget()
        ink = self._entries[shelf][shelf.row(item)].ink
        if ink is None:
            self._actions["ink.wall"].trigger()
        else:
            self._state.use(Place(self._state.surface, ink))

    def _mark_current(self) -> None:
        tool = self._state.tool
        draws_walls = tool.erases and not isinstance(tool, PickStart)
        for shelf, entries in self._entries.items():
            inks = [entry.ink for entry in entries]
            wanted = tool.ink if isinstance(tool, Place) else None
            shows = wanted in inks and (wanted is not None or draws_walls)
            shelf.setCurrentRow(inks.index(wanted) if shows else -1)


def hiding_note(name: str) -> str:
    return tr(
        "This room's “{name}” takes the place of the bestiary's in the palette. "
        "Rename it to have both.",
        name=name,
    )


def describe_monster(name: str, monster: MonsterType) -> str:
    stats = tr(
        "Attack {attack}, life {life}",
        attack=plain_number(monster.stats.attack),
        life=plain_number(monster.stats.life),
    )
    equipment = [word_for(each.type) for each in monster.weapons]
    equipment += [word_for(each.type) for each in monster.shields]
    specials = ("global_attack", "poison", "children")
    fields = MonsterType.model_fields
    equipment += [tr(fields[key].title or "") for key in specials if getattr(monster, key)]
    return "\n".join(filter(None, [name, stats, help_for(monster.movement), ", ".join(equipment)]))
