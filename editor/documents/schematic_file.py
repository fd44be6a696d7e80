"""A schematic on disk, in whichever format it came."""

import base64
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from editor.documents.level_file import LevelFile, fingerprint
from runtime.formats.base import Format, RawFile, Written
from runtime.formats.files import read_bytes, read_head, write_atomically
from runtime.formats.schematic import (
    MAX_SCHEMATIC_BYTES,
    SCHEMATIC_SUFFIX,
    dump_schematic,
    format_of,
    own_format,
    parse_schematic,
)
from runtime.formats.schematic.kept import Dialect, dialect_of
from runtime.formats.schematic.packing import HEAD_BYTES, is_nbt
from runtime.i18n import tr
from runtime.levels.schematic.model import Schematic
from runtime.limits import MAX_NAME_LENGTH


@dataclass(frozen=True)
class SchematicFile(LevelFile[Schematic]):
    kind = "schematic"
    suffix = SCHEMATIC_SUFFIX
    limit = MAX_SCHEMATIC_BYTES

    saved_as: Format | None = None
    """The format that it was last written in, if it has been."""
    losses: tuple[str, ...] = ()
    """What that left out, which the user agreed to."""

    @property
    def format(self) -> Format:
        """The one that saving keeps."""
        return self.saved_as or own_format(self.level)

    @property
    def format_title(self) -> str:
        return tr(self.saved_as.title) if self.saved_as else format_of(self.level)

    @property
    def can_be_saved_back(self) -> bool:
        return dialect_of(self.level) is not Dialect.LEGACY

    @classmethod
    def read(cls, path: Path) -> Self:
        data = read_bytes(path, cls.limit)
        return cls.of_raw(RawFile(path, data), parse_schematic(data, str(path)))

    @classmethod
    def of_raw(cls, file: RawFile, level: Schematic) -> Self:
        if dialect_of(level) is Dialect.LEGACY and not level.name:
            # It opens as a copy, with no file name to go by.
            level = replace(level, name=file.path.stem[:MAX_NAME_LENGTH])
        return cls(level, path=file.path, fingerprint=fingerprint(file.data))

    def write(self, path: Path) -> Self:
        return self.store(path, self.format, dump_schematic(self.level, self.format))

    def store(self, path: Path, format: Format, written: Written) -> Self:
        write_atomically(path, written.data)
        known = fingerprint(written.data)
        return replace(self, path=path, fingerprint=known, saved_as=format, losses=written.losses)

    def as_json(self) -> dict[str, Any]:
        data = dump_schematic(self.level, self.format).data
        return {"kind": self.kind, "file": base64.b64encode(data).decode()}

    @classmethod
    def of_json(cls, stored: dict[str, Any]) -> Self:
        return cls(parse_schematic(base64.b64decode(stored["file"])))


def is_schematic_file(path: Path) -> bool:
    return is_nbt(read_head(path, HEAD_BYTES))
