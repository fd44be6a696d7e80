"""Edits of what stands on the map: monsters, bonuses, the spawn and the exit."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.edit.tiles import set_tiles
from runtime.levels.fields import Cell
from runtime.levels.grid import EXIT, FLOOR, SPAWN, find
from runtime.levels.room import Bonus, Group, Placement, Room
from runtime.levels.vocabulary import BonusType
from runtime.limits import MAX_BONUSES, MAX_MONSTERS


@dataclass(frozen=True, order=True)
class MonsterRef:
    group: int
    index: int


@dataclass(frozen=True, order=True)
class BonusRef:
    index: int


@dataclass(frozen=True, order=True)
class MarkerRef:
    """A spawn or an exit, which the map itself holds."""

    tile: str
    cell: Cell


Thing = MonsterRef | BonusRef | MarkerRef


def things(room: Room) -> Iterator[tuple[Thing, Cell]]:
    """Everything on the map with its cell, in the order of drawing."""
    for tile in (SPAWN, EXIT):
        for cell in find(room.map, tile):
            yield MarkerRef(tile, cell), cell
    for index, bonus in enumerate(room.bonuses):
        yield BonusRef(index), bonus.at
    for group, index, placement in room.placements():
        yield MonsterRef(group, index), placement.at


def placement_of(room: Room, monster: MonsterRef) -> Placement:
    return room.groups[monster.group].monsters[monster.index]


def cell_of(room: Room, thing: Thing) -> Cell:
    if isinstance(thing, MonsterRef):
        return placement_of(room, thing).at
    return room.bonuses[thing.index].at if isinstance(thing, BonusRef) else thing.cell


def add_monsters(room: Room, group: int, placements: Collection[Placement]) -> Room:
    """Adds to a group, which is made first if the room has too few."""
    if room.monster_count + len(placements) > MAX_MONSTERS:
        raise InputError(tr("A room holds at most {limit} monsters.", limit=MAX_MONSTERS))
    groups = [*room.groups, *[Group()] * (group + 1 - len(room.groups))]
    monsters = (*groups[group].monsters, *placements)
    groups[group] = groups[group].model_copy(update={"monsters": monsters})
    return room.model_copy(update={"groups": tuple(groups)})


def add_bonus(room: Room, bonus: BonusType, cell: Cell) -> Room:
    """Replaces any bonus that is already on the cell."""
    others = [each for each in room.bonuses if each.at != cell]
    if len(others) >= MAX_BONUSES:
        raise InputError(tr("A room holds at most {limit} bonuses.", limit=MAX_BONUSES))
    return room.model_copy(update={"bonuses": (*others, Bonus(type=bonus, at=cell))})


def update_things(room: Room, values: Mapping[Thing, Mapping[str, object]]) -> Room:
    """Gives monsters and bonuses another `type` or `at`."""
    groups = [list(group.monsters) for group in room.groups]
    bonuses = list(room.bonuses)
    for thing, update in values.items():
        if isinstance(thing, MonsterRef):
            groups[thing.group][thing.index] = placement_of(room, thing).model_copy(update=update)
        elif isinstance(thing, BonusRef):
            bonuses[thing.index] = bonuses[thing.index].model_copy(update=update)
    return _rebuilt(room, groups, bonuses)


def move_things(room: Room, targets: Mapping[Thing, Cell]) -> Room:
    """A spawn or exit stays put rather than leave the map or replace one that does not move."""
    markers = {thing: cell for thing, cell in targets.items() if isinstance(thing, MarkerRef)}
    lifted = set_tiles(room, {marker.cell: FLOOR for marker in markers})
    if all(room.contains(c) and lifted.tile(c) not in (SPAWN, EXIT) for c in markers.values()):
        room = set_tiles(lifted, {cell: marker.tile for marker, cell in markers.items()})
    return update_things(room, {thing: {"at": cell} for thing, cell in targets.items()})


def remove_things(room: Room, doomed: Collection[Thing]) -> Room:
    if not doomed:
        return room
    gone = set(doomed)
    groups = [
        [each for m, each in enumerate(group.monsters) if MonsterRef(g, m) not in gone]
        for g, group in enumerate(room.groups)
    ]
    bonuses = [each for b, each in enumerate(room.bonuses) if BonusRef(b) not in gone]
    markers = {thing.cell: FLOOR for thing in gone if isinstance(thing, MarkerRef)}
    return set_tiles(_rebuilt(room, groups, bonuses), markers)


def _rebuilt(room: Room, groups: list[list[Placement]], bonuses: list[Bonus]) -> Room:
    rebuilt = tuple(
        old if list(old.monsters) == new else old.model_copy(update={"monsters": tuple(new)})
        for old, new in zip(room.groups, groups, strict=True)
    )
    return room.model_copy(update={"groups": rebuilt, "bonuses": tuple(bonuses)})
