"""Generated textures, 16 texels a side."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.painting.blocks.looks import Look, blend

SIDE = 16

Texture = NDArray[np.float32]
"""Rows, columns, then red, green, blue and alpha from 0 to 1, premultiplied."""
_Field = NDArray[Any]

_ROW, _COLUMN = np.indices((SIDE, SIDE))
_INSET = np.minimum(np.minimum(_ROW, _COLUMN), SIDE - 1 - np.maximum(_ROW, _COLUMN))
_RADIUS = np.hypot(_ROW - 7.5, _COLUMN - 7.5)
_OFF_CENTRE = np.abs(_COLUMN - 7.5)


class _Weave(NamedTuple):
    light: _Field | float = 1.0
    accent: _Field | float = 0.0
    """The share of the second colour."""
    alpha: _Field | float = 1.0


@lru_cache(maxsize=2048)
def texture(look: Look, pattern: str) -> Texture:
    light, share, alpha = (np.broadcast_to(each, (SIDE, SIDE)) for each in _weave(pattern))
    if look.is_mossy:
        share = 0.8 * (_noise(40, 2, 3) + 0.4 * _noise(41) > 0.35)
    accent = look.accent or blend(look.colour, (0, 0, 0), 0.3)
    colour = np.array(look.colour) + np.subtract(accent, look.colour) * share[..., None]
    lit = np.clip(colour * light[..., None] / 255, 0, 1)
    return np.dstack([lit * alpha[..., None], alpha]).astype(np.float32)


@cache
def _weave(pattern: str) -> _Weave:
    return PATTERNS[pattern]()


def _noise(seed: int, tall: int = 1, wide: int = 1) -> _Field:
    """From -1 to 1, in patches of that many texels."""
    # RandomState, because its numbers are the same in every version of numpy.
    values = np.random.RandomState(seed).uniform(-1, 1, (SIDE, SIDE))
    patches: _Field = values[_ROW // tall, _COLUMN // wide]
    return patches


def _grain(amount: float, seed: int = 1, tall: int = 1, wide: int = 1) -> _Field:
    return 1 + amount * _noise(seed, tall, wide)


def _courses(tall: int, wide: int, stagger: int) -> tuple[_Field, _Field]:
    """The joints between staggered blocks, and a tone for each block."""
    course = _ROW // tall
    along = (_COLUMN + course * stagger) % SIDE
    joints = (_ROW % tall == tall - 1) | (along % wide == wide - 1)
    return joints, _noise(2)[course, along // wide]


def _planks() -> _Weave:
    joints, tones = _courses(4, 16, 6)
    return _Weave((1.03 + 0.05 * tones) * _grain(0.04, 3, 1, 5) * np.where(joints, 0.78, 1))


def _masonry(tall: int, wide: int, stagger: int) -> _Weave:
    joints, tones = _courses(tall, wide, stagger)
    return _Weave((1.03 + 0.07 * tones + 0.05 * (_ROW % tall == 0)) * _grain(0.03), 0.85 * joints)


def _cobble() -> _Weave:
    centres = np.array([(1, 2), (2, 8), (3, 13), (7, 4), (8, 10), (9, 15), (12, 1), (13, 7)])
    centres = np.vstack([centres, (14, 12)])
    apart = np.abs(np.dstack([_ROW, _COLUMN])[:, :, None] - centres)
    distances = np.linalg.norm(np.minimum(apart, SIDE - apart), axis=-1)
    nearest, second = np.moveaxis(np.sort(distances)[..., :2], -1, 0)
    stones = 1.16 - 0.045 * nearest + 0.1 * _noise(4)[0, distances.argmin(-1)]
    return _Weave(np.where(second - nearest < 0.8, 0.74, stones) * _grain(0.03))


def _leaves() -> _Weave:
    clumps = _noise(5, 2, 2) + 0.6 * np.roll(_noise(6, 2, 2), (1, 1), (0, 1))
    return _Weave(np.select([clumps < -0.7, clumps < 0, clumps < 0.75], [0.62, 0.88, 1.05], 1.24))


def _glass(clear: float) -> _Weave:
    slant = _ROW + _COLUMN
    glint = ((slant == 8) | (slant == 11) | (slant == 23)) & (_INSET > 1)
    return _Weave(1 + 0.25 * glint, 0, np.select([_INSET == 0, glint], [0.8, 0.62], clear))


def _ripples(seed: int) -> _Field:
    turn = 2 * np.pi / SIDE
    waves: _Field = np.sin(2 * turn * _ROW + 1.6 * np.sin(turn * _COLUMN + seed))
    return waves


def _blades() -> _Weave:
    heights = 8 + 5 * _noise(7) - 0.45 * _OFF_CENTRE
    grown = (heights[0] + 2 >= SIDE - _ROW) & (_COLUMN % 3 != 0) & (_OFF_CENTRE < 7)
    return _Weave(_grain(0.14, 8, 16) + 0.25 - _ROW / 50, 0, grown)


def _flower() -> _Weave:
    head = np.hypot(_ROW - 5.5, _COLUMN - 7.5) < 3
    stalk = (_OFF_CENTRE < 1) & (_ROW > 6) | (np.abs(_OFF_CENTRE + _ROW - 14.5) < 1) & (_ROW > 10)
    return _Weave(_grain(0.1), head, head | stalk)


def _toadstool() -> _Weave:
    cap = (np.hypot(_ROW - 11, _COLUMN - 7.5) < 5.5) & (_ROW < 11)
    return _Weave(_grain(0.16), cap, cap | (_OFF_CENTRE < 1) & (_ROW > 10))


def _strands() -> _Weave:
    """They run the whole height, so that a vine of several blocks is unbroken."""
    sway = 2.5 * np.sin(2 * np.pi * _ROW / SIDE)
    return _Weave(_grain(0.2, 5), 0, np.abs(np.abs(_COLUMN - 7.5 - sway) - 2) < 1.2)


def _shrub() -> _Weave:
    crown = np.hypot(_ROW - 6.5, _COLUMN - 7.5) + 1.8 * _noise(9) < 5.2
    return _Weave(_grain(0.2, 5), ~crown, crown | (_OFF_CENTRE < 1) & (_ROW > 6))


def _books() -> _Weave:
    shelved = (_ROW % 8 > 1) & (_INSET > 0)
    return _Weave(np.where(shelved, 0.62 + 0.4 * _noise(10, 8, 2), 1), shelved * (_COLUMN % 2))


def _track() -> _Weave:
    rails = np.abs(_OFF_CENTRE - 4.5) < 1
    return _Weave(1.0, ~rails, rails | (_ROW % 4 // 2 == 0) & (_OFF_CENTRE < 7))


def _door() -> _Weave:
    sunk = (_INSET > 2) & (_OFF_CENTRE > 1)
    return _Weave(np.select([_INSET == 0, sunk], [0.7, 0.8], 1.05) * _grain(0.04, 3, 6))


PATTERNS: dict[str, Callable[[], _Weave]] = {
    "smooth": lambda: _Weave(_grain(0.015)),
    "clay": lambda: _Weave(_grain(0.025, 1, 2, 2)),
    "cloth": lambda: _Weave(_grain(0.025) + 0.025 * ((_ROW + _COLUMN // 2) % 2 * 2 - 1)),
    "soil": lambda: _Weave(_grain(0.075) * _grain(0.04, 11, 2, 2)),
    "stone": lambda: _Weave(_grain(0.06, 12, 2, 4) * _grain(0.045, 13, 1, 3)),
    "strata": lambda: _Weave(_grain(0.06, 14, 2, 16) * _grain(0.025, 15, 1, 3)),
    "cobble": _cobble,
    "bricks": lambda: _masonry(4, 8, 4),
    "tiles": lambda: _masonry(8, 8, 0),
    "panel": lambda: _Weave(np.select([_INSET == 0, _INSET == 1], [0.85, 1.06], _grain(0.02))),
    "planks": _planks,
    "door": _door,
    "bark": lambda: _Weave(_grain(0.14, 16, 16) * _grain(0.09, 17, 5)),
    "birch": lambda: _Weave(np.where(_noise(18, 1, 4) > 0.72, 0.3, _grain(0.04, 16, 4))),
    "rings": lambda: _Weave(np.where(_RADIUS.astype(int) % 3 == 2, 0.82, 1.02), _INSET > 0),
    "ribs": lambda: _Weave(_grain(0.04, 19, 4), 0.7 * (_COLUMN % 4 == 0)),
    "crate": lambda: _Weave(_grain(0.06, 20, 2, 8), np.select([_INSET < 2, _INSET == 5], [1, 0.4])),
    "books": _books,
    "machine": lambda: _Weave(np.where(_INSET == 0, 0.8, _grain(0.08, 21, 2, 2))),
    "front": lambda: _Weave(np.where(_INSET == 0, 0.8, _grain(0.05)), _INSET > 2),
    "leaves": _leaves,
    "turf": lambda: _Weave(_grain(0.08), 4 + 1.6 * _noise(22, 16) > _ROW),
    "lawn": lambda: _Weave(_grain(0.05) * _grain(0.035, 23, 2, 2), 1.0),
    "ore": lambda: _Weave(_grain(0.07, 12, 2, 4), (_noise(24, 2, 2) > 0.5) & (_INSET > 0)),
    "specks": lambda: _Weave(_grain(0.2, 25, 2, 2), np.clip(_noise(26) * 6 - 5.1, 0, 1)),
    "lamp": lambda: _Weave(_grain(0.03), np.clip(1.3 - _RADIUS / 7, 0, 1)),
    "glaze": lambda: _Weave(1.0, 0.6 * ((_OFF_CENTRE + np.abs(_ROW - 7.5)) % 6 < 2)),
    "glass": lambda: _glass(0.17),
    "stained": lambda: _glass(0.5),
    "ghost": lambda: _Weave(1.0, 0, np.where(_INSET == 0, 0.3, 0.06)),
    "water": lambda: _Weave(1 + 0.22 * (_ripples(0) + 0.3 * _noise(27, 1, 3) > 0.95), 0, 0.7),
    "lava": lambda: _Weave(1.0, np.clip(0.5 * _ripples(2) + 0.5 * _noise(28, 2, 2), 0, 1)),
    "flames": lambda: _Weave(1.0, _ROW / SIDE, 6 + 5 * _noise(29, 16, 2) < _ROW),
    "bars": lambda: _Weave(_grain(0.08), 0, (_COLUMN % 4 % 3 == 0) | (_ROW % 15 == 0)),
    "rungs": lambda: _Weave(
        _grain(0.06), 0, (np.abs(_OFF_CENTRE - 5) < 1) | (_ROW % 4 // 2 == 0) & (_OFF_CENTRE < 7)
    ),
    "track": _track,
    "web": lambda: _Weave(
        1.0, 0, 0.8 * ((np.abs(_ROW - 7.5) == _OFF_CENTRE) | (_RADIUS.astype(int) % 4 == 2))
    ),
    "blades": _blades,
    "reeds": lambda: _Weave(np.where(_ROW % 5 == 0, 0.8, 1.05), 0, _COLUMN % 5 // 2 == 1),
    "creeper": lambda: _Weave(_grain(0.2, 5), 0, _noise(30, 3, 2) + 0.5 * _noise(31) > -0.1),
    "flower": _flower,
    "toadstool": _toadstool,
    "strands": _strands,
    "shrub": _shrub,
}
