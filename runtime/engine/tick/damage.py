"""What a hit does: the rolls, the shields, and death."""

from runtime.engine.entities import Monster, Player, Unit
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CERTAIN, MILLI
from runtime.engine.specs import UnitSpec
from runtime.engine.world import Blow, World


def land_shot(world: World, target: Unit, damage: int, shooter: UnitSpec, source: int) -> None:
    """A beam or projectile has reached its target, and may still miss."""
    rules = world.rules
    if not world.rng.roll(max(rules.least_chance, shooter.precision - target.spec.dodge)):
        world.emit(EventKind.MISS, target.x, target.y, target.id, 0, source)
    elif world.rng.roll(shooter.critical):
        hurt(world, target, damage * rules.critical_factor // MILLI, source, "critical")
    else:
        hurt(world, target, damage, source)


def hurt(world: World, target: Unit, damage: int, source: int, note: str = "") -> None:
    """Damage that has landed. Protection takes it first, then shields, then life."""
    if target.spec.indestructible:
        return
    if world.blows is not None and isinstance(target, Player):
        world.blows.append(Blow(damage, source))
        return
    provoke(world, target)
    if target.spec.one_per_hit:
        damage = MILLI
    soaked = damage if world.tick <= target.protected_until else _soak(world, target, damage)
    if soaked:
        world.emit(EventKind.ABSORBED, target.x, target.y, target.id, soaked, source)
    lost = min(damage - soaked, target.life)
    if lost > 0:
        target.life -= lost
        world.emit(EventKind.HIT, target.x, target.y, target.id, lost, source, note)
        if target.life == 0:
            kill(world, target, source)


def kill(world: World, unit: Unit, source: int) -> None:
    unit.life = 0
    world.has_dead = True
    world.emit(EventKind.DEATH, unit.x, unit.y, unit.id, unit.spec.index, source)
    if isinstance(unit, Monster) and unit.children_alive:
        for child in world.monsters:
            if child.parent == unit.id and child.life > 0:
                kill(world, child, source)


def clear_field(world: World, source: int) -> None:
    """A room-clearing effect: kills every monster that is not immune to those."""
    for monster in world.monsters:
        spec = monster.spec
        if monster.life > 0 and not spec.immune_to_clears and not spec.indestructible:
            kill(world, monster, source)


def provoke(world: World, unit: Unit) -> None:
    if isinstance(unit, Monster):
        unit.provoked_until = world.tick + world.rules.riposte_window


def reflect(world: World, unit: Unit, damage: int) -> int:
    """The damage that a unit's raised mirror sends back."""
    provoke(world, unit)
    world.emit_at(EventKind.REFLECTED, unit)
    return damage * unit.reflect_share // CERTAIN


def raise_shield(world: World, unit: Unit, slot: int) -> None:
    shield = unit.spec.shields[slot]
    last_tick = world.tick + shield.duration - 1
    if shield.absorbs:
        left = unit.absorb if world.tick <= unit.absorb_until else 0
        unit.absorb = max(left, shield.absorbs)
        unit.absorb_until = max(unit.absorb_until, last_tick)
    if shield.returns:
        unit.reflect_share = shield.returns
        unit.reflect_until = max(unit.reflect_until, last_tick)
    world.emit_at(EventKind.SHIELD, unit, shield.name)


def _soak(world: World, unit: Unit, damage: int) -> int:
    by_shield = min(damage, unit.absorb) if world.tick <= unit.absorb_until else 0
    by_barrier = min(damage - by_shield, unit.barrier)
    unit.absorb -= by_shield
    unit.barrier -= by_barrier
    return by_shield + by_barrier
