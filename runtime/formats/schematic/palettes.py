"""Between a file's palette and a schematic's."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from runtime.errors import InputError
from runtime.formats.schematic.fields import need, optional, wrong_type
from runtime.i18n import tr
from runtime.levels.schematic.model import Grid
from runtime.levels.schematic.state import AIR, UNTOUCHED, BlockState
from runtime.levels.schematic.tags import Compound
from runtime.limits import MAX_STATES


class Palette:
    """A schematic's palette, as it is gathered."""

    def __init__(self) -> None:
        self._indices = {AIR: 0}

    def index(self, state: BlockState) -> int:
        return self._indices.setdefault(state, len(self._indices))

    @property
    def states(self) -> tuple[BlockState, ...]:
        return tuple(self._indices)

    def idle(self, listed: Iterable[BlockState], blocks: Grid) -> frozenset[BlockState]:
        """Those that a file lists for nothing. They stay, while one that an edit removes goes."""
        is_used, cells = np.zeros(len(self._indices), np.bool_), blocks.ravel()
        for start in range(0, len(cells), 1 << 16):
            is_used[cells[start : start + (1 << 16)].astype(np.intp)] = True
        return frozenset(state for state in listed if not is_used[self._indices[state]])


def check_states(count: int) -> None:
    if count > MAX_STATES:
        cause = tr("it has more block states than the limit of {limit}", limit=MAX_STATES)
        raise InputError(cause)


def state_of(entry: object) -> BlockState:
    """From a compound of `Name` and `Properties`, as the game itself writes a state."""
    if not isinstance(entry, dict):
        raise wrong_type("palette")
    properties = optional(entry, "Properties", dict, {})
    if not all(isinstance(value, str | int) for value in properties.values()):
        raise wrong_type("Properties")
    values = {key: str(value) for key, value in properties.items()}
    return BlockState.of(need(entry, "Name", str), values)


def state_tag(state: BlockState) -> Compound:
    properties = {"Properties": dict(state.properties)} if state.properties else {}
    return {"Name": state.name, **properties}


def numbered(
    palette: tuple[BlockState, ...], used: Iterable[BlockState], earlier: Mapping[BlockState, Any]
) -> tuple[list[BlockState], Grid]:
    """The states that a file needs, and the file's id for each of the palette's.

    Those of the `earlier` file keep their order, and the others are sorted, so that the bytes do
    not depend on the order of edits. An untouched cell becomes air.
    """
    needed = {AIR if state == UNTOUCHED else state for state in used}
    check_states(len(needed))
    added = sorted(needed - earlier.keys(), key=lambda state: (state != AIR, state))
    states = [state for state in earlier if state in needed] + added
    id_of = {state: id for id, state in enumerate(states)}
    id_of[UNTOUCHED] = id_of.get(AIR, 0)
    return states, np.array([id_of.get(state, 0) for state in palette], np.uint32)
