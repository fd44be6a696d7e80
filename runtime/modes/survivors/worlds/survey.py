"""Looks at a schematic from above, as someone who walks on the ground around it."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from runtime.checks.structure.ground import ground_level
from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.levels import grid
from runtime.levels.area import Mask
from runtime.levels.arena import BOSS, Arena, Pillars
from runtime.levels.fields import Cell
from runtime.levels.schematic.blocks.forms import Form, form_of, obstacle_height
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.arena import ArenaPlan
from runtime.levels.schematic.edit.palette import filled, where
from runtime.levels.schematic.edit.solids import bounds
from runtime.levels.schematic.loot import chests_of
from runtime.levels.schematic.model import Grid, Purpose, Schematic
from runtime.levels.schematic.state import BlockState
from runtime.modes.survivors.worlds.footprints import (
    LONGEST_SIDE,
    LOW,
    MOST_CHESTS,
    NOTHING,
    OPEN,
    SOLID,
    Footprint,
    Layer,
)

_STEP: Final = 0.6
_DEEPEST_FOOTING: Final = 4
_TALLEST: Final = 40
"""Shadows grow no longer."""
_FLOORS: Final = (Form.CUBE, Form.SLAB, Form.STAIRS, Form.CARPET, Form.LIQUID)


def survey(schematic: Schematic) -> Footprint:
    built = bounds(filled(schematic)) or schematic.box
    chests = [(x - built.low[0], z - built.low[2]) for x, _, z in _chests(schematic, built.size)]
    blocks = schematic.blocks[:, built.low[2] : built.high[2], built.low[0] : built.high[0]]
    feet = _feet(schematic, built)
    # Air all round, so that there is an outside with room for every chest, and air above.
    rim = 1 + len(chests) // (2 * sum(blocks.shape[1:]))
    blocks = np.pad(blocks, ((1, 4), (rim, rim), (rim, rim)))[feet:]

    obstacles = np.array([_obstacle(state) for state in schematic.palette])[blocks[1:5]]
    is_low, is_solid, is_raised = _obstructions(obstacles)
    is_open = _reached(~is_low & ~is_solid)
    # A pocket that no walker can enter would be a refuge from the horde, so it is filled.
    is_low = _reached(~is_solid) & ~is_open

    is_seen = where(schematic, lambda s: _obstacle(s) > 0 or form_of(s) in _FLOORS, blocks)
    is_floor = where(schematic, lambda s: form_of(s) in _FLOORS, blocks[:2])
    underfoot = np.where(is_floor[1] | is_raised, blocks[1], np.where(is_floor[0], blocks[0], 0))
    tops = (len(blocks) - 1 - is_seen[::-1].argmax(0)) * is_seen.any(0)
    highest = np.take_along_axis(blocks, tops[None], 0)[0] * is_seen.any(0)
    at_eye = np.where(is_seen[2], blocks[2], np.where(is_seen[1], blocks[1], highest))
    base = np.where(is_open, underfoot, np.where(is_low & is_seen[1], blocks[1], at_eye))
    names, (base, cover) = _named(schematic, np.stack([base, np.where(tops > 2, highest, 0)]))
    return Footprint(
        name=schematic.name,
        purpose=schematic.purpose,
        world=schematic.world,
        cells=_rows(np.where(is_open, OPEN, np.where(is_low, LOW, SOLID))),
        chests=_brought_down([(x + rim, y + rim) for x, y in chests], is_open),
        blocks=names,
        base=_layer(base),
        cover=_layer(cover),
        heights=_layer(np.minimum(tops, _TALLEST)),
    )


def survey_arena(arena: Arena | None) -> tuple[Footprint, Cell]:
    plan = ArenaPlan()
    pillars = Pillars(
        count=plan.pillars, radius=plan.radius - plan.pillar_inset, size=plan.pillar_size
    )
    arena = arena or Arena(radius=plan.radius, pillars=pillars)
    rows = arena.rows()
    is_wall = np.array([list(row) for row in rows]) == grid.WALL
    if arena.is_disc:
        is_outside = np.array([list(row) for row in Arena(radius=arena.radius).rows()]) == grid.WALL
    else:
        is_outside = _reached(np.pad(is_wall, 1, constant_values=True))[1:-1, 1:-1]
    height, width = is_wall.shape
    x, y = next(grid.find(rows, BOSS), (width // 2, height // 2))
    spawn_x, spawn_y = next(grid.find(rows, grid.SPAWN), (x, y))
    across, down = max(x, width - 1 - x), max(y, height - 1 - y)
    centring = ((down - y, down + y + 1 - height), (across - x, across + x + 1 - width))
    is_pillar = np.pad(is_wall & ~is_outside, centring)
    footprint = Footprint(
        purpose=Purpose.ARENA,
        cells=_rows(np.where(is_pillar, SOLID, OPEN)),
        blocks=tuple(
            BlockState.of(n).name for n in (plan.disc_block, plan.pillar_block, plan.cap_block)
        ),
        base=_layer(np.pad(~is_outside, centring).astype(int) + is_pillar),
        cover=_layer(3 * is_pillar),
        heights=_layer((plan.pillar_height + 1) * is_pillar),
    )
    return footprint, (spawn_x - x, spawn_y - y)


def _chests(schematic: Schematic, size: tuple[int, int, int]) -> list[tuple[int, int, int]]:
    """Refuses what is too large, before any slow work."""
    name, (width, _, length) = quoted(schematic.name), size
    if max(width, length) > LONGEST_SIDE:
        cause = tr(
            "the structure {name} covers {width}×{length} blocks; a world takes {limit} a side",
            name=name,
            width=width,
            length=length,
            limit=LONGEST_SIDE,
        )
        raise InputError(cause)
    if sum(n for state, n in schematic.counts.items() if state.is_chest) > MOST_CHESTS:
        cause = tr(
            "the structure {name} has more than {limit} chests", name=name, limit=MOST_CHESTS
        )
        raise InputError(cause)
    return chests_of(schematic)


def _feet(schematic: Schematic, built: Box) -> int:
    """The layer that is walked in: the anchor's, or that of a door near the bottom."""
    bottom, (x, _, z) = built.low[1], schematic.anchor
    lowest = schematic.blocks[bottom : bottom + _DEEPEST_FOOTING + 1]
    has_door = where(schematic, lambda state: form_of(state) is Form.DOOR, lowest).any((1, 2))
    # One who copied from outside the box may have been in flight.
    anchored = ground_level(schematic, built) if schematic.box.holds((x, 0, z)) else bottom
    return bottom + int(has_door.argmax()) if anchored == bottom else anchored


