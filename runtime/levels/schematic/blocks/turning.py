"""Turning and mirroring block states. Rules go by property, so they serve modded blocks too."""

from collections.abc import Mapping
from typing import Final, Literal

from runtime.levels.schematic.state import BlockState

SIDES: Final = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
"""Clockwise from above, with the step that each takes along x and z."""

CLOCKWISE: Final = {"north": "east", "east": "south", "south": "west", "west": "north"}
ANTICLOCKWISE: Final = {after: before for before, after in CLOCKWISE.items()}
OPPOSITE: Final = {side: CLOCKWISE[after] for side, after in CLOCKWISE.items()}

_HANDS: Final = {"left": "right", "right": "left"}
_MIRRORS: Final = {
    "x": {"east": "west", "west": "east", **_HANDS},
    "z": {"north": "south", "south": "north", **_HANDS},
}
# Rails name their two ends in one order only.
_RAIL_SPELLINGS: Final = {
    "south_north": "north_south",
    "west_east": "east_west",
    "east_north": "north_east",
    "west_north": "north_west",
    "east_south": "south_east",
    "west_south": "south_west",
}
# Signs, banners and heads count sixteenths of a turn, clockwise from south.
_SIXTEENTHS: Final = {str(n): n for n in range(16)}


def turned(state: BlockState, quarters: int) -> BlockState:
    """Clockwise from above."""
    for _ in range(quarters % 4):
        properties = _reworded(state, CLOCKWISE)
        for key, value in properties.items():
            if key.endswith("axis"):
                properties[key] = {"x": "z", "z": "x"}.get(value, value)
            elif key == "rotation" and value in _SIXTEENTHS:
                properties[key] = str((_SIXTEENTHS[value] + 4) % 16)
        state = BlockState.of(state.name, properties)
    return state


def mirrored(state: BlockState, axis: Literal["x", "z"]) -> BlockState:
    """`axis` is the coordinate that is negated: x swaps east and west."""
    properties = _reworded(state, _MIRRORS[axis])
    if (rotation := _SIXTEENTHS.get(state.get("rotation"))) is not None:
        properties["rotation"] = str(((16 if axis == "x" else 8) - rotation) % 16)
    return BlockState.of(state.name, properties)


def _reworded(state: BlockState, words: Mapping[str, str]) -> dict[str, str]:
    """Swaps words in keys (a fence's `north`) and in values (`ascending_north`, `inner_left`)."""

    def swap(text: str) -> str:
        return "_".join(words.get(word, word) for word in text.split("_"))

    def respell(before: str) -> str:
        after = swap(before)
        return after if before in _RAIL_SPELLINGS else _RAIL_SPELLINGS.get(after, after)

    return {respell(key): respell(value) for key, value in state.properties}
