"""The creator's own sprite images, which lie beside the room or in a folder below it."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from runtime.errors import InputError
from runtime.formats.files import read_bytes
from runtime.levels.art import is_image
from runtime.levels.room import Room
from runtime.limits import MAX_IMAGE_BYTES

Images = Mapping[str, bytes]
"""Image files by the name that a room's `sprite` gives them."""

_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


def image_names(room: Room) -> list[str]:
    types = room.monsters.values()
    minions = [minion for m in types if m.fight for minion in m.fight.monsters.values()]
    return sorted({m.sprite for m in (*types, *minions) if is_image(m.sprite)})


def looks_like_image(data: bytes) -> bool:
    return data.startswith(_SIGNATURES) and len(data) <= MAX_IMAGE_BYTES


def image_path(folder: Path, name: str) -> Path | None:
    """Where a named image lies, or None if the name leads out of the room's folder."""
    try:
        path = (folder / PurePosixPath(name.replace("\\", "/"))).resolve()
    except (OSError, ValueError, RuntimeError):
        return None
    return path if path.is_relative_to(folder.resolve()) else None


def read_images(room: Room, folder: Path) -> dict[str, bytes]:
    """The room's images that can be read. A missing one is left out, and its name is kept."""
    images = {}
    for name in image_names(room):
        path = image_path(folder, name)
        try:
            data = read_bytes(path, MAX_IMAGE_BYTES) if path and path.is_file() else b""
        except (InputError, OSError):
            continue
        if looks_like_image(data):
            images[name] = data
    return images
