"""What the formats' block entities and entities have in common."""

from dataclasses import replace
from typing import Final

from runtime.formats.schematic.fields import Point, int_array, xyz
from runtime.levels.schematic.edit.entities import cell_of
from runtime.levels.schematic.model import BlockEntity, Entity
from runtime.levels.schematic.state import VANILLA, BlockState
from runtime.levels.schematic.tags import Compound

PLACING_KEYS: Final = ("id", "x", "y", "z")
"""What the game adds to a block entity's data."""

_ID_BY_ENDING: Final = {
    "hanging_sign": "hanging_sign",
    "_sign": "sign",
    "_bed": "bed",
    "_banner": "banner",
    "shulker_box": "shulker_box",
    "_skull": "skull",
    "_head": "skull",
    "campfire": "campfire",
    "command_block": "command_block",
    "copper_chest": "chest",
    "copper_golem_statue": "copper_golem_statue",
    "_shelf": "shelf",
    "trial_spawner": "trial_spawner",
    "spawner": "mob_spawner",
    "bee_nest": "beehive",
    "moving_piston": "piston",
    "suspicious_sand": "brushable_block",
    "suspicious_gravel": "brushable_block",
}


def block_entity_id(entity: BlockEntity, state: BlockState) -> str:
    """Litematica may leave the id out, but the other formats need it."""
    if entity.id or not state.name.startswith(VANILLA):
        return entity.id or state.name
    ids = (id for ending, id in _ID_BY_ENDING.items() if state.name.endswith(ending))
    return VANILLA + next(ids, state.short_name)


def hung_at(entity: Entity, centre: Point) -> Compound:
    """The data of a frame or a painting names its block too, which must follow its position."""
    data, cell = entity.data, cell_of(replace(entity, position=centre))
    if "TileX" in data:
        return {**data, **xyz(cell, "Tile")}
    if "block_pos" in data:
        return {**data, "block_pos": int_array(cell)}
    return data
