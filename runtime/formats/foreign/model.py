"""Another editor's level, reduced to what a room can be made of. Distances are its pixels."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Final

from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.limits import MAX_ROOM_SIDE

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from runtime.levels.room import Room

Point = tuple[float, float]
Size = tuple[int, int]

# The role of a kind of object in the room. The last two are followed by a type.
NOTHING: Final = "nothing"
SPAWN: Final = "spawn"
EXIT: Final = "exit"
BONUS: Final = "bonus:"
MONSTER: Final = "monster:"

_MOST_LISTED = 30


@dataclass(frozen=True)
class Patch:
    """A block of cells, indexed `[y, x]`: true where the cell is not empty."""

    x: int
    y: int
    filled: NDArray[np.bool_]


@dataclass(frozen=True)
class Grid:
    cell: Point
    size: Size | None
    """None for an infinite map."""
    offset: Point = (0, 0)


@dataclass(frozen=True, eq=False)
class CellLayer:
    name: str
    grid: Grid
    patches: tuple[Patch, ...]
    error: Callable[[str], InputError]
    """Places a cause at the layer's line."""
    is_logic: bool = False
    """It holds meanings, not art, as an IntGrid does."""

    @cached_property
    def count(self) -> int:
        return sum(int(patch.filled.sum()) for patch in self.patches)


@dataclass(frozen=True)
class Thing:
    name: str
    type: str
    centre: Point

    @cached_property
    def kind(self) -> str:
        """What the user maps. `Guard 1` and `Guard 2` are one kind."""
        name = self.name.rstrip("0123456789 _-#") or self.name
        if self.type.startswith((BONUS, MONSTER)) or name.casefold() in ("", self.type.casefold()):
            return self.type
        return f"{name} ({self.type})" if self.type else name


@dataclass(frozen=True)
class ThingLayer:
    name: str
    things: tuple[Thing, ...]
    is_group: bool = False
    """It was exported as a group, and stays one even with no monster."""


@dataclass
class Level:
    name: str
    file: str
    grid: Grid
    """For when no layer holds the walls."""
    error: Callable[[str], InputError]
    layers: list[CellLayer] = field(default_factory=list)
    thing_layers: list[ThingLayer] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    exported: Room | None = None
    """The name, galaxy and monster types of the room that it was exported from."""

    def things_by_kind(self) -> dict[str, list[Thing]]:
        kinds: dict[str, list[Thing]] = {}
        for layer in self.thing_layers:
            for thing in layer.things:
                kinds.setdefault(thing.kind, []).append(thing)
        return kinds


@dataclass(frozen=True)
class LevelEntry:
    name: str
    read: Callable[[], Level]
    """A level may lie in a file of its own, so it is read when it is wanted."""


@dataclass(frozen=True)
class Project:
    file: str
    levels: tuple[LevelEntry, ...]


class DistinctNames:
    """Tells apart layers or levels that share a name: `Walls`, `Walls #2`."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def take(self, wanted: str) -> str:
        name = wanted
        while name in self._uses:
            self._uses[wanted] += 1
            name = f"{wanted} #{self._uses[wanted]}"
        self._uses[name] = 1
        return name


def listed(names: Iterable[str]) -> str:
    names = list(names)
    text = ", ".join(map(quoted, names[:_MOST_LISTED]))
    return text + ", …" if len(names) > _MOST_LISTED else text


def check_room_size(size: Size, error: Callable[[str], InputError]) -> None:
    if max(size) > MAX_ROOM_SIDE:
        cause = tr(
            "{width}x{height} cells is beyond the limit of {limit}x{limit}",
            width=size[0],
            height=size[1],
            limit=MAX_ROOM_SIDE,
        )
        raise error(cause)
