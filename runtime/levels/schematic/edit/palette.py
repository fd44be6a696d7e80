"""Growing a palette, and asking a question of every block through it."""

from collections.abc import Callable, Iterable

import numpy as np

from runtime.levels.area import Mask
from runtime.levels.schematic.model import Grid, Schematic, index_type
from runtime.levels.schematic.state import BlockState

Palette = tuple[BlockState, ...]


def extended(palette: Palette, states: Iterable[BlockState]) -> tuple[Palette, Grid]:
    """The palette with the states that it lacked at its end, and the index of each state."""
    index = {state: n for n, state in enumerate(palette)}
    found = [index.setdefault(state, len(index)) for state in states]
    grown = palette if len(index) == len(palette) else tuple(index)
    return grown, np.array(found, index_type(len(grown)))


def used(blocks: Grid, palette: Palette) -> Mask:
    """For each state of a palette, whether some block has it."""
    is_used = np.zeros(len(palette), np.bool_)
    for layer in blocks:
        is_used[layer] = True
    return is_used


def where(
    schematic: Schematic, test: Callable[[BlockState], bool], blocks: Grid | None = None
) -> Mask:
    """Which of its blocks, or of a part of them, pass a test."""
    passes: Mask = np.array([test(state) for state in schematic.palette], np.bool_)
    return passes[schematic.blocks if blocks is None else blocks]


def filled(schematic: Schematic, blocks: Grid | None = None) -> Mask:
    """Where there is something other than air."""
    return where(schematic, lambda state: not state.is_air, blocks)
