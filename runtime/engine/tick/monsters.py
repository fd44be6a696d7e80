"""What a monster does in a tick: look, move, shield, fire, and use its specials."""

from typing import Final

from runtime.engine.entities import LANE_UNKNOWN, NOBODY, FightState, HazardKind, Monster, Player
from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import ANGLE_MASK, angle_of, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CELL_SHIFT, centre_of
from runtime.engine.specs import AreaSpec, BroodSpec, UnitSpec
from runtime.engine.tick.bosses import begin_fight, extra_strides, follow_phases, use_attacks
from runtime.engine.tick.contact import smoulder, touch
from runtime.engine.tick.damage import raise_shield
from runtime.engine.tick.hazards import telegraph
from runtime.engine.tick.steering import feel_neighbours, first_heading, steer
from runtime.engine.tick.weapons import fire
from runtime.engine.world import MOST_MONSTERS, World

# Monsters take turns to look around, each every fourth tick. Firing always checks its own line.
_LOOK_MASK: Final = 3
_LEAST_SIGHT: Final = 12 * CELL
_NEST_DISTANCE: Final = CELL * 3 // 2
_NEST_TURN: Final = 391
_MOST_MINIONS: Final = 200


def add_monster(world: World, spec: UnitSpec, x: i64, y: i64) -> Monster:
    """Weapons and shields arrive ready; each special first waits out its interval."""
    monster = Monster(world.new_id(), spec, x, y)
    monster.heading = monster.facing = first_heading(spec.movement)
    if spec.global_attack is not None:
        monster.global_ready = world.tick + spec.global_attack.every
    if spec.poison is not None:
        monster.poison_ready = world.tick + spec.poison.every
    if spec.brood is not None:
        monster.child_ready = world.tick + spec.brood.every
    if monster.fight is not None and spec.phase is not None:
        begin_fight(world, monster.fight, spec.phase)
    _look(world, monster)
    world.monsters.append(monster)
    world.emit_at(EventKind.ARRIVAL, monster)
    return monster


def advance_monsters(world: World) -> None:
    monsters = world.monsters
    # By index: a child born in this tick acts from the next.
    for index in range(len(monsters)):
        monster = monsters[index]
        if monster.life > 0:
            advance_monster(world, monster)


def bury_monsters(world: World) -> None:
    """Removes the dead, and calls off their global attacks."""
    dead = {monster.id: monster for monster in world.monsters if monster.life == 0}
    world.monsters = [monster for monster in world.monsters if monster.life > 0]
    for body in dead.values():
        if body.parent != NOBODY and body.parent not in dead:
            next(m for m in world.monsters if m.id == body.parent).children_alive -= 1
    world.hazards = [
        h for h in world.hazards if h.kind is not HazardKind.GLOBAL or h.owner not in dead
    ]


def advance_monster(world: World, monster: Monster) -> None:
    if (world.tick + monster.id) & _LOOK_MASK == 0:
        _look(world, monster)
        feel_neighbours(world, monster)
    target = world.players[monster.target]
    if monster.fight is not None:
        _fight(world, monster, monster.fight, target)
    spec = monster.spec
    if spec.burst is not None and smoulder(world, monster, spec.burst, _distance2(monster, target)):
        return
    steer(world, monster, target, _distance2(monster, target))
    if spec.contact:
        touch(world, monster, target, _distance2(monster, target))

    in_range = False
    if monster.sees_target and target.life > 0:
        monster.facing = angle_of(target.x - monster.x, target.y - monster.y)
        in_range = _distance2(monster, target) <= spec.range * spec.range
        if spec.shields:
            _use_shields(world, monster)
    if not spec.riposte or world.tick <= monster.provoked_until:
        if in_range:
            _use_weapons(world, monster, target)
            if monster.life == 0:  # Its own beam came back.
                return
        if spec.global_attack is not None and world.tick >= monster.global_ready:
            _start_global_attack(world, monster, spec.global_attack)
        if spec.poison is not None and world.tick >= monster.poison_ready:
            _drop_pool(world, monster, spec.poison, target if in_range else None)
    if spec.brood is not None and world.tick >= monster.child_ready:
        _give_birth(world, monster, spec.brood)


