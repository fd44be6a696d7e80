"""The JSON Schema of a room file, made from the models that read it."""

from typing import Any

from runtime.levels.room import ROOM_FORMAT, Room
from runtime.limits import MAX_BONUSES, MAX_EQUIPMENT, MAX_MONSTERS, MAX_NAME_LENGTH, MAX_ROOM_SIDE

_ROW = f"[#.SEse]{{1,{MAX_ROOM_SIDE}}}"
_MOST_ITEMS = {
    "bonuses": MAX_BONUSES,
    "groups": MAX_MONSTERS,
    "monsters": MAX_MONSTERS,
    "weapons": MAX_EQUIPMENT,
    "shields": MAX_EQUIPMENT,
}


def room_schema() -> dict[str, Any]:
    """It describes the tidy spelling. The reader forgives more, and `check` finds more."""
    schema = Room.model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        if "enum" in model:
            # It comes from a docstring, which the compiled engine does not keep.
            model.pop("description", None)
        for key, field in model.get("properties", {}).items():
            if field.get("type") == "array" and key in _MOST_ITEMS:
                field["maxItems"] = _MOST_ITEMS[key]
            elif field.get("type") == "string" and "const" not in field:
                field["maxLength"] = MAX_NAME_LENGTH
    rows = {"type": "string", "pattern": f"^{_ROW}$"}
    keys = schema["properties"]
    keys["$schema"] = {"type": "string"}
    keys["map"] = {
        "title": "Map",
        "description": "Rows of # wall, . floor, S spawn and E exit",
        "anyOf": [
            {"type": "string", "pattern": r"^\s*[#.SEse][#.SEse\s]*$"},
            {"type": "array", "items": rows, "minItems": 1, "maxItems": MAX_ROOM_SIDE},
        ],
    }
    # A type with nothing after its name takes every default.
    types = keys["monsters"]
    types["additionalProperties"] = {"anyOf": [types["additionalProperties"], {"type": "null"}]}
    types["maxProperties"] = MAX_MONSTERS
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Roomwright room, format {ROOM_FORMAT}",
        "type": "object",
        "required": ["kind", "map"],
        "additionalProperties": False,
        "properties": keys,
        "$defs": schema["$defs"],
    }
