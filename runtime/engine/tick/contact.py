"""Monsters that hurt by coming close: a touch, or a burst that takes them with it."""

from typing import Final

from runtime.engine.entities import HazardKind, Monster, Player
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.engine.specs import AreaSpec
from runtime.engine.tick.damage import hurt, kill
from runtime.engine.tick.hazards import telegraph
from runtime.engine.world import NO_SOURCE, World

# Chasers stop just short of the ship, so a touch reaches a little past the two bodies.
_REACH: Final = CELL // 4


def touch(world: World, monster: Monster, target: Player, distance2: i64) -> None:
    reach = monster.spec.radius + target.spec.radius + _REACH
    if distance2 <= reach * reach and world.tick >= monster.contact_ready and target.life > 0:
        monster.contact_ready = world.tick + TICKS_PER_SECOND
        hurt(world, target, monster.spec.contact, monster.spec.index)


def smoulder(world: World, monster: Monster, burst: AreaSpec, distance2: i64) -> bool:
    """Lights its fuse once its target is well inside the blast. True while the fuse burns."""
    trigger = max(burst.radius // 2, CELL)
    if monster.bursts_at == 0 and monster.sees_target and distance2 <= trigger * trigger:
        monster.bursts_at = world.tick + burst.warning
        x, y = monster.x, monster.y
        telegraph(world, HazardKind.BLAST, monster, x, y, burst.radius, burst.warning, burst.damage)
    if 0 < monster.bursts_at <= world.tick:
        kill(world, monster, NO_SOURCE)
    return monster.bursts_at > 0
