"""Small schematics, drawn as text."""

import dataclasses
import random

import numpy as np

from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.model import Biomes, BlockEntity, Entity, Region, Schematic, Tick
from runtime.levels.schematic.state import AIR, BlockState
from runtime.levels.schematic.tags import Double, Float, TagList

KEY = {
    ".": "air",
    "#": "stone",
    "C": "chest[facing=north,type=single]",
    "H": "ladder[facing=west]",
    "D": "oak_door[half=lower]",
    "d": "oak_door[half=upper]",
    "T": "oak_trapdoor[half=top]",
    "~": "water",
    "!": "lava",
    "|": "oak_fence",
    "_": "oak_slab[type=bottom]",
    "/": "oak_stairs[facing=east,half=bottom,shape=straight]",
    "g": "glass",
}
STATES = {letter: BlockState.parse(text) for letter, text in KEY.items()}
STONE, CHEST, GLASS = STATES["#"], STATES["C"], STATES["g"]


def layers(*plans, **details):
    """From the lowest up, each a text of rows from north to south."""
    blocks = [[[list(KEY).index(c) for c in row] for row in plan.split()] for plan in plans]
    return Schematic(tuple(STATES.values()), np.array(blocks, np.uint16), **details)


def drawn(schematic):
    letters = {state: letter for letter, state in STATES.items()}
    return [
        " ".join("".join(letters.get(schematic.palette[n], "?") for n in row) for row in layer)
        for layer in schematic.blocks
    ]


def cells(a, b=None):
    return Solid(Box.between(a, b or a))


def put(schematic, position, text):
    return fill(schematic, cells(position), BlockState.parse(text))


def holding(item):
    return BlockEntity("minecraft:chest", {"Items": TagList([{"id": item}], 10)})


def cow(position, yaw=0):
    tags = {
        "Rotation": TagList([Float(yaw), Float(10)], 5),
        "Motion": TagList([Double(1), Double(2), Double(3)], 6),
    }
    return Entity("minecraft:cow", position, tags)


def jumble(seed):
    """Random blocks, with something in each other part of a schematic."""
    rng = random.Random(seed)
    size = width, height, length = [rng.randint(2, 6) for _ in range(3)]
    palette = (AIR, STONE, CHEST, STATES["/"], STATES["H"])
    blocks, biomes = np.random.default_rng(seed).integers(
        0, 5, (2, height, length, width), np.uint16
    )
    return dataclasses.replace(
        Schematic.empty(tuple(size)),
        palette=palette,
        blocks=blocks,
        block_entities={
            (x, y, z): holding(f"{x}{y}{z}") for y, z, x in np.argwhere(blocks == 2).tolist()
        },
        entities=(cow(tuple(rng.randrange(side) + 0.25 for side in size), rng.randrange(360)),),
        anchor=tuple(rng.randint(-3, 8) for _ in range(3)),
        regions=(Region("part", Box((0, 0, 1), (1, height, length))),),
        ticks=tuple(
            Tick((x, y, z), STONE.name, False, {}) for y, z, x in np.argwhere(blocks == 1).tolist()
        ),
        biomes=Biomes(tuple("abcde"), biomes),
    )
