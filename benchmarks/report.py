"""Timing, and the table that every benchmark prints."""

import os
import platform
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from rich.console import Console
from rich.table import Table


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def median_ms(work: Callable[[], object], times: int) -> float:
    return statistics.median(milliseconds(work) for _ in range(times))


def percentile(samples: list[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


@dataclass
class Report:
    title: str
    rows: list[tuple[str, ...]] = field(default_factory=list)

    def add(self, what: str, measured: str, beside: str = "", met: bool | None = None) -> None:
        """`beside` is the peer, baseline or target; `met` says whether a target was reached."""
        self.rows.append((what, measured, beside, {True: "met", False: "MISSED", None: ""}[met]))

    def show(self) -> None:
        machine = (
            f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
        )
        table = Table("What", "Measured", "Beside", "Target", title=self.title, caption=machine)
        for row in self.rows:
            table.add_row(*row)
        Console(width=140).print(table)
