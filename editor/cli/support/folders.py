"""Finds our files in a folder that holds other things too, as a repository does."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from runtime.errors import InputError
from runtime.formats.base import RawFile
from runtime.formats.files import read_bytes, reason_for
from runtime.formats.items import ITEM, is_item
from runtime.formats.items.systems import is_systems
from runtime.formats.registry import FORMATS, KINDS, foreign_reader, read_raw
from runtime.formats.schematic import SCHEMATIC_FORMATS, STRUCTURE, load_schematic
from runtime.i18n import tr

_TEXT_SUFFIXES = (".yaml", ".yml", ".json")
_SCHEMATIC_SUFFIXES = tuple(suffix for each in SCHEMATIC_FORMATS for suffix in each.suffixes)
_SUFFIXES = (*_TEXT_SUFFIXES, *_SCHEMATIC_SUFFIXES)
_FOREIGN_SUFFIXES = tuple(
    suffix for each in FORMATS if each.read for suffix in each.suffixes if suffix not in _SUFFIXES
)
_OUR_SUFFIXES = (
    *(f".{kind}{suffix}" for kind in KINDS for suffix in _TEXT_SUFFIXES),
    *(suffix for suffix in _SCHEMATIC_SUFFIXES if suffix not in STRUCTURE.suffixes),
)
# Not parsed: a room with a syntax error must be reported, and another tool's file must not.
_OUR_KIND = re.compile(
    rf"""(^kind|["']kind["']|[{{,] ?kind)\s*:\s*["']?({"|".join(KINDS)})(?![\w.-])""",
    re.IGNORECASE | re.MULTILINE,
)


def candidates(folder: Path, suffixes: tuple[str, ...] = _SUFFIXES) -> Iterator[Path]:
    """Every such file in or below a folder, in order. Hidden ones are passed over."""

    def refuse(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            cause = tr("cannot be read: {reason}", reason=reason_for(error))
            raise InputError(cause, str(error.filename)) from error

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = Path(parent, name)
            if name.lower().endswith(suffixes) and not name.startswith(".") and path.is_file():
                yield path


def is_ours(path: Path) -> bool:
    if path.name.lower().endswith(_OUR_SUFFIXES):
        return True
    try:
        if STRUCTURE.names(path):  # The game keeps much else under that name.
            return load_schematic(path) is not None
        file = RawFile(path, read_bytes(path))
        is_servers = ITEM.names(path) and (is_item(file) or is_systems(file))
        return is_servers or _OUR_KIND.search(file.text) is not None
    except InputError:
        return False


def foreign_levels(folder: Path) -> list[Path]:
    """Tiled's and LDtk's files, which become rooms only with choices that a folder cannot give."""
    return [path for path in candidates(folder, (*_FOREIGN_SUFFIXES, ".json")) if _is_foreign(path)]


def _is_foreign(path: Path) -> bool:
    if path.name.lower().endswith(_FOREIGN_SUFFIXES):
        return True
    try:
        return not is_ours(path) and foreign_reader(read_raw(path)) is not None
    except InputError:
        return False
