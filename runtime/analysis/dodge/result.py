"""What the solver finds for one attack."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from runtime.analysis.dodge.escape import NEVER
from runtime.analysis.dodge.ground import Ground, Ints, centres
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.levels.area import Mask
from runtime.levels.fields import Cell

UNTRIGGERED = -1


@dataclass(frozen=True)
class Route:
    heading: int
    """The direction in which the player was moving when the warning began; 0 for standing."""
    inputs: list[int]
    """One engine input for each tick after the marks are laid, the reaction included."""
    points: list[tuple[float, float]]
    """In cells: the start, then the place after each input."""


@dataclass(frozen=True)
class Dodge:
    """Arrays are indexed `[y, x]`."""

    warning_ticks: int
    fair_ticks: int | None
    reaction_ticks: int
    needed: Ints
    """Each cell's shortest warning: UNTRIGGERED where the attack is not used, or NEVER."""
    doubtful: Mask
    """Unfair cells whose search was cut short, so that a way out may have been missed."""
    ground: Ground
    ways: dict[Cell, tuple[int, bytes]]
    """Each cell's worst heading, and the directions that follow the reaction."""

    @property
    def warning(self) -> float:
        return self.warning_ticks / TICKS_PER_SECOND

    @property
    def fair_warning(self) -> float | None:
        """The shortest that is fair everywhere, in seconds. None if some cell has no escape."""
        return None if self.fair_ticks is None else self.fair_ticks / TICKS_PER_SECOND

    @property
    def unfair(self) -> Mask:
        return self.needed > self.warning_ticks

    @property
    def is_fair(self) -> bool:
        return not self.unfair.any()

    @property
    def unfair_cells(self) -> list[Cell]:
        return [(x, y) for y, x in np.argwhere(self.unfair).tolist()]

    @property
    def cell_count(self) -> int:
        return int((self.needed != UNTRIGGERED).sum())

    @property
    def worst_cell(self) -> Cell:
        y, x = divmod(int(np.where(self.doubtful, 0, self.needed).argmax()), self.needed.shape[1])
        return x, y

    @property
    def spare(self) -> NDArray[np.float64]:
        """Seconds to spare: NaN where the attack is not used, minus infinity with no escape."""
        seconds = (self.warning_ticks - self.needed) / TICKS_PER_SECOND
        seconds[self.needed == UNTRIGGERED] = np.nan
        seconds[self.needed == NEVER] = -np.inf
        return seconds

    def route(self, cell: Cell) -> Route | None:
        """The way out, even if it comes too late. None if there is none, or no attack there."""
        if cell not in self.ways:
            return None
        heading, directions = self.ways[cell]
        inputs = [heading] * self.reaction_ticks + list(directions)
        x, y = centres(np.array(cell[:1])), centres(np.array(cell[1:]))
        points = [(cell[0] + 0.5, cell[1] + 0.5)]
        for direction in inputs:
            x, y = self.ground.walk(x, y, np.array([direction]))
            points.append((int(x[0]) / CELL, int(y[0]) / CELL))
        return Route(heading, inputs, points)
