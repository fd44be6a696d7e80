"""Schematic files: Sponge, Litematica, Minecraft's structures and the legacy MCEdit format.

The codecs are imported on first use, because the registry is on the path to the first window.
"""

from pathlib import Path
from typing import Final

from runtime.errors import InputError
from runtime.formats.base import Format, Target, Written
from runtime.formats.files import check_size, read_bytes, write_atomically
from runtime.formats.schematic.kept import TITLES, Dialect, dialect_of
from runtime.formats.schematic.packing import is_nbt
from runtime.i18n import tr
from runtime.levels.schematic.model import Schematic
from runtime.limits import MAX_UNPACKED_BYTES

SCHEMATIC_SUFFIX: Final = ".schem"
MAX_SCHEMATIC_BYTES: Final = MAX_UNPACKED_BYTES


def parse_schematic(data: bytes, file: str = "schematic") -> Schematic:
    """Reads any of the formats, known by its content."""
    from runtime.formats.schematic.dialects import read

    check_size(data, file, MAX_SCHEMATIC_BYTES)
    try:
        return read(data, file)
    except InputError as error:
        raise InputError(error.cause, file, 1) from error


def load_schematic(path: Path | str) -> Schematic:
    return parse_schematic(read_bytes(Path(path), MAX_SCHEMATIC_BYTES), str(path))


def dump_schematic(schematic: Schematic, format: Format | None = None) -> Written:
    """With no format, in the one that it came in. The same schematic gives the same bytes."""
    from runtime.formats.schematic.dialects import write

    return write(schematic, _DIALECTS[format or own_format(schematic)])


def save_schematic(
    schematic: Schematic, path: Path | str, *, sponge_version: int | None = None
) -> tuple[str, ...]:
    """Writes the format that the name ends in, and gives what that format cannot hold.

    A `.schem` is Sponge 2, unless the schematic came as Sponge 3 or `sponge_version` says so.
    """
    path = Path(path)
    format = format_for(schematic, path, sponge_version)
    try:
        written = dump_schematic(schematic, format)
    except InputError as error:
        raise InputError(error.cause, str(path)) from error
    write_atomically(path, written.data)
    return written.losses


def format_of(schematic: Schematic) -> str:
    """The format that it came in, in words. A new one is said to be in the one that it will get."""
    return tr(TITLES[dialect_of(schematic) or Dialect.SPONGE_2])


def own_format(schematic: Schematic) -> Format:
    """What saves it with the least loss: the format that it came in, or else Sponge 2."""
    came_in = dialect_of(schematic)
    return next((f for f, dialect in _DIALECTS.items() if dialect is came_in), SPONGE_V2)


def format_for(schematic: Schematic, path: Path, sponge_version: int | None = None) -> Format:
    """The format that a name stands for when this schematic is written to it."""
    if sponge_version not in (None, 2, 3):
        raise InputError(tr("only versions 2 and 3 of Sponge can be written"), str(path))
    if sponge_version and not SPONGE_V2.names(path):
        raise InputError(
            tr("a version of Sponge is only for a name that ends in .schem"), str(path)
        )
    choices = [SPONGE_V3 if sponge_version == 3 else SPONGE_V2]
    if sponge_version is None:
        choices = [own_format(schematic), *_DIALECTS]
    for format in choices:
        if format.names(path):
            return format
    suffixes = ", ".join(sorted({format.suffixes[0] for format in choices}, reverse=True))
    cause = tr(
        "the name does not end in a format that can be written: {suffixes}", suffixes=suffixes
    )
    raise InputError(cause, str(path))


def _format(dialect: Dialect, suffix: str) -> Format:
    def write(schematic: Schematic, _: Target) -> Written:
        return dump_schematic(schematic, entry)

    entry: Format = Format(
        TITLES[dialect],
        (suffix,),
        read=lambda file: parse_schematic(file.data, str(file.path)),
        recognises=lambda file: is_nbt(file.data),
        write=None if dialect is Dialect.LEGACY else write,
        holds=Schematic,
        limit=MAX_SCHEMATIC_BYTES,
    )
    return entry


SPONGE_V2: Final = _format(Dialect.SPONGE_2, SCHEMATIC_SUFFIX)
SPONGE_V3: Final = _format(Dialect.SPONGE_3, SCHEMATIC_SUFFIX)
LITEMATIC: Final = _format(Dialect.LITEMATIC, ".litematic")
STRUCTURE: Final = _format(Dialect.STRUCTURE, ".nbt")
LEGACY: Final = _format(Dialect.LEGACY, ".schematic")
SCHEMATIC_FORMATS: Final = (SPONGE_V2, SPONGE_V3, LITEMATIC, STRUCTURE, LEGACY)

_DIALECTS: Final = {
    SPONGE_V2: Dialect.SPONGE_2,
    SPONGE_V3: Dialect.SPONGE_3,
    LITEMATIC: Dialect.LITEMATIC,
    STRUCTURE: Dialect.STRUCTURE,
}
