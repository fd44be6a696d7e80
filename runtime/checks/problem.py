"""A finding of a check."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from runtime.levels.fields import Cell
from runtime.levels.schematic.box import Position


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Fix:
    title: str
    apply: Callable[[Any], Any]
    """Mends the level that was checked. Not a lambda, so that it can leave a worker."""


@dataclass(frozen=True)
class Problem:
    check: str
    severity: Severity
    message: str
    at: Cell | None = None
    fix: Fix | None = None
    group: int | None = None
    """The index of the group that it concerns."""
    phase: int | None = None
    attack: int | None = None
    """The indices of a boss's phase, and of the attack within it."""
    block: Position | None = None
    """Where it is in a schematic."""

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR
