"""The kinds of number in a Survivors ruleset, each with its limits and its engine unit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import (
    MILLI,
    divide_rounding,
    length,
    length_per_tick,
    milli,
    ticks,
)
from runtime.levels.fields import WHOLE, Amount, Positive, Seconds, parse_number


@dataclass(frozen=True)
class InEngine:
    """How a field's values become integers. A decimal without one becomes thousandths."""

    convert: Callable[[Any], int]


def _angle(degrees: float) -> int:
    return divide_rounding(milli(degrees) * TURN, 360 * MILLI)


IN_TICKS = InEngine(ticks)

Time = Annotated[Seconds, Field(le=86_400), IN_TICKS]
Period = Annotated[Time, Field(ge=0.05)]
Length = Annotated[Amount, Field(le=512), InEngine(length)]
Body = Annotated[Length, Field(ge=0.05, le=0.95)]
Pace = Annotated[Amount, Field(le=100), InEngine(length_per_tick)]
Arc = Annotated[Amount, Field(le=360), InEngine(_angle)]
Factor = Annotated[Positive, Field(le=1000)]
Quantity = Annotated[Amount, Field(le=100_000)]
Fine = Annotated[float, Field(ge=0, le=1), BeforeValidator(parse_number)]
"""A decimal whose digits past the third matter."""
Few = Annotated[int, Field(ge=0, le=100), WHOLE]
Several = Annotated[Few, Field(ge=1)]
Many = Annotated[int, Field(ge=0, le=100_000), WHOLE]
WorldNumber = Annotated[int, Field(ge=1, le=3), WHOLE]
