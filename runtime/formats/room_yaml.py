"""The room file: YAML made to be read, typed and diffed."""

import re
from itertools import takewhile, zip_longest
from pathlib import Path
from typing import Any

import yaml

from runtime.errors import InputError
from runtime.formats.files import write_document
from runtime.formats.text.source import Source
from runtime.i18n import tr
from runtime.levels.room import ROOM_FORMAT, Room

ROOM_SUFFIX = ".room.yaml"


def room_from(source: Source) -> Room:
    room = source.validate(Room, source.body("room", ROOM_FORMAT))
    if type(source.tree) is not dict:  # JSON has no comments.
        _refuse_lost_rows(source, room)
    return room


def _refuse_lost_rows(source: Source, room: Room) -> None:
    """A row that starts with a wall is a comment to YAML, unless it is indented in a block."""
    key_line = source.line(("map",))
    is_row = re.compile(rf"\s*[#.SEse]{{{room.width}}}\s*").fullmatch
    rows = list(takewhile(is_row, source.text.splitlines()[key_line:]))
    if len(rows) > room.height:
        cause = tr(
            "map: a row that starts with # is read as a comment and lost; "
            "write 'map: |' and indent every row below it alike"
        )
        read = zip_longest((row.strip().upper() for row in rows), room.map)
        lost = next(index for index, (typed, kept) in enumerate(read) if typed != kept)
        raise InputError(cause, source.file, key_line + 1 + lost)


def parse_room(data: bytes, file: str = "room") -> Room:
    """Reads a room from bytes. `file` only names it in errors."""
    return room_from(Source.parse(data, file))


def load_room(path: Path | str) -> Room:
    return room_from(Source.read(Path(path)))


def dump_room(room: Room) -> bytes:
    """The room's file. The same room always gives the same bytes."""
    data = room.model_dump(mode="json", exclude_none=True)
    data["map"] = Block("\n".join(room.map) + "\n")
    for name, monster in data["monsters"].items():
        if fight := room.monsters[name].fight:
            monster["fight"] = fight.model_dump(mode="json", exclude_defaults=True)
        for key in ("boss", "weapons", "shields", "loot"):
            if not monster[key]:
                del monster[key]
    if not room.bonuses:
        del data["bonuses"]
    return dump_yaml(data)


def dump_yaml(data: dict[str, Any]) -> bytes:
    """In the layout that all of our YAML files share."""
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 20)
    return text.encode()


def save_room(room: Room, path: Path | str) -> None:
    write_document(Path(path), dump_room(room))


class Block(str):
    """Text to write below a `|`."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_mapping(dumper: _Dumper, data: dict[str, Any]) -> yaml.Node:
    # Stats, weapons and placements read best on one line each.
    is_leaf = all(key == "at" or not isinstance(v, dict | list | Block) for key, v in data.items())
    return dumper.represent_mapping("tag:yaml.org,2002:map", data, flow_style=is_leaf)


def _represent_list(dumper: _Dumper, data: list[Any]) -> yaml.Node:
    is_flat = not any(isinstance(item, dict) for item in data)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_flat)


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    # Left bare, YAML folds unusual line breaks, and readers forgive a pasted no-break space.
    style = "|" if isinstance(text, Block) else None if text.isprintable() else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style=style)


_Dumper.add_representer(dict, _represent_mapping)
_Dumper.add_representer(list, _represent_list)
_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(Block, _represent_text)
