"""Makes a room of another editor's level, and says what did not fit."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runtime.errors import quoted
from runtime.formats.bestiary_yaml import presets
from runtime.formats.foreign.model import (
    BONUS,
    EXIT,
    MONSTER,
    NOTHING,
    SPAWN,
    CellLayer,
    Grid,
    Level,
    Thing,
    check_room_size,
    listed,
)
from runtime.i18n import tr, trn
from runtime.levels import grid as tiles
from runtime.levels.edit.types import adopt_type
from runtime.levels.fields import Cell
from runtime.levels.room import Room
from runtime.limits import MAX_BONUSES, MAX_MONSTERS, MAX_NAME_LENGTH, MAX_ROOM_SIDE, MAX_STAT

_MARKERS = {SPAWN: ord(tiles.SPAWN), EXIT: ord(tiles.EXIT)}
_WALL, _FLOOR = ord(tiles.WALL), ord(tiles.FLOOR)
_MOST_NOTES = 30
_FURTHEST_MOVE = 3
_NEARBY = sorted(
    np.ndindex(2 * _FURTHEST_MOVE + 1, 2 * _FURTHEST_MOVE + 1),
    key=lambda step: ((step[0] - _FURTHEST_MOVE) ** 2 + (step[1] - _FURTHEST_MOVE) ** 2, step),
)


@dataclass(frozen=True)
class Draft:
    room: Room
    notes: tuple[str, ...]
    left_out: tuple[Cell, ...]
    """Where the objects that became nothing stand."""


class _Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top


def build(level: Level, walls: CellLayer | None, roles: Mapping[str, str]) -> Draft:
    return _Builder(level, walls, roles).draft()


class _Builder:
    def __init__(self, level: Level, walls: CellLayer | None, roles: Mapping[str, str]) -> None:
        self._level = level
        self._walls = walls
        self._roles = roles
        self._grid = walls.grid if walls else level.grid
        self._room = level.exported or Room(name=_name(level.name), map=(tiles.FLOOR,))
        self._types = {name: name for name in self._room.monsters}
        self._unmapped: Counter[str] = Counter()
        self._outside: Counter[str] = Counter()
        self._marker_notes: list[str] = []
        self._left_out: list[Cell] = []

    def draft(self) -> Draft:
        self._check_counts()
        cells = self._cells()
        bonuses: list[dict[str, object]] = []
        groups = []
        for layer in self._level.thing_layers:
            monsters = []
            for thing in layer.things:
                role, at = self._role(thing), self._place(thing)
                if role == NOTHING:
                    self._unmapped[thing.kind] += 1
                    self._left_out.append(at)
                elif not self._may_stand(role, at):
                    self._outside[thing.kind] += 1
                elif role in _MARKERS:
                    self._mark(cells, thing, _MARKERS[role], at)
                elif role.startswith(BONUS):
                    bonuses.append({"type": role.removeprefix(BONUS), "at": at})
                else:
                    monsters.append({"type": self._type(role.removeprefix(MONSTER)), "at": at})
            if monsters or layer.is_group:
                groups.append({"name": _name(layer.name), "monsters": monsters})
        if len(groups) > MAX_MONSTERS:
            raise self._level.error(tr("more than the limit of {limit} groups", limit=MAX_MONSTERS))
        rows = [row.tobytes().decode() for row in cells]
        room = self._room.changed(map=rows, bonuses=bonuses, groups=groups)
        return Draft(room, self._notes(), tuple(self._left_out))

    def _role(self, thing: Thing) -> str:
        return self._roles.get(thing.kind, NOTHING)

    def _things(self) -> Iterable[Thing]:
        return (thing for layer in self._level.thing_layers for thing in layer.things)

    def _check_counts(self) -> None:
        counts = Counter("".join(self._role(t).partition(":")[:2]) for t in self._things())
        if counts[MONSTER] > MAX_MONSTERS:
            cause = tr("more than the limit of {limit} monsters", limit=MAX_MONSTERS)
            raise self._level.error(cause)
        if counts[BONUS] > MAX_BONUSES:
            raise self._level.error(tr("more than the limit of {limit} bonuses", limit=MAX_BONUSES))

    @cached_property
    def _box(self) -> _Box:
        """An infinite map is cut to what it holds. Its scenery counts only if that fits."""
        if self._grid.size is not None:
            return _Box(0, 0, *self._grid.size)
        cells = (_cell(t, self._grid) for t in self._things() if self._role(t) != NOTHING)
        needed = [_Box(x, y, x + 1, y + 1) for x, y in cells]
        needed += _filled_boxes(self._walls) if self._walls else []
        scenery = [box for layer in self._level.layers for box in _filled_boxes(layer)]
        whole = _around(needed + scenery)
        return whole if max(whole.size) <= MAX_ROOM_SIDE else _around(needed)

    def _cells(self) -> NDArray[np.uint8]:
        box = self._box
        check_room_size(box.size, (self._walls or self._level).error)
        cells = np.full(box.size[::-1], _FLOOR, dtype=np.uint8)
        for patch in self._walls.patches if self._walls else ():
            ys, xs = patch.filled.nonzero()
            xs, ys = xs + (patch.x - box.left), ys + (patch.y - box.top)
            inside = (xs >= 0) & (ys >= 0) & (xs < box.size[0]) & (ys < box.size[1])
            cells[ys[inside], xs[inside]] = _WALL
        return cells

    def _place(self, thing: Thing) -> Cell:
        x, y = _cell(thing, self._grid)
        return x - self._box.left, y - self._box.top

    def _contains(self, at: Cell) -> bool:
        return 0 <= at[0] < self._box.size[0] and 0 <= at[1] < self._box.size[1]

    def _may_stand(self, role: str, at: Cell) -> bool:
        # A room comes back as it left, with its mistakes.
        was_ours = self._level.exported is not None and role not in _MARKERS
        return self._contains(at) or (was_ours and max(map(abs, at)) <= MAX_STAT)

    def _mark(self, cells: NDArray[np.uint8], thing: Thing, marker: int, at: Cell) -> None:
        """A cell holds one tile, and a wall is never given up, so a marker may have to move."""
        if cells[at[1], at[0]] in (_FLOOR, marker):
            cells[at[1], at[0]] = marker
            return
        values = {"kind": quoted(thing.kind), "x": at[0], "y": at[1]}
        for down, across in _NEARBY:
            x, y = at[0] + across - _FURTHEST_MOVE, at[1] + down - _FURTHEST_MOVE
            if self._contains((x, y)) and cells[y, x] == _FLOOR:
                cells[y, x] = marker
                note = tr(
                    "{kind} at {x},{y} was not on free floor, and moved to {to_x},{to_y}.",
                    to_x=x,
                    to_y=y,
                    **values,
                )
                break
        else:
            self._left_out.append(at)
            note = tr("{kind} at {x},{y} is left out: it lies deep in a wall.", **values)
        self._marker_notes.append(note)

    def _type(self, name: str) -> str:
        if name not in self._types:
            self._room, self._types[name] = adopt_type(self._room, presets(), name)
        return self._types[name]

    def _notes(self) -> tuple[str, ...]:
        level, notes = self._level, []
        if self._walls is None:
            notes.append(tr("No layer of cells gives walls, so the room has none."))
        if unused := [each.name for each in level.layers if each is not self._walls and each.count]:
            notes.append(
                trn(
                    "{n} layer is left out: {names}.",
                    "{n} layers are left out: {names}.",
                    len(unused),
                    names=listed(unused),
                )
            )
        if self._unmapped:
            notes.append(
                trn(
                    "{n} object is left out: {names}.",
                    "{n} objects are left out: {names}.",
                    self._unmapped.total(),
                    names=listed(self._unmapped),
                )
            )
        if self._outside:
            notes.append(
                trn(
                    "{n} object outside the map is left out: {names}.",
                    "{n} objects outside the map are left out: {names}.",
                    self._outside.total(),
                    names=listed(self._outside),
                )
            )
        return (*notes, *self._marker_notes[:_MOST_NOTES], *level.notes[:_MOST_NOTES])


def _name(text: str) -> str:
    return text.strip()[:MAX_NAME_LENGTH]


def _cell(thing: Thing, grid: Grid) -> Cell:
    x, y = thing.centre[0] - grid.offset[0], thing.centre[1] - grid.offset[1]
    # Rounded first, or a turned object on a cell's edge would fall to either side.
    return floor(round(x / grid.cell[0], 6)), floor(round(y / grid.cell[1], 6))


def _filled_boxes(layer: CellLayer) -> list[_Box]:
    boxes = []
    for patch in layer.patches:
        xs, ys = np.flatnonzero(patch.filled.any(0)), np.flatnonzero(patch.filled.any(1))
        if xs.size:
            left, top, right, bottom = int(xs[0]), int(ys[0]), int(xs[-1]) + 1, int(ys[-1]) + 1
            boxes.append(_Box(patch.x + left, patch.y + top, patch.x + right, patch.y + bottom))
    return boxes


def _around(boxes: list[_Box]) -> _Box:
    lefts, tops, rights, bottoms = zip(*(boxes or [_Box(0, 0, 1, 1)]), strict=True)
    return _Box(min(lefts), min(tops), max(rights), max(bottoms))
