"""A level on disk, with all that goes with it. No Qt, so that any thread may load and save."""

import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

from editor.folders import make_folder
from runtime.errors import InputError
from runtime.formats.files import check_size, read_bytes, write_atomically
from runtime.formats.images import Images, image_names, image_path, read_images
from runtime.formats.items.sheet import ItemSheet
from runtime.formats.registry import ROOM_YAML, format_named
from runtime.formats.text.comments import Comment, comments_of, with_comments
from runtime.formats.text.source import Source
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.room import Room
from runtime.levels.schematic.model import Schematic
from runtime.limits import MAX_FILE_BYTES

LevelT = TypeVar("LevelT", Room, Boss, Schematic, ItemSheet)


@dataclass(frozen=True)
class LevelFile(Generic[LevelT]):
    kind: ClassVar[str]
    suffix: ClassVar[str]
    limit: ClassVar[int] = MAX_FILE_BYTES

    level: LevelT
    images: Images = field(default_factory=dict)
    comments: tuple[Comment, ...] = ()
    path: Path | None = None
    fingerprint: str = ""
    """Of the bytes on disk, to tell when another program changes them."""

    @staticmethod
    def parse(source: Source) -> LevelT:
        raise NotImplementedError

    def dump(self, folder: Path) -> bytes:
        raise NotImplementedError

    def as_json(self) -> dict[str, Any]:
        """The level for a recovery copy, with its `kind`."""
        raise NotImplementedError

    @classmethod
    def of_json(cls, stored: dict[str, Any]) -> Self:
        raise NotImplementedError

    @property
    def room(self) -> Room:
        """The level as it is drawn and played."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        return self.path.name if self.path else self.level.name or tr("Untitled")

    @property
    def can_be_saved_back(self) -> bool:
        """Not an export, which saving would fill with YAML."""
        return self.path is None or format_named(self.path) in (ROOM_YAML, None)

    @classmethod
    def read(cls, path: Path) -> Self:
        data = read_bytes(path)
        return cls.of_source(Source.parse(data, str(path)), data, path)

    @classmethod
    def of_source(cls, source: Source, data: bytes, path: Path) -> Self:
        file = cls(cls.parse(source), {}, comments_of(source), path, fingerprint(data))
        return replace(file, images=read_images(file.room, path.parent))

    def write(self, path: Path) -> Self:
        """Writes the level, and any of its images that are not beside it yet."""
        data = with_comments(self.dump(path.parent), self.comments)
        check_size(data, str(path))
        for name in image_names(self.room):
            target = image_path(path.parent, name)
            if name in self.images and target and not target.exists():
                make_folder(target.parent)
                write_atomically(target, self.images[name])
        write_atomically(path, data)
        return replace(self, path=path, fingerprint=fingerprint(data))


def fingerprint_of(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """Empty for a file that cannot be read."""
    try:
        return fingerprint(read_bytes(path, limit))
    except InputError:
        return ""


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
