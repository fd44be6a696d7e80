"""Turns the ships and monsters of files into the engine's integer specs."""

from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import (
    CERTAIN,
    MILLI,
    TICKS_PER_SECOND,
    divide_rounding,
    length,
    length_per_tick,
    milli,
    ticks,
)
from runtime.engine.specs import (
    AreaSpec,
    BroodSpec,
    DashSpec,
    Rules,
    ShieldSpec,
    UnitSpec,
    WeaponSpec,
)
from runtime.levels.monster import MonsterType, PoolAim, Stats
from runtime.levels.ruleset import Ruleset, Ship
from runtime.levels.vocabulary import AttackMode, LifeRule
from runtime.modes.dungeon.scaling import scaled_attack, scaled_life


def engine_rules(ruleset: Ruleset) -> Rules:
    combat, bonuses = ruleset.combat, ruleset.bonuses
    return Rules(
        least_chance=milli(combat.least_chance),
        critical_factor=milli(combat.critical_multiplier),
        riposte_window=ticks(combat.riposte_window),
        pool_pulse=max(1, ticks(combat.pool_pulse)),
        top_speed=length_per_tick(combat.top_speed),
        repair_share=milli(bonuses.repair),
        barrier_share=milli(bonuses.shield),
        overdrive_duration=ticks(bonuses.overdrive.duration),
        overdrive_factor=milli(bonuses.overdrive.factor),
        haste_duration=ticks(bonuses.haste.duration),
        haste_factor=milli(bonuses.haste.factor),
    )


def ship_spec(index: int, ship: Ship, ruleset: Ruleset) -> UnitSpec:
    fitter = _Fitter(ruleset, ship.stats, milli(ship.stats.attack), milli(ship.stats.life))
    spec = fitter.hull(index, "ship", "ally" if index else "player", ruleset.combat.ship_radius)
    spec.weapons = [fitter.weapon(m.type, m.cooldown, 100) for m in (ship.primary, ship.secondary)]
    spec.shields = [fitter.shield(ship.shield.type, ship.shield.cooldown, 100)]
    spec.immunities = list(ship.immunities)
    duration = max(1, ticks(ship.dash.duration))
    speed = min(length(ship.dash.distance) // duration, length_per_tick(ruleset.combat.top_speed))
    spec.dash = DashSpec(speed, duration, fitter.cooldown(ship.dash.cooldown))
    return spec


def monster_spec(
    name: str, monster: MonsterType, indices: dict[str, int], ruleset: Ruleset, round: int
) -> UnitSpec:
    """`indices` gives each type's place in the world's list of specs."""
    attack = scaled_attack(monster, ruleset, round)
    fitter = _Fitter(ruleset, monster.stats, attack, scaled_life(monster, ruleset, round))
    combat = ruleset.combat
    radius = combat.boss_radius if monster.boss else combat.monster_radius
    spec = fitter.hull(indices[name], name, monster.sprite, radius)
    spec.weapons = [fitter.weapon(w.type.value, w.cooldown, w.chance) for w in monster.weapons]
    spec.shields = [fitter.shield(s.type.value, s.cooldown, s.chance) for s in monster.shields]
    spec.movement = monster.movement
    spec.boss = monster.boss
    spec.riposte = monster.attack_mode is AttackMode.RIPOSTE
    spec.one_per_hit = monster.life_rule is LifeRule.ONE_PER_HIT
    if strike := monster.global_attack:
        spec.global_attack = AreaSpec(
            fitter.cooldown(strike.every), ticks(strike.warning), fitter.damage(strike.power)
        )
    if poison := monster.poison:
        pulse = max(1, ticks(combat.pool_pulse))
        spec.poison = AreaSpec(
            every=fitter.cooldown(poison.every),
            warning=ticks(combat.pool_warning),
            damage=fitter.damage(poison.power) * pulse // TICKS_PER_SECOND,
            radius=length(poison.radius),
            duration=ticks(poison.duration),
            under_target=poison.aim is PoolAim.TARGET,
        )
    if children := monster.children:
        every = fitter.cooldown(children.every)
        spec.brood = BroodSpec(indices[children.type], every, children.limit, children.total)
    return spec


class _Fitter:
    """Fits equipment to one unit's stats."""

    def __init__(self, ruleset: Ruleset, stats: Stats, attack: int, life: int) -> None:
        self._ruleset = ruleset
        self._stats = stats
        self._attack = attack
        self._life = life

    def cooldown(self, seconds: float) -> int:
        slowed = milli(seconds) * TICKS_PER_SECOND * 100
        return max(1, divide_rounding(slowed, CERTAIN + milli(self._stats.processor)))

    def damage(self, power: float) -> int:
        return self._attack * milli(power) // MILLI

    def hull(self, index: int, name: str, sprite: str, radius: float) -> UnitSpec:
        stats = self._stats
        return UnitSpec(
            index=index,
            name=name,
            sprite=sprite,
            life=self._life,
            precision=milli(stats.precision),
            dodge=milli(stats.dodge),
            critical=milli(stats.critical),
            speed=length_per_tick(min(stats.propulsion, self._ruleset.combat.top_speed)),
            range=length(stats.range),
            radius=length(radius),
            weapons=[],
            shields=[],
        )

    def weapon(self, name: str, cooldown: float, chance: float) -> WeaponSpec:
        rules = self._ruleset.weapons[name]
        return WeaponSpec(
            name=name,
            delivery=rules.delivery,
            damage=self.damage(rules.power),
            cooldown=self.cooldown(cooldown),
            chance=milli(chance),
            speed=length_per_tick(rules.speed),
            radius=length(rules.radius),
            warning=ticks(rules.warning),
            count=rules.count,
            arc=divide_rounding(milli(rules.arc) * TURN, 360 * MILLI),
        )

    def shield(self, name: str, cooldown: float, chance: float) -> ShieldSpec:
        rules = self._ruleset.shields[name]
        return ShieldSpec(
            name=name,
            cooldown=self.cooldown(cooldown),
            chance=milli(chance),
            duration=ticks(rules.duration),
            absorbs=self._life * milli(rules.absorbs) // CERTAIN,
            returns=milli(rules.returns),
        )
