"""A rating's headline figures: small enough to store, and free of the room's names."""

from typing import Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from runtime.analysis.rating.results import Rating, Verdict, wilson_interval
from runtime.engine.bots import Skill

SUMMARY_FORMAT: Final = 2


class Score(BaseModel):
    """How one skill did."""

    model_config = ConfigDict(frozen=True)

    runs: int = Field(ge=1)
    clears: int = Field(ge=0)
    clear_ticks: int | None
    """The median over the runs that cleared."""

    @property
    def clear_rate(self) -> float:
        return self.clears / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(min(self.clears, self.runs), self.runs)


class Summary(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[2] = SUMMARY_FORMAT
    verdict: Verdict
    difficulty: float = Field(ge=0, le=100)
    skills: dict[Skill, Score]
    time_limit: int
    safe_spots: int
    """The number of groups that have one, however many cells are safe."""
    stuck: int
    farms: int

    @classmethod
    def of(cls, rating: Rating) -> Self:
        found = rating.exploits
        return cls(
            verdict=rating.verdict,
            difficulty=rating.difficulty,
            skills={
                skill: Score(runs=len(r.runs), clears=len(r.clears), clear_ticks=r.clear_ticks)
                for skill, r in rating.skills.items()
            },
            time_limit=rating.time_limit,
            safe_spots=len({spot.group for spot in found.safe_spots}) if found else 0,
            stuck=len(found.stuck) if found else 0,
            farms=len(found.farms) if found else 0,
        )

    @property
    def exploits(self) -> int:
        return self.safe_spots + self.stuck + self.farms
