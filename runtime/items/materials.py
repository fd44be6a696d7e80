"""What a material's name says: `IRON_SWORD` is a blade, of the grade `iron`."""

from enum import StrEnum
from typing import Final

from runtime.items.item import Slot


class Form(StrEnum):
    BLADE = "blade"
    TOOL = "tool"
    BOW = "bow"
    SHIELD = "shield"
    HELMET = "helmet"
    ARMOUR = "armour"
    BOOTS = "boots"
    CHARM = "charm"


SLOTS: Final = {
    Form.BLADE: Slot.WEAPON,
    Form.TOOL: Slot.WEAPON,
    Form.BOW: Slot.SIDEARM,
    Form.SHIELD: Slot.SHIELD,
    Form.HELMET: Slot.HELM,
    Form.ARMOUR: Slot.HULL,
    Form.BOOTS: Slot.ENGINE,
    Form.CHARM: Slot.CHARM,
}

_BY_LAST_WORD: Final = {
    word: form
    for form, words in {
        Form.BLADE: "SWORD AXE MACE TRIDENT SPEAR",
        Form.TOOL: "PICKAXE SHOVEL HOE SHEARS",
        Form.BOW: "BOW CROSSBOW",
        Form.SHIELD: "SHIELD",
        Form.HELMET: "HELMET HEAD SKULL",
        Form.ARMOUR: "CHESTPLATE LEGGINGS",
        Form.BOOTS: "BOOTS ELYTRA",
        Form.CHARM: "UNDYING STAR SEA COMPASS CLOCK",
    }.items()
    for word in words.split()
}


def form_of_material(material: str) -> Form | None:
    return _BY_LAST_WORD.get(material.upper().rpartition("_")[2])


def grade_of(material: str) -> str:
    return material.lower().partition("_")[0]