def _obstacle(state: BlockState) -> float:
    """A chest is removed or becomes a site, so it is in nobody's way."""
    return 0.0 if state.is_chest else 1.0 if state.short_name == "lava" else obstacle_height(state)


def _obstructions(layers: NDArray[np.float64]) -> tuple[Mask, Mask, Mask]:
    """Low, solid, and raised floor, from the obstacles' heights in the layers from the feet up."""
    feet, head, above = layers[:3]
    is_solid = (head > 0) | (feet > 1) | ((feet > _STEP) & (above > 0))
    is_low = (feet > _STEP) & ~is_solid
    # A plinth or a terrace is walked on, and one block of it would be an obstacle.
    is_raised = _spread(_amid(is_low), is_low)
    # So is furniture that stands on it.
    is_furniture = _amid(is_raised | is_solid) & (head > 0) & (head <= 1) & (above == 0)
    is_furniture &= _grown(is_raised)
    return is_low & ~is_raised | is_furniture, is_solid & ~is_furniture, is_raised


def _amid(mask: Mask) -> Mask:
    """Cells that have it in all their eight neighbours too."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(mask, 1), (3, 3))
    return np.asarray(windows.all((2, 3)))


def _grown(mask: Mask) -> Mask:
    wide = np.pad(mask, 1)
    grown: Mask = mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]
    return grown


def _spread(start: Mask, allowed: Mask) -> Mask:
    while not np.array_equal(grown := _grown(start) & allowed, start):
        start = grown
    return start


def _reached(allowed: Mask) -> Mask:
    """From the edge."""
    edge = allowed.copy()
    edge[1:-1, 1:-1] = False
    return _spread(edge, allowed)


def _brought_down(chests: list[Cell], is_open: Mask) -> tuple[Cell, ...]:
    ys, xs = np.nonzero(is_open)
    taken = np.zeros(len(xs), np.int64)
    cells = []
    for x, y in chests:
        nearest = ((xs - x) ** 2 + (ys - y) ** 2 + taken).argmin()
        taken[nearest] = 1 << 30
        cells.append((int(xs[nearest]), int(ys[nearest])))
    return tuple(cells)


def _named(schematic: Schematic, layers: Grid) -> tuple[tuple[str, ...], NDArray[Any]]:
    """The names in use, and the layers as numbers into them from 1, with 0 for air."""
    used = [schematic.palette[n] for n in np.unique(layers)]
    names = sorted({state.name for state in used if not state.is_air})
    numbers = {name: n for n, name in enumerate(names, 1)}
    return tuple(names), np.array([numbers.get(s.name, 0) for s in schematic.palette])[layers]


def _layer(numbers: NDArray[Any]) -> Layer:
    return tuple("".join(chr(ord(NOTHING) + n) for n in row) for row in numbers.tolist())


def _rows(characters: NDArray[np.str_]) -> Layer:
    return tuple("".join(row) for row in characters.tolist())
