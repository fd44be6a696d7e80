"""States that a block takes from its neighbours. The game sets them; a paste does not."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from typing import Final

import numpy as np

from runtime.levels.schematic.blocks.forms import Form, form_of
from runtime.levels.schematic.blocks.turning import ANTICLOCKWISE, OPPOSITE, SIDES
from runtime.levels.schematic.box import Box, shifted
from runtime.levels.schematic.model import Schematic, index_type
from runtime.levels.schematic.state import BlockState

Around = dict[str, BlockState]
"""A block's neighbours: the four sides, `up` and `down`."""

JOINING_FORMS: Final = (Form.FENCE, Form.WALL, Form.PANE)

_STEPS: Final = {
    **{side: (x, 0, z) for side, (x, z) in SIDES.items()},
    "up": (0, 1, 0),
    "down": (0, -1, 0),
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
) -> Schematic:
    """Applies a rule to the chosen blocks of a box, once for each distinct neighbourhood."""
    box = box.within(schematic.box)
    palette = schematic.palette
    wanted = np.array([chosen(state) for state in palette])
    if not wanted.any() or not (found := wanted[schematic.blocks[box.slices]]).any():
        return schematic
    halo = Box(shifted(box.low, (-1, -1, -1)), shifted(box.high, (1, 1, 1)))
    inside = halo.within(schematic.box)
    width, height, length = halo.size
    padded = np.zeros((height, length, width), schematic.blocks.dtype)
    padded[inside.moved(shifted((0, 0, 0), halo.low, -1)).slices] = schematic.blocks[inside.slices]
    steps = ((0, 0, 0), *_STEPS.values())
    views = [padded[Box((1, 1, 1), shifted(box.size, (1, 1, 1))).moved(s).slices] for s in steps]
    cells = np.stack([view[found] for view in views], axis=1)
    # Rows sort far faster as bytes than by `axis`.
    rows = cells.view(np.dtype((np.void, cells.itemsize * len(steps)))).ravel()
    _, firsts, kinds = np.unique(rows, return_index=True, return_inverse=True)
    index = {state: n for n, state in enumerate(palette)}
    results = []
    for own, *others in cells[firsts].tolist():
        around = {side: palette[n] for side, n in zip(_STEPS, others, strict=True)}
        results.append(index.setdefault(rule(palette[own], around), len(index)))
    if results == cells[firsts, 0].tolist():
        return schematic
    blocks = schematic.blocks.astype(index_type(len(index)))
    blocks[box.slices][found] = np.array(results)[kinds]
    return replace(schematic, palette=tuple(index), blocks=blocks)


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
