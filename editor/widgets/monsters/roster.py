"""The designer's list: the room's types, the user's own, and the presets."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from editor.theme import colour
from editor.widgets.common import tooltip
from editor.widgets.pictures import sprite_icon
from editor.widgets.room.panels.palette import describe_monster
from editor.widgets.room.state import EditorState, Home
from runtime.i18n import mark, tr

_ROW = QSize(0, 30)
_HEADINGS = {
    Home.ROOM: (mark("This room"), mark("None yet")),
    Home.MINE: (mark("My bestiary"), mark("Nothing saved yet")),
    Home.PRESETS: (mark("Presets"), ""),
}


class Entry(NamedTuple):
    home: Home
    name: str


class Roster(QListWidget):
    chosen = Signal(object)

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self.entries: list[Entry | None] = []
        """One for each row; None for a heading."""
        self._shown: object = None
        self.setAccessibleName(tr("Monster types"))
        self.setIconSize(QSize(24, 24))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._report)

    def show_entry(self, entry: Entry) -> None:
        state = self._state
        looks = [[(n, t.sprite) for n, t in state.types_in(home).items()] for home in Home]
        with QSignalBlocker(self):
            if looks != self._shown:
                self._shown = looks
                self._fill()
            self.setCurrentRow(self.entries.index(entry))
        monster = state.types_in(entry.home)[entry.name]
        self.currentItem().setToolTip(tooltip(describe_monster(entry.name, monster)))

    def _fill(self) -> None:
        state, scrolled = self._state, self.verticalScrollBar().value()
        placed = Counter(placement.type for _, _, placement in state.room.placements())
        self.clear()
        self.entries = []
        for home, (heading, when_empty) in _HEADINGS.items():
            self._add_caption(tr(heading), is_heading=True)
            if not state.types_in(home):
                self._add_caption(tr(when_empty), is_heading=False)
            for name, monster in state.types_in(home).items():
                count = f"  × {placed[name]}" if home is Home.ROOM and placed[name] else ""
                picture = sprite_icon(monster.sprite, state.document_of(home).images)
                item = QListWidgetItem(picture, " ".join(name.split()) + count, self)
                item.setToolTip(tooltip(describe_monster(name, monster)))
                item.setSizeHint(_ROW)
                self.entries.append(Entry(home, name))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def _add_caption(self, text: str, is_heading: bool) -> None:
        item = QListWidgetItem(text, self)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        font = self.font()
        font.setPixelSize(12)
        font.setBold(is_heading)
        item.setFont(font)
        item.setSizeHint(_ROW)
        item.setForeground(colour("muted" if is_heading else "disabled"))
        self.entries.append(None)

    def _report(self, row: int) -> None:
        if row >= 0 and (entry := self.entries[row]):
            self.chosen.emit(entry)
