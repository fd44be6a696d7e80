"""The words of the room and boss formats as people read them, each with a line of help."""

from enum import StrEnum

from runtime.i18n import mark, tr
from runtime.levels.monster import PoolAim, ShieldType, WeaponType
from runtime.levels.schematic.model import Purpose
from runtime.levels.summoning import LootKind, ReceptacleType
from runtime.levels.vocabulary import (
    Aim,
    AttackMode,
    BonusType,
    Choice,
    Element,
    LifeRule,
    Movement,
    ShapeType,
)

_ELEMENT_HELP = mark("A player who is immune to its element takes only what pierces")
_PURPOSE_HELP = mark("Scattered over a world, so it must fit its placement cell")
_ENTRIES: tuple[tuple[StrEnum, str, str], ...] = (
    (Movement.STILL, mark("Still"), mark("Never moves")),
    (Movement.RANDOM, mark("Random"), mark("Wanders about")),
    (Movement.STRAIGHT, mark("Straight"), mark("Goes straight, and turns right at walls")),
    (Movement.RETREAT, mark("Retreat"), mark("Keeps its distance")),
    (Movement.ADVANCE, mark("Advance"), mark("Closes in until it is in range")),
    (Movement.CONSTANT, mark("Constant"), mark("Never stops, and circles its target")),
    (Movement.ADJACENT, mark("Adjacent"), mark("Presses into the cells next to its target")),
    (Movement.HORIZONTAL, mark("Horizontal"), mark("Patrols its row from wall to wall")),
    (Movement.VERTICAL, mark("Vertical"), mark("Patrols its column from wall to wall")),
    (AttackMode.DIRECT, mark("Direct"), mark("Fires at whoever is in range and sight")),
    (AttackMode.RIPOSTE, mark("Riposte"), mark("Fires only in answer to being hit")),
    (LifeRule.NORMAL, mark("Normal"), mark("Loses the damage of each hit")),
    (LifeRule.ONE_PER_HIT, mark("One per hit"), mark("Loses one point for each hit")),
    (WeaponType.LASER, mark("Laser"), mark("A beam that hits at once")),
    (WeaponType.CANNON, mark("Cannon"), mark("A projectile that can be sidestepped")),
    (WeaponType.SPREAD, mark("Spread"), mark("A fan of projectiles")),
    (WeaponType.NOVA, mark("Nova"), mark("A ring of slow projectiles")),
    (WeaponType.BLAST, mark("Blast"), mark("Marks the ground under its target, then explodes")),
    (ShieldType.ABSORB, mark("Absorb"), mark("Soaks up damage for a moment")),
    (ShieldType.REFLECT, mark("Reflect"), mark("Sends shots back for a moment")),
    (PoolAim.SELF, mark("Itself"), mark("Leaves a trail of pools")),
    (PoolAim.TARGET, mark("Its target"), mark("Throws pools under a player")),
    (ReceptacleType.FRAMES, mark("Portal frames"), mark("A ring of frames, emptied by the fight")),
    (ReceptacleType.STATUE, mark("Statue"), mark("A statue, gone while the fight lasts")),
    (ReceptacleType.ALTAR, mark("Altar"), mark("A round altar, emptied by the fight")),
    (LootKind.GEAR, mark("Gear"), mark("Equipment of some tier")),
    (LootKind.MATERIAL, mark("Material"), mark("Used to improve gear")),
    (LootKind.COSMETIC, mark("Cosmetic"), mark("Changes only how a player looks")),
    (LootKind.ESSENCE, mark("Essence"), mark("Listed in the table of essences")),
    (BonusType.REPAIR, mark("Repair"), mark("Gives back some life")),
    (BonusType.SHIELD, mark("Shield"), mark("Soaks up damage until it is used up")),
    (BonusType.OVERDRIVE, mark("Overdrive"), mark("More damage for a while")),
    (BonusType.HASTE, mark("Haste"), mark("More speed for a while")),
    (BonusType.RECHARGE, mark("Recharge"), mark("Makes every cooldown ready")),
    (ShapeType.CIRCLE, mark("Circle"), mark("A disc on the spot that it aims at")),
    (ShapeType.RING, mark("Ring"), mark("A disc with a safe hole")),
    (ShapeType.CONE, mark("Cone"), mark("Opens from the boss towards its aim")),
    (ShapeType.LINE, mark("Line"), mark("Runs from the boss towards its aim")),
    (ShapeType.CROSS, mark("Cross"), mark("Four arms on the spot that it aims at")),
    (Aim.PLAYER, mark("The player"), mark("Where the player stands as the warning starts")),
    (Aim.BOSS, mark("The boss"), mark("Where the boss stands")),
    (Aim.PREDICTED, mark("Predicted positions"), mark("Where the player is heading")),
    (Aim.FIXED, mark("Fixed points"), mark("The same cells each time")),
    (Choice.ORDER, mark("In order"), mark("Each in turn, among those that the distance allows")),
    (Choice.DISTANCE, mark("By distance"), mark("The first that the distance allows")),
    (Choice.WEIGHT, mark("By weight"), mark("At random, among those that the distance allows")),
    (Element.PHYSICAL, mark("Physical"), _ELEMENT_HELP),
    (Element.FIRE, mark("Fire"), _ELEMENT_HELP),
    (Element.FROST, mark("Frost"), _ELEMENT_HELP),
    (Element.SHOCK, mark("Shock"), _ELEMENT_HELP),
    (Element.POISON, mark("Poison"), _ELEMENT_HELP),
    (Element.VOID, mark("Void"), _ELEMENT_HELP),
    (Purpose.OTHER, mark("Other"), mark("Not placed by the game")),
    (Purpose.TOWER, mark("Tower"), _PURPOSE_HELP),
    (Purpose.WALL, mark("Wall"), _PURPOSE_HELP),
    (Purpose.TREE, mark("Tree"), _PURPOSE_HELP),
    (Purpose.ARENA, mark("Arena"), mark("Where a boss is fought")),
)
# With its enum, since the members of two are equal if they are spelled alike.
_WORDS = {(type(value), value): (word, help) for value, word, help in _ENTRIES}


def word_for(value: StrEnum) -> str:
    return tr(_WORDS[type(value), value][0])


def help_for(value: StrEnum) -> str:
    return tr(_WORDS[type(value), value][1])
