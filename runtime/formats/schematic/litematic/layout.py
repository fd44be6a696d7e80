"""The regions that a schematic is saved in: its own, and new ones for what was built outside."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import count
from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.formats.schematic.litematic.reader import KeptRegion
from runtime.levels.schematic.box import Box, shifted
from runtime.levels.schematic.model import Region, Schematic
from runtime.levels.schematic.state import UNTOUCHED

_MOST_ADDED: Final = 16
# Stored in the file, so the same in every language.
_FIRST_NAME: Final = "Main"
_ADDED_NAME: Final = "Added"


@dataclass(frozen=True)
class Layout:
    regions: tuple[Region, ...]
    is_as_read: bool
    """Whether the file's regions still lie as they did to each other, so that overlaps hold."""


def layout_of(schematic: Schematic) -> Layout:
    whole = schematic.box
    clipped = (replace(region, box=region.box.within(whole)) for region in schematic.regions)
    regions = [region for region in clipped if region.box.volume]
    if len(regions) < 2:
        only = regions[0] if regions else Region(schematic.name or _FIRST_NAME, whole)
        regions = [replace(only, box=whole)]
        return Layout(tuple(regions), _is_as_read(regions))
    is_as_read = _is_as_read(regions)
    boxes = _boxes_around(outside(schematic, regions) & ~untouched(schematic))
    # A file's size is that of the box around its regions, so an empty margin needs a marker.
    reached = reduce(Box.around, boxes + [region.box for region in regions])
    if reached.low != whole.low:
        boxes.append(Box.between(whole.low, whole.low))
    if reached.high != whole.high:
        boxes.append(Box(shifted(whole.high, (1, 1, 1), -1), whole.high))
    taken = {region.name for region in regions}
    names = (name for n in count(1) if (name := f"{_ADDED_NAME} {n}") not in taken)
    return Layout((*regions, *map(Region, names, boxes)), is_as_read)


def outside(schematic: Schematic, regions: list[Region]) -> NDArray[np.bool_]:
    cells = np.ones(schematic.blocks.shape, np.bool_)
    for region in regions:
        cells[region.box.slices] = False
    return cells


def untouched(schematic: Schematic) -> NDArray[np.bool_]:
    cells: NDArray[np.bool_] = np.array([s == UNTOUCHED for s in schematic.palette])
    return cells[schematic.blocks]


def _is_as_read(regions: list[Region]) -> bool:
    moves = set()
    for region in regions:
        kept = region.kept
        if not isinstance(kept, KeptRegion) or kept.siblings != len(regions):
            return False
        if kept.box.size != region.box.size:
            return False
        moves.add(shifted(region.box.low, kept.box.low, -1))
    return len(moves) == 1


def _boxes_around(cells: NDArray[np.bool_]) -> list[Box]:
    """Boxes that hold just these cells, or one around them all if that would take many."""
    left = cells.copy()
    boxes: list[Box] = []
    while left.any():
        if len(boxes) == _MOST_ADDED:
            ys, zs, xs = (np.flatnonzero(cells.any(axis=a)) for a in ((1, 2), (0, 2), (0, 1)))
            low, high = ((int(xs[n]), int(ys[n]), int(zs[n])) for n in (0, -1))
            return [Box.between(low, high)]
        y, z, x = map(int, np.unravel_index(left.argmax(), left.shape))
        width = _leading(left[y, z, x:])
        length = _leading(left[y, z:, x : x + width].all(axis=1))
        height = _leading(left[y:, z : z + length, x : x + width].all(axis=(1, 2)))
        boxes.append(Box((x, y, z), (x + width, y + height, z + length)))
        left[boxes[-1].slices] = False
    return boxes


def _leading(flags: NDArray[np.bool_] | np.bool_) -> int:
    return int(np.argmin(np.append(flags, False)))
