"""What the room editor's panels share: the room in front, the tool in hand and the view."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from editor.documents.bestiary import OwnBestiary
from editor.documents.document import Change, RoomDocument
from editor.documents.standing import Standing
from editor.tools.base import Tool
from editor.tools.brush import Brush
from editor.tools.room_surface import RoomSurface
from runtime.formats.bestiary_yaml import presets
from runtime.levels.edit.types import Bestiary
from runtime.levels.fields import Cell
from runtime.levels.room import Room


class Home(Enum):
    """Where a monster type is kept. Of two with one name, the palette offers the earlier."""

    ROOM = auto()
    MINE = auto()
    PRESETS = auto()


class EditorState(QObject):
    changed = Signal(Change)
    """The front document's own event, or everything when another comes to the front."""
    standing_changed = Signal()
    tool_changed = Signal()
    view_changed = Signal()
    """The round, the bestiary, or something that the canvas draws over the room."""
    reveal_requested = Signal(object)

    def __init__(self, parent: QObject, document: RoomDocument, standing: Standing) -> None:
        super().__init__(parent)
        self.document = document
        self.standing = standing
        self.surface = RoomSurface(document)
        self.tool: Tool = Brush(self.surface)
        self.round = 1
        """The round at which scaled stats are shown."""
        self.mine = OwnBestiary(self)
        self.mine.changed.connect(self._follow_mine)
        self._follow_mine()
        document.changed.connect(self.changed)
        standing.changed.connect(self.standing_changed)

    @property
    def room(self) -> Room:
        return self.document.room

    @property
    def bestiary(self) -> Bestiary:
        """The user's own types, then the presets whose names are free."""
        mine = self.mine.types
        return {**mine, **{name: each for name, each in presets().items() if name not in mine}}

    def types_in(self, home: Home) -> Bestiary:
        return presets() if home is Home.PRESETS else self.document_of(home).room.monsters

    def document_of(self, home: Home) -> RoomDocument:
        """Where an edit goes. That of a preset goes to a copy in the room."""
        return self.mine.document if home is Home.MINE else self.document

    def monster_types(self) -> Bestiary:
        """The room's own types, then those of the bestiary whose names are free."""
        own = self.room.monsters
        return {**own, **{name: each for name, each in self.bestiary.items() if name not in own}}

    def hides_bestiary_type(self, name: str) -> bool:
        """Whether the room has a type of its own under the name of another in the bestiary."""
        own = self.room.monsters.get(name)
        return own is not None and self.bestiary.get(name, own) != own

    def show_document(self, document: RoomDocument, standing: Standing) -> None:
        self.document.changed.disconnect(self.changed)
        self.standing.changed.disconnect(self.standing_changed)
        self.document = self.surface.document = document
        self.standing = standing
        document.add_images(self.mine.document.images)
        document.changed.connect(self.changed)
        standing.changed.connect(self.standing_changed)
        self.changed.emit(Change.ALL)
        self.standing_changed.emit()
        self.mine.refresh()

    def use(self, tool: Tool) -> None:
        self.tool = tool
        self.tool_changed.emit()

    def set_round(self, round: int) -> None:
        self.round = round
        self.view_changed.emit()

    def reveal(self, cell: Cell) -> None:
        self.reveal_requested.emit(cell)

    def _follow_mine(self) -> None:
        self.document.add_images(self.mine.document.images)
        self.view_changed.emit()
