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
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.palette import where
from runtime.levels.schematic.edit.solids import Solid, bounds
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR, VANILLA

_UNSEEN = frozenset(VANILLA + name for name in ("barrier", "light", "structure_void"))


def check(schematic: Schematic) -> Iterator[Problem]:
    parts, count = _parts(schematic)
    if count < 2 or not (built := bounds(parts != 0)):
        return
    sizes = np.bincount(parts[parts != 0], minlength=count + 1)
    sizes[parts[: ground_level(schematic, built) + 1]] = 0
    floating = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
    for part in floating[:MOST_LISTED]:
        y, z, x = map(int, np.unravel_index(np.argmax(parts == part), parts.shape))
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


def _parts(schematic: Schematic) -> tuple[NDArray[np.signedinteger[Any]], int]:
    from scipy.ndimage import label

    is_seen = where(schematic, lambda state: not state.is_air and state.name not in _UNSEEN)
    return label(is_seen, np.ones((3, 3, 3), np.bool_))


def _remove(block: Position, schematic: Schematic) -> Schematic:
    (x, y, z), (parts, _) = block, _parts(schematic)
    if not schematic.box.holds(block) or not parts[y, z, x]:
        return schematic
    return fill(schematic, Solid.of_mask(parts == parts[y, z, x]), AIR)
