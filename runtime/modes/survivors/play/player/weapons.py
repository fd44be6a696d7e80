"""The four weapons, which aim and fire by themselves. No wall stops them.

Each attack is a SHOT event named after its gear, whose `amount` is its reach and whose `to_x` and
`to_y` are where it points. Each strike of a whip is a BEAM event.
"""

from typing import Final

from runtime.engine.entities import Monster
from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import ANGLE_MASK, angle_of, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CERTAIN, MILLI, centre_of, divide_rounding, magnitude
from runtime.engine.space.shapes import contains
from runtime.engine.tick.damage import hurt
from runtime.levels.vocabulary import ShapeType
from runtime.modes.survivors.play.bestiary import GHOST
from runtime.modes.survivors.play.player.gear import Arrow, Weapon
from runtime.modes.survivors.play.player.stats import scaled
from runtime.modes.survivors.play.player.wounds import drain
from runtime.modes.survivors.play.run import Run, targets_near
from runtime.modes.survivors.play.visits.places import break_vase
from runtime.modes.survivors.vocabulary import Gear, SiteKind
from runtime.modes.survivors.worlds.sites import Site

_ARROW_RADIUS: Final = CELL // 2
_VASE_RADIUS: Final = CELL // 2
_VASE_INTEREST: Final = 6 * CELL
"""A weapon with no enemy in reach turns on a vase this near, whose shards will be picked up."""
_LOOK_AGAIN: Final = 4
_NO_AIM: Final = -1


def advance_weapons(run: Run) -> None:
    tick = run.world.tick
    for weapon in run.build.weapons:
        if tick >= weapon.ready:
            has_fired = _fire(run, weapon)
            weapon.ready = tick + (cooldown_of(run, weapon.gear) if has_fired else _LOOK_AGAIN)
        if tick <= weapon.active_until:
            _burn(run, weapon)
    if run.build.arrows:
        _advance_arrows(run)


def hold_weapons(run: Run) -> None:
    """For a tick in which time is stopped."""
    for weapon in run.build.weapons:
        weapon.ready += 1
        weapon.active_until += 1


def cooldown_of(run: Run, gear: Gear) -> int:
    cooldown = run.tables.weapons[gear].cooldown
    return max(1, divide_rounding(cooldown * CERTAIN, run.build.stats.attack_speed))


def reach_of(run: Run, gear: Gear) -> int:
    """Area widens an arrow, and does not send it farther."""
    reach = run.tables.weapons[gear].reach
    return reach if gear is Gear.CROSSBOW else scaled(reach, run.build.stats.area)


def _fire(run: Run, weapon: Weapon) -> bool:
    """False if it keeps its shot for want of a target, as a whip and a crossbow do."""
    reach: i64 = reach_of(run, weapon.gear)
    if weapon.gear is Gear.SCYTHE:
        _sweep(run, weapon, reach)
    elif weapon.gear is Gear.CENSER:
        weapon.active_until = run.world.tick + run.tables.weapons[weapon.gear].hits - 1
        weapon.struck = []
        _show(run, weapon, run.player.facing, reach)
    elif weapon.gear is Gear.WHIP:
        return _lash(run, weapon, reach)
    else:
        return _loose(run, weapon, reach)
    return True


def _sweep(run: Run, weapon: Weapon, reach: i64) -> None:
    x, y = run.player.x, run.player.y
    targets = targets_near(run, x, y, reach)
    angle = _aim(run, targets, reach)
    if angle == _NO_AIM:
        angle = run.player.facing
    _show(run, weapon, angle, reach)
    half: i64 = run.tables.weapons[weapon.gear].arc // 2
    for monster in targets:
        size = reach + monster.spec.radius
        if contains(ShapeType.CONE, size, half, angle, monster.x - x, monster.y - y):
            _strike(run, weapon, monster)
    for vase in _vases_near(run, x, y, reach):
        dx, dy = centre_of(vase.x) - x, centre_of(vase.y) - y
        if contains(ShapeType.CONE, reach + _VASE_RADIUS, half, angle, dx, dy):
            break_vase(run, vase, weapon.damage)


def _burn(run: Run, weapon: Weapon) -> None:
    x, y, reach = run.player.x, run.player.y, reach_of(run, weapon.gear)
    for monster in targets_near(run, x, y, reach):
        if run.tables.switches.censer_hits_every_tick:
            _strike(run, weapon, monster)
        elif monster.id not in weapon.struck:
            weapon.struck.append(monster.id)
            _strike(run, weapon, monster)
    for vase in _vases_near(run, x, y, reach):
        break_vase(run, vase, weapon.damage)


