"""A block's pieces in their textures, and what a line of sight meets among them."""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.painting.blocks.looks import Look, look_of
from editor.painting.blocks.patterns import SIDE, Texture, texture
from editor.painting.blocks.shapes import Piece, axis_of, pieces_of
from runtime.levels.schematic.blocks.forms import Form, form_of
from runtime.levels.schematic.state import BlockState

Floats = NDArray[np.float32]

FACE_LIGHT: Final = (0.66, 1.0, 0.84)
"""Of the faces that look east, up and south in the picture."""

_FRONTS = {"east": 0, "up": 1, "south": 2}
_GLOW_LIGHT = (0.92, 1.0, 0.97)
_EDGE_LIGHT = 0.86
_BEHIND = -99


class Hits(NamedTuple):
    """Where lines of sight enter a piece."""

    nearness: Floats
    texel: NDArray[np.int16]
    """Among those of its three faces; one past the last where the line misses."""


def hits(piece: Piece, u: Floats, v: Floats) -> Hits:
    """For the lines of sight at those offsets from the block's spot."""
    start = np.stack([(v + u) * (SIDE / 2), np.zeros_like(u), (v - u) * (SIDE / 2)])
    bounds = np.array(piece[:6], np.float32).reshape(3, 2, 1)
    entries = bounds[:, 1] - start
    nearness, face = entries.min(0), entries.argmin(0)
    x, y, z = np.clip(start + nearness, 0, SIDE - 0.5).astype(np.int16)
    row = np.where(face == 1, z, SIDE - 1 - y)
    column = np.where(face == 0, SIDE - 1 - z, x)
    is_hit = nearness >= (bounds[:, 0] - start).max(0)
    texel = np.where(is_hit, (face * SIDE + row) * SIDE + column, 3 * SIDE * SIDE)
    return Hits(np.where(is_hit, nearness, np.float32(_BEHIND)), texel.astype(np.int16))


def seen(state: BlockState, met: list[Hits]) -> Floats:
    """The lit colour along each line of sight, given its hits on each of the block's pieces."""
    layers = np.stack(
        [
            _lit(state, piece.material).take(each.texel, 0)
            for piece, each in zip(pieces_of(state), met, strict=True)
        ]
    )
    colours: Floats = layers[0]
    if len(met) > 1:
        # Only the nearest piece shows, so that a pane is no darker where its halves meet.
        nearness = np.where(layers[..., 3] > 0, [each.nearness for each in met], _BEHIND)
        colours = layers[nearness.argmax(0), np.arange(len(colours))]
    return colours


def faces_of(state: BlockState, material: str = "") -> tuple[Texture, Texture, Texture]:
    """The textures seen from the east, from above and from the south."""
    look = look_of(material or state.name)
    if material:
        return (texture(look, look.pattern),) * 3
    side = texture(look, _side_pattern(state, look))
    end = texture(look, look.top) if look.top and form_of(state) is not Form.PLANT else side
    lying = side.transpose(1, 0, 2)
    faces = {"x": [end, lying, lying], "y": [side, end, side], "z": [lying, side, end]}[
        axis_of(state)
    ]
    if look.pattern == "track" and state.get("shape").endswith(("east", "west")):
        faces[1] = lying
    if look.pattern == "machine" and state.get("facing") in _FRONTS:
        faces[_FRONTS[state.get("facing")]] = texture(look, "front")
    return faces[0], faces[1], faces[2]


def _side_pattern(state: BlockState, look: Look) -> str:
    """A door of any material has panels, and a plant of any material has an outline."""
    form = form_of(state)
    if form in (Form.DOOR, Form.TRAPDOOR):
        return "door"
    is_sheet = form in (Form.PLANT, Form.VINE) or state.short_name.startswith("potted")
    if is_sheet and texture(look, look.pattern)[..., 3].all():
        return "creeper" if form is Form.VINE else "shrub"
    return look.pattern


@lru_cache(maxsize=512)
def _lit(state: BlockState, material: str) -> Floats:
    faces = np.stack(faces_of(state, material))
    light = _GLOW_LIGHT if look_of(material or state.name).glows else FACE_LIGHT
    faces[..., :3] *= np.array(light, np.float32).reshape(3, 1, 1, 1)
    if form_of(state) in (Form.SLAB, Form.STAIRS):
        # Their far edges, or steps that go down away from the eye would merge.
        faces[1, 0, :, :3] *= _EDGE_LIGHT
        faces[1, 1:, 0, :3] *= _EDGE_LIGHT
    return np.vstack([faces.reshape(-1, 4), np.zeros(4, np.float32)])
