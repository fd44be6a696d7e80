"""What a boss does beyond being a monster: change phase, choose attacks and lay their marks."""

from runtime.engine.entities import FightState, Hazard, HazardKind, Monster, Player
from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import ANGLE_MASK, angle_of, root
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import MILLI
from runtime.engine.specs import AttackSpec, PhaseSpec, UnitSpec
from runtime.engine.tick.hazards import has_room, lay
from runtime.engine.tick.steering import first_heading
from runtime.engine.world import World
from runtime.levels.vocabulary import Aim, Choice, ShapeType


def begin_fight(world: World, fight: FightState, phase: PhaseSpec) -> None:
    fight.began = fight.phase_began = world.tick
    fight.ready = world.tick + phase.every


def enter_phase(world: World, boss: Monster, spec: UnitSpec) -> None:
    """`spec` is that of one of the boss's phases. An attack that was repeating stops."""
    fight, phase = boss.fight, spec.phase
    assert fight is not None and phase is not None
    boss.spec = spec
    boss.heading = first_heading(spec.movement)
    fight.phase_began = world.tick
    fight.ready = min(fight.ready, world.tick + phase.every)
    fight.attack, fight.repeat_at = -1, 0
    fight.attack_ready = [0] * len(phase.attacks)
    world.emit(EventKind.PHASE, boss.x, boss.y, boss.id, phase.index, spec.index, phase.name)


def follow_phases(world: World, boss: Monster, fight: FightState) -> None:
    """Goes to the last phase that is due, and never back."""
    phase = boss.spec.phase
    assert phase is not None
    elapsed = world.tick - fight.began
    if elapsed == phase.enrage_at:
        world.emit_at(EventKind.ENRAGE, boss)
    for gate in reversed(phase.later):
        if boss.life <= gate.life or elapsed >= gate.tick:
            enter_phase(world, boss, world.specs[gate.spec])
            return


def extra_strides(fight: FightState, phase: PhaseSpec, distance2: i64) -> int:
    """The steps that it takes on top of its own, to catch up with a target that runs."""
    near, far = phase.catch_up_from, phase.catch_up_to
    if phase.catch_up_factor <= MILLI or distance2 <= near * near:
        return 0
    gain, lag = phase.catch_up_factor - MILLI, root(distance2)
    fight.strides += gain if lag >= far else gain * (lag - near) // (far - near)
    strides = fight.strides // MILLI
    fight.strides -= strides * MILLI
    return strides


def use_attacks(
    world: World, boss: Monster, fight: FightState, phase: PhaseSpec, target: Player, distance2: i64
) -> None:
    is_enraged = world.tick - fight.began >= phase.enrage_at
    if fight.repeat_at == 0 and world.tick >= fight.ready:
        index = _choose(world, fight, phase, distance2)
        if index >= 0:
            attack = phase.attacks[index]
            pace = phase.enrage_pace if is_enraged else MILLI
            fight.ready = world.tick + max(1, phase.every * MILLI // pace)
            fight.attack_ready[index] = world.tick + attack.cooldown
            fight.attack, fight.volleys, fight.repeat_at = index, 0, world.tick
            world.emit(
                EventKind.ATTACK, boss.x, boss.y, boss.id, index, boss.spec.index, attack.name
            )
    if 0 < fight.repeat_at <= world.tick:
        attack = phase.attacks[fight.attack]
        damage = attack.damage * phase.enrage_damage // MILLI if is_enraged else attack.damage
        marks = marks_of(attack, fight.volleys, boss, target)
        for order, hazard in enumerate(marks):
            if has_room(world, boss):
                hazard.id = world.new_id()
                lay(world, hazard, boss, attack.warning + order * attack.stagger, damage)
        fight.volleys += 1
        fight.repeat_at = world.tick + attack.interval if fight.volleys < attack.repeat else 0


def is_in_band(attack: AttackSpec, distance2: i64) -> bool:
    """Whether a target at that squared distance can trigger an attack."""
    is_far_enough = attack.beyond < 0 or distance2 > attack.beyond * attack.beyond
    return is_far_enough and distance2 <= attack.within * attack.within


def marks_of(attack: AttackSpec, volley: int, boss: Monster, target: Player) -> list[Hazard]:
    """Where one volley falls. Only the marks' places and shapes are set.

    Cones and lines start at the boss and point at the aimed spot; the rest are centred on it.
    """
    fight = boss.fight
    assert fight is not None
    spots: list[tuple[int, int]]
    if attack.aim is Aim.PLAYER:
        spots = [(target.x, target.y)]
    elif attack.aim is Aim.BOSS:
        spots = [(boss.x, boss.y)]
    elif attack.aim is Aim.PREDICTED:
        spots = [(target.x + target.vx * n, target.y + target.vy * n) for n in attack.leads]
    else:
        spots = [(fight.home_x + dx, fight.home_y + dy) for dx, dy in attack.points]
    marks = []
    for spot_x, spot_y in spots:
        mark = Hazard(0, HazardKind.ATTACK, spot_x, spot_y)
        mark.angle = attack.rotation + attack.turn * volley
        if attack.shape is ShapeType.CONE or attack.shape is ShapeType.LINE:
            mark.x, mark.y = boss.x, boss.y
            mark.angle += angle_of(spot_x - boss.x, spot_y - boss.y)
        mark.angle &= ANGLE_MASK
        mark.shape, mark.radius, mark.girth = attack.shape, attack.size, attack.girth
        mark.cover, mark.element, mark.pierce = attack.cover, attack.element, attack.pierce
        marks.append(mark)
    return marks


def _choose(world: World, fight: FightState, phase: PhaseSpec, distance2: i64) -> int:
    """The index of the next attack; -1 while none is possible."""
    possible = [
        index
        for index, attack in enumerate(phase.attacks)
        if world.tick >= fight.attack_ready[index] and is_in_band(attack, distance2)
    ]
    if not possible:
        return -1
    if phase.choice is Choice.ORDER:
        return next((index for index in possible if index > fight.attack), possible[0])
    if phase.choice is Choice.WEIGHT:
        ticket = world.rng.below(sum(phase.attacks[index].weight for index in possible))
        for index in possible:
            ticket -= phase.attacks[index].weight
            if ticket < 0:
                return index
    return possible[0]
