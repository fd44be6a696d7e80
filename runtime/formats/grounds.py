"""The schematic that a boss file names as its arena: finding it, and reading one floor of it."""

from __future__ import annotations

import os
from functools import partial
from math import dist
from pathlib import Path
from typing import TYPE_CHECKING

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.arena import BOSS, SPAWN_INSET, Arena, Ground
from runtime.levels.boss import Boss
from runtime.levels.edit.arena import put_marker
from runtime.levels.fields import Cell
from runtime.levels.grid import FLOOR, SPAWN, Rows, find
from runtime.limits import MAX_ROOM_SIDE

if TYPE_CHECKING:
    from runtime.levels.schematic.model import Schematic

_LEAST_OPEN_SHARE = 0.1


def grounded(boss: Boss, folder: Path) -> Boss:
    """The boss with what is found at its schematic's path, be that a fault."""
    arena = boss.arena
    if arena.schematic is None:
        return boss
    return with_ground(boss, read_ground(_path_of(folder, arena.schematic), arena.floor))


def with_ground(boss: Boss, ground: Ground) -> Boss:
    return boss.model_copy(update={"arena": boss.arena.model_copy(update={"ground": ground})})


def read_ground(path: Path, floor: int | None = None) -> Ground:
    """Without `floor`, the lowest layer that has room to fight on."""
    from runtime.formats.schematic import load_schematic

    layers = 1
    try:
        if path.exists() and not path.is_file():
            raise InputError(tr("it is not a file"))
        schematic = load_schematic(path)
        layers = schematic.size[1]
        _check_fit(schematic, floor or 0)
        floor = _lowest_floor(schematic) if floor is None else floor
        return Ground(path=str(path), floor=floor, rows=_map_of(schematic, floor), layers=layers)
    except (InputError, OSError, ValueError) as error:
        cause = error.cause if isinstance(error, InputError) else str(error)
        return Ground(path=str(path), floor=floor or 0, layers=layers, fault=cause)


def reference_from(folder: Path, arena: Arena) -> str:
    """What a boss file in that folder calls the schematic. A name that still leads there stays."""
    typed, ground = arena.schematic or "", arena.ground
    if ground is None or _path_of(folder, typed) == Path(ground.path):
        return typed
    try:
        return Path(os.path.relpath(ground.path, folder)).as_posix()
    except ValueError:  # It is on another drive.
        return Path(ground.path).as_posix()


def _path_of(folder: Path, typed: str) -> Path:
    return Path(os.path.normpath(folder.absolute() / typed.strip().replace("\\", "/")))


def _check_fit(schematic: Schematic, floor: int) -> None:
    width, height, length = schematic.size
    if max(width, length) > MAX_ROOM_SIDE:
        raise InputError(tr("it is wider than the limit of {limit} cells", limit=MAX_ROOM_SIDE))
    if floor >= height:
        raise InputError(
            tr("it has no layer {floor}; its top is {top}", floor=floor, top=height - 1)
        )


def _lowest_floor(schematic: Schematic) -> int:
    from runtime.levels.schematic.edit.rooms import floor_rows

    width, height, length = schematic.size
    for floor in range(height):
        if "".join(floor_rows(schematic, floor)).count(FLOOR) >= width * length * _LEAST_OPEN_SHARE:
            return floor
    return 0


def _map_of(schematic: Schematic, floor: int) -> Rows:
    """The boss stands in the middle, and the player at the south edge of the boss's own paving."""
    from runtime.levels.schematic.edit.rooms import floor_rows

    rows = floor_rows(schematic, floor)
    cells = list(find(rows, FLOOR))
    if len(cells) < len((SPAWN, BOSS)):
        raise InputError(tr("there is nowhere to stand on layer {floor}", floor=floor))
    x, z = boss = min(cells, key=partial(dist, ((len(rows[0]) - 1) / 2, (len(rows) - 1) / 2)))
    paving = schematic.state_at((x, floor, z))
    south = [n for n in range(z, len(rows)) if rows[n][x] == FLOOR]
    paved = [n for n in south if schematic.state_at((x, floor, n)) == paving]
    # A patch under the boss alone is decoration, not the arena's edge.
    edge = paved[-1] if 2 * len(paved) >= len(south) else south[-1]
    goal: Cell = x, max(edge - SPAWN_INSET, z + 1)
    spawn = min((cell for cell in cells if cell != boss), key=partial(dist, goal))
    return put_marker(put_marker(rows, BOSS, boss), SPAWN, spawn)
