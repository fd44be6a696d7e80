"""The file that holds each kind of level."""

from typing import Any

from editor.documents.item_document import ItemFile
from editor.documents.level_file import LevelFile
from editor.documents.room_file import BossFile, RoomFile
from editor.documents.schematic_file import SchematicFile

FILES: dict[str, type[LevelFile[Any]]] = {
    each.kind: each for each in (RoomFile, BossFile, SchematicFile, ItemFile)
}
