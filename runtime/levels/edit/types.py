"""Edits of a room's monster types."""

from collections.abc import Mapping
from itertools import count

from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.levels.edit.things import MonsterRef, remove_things, update_things
from runtime.levels.monster import MonsterType
from runtime.levels.room import Room
from runtime.limits import MAX_MONSTERS, MAX_NAME_LENGTH

Bestiary = Mapping[str, MonsterType]


def monsters_of_type(room: Room, name: str) -> list[MonsterRef]:
    return [MonsterRef(g, m) for g, m, placement in room.placements() if placement.type == name]


def parents_of(types: Bestiary, name: str) -> list[str]:
    return [n for n, each in types.items() if each.children and each.children.type == name]


def free_name(types: Bestiary, wanted: str) -> str:
    """`drone`, or failing that `drone 2`, `drone 3`..."""
    if wanted not in types:
        return wanted
    stem = wanted.rstrip("0123456789").rstrip()[: MAX_NAME_LENGTH - 6]
    return next(name for n in count(2) if (name := f"{stem} {n}".strip()) not in types)


def set_type(room: Room, name: str, monster: MonsterType) -> Room:
    """Defines or redefines a type."""
    if name not in room.monsters and len(room.monsters) >= MAX_MONSTERS:
        raise InputError(tr("A room holds at most {limit} monster types.", limit=MAX_MONSTERS))
    types = {**room.monsters, name: monster}
    if monster.children:
        child = types.get(monster.children.type)
        if child is None or child.children or parents_of(types, name):
            raise InputError(tr("A child must be a type that has no children of its own."))
    return room.model_copy(update={"monsters": types})


def adopt_type(room: Room, source: Bestiary, name: str) -> tuple[Room, str]:
    """Brings in a type from elsewhere, with its child. Gives the name that it has in the room.

    A type of the room is reused if it is the same, and never overwritten if it is not.
    """
    monster = source[name]
    if monster.children:
        room, child = adopt_type(room, source, monster.children.type)
        monster = _with_child(monster, child)
    if room.monsters.get(name) == monster:
        return room, name
    for other_name, other in room.monsters.items():
        if other == monster and other_name.startswith(name):
            return room, other_name
    name = free_name(room.monsters, name)
    return set_type(room, name, monster), name


def rename_type(room: Room, old: str, new: str) -> Room:
    new = new.strip()[:MAX_NAME_LENGTH].strip()
    if new == old:
        return room
    if not new:
        raise InputError(tr("A monster type needs a name."))
    if new in room.monsters:
        raise InputError(tr("There is already a monster type named {name}.", name=quoted(new)))
    parents = parents_of(room.monsters, old)
    types = {
        new if name == old else name: _with_child(each, new) if name in parents else each
        for name, each in room.monsters.items()
    }
    room = update_things(room, {ref: {"type": new} for ref in monsters_of_type(room, old)})
    return room.model_copy(update={"monsters": types})


def remove_type(room: Room, name: str) -> Room:
    """Takes its monsters with it, and leaves its parents childless."""
    parents = parents_of(room.monsters, name)
    types = {
        other: each.model_copy(update={"children": None}) if other in parents else each
        for other, each in room.monsters.items()
        if other != name
    }
    room = remove_things(room, monsters_of_type(room, name))
    return room.model_copy(update={"monsters": types})


def _with_child(parent: MonsterType, child: str) -> MonsterType:
    children = parent.children and parent.children.model_copy(update={"type": child})
    return parent.model_copy(update={"children": children})
