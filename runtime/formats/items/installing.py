"""Brings item files into a library's folder, byte for byte."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from runtime.errors import InputError, quoted
from runtime.formats.base import RawFile
from runtime.formats.files import read_bytes, write_atomically
from runtime.formats.items import ITEM_SUFFIX, is_item, parse_item
from runtime.i18n import tr
from runtime.items.library import yaml_files

_ON_A_SERVER = ("plugins/EliteMobs/customitems", "EliteMobs/customitems", "customitems", ".")


@dataclass
class Delivery:
    """What installing would write, by where. Nothing is written yet."""

    new: dict[Path, bytes] = field(default_factory=dict)
    replacing: dict[Path, bytes] = field(default_factory=dict)
    unchanged: int = 0
    faults: list[InputError] = field(default_factory=list)


def plan_delivery(sources: Iterable[Path], folder: Path) -> Delivery:
    """`sources` are files, or folders: a server's, its plugin's, or any that holds items."""
    delivery = Delivery()
    held = {path.stem: path for path in reversed(list(yaml_files(folder, [])))}
    seen: dict[str, Path] = {}
    for path, is_named in _files(sources, delivery.faults):
        try:
            data = read_bytes(path)
            if not is_named and not is_item(RawFile(path, data)):
                continue
            parse_item(data, str(path))
            if (first := seen.setdefault(path.stem, path)) != path:
                raise InputError(tr("{file} has the same id", file=quoted(first.name)), str(path))
            if (target := held.get(path.stem)) is None:
                delivery.new[folder / (path.stem + ITEM_SUFFIX)] = data
            elif read_bytes(target) != data:
                delivery.replacing[target] = data
            else:
                delivery.unchanged += 1
        except InputError as error:
            delivery.faults.append(error)
    return delivery


def deliver(delivery: Delivery, replace: bool) -> int:
    """How many files it wrote. Those that it could not write join the faults."""
    count = 0
    for path, data in (delivery.new | (delivery.replacing if replace else {})).items():
        try:
            write_atomically(path, data)
            count += 1
        except InputError as error:
            delivery.faults.append(error)
    return count


def _files(sources: Iterable[Path], faults: list[InputError]) -> Iterator[tuple[Path, bool]]:
    for source in sources:
        if source.is_dir():
            folder = next(source / inner for inner in _ON_A_SERVER if (source / inner).is_dir())
            yield from ((path, False) for path in yaml_files(folder, faults))
        else:
            yield source, True
