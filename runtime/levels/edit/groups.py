"""Edits of the list of groups."""

from collections.abc import Collection, Iterable

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.edit.things import MonsterRef, add_monsters, placement_of, remove_things
from runtime.levels.room import Group, Room
from runtime.limits import MAX_MONSTERS


def group_title(room: Room, index: int) -> str:
    return room.groups[index].name or tr("Group {number}", number=index + 1)


def insert_group(room: Room, index: int) -> Room:
    if len(room.groups) >= MAX_MONSTERS:
        raise InputError(tr("A room holds at most {limit} groups.", limit=MAX_MONSTERS))
    return _with(room, (*room.groups[:index], Group(), *room.groups[index:]))


def remove_group(room: Room, index: int) -> Room:
    return _with(room, (*room.groups[:index], *room.groups[index + 1 :]))


def rename_group(room: Room, index: int, name: str) -> Room:
    renamed = room.groups[index].changed(name=name)
    return _with(room, (*room.groups[:index], renamed, *room.groups[index + 1 :]))


def move_group(room: Room, index: int, new_index: int) -> Room:
    groups = list(room.groups)
    groups.insert(new_index, groups.pop(index))
    return _with(room, groups)


def regroup(room: Room, monsters: Collection[MonsterRef], group: int) -> Room:
    """Moves monsters to the end of a group."""
    placements = [placement_of(room, monster) for monster in sorted(monsters)]
    return add_monsters(remove_things(room, monsters), group, placements)


def _with(room: Room, groups: Iterable[Group]) -> Room:
    return room.model_copy(update={"groups": tuple(groups)})
