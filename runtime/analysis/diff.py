"""What differs between two versions of a room, as shapes to draw and as words."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from math import dist

from runtime.analysis.type_diff import match_types, type_changes
from runtime.errors import quoted
from runtime.i18n import tr, trn
from runtime.levels.area import Area
from runtime.levels.edit.groups import group_title
from runtime.levels.fields import Cell
from runtime.levels.hashing import gameplay_hash
from runtime.levels.room import Room

# Past this many of one sort, movers are paired in order and not by distance.
_MOST_PAIRED_BY_DISTANCE = 200


class Sort(StrEnum):
    SPAWN = "spawn"
    EXIT = "exit"
    BONUS = "bonus"
    MONSTER = "monster"


@dataclass(frozen=True)
class ThingChange:
    """Added if it has no `old` cell, removed if it has no `new` one, and otherwise moved."""

    sort: Sort
    type: str
    """A bonus's or a monster's type, by its new name if it has one."""
    old: Cell | None
    new: Cell | None
    group: str = ""
    """The title of a monster's group."""


@dataclass(frozen=True)
class Line:
    text: str
    at: Cell | None = None


@dataclass(frozen=True)
class RoomDiff:
    walls_added: Area
    walls_removed: Area
    things: tuple[ThingChange, ...]
    retuned: frozenset[Cell]
    """Where monsters stand whose type now plays differently."""
    lines: tuple[Line, ...]
    same_gameplay: bool

    @property
    def is_empty(self) -> bool:
        return not self.lines

    def changed_at(self, cell: Cell) -> bool:
        return (
            cell in self.walls_added
            or cell in self.walls_removed
            or cell in self.retuned
            or any(cell in (change.old, change.new) for change in self.things)
        )


def diff_rooms(old: Room, new: Room) -> RoomDiff:
    was, now = Area.of_mask(old.wall_mask()), Area.of_mask(new.wall_mask())
    added, removed = now - was, was - now
    names = match_types(old, new)
    groups = _match_groups(old, new)
    things = (*_fixture_changes(old, new), *_monster_changes(old, new, names, groups))
    type_lines, retuned = type_changes(old, new, names)
    places = {each.type: each.at for _, _, each in new.placements()}
    lines = [
        *map(Line, _room_lines(old, new)),
        *_wall_lines(added, removed),
        *map(Line, _group_lines(old, new, groups)),
        *(Line(text, places.get(name)) for name, text in type_lines),
        *(Line(_describe(change), change.new or change.old) for change in things),
    ]
    same_gameplay = gameplay_hash(old) == gameplay_hash(new)
    if not same_gameplay and _is_reordered(old, new, groups):
        lines.append(Line(tr("The monsters of a group are in another order")))
    cells = frozenset(each.at for _, _, each in new.placements() if each.type in retuned)
    return RoomDiff(added, removed, things, cells, tuple(lines), same_gameplay)


def _room_lines(old: Room, new: Room) -> Iterator[str]:
    if old.name != new.name:
        yield tr("Name: {old} to {new}", old=quoted(old.name), new=quoted(new.name))
    if old.background != new.background:
        yield tr("Galaxy: {old} to {new}", old=old.background, new=new.background)
    sizes = [f"{room.width}×{room.height}" for room in (old, new)]
    if sizes[0] != sizes[1]:
        yield tr("Size: {old} to {new}", old=sizes[0], new=sizes[1])


def _wall_lines(added: Area, removed: Area) -> Iterator[Line]:
    if added:
        yield Line(trn("{n} wall added", "{n} walls added", len(added)), next(iter(added)))
    if removed:
        yield Line(trn("{n} wall removed", "{n} walls removed", len(removed)), next(iter(removed)))


def _match_groups(old: Room, new: Room) -> dict[int, int]:
    """Each old group's index in the new room: by content, then by name, then in order."""
    contents = [[frozenset(m.at for m in g.monsters) for g in room.groups] for room in (old, new)]
    names = [[group.name for group in room.groups] for room in (old, new)]
    anything = [[True] * len(room.groups) for room in (old, new)]
    matched: dict[int, int] = {}
    for before, after in (contents, names, anything):
        taken = set(matched.values())
        waiting: dict[object, list[int]] = defaultdict(list)
        for index in reversed(range(len(after))):
            if index not in taken and after[index]:
                waiting[after[index]].append(index)
        for index, key in enumerate(before):
            if index not in matched and waiting[key]:
                matched[index] = waiting[key].pop()
    return dict(sorted(matched.items()))


