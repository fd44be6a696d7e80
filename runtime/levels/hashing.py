"""Hashes that say which version of a room or ruleset this is. They are stored for good.

Each is the SHA-256 of canonical JSON: sorted keys, no spaces, ASCII only, decimals as whole
thousandths, and values equal to the format's defaults left out, so that a new optional key
changes no old hash. `docs/formats.md` spells out the recipe.
"""

import hashlib
import json
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from runtime.levels.fields import thousandths
from runtime.levels.fight import Fight
from runtime.levels.room import Room


def digest(scheme: str, value: object) -> str:
    """The hash of plain data, under a scheme name that carries its version."""
    text = json.dumps([scheme, value], sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode("ascii")).hexdigest()


def canonical(model: BaseModel, leave_out: Collection[str] = ()) -> dict[str, Any]:
    """A model as plain data, without the keys that hold their default."""
    data = {}
    for key, field in type(model).model_fields.items():
        value = getattr(model, key)
        if key in leave_out or value == field.get_default(call_default_factory=True):
            continue
        data[key] = thousandths(value) if field.annotation is float else _plain(value)
    return data


def _plain(value: object) -> object:
    if isinstance(value, BaseModel):
        return canonical(value)
    if isinstance(value, float):
        return thousandths(value)
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return value


def gameplay_hash(room: Room) -> str:
    """Covers exactly what the engine reads. Names, art, unused types and empty groups are out."""
    types: dict[str, str] = {}

    def type_hash(name: str) -> str:
        if name not in types:
            body = canonical(room.monsters[name], leave_out={"sprite", "loot"})
            if "children" in body:
                body["children"]["type"] = type_hash(body["children"]["type"])
            if fight := room.monsters[name].fight:
                body["fight"] = _fight_as_played(fight)
            types[name] = digest("roomwright.monster.1", body)
        return types[name]

    groups = [[[type_hash(m.type), *m.at] for m in group.monsters] for group in room.groups]
    return digest(
        "roomwright.gameplay.1",
        {
            "map": room.map,
            "bonuses": sorted([*bonus.at, bonus.type] for bonus in room.bonuses),
            "groups": [group for group in groups if group],
            **({} if room.needs_exit else {"needs_exit": False}),
        },
    )


def _fight_as_played(fight: Fight) -> dict[str, Any]:
    """With no names or art, and each minion by its own hash."""
    body = canonical(fight, leave_out={"monsters", "scale"})
    phases = body.get("phases", [])
    for named in (*phases, *(attack for phase in phases for attack in phase.get("attacks", []))):
        named.pop("name", None)
    for summon in (summon for holder in (body, *phases) for summon in holder.get("minions", [])):
        minion = canonical(fight.monsters[summon["type"]], leave_out={"sprite"})
        summon["type"] = digest("roomwright.minion.1", minion)
    return body


def content_hash(room: Room) -> str:
    """Covers everything in the room, names and art included."""
    return digest("roomwright.content.1", canonical(room))
