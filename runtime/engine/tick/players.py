"""What a player's input does in a tick."""

from typing import Final

from runtime.engine.controls import (
    AIM_SHIFT,
    DASH,
    DIRECTION_MASK,
    PRIMARY,
    SECONDARY,
    SHIELD,
    heading_of,
)
from runtime.engine.entities import Player
from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import ANGLE_MASK
from runtime.engine.numbers.units import CELL, CERTAIN, MILLI, TICKS_PER_SECOND
from runtime.engine.space.motion import walk
from runtime.engine.specs import UnitSpec
from runtime.engine.tick.damage import raise_shield
from runtime.engine.tick.weapons import fire
from runtime.engine.world import World
from runtime.levels.vocabulary import BonusType

PICKUP_REACH: Final = CELL * 7 // 10
_TRAIL_TICKS: Final = 5 * TICKS_PER_SECOND


def add_player(world: World, spec: UnitSpec, x: int, y: int, protection: int) -> Player:
    """A ship arrives with every cooldown ready."""
    player = Player(world.new_id(), spec, x, y)
    player.protected_until = world.tick + protection
    world.players.append(player)
    return player


def advance_player(world: World, player: Player, controls: int) -> None:
    tick = world.tick
    player.facing = (controls >> AIM_SHIFT) & ANGLE_MASK
    x, y = player.x, player.y
    _move(world, player, controls)
    player.vx, player.vy = player.x - x, player.y - y
    if tick % _TRAIL_TICKS == 0:
        player.trail_x, player.trail_y = player.x, player.y
    _collect(world, player)
    if controls & SHIELD and player.shield_ready and tick >= player.shield_ready[0]:
        player.shield_ready[0] = tick + player.spec.shields[0].cooldown
        raise_shield(world, player, 0)
    if controls & PRIMARY:
        _use_weapon(world, player, 0)
    if controls & SECONDARY:
        _use_weapon(world, player, 1)


def speed_of(world: World, player: Player) -> int:
    """How far a player walks in this tick."""
    if world.tick > player.haste_until:
        return player.spec.speed
    return min(player.spec.speed * world.rules.haste_factor // MILLI, world.rules.top_speed)


def _move(world: World, player: Player, controls: int) -> None:
    direction = controls & DIRECTION_MASK
    dash = player.spec.dash
    if dash is not None:
        if controls & DASH and world.tick >= player.dash_ready:
            player.dash_ready = world.tick + dash.cooldown
            player.dash_until = world.tick + dash.duration - 1
            player.dash_heading = heading_of(direction) if direction else player.facing
            world.emit_at(EventKind.DASH, player)
        if world.tick <= player.dash_until:
            walk(world.terrain, player, player.dash_heading, dash.speed)
            return
    if direction:
        walk(world.terrain, player, heading_of(direction), speed_of(world, player))


def _use_weapon(world: World, player: Player, slot: int) -> None:
    if slot >= len(player.weapon_ready) or world.tick < player.weapon_ready[slot]:
        return
    weapon = player.spec.weapons[slot]
    player.weapon_ready[slot] = world.tick + weapon.cooldown
    factor = world.rules.overdrive_factor if world.tick <= player.overdrive_until else MILLI
    fire(world, player, slot, weapon.damage * factor // MILLI, None)


def _collect(world: World, player: Player) -> None:
    for pickup in world.pickups:
        dx, dy = pickup.x - player.x, pickup.y - player.y
        is_near = dx * dx + dy * dy <= PICKUP_REACH * PICKUP_REACH
        if is_near and give_bonus(world, player, pickup.type):
            world.emit(EventKind.PICKUP, pickup.x, pickup.y, player.id, name=pickup.type.value)
            world.pickups.remove(pickup)
            return


def give_bonus(world: World, player: Player, bonus: BonusType) -> bool:
    """False leaves it lying: a repair waits until it is needed."""
    rules, full_life = world.rules, player.spec.life
    if bonus is BonusType.REPAIR:
        if player.life == full_life:
            return False
        player.life = min(full_life, player.life + full_life * rules.repair_share // CERTAIN)
    elif bonus is BonusType.SHIELD:
        player.barrier += full_life * rules.barrier_share // CERTAIN
    elif bonus is BonusType.OVERDRIVE:
        # This tick's shots are still to come, and count; its step is already taken.
        player.overdrive_until = world.tick + rules.overdrive_duration - 1
    elif bonus is BonusType.HASTE:
        player.haste_until = world.tick + rules.haste_duration
    else:
        player.weapon_ready = [0] * len(player.weapon_ready)
        player.shield_ready = [0] * len(player.shield_ready)
        player.dash_ready = 0
    return True
