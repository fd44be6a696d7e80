"""A block's shape, told from its name and properties, so that modded blocks have one too."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Final

from runtime.levels.schematic.state import VANILLA, BlockState


class Form(StrEnum):
    AIR = "air"
    CUBE = "cube"
    SLAB = "slab"
    """A double slab is a cube."""
    STAIRS = "stairs"
    FENCE = "fence"
    WALL = "wall"
    PANE = "pane"
    """Iron bars too."""
    DOOR = "door"
    TRAPDOOR = "trapdoor"
    GATE = "gate"
    CARPET = "carpet"
    """Whatever lies flat: rails, pressure plates, redstone dust and snow too."""
    PLANT = "plant"
    """Cobwebs and fire too."""
    TORCH = "torch"
    LADDER = "ladder"
    VINE = "vine"
    """Clings to the sides that its properties name."""
    CHEST = "chest"
    LIQUID = "liquid"
    LANTERN = "lantern"
    ROD = "rod"
    """Chains and end rods: along `axis` or `facing`."""
    SIGN = "sign"
    """Banners too."""
    BUTTON = "button"
    """Levers and hooks too."""
    LOW = "low"
    """Beds, campfires and the like: about half a block high."""
    SMALL = "small"
    """Pots, heads, candles and the like, in the middle of their cell."""


# How names end, in whole words. The first match wins, so exceptions come first.
_ENDINGS: Final = (
    (Form.SMALL, r"potted_\w+"),
    (Form.CUBE, "(sea|jack_o)_lantern|mushroom_stem|(crimson|warped)_stem|mangrove_roots"),
    (Form.CUBE, "chorus_flower|piston_head"),
    (Form.SLAB, "slab"),
    (Form.STAIRS, "stairs?"),
    (Form.GATE, "gate"),
    (Form.FENCE, "fence"),
    (Form.WALL, "wall"),
    (Form.PANE, "pane|bars"),
    (Form.TRAPDOOR, "trap_?door"),
    (Form.DOOR, "door"),
    (Form.CHEST, "chest"),
    (Form.TORCH, "torch"),
    (Form.LADDER, "ladder"),
    (Form.VINE, "vine|lichen|sculk_vein|resin_clump"),
    (Form.LIQUID, "water|lava|bubble_column|fluid"),
    (Form.LANTERN, "lantern"),
    (Form.ROD, "chain|rod|bamboo|pointed_dripstone"),
    (Form.SIGN, "sign|banner"),
    (Form.BUTTON, "button|lever|tripwire_hook"),
    (Form.CARPET, "carpet|rail|pressure_plate|redstone_wire|tripwire|repeater|comparator|snow"),
    (Form.CARPET, "lily_pad|petals|frogspawn|leaf_litter"),
    (Form.LOW, "bed|campfire|daylight_detector|stonecutter|cake|sculk_sensor|sculk_shrieker"),
    (Form.SMALL, "flower_pot|head|skull|candle|sea_pickle|egg|cocoa|conduit|brewing_stand"),
    (Form.SMALL, "amethyst_(bud|cluster)|bell"),
    (Form.PLANT, "sapling|propagule|grass|seagrass|fern|bush|mushroom|fungus|roots|sprouts|stem"),
    (Form.PLANT, "vines|vines_plant|kelp|kelp_plant|coral|fan|sugar_cane|nether_wart|crop"),
    (Form.PLANT, "wheat|carrots|potatoes|beetroots|dripleaf|pitcher_plant|blossom|cobweb|fire"),
    (Form.PLANT, r"\w*flowers?|dandelion|poppy|orchid|allium|bluet|tulip|daisy|valley|rose"),
    (Form.PLANT, "lilac|peony"),
)
_PATTERNS: Final = [(form, re.compile(rf"(?:^|_)(?:{words})$")) for form, words in _ENDINGS]

_INTANGIBLE: Final = frozenset(
    VANILLA + name
    for name in ("light", "structure_void", "nether_portal", "end_portal", "scaffolding")
)
_CLIMBED: Final = re.compile(r"(?:^|_)(?:ladder|vines?|vines_plant|scaffolding|rope)$")
_OPENED: Final = (Form.DOOR, Form.TRAPDOOR, Form.GATE)
_HEIGHTS: Final = {
    Form.CUBE: 1.0,
    Form.STAIRS: 1.0,
    Form.PANE: 1.0,
    Form.ROD: 1.0,
    Form.FENCE: 1.5,
    Form.WALL: 1.5,
    Form.CHEST: 0.875,
    Form.LANTERN: 0.5,
    Form.LOW: 0.5,
    Form.SMALL: 0.5,
}


@lru_cache(maxsize=1 << 14)
def form_of(state: BlockState) -> Form:
    if state.is_air:
        return Form.AIR
    form = next((form for form, ending in _PATTERNS if ending.search(state.short_name)), None)
    form = form or _form_by_properties(state)
    return Form.CUBE if form is Form.SLAB and state.get("type") == "double" else form


def _form_by_properties(state: BlockState) -> Form:
    """For a mod's block whose name says nothing."""
    if state.get("hinge"):
        return Form.DOOR
    if state.get("in_wall"):
        return Form.GATE
    if state.get("shape") and state.get("half"):
        return Form.STAIRS
    if state.get("type") in ("top", "bottom"):
        return Form.SLAB
    return Form.CUBE


def obstacle_height(state: BlockState) -> float:
    """How high above its cell's floor a player must be to cross it. Whatever opens is open."""
    form = form_of(state)
    if state.name in _INTANGIBLE or form in _OPENED:
        return 0.0
    if form is Form.SLAB:
        return 1.0 if state.get("type") == "top" else 0.5
    if state.name == "minecraft:snow" and state.get("layers") in tuple("2345678"):
        return (int(state.get("layers")) - 1) / 8
    return _HEIGHTS.get(form, 0.0)


def is_passable(state: BlockState) -> bool:
    """Whether a player can be in its cell, and live."""
    return obstacle_height(state) == 0 and state.short_name != "lava"


def is_climbable(state: BlockState) -> bool:
    """Water counts: a player swims up it."""
    name = state.short_name
    return name in ("water", "bubble_column") or _CLIMBED.search(name) is not None
