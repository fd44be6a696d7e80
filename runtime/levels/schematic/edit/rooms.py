"""From a room to a schematic and back. A map's rows run south, so its y is a schematic's z."""

from collections.abc import Callable
from typing import Annotated, Final, Self

import numpy as np
from pydantic import Field, model_validator

from runtime.errors import InputError, printable
from runtime.i18n import mark, tr
from runtime.levels.area import Mask
from runtime.levels.fields import WHOLE, FieldError, Model
from runtime.levels.grid import EXIT, FLOOR, SPAWN, WALL, Rows
from runtime.levels.room import Room
from runtime.levels.schematic.blocks.forms import Form, form_of, is_passable, obstacle_height
from runtime.levels.schematic.edit.palette import extended, where
from runtime.levels.schematic.edit.plans import BlockText
from runtime.levels.schematic.model import Grid, Schematic, check_size
from runtime.levels.schematic.state import AIR, BlockState
from runtime.limits import MAX_NAME_LENGTH, MAX_ROOM_SIDE

MARKER_BLOCKS: Final = {SPAWN: BlockState.of("lodestone"), EXIT: BlockState.of("crying_obsidian")}
"""Set in the floor. Builds seldom have them by chance."""

_STEP: Final = 0.6


class RaisePlan(Model):
    wall_height: Annotated[int, Field(ge=1, le=128), WHOLE] = Field(
        default=4, title=mark("Wall height")
    )
    wall_block: BlockText = Field(default="stone_bricks", title=mark("Wall block"))
    floor_block: BlockText = Field(default="polished_andesite", title=mark("Floor block"))
    ceiling_block: BlockText = Field(default="air", title=mark("Ceiling block"))

    @model_validator(mode="after")
    def _flattens_to_the_same_map(self) -> Self:
        if is_passable(BlockState.parse(self.wall_block)):
            raise FieldError(tr("a player would walk through such a wall"), ("wall_block",))
        if BlockState.parse(self.floor_block) in MARKER_BLOCKS.values():
            raise FieldError(tr("this block marks the spawn or the exit"), ("floor_block",))
        return self


def raise_room(room: Room, plan: RaisePlan | None = None) -> Schematic:
    """The floor is layer 0, and the anchor stands on the spawn. Only the map is raised."""
    plan = plan or RaisePlan()
    states = [BlockState.parse(n) for n in (plan.wall_block, plan.floor_block, plan.ceiling_block)]
    palette, (wall, floor, ceiling, spawn, way_out) = extended(
        (AIR,), [*states, MARKER_BLOCKS[SPAWN], MARKER_BLOCKS[EXIT]]
    )
    height = 1 + plan.wall_height + (not states[-1].is_air)
    check_size((room.width, height, room.height))
    blocks: Grid = np.zeros((height, room.height, room.width), np.uint16)
    blocks[0] = floor
    blocks[1 : 1 + plan.wall_height, room.wall_mask()] = wall
    blocks[1 + plan.wall_height :] = ceiling
    for cells, marker in ((room.spawns, spawn), (room.exits, way_out)):
        for x, z in cells:
            blocks[0, z, x] = marker
    x, z = next(iter(room.spawns), (0, 0))
    return Schematic(palette, blocks, anchor=(x, 1, z), name=room.name)


def flatten_layer(schematic: Schematic, y: int) -> Room:
    """What a player cannot walk through in that layer becomes wall."""
    _check_layer(schematic, y)
    width, _, length = schematic.size
    if max(width, length) > MAX_ROOM_SIDE:
        cause = tr(
            "{width}x{height} cells is beyond the limit of {limit}x{limit}",
            width=width,
            height=length,
            limit=MAX_ROOM_SIDE,
        )
        raise InputError(cause)
    is_open = where(schematic, is_passable, schematic.blocks[y::-1])
    tiles = np.where(is_open[0], FLOOR, WALL)
    # The first block below each cell.
    ground = np.take_along_axis(schematic.blocks, y - is_open.argmin(axis=0)[None], axis=0)[0]
    for marker, block in MARKER_BLOCKS.items():
        tiles[is_open[0] & where(schematic, block.__eq__, ground)] = marker
    rows = tuple("".join(row) for row in tiles.tolist())
    name = printable(schematic.name).strip()[:MAX_NAME_LENGTH]
    return Room(name=name, map=rows) if name else Room(map=rows)


def open_floor(schematic: Schematic, floor: int) -> Mask:
    """Indexed `[z, x]`: where a player can stand on the blocks of a layer, with head room."""
    _check_layer(schematic, floor)

    def above(rise: int, test: Callable[[BlockState], bool]) -> Mask:
        if floor + rise >= len(schematic.blocks):
            return np.array(test(AIR))
        return where(schematic, test, schematic.blocks[floor + rise])

    stepped_on = above(1, lambda state: 0 < obstacle_height(state) <= _STEP) & above(3, is_passable)
    return above(0, _is_floor) & (above(1, is_passable) | stepped_on) & above(2, is_passable)


def floor_rows(schematic: Schematic, floor: int) -> Rows:
    """`open_floor` as a map."""
    tiles = np.where(open_floor(schematic, floor), FLOOR, WALL)
    return tuple("".join(row) for row in tiles.tolist())


def _is_floor(state: BlockState) -> bool:
    return 0 < obstacle_height(state) <= 1 or form_of(state) in (Form.CARPET, Form.TRAPDOOR)


def _check_layer(schematic: Schematic, y: int) -> None:
    if not 0 <= y < len(schematic.blocks):
        top = len(schematic.blocks) - 1
        raise InputError(tr("it has no layer {floor}; its top is {top}", floor=y, top=top))
