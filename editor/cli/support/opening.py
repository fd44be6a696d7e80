"""Opens a command's input, whichever program made it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from editor.cli.support import output
from runtime.errors import InputError, quoted
from runtime.formats.base import RawFile
from runtime.formats.exchange import as_room, room_of
from runtime.formats.foreign.model import Project
from runtime.formats.items.systems import is_systems
from runtime.formats.registry import Content, parse, read_raw
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.room import Room
from runtime.levels.schematic.model import Schematic
from runtime.modes.boss.encounter import PLAIN, Variant, arena_room


def imported(
    file: RawFile, walls: str | None, level: str | None, objects: Mapping[str, str]
) -> tuple[Content, tuple[str, ...]]:
    """The file's content, and what was left out to make a room of another editor's level."""
    if is_systems(file):
        from runtime.items.rules import load_workshop_rules

        return load_workshop_rules(file.path), ()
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


def open_playable(
    path: Path, variant: Variant, walls: str | None = None, level: str | None = None
) -> Room:
    """A room, or a boss in its arena."""
    return as_playable(open_content(path, walls, level), path, variant)


def as_playable(content: Content, path: Path, variant: Variant) -> Room:
    if isinstance(content, Boss):
        with blaming(path):
            return arena_room(content, variant)
    refuse_variant(path, variant)
    return as_room(content, path)


def open_boss(path: Path) -> Boss:
    content = open_content(path)
    if isinstance(content, Boss):
        return content
    raise _of_another_kind(path, "boss", content)


def open_schematic(path: Path) -> Schematic:
    content = open_content(path)
    if isinstance(content, Schematic):
        return content
    raise _of_another_kind(path, Schematic.kind, content)


def _of_another_kind(path: Path, kind: str, content: Content) -> InputError:
    cause = tr("expected a {kind}, but its kind is {found}", kind=kind, found=quoted(content.kind))
    return InputError(cause, str(path), 1)


def refuse_variant(path: Path, variant: Variant) -> None:
    if variant != PLAIN:
        raise InputError(tr("--wave, --tributes and --rarity are only for a boss"), str(path), 1)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Names the file in an error that is about it as a whole."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, str(path), 1) from error


def tell(path: Path, notes: Iterable[str]) -> None:
    for note in notes:
        output.warn(f"{path}: {note}")
