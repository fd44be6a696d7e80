"""The boxes that a block is built from, in sixteenths. Each is written as if it faced north."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

from runtime.levels.schematic.blocks.forms import Form, form_of
from runtime.levels.schematic.state import BlockState

SIDES: Final = ("north", "east", "south", "west")


class Piece(NamedTuple):
    west: float
    east: float
    bottom: float
    top: float
    north: float
    south: float
    material: str = ""
    """The name of a block to borrow the look of, such as the wood of a torch's stick."""

    def turned(self, quarters: int) -> "Piece":
        piece = self
        for _ in range(quarters % 4):
            west, east, bottom, top, north, south, material = piece
            piece = Piece(16 - south, 16 - north, bottom, top, west, east, material)
        return piece

    def upside_down(self) -> "Piece":
        return self._replace(bottom=16 - self.top, top=16 - self.bottom)


CUBE: Final = Piece(0, 16, 0, 16, 0, 16)

_WOOD, _IRON, _DARK, _LINEN = (
    f"minecraft:{name}" for name in ("oak_planks", "iron_block", "anvil", "white_wool")
)
_STEPS = {
    "outer_left": [Piece(0, 8, 8, 16, 0, 8)],
    "outer_right": [Piece(8, 16, 8, 16, 0, 8)],
    "inner_left": [Piece(0, 16, 8, 16, 0, 8), Piece(0, 8, 8, 16, 8, 16)],
    "inner_right": [Piece(0, 16, 8, 16, 0, 8), Piece(8, 16, 8, 16, 8, 16)],
}


@lru_cache(maxsize=1 << 14)
def pieces_of(state: BlockState) -> tuple[Piece, ...]:
    form = form_of(state)
    if form is Form.AIR:
        return ()
    if form in _BUILDERS:
        return tuple(_BUILDERS[form](state))
    if state.short_name == "chorus_plant":
        return tuple(_chorus(state))
    furniture = _FURNITURE.get(state.short_name.rpartition("_")[2])
    return tuple(_faced(state, *furniture)) if furniture else (CUBE,)


def axis_of(state: BlockState) -> str:
    """The axis that a log or a rod lies along."""
    facing = {"east": "x", "west": "x", "north": "z", "south": "z"}.get(state.get("facing"))
    along = state.get("axis") or (facing if form_of(state) is Form.ROD else "")
    return along if along in ("x", "z") else "y"


def _post(width: float, bottom: float, top: float, material: str = "") -> Piece:
    low, high = 8 - width / 2, 8 + width / 2
    return Piece(low, high, bottom, top, low, high, material)


def _faced(state: BlockState, *pieces: Piece) -> list[Piece]:
    facing = state.get("facing")
    return [piece.turned(SIDES.index(facing) if facing in SIDES else 0) for piece in pieces]


def _arms(state: BlockState, *pieces: Piece) -> list[Piece]:
    """The pieces, on each side that the block joins."""
    joined = [n for n, side in enumerate(SIDES) if state.get(side) not in ("", "false", "none")]
    return [piece.turned(n) for n in joined for piece in pieces]


def _slab(state: BlockState) -> list[Piece]:
    half = _post(16, 0, 8)
    return [half.upside_down() if state.get("type") == "top" else half]


def _stairs(state: BlockState) -> list[Piece]:
    steps = _STEPS.get(state.get("shape"), [Piece(0, 16, 8, 16, 0, 8)])
    pieces = _faced(state, _post(16, 0, 8), *steps)
    return [piece.upside_down() for piece in pieces] if state.get("half") == "top" else pieces


def _fence(state: BlockState) -> list[Piece]:
    return [_post(4, 0, 16), *_arms(state, Piece(7, 9, 6, 9, 0, 6), Piece(7, 9, 12, 15, 0, 6))]


def _wall(state: BlockState) -> list[Piece]:
    is_tall = any(state.get(side) == "tall" for side in SIDES)
    arms = _arms(state, Piece(5, 11, 0, 16 if is_tall else 14, 0, 8))
    return arms if arms and state.get("up") == "false" else [_post(8, 0, 16), *arms]


def _pane(state: BlockState) -> list[Piece]:
    return _arms(state, Piece(7, 9, 0, 16, 0, 8)) or [_post(3, 0, 16)]


def _door(state: BlockState) -> list[Piece]:
    is_right = state.get("hinge") == "right"
    pieces = [Piece(0, 16, 0, 16, 13, 16)]
    if state.get("open") == "true":
        pieces = [pieces[0].turned(-1 if is_right else 1)]
    elif state.get("half") != "upper":
        left = 2 if is_right else 12
        pieces.append(Piece(left, left + 2, 13, 15, 12, 17, _DARK))
    return _faced(state, *pieces)


def _trapdoor(state: BlockState) -> list[Piece]:
    if state.get("open") == "true":
        return _faced(state, Piece(0, 16, 0, 16, 13, 16))
    lid = _post(16, 0, 3)
    return [lid.upside_down() if state.get("half") == "top" else lid]


def _gate(state: BlockState) -> list[Piece]:
    pieces = [Piece(x, x + 2, 5, 16, 7, 9) for x in (0, 14)]
    if state.get("open") == "true":
        pieces += [Piece(x, x + 2, y, y + 3, 1, 7) for x in (0, 14) for y in (6, 12)]
    else:
        pieces += [Piece(2, 14, y, y + 3, 7, 9) for y in (6, 12)] + [Piece(6, 10, 9, 12, 7, 9)]
    return _faced(state, *pieces)


