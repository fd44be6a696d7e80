"""The quickest way out of marks that stay where they are.

Every route is walked tick by tick, so each one that is found is real. Straight runs settle most
starts. The rest, worst first, get a search that may turn anywhere.
"""

from typing import Final

import numpy as np

from runtime.analysis.dodge.flow import Flow
from runtime.analysis.dodge.ground import DIRECTIONS, Ground, Ints
from runtime.analysis.dodge.marks import Mark, is_aimed, is_safe
from runtime.engine.numbers.units import CELL_SHIFT, ticks

NEVER: Final = 1 << 30
LONGEST: Final = ticks(60)
"""No warning can be longer."""

_CHUNK = 3000
_SLOTS = 1_048_573
_FIRST_BATCH = 4
_LARGEST_BATCH = 256
# Effort is counted in steps of one body, so that the same input always gives the same answer.
_EFFORT_OF_A_TICK = 400
_EFFORT_OF_COVER = 4


class Escapes:
    """For each start, the ticks of walking that it needs and the directions to hold."""

    def __init__(self, ground: Ground, marks: list[Mark], x: Ints, y: Ints) -> None:
        self._ground, self._marks, self._x, self._y = ground, marks, x, y
        self._has_cover = any(mark.attack.cover for mark in marks)
        self._flow: Flow | None = None
        self._effort = 0
        everyone = np.arange(x.size)
        safe = is_safe(ground, marks, everyone, x, y)
        self.ticks: Ints = np.where(safe, 0, NEVER)
        self.routes = [b""] * x.size
        self.least: Ints = np.where(safe, 0, self._least_ticks(everyone, x, y))
        """No route is shorter."""
        self.searched = np.zeros(x.size, bool)
        exposed = everyone[~safe]
        if exposed.size and not is_aimed(marks[0].attack):
            self._flow = Flow(ground, marks, x[exposed], y[exposed])
            self._follow(self._flow, exposed)
        for first in range(0, exposed.size, _CHUNK):
            self._run_straight(exposed[first : first + _CHUNK])

    def refine(self, above: int, effort: int, grain: int) -> None:
        """Searches from the starts that need more than `above` ticks, while the effort lasts.

        A route may turn once in each square of 2**grain units.
        """
        self._effort = effort
        todo = np.flatnonzero((self.ticks > above) & (self.ticks > self.least))
        todo = todo[np.argsort(-self.ticks[todo], kind="stable")]
        size = _FIRST_BATCH
        while todo.size and self._effort > 0:
            before = self._effort
            batch, todo = todo[:size], todo[size:]
            self.searched[batch] |= self._spread(batch, grain)
            affordable = size * self._effort // max(1, 2 * (before - self._effort))
            size = max(_FIRST_BATCH, min(4 * size, affordable, _LARGEST_BATCH))

    def _least_ticks(self, who: Ints, x: Ints, y: Ints) -> Ints:
        """For bodies that are not safe yet."""
        least = np.ones(who.size, np.int64)
        for mark in self._marks:
            if not mark.attack.cover:
                # Rounding may make a diagonal step a hair longer than a straight one.
                least = np.maximum(
                    least, (mark.depth(who, x, y) - 4) // (self._ground.step + 1) + 1
                )
        return least

    def _arrivals(self, who: Ints, x: Ints, y: Ints, hopeful: Ints) -> Ints:
        """Of the hopeful bodies, the first that is safe for each start."""
        if self._flow is not None and self._has_cover:
            hopeful = hopeful[self._flow.may_be_safe(x[hopeful], y[hopeful])]
        if not hopeful.size:
            return hopeful
        safe = hopeful[is_safe(self._ground, self._marks, who[hopeful], x[hopeful], y[hopeful])]
        return safe[np.unique(who[safe], return_index=True)[1]]

    def _follow(self, flow: Flow, who: Ints) -> None:
        x, y = self._x[who], self._y[who]
        routes = {start: bytearray() for start in who.tolist()}
        for tick in range(1, flow.longest_ticks + 1):
            direction = flow.direction_at(x, y)
            x, y = self._ground.walk(x, y, direction)
            for start, step in zip(who.tolist(), direction.tolist(), strict=True):
                routes[start].append(step)
            out = self._arrivals(who, x, y, np.arange(who.size))
            self.ticks[who[out]] = tick
            for start in who[out].tolist():
                self.routes[start] = bytes(routes[start])
            going = (direction > 0) & (self.ticks[who] > tick)
            who, x, y = who[going], x[going], y[going]
            if not who.size:
                return

    def _run_straight(self, starts: Ints) -> None:
        who, direction = np.repeat(starts, 8), np.tile(DIRECTIONS, starts.size)
        x, y = self._x[who], self._y[who]
        soonest = int(self.least[starts].min())
        for tick in range(1, LONGEST + 1):
            to_x, to_y = self._ground.walk(x, y, direction)
            if tick < soonest:
                x, y = to_x, to_y
                continue
            going = ((to_x != x) | (to_y != y)) & (self.ticks[who] > tick)
            x, y = to_x, to_y
            if not going.all():
                who, direction, x, y = who[going], direction[going], x[going], y[going]
            if not who.size:
                return
            out = self._arrivals(who, x, y, np.flatnonzero(self.least[who] <= tick))
            self.ticks[who[out]] = tick
            for start, held in zip(who[out].tolist(), direction[out].tolist(), strict=True):
                self.routes[start] = bytes([held]) * tick

    def _spread(self, starts: Ints, grain: int) -> bool:
        """A wave of bodies: the first in each square splits eight ways, and laggards drop out.

        False if the effort ran out first.
        """
        ground = self._ground
        grace = (1 << grain) // ground.step
        owners, first_ticks = np.zeros(_SLOTS, np.int64), np.zeros(_SLOTS, np.int16)
        who, direction = np.repeat(starts, 8), np.tile(DIRECTIONS, starts.size)
        x, y, parents = self._x[who], self._y[who], np.arange(who.size)
        trail: list[tuple[Ints, Ints]] = []
        for tick in range(1, LONGEST + 1):
            weight = _EFFORT_OF_COVER if self._has_cover else 1 + len(self._marks) // 4
            self._effort -= (who.size + _EFFORT_OF_A_TICK) * weight
            trail.append((parents, direction))
            to_x, to_y = ground.walk(x, y, direction)
            least = self._least_ticks(who, to_x, to_y)
            going = (to_x != x) | (to_y != y)
            hopeful = np.flatnonzero(going & (least == 1) & (self.ticks[who] > tick))
            for body in self._arrivals(who, to_x, to_y, hopeful).tolist():
                self.ticks[who[body]], self.routes[who[body]] = tick, _traced(trail, body)
            if self._flow is not None:
                least = np.maximum(least, self._flow.hopeful_ticks(to_x, to_y))
            alive = np.flatnonzero(going & (tick + least < self.ticks[who]))
            if not alive.size:
                return True
            if self._effort <= 0:
                return False

            column, row = to_x[alive] >> grain, to_y[alive] >> grain
            side = 1 << (CELL_SHIFT + 10 - grain)
            square = ((who[alive] + 1) * side + row) * side + column
            slot = square % _SLOTS
            fresh = np.flatnonzero(owners[slot] != square)
            owners[slot[fresh]], first_ticks[slot[fresh]] = square[fresh], tick
            splitting = alive[fresh[np.unique(square[fresh], return_index=True)[1]]]
            has_entered = (column != x[alive] >> grain) | (row != y[alive] >> grain)
            running = alive[~has_entered | (tick - first_ticks[slot] <= grace)]
            turns = (direction[splitting, None] + np.array([0, 6, 1, 5])) % 8 + 1
            parents = np.concatenate([running, np.repeat(splitting, turns.shape[1])])
            direction = np.concatenate([direction[running], turns.ravel()])
            who, x, y = who[parents], to_x[parents], to_y[parents]
        return True


def _traced(trail: list[tuple[Ints, Ints]], body: int) -> bytes:
    route = bytearray()
    for parents, directions in reversed(trail):
        route.append(directions[body])
        body = parents[body]
    return bytes(route[::-1])
