"""Blocks' textures seen from above: dark and calm underfoot, and bright where they block."""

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
from runtime.modes.survivors.worlds.surface import MATERIALS, Numbers

LEVELS: Final = 8
VARIANTS: Final = 12
PLAIN_VARIANTS: Final = 8
"""The others bear a small detail."""


@dataclass(frozen=True)
class Stones:
    """The blocks of a world's obstacles."""

    low: str
    high: str


STONES: Final = {
    1: Stones("minecraft:tuff", "minecraft:cobbled_deepslate"),
    2: Stones("minecraft:blackstone", "minecraft:basalt"),
    3: Stones("minecraft:end_stone", "minecraft:obsidian"),
    ARENA_WORLD: Stones("minecraft:blackstone", "minecraft:netherrack"),
}

# The mean colour of each ground material, and how much of its texture's contrast is left.
_GROUNDS: Final[dict[str, tuple[Rgb, float]]] = {
    "minecraft:sculk": ((17, 46, 56), 0.45),
    "minecraft:gray_concrete_powder": ((42, 48, 58), 1.2),
    "minecraft:red_nether_bricks": ((43, 22, 28), 1.0),
    "minecraft:crimson_nylium": ((64, 24, 32), 1.6),
    "minecraft:end_stone": ((72, 69, 62), 0.9),
    "minecraft:purpur_block": ((50, 39, 58), 0.5),
    "minecraft:coal_block": ((22, 22, 28), 1.6),
}
_DETAILS: Final = (
    "..+.. +.+.+ .+++. ..-..",
    "++... .-++. ...-+ ....-",
    ".++.. .--.. ...++ +..--",
    "...+. +..-. -.+.. ..-..",
)
"""Tufts, cracks and pebbles: lighter and darker texels."""
_LUMINANCE: Final = np.array([0.3, 0.59, 0.11], np.float32)
_DETAIL_ODDS: Final = 24
_DARKEST_LEVEL: Final = 0.72
_LIGHTEST_LEVEL: Final = 1.28


def ground_colours(world: int) -> Floats:
    """Of its two materials, from 0 to 1."""
    return np.asarray(np.array([_GROUNDS[name][0] for name in MATERIALS[world]]) / 255, np.float32)


def level_light(levels: Floats) -> Floats:
    return np.interp(levels, (0, LEVELS - 1), (_DARKEST_LEVEL, _LIGHTEST_LEVEL)).astype(np.float32)


@cache
def ground_tiles(world: int) -> Pixels:
    """By material, variant, level, then the step up to the north and to the west, from -1 to 1."""
    faces = np.array([[_floor(name, n) for n in range(VARIANTS)] for name in MATERIALS[world]])
    steps = np.ones((3, SIDE), np.float32)
    steps[0, :1], steps[2, :3] = 1.16, (0.78, 0.86, 0.94)
    edges = steps[:, None, :, None] * steps[None, :, None, :]
    light = level_light(np.arange(LEVELS, dtype=np.float32)).reshape(-1, 1, 1, 1, 1) * edges
    return _packed(faces[:, :, None, None, None] * light[..., None])


def variants_of(bits: Numbers) -> Numbers:
    has_detail = (bits >> 8) % _DETAIL_ODDS == 0
    return np.where(has_detail, PLAIN_VARIANTS + bits % len(_DETAILS), bits % PLAIN_VARIANTS)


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
        return np.asarray((face + face.mean((0, 1))) / 2, np.float32)
    colour, contrast = _GROUNDS[name]
    grain = face / face.mean((0, 1)) - 1
    light = (1 + contrast * grain) * _mottle(variant)[..., None]
    return np.asarray(np.array(colour) / 255 * light, np.float32)


def _mottle(variant: int) -> Floats:
    """No two neighbours are quite alike, so that the ground shows the player's speed."""
    if variant < PLAIN_VARIANTS:
        return np.full((SIDE, SIDE), 0.965 + 0.07 * variant / PLAIN_VARIANTS, np.float32)
    drawing = np.array([list(row) for row in _DETAILS[variant - PLAIN_VARIANTS].split()])
    detail = np.select([drawing == "+", drawing == "-"], [1.42, 0.72], 1).repeat(2, 0).repeat(2, 1)
    return np.pad(detail, ((4, 4), (3, 3)), constant_values=1).astype(np.float32)


def _face(name: str, from_above: bool) -> Floats:
    """Red, green and blue, with any holes filled in its own colour."""
    look = look_of(name)
    face = texture(look, look.top if from_above and look.top else look.pattern)
    mean = face[..., :3].sum((0, 1)) / face[..., 3].sum()
    filled: Floats = face[..., :3] + (1 - face[..., 3:]) * mean
    return filled


def _within(face: Floats, darkest: float, lightest: float) -> Floats:
    luminance = max(0.01, float(face.mean((0, 1)) @ _LUMINANCE))
    wanted = min(lightest, max(darkest, luminance))
    # What is lightened is also greyed, or a dark red would outshine a telegraph.
    kept = min(1.0, luminance / wanted) ** 0.7
    muted: Floats = face * kept + (face @ _LUMINANCE)[..., None] * (1 - kept)
    return muted * np.float32(wanted / luminance)


def _packed(colours: Floats) -> Pixels:
    opaque = np.ones((*colours.shape[:-1], 1), np.float32)
    return packed(np.concatenate([np.clip(colours, 0, 1), opaque], -1))


def _image(colours: Floats) -> QImage:
    return as_image(np.ascontiguousarray(_packed(colours))).copy()
