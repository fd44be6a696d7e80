"""Whether one schematic is a near-copy of another, however it was padded, mirrored or turned.

Blocks count by name, since turning changes their states.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from runtime.analysis.likeness import NEAR_COPY
from runtime.levels.schematic.model import Grid, Schematic, index_type

_MAIN_MATERIALS = 3


def is_near_copy(a: Schematic, b: Schematic) -> bool:
    """Whether they share most of their blocks when laid corner to corner, at best."""
    ours, theirs = _materials(a), _materials(b)
    total = ours.total() + theirs.total()

    def is_enough(shared: int) -> bool:
        return shared > 0 and shared >= NEAR_COPY * (total - shared)

    if not is_enough((ours & theirs).total()):
        return False
    numbers = {name: number for number, name in enumerate(ours | theirs, 1)}
    return any(map(is_enough, _overlaps(_built(a, numbers), _built(b, numbers))))


def traits(schematic: Schematic) -> list[object]:
    """Plain data for an index: a near-copy almost always has one of them too."""
    materials = _materials(schematic)
    main = sorted(materials, key=lambda name: (-materials[name], name))[:_MAIN_MATERIALS]
    height, *sides = _built(schematic, dict.fromkeys(materials, 1)).shape
    found = [sorted(main), [main[:1], sorted(sides)], *([name, materials[name]] for name in main)]
    return [*found, [main[:1], height]] if main else []


def _materials(schematic: Schematic) -> Counter[str]:
    names: Counter[str] = Counter()
    for state, count in schematic.counts.items():
        if not state.is_air:
            names[state.name] += count
    return names


def _built(schematic: Schematic, numbers: dict[str, int]) -> Grid:
    """Each block's number, 0 for air, without the air around them."""
    table = [numbers.get(state.name, 0) for state in schematic.palette]
    numbered: Grid = np.array(table, index_type(len(numbers) + 1))
    grid = numbered[schematic.blocks]
    used = (np.flatnonzero(grid.any(axis=others)) for others in ((1, 2), (0, 2), (0, 1)))
    return grid[tuple(slice(at[0], at[-1] + 1) if at.size else slice(0) for at in used)]


def _overlaps(ours: Grid, theirs: Grid) -> Iterator[int]:
    for turned in (theirs, theirs.transpose(0, 2, 1)):
        common = tuple(map(slice, map(min, ours.shape, turned.shape)))
        for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            laid = turned[:, ::down, ::across][common]
            yield int(np.count_nonzero((ours[common] == laid) & (laid != 0)))
