"""Stamps as files: on the clipboard, where another window can take them, and in the library."""

import base64
import json
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import Base64Bytes, BeforeValidator
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from editor.folders import data_folder, make_folder
from runtime.errors import InputError
from runtime.formats.files import write_atomically
from runtime.formats.images import Images, image_names, looks_like_image
from runtime.formats.text.source import Source
from runtime.i18n import tr
from runtime.levels import grid
from runtime.levels.area import Area
from runtime.levels.edit.stamp import Stamp
from runtime.levels.fields import Model, Name
from runtime.levels.room import Room

STAMP_FORMAT = 1
MIME_TYPE = "application/x-roomwright-stamp+json"


@dataclass(frozen=True)
class StampFile:
    stamp: Stamp
    images: Images
    name: str = ""
    path: Path | None = None


class _Stored(Model):
    format: Literal[1]
    kind: Literal["stamp"]
    name: Name = ""
    room: Room
    area: Annotated[grid.Rows, BeforeValidator(grid.parse_rows)]
    """A # for each cell whose wall or floor is part of the stamp."""
    images: dict[str, Base64Bytes]


def dump_stamp(file: StampFile) -> bytes:
    room = file.stamp.room
    mask = file.stamp.area.window(0, 0, room.width, room.height)
    used = [name for name in image_names(room) if name in file.images]
    stored = {
        "format": STAMP_FORMAT,
        "kind": "stamp",
        "name": file.name,
        "room": room.model_dump(mode="json"),
        "area": ["".join(row) for row in np.where(mask, grid.WALL, grid.FLOOR).tolist()],
        "images": {name: base64.b64encode(file.images[name]).decode() for name in used},
    }
    return json.dumps(stored).encode()


def stamp_from(source: Source, path: Path | None = None) -> StampFile:
    stored = source.validate(_Stored, source.body("stamp", STAMP_FORMAT))
    area = Area.of_mask(Room(map=stored.area).wall_mask())
    images = {name: data for name, data in stored.images.items() if looks_like_image(data)}
    return StampFile(Stamp(stored.room, area), images, stored.name, path)


def copy_to_clipboard(file: StampFile) -> None:
    content = QMimeData()
    content.setData(MIME_TYPE, dump_stamp(file))
    content.setText("\n".join(file.stamp.room.map) + "\n")
    QGuiApplication.clipboard().setMimeData(content)


def stamp_on_clipboard() -> StampFile:
    """What a room editor copied, or rows of a map copied as text. Raises InputError otherwise."""
    content = QGuiApplication.clipboard().mimeData()
    if content is not None and content.hasFormat(MIME_TYPE):
        return stamp_from(Source.parse(bytes(content.data(MIME_TYPE).data()), tr("clipboard")))
    try:
        room = Room(map=grid.parse_rows(content.text() if content is not None else ""))
    except ValueError:
        raise InputError(tr("The clipboard holds no part of a room.")) from None
    return StampFile(Stamp(room, Area.rectangle((0, 0), (room.width - 1, room.height - 1))), {})


def saved_stamps() -> tuple[list[StampFile], list[InputError]]:
    """The library by name, and the faults of any files in it that cannot be read."""
    stamps, faults = [], []
    for path in sorted((data_folder() / "stamps").glob("*.stamp.json")):
        try:
            stamps.append(stamp_from(Source.read(path), path))
        except InputError as fault:
            faults.append(fault)
    return sorted(stamps, key=lambda each: each.name.casefold()), faults


def save_stamp(file: StampFile) -> None:
    folder = make_folder(data_folder() / "stamps")
    write_atomically(folder / f"{secrets.token_hex(6)}.stamp.json", dump_stamp(file))