def _fight(world: World, boss: Monster, fight: FightState, target: Player) -> None:
    follow_phases(world, boss, fight)
    phase = boss.spec.phase
    assert phase is not None
    for _ in range(extra_strides(fight, phase, _distance2(boss, target))):
        steer(world, boss, target, _distance2(boss, target))
    use_attacks(world, boss, fight, phase, target, _distance2(boss, target))
    for summon in phase.summons:
        elapsed = world.tick - (fight.phase_began if summon.by_phase else fight.began)
        if elapsed > 0 and (elapsed % summon.every == 0 if summon.every else elapsed == 1):
            for _ in range(min(summon.count, _MOST_MINIONS - boss.children_alive)):
                _hatch(world, boss, world.specs[summon.minion])


def _distance2(monster: Monster, player: Player) -> i64:
    dx, dy = player.x - monster.x, player.y - monster.y
    return dx * dx + dy * dy


def _look(world: World, monster: Monster) -> None:
    """Goes after the nearest living player in sight, or else the nearest of all."""
    sight = max(monster.spec.range, _LEAST_SIGHT)
    monster.sees_target = False
    monster.lane = LANE_UNKNOWN
    nearest: i64 = -1
    for index, player in enumerate(world.players):
        distance2 = _distance2(monster, player)
        is_nearer = nearest < 0 or distance2 < nearest
        if player.life > 0 and (is_nearer or not monster.sees_target):
            seen = distance2 <= sight * sight and _has_line(world, monster, player)
            if seen or (is_nearer and not monster.sees_target):
                monster.target, monster.sees_target, nearest = index, seen, distance2


def _has_line(world: World, monster: Monster, target: Player) -> bool:
    return world.terrain.sees(monster.x, monster.y, target.x, target.y)


def _use_shields(world: World, monster: Monster) -> None:
    for slot, shield in enumerate(monster.spec.shields):
        if world.tick >= monster.shield_ready[slot]:
            monster.shield_ready[slot] = world.tick + shield.cooldown
            if world.rng.roll(shield.chance):
                raise_shield(world, monster, slot)


def _use_weapons(world: World, monster: Monster, target: Player) -> None:
    for slot, weapon in enumerate(monster.spec.weapons):
        if world.tick >= monster.weapon_ready[slot]:
            if monster.life == 0 or target.life == 0 or not _has_line(world, monster, target):
                return
            monster.weapon_ready[slot] = world.tick + weapon.cooldown
            if world.rng.roll(weapon.chance):
                fire(world, monster, slot, weapon.damage, target)


def _start_global_attack(world: World, monster: Monster, area: AreaSpec) -> None:
    monster.global_ready = world.tick + area.every
    telegraph(world, HazardKind.GLOBAL, monster, monster.x, monster.y, 0, area.warning, area.damage)


def _drop_pool(world: World, monster: Monster, area: AreaSpec, target: Player | None) -> None:
    x, y = monster.x, monster.y
    if area.under_target:
        if target is None:
            return
        x, y = target.x, target.y
    monster.poison_ready = world.tick + area.every
    telegraph(
        world, HazardKind.POOL, monster, x, y, area.radius, area.warning, area.damage, area.duration
    )


def _give_birth(world: World, parent: Monster, brood: BroodSpec) -> None:
    parent.child_ready = world.tick + brood.every
    is_spent = 0 < brood.total <= parent.children_born
    if not is_spent and parent.children_alive < brood.limit:
        _hatch(world, parent, world.specs[brood.child])


def _hatch(world: World, parent: Monster, spec: UnitSpec) -> None:
    if len(world.monsters) >= MOST_MONSTERS:
        return
    angle = (parent.children_born * _NEST_TURN) & ANGLE_MASK
    x = centre_of((parent.x + x_part(angle, _NEST_DISTANCE)) >> CELL_SHIFT)
    y = centre_of((parent.y + y_part(angle, _NEST_DISTANCE)) >> CELL_SHIFT)
    if not world.terrain.sees(parent.x, parent.y, x, y):
        x, y = parent.x, parent.y
    add_monster(world, spec, x, y).parent = parent.id
    parent.children_alive += 1
    parent.children_born += 1