def _carpet(state: BlockState) -> list[Piece]:
    name = state.short_name
    if name.endswith("wire"):
        return [_post(4, 0, 1), *_arms(state, Piece(7, 9, 0, 1, 0, 6))]
    if name in ("repeater", "comparator"):
        lamps = [Piece(7, 9, 2, 6, z, z + 2, "minecraft:redstone_block") for z in (2, 8)]
        return _faced(state, _post(16, 0, 2), *lamps)
    if state.get("layers") in tuple("12345678"):
        return [_post(16, 0, 2 * int(state.get("layers")))]
    return [_post(14 if name.endswith(("plate", "pad")) else 16, 0, 1)]


def _plant(state: BlockState) -> list[Piece]:
    sheet = Piece(0, 16, 0, 16, 7.99, 8.01)
    return [sheet, sheet.turned(1)]


def _torch(state: BlockState) -> list[Piece]:
    if state.get("facing") in SIDES:
        return _faced(state, Piece(7, 9, 3, 11, 13, 16, _WOOD), Piece(6, 10, 11, 15, 11.5, 15.5))
    return [_post(2, 0, 8, _WOOD), _post(4, 8, 12)]


def _vine(state: BlockState) -> list[Piece]:
    return _arms(state, Piece(0, 16, 0, 16, 0.5, 0.6)) or [_post(16, 0, 0.5)]


def _chorus(state: BlockState) -> list[Piece]:
    bottom, top = 0 if state.get("down") == "true" else 3, 16 if state.get("up") == "true" else 13
    return [_post(10, bottom, top), *_arms(state, Piece(4, 12, 4, 12, 0, 3))]


def _chest(state: BlockState) -> list[Piece]:
    west, east = {"left": (1, 16), "right": (0, 15)}.get(state.get("type"), (1, 15))
    latch = {"left": 14, "right": 0}.get(state.get("type"), 7)
    return _faced(
        state,
        Piece(west, east, 0, 14, 1, 15),
        Piece(latch, latch + 2, 7, 12, 0, 1, _IRON),
    )


def _lantern(state: BlockState) -> list[Piece]:
    hanger = _post(1, 9, 16 if state.get("hanging") == "true" else 11, _DARK)
    return [_post(6, 0, 1, _DARK), _post(6, 1, 7), _post(5, 7, 9, _DARK), hanger]


def _rod(state: BlockState) -> list[Piece]:
    lying = Piece(6.5, 9.5, 6.5, 9.5, 0, 16)
    return [{"x": lying.turned(1), "z": lying}.get(axis_of(state), _post(3, 0, 16))]


def _sign(state: BlockState) -> list[Piece]:
    bottom, top = (0, 16) if state.short_name.endswith("banner") else (5, 13)
    if state.get("facing") in SIDES:
        return _faced(state, Piece(1, 15, bottom, top, 14, 16))
    is_across = state.get("rotation") in ("3", "4", "5", "11", "12", "13")
    return [Piece(1, 15, bottom + 2, 16, 7, 9).turned(is_across), _post(1.5, 0, 8, _WOOD)]


def _button(state: BlockState) -> list[Piece]:
    lying = Piece(5, 11, 0, 2, 6, 10)
    places = {"floor": lying, "ceiling": lying.upside_down()}
    return _faced(state, places.get(state.get("face"), Piece(5, 11, 6, 10, 14, 16)))


def _low(state: BlockState) -> list[Piece]:
    if not state.short_name.endswith("bed"):
        return [_post(16, 0, 7)]
    pillow = [Piece(2, 14, 8, 10, 1, 7, _LINEN)] if state.get("part") == "head" else []
    return _faced(state, _post(16, 0, 4, _WOOD), _post(16, 4, 8), *pillow)


def _small(state: BlockState) -> list[Piece]:
    if not state.short_name.startswith("potted"):
        return [_post(3 if state.short_name.endswith("candle") else 7, 0, 7)]
    sheet = Piece(3, 13, 5, 16, 7.99, 8.01)
    return [_post(6, 0, 5, "minecraft:flower_pot"), sheet, sheet.turned(1)]


_BASIN = [Piece(0, 14, 10, 16, 0, 2).turned(quarters) for quarters in range(4)]
_FURNITURE = {
    "hopper": [_post(4, 0, 4), _post(8, 4, 9), _post(16, 9, 10), *_BASIN],
    "cauldron": [_post(12, 0, 3), _post(16, 3, 10), *_BASIN],
    "composter": [_post(16, 0, 10), *_BASIN],
    "anvil": [_post(12, 0, 4), _post(5, 4, 10), Piece(3, 13, 10, 16, 0, 16)],
    "lectern": [_post(16, 0, 2), _post(8, 2, 12), _post(14, 12, 15)],
    "cactus": [_post(14, 0, 16)],
}
"""Cubes to a player, by the last word of their names."""

_BUILDERS: dict[Form, Callable[[BlockState], list[Piece]]] = {
    Form.SLAB: _slab,
    Form.STAIRS: _stairs,
    Form.FENCE: _fence,
    Form.WALL: _wall,
    Form.PANE: _pane,
    Form.DOOR: _door,
    Form.TRAPDOOR: _trapdoor,
    Form.GATE: _gate,
    Form.CARPET: _carpet,
    Form.PLANT: _plant,
    Form.TORCH: _torch,
    Form.LADDER: lambda state: _faced(state, Piece(0, 16, 0, 16, 14.5, 15.5)),
    Form.VINE: _vine,
    Form.CHEST: _chest,
    Form.LANTERN: _lantern,
    Form.ROD: _rod,
    Form.SIGN: _sign,
    Form.BUTTON: _button,
    Form.LOW: _low,
    Form.SMALL: _small,
}
