"""Turns a boss's phases into the engine's integer specs."""

from collections.abc import Callable
from dataclasses import replace

from runtime.engine.numbers.angles import ANGLE_MASK, TURN
from runtime.engine.numbers.units import (
    CELL,
    CERTAIN,
    MILLI,
    divide_rounding,
    length,
    length_per_tick,
    milli,
    ticks,
)
from runtime.engine.specs import AreaSpec, AttackSpec, PhaseGate, PhaseSpec, SummonSpec, UnitSpec
from runtime.levels.fight import Attack, CatchUp, Fight, Minion, Phase, Shape, attack_title
from runtime.levels.monster import MonsterType
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import ShapeType
from runtime.limits import MAX_ROOM_SIDE
from runtime.modes.dungeon.armoury import monster_spec
from runtime.modes.dungeon.scaling import scaled_attack, scaled_damage

NEVER = 1 << 60

_ANY_DISTANCE = 2 * MAX_ROOM_SIDE


def add_fight(
    specs: list[UnitSpec], index: int, fight: Fight, ruleset: Ruleset, round: int
) -> None:
    """Makes `specs[index]` the boss's first phase, and appends its other phases and its minions."""
    minions = {}
    for name, minion in fight.monsters.items():
        minions[name] = len(specs)
        specs.append(_minion_spec(name, minion, len(specs), ruleset, round))

    def damage(points: float) -> int:
        return scaled_damage(points, ruleset, round)

    body, phases = specs[index], fight.phases or (Phase(),)
    places = [index, *range(len(specs), len(specs) + len(phases) - 1)]
    gates = [_gate(phase, place, body.life) for phase, place in zip(phases, places, strict=True)]
    made = [
        replace(
            body,
            index=place,
            movement=phase.movement,
            speed=length_per_tick(min(phase.propulsion, ruleset.combat.top_speed)),
            range=length(phase.range),
            contact=damage(fight.contact),
            immune_to_clears=fight.immune_to_clears,
            scale=milli(fight.scale),
            phase=_phase_spec(fight, phase, n, gates[n + 1 :], minions, damage),
        )
        for n, (phase, place) in enumerate(zip(phases, places, strict=True))
    ]
    specs[index] = made[0]
    specs += made[1:]


def attack_spec(attack: Attack, name: str = "", damage: int = 0) -> AttackSpec:
    size, girth = _measures(attack.shape)
    within, beyond = attack.when.within, attack.when.beyond
    return AttackSpec(
        name=name,
        shape=attack.shape.type,
        size=size,
        girth=girth,
        rotation=_angle(attack.shape.rotation) & ANGLE_MASK,
        aim=attack.aim,
        leads=[ticks(lead) for lead in attack.lead],
        points=[(_offset(x), _offset(y)) for x, y in attack.points],
        beyond=-1 if beyond is None else length(beyond),
        within=length(_ANY_DISTANCE if within is None else within),
        warning=ticks(attack.warning),
        stagger=ticks(attack.stagger),
        repeat=attack.repeat,
        interval=max(1, ticks(attack.interval)),
        turn=_angle(attack.turn) & ANGLE_MASK,
        cooldown=ticks(attack.cooldown),
        weight=attack.weight,
        damage=damage,
        element=attack.element,
        pierce=milli(attack.pierce),
        cover=attack.cover,
    )


def _phase_spec(
    fight: Fight,
    phase: Phase,
    index: int,
    later: list[PhaseGate],
    minions: dict[str, int],
    damage: Callable[[float], int],
) -> PhaseSpec:
    enrage, catch_up = fight.enrage, fight.catch_up or CatchUp(factor=1)
    summons = [
        SummonSpec(
            minions[each.type], each.count, max(1, ticks(each.every)) if each.every else 0, by_phase
        )
        for by_phase, holder in ((False, fight.minions), (True, phase.minions))
        for each in holder
    ]
    return PhaseSpec(
        index=index,
        name=phase.name,
        every=max(1, ticks(phase.every)),
        choice=phase.choose,
        attacks=[
            attack_spec(attack, attack_title(phase, n), damage(attack.damage))
            for n, attack in enumerate(phase.attacks)
        ],
        summons=summons,
        later=later,
        enrage_at=ticks(enrage.after) if enrage else NEVER,
        enrage_damage=milli(enrage.damage) if enrage else MILLI,
        enrage_pace=milli(enrage.pace) if enrage else MILLI,
        catch_up_from=length(catch_up.beyond),
        catch_up_to=length(catch_up.full_at),
        catch_up_factor=milli(catch_up.factor),
    )


def _gate(phase: Phase, place: int, full_life: int) -> PhaseGate:
    """A phase with neither a life nor a time is due at once."""
    if phase.from_life is None:
        return PhaseGate(place, 0, ticks(phase.from_time or 0))
    tick = NEVER if phase.from_time is None else ticks(phase.from_time)
    return PhaseGate(place, full_life * milli(phase.from_life) // CERTAIN, tick)


def _minion_spec(name: str, minion: Minion, index: int, ruleset: Ruleset, round: int) -> UnitSpec:
    shared = {key: getattr(minion, key) for key in MonsterType.model_fields if hasattr(minion, key)}
    monster = MonsterType.model_construct(**shared)
    spec = monster_spec(name, monster, {name: index}, ruleset, round)
    attack = scaled_attack(monster, ruleset, round)
    spec.contact = attack * milli(minion.contact) // MILLI
    spec.ghostly, spec.indestructible = minion.ghostly, minion.indestructible
    if burst := minion.burst:
        damage = attack * milli(burst.power) // MILLI
        spec.burst = AreaSpec(0, ticks(burst.warning), damage, length(burst.radius))
    return spec


def _measures(shape: Shape) -> tuple[int, int]:
    if shape.type in (ShapeType.LINE, ShapeType.CROSS):
        return length(shape.length), length(shape.width) // 2
    girths = {ShapeType.RING: length(shape.inner), ShapeType.CONE: _angle(shape.angle / 2)}
    return length(shape.radius), girths.get(shape.type, 0)


def _angle(degrees: float) -> int:
    return divide_rounding(milli(degrees) * TURN, 360 * MILLI)


def _offset(cells: int) -> int:
    return max(-_ANY_DISTANCE, min(cells, _ANY_DISTANCE)) * CELL
