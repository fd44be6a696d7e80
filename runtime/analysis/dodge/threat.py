"""What a player has to get away from, and who that player is."""

from dataclasses import dataclass
from typing import Final

from runtime.analysis.dodge.marks import Point
from runtime.engine.numbers.units import CELL, length_per_tick, ticks
from runtime.engine.specs import AttackSpec
from runtime.errors import InputError
from runtime.formats.boss_yaml import boss_rules
from runtime.i18n import mark, tr
from runtime.levels.fight import Phase
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Aim, Choice
from runtime.modes.dungeon.boss_specs import attack_spec

LEAST_SPEED: Final = 0.5
TOP_SPEED: Final = 18
LONGEST_REACTION: Final = 10

SPEEDS: Final = {"test_ship": None, "walk": 4.317, "sprint": 5.612}
"""Cells per second. The test ship's comes from the ruleset."""
REACTIONS: Final = {"instant": 0.0, "quick": 0.25, "usual": None, "slow": 1.0}
"""Seconds. The usual one comes from the boss rules."""
PRESET_TITLES: Final = {
    "test_ship": mark("Test ship"),
    "walk": mark("Walk"),
    "sprint": mark("Sprint"),
    "instant": mark("Instant"),
    "quick": mark("Quick"),
    "usual": mark("Usual"),
    "slow": mark("Slow"),
}

_MOST_FOLLOWERS = 4
_MOST_SEQUELS = 4


@dataclass(frozen=True)
class Runner:
    speed: float
    """Cells per second."""
    reaction: float
    """Seconds."""

    @property
    def step(self) -> int:
        return max(1, min(length_per_tick(self.speed), CELL - 1))


def runner_of(
    ruleset: Ruleset, speed: float | None = None, reaction: float | None = None
) -> Runner:
    """By default, the test ship with the usual reaction."""
    if speed is not None and not LEAST_SPEED <= speed <= TOP_SPEED:
        cause = tr(
            "the speed must be from {least} to {most} cells per second",
            least=LEAST_SPEED,
            most=TOP_SPEED,
        )
        raise InputError(cause)
    if reaction is not None and not 0 <= reaction <= LONGEST_REACTION:
        raise InputError(tr("the reaction must be from 0 to {most} s", most=LONGEST_REACTION))
    ship = min(ruleset.ship.stats.propulsion, ruleset.combat.top_speed)
    return Runner(speed or ship, boss_rules().reaction if reaction is None else reaction)


Sequel = list[tuple[int, AttackSpec]]
"""Attacks, each with the tick at which it begins. The first is the one being judged, at 0."""


@dataclass(frozen=True)
class Threat:
    attack: AttackSpec
    boss: Point
    phase: Phase | None = None
    index: int = 0
    """Its place in that phase, which tells what may follow it."""

    def sequels(self, warning: int) -> list[Sequel]:
        """What the boss may go on to lay before this attack, with that warning, is over."""
        alone: Sequel = [(0, self.attack)]
        phase = self.phase
        if phase is None:
            return [alone]
        specs = [attack_spec(attack) for attack in phase.attacks]
        specs[self.index] = self.attack
        end, every = warning + tail_of(self.attack), max(1, ticks(phase.every))

        def after(index: int, start: int, ready: dict[int, int]) -> list[tuple[int, int]]:
            """The attacks that may be next, and when."""
            due = start + max(every, (specs[index].repeat - 1) * specs[index].interval + 1)
            order = list(range(len(specs)))
            if phase.choose is Choice.ORDER:
                order = order[index + 1 :] + order[: index + 1]
            options = []
            for each in order:
                options.append((max(due, ready.get(each, 0)), each))
                when = phase.attacks[each].when
                is_sure = when.within is None and when.beyond is None and options[-1][0] == due
                if is_sure and phase.choose is not Choice.WEIGHT:
                    break
            latest = due if any(tick == due for tick, _ in options) else min(options)[0]
            return [(tick, each) for tick, each in options if tick <= latest and tick < end]

        sequels = []
        for first in after(self.index, 0, {self.index: self.attack.cooldown})[:_MOST_SEQUELS]:
            sequel, ready, options = list(alone), {self.index: self.attack.cooldown}, [first]
            while options and len(sequel) <= _MOST_FOLLOWERS:
                start, index = options[0]
                sequel.append((start, specs[index]))
                ready[index] = start + specs[index].cooldown
                options = after(index, start, ready)
            sequels.append(sequel)
        return sequels or [alone]


def tail_of(attack: AttackSpec) -> int:
    """Ticks from its first strike to its last."""
    marks = {Aim.PREDICTED: len(attack.leads), Aim.FIXED: len(attack.points)}.get(attack.aim, 1)
    return (attack.repeat - 1) * attack.interval + (marks - 1) * attack.stagger
