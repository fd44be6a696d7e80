"""Every block is joined to the ground, if only by a corner."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from runtime.checks.problem import Fix, Problem, Severity
from runtime.checks.structure.ground import ground_level
from runtime.checks.structure.listing import MOST_LISTED
from runtime.i18n import tr, trn
from runtime.levels.area import Coordinates, Mask
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.palette import where
from runtime.levels.schematic.edit.solids import Solid, bounds
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR, VANILLA

_UNSEEN = frozenset(VANILLA + name for name in ("barrier", "light", "structure_void"))


def check(schematic: Schematic) -> Iterator[Problem]:
    is_seen = _seen(schematic)
    if not (built := bounds(is_seen)):
        return
    (ys, zs, xs), is_seen = _squeezed(is_seen)
    parts, count = _parts(is_seen)
    if count < 2:
        return
    sizes = np.bincount(parts[is_seen], minlength=count + 1)
    sizes[parts[: np.searchsorted(ys, ground_level(schematic, built), "right")]] = 0
    floating = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
    for part in floating[:MOST_LISTED]:
        layer, row, column = np.unravel_index(np.argmax(parts == part), parts.shape)
        x, y, z = int(xs[column]), int(ys[layer]), int(zs[row])
        message = trn(
            "{n} block floats, joined to nothing on the ground.",
            "{n} blocks float together, joined to nothing on the ground.",
            int(sizes[part]),
        )
        fix = Fix(tr("Remove the floating part"), partial(_remove, (x, y, z)))
        yield Problem("floating", Severity.WARNING, message, fix=fix, block=(x, y, z))
    if rest := len(floating[MOST_LISTED:]):
        message = trn("{n} more part floats.", "{n} more parts float.", rest)
        yield Problem("floating", Severity.WARNING, message)


def _seen(schematic: Schematic) -> Mask:
    return where(schematic, lambda state: not state.is_air and state.name not in _UNSEEN)


def _squeezed(mask: Mask) -> tuple[list[Coordinates], Mask]:
    """The planes kept on each axis, and their cells. One empty plane parts as well as many."""
    planes = []
    for axis, others in enumerate(((1, 2), (0, 2), (0, 1))):
        is_used = np.asarray(mask.any(axis=others))
        planes.append(np.flatnonzero(is_used | np.roll(is_used, 1)))
        mask = mask.take(planes[axis], axis)
    return planes, mask


def _parts(is_seen: Mask) -> tuple[NDArray[np.signedinteger[Any]], int]:
    from scipy.ndimage import label

    return label(is_seen, np.ones((3, 3, 3), np.bool_))


def _remove(block: Position, schematic: Schematic) -> Schematic:
    (x, y, z), (parts, _) = block, _parts(_seen(schematic))
    if not schematic.box.holds(block) or not parts[y, z, x]:
        return schematic
    return fill(schematic, Solid.of_mask(parts == parts[y, z, x]), AIR)
