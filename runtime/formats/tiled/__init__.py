"""Tiled maps, as XML or JSON. The reader and the writer are imported on first use."""

from functools import partial

from runtime.formats.base import MAX_FOREIGN_BYTES, Format, RawFile, Target, Written
from runtime.formats.foreign.model import Project
from runtime.i18n import mark
from runtime.levels.room import Room


def _read(file: RawFile) -> Project:
    from runtime.formats.tiled.reader import read_map

    return read_map(file)


def _write(room: Room, target: Target, as_xml: bool) -> Written:
    from runtime.formats.tiled.writer import write_map

    return write_map(room, target, as_xml)


TMX = Format(
    mark("Tiled map"),
    (".tmx",),
    read=_read,
    recognises=lambda file: file.is_xml,
    write=partial(_write, as_xml=True),
    holds=Room,
    limit=MAX_FOREIGN_BYTES,
)

TMJ = Format(
    mark("Tiled map as JSON"),
    (".tmj",),
    read=_read,
    recognises=lambda file: file.has_keys("tilewidth", "tiledversion", "tilesets"),
    write=partial(_write, as_xml=False),
    holds=Room,
    limit=MAX_FOREIGN_BYTES,
)
