"""The installed definitions: those that ship, then those in the user's folders."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from runtime.errors import InputError, quoted
from runtime.formats.files import reason_for
from runtime.formats.items import ITEM, load_item
from runtime.formats.items.meaning import definition_of
from runtime.i18n import tr
from runtime.items.definition import Definition, Library
from sample_levels import item_paths


@dataclass(frozen=True)
class Installed:
    path: Path
    definition: Definition
    is_shipped: bool = False


@dataclass
class Catalogue:
    entries: dict[str, Installed] = field(default_factory=dict)
    """By id."""
    faults: list[InputError] = field(default_factory=list)


def load_library(*folders: Path) -> Library:
    """A later folder's definition replaces an earlier one. A bad file is left out."""
    return {id: each.definition for id, each in read_catalogue(*folders).entries.items()}


def library_faults(*folders: Path) -> list[InputError]:
    """Why each file that was left out was."""
    return read_catalogue(*folders).faults


def read_catalogue(*folders: Path) -> Catalogue:
    catalogue = Catalogue({each.definition.id: each for each in _shipped()})
    for folder in folders:
        seen: dict[str, Path] = {}
        for path in yaml_files(folder, catalogue.faults):
            try:
                if (first := seen.setdefault(path.stem, path)) != path:
                    other = quoted(first.relative_to(folder))
                    raise InputError(tr("{file} has the same id", file=other), str(path))
                catalogue.entries[path.stem] = Installed(path, definition_of(load_item(path)))
            except InputError as error:
                catalogue.faults.append(error)
    return catalogue


def yaml_files(folder: Path, faults: list[InputError]) -> Iterator[Path]:
    """Those in or below a folder, in order. A folder that is missing has none."""

    def note(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            cause = tr("cannot be read: {reason}", reason=reason_for(error))
            faults.append(InputError(cause, str(error.filename)))

    for parent, inner, names in os.walk(folder, onerror=note):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            if ITEM.names(path) and path.is_file():
                yield path


@cache
def _shipped() -> tuple[Installed, ...]:
    return tuple(Installed(path, definition_of(load_item(path)), True) for path in item_paths())
