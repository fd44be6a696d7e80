"""The custom properties in which a Tiled map keeps what only a room has."""

import json
from typing import Any, Final

from pydantic import ValidationError

from runtime.errors import InputError
from runtime.formats.foreign.model import MONSTER
from runtime.formats.foreign.node import Node
from runtime.formats.text.source import explain, parse_json
from runtime.i18n import tr
from runtime.levels.room import Room

TILED_EXPORT_FORMAT: Final = 1

FORMAT: Final = "roomwright.format"
GROUP: Final = "roomwright.group"
"""Marks an object layer as a group. It holds the layer's stand-in name, if the group has none."""
_LONGEST_TYPE: Final = 20_000
_KEYS: Final = {"roomwright.name": "name", "roomwright.background": "background"}


def room_properties(room: Room) -> dict[str, str | int]:
    types = {MONSTER + n: json.dumps(m.model_dump(mode="json")) for n, m in room.monsters.items()}
    keys = {name: getattr(room, key) for name, key in _KEYS.items()}
    return {FORMAT: TILED_EXPORT_FORMAT, **keys, **types}


def properties_of(owner: Node) -> dict[str, Node]:
    found = owner["properties"]
    if isinstance(found.value, dict):  # Before Tiled 1.2.
        return {name: found[name] for name in found.value}
    return {each["name"].text(): each["value"] for each in found}


def is_ours(name: str) -> bool:
    return name.startswith(("roomwright.", MONSTER))


def exported_room(root: Node) -> Room | None:
    """A room with no map yet, if the map was exported from one."""
    found = properties_of(root)
    if FORMAT not in found:
        return None
    if (format := found[FORMAT].whole(least=1)) > TILED_EXPORT_FORMAT:
        cause = tr(
            "format {found} is newer than this Roomwright reads ({newest}); update Roomwright",
            found=format,
            newest=TILED_EXPORT_FORMAT,
        )
        raise found[FORMAT].error(cause)
    body: dict[str, Any] = {key: found[name].text() for name, key in _KEYS.items() if name in found}
    body["monsters"] = types = {}
    for name, node in found.items():
        if name.startswith(MONSTER):
            try:
                types[name.removeprefix(MONSTER)] = parse_json(
                    node.text(longest=_LONGEST_TYPE), node.file
                )
            except InputError as error:
                raise node.error(f"{name[:60]}: {error.cause}") from error
    try:
        return Room.model_validate({**body, "map": "."})
    except ValidationError as error:
        path, cause, _ = explain(error.errors(include_url=False)[0])
        culprit = found.get(f"{MONSTER}{path[1]}") if len(path) > 1 else None
        place = ".".join(str(step)[:40] for step in path)
        raise (culprit or root["properties"]).error(f"{place}: {cause}") from None
