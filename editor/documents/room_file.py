"""A room on disk, with all that goes with it. No Qt, so that any thread may load and save."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from editor.folders import make_folder
from runtime.errors import InputError
from runtime.formats.comments import Comment, comments_of, with_comments
from runtime.formats.files import check_size, read_bytes, write_atomically
from runtime.formats.images import Images, image_names, image_path, read_images
from runtime.formats.room_yaml import dump_room, room_from
from runtime.formats.source import Source
from runtime.i18n import tr
from runtime.levels.room import Room


@dataclass(frozen=True)
class RoomFile:
    room: Room
    images: Images = field(default_factory=dict)
    comments: tuple[Comment, ...] = ()
    path: Path | None = None
    fingerprint: str = ""
    """Of the bytes on disk, to tell when another program changes them."""

    @property
    def title(self) -> str:
        return self.path.name if self.path else self.room.name or tr("Untitled")


def fingerprint_of(path: Path) -> str:
    """Empty for a file that cannot be read."""
    try:
        return _fingerprint(read_bytes(path))
    except InputError:
        return ""


def read_room_file(path: Path) -> RoomFile:
    data = read_bytes(path)
    return room_file_from(Source.parse(data, str(path)), data, path)


def room_file_from(source: Source, data: bytes, path: Path) -> RoomFile:
    room = room_from(source)
    images = read_images(room, path.parent)
    return RoomFile(room, images, comments_of(source), path, _fingerprint(data))


def write_room_file(file: RoomFile, path: Path) -> RoomFile:
    """Writes the room, and any of its images that are not beside it yet."""
    data = with_comments(dump_room(file.room), file.comments)
    check_size(data, str(path))
    for name in image_names(file.room):
        target = image_path(path.parent, name)
        if name in file.images and target and not target.exists():
            make_folder(target.parent)
            write_atomically(target, file.images[name])
    write_atomically(path, data)
    return RoomFile(file.room, file.images, file.comments, path, _fingerprint(data))


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
