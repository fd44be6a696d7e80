"""The one table of formats, through which any file is opened or exported.

Our own files say what they are with their `kind` key, never their name.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from runtime.engine.replay import Replay
from runtime.errors import InputError, quoted, suggestion
from runtime.formats.base import Format, RawFile, Written
from runtime.formats.boss_yaml import grounded_boss_from
from runtime.formats.files import check_size, read_bytes, read_head
from runtime.formats.foreign.model import Project
from runtime.formats.items import ITEM
from runtime.formats.items.sheet import ItemSheet
from runtime.formats.ldtk import LDTK
from runtime.formats.replay_json import replay_from
from runtime.formats.room_json import ROOM_JSON
from runtime.formats.room_yaml import ROOM_SUFFIX, dump_room, room_from
from runtime.formats.ruleset_yaml import any_rules_from
from runtime.formats.schematic import MAX_SCHEMATIC_BYTES, SCHEMATIC_FORMATS
from runtime.formats.schematic.packing import HEAD_BYTES, is_nbt
from runtime.formats.text.comments import with_comments
from runtime.formats.text.source import Source
from runtime.formats.tiled import TMJ, TMX
from runtime.i18n import mark, tr
from runtime.levels.boss import Boss
from runtime.levels.room import Room
from runtime.levels.ruleset import ModeRules
from runtime.levels.schematic.model import Schematic
from runtime.limits import MAX_FILE_BYTES

Content = Room | Boss | Replay | ModeRules | Schematic | ItemSheet

KINDS: dict[str, Callable[[Source], Content]] = {
    "room": room_from,
    "boss": grounded_boss_from,
    "replay": replay_from,
    "ruleset": any_rules_from,
}

ROOM_YAML = Format(
    mark("Room"),
    (ROOM_SUFFIX, ".yaml", ".yml"),
    write=lambda room, target: Written(with_comments(dump_room(room), target.comments)),
    holds=Room,
    keeps_comments=True,
)

FORMATS: tuple[Format, ...] = (ROOM_YAML, *SCHEMATIC_FORMATS, ITEM, TMX, TMJ, ROOM_JSON, LDTK)
"""They are asked in this order, so a binary format goes before those that decode text."""


def content_of(source: Source) -> Content:
    if source.kind not in KINDS:
        hint = suggestion(source.kind, KINDS)
        cause = tr("unknown kind {kind}; {hint}", kind=quoted(source.kind), hint=hint)
        raise source.error(cause, "kind")
    return KINDS[source.kind](source)


def format_named(path: Path) -> Format | None:
    """The format that a file's name stands for."""
    return next((each for each in FORMATS if each.names(path)), None)


def read_raw(path: Path) -> RawFile:
    named = format_named(path)
    limit = named.limit if named else MAX_FILE_BYTES
    if is_nbt(read_head(path, HEAD_BYTES)):
        limit = MAX_SCHEMATIC_BYTES
    return RawFile(path, read_bytes(path, limit), limit)


def foreign_reader(file: RawFile) -> Callable[[RawFile], Any] | None:
    """What reads another program's file, known by its name or else its content. None for ours."""
    named = None if is_nbt(file.data) else format_named(file.path)
    if named in SCHEMATIC_FORMATS and _is_structured_text(file):
        named = None
    found = (each for each in FORMATS if each.recognises and each.recognises(file))
    format = named if named and named.read else next(found, None)
    return format.read if format else None


def _is_structured_text(file: RawFile) -> bool:
    """Whether it could be a level of another kind, under a schematic's name."""
    try:
        check_size(file.data, str(file.path))
        return any(each.recognises and each.recognises(file) for each in FORMATS) or (
            not file.is_xml and "kind" in file.source.tree
        )
    except InputError:
        return False


def parse(file: RawFile) -> Content | Project:
    """One of our own files, a schematic, or another editor's levels, which make a room."""
    read = foreign_reader(file)
    content: Content | Project = read(file) if read else content_of(file.source)
    return content


def load(path: Path | str) -> Content | Project:
    return parse(read_raw(Path(path)))


def writers_of(content: object) -> list[Format]:
    return [each for each in FORMATS if each.write and isinstance(content, each.holds)]


def writer_for(content: object, path: Path) -> Format:
    writers = writers_of(content)
    for each in writers:
        if each.names(path):
            return each
    suffixes = ", ".join(dict.fromkeys(each.suffixes[0] for each in writers))
    cause = tr(
        "the name does not end in a format that can be written: {suffixes}", suffixes=suffixes
    )
    raise InputError(cause, str(path))
