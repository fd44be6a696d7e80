"""Cells and things chosen together, and the edits that act on them."""

from dataclasses import dataclass, field

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.edit.things import (
    BonusRef,
    MarkerRef,
    MonsterRef,
    Thing,
    cell_of,
    move_things,
    placement_of,
    remove_things,
    update_things,
)
from runtime.levels.edit.types import adopt_type
from runtime.levels.edit.walls import paint
from runtime.levels.fields import Cell
from runtime.levels.grid import FLOOR, WALL
from runtime.levels.isometry import Isometry, Turn
from runtime.levels.room import Room
from runtime.levels.vocabulary import Movement

_ACROSS = {Movement.HORIZONTAL: Movement.VERTICAL, Movement.VERTICAL: Movement.HORIZONTAL}


@dataclass(frozen=True)
class Selection:
    area: Area = field(default_factory=Area)
    things: frozenset[Thing] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.area) or bool(self.things)

    @property
    def monsters(self) -> list[MonsterRef]:
        return sorted(thing for thing in self.things if isinstance(thing, MonsterRef))

    @property
    def bonuses(self) -> list[BonusRef]:
        return sorted(thing for thing in self.things if isinstance(thing, BonusRef))

    @property
    def markers(self) -> list[MarkerRef]:
        return sorted(thing for thing in self.things if isinstance(thing, MarkerRef))

    def valid_in(self, room: Room) -> "Selection":
        """Without what a room does not hold."""
        things = frozenset(thing for thing in self.things if _exists(room, thing))
        return Selection(self.area.within(room.width, room.height), things)

    def bounds(self, room: Room) -> tuple[int, int, int, int]:
        """Left, top, width and height. The selection must not be empty."""
        cells = [cell_of(room, thing) for thing in self.things]
        if area := self.area:
            cells += [
                (area.left, area.top),
                (area.left + area.width - 1, area.top + area.height - 1),
            ]
        xs, ys = zip(*cells, strict=True)
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _exists(room: Room, thing: Thing) -> bool:
    if isinstance(thing, MonsterRef):
        return thing.group < len(room.groups) and thing.index < len(
            room.groups[thing.group].monsters
        )
    if isinstance(thing, BonusRef):
        return thing.index < len(room.bonuses)
    return room.tile(thing.cell) == thing.tile


def walls_in(room: Room, area: Area) -> Area:
    return Area.of_mask(room.wall_mask() & area.window(0, 0, room.width, room.height))


def delete(room: Room, selection: Selection) -> Room:
    return paint(remove_things(room, selection.things), selection.area, FLOOR)


def shift(room: Room, selection: Selection, dx: int, dy: int) -> tuple[Room, Selection]:
    """Moves as far as the edges of the map allow."""
    left, top, width, height = selection.bounds(room)
    back_x, back_y = _way_back(room, left + dx, top + dy, width, height)
    return transform(room, selection, Isometry(dx + back_x, dy + back_y))


def turn(room: Room, selection: Selection, how: Turn) -> tuple[Room, Selection]:
    """Flips or rotates in place."""
    left, top, width, height = selection.bounds(room)
    move = Isometry.turning(how, left, top, width, height)
    corners = move.cell((left, top)), move.cell((left + width - 1, top + height - 1))
    if move.swaps_axes:
        width, height = height, width
    if width > room.width or height > room.height:
        raise InputError(tr("Turned that way, the selection would not fit in the room."))
    left, top = map(min, zip(*corners, strict=True))
    return transform(room, selection, move.then_shifted(*_way_back(room, left, top, width, height)))


def _way_back(room: Room, left: int, top: int, width: int, height: int) -> Cell:
    return (
        max(min(left, room.width - width), 0) - left,
        max(min(top, room.height - height), 0) - top,
    )


def transform(room: Room, selection: Selection, move: Isometry) -> tuple[Room, Selection]:
    """Things keep their order, so moving them back gives the very same room."""
    targets = {thing: move.cell(cell_of(room, thing)) for thing in selection.things}
    walls, area = move.area(walls_in(room, selection.area)), move.area(selection.area)
    edited = move_things(room, targets)
    edited = paint(paint(edited, selection.area | area, FLOOR), walls, WALL)
    if move.swaps_axes:
        edited = turn_patrols(edited, selection.monsters)
    things = frozenset(
        MarkerRef(thing.tile, cell)
        if isinstance(thing, MarkerRef) and edited.tile(cell) == thing.tile
        else thing
        for thing, cell in targets.items()
    )
    return edited, Selection(area, things)


def turn_patrols(room: Room, monsters: list[MonsterRef]) -> Room:
    """After a quarter turn, a horizontal patrol is a vertical one."""
    names = {monster: placement_of(room, monster).type for monster in monsters}
    turned = {}
    for name in dict.fromkeys(names.values()):
        old = room.monsters[name]
        if old.movement in _ACROSS:
            new = old.model_copy(update={"movement": _ACROSS[old.movement]})
            twin = next((other for other, each in room.monsters.items() if each == new), None)
            if twin is None:
                room, twin = adopt_type(room, {**room.monsters, name: new}, name)
            turned[name] = twin
    return update_things(room, {m: {"type": turned[n]} for m, n in names.items() if n in turned})
