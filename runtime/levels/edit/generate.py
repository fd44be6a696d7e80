"""Seeded walls to start a room from.

People share seeds, so a seed's map never changes: the noise is SHAKE-256, all arithmetic is on
integers, and every tie has a rule. Another way of drawing needs another generator.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import mark, tr
from runtime.levels.area import Area, Mask
from runtime.levels.edit.things import things, update_things
from runtime.levels.edit.tunnels import patches, tunnels
from runtime.levels.edit.walls import paint
from runtime.levels.grid import FLOOR, WALL
from runtime.levels.room import Room

_SMALLEST_CAVE: Final = 8


@dataclass(frozen=True)
class Parameter:
    title: str
    least: int
    usual: int
    most: int
    unit: str = ""


@dataclass(frozen=True)
class Generator:
    title: str
    draw: Callable[..., Mask]
    """Gives the floor inside the border, from a width, a height, a seed and the parameters."""
    parameters: dict[str, Parameter]
    margin: int
    """Cells of floor around each thing, and on each side of a tunnel."""


def generate(room: Room, kind: str, seed: int, **settings: int) -> Room:
    """Replaces the walls. All floor is joined, and the room's things stand on it.

    Things stay where they are, except that those off the map are brought onto it.
    """
    generator, values = _checked(kind, settings)
    width, height = room.width, room.height
    strays = {thing: cell for thing, cell in things(room) if not room.contains(cell)}
    room = update_things(
        room,
        {
            thing: {"at": (_inside(x, width), _inside(y, height))}
            for thing, (x, y) in strays.items()
        },
    )
    room = paint(room, Area.rectangle((0, 0), (width - 1, height - 1)), FLOOR)
    if min(width, height) < 3:
        return room

    floor = np.zeros((height, width), np.bool_)
    occupied = np.zeros_like(floor)
    for _, (x, y) in things(room):
        # A thing in the border gets a doorway, which from a corner has a bend.
        floor[y, x] = floor[y, _inside(x, width)] = True
        occupied[_inside(y, height), _inside(x, width)] = True
    inner = generator.draw(width - 2, height - 2, seed, **values)
    inner |= _widened(occupied[1:-1, 1:-1], generator.margin)
    if not inner.any():
        inner[(height - 2) // 2, (width - 2) // 2] = True
    floor[1:-1, 1:-1] = inner | _widened(tunnels(inner), generator.margin)
    return paint(room, Area(0, 0, ~floor), WALL)


def _checked(kind: str, settings: dict[str, int]) -> tuple[Generator, dict[str, int]]:
    if kind not in GENERATORS:
        hint = suggestion(kind, GENERATORS)
        raise InputError(tr("unknown generator {name}; {hint}", name=quoted(kind), hint=hint))
    known = GENERATORS[kind].parameters
    for name, value in settings.items():
        if name not in known:
            hint = suggestion(name, known)
            raise InputError(tr("unknown parameter {name}; {hint}", name=quoted(name), hint=hint))
        least, most = known[name].least, known[name].most
        if not least <= value <= most:
            raise InputError(
                tr("{name} must be from {least} to {most}", name=name, least=least, most=most)
            )
    return GENERATORS[kind], {name: each.usual for name, each in known.items()} | settings


def _inside(position: int, length: int) -> int:
    """The nearest position that is not in the border, where there is one."""
    return min(max(position, 1), length - 2) if length > 2 else min(max(position, 0), length - 1)


def _noise(seed: int, name: str, *shape: int) -> NDArray[np.int64]:
    """Numbers below 2**16."""
    data = hashlib.shake_256(f"{name}:{seed}".encode()).digest(2 * int(np.prod(shape)))
    return np.frombuffer(data, "<u2").astype(np.int64).reshape(shape)


def _chance(noise: NDArray[np.int64], percent: int) -> Mask:
    return noise * 100 < percent << 16


def _count_around(mask: Mask) -> NDArray[np.uint8]:
    """How many of each 3x3 block of cells are set."""
    padded = np.pad(mask, 1).astype(np.uint8)
    across = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
    counts: NDArray[np.uint8] = across[:-2] + across[1:-1] + across[2:]
    return counts


def _widened(mask: Mask, cells: int) -> Mask:
    for _ in range(cells):
        mask = _count_around(mask) > 0
    return mask


def _caves(width: int, height: int, seed: int, rock: int, smoothing: int) -> Mask:
    floor = ~_chance(_noise(seed, "caves", height, width), rock)
    for _ in range(smoothing):
        floor = _count_around(floor) >= 5
    labels = patches(floor)
    return floor & (np.bincount(labels.ravel())[labels] >= _SMALLEST_CAVE)


def _maze(width: int, height: int, seed: int, corridor: int, loops: int) -> Mask:
    def edges(length: int) -> list[int]:
        """Where each corridor starts. Spare cells are spread over them."""
        count = max(1, (length + 1) // (corridor + 1))
        return [n * (length + 1) // count for n in range(count + 1)]

    xs, ys = edges(width), edges(height)
    columns, rows = len(xs) - 1, len(ys) - 1
    east, south = _dig(columns, rows, seed) | _chance(
        _noise(seed, "loops", 2, rows, columns), loops
    )
    # Each maze cell is a block of floor, with a line of wall to its east and to its south.
    column = np.repeat(np.arange(columns), np.diff(xs))[None, :width]
    row = np.repeat(np.arange(rows), np.diff(ys))[:height, None]
    on_east = np.isin(np.arange(width) + 1, xs)[None, :]
    on_south = np.isin(np.arange(height) + 1, ys)[:, None]
    walls: Mask = (on_east & (on_south | ~east[row, column])) | (on_south & ~south[row, column])
    return ~walls


def _dig(columns: int, rows: int, seed: int) -> Mask:
    """A depth-first maze: whether each cell opens to the east, then whether to the south."""
    stride = columns + 2
    unseen = bytearray(np.pad(np.ones((rows, columns), np.uint8), 1).tobytes())
    east, south = bytearray(len(unseen)), bytearray(len(unseen))
    draws = iter(_noise(seed, "maze", rows * columns).tolist())
    steps = (1, stride, -1, -stride)
    trail = [stride + 1]
    unseen[stride + 1] = 0
    while trail:
        here = trail[-1]
        if ways := [here + step for step in steps if unseen[here + step]]:
            there = ways[next(draws) * len(ways) >> 16]
            (east if abs(there - here) == 1 else south)[min(here, there)] = 1
            unseen[there] = 0
            trail.append(there)
        else:
            trail.pop()
    return np.frombuffer(east + south, np.bool_).reshape(2, rows + 2, stride)[:, 1:-1, 1:-1]


def _pillars(width: int, height: int, seed: int, size: int, gap: int, disorder: int) -> Mask:
    reach = (gap + 1) // 2

    def starts(length: int) -> NDArray[np.int64]:
        count = max(0, (length + gap - 2 * reach) // (size + gap))
        return (length - count * (size + gap) + gap) // 2 + np.arange(count) * (size + gap)

    xs, ys = np.meshgrid(starts(width), starts(height))
    is_moved, across, down = _noise(seed, "pillars", 3, *xs.shape)
    for places, noise in ((xs, across), (ys, down)):
        places += _chance(is_moved, disorder) * ((noise * (2 * reach + 1) >> 16) - reach)
    floor = np.ones((height, width), np.bool_)
    for dy in range(size):
        for dx in range(size):
            floor[ys + dy, xs + dx] = False
    return floor


GENERATORS: Final = {
    "caves": Generator(
        mark("Caves"),
        _caves,
        {
            "rock": Parameter(mark("Rock"), 25, 46, 60, "%"),
            "smoothing": Parameter(mark("Smoothing"), 1, 4, 8),
        },
        margin=1,
    ),
    "maze": Generator(
        mark("Maze"),
        _maze,
        {
            "corridor": Parameter(mark("Corridor width"), 1, 2, 8),
            "loops": Parameter(mark("Loops"), 0, 15, 60, "%"),
        },
        margin=0,
    ),
    "pillars": Generator(
        mark("Pillars"),
        _pillars,
        {
            "size": Parameter(mark("Pillar size"), 1, 2, 8),
            "gap": Parameter(mark("Spacing"), 1, 3, 12),
            "disorder": Parameter(mark("Disorder"), 0, 40, 100, "%"),
        },
        margin=1,
    ),
}
