"""A schematic holds something, and suits the place that its purpose gives it."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from runtime.checks.problem import Fix, Problem, Severity
from runtime.i18n import tr
from runtime.levels.schematic.edit.palette import filled
from runtime.levels.schematic.edit.rooms import open_floor
from runtime.levels.schematic.edit.solids import bounds
from runtime.levels.schematic.edit.transform import trim
from runtime.levels.schematic.model import Purpose, Schematic
from runtime.levels.schematic.rules import structure_rules
from runtime.limits import MAX_ROOM_SIDE

_SMALLEST_FLOOR: Final = 9


def check(schematic: Schematic) -> Iterator[Problem]:
    is_filled = filled(schematic)
    built = bounds(is_filled)
    if built is None:
        yield Problem("empty", Severity.ERROR, tr("The schematic holds only air."))
        return
    is_arena = schematic.purpose is Purpose.ARENA
    limit = MAX_ROOM_SIDE if is_arena else structure_rules().cells.get(schematic.purpose)
    width, _, length = schematic.size
    if limit and max(width, length) > limit:
        message = tr(
            "It covers {width}×{length} blocks, but its purpose leaves it only {limit}×{limit}.",
            width=width,
            length=length,
            limit=limit,
        )
        would_fit = max(built.size[0], built.size[2]) <= limit
        fix = Fix(tr("Trim the air around it"), trim) if would_fit else None
        yield Problem("too-large", Severity.ERROR, message, fix=fix)
    if is_arena:
        layers = np.flatnonzero(is_filled.sum(axis=(1, 2)) >= _SMALLEST_FLOOR).tolist()
        if not any(open_floor(schematic, y).sum() >= _SMALLEST_FLOOR for y in layers):
            message = tr(
                "The arena has no floor: no layer has {count} blocks to stand on.",
                count=_SMALLEST_FLOOR,
            )
            yield Problem("no-floor", Severity.ERROR, message)
