"""A finding of a check."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from runtime.levels.fields import Cell
from runtime.levels.room import Room


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Fix:
    title: str
    apply: Callable[[Room], Room]
    """For the room that was checked. A partial, not a lambda, so that it can leave a worker."""


@dataclass(frozen=True)
class Problem:
    check: str
    severity: Severity
    message: str
    at: Cell | None = None
    fix: Fix | None = None
    group: int | None = None
    """The index of the group that it concerns."""

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR
