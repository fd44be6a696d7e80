"""A dungeon room. It is an immutable value: an edit makes a new one that shares the rest."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Final, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from runtime.errors import quoted, suggestion
from runtime.i18n import mark, tr
from runtime.levels import grid
from runtime.levels.fields import (
    Cell,
    FieldError,
    KeyPath,
    Model,
    Name,
    Position,
    at_most,
    choice_of,
)
from runtime.levels.monster import MonsterType
from runtime.levels.vocabulary import BonusType
from runtime.limits import MAX_BONUSES, MAX_MONSTERS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

ROOM_FORMAT: Final = 1


def _too_many_monsters() -> str:
    return tr("more than the limit of {limit} monsters", limit=MAX_MONSTERS)


def _too_many(limit: int) -> BeforeValidator:
    return at_most(limit, lambda: tr("more than the limit of {limit}", limit=limit))


class Bonus(Model):
    type: Annotated[BonusType, choice_of(BonusType)] = Field(title=mark("Bonus"))
    at: Position = Field(title=mark("Cell"))


class Placement(Model):
    """One monster of a group."""

    type: Name = Field(title=mark("Type"))
    at: Position = Field(title=mark("Cell"))


class Group(Model):
    name: Name = Field(default="", title=mark("Name"))
    monsters: Annotated[tuple[Placement, ...], at_most(MAX_MONSTERS, _too_many_monsters)] = ()


_MAP_SCHEMA = {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}


class Room(Model):
    """A room that may still have design errors, such as two spawns: `check_room` finds those."""

    needs_exit: ClassVar[bool] = True

    format: Literal[1] = ROOM_FORMAT
    kind: Literal["room"] = "room"
    name: Name = Field(default="Untitled", title=mark("Name"))
    background: Name = Field(default="nebula", title=mark("Galaxy"))
    map: Annotated[grid.Rows, BeforeValidator(grid.parse_rows), WithJsonSchema(_MAP_SCHEMA)]
    bonuses: Annotated[tuple[Bonus, ...], _too_many(MAX_BONUSES)] = ()
    monsters: Annotated[dict[Name, MonsterType], _too_many(MAX_MONSTERS)] = Field(
        default_factory=dict
    )
    groups: Annotated[tuple[Group, ...], _too_many(MAX_MONSTERS)] = ()

    @field_validator("monsters", mode="before")
    @classmethod
    def _bare_names_take_the_defaults(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {name: {} if body is None else body for name, body in given.items()}
        return given

    @model_validator(mode="after")
    def _resolve_types(self) -> Self:
        if self.monster_count > MAX_MONSTERS:
            raise FieldError(_too_many_monsters(), ("groups",))
        for name, monster in self.monsters.items():
            if monster.children:
                path = ("monsters", name, "children", "type")
                child = self._defined_name(monster.children.type, path)
                if self.monsters[child].children:
                    cause = tr("{name} has children, so it cannot be a child", name=quoted(child))
                    raise FieldError(cause, path)
                _respell(monster.children, child)
        for g, m, placement in self.placements():
            if placement.type not in self.monsters:
                path_of_type = ("groups", g, "monsters", m, "type")
                _respell(placement, self._defined_name(placement.type, path_of_type))
        return self

    def _defined_name(self, typed: str, path: KeyPath) -> str:
        if typed in self.monsters:
            return typed
        alike = [name for name in self.monsters if _folded(name) == _folded(typed)]
        if len(alike) == 1:
            return alike[0]
        hint = suggestion(typed, self.monsters)
        raise FieldError(
            tr("unknown monster type {name}; {hint}", name=quoted(typed), hint=hint), path
        )

    @property
    def width(self) -> int:
        return len(self.map[0])

    @property
    def height(self) -> int:
        return len(self.map)

    @property
    def spawns(self) -> list[Cell]:
        return list(grid.find(self.map, grid.SPAWN))

    @property
    def exits(self) -> list[Cell]:
        return list(grid.find(self.map, grid.EXIT))

    @property
    def wall_count(self) -> int:
        return sum(row.count(grid.WALL) for row in self.map)

    @property
    def monster_count(self) -> int:
        return sum(len(group.monsters) for group in self.groups)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def tile(self, cell: Cell) -> str:
        """The map's character at a cell. Outside the map is wall."""
        return self.map[cell[1]][cell[0]] if self.contains(cell) else grid.WALL

    def is_wall(self, cell: Cell) -> bool:
        return self.tile(cell) == grid.WALL

    def wall_mask(self) -> NDArray[np.bool_]:
        """The walls as an array indexed `[y, x]`."""
        import numpy as np

        tiles = np.frombuffer("".join(self.map).encode("ascii"), dtype=np.uint8)
        mask: NDArray[np.bool_] = tiles == ord(grid.WALL)
        return mask.reshape(self.height, self.width)

    def placements(self) -> Iterator[tuple[int, int, Placement]]:
        """Every monster, with the index of its group and its index within it."""
        for g, group in enumerate(self.groups):
            for m, placement in enumerate(group.monsters):
                yield g, m, placement


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _respell(reference: Model, name: str) -> None:
    # Only while the room is being built: `Drone` becomes the `drone` that the file defines.
    reference.__dict__["type"] = name
