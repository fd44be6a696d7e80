"""The files that the editors open: rooms and bosses."""

from pathlib import Path
from typing import Any, Self

from editor.documents.level_file import LevelFile
from runtime.formats.boss_yaml import BOSS_SUFFIX, boss_from, dump_boss
from runtime.formats.files import read_bytes
from runtime.formats.grounds import grounded
from runtime.formats.room_yaml import ROOM_SUFFIX, dump_room, room_from
from runtime.formats.text.source import Source
from runtime.levels.boss import Boss
from runtime.levels.room import Room
from runtime.modes.boss.encounter import arena_room


class RoomFile(LevelFile[Room]):
    kind = "room"
    suffix = ROOM_SUFFIX
    parse = staticmethod(room_from)

    def dump(self, folder: Path) -> bytes:
        return dump_room(self.level)

    def as_json(self) -> dict[str, Any]:
        return self.level.model_dump(mode="json")

    @classmethod
    def of_json(cls, stored: dict[str, Any]) -> Self:
        return cls(Room.model_validate(stored))

    @property
    def room(self) -> Room:
        return self.level


class BossFile(LevelFile[Boss]):
    kind = "boss"
    suffix = BOSS_SUFFIX

    @staticmethod
    def parse(source: Source) -> Boss:
        """A boss whose arena's schematic is missing still opens, and keeps its name."""
        return grounded(boss_from(source), Path(source.file).parent)

    def dump(self, folder: Path) -> bytes:
        return dump_boss(self.level, folder)

    def as_json(self) -> dict[str, Any]:
        return self.level.model_dump(mode="json")

    @classmethod
    def of_json(cls, stored: dict[str, Any]) -> Self:
        return cls(Boss.model_validate(stored))

    @property
    def room(self) -> Room:
        return arena_room(self.level)


def read_level(path: Path) -> RoomFile | BossFile:
    data = read_bytes(path)
    return level_from(Source.parse(data, str(path)), data, path)


def level_from(source: Source, data: bytes, path: Path) -> RoomFile | BossFile:
    return (BossFile if source.kind == "boss" else RoomFile).of_source(source, data, path)
