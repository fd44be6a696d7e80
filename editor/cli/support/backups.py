"""Keeps a room or a schematic that a command is about to write over."""

import os
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from editor.cli.support.folders import is_ours
from runtime.errors import InputError
from runtime.formats.files import read_bytes, write_atomically
from runtime.formats.registry import writer_for
from runtime.formats.room_yaml import room_from
from runtime.formats.schematic import MAX_SCHEMATIC_BYTES
from runtime.formats.text.comments import Comment, comments_of
from runtime.formats.text.source import Source
from runtime.levels.room import Room


def back_up_room(path: Path, new: Room, comments: Sequence[Comment]) -> Path | None:
    """Copies a file of ours that holds something else. No earlier backup is replaced."""
    if writer_for(new, path).read or not _is_file(path) or not is_ours(path):
        return None
    data = read_bytes(path)
    if not data.strip() or _is_same(data, new, comments):
        return None
    return _back_up(path, data)


def back_up_schematic(path: Path, new: bytes) -> Path | None:
    if not _is_file(path):
        return None
    data = read_bytes(path, MAX_SCHEMATIC_BYTES)
    return _back_up(path, data) if data and data != new else None


def _back_up(path: Path, data: bytes) -> Path:
    suffixes = chain([".bak"], (f".{number}.bak" for number in count(2)))
    backups = (path.with_name(path.name + suffix) for suffix in suffixes)
    backup = next(each for each in backups if not os.path.lexists(each) or _holds(each, data))
    if not backup.exists():
        write_atomically(backup, data)
    return backup


def _is_same(data: bytes, room: Room, comments: Sequence[Comment]) -> bool:
    try:
        source = Source.parse(data, "")
        lost = {each.text for each in comments_of(source)} - {each.text for each in comments}
        return room_from(source) == room and not lost
    except InputError:
        return False


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False  # Writing it will say why.


def _holds(path: Path, data: bytes) -> bool:
    try:
        return _is_file(path) and read_bytes(path, len(data)) == data
    except InputError:
        return False
