"""States that old Minecraft worked out from a block's neighbours, and so never stored."""

from collections.abc import Callable
from typing import Final

from runtime.levels.schematic.blocks.forms import Form, form_of
from runtime.levels.schematic.blocks.joining import Around, flag, is_full, joined, settled
from runtime.levels.schematic.blocks.turning import ANTICLOCKWISE, CLOCKWISE, OPPOSITE, SIDES
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import BlockState

Rule = Callable[[BlockState, Around], BlockState]

_POWER_SOURCES: Final = (
    *("redstone_wire", "redstone_torch", "redstone_wall_torch", "redstone_block", "lever"),
    *("_button", "_pressure_plate", "comparator", "daylight_detector", "detector_rail"),
    *("tripwire_hook", "trapped_chest"),
)


def with_derived_states(schematic: Schematic) -> Schematic:
    box = schematic.box
    schematic = settled(schematic, box, lambda state: _rule(state) is not None, _derived)
    schematic = settled(schematic, box, lambda state: state.is_chest, _paired_chest)
    schematic = settled(schematic, box, _is_wire, _wire, slopes=True)
    return joined(joined(schematic, box, [Form.STAIRS]), box)


def _rule(state: BlockState) -> Rule | None:
    if not state.name.startswith("minecraft:"):
        return None
    if state.is_chest:
        return _faced_chest
    if state.get("half") == "upper" and form_of(state) is Form.PLANT:
        return _top_of_plant
    if state.get("snowy"):
        return _snowy
    by_form = {Form.DOOR: _door, Form.GATE: _gate, Form.VINE: _vine}
    by_name = {"tripwire": _tripwire, "chorus_plant": _chorus}
    return by_form.get(form_of(state)) or by_name.get(state.short_name)


def _derived(state: BlockState, around: Around) -> BlockState:
    rule = _rule(state)
    return rule(state, around) if rule else state


def _door(state: BlockState, around: Around) -> BlockState:
    """The lower half stored its facing, and the upper half its hinge."""
    lower = state.get("half") == "lower"
    other = around["up" if lower else "down"]
    if other.name != state.name or other.get("half") == state.get("half"):
        return state
    keys = ("hinge", "powered") if lower else ("facing", "open")
    return state.having(**{key: other.get(key) for key in keys})


def _top_of_plant(state: BlockState, around: Around) -> BlockState:
    below = around["down"]
    is_foot = form_of(below) is Form.PLANT and below.get("half") == "lower"
    return below.having(half="upper") if is_foot else state


def _snowy(state: BlockState, around: Around) -> BlockState:
    return state.having(snowy=flag(around["up"].short_name in ("snow", "snow_block")))


def _gate(state: BlockState, around: Around) -> BlockState:
    facing = state.get("facing", "north")
    beside = (around[CLOCKWISE[facing]], around[ANTICLOCKWISE[facing]])
    return state.having(in_wall=flag(Form.WALL in map(form_of, beside)))


def _vine(state: BlockState, around: Around) -> BlockState:
    clings = any(state.get(side) == "true" for side in SIDES)
    return state.having(up=flag(is_full(around["up"]) or not clings))


def _tripwire(state: BlockState, around: Around) -> BlockState:
    return state.having(**{side: flag("tripwire" in around[side].name) for side in SIDES})


def _chorus(state: BlockState, around: Around) -> BlockState:
    sides = {side: flag("chorus" in other.name) for side, other in around.items()}
    if around["down"].short_name == "end_stone":
        sides["down"] = "true"
    return state.having(**sides)


def _faced_chest(state: BlockState, around: Around) -> BlockState:
    """One with no facing turns its back to a wall. A pair cannot face along itself."""
    partners = [side for side in SIDES if around[side].name == state.name]
    facings = [CLOCKWISE[partners[0]], ANTICLOCKWISE[partners[0]]] if partners else list(SIDES)
    if state.get("facing") in facings:
        return state

    def drawback(side: str) -> tuple[bool, bool, str]:
        return is_full(around[side]), not is_full(around[OPPOSITE[side]]), side

    return state.having(facing=min(facings, key=drawback))


def _paired_chest(state: BlockState, around: Around) -> BlockState:
    facing = state.get("facing")
    for side in (CLOCKWISE[facing], ANTICLOCKWISE[facing]):
        other = around[side]
        if other.name == state.name and other.get("facing") in (facing, OPPOSITE[facing]):
            shared = min(facing, other.get("facing"))
            return state.having(
                facing=shared, type="left" if side == CLOCKWISE[shared] else "right"
            )
    return state


def _is_wire(state: BlockState) -> bool:
    return state.name == "minecraft:redstone_wire"


def _wire(state: BlockState, around: Around) -> BlockState:
    def reach(side: str) -> str:
        other = around[side]
        if is_full(other) and _is_wire(around[f"{side} up"]) and not is_full(around["up"]):
            return "up"
        joins = (
            other.name.endswith(_POWER_SOURCES)
            or (other.short_name == "repeater" and other.get("facing") in (side, OPPOSITE[side]))
            or (other.short_name == "observer" and other.get("facing") == side)
            or (not is_full(other) and _is_wire(around[f"{side} down"]))
        )
        return "side" if joins else "none"

    return state.having(**{side: reach(side) for side in SIDES})
