"""Getting through strikes that come one after another: staggers, volleys and overlaps.

Later marks may be aimed at wherever the player has got to, so whole routes are played through.
Each is judged for every length of warning at once.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from runtime.analysis.dodge.ground import Ground, Ints
from runtime.analysis.dodge.marks import Point, aim, in_band
from runtime.analysis.dodge.threat import Sequel, tail_of
from runtime.engine.numbers.rng import stream
from runtime.levels.area import Mask

Routes = NDArray[np.uint8]
"""Directions, indexed `[tick, route]`."""

_POINTS_AT_ONCE = 600_000
_PLANS = 1024
_FIRST_PLANS = 128
_FEWEST_STARTS = 2
_SHORTEST_LEG = 2


class Gauntlet:
    def __init__(
        self,
        ground: Ground,
        sequel: Sequel,
        boss: Point,
        starts: tuple[Ints, Ints, Ints],
        reaction: int,
        longest: int,
    ) -> None:
        """`starts` holds x, y and the direction held until the reaction is over."""
        self._ground, self._sequel, self._boss = ground, sequel, boss
        self._x, self._y, self._heading = starts
        self._reaction, self._attack = reaction, sequel[0][1]
        ends = (
            start + tail_of(each) + (longest if each is self._attack else each.warning)
            for start, each in sequel
        )
        self._length = max(*ends, reaction + 1)
        last_strike = max(start + each.warning + tail_of(each) for start, each in sequel)
        self._steps = max(0, last_strike - reaction)
        self._weight = self._length + longest * sum(each.repeat for _, each in sequel)
        self.survives = np.zeros((longest + 1, self._x.size), bool)
        """Indexed `[warning, start]`."""
        self.routes: dict[int, bytes] = {}
        """From the end of the reaction, for the attack's own warning."""
        self._tried = np.zeros(self._x.size, np.int64)

    def run(self, legs: list[list[bytes]], verdict: int, polish: int) -> None:
        """Finds a way at the attack's own warning, then tightens the one that all survive.

        `legs` holds ways out of the first marks, for each start. The rest are efforts.
        """
        everyone = np.arange(self._x.size)
        self._try_legs(legs[0], None, everyone)
        self._try_legs([leg + leg[-1:] * self._length for leg in legs[0]], None, everyone)
        self._search(legs, self._attack.warning, verdict)
        budget = polish if self.survives[self._attack.warning].all() else verdict // 2
        tightest = -1
        while budget > 0:
            fair = np.flatnonzero(self.survives.all(axis=1))
            wanted = int(fair[0]) - 1 if fair.size else len(self.survives) - 1
            if wanted in (-1, tightest):
                return
            tightest, budget = wanted, self._search(legs, wanted, budget)

    def _search(self, legs: list[list[bytes]], warning: int, effort: int) -> int:
        """From the starts that have no way yet at that warning. Gives the effort left."""
        wait = max(0, warning - self._reaction)
        ways = [(each, until) for each in legs for until in (wait, 0)]
        for routes, until in [*ways, ([b""] * self._x.size, 0)]:
            stuck = np.flatnonzero(~self.survives[warning])
            if effort > 0 or warning == self._attack.warning:
                self._try_legs(routes, until, stuck)
                effort -= 8 * stuck.size * self._weight
        first, count = 0, _FIRST_PLANS
        while first < _PLANS and (effort > 0 or warning == self._attack.warning):
            stuck = np.flatnonzero(~self.survives[warning] & (self._tried == first))
            # When there are too many to finish, a spread of them still gives the verdict.
            affordable = max(_FEWEST_STARTS, effort // (2 * count * self._weight))
            stuck = stuck[:: -(-stuck.size // affordable) or 1]
            plans = _plans(self._length - self._reaction, self._ground.step)
            who, chosen = np.repeat(stuck, count), np.tile(np.arange(count) + first, stuck.size)
            for part in self._parts(who.size):
                self._play(who[part], plans[:, chosen[part]])
            self._tried[stuck] += count
            effort -= who.size * self._weight
            first, count = first + count, first + count
        return effort

    def _try_legs(self, legs: list[bytes], until: int | None, starts: Ints) -> None:
        """Each start's leg, then a rest `until` that step, then a run in each direction."""
        size, onward = self._length - self._reaction, [0] if until is None else range(1, 9)
        padded = b"".join(
            legs[start].ljust(until or 0, b"\0")[:size].ljust(size, bytes([direction]))
            for start in starts.tolist()
            for direction in onward
        )
        routes, who = (
            np.frombuffer(padded, np.uint8).reshape(-1, size).T,
            starts.repeat(len(onward)),
        )
        for part in self._parts(who.size):
            self._play(who[part], routes[:, part])

    @property
    def searched(self) -> Mask:
        return self._tried >= _PLANS

    def _parts(self, count: int) -> Iterator[slice]:
        size = max(1, _POINTS_AT_ONCE // self._length)
        return (slice(first, first + size) for first in range(0, count, size))

    def _play(self, who: Ints, routes: Routes) -> None:
        ground, heading = self._ground, self._heading[who]
        # Row n + 1 is the end of tick n, so that row 0 can give the first step.
        x, y = np.empty((2, self._length + 2, who.size), np.int64)
        x[1], y[1] = self._x[who], self._y[who]
        x[0], y[0] = x[1] - ground.dx[heading], y[1] - ground.dy[heading]
        for tick in range(self._length):
            held = heading if tick < self._reaction else routes[tick - self._reaction].astype(int)
            x[tick + 2], y[tick + 2] = ground.walk(x[tick + 1], y[tick + 1], held)
        survives = ~self._hits(x, y)
        firsts = np.flatnonzero(np.diff(who, prepend=-1))
        self.survives[:, who[firsts]] |= np.logical_or.reduceat(survives, firsts, axis=1)
        good = np.flatnonzero(survives[self._attack.warning])
        for body in good[np.unique(who[good], return_index=True)[1]].tolist():
            self.routes.setdefault(
                int(who[body]), routes[: self._steps, body].tobytes().rstrip(b"\0")
            )

    def _hits(self, x: Ints, y: Ints) -> Mask:
        """Indexed `[warning, body]`."""
        warnings, bodies = self.survives.shape[0], np.arange(x.shape[1])
        hits = np.zeros((warnings, bodies.size), bool)
        for start, attack in self._sequel:
            is_used = in_band(attack, self._boss, x[start + 1], y[start + 1])
            # With a warning short enough, the first attack is over before this one begins.
            overlapping = max(0, start - tail_of(self._attack) + 1) if start else 0
            for volley in range(attack.repeat):
                row = start + volley * attack.interval + 1
                step = x[row] - x[row - 1], y[row] - y[row - 1]
                for n, mark in enumerate(aim(attack, volley, self._boss, x[row], y[row], *step)):
                    base = row + n * attack.stagger
                    rows = slice(base + attack.warning, base + attack.warning + 1)
                    if attack is self._attack:
                        rows = slice(base + overlapping, base + warnings)
                    struck = mark.covers(self._ground, bodies, x[rows], y[rows])
                    hits[overlapping:] |= struck & is_used
        return hits


@lru_cache(maxsize=16)
def _plans(length: int, step: int) -> Routes:
    """Routes of a few straight legs and waits: those of two legs first, then a fixed draw."""
    dice = stream(step, "dodge")
    plans = np.zeros((length, _PLANS), np.uint8)
    pairs = [(a, b) for b, a in product(range(9), range(9)) if a != b]
    for n in range(_PLANS):
        turn = _SHORTEST_LEG + dice.below(max(1, length >> dice.below(3)))
        plans[:turn, n], plans[turn:, n] = pairs[(n * 7) % len(pairs)]
        for _ in range(n % 4):
            turn += _SHORTEST_LEG + dice.below(max(1, length // 3))
            plans[turn:, n] = max(0, dice.below(11) - 2)
    return plans
