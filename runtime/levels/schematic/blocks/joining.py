"""States that a block takes from its neighbours. The game sets them; a paste does not."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.levels.schematic.blocks.forms import Form, form_of
from runtime.levels.schematic.blocks.turning import ANTICLOCKWISE, OPPOSITE, SIDES
from runtime.levels.schematic.box import Box, shifted
from runtime.levels.schematic.model import Grid, Schematic, index_type
from runtime.levels.schematic.state import BlockState

Around = dict[str, BlockState]
"""A block's neighbours: the four sides, `up` and `down`."""

JOINING_FORMS: Final = (Form.FENCE, Form.WALL, Form.PANE)

_STEPS: Final = {
    **{side: (x, 0, z) for side, (x, z) in SIDES.items()},
    "up": (0, 1, 0),
    "down": (0, -1, 0),
}
_SLOPES: Final = {
    f"{side} {way}": (x, y, z)
    for side, (x, z) in SIDES.items()
    for way, y in (("up", 1), ("down", -1))
}
# Cubes that the game joins nothing to.
_ALOOF: Final = ("leaves", "barrier", "pumpkin", "jack_o_lantern", "melon", "shulker_box")
_NOT_FULL: Final = (
    *("anvil", "cactus", "cauldron", "hopper", "farmland", "_path", "lectern", "grindstone"),
    *("enchanting_table", "portal", "portal_frame", "scaffolding", "structure_void", ":light"),
    *("chorus_plant", "azalea", "piston_head", "moving_piston", "decorated_pot"),
)


def joined(schematic: Schematic, box: Box, forms: Collection[Form] = JOINING_FORMS) -> Schematic:
    """Joins the fences, walls and panes in and next to a box. `forms` may name stairs too."""
    near = Box(shifted(box.low, (-1, -1, -1)), shifted(box.high, (1, 1, 1)))
    return settled(schematic, near, lambda state: form_of(state) in forms, joined_state)


def settled(
    schematic: Schematic,
    box: Box,
    chosen: Callable[[BlockState], bool],
    rule: Callable[[BlockState, Around], BlockState],
    slopes: bool = False,
) -> Schematic:
    """Applies a rule to the chosen blocks of a box, once for each neighbourhood of a layer.

    With `slopes` the rule also sees `north up`, `north down` and so on.
    """
    palette, old = schematic.palette, schematic.blocks
    wanted = np.array([chosen(state) for state in palette])
    if not wanted.any():
        return schematic
    steps = _STEPS | _SLOPES if slopes else _STEPS
    (x0, y0, z0), (x1, y1, z1) = box.within(schematic.box)
    index = {state: n for n, state in enumerate(palette)}
    new = old
    for y in range(y0, y1):
        zs, xs = np.nonzero(wanted[old[y, z0:z1, x0:x1]])
        if not len(xs):
            continue
        xs, zs = xs + x0, zs + z0
        columns = [_at(old, xs + x, y + up, zs + z) for x, up, z in ((0, 0, 0), *steps.values())]
        cells = np.stack(columns, axis=1)
        # Rows sort far faster as bytes than by `axis`.
        rows = cells.view(np.dtype((np.void, cells.itemsize * len(columns)))).ravel()
        _, firsts, kinds = np.unique(rows, return_index=True, return_inverse=True)
        results = []
        for own, *others in cells[firsts].tolist():
            around = {side: palette[n] for side, n in zip(steps, others, strict=True)}
            results.append(index.setdefault(rule(palette[own], around), len(index)))
        if results != cells[firsts, 0].tolist():
            new = new.astype(index_type(len(index)), copy=new is old)
            new[y, zs, xs] = np.array(results)[kinds]
    return schematic if new is old else replace(schematic, palette=tuple(index), blocks=new)


def _at(blocks: Grid, xs: NDArray[np.intp], y: int, zs: NDArray[np.intp]) -> Grid:
    """Air outside."""
    height, length, width = blocks.shape
    inside = (xs >= 0) & (xs < width) & (zs >= 0) & (zs < length) & (0 <= y < height)
    found: Grid = blocks[y % height, zs % length, xs % width] * inside
    return found


def joined_state(state: BlockState, around: Around) -> BlockState:
    form = form_of(state)
    if form is Form.STAIRS:
        return state.having(shape=_stair_shape(state, around))
    sides = {side: _joins(state, around[side], side) for side in SIDES}
    if form is Form.WALL:
        return _wall(state, sides, around["up"])
    return state.having(**{side: flag(on) for side, on in sides.items()})


def flag(on: object) -> str:
    return "true" if on else "false"


@lru_cache(maxsize=1 << 14)
def is_full(state: BlockState) -> bool:
    """Whether it fills its cell."""
    return form_of(state) is Form.CUBE and not state.name.endswith(_NOT_FULL)


def _joins(state: BlockState, other: BlockState, side: str) -> bool:
    form, other_form = form_of(state), form_of(other)
    if other_form is Form.GATE:
        return form is not Form.PANE and other.get("facing") not in (side, OPPOSITE[side])
    if other_form is Form.FENCE:
        return form is Form.FENCE and ("nether_brick" in state.name) == (
            "nether_brick" in other.name
        )
    if other_form in (Form.WALL, Form.PANE):
        return form is not Form.FENCE
    if other_form is Form.STAIRS:
        return other.get("facing") == OPPOSITE[side] and "outer" not in other.get("shape")
    return is_full(other) and not other.name.endswith(_ALOOF)


def _wall(state: BlockState, sides: dict[str, bool], above: BlockState) -> BlockState:
    form = form_of(above)
    covered = (
        is_full(above)
        or (form is Form.SLAB and above.get("type") != "top")
        or (form is Form.STAIRS and above.get("half") != "top")
    )
    straight = any(sides.values()) and all(sides[side] == sides[OPPOSITE[side]] for side in SIDES)
    carries = form in (Form.TORCH, Form.LANTERN, Form.SIGN, Form.ROD, Form.FENCE, Form.SMALL)
    post = flag(not straight or carries or (form is Form.WALL and above.get("up") == "true"))
    if state.get("north") in ("true", "false"):
        # Before 1.16 a wall's sides had one height.
        return state.having(up=post, **{side: flag(on) for side, on in sides.items()})

    def height(side: str) -> str:
        continued = form in (Form.WALL, Form.PANE) and above.get(side) in ("true", "low", "tall")
        return "none" if not sides[side] else "tall" if covered or continued else "low"

    return state.having(up=post, **{side: height(side) for side in SIDES})


def _stair_shape(state: BlockState, around: Around) -> str:
    facing = state.get("facing")
    if facing not in SIDES:
        return "straight"

    def facing_of(side: str) -> str:
        other = around[side]
        alike = form_of(other) is Form.STAIRS and other.get("half") == state.get("half")
        return other.get("facing") if alike else ""

    for corner, side in (("outer", facing), ("inner", OPPOSITE[facing])):
        across = facing_of(side)
        if across in SIDES and across not in (facing, OPPOSITE[facing]):
            # A stair that continues a straight run stays straight.
            beside = OPPOSITE[across] if corner == "outer" else across
            if facing_of(beside) != facing:
                return f"{corner}_{'left' if across == ANTICLOCKWISE[facing] else 'right'}"
    return "straight"
