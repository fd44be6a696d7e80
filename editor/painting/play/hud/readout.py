"""What the HUD says about a session, apart from how it is drawn."""

from dataclasses import dataclass
from math import ceil

from runtime.engine.entities import HazardKind, Monster, Player
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.engine.tick.hazards import covers
from runtime.engine.world import World
from runtime.i18n import tr, trn
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.boss_specs import NEVER
from runtime.modes.dungeon.session import DungeonSession


@dataclass(frozen=True)
class Cooldown:
    kind: str
    """A weapon's or a shield's name, or "dash"."""
    left: float
    total: int
    """Both in ticks."""


@dataclass(frozen=True)
class Boost:
    kind: str
    """A type of bonus, or "protection"."""
    name: str
    seconds: int | None


@dataclass(frozen=True)
class Alarm:
    """The global attack that strikes next."""

    exposed: bool
    seconds: float


def cooldowns(ship: Player, now: float) -> list[Cooldown]:
    """The weapons, the shield and the dash."""
    spec = ship.spec
    timers = [(w.name, w.cooldown) for w in spec.weapons] + [
        (s.name, s.cooldown) for s in spec.shields
    ]
    ready = [*ship.weapon_ready, *ship.shield_ready]
    if spec.dash is not None:
        timers.append(("dash", spec.dash.cooldown))
        ready.append(ship.dash_ready)
    return [
        Cooldown(kind, min(total, max(0, at - 1 - now)) if at else 0, total)
        for (kind, total), at in zip(timers, ready, strict=True)
    ]


def boosts(ship: Player, tick: int, time_limit: int | None = None) -> list[Boost]:
    timers = (
        ("protection", tr("Protected"), ship.protected_until),
        ("overdrive", tr("Overdrive"), ship.overdrive_until),
        ("haste", tr("Haste"), ship.haste_until),
    )
    return [
        Boost(kind, tr("Invulnerable"), None)
        if kind == "protection" and until == time_limit
        else Boost(kind, name, ceil((until - tick) / TICKS_PER_SECOND))
        for kind, name, until in timers
        if tick < until
    ]


def time_left(session: DungeonSession) -> str:
    """Rounded up, so that 0:00 means that time is out."""
    return clock(session.stage.time_limit - session.world.tick + TICKS_PER_SECOND - 1)


def objective(session: DungeonSession, groups: int) -> tuple[str, str, str]:
    """Where the run stands, the group's name and what is left. Groups count as in the editor."""
    if not session.stage.needs_exit:
        minions = sum(not monster.spec.boss for monster in session.world.monsters)
        heading = tr("Boss defeated") if session.exit_open else tr("Defeat the boss")
        return heading, "", trn("{n} minion", "{n} minions", minions) if minions else ""
    if session.outcome is Outcome.CLEARED:
        return tr("Room cleared"), "", ""
    if session.exit_open:
        return (tr("Reach the exit") if session.goals else tr("This room has no exit")), "", ""
    wave = session.stage.waves[session.wave]
    alive = len(session.world.monsters) + len(session.incoming)
    heading = tr("Group {number} of {total}", number=wave.index + 1, total=groups)
    return heading, wave.name, trn("{n} left", "{n} left", alive)


def boss(world: World) -> Monster | None:
    """The weakest, which is the one being fought."""
    bosses = [monster for monster in world.monsters if monster.spec.boss]
    return min(bosses, key=lambda m: m.life / m.spec.life, default=None)


def phase_name(boss: Monster) -> str:
    """Nothing for a lone phase with no name."""
    phase = boss.spec.phase
    if phase is None or not (phase.name or phase.index or phase.later):
        return ""
    return phase.name or tr("Phase {number}", number=phase.index + 1)


def phase_marks(world: World, boss: Monster) -> list[float]:
    """The shares of its life at which a boss changes phase."""
    phases = (spec.phase for spec in world.specs if spec.name == boss.spec.name)
    first = next((phase for phase in phases if phase and phase.index == 0), None)
    full = boss.spec.life
    return [gate.life / full for gate in first.later if 0 < gate.life < full] if first else []


def ticks_to_enrage(boss: Monster, tick: int) -> int | None:
    """0 once it is enraged; None if it never will be."""
    fight, phase = boss.fight, boss.spec.phase
    if fight is None or phase is None or phase.enrage_at == NEVER:
        return None
    return max(0, fight.began + phase.enrage_at - tick)


def alarm(world: World, now: float) -> Alarm | None:
    ship = world.players[0]
    pending = [hazard for hazard in world.hazards if hazard.kind is HazardKind.GLOBAL]
    if not pending or ship.life <= 0:
        return None
    threats = [hazard for hazard in pending if covers(world.terrain, hazard, ship.x, ship.y)]
    strike = min(hazard.strike for hazard in threats or pending)
    return Alarm(bool(threats), max(0, strike - 1 - now) / TICKS_PER_SECOND)
