"""Rooms: proved by a clear, and the only kind that enters the dungeon pool."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import dist

from review.kinds.base import Handler
from review.kinds.fights import Eraser, fight_texts, fight_types, rename_sprites
from review.records import Pin, PinKind, Thread
from runtime.analysis import likeness
from runtime.analysis.diff import RoomDiff, Sort, diff_rooms
from runtime.checks import Problem, check_room
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.formats.room_yaml import ROOM_SUFFIX, dump_room, parse_room
from runtime.i18n import tr, trn
from runtime.levels import hashing
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset


class RoomHandler(Handler[Room]):
    pin_kinds = frozenset({PinKind.WHOLE, PinKind.CELL, PinKind.MONSTER, PinKind.MOMENT})

    def parse(self, data: bytes) -> Room:
        return parse_room(data)

    def dump(self, level: Room) -> bytes:
        return dump_room(level)

    def suffix(self, data: bytes) -> str:
        return ROOM_SUFFIX

    def played(self, level: Room) -> Room:
        return level

    def problems(self, level: Room, ruleset: Ruleset, images: Images | None) -> list[Problem]:
        return check_room(level, ruleset, images)

    def gameplay_hash(self, level: Room) -> str:
        return hashing.gameplay_hash(level)

    def content_hash(self, level: Room) -> str:
        return hashing.content_hash(level)

    def summary(self, level: Room) -> list[str]:
        return [
            f"{level.width}×{level.height}",
            trn("{n} group", "{n} groups", len(level.groups)),
            trn("{n} monster", "{n} monsters", level.monster_count),
        ]

    def signature(self, level: Room) -> Sequence[int]:
        return likeness.signature(level)

    def is_near_copy(self, level: Room, other: Room) -> bool:
        return likeness.is_near_copy(level, other)

    def place(self, pin: Pin, level: Room) -> Pin:
        cell = pin.cell and tuple(pin.cell)
        for group, index, placement in level.placements():
            named = (group, index) == (pin.group, pin.index)
            there = pin.index is None and placement.at == cell and pin.group in (None, group)
            if named or there:
                return Pin(PinKind.MONSTER, placement.at, group, index)
        raise InputError(tr("this revision has no such monster"))

    def diff(self, old: Room, new: Room) -> RoomDiff:
        return diff_rooms(old, new)

    def follow(self, thread: Thread, diff: RoomDiff) -> Thread:
        return follow_on_floor(thread, diff)

    def texts(self, level: Room) -> Iterator[tuple[str, str]]:
        yield from ((tr("Group's name"), group.name) for group in level.groups)
        for name, monster in level.monsters.items():
            yield tr("Monster's name"), name
            yield from fight_texts(monster.fight) if monster.fight else ()

    def without_text(self, level: Room, text: str) -> tuple[Room, str]:
        types = level.monsters.values()
        minions = (name for each in types if each.fight for name in fight_types(each.fight))
        eraser = Eraser(text, {*level.monsters, *(each.sprite for each in types), *minions})
        data = level.model_dump(mode="json")
        eraser.swap(data, "name")
        eraser.swap(data, "background")
        eraser.swap_types(data)
        for monster in data["monsters"].values():
            eraser.swap(monster["children"], "type", eraser.as_type)
            if monster["fight"]:
                eraser.swap_in_fight(monster["fight"])
        for group in data["groups"]:
            eraser.swap(group, "name")
            for placement in group["monsters"]:
                eraser.swap(placement, "type", eraser.as_type)
        return Room.model_validate(data), eraser.as_sprite

    def with_sprites(self, level: Room, names: Mapping[str, str]) -> Room:
        data = level.model_dump(mode="json")
        for monster in data["monsters"].values():
            rename_sprites(monster, names)
        return Room.model_validate(data)


def follow_on_floor(thread: Thread, diff: RoomDiff) -> Thread:
    if (was := thread.pin.cell) is None:
        return replace(thread, changed=not diff.is_empty)
    if thread.pin.kind is PinKind.MONSTER:
        moved = [c.new for c in diff.things if c.sort is Sort.MONSTER and c.old == was and c.new]
        if moved:
            return replace(thread, cell=min(moved, key=lambda cell: dist(cell, was)), changed=True)
    return replace(thread, cell=was, changed=diff.changed_at(was))
