"""A bundle without an offensive name or image. It plays exactly as it did."""

import struct
import zlib
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath
from typing import Final

from review.bundle import Bundle
from review.records import REMOVED
from runtime.formats.room_yaml import dump_room
from runtime.levels.art import is_image
from runtime.levels.room import Room


def _crossed_square(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    def shade(x: int, y: int) -> int:
        return 230 if min(abs(x - y), abs(x + y - side + 1)) < 2 else 90

    lines = b"".join(bytes([0, *(shade(x, y) for x in range(side))]) for y in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)  # Eight bits of grey.
    chunks = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(lines, 0)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


REMOVED_IMAGE: Final = _crossed_square(32)


def without_image(bundle: Bundle, image: bytes) -> Bundle:
    files = {name: REMOVED_IMAGE if data == image else data for name, data in bundle.files.items()}
    return replace(bundle, files=files)


def without_name(bundle: Bundle, name: str) -> Bundle:
    """The same bundle if nothing in its room has that name."""
    room = bundle.room()
    taken = {*room.monsters, *(each.sprite for each in room.monsters.values())}
    as_type = _unused(REMOVED + " {}", taken)
    suffix = PurePosixPath(name).suffix if is_image(name) else ""
    as_sprite = _unused("removed-{}" + suffix, taken)

    def swap(holder: dict[str, object] | None, key: str, mark: str) -> None:
        if holder and holder[key] == name:
            holder[key] = mark

    data = room.model_dump(mode="json")
    swap(data, "name", REMOVED)
    swap(data, "background", REMOVED)
    data["monsters"] = {as_type if k == name else k: v for k, v in data["monsters"].items()}
    for monster in data["monsters"].values():
        swap(monster, "sprite", as_sprite)
        swap(monster["children"], "type", as_type)
    for group in data["groups"]:
        swap(group, "name", REMOVED)
        for placement in group["monsters"]:
            swap(placement, "type", as_type)
    if data == room.model_dump(mode="json"):
        return bundle
    files = {as_sprite if key == name else key: file for key, file in bundle.files.items()}
    return replace(bundle, level=dump_room(Room.model_validate(data)), files=files)


def _unused(template: str, taken: set[str]) -> str:
    return next(name for n in count(1) if (name := template.format(n)) not in taken)