def _group_lines(old: Room, new: Room, matched: dict[int, int]) -> Iterator[str]:
    for index, group in enumerate(old.groups):
        title = quoted(group_title(old, index))
        if index not in matched:
            yield tr("{group} removed", group=title)
        elif group.name != new.groups[matched[index]].name:
            yield tr("{old} renamed {new}", old=title, new=quoted(group_title(new, matched[index])))
    for index in sorted(set(range(len(new.groups))) - set(matched.values())):
        yield tr("{group} added", group=quoted(group_title(new, index)))
    if list(matched.values()) != sorted(matched.values()):
        yield tr("The groups are in another order")


def _is_reordered(old: Room, new: Room, matched: dict[int, int]) -> bool:
    pairs = ((old.groups[a].monsters, new.groups[b].monsters) for a, b in matched.items())
    return any(was != now and Counter(was) == Counter(now) for was, now in pairs)


def _fixture_changes(old: Room, new: Room) -> Iterator[ThingChange]:
    yield from _changes(Sort.SPAWN, "", old.spawns, new.spawns)
    yield from _changes(Sort.EXIT, "", old.exits, new.exits)
    for kind in dict.fromkeys(bonus.type for bonus in (*old.bonuses, *new.bonuses)):
        was, now = ([b.at for b in room.bonuses if b.type is kind] for room in (old, new))
        yield from _changes(Sort.BONUS, kind.value, was, now)


def _monster_changes(
    old: Room, new: Room, names: dict[str, str], groups: dict[int, int]
) -> Iterator[ThingChange]:
    # By type and by the group's new index. A removed group has a negative one.
    cells: dict[tuple[int, str], tuple[list[Cell], list[Cell]]] = defaultdict(lambda: ([], []))
    for group, _, each in old.placements():
        cells[groups.get(group, ~group), names.get(each.type, each.type)][0].append(each.at)
    for group, _, each in new.placements():
        cells[group, each.type][1].append(each.at)
    for (group, name), (was, now) in cells.items():
        title = group_title(new, group) if group >= 0 else group_title(old, ~group)
        yield from _changes(Sort.MONSTER, name, was, now, title)


def _changes(
    sort: Sort, type: str, old: list[Cell], new: list[Cell], group: str = ""
) -> Iterator[ThingChange]:
    gone = list((Counter(old) - Counter(new)).elements())
    come = list((Counter(new) - Counter(old)).elements())
    if max(len(gone), len(come)) > _MOST_PAIRED_BY_DISTANCE:
        moves = list(zip(gone, come, strict=False))
        gone, come = gone[len(moves) :], come[len(moves) :]
    else:
        moves = []
        for a, b in sorted(((a, b) for a in gone for b in come), key=lambda pair: dist(*pair)):
            if a in gone and b in come:
                moves.append((a, b))
                gone.remove(a)
                come.remove(b)
    for was, now in [*moves, *((a, None) for a in gone), *((None, b) for b in come)]:
        yield ThingChange(sort, type, was, now, group)


def _describe(change: ThingChange) -> str:
    thing = {
        Sort.SPAWN: tr("Spawn"),
        Sort.EXIT: tr("Exit"),
        Sort.BONUS: tr("Bonus {type}", type=change.type),
        Sort.MONSTER: tr("{type} in {group}", type=change.type, group=quoted(change.group)),
    }[change.sort]
    old, new = (cell and f"{cell[0]}, {cell[1]}" for cell in (change.old, change.new))
    if old and new:
        return tr("{thing}: moved from {old} to {new}", thing=thing, old=old, new=new)
    if new:
        return tr("{thing}: added at {cell}", thing=thing, cell=new)
    return tr("{thing}: removed from {cell}", thing=thing, cell=old)
