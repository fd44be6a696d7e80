"""What a rating found, and the statistics that sum it up."""

import math
import statistics
from dataclasses import dataclass
from enum import StrEnum

from runtime.analysis.rating.exploits import Exploits
from runtime.analysis.rating.runs import Batch, Death, Run
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import MILLI
from runtime.i18n import mark, tr
from runtime.levels.ruleset import RatingRules
from runtime.levels.vocabulary import Outcome

SKILLS = (Skill.NOVICE, Skill.REGULAR, Skill.EXPERT)

CAVEAT = mark("These are bots' results. They rank rooms, and do not forecast how people will do.")

_Z_95 = statistics.NormalDist().inv_cdf(0.975)


class Verdict(StrEnum):
    TOO_EASY = "too_easy"
    FAIR = "fair"
    TOO_HARD = "too_hard"


VERDICT_TITLES = {
    Verdict.TOO_EASY: mark("Too easy"),
    Verdict.FAIR: mark("Fair"),
    Verdict.TOO_HARD: mark("Too hard"),
}
_REASONS = {
    Verdict.TOO_EASY: mark("The novice clears {novice}% and loses {toll}% of its life."),
    Verdict.FAIR: mark(
        "The expert clears {expert}%. The novice clears {novice}% and loses {toll}% of its life."
    ),
    Verdict.TOO_HARD: mark("Even the expert clears only {expert}% of its runs."),
}
SKILL_TITLES = {
    Skill.NOVICE: mark("Novice"),
    Skill.REGULAR: mark("Regular"),
    Skill.EXPERT: mark("Expert"),
}


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """A 95% interval for a rate. Unlike the textbook one, it is sound at 0% and 100%."""
    z2 = _Z_95**2
    centre = (successes + z2 / 2) / (trials + z2)
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + z2 / 4) / (trials + z2)
    return (centre - spread if successes else 0.0, centre + spread if successes < trials else 1.0)


@dataclass(frozen=True)
class SkillResult:
    batch: Batch

    @property
    def runs(self) -> list[Run]:
        return self.batch.runs

    @property
    def clears(self) -> list[Run]:
        return [run for run in self.runs if run.outcome is Outcome.CLEARED]

    @property
    def clear_rate(self) -> float:
        return len(self.clears) / len(self.runs)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(len(self.clears), len(self.runs))

    @property
    def clear_ticks(self) -> int | None:
        """The median over the runs that cleared."""
        return statistics.median_low(run.ticks for run in self.clears) if self.clears else None

    @property
    def toll(self) -> float:
        """The mean share of its life that a run costs. A run that fails costs all of it."""
        return statistics.fmean(
            min(run.damage, 1) if run.outcome is Outcome.CLEARED else 1 for run in self.runs
        )

    @property
    def deaths(self) -> list[Death]:
        return [death for run in self.runs for death in run.deaths]

    def life_curve(self) -> list[float]:
        """The mean share of life at each second. A run that has ended keeps its last value."""
        seconds = max(len(run.life) for run in self.runs)
        return [
            statistics.fmean(run.life[min(second, len(run.life) - 1)] for run in self.runs)
            for second in range(seconds)
        ]

    def group_starts(self) -> dict[int, int]:
        """The median tick at which each group is announced, over the runs that reach it."""
        starts: dict[int, list[int]] = {}
        for run in self.runs:
            for group, tick in run.group_starts.items():
                starts.setdefault(group, []).append(tick)
        return {group: statistics.median_low(ticks) for group, ticks in starts.items()}

    def damage_by_type(self) -> dict[str, float]:
        """The points that each monster type takes in a mean run, the worst first."""
        worst_first = sorted(self.batch.damage_by_type.items(), key=lambda d: (-d[1], d[0]))
        return {name: damage / MILLI / len(self.runs) for name, damage in worst_first}


@dataclass(frozen=True)
class Rating:
    round: int
    party: int
    seed: int
    thresholds: RatingRules
    time_limit: int
    """In ticks."""
    skills: dict[Skill, SkillResult]
    exploits: Exploits | None
    """None if they were not looked for."""

    @property
    def runs(self) -> int:
        return sum(len(result.runs) for result in self.skills.values())

    @property
    def ticks(self) -> int:
        """Simulated in all, the search for exploits included."""
        played = sum(run.ticks for result in self.skills.values() for run in result.runs)
        return played + (self.exploits.ticks if self.exploits else 0)

    @property
    def difficulty(self) -> float:
        """From 0 to 100: the percent of its life that a run costs, averaged over the skills."""
        return 100 * statistics.fmean(result.toll for result in self.skills.values())

    @property
    def verdict(self) -> Verdict:
        novice, limits = self.skills[Skill.NOVICE], self.thresholds
        if 100 * self.skills[Skill.EXPERT].clear_rate < limits.least_expert_clears:
            return Verdict.TOO_HARD
        is_walkover = (
            100 * novice.clear_rate >= limits.easy_novice_clears
            and 100 * novice.toll < limits.easy_novice_toll
        )
        return Verdict.TOO_EASY if is_walkover else Verdict.FAIR

    @property
    def reason(self) -> str:
        """A sentence with the figures that decided the verdict."""
        novice, expert = self.skills[Skill.NOVICE], self.skills[Skill.EXPERT]
        return tr(
            _REASONS[self.verdict],
            expert=round(100 * expert.clear_rate),
            novice=round(100 * novice.clear_rate),
            # Rounded down, or 19.6 would seem to reach a threshold of 20.
            toll=math.floor(round(100 * novice.toll, 6)),
        )


def describe_thresholds(limits: RatingRules) -> str:
    return tr(
        "Too hard if the expert clears under {expert}%. Too easy if the novice clears {novice}% "
        "and loses under {toll}% of its life.",
        expert=f"{limits.least_expert_clears:g}",
        novice=f"{limits.easy_novice_clears:g}",
        toll=f"{limits.easy_novice_toll:g}",
    )


@dataclass(frozen=True)
class Ladder:
    """Clear rates as the rounds go up."""

    rounds: dict[int, dict[Skill, SkillResult]]
    thresholds: RatingRules

    @property
    def wall(self) -> int | None:
        """The first round that is too hard, if one is."""
        least = self.thresholds.least_expert_clears
        too_hard = (n for n, at in self.rounds.items() if 100 * at[Skill.EXPERT].clear_rate < least)
        return next(too_hard, None)
