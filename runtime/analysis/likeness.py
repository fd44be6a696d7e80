"""Whether one room is a near-copy of another, however it was moved, mirrored or rotated.

A room's features are its spawn, exit, bonuses, monsters and the faces of its walls. The frame
around the floor is left out, or every plain box would be a copy of every other.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.levels.area import Area, Mask
from runtime.levels.room import Room

NEAR_COPY: Final = 0.75
"""The likeness from which a room counts as a copy."""

_BANDS: Final = 4
_HASHES_PER_BAND: Final = 5
_Words = NDArray[np.uint64]


def is_near_copy(a: Room, b: Room) -> bool:
    return likeness(a, b) >= NEAR_COPY


def likeness(a: Room, b: Room) -> float:
    """The share of their features that two rooms have in common, laid on each other at best."""
    ours, theirs = _features(a), _features(b)
    counts = int(ours.sum()), int(theirs.sum())
    if min(counts) == 0:
        return 0
    shape = (max(ours.shape[1:]) + max(theirs.shape[1:]),) * 2
    spectrum = np.fft.rfft2(ours, shape)
    shared = 0
    for turned in (theirs, theirs.transpose(0, 2, 1)):
        for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            # The product of spectra counts the matches at every shift at once.
            product = (spectrum * np.fft.rfft2(turned[:, ::down, ::across], shape)).sum(axis=0)
            shared = max(shared, round(np.fft.irfft2(product, shape).max()))
    return shared / (sum(counts) - shared)


def signature(room: Room) -> list[int]:
    """Keys for an index: near-copies almost always share one, and other rooms rarely do.

    They are MinHash bands over each feature's distances from a landmark. Stores keep them, so the
    recipe may not change without a migration.
    """
    kinds, ys, xs = np.nonzero(_features(room))
    floor = Area.of_mask(~room.wall_mask())
    # In half cells, so that the middle of an even room is whole.
    middle = 2 * floor.left + floor.width - 1, 2 * floor.top + floor.height - 1
    spawn, exit = ([(2 * x, 2 * y) for x, y in cells[:1]] for cells in (room.spawns, room.exits))
    keys = []
    for number, landmarks in enumerate(([middle], spawn, exit)):
        for x, y in landmarks if kinds.size else []:
            near, far = np.sort(np.abs([2 * xs - x, 2 * ys - y]), axis=0)
            words = (((number * 8 + kinds) << 32) + (near << 16) + far).astype(np.uint64)
            keys += _bands(np.unique(words))
    return keys


def _bands(words: _Words) -> list[int]:
    salts = _mixed(np.arange(1, _BANDS * _HASHES_PER_BAND + 1, dtype=np.uint64))
    least = _mixed(words[None, :] ^ salts[:, None]).min(axis=1)
    bands = np.bitwise_xor.reduce(least.reshape(_BANDS, _HASHES_PER_BAND), axis=1)
    return [int(band) >> 1 for band in _mixed(bands)]


def _mixed(words: _Words) -> _Words:
    """SplitMix64's finaliser."""
    words = (words ^ (words >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    words = (words ^ (words >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return words ^ (words >> np.uint64(31))


def _features(room: Room) -> Mask:
    """A mask for each kind of feature, indexed `[kind, y, x]`."""
    walls = room.wall_mask()
    floor, size = Area.of_mask(~walls), (room.width, room.height)
    beside_floor = np.zeros_like(walls)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        beside_floor |= floor.window(dx, dy, *size)
    inside_frame = Area(floor.left, floor.top, np.ones_like(floor.mask)).window(0, 0, *size)
    monsters = [placement.at for _, _, placement in room.placements()]
    things = (room.spawns, room.exits, [bonus.at for bonus in room.bonuses], monsters)
    layers = [Area.of_cells(filter(room.contains, cells)).window(0, 0, *size) for cells in things]
    return np.array([walls & beside_floor & inside_frame, *layers])
