"""Joins separate patches of floor. Generated maps depend on every tie broken here."""

import numpy as np
from numpy.typing import NDArray

from runtime.levels.area import Mask


def patches(floor: Mask) -> NDArray[np.int64]:
    """A number from 1 for each patch of cells that touch side by side, and 0 for wall."""
    from scipy.ndimage import label

    return np.asarray(label(floor)[0], np.int64)


def tunnels(floor: Mask) -> Mask:
    """The walls to dig so that all floor is joined: the shortest tunnels that form no loop."""
    labels = patches(floor)
    count = int(labels.max())
    if count < 2:
        return np.zeros_like(floor)
    padded = np.pad(labels, 1, constant_values=-1)
    stride, owner = padded.shape[1], padded.ravel()
    way_back, depth = _spread(owner, stride)

    # Wherever the claims of two patches touch, a tunnel could run back to both.
    cells = np.flatnonzero(owner > 0)
    here, there = np.tile(cells, 2), np.concatenate([cells + 1, cells + stride])
    meets = (owner[there] > 0) & (owner[here] != owner[there])
    here, there = here[meets], there[meets]
    order = np.argsort(depth[here] + depth[there], kind="stable")
    pairs = (owner[here] * (count + 1) + owner[there])[order]
    shortest = order[np.sort(np.unique(pairs, return_index=True)[1])]

    leaders = list(range(count + 1))

    def leader(patch: int) -> int:
        while leaders[patch] != patch:
            leaders[patch] = leaders[leaders[patch]]
            patch = leaders[patch]
        return patch

    dug = np.zeros(owner.size, np.bool_)
    for ends in zip(here[shortest].tolist(), there[shortest].tolist(), strict=True):
        first, second = (leader(int(owner[end])) for end in ends)
        if first != second:
            leaders[first] = second
            for cell in ends:
                while depth[cell]:
                    dug[cell] = True
                    cell = way_back[cell]
    return dug.reshape(padded.shape)[1:-1, 1:-1]


def _spread(owner: NDArray[np.int64], stride: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Gives each wall to its nearest patch. Returns the way back to it, and the distance."""
    way_back, depth = np.zeros_like(owner), np.zeros_like(owner)
    front = np.flatnonzero(owner > 0)
    while front.size:
        reached = []
        for step in (1, stride, -1, -stride):
            sources = front[owner[front + step] == 0]
            claimed = sources + step
            owner[claimed], depth[claimed] = owner[sources], depth[sources] + 1
            way_back[claimed] = sources
            reached.append(claimed)
        front = np.concatenate(reached)
    return way_back, depth
