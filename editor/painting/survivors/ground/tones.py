"""Blocks' textures for a world seen from above: dark and calm underfoot, bright where they block."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

import numpy as np
from PySide6.QtGui import QImage

from editor.painting.blocks.looks import Rgb, look_of
from editor.painting.blocks.models import Floats
from editor.painting.blocks.patterns import SIDE, texture
from editor.painting.blocks.pixels import Pixels, as_image, packed
from runtime.modes.survivors.worlds.layout import ARENA_WORLD
from runtime.modes.survivors.worlds.surface import MATERIALS

LEVELS: Final = 8
VARIANTS: Final = 4


@dataclass(frozen=True)
class Stones:
    """The blocks of a world's obstacles."""

    low: str
    high: str


STONES: Final = {
    1: Stones("minecraft:mossy_cobblestone", "minecraft:cobbled_deepslate"),
    2: Stones("minecraft:soul_soil", "minecraft:basalt"),
    3: Stones("minecraft:chorus_plant", "minecraft:obsidian"),
    ARENA_WORLD: Stones("minecraft:blackstone", "minecraft:netherrack"),
}

# The mean colour of each ground material, and how much of its texture's contrast is left.
_GROUNDS: Final[dict[str, tuple[Rgb, float]]] = {
    "minecraft:sculk": ((17, 46, 56), 0.36),
    "minecraft:gray_concrete_powder": ((44, 50, 58), 0.8),
    "minecraft:red_nether_bricks": ((46, 21, 27), 0.8),
    "minecraft:crimson_nylium": ((70, 24, 32), 0.9),
    "minecraft:end_stone": ((72, 70, 60), 0.6),
    "minecraft:purpur_block": ((62, 47, 76), 0.45),
    "minecraft:coal_block": ((19, 19, 24), 1.0),
}
_LUMINANCE: Final = np.array([0.3, 0.59, 0.11], np.float32)
_DARKEST_LEVEL: Final = 0.72
_LIGHTEST_LEVEL: Final = 1.28


def ground_colours(world: int) -> Floats:
    """Of its two materials, from 0 to 1."""
    return np.array([_GROUNDS[name][0] for name in MATERIALS[world]], np.float32) / 255


def level_light(levels: Floats) -> Floats:
    return _DARKEST_LEVEL + (_LIGHTEST_LEVEL - _DARKEST_LEVEL) * levels / (LEVELS - 1)


@cache
def ground_tiles(world: int) -> Pixels:
    """By material, variant, level, then the step up to the north and to the west, from -1 to 1."""
    faces = np.array([[_floor(name, n) for n in range(VARIANTS)] for name in MATERIALS[world]])
    steps = np.ones((3, SIDE), np.float32)
    steps[0, :1], steps[2, :3] = 1.16, (0.78, 0.86, 0.94)
    edges = steps[:, None, :, None] * steps[None, :, None, :]
    light = level_light(np.arange(LEVELS, dtype=np.float32)).reshape(-1, 1, 1, 1, 1) * edges
    return _packed(faces[:, :, None, None, None] * light[..., None])


@lru_cache(maxsize=1024)
def floor_tile(name: str, variant: int) -> QImage:
    return _image(_floor(name, variant))


@lru_cache(maxsize=1024)
def lit_tile(name: str, darkest: float, lightest: float, from_above: bool = True) -> QImage:
    """Brought within a range of luminance."""
    return _image(_within(_face(name, from_above), darkest, lightest))


def _floor(name: str, variant: int) -> Floats:
    face = _face(name, True)
    if look_of(name).pattern not in ("bricks", "tiles", "planks"):
        face = np.rot90(face, variant)
    if name not in _GROUNDS:
        face = _within(face, 0.13, 0.25)
        return (face + face.mean((0, 1))) / 2
    colour, contrast = _GROUNDS[name]
    grain = face / face.mean((0, 1)) - 1
    return (np.array(colour) / 255 * (1 + contrast * grain)).astype(np.float32)


def _face(name: str, from_above: bool) -> Floats:
    """Red, green and blue, with any holes filled in its own colour."""
    look = look_of(name)
    face = texture(look, look.top if from_above and look.top else look.pattern)
    mean = face[..., :3].sum((0, 1)) / face[..., 3].sum()
    filled: Floats = face[..., :3] + (1 - face[..., 3:]) * mean
    return filled


def _within(face: Floats, darkest: float, lightest: float) -> Floats:
    luminance = max(0.01, float(face.mean((0, 1)) @ _LUMINANCE))
    return face * np.float32(min(lightest, max(darkest, luminance)) / luminance)


def _packed(colours: Floats) -> Pixels:
    opaque = np.ones((*colours.shape[:-1], 1), np.float32)
    return packed(np.concatenate([np.clip(colours, 0, 1), opaque], -1))


def _image(colours: Floats) -> QImage:
    return as_image(np.ascontiguousarray(_packed(colours))).copy()