def _lash(run: Run, weapon: Weapon, reach: i64) -> bool:
    x, y = run.player.x, run.player.y
    angle = _aim(run, targets_near(run, x, y, reach), reach)
    if angle == _NO_AIM:
        return False
    _show(run, weapon, angle, reach)
    struck: list[int] = []
    for _ in range(run.tables.weapons[weapon.gear].count_at(weapon.level)):
        fresh = [monster for monster in targets_near(run, x, y, reach) if monster.id not in struck]
        monster = _nearest(fresh, x, y)
        if monster is None:
            for vase in _vases_near(run, x, y, min(reach, _VASE_INTEREST))[:1]:
                _beam(run, x, y, centre_of(vase.x), centre_of(vase.y))
                break_vase(run, vase, weapon.damage)
            break
        _beam(run, x, y, monster.x, monster.y)
        x, y = monster.x, monster.y
        struck.append(monster.id)
        _strike(run, weapon, monster)
    return True


def _loose(run: Run, weapon: Weapon, reach: i64) -> bool:
    x, y, table = run.player.x, run.player.y, run.tables.weapons[weapon.gear]
    angle = _aim(run, targets_near(run, x, y, reach), reach)
    if angle == _NO_AIM:
        return False
    _show(run, weapon, angle, reach)
    for index in range(table.count_at(weapon.level)):
        # From the middle outward, so that one arrow always flies true.
        turn: i64 = (index + 1) // 2 * (table.arc if index % 2 else -table.arc)
        run.build.arrows.append(Arrow(run.world.new_id(), x, y, (angle + turn) & ANGLE_MASK, reach))
    return True


def _advance_arrows(run: Run) -> None:
    build = run.build
    weapon = build.weapon(Gear.CROSSBOW)
    assert weapon is not None
    radius: i64 = scaled(_ARROW_RADIUS, build.stats.area)
    speed: i64 = max(1, run.tables.weapons[Gear.CROSSBOW].speed)
    for arrow in build.arrows:
        step: i64 = min(speed, arrow.remaining)
        for monster in targets_near(run, arrow.x, arrow.y, step + radius):
            is_met = _is_in_path(arrow, step, monster.x, monster.y, radius + monster.spec.radius)
            if is_met and monster.id not in arrow.struck:
                arrow.struck.append(monster.id)
                _strike(run, weapon, monster)
        for vase in _vases_near(run, arrow.x, arrow.y, step + radius):
            if _is_in_path(
                arrow, step, centre_of(vase.x), centre_of(vase.y), radius + _VASE_RADIUS
            ):
                break_vase(run, vase, weapon.damage)
        arrow.x += x_part(arrow.angle, step)
        arrow.y += y_part(arrow.angle, step)
        arrow.remaining -= step
    build.arrows = [arrow for arrow in build.arrows if arrow.remaining > 0]


def _is_in_path(arrow: Arrow, step: i64, x: i64, y: i64, radius: i64) -> bool:
    dx, dy = x - arrow.x, y - arrow.y
    ahead = x_part(arrow.angle, dx) + y_part(arrow.angle, dy)
    aside = magnitude(x_part(arrow.angle, dy) - y_part(arrow.angle, dx))
    return -radius <= ahead <= step + radius and aside <= radius


def _strike(run: Run, weapon: Weapon, monster: Monster) -> None:
    life = monster.life
    if life == 0:  # It fell with its boss, earlier in this attack.
        return
    world, damage, note = run.world, weapon.damage, ""
    if run.tables.switches.critical_is_rolled and world.rng.roll(run.build.stats.critical):
        damage, note = damage * run.tables.player.critical_factor // MILLI, "critical"
    hurt(world, monster, damage, run.player.spec.index, note)
    weapon.dealt += life - monster.life
    if monster.life == 0 and run.bestiary.breeds[monster.spec.index].kind != GHOST:
        weapon.kills += 1
    drain(run, damage)


def _aim(run: Run, targets: list[Monster], reach: i64) -> i64:
    x, y = run.player.x, run.player.y
    monster = _nearest(targets, x, y)
    if monster is not None:
        return angle_of(monster.x - x, monster.y - y)
    vases = _vases_near(run, x, y, min(reach, _VASE_INTEREST))
    return angle_of(centre_of(vases[0].x) - x, centre_of(vases[0].y) - y) if vases else _NO_AIM


def _nearest(monsters: list[Monster], x: i64, y: i64) -> Monster | None:
    nearest: Monster | None = None
    least: i64 = 0
    for monster in monsters:
        dx, dy = monster.x - x, monster.y - y
        if nearest is None or dx * dx + dy * dy < least:
            nearest, least = monster, dx * dx + dy * dy
    return nearest


def _vases_near(run: Run, x: i64, y: i64, reach: i64) -> list[Site]:
    return run.sites.within(SiteKind.VASE, x, y, reach + _VASE_RADIUS)


def _show(run: Run, weapon: Weapon, angle: i64, reach: i64) -> None:
    event = run.world.emit_at(EventKind.SHOT, run.player, weapon.gear.value)
    event.amount = reach
    event.to_x, event.to_y = (
        run.player.x + x_part(angle, reach),
        run.player.y + y_part(angle, reach),
    )


def _beam(run: Run, x: i64, y: i64, to_x: i64, to_y: i64) -> None:
    player = run.player
    event = run.world.emit(EventKind.BEAM, x, y, player.id, 0, player.spec.index, Gear.WHIP.value)
    event.to_x, event.to_y = to_x, to_y
