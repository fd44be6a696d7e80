"""The flags that say how a bot's run starts."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from editor.cli.support.options import is_folder
from editor.cli.survivors.common import ChoiceT, chosen
from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import Gear, Upgrade

if TYPE_CHECKING:
    from runtime.modes.survivors.setup import Shortcut
    from runtime.modes.survivors.worlds.footprints import StructureSet

_HIGHEST_LEVEL = 100


def chosen_upgrades(typed: str) -> dict[Upgrade, int]:
    from runtime.modes.survivors.upgrades import FULL

    word = typed.strip().lower()
    if word in ("none", "full"):
        return dict(FULL) if word == "full" else {}
    return _numbered(Upgrade, "--upgrades", typed, 0, FULL)


def chosen_shortcut(world: int, wave: int, boss: bool, tributes: int, build: str) -> Shortcut:
    from runtime.modes.survivors.setup import Shortcut

    if boss and world != 1:
        raise InputError(tr("give --boss or --world, not both"))
    gear = _numbered(Gear, "--build", build, 1, dict.fromkeys(Gear, _HIGHEST_LEVEL))
    return Shortcut(world=world, wave=wave, boss=boss, tributes=tributes, build=gear)


def chosen_structures(paths: Sequence[Path]) -> StructureSet | None:
    from editor.cli.support.opening import blaming, open_schematic, tell
    from runtime.modes.survivors.worlds.footprints import PLACED, footprint_of, structures_from

    schematics = []
    for file in (file for path in paths for file in _schematics_at(path)):
        schematic = open_schematic(file)
        if schematic.purpose in PLACED:
            with blaming(file):  # Now, while it is known which file cannot be placed.
                footprint_of(schematic)
            schematics.append(schematic)
        else:
            tell(file, [tr("left out, since its purpose is not tower, wall or tree")])
    return structures_from(schematics) if schematics else None


def _numbered(
    choices: type[ChoiceT], flag: str, typed: str, least: int, most: Mapping[ChoiceT, int]
) -> dict[ChoiceT, int]:
    """Reads `a=2,b`, in which a name alone counts for 1."""
    numbers: dict[ChoiceT, int] = {}
    for entry in filter(str.strip, typed.split(",")):
        name, equals, number = (part.strip() for part in entry.partition("="))
        choice = chosen(choices, flag, name)
        number = number if equals else "1"
        if choice in numbers:
            raise InputError(tr("{flag}: {name} is given twice", flag=flag, name=choice))
        if not re.fullmatch("[0-9]{1,9}", number) or not least <= int(number) <= most[choice]:
            raise InputError(
                tr(
                    "{flag}: {name} takes a whole number from {least} to {most}, not {value}",
                    flag=flag,
                    name=choice,
                    least=least,
                    most=most[choice],
                    value=quoted(number),
                )
            )
        numbers[choice] = int(number)
    return numbers


def _schematics_at(path: Path) -> list[Path]:
    from editor.cli.support.folders import candidates
    from runtime.formats.schematic import SCHEMATIC_FORMATS

    if not is_folder(path):
        return [path]
    suffixes = tuple(suffix for each in SCHEMATIC_FORMATS for suffix in each.suffixes)
    if files := list(candidates(path, suffixes)):
        return files
    raise InputError(tr("the folder holds no schematic"), str(path))
