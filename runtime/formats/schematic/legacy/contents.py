"""Block entities, entities and the items in them, as 1.13 expects them."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from runtime.errors import quoted
from runtime.formats.schematic.legacy.table import dyes, numbered, renamed
from runtime.i18n import tr, trn
from runtime.levels.schematic.blocks.catalogue import known_blocks
from runtime.levels.schematic.model import BlockEntity
from runtime.levels.schematic.state import VANILLA, BlockState
from runtime.levels.schematic.tags import Compound, Int, TagList

_SKULLS: Final = (
    *("skeleton{}_skull", "wither_skeleton{}_skull", "zombie{}_head"),
    *("player{}_head", "creeper{}_head", "dragon{}_head"),
)
# As items these counted only their kinds, where the block's data value also says how it lies.
_ITEM_DATA: Final = {"minecraft:anvil": 4, "minecraft:torch": 0, "minecraft:redstone_torch": 0}
_SIGN_LINES: Final = ("Text1", "Text2", "Text3", "Text4")
_JSON_TEXT: Final = re.compile(r'\{".*\}|\[["{].*\]|".*"|null', re.DOTALL)
_RESPELLED_TAGS: Final = frozenset({"ench", "StoredEnchantments", "display", "BlockEntityTag"})


def state_with(state: BlockState, entity: BlockEntity) -> BlockState:
    """Colours, kinds of skull, potted plants and notes were kept in the block entity."""
    name, data = state.name.removeprefix(VANILLA), entity.data
    if name == "red_bed":
        name = f"{dyes()[_number(data, 'color', 14) % 16]}_bed"
    elif name in ("white_banner", "white_wall_banner"):
        name = name.replace("white", dyes()[15 - _number(data, "Base", 15) % 16])
    elif name in ("skeleton_skull", "skeleton_wall_skull"):
        on_wall = "wall" in name
        name = _SKULLS[_number(data, "SkullType") % len(_SKULLS)].format("_wall" * on_wall)
        state = state if on_wall else state.having(rotation=str(_number(data, "Rot") % 16))
    elif (name == "flower_pot" or name.startswith("potted_")) and "Item" in data:
        plant = numbered("blocks").get(_key(data["Item"]))
        potted = f"potted_{plant.state(_number(data, 'Data')).short_name}" if plant else ""
        name = potted if VANILLA + potted in known_blocks() else "flower_pot"
    elif name == "note_block":
        state = state.having(note=str(min(max(_number(data, "note"), 0), 24)))
    return BlockState.of(name, dict(state.properties))


@dataclass
class Upgrade:
    """Renames what a file's block entities and entities hold, and counts what it cannot."""

    unknown_items: set[str] = field(default_factory=set)
    old_details: int = 0

    def payload(self, data: Compound, without: tuple[str, ...]) -> Compound:
        payload = {key: self._value(value) for key, value in data.items() if key not in without}
        if isinstance(motive := payload.get("Motive"), str):
            payload["Motive"] = renamed(motive)
        for line in _SIGN_LINES:
            if isinstance(text := payload.get(line), str) and not _JSON_TEXT.fullmatch(text):
                # Signs held plain text until 1.8.
                payload[line] = json.dumps({"text": text}, ensure_ascii=False)
        if isinstance(patterns := payload.get("Patterns"), TagList):
            # Banners counted colours from black, and now count from white.
            payload["Patterns"] = TagList(map(_recoloured, patterns), patterns.element_id)
        return payload

    def oddities(self) -> list[str]:
        sentences = []
        if self.unknown_items:
            items = ", ".join(map(quoted, sorted(self.unknown_items)[:20]))
            sentences.append(tr("Some items have no known modern name: {items}.", items=items))
        if self.old_details:
            sentences.append(
                trn(
                    "{n} item keeps its name, enchantments or effect as Minecraft 1.12 wrote them,"
                    " which a later game may ignore.",
                    "{n} items keep their names, enchantments or effects as Minecraft 1.12 wrote"
                    " them, which a later game may ignore.",
                    self.old_details,
                )
            )
        return sentences

    def _value(self, value: Any) -> Any:
        if isinstance(value, TagList):
            return TagList(map(self._value, value), value.element_id)
        if not isinstance(value, dict):
            return value
        if "id" in value and "Count" in value:
            return self._item(value)
        return {key: self._value(each) for key, each in value.items()}

    def _item(self, item: Compound) -> Compound:
        key, damage = _key(item["id"]), _number(item, "Damage")
        entry = numbered("items").get(key) or numbered("blocks").get(key)
        if entry is None:
            self.unknown_items.add(str(key))
            return item
        upgraded = {name: value for name, value in item.items() if name != "Damage"}
        data = damage * _ITEM_DATA.get(entry.name, 1)
        upgraded["id"] = entry.state(data).name.replace("wall_torch", "torch")
        tag = item["tag"] if isinstance(item.get("tag"), dict) else {}
        if damage and len(entry.variants) == 1:
            upgraded["tag"] = {**tag, "map" if "map" in entry.name else "Damage": Int(damage)}
        if _RESPELLED_TAGS & tag.keys() or (damage and "potion" in entry.name):
            self.old_details += 1
        return upgraded


def _recoloured(pattern: Any) -> Any:
    if not isinstance(pattern, dict):
        return pattern
    return {**pattern, "Color": Int(15 - _number(pattern, "Color") % 16)}


def _key(written: object) -> int | str:
    """An item's id was a number until 1.8."""
    if isinstance(written, str):
        return written if ":" in written else VANILLA + written
    return int(written) if isinstance(written, int) else ""


def _number(data: Mapping[str, Any], key: str, default: int = 0) -> int:
    value = data.get(key)
    return int(value) if isinstance(value, int) else default
