"""Opens a command's input, whichever program made it."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from editor.cli import output
from runtime.formats.base import RawFile
from runtime.formats.exchange import as_room, room_of
from runtime.formats.foreign.model import Project
from runtime.formats.registry import Content, parse, read_raw
from runtime.levels.room import Room


def imported(
    file: RawFile, walls: str | None, level: str | None, objects: Mapping[str, str]
) -> tuple[Content, tuple[str, ...]]:
    """The file's content, and what was left out to make a room of another editor's level."""
    content = parse(file)
    if not isinstance(content, Project):
        return content, ()
    result = room_of(content, walls, level, objects)
    return result.room, result.notes


def open_content(path: Path, walls: str | None = None, level: str | None = None) -> Content:
    content, notes = imported(read_raw(path), walls, level, {})
    tell(path, notes)
    return content


def open_room(path: Path, walls: str | None = None, level: str | None = None) -> Room:
    return as_room(open_content(path, walls, level), path)


def tell(path: Path, notes: Iterable[str]) -> None:
    for note in notes:
        output.warn(f"{path}: {note}")
