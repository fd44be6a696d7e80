"""The sites of a world over a wide view, found a sheet at a time so that no frame waits."""

from collections.abc import Iterable
from itertools import product
from math import hypot
from time import perf_counter
from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.worlds.layout import Layout
from runtime.modes.survivors.worlds.sites import Box, Site

BUILT: Final = (SiteKind.TOWER, SiteKind.WALL, SiteKind.TREE)
LOOT: Final = (SiteKind.RARE_CHEST, SiteKind.LEGENDARY_CHEST)

_CELLS_ACROSS: Final = 8
_KEPT_SHEETS: Final = 4000
_LANDMARK_SPACING: Final = 1 << 16

_NO_SPOTS: Final = np.empty((0, 2), np.int64)

Spots = NDArray[np.int64]
"""A row of x and y for each site."""
_Place = tuple[SiteKind, int, int]


class SiteIndex:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._sheets: dict[_Place, Spots] = {}
        self._spacings = {kind: layout.cell_size(kind) for kind in SiteKind}
        hosts = [size for kind in BUILT if (size := self._spacings[kind])]
        self._spacings |= dict.fromkeys(LOOT, min(hosts, default=0))
        self._spacings[SiteKind.POINT_OF_INTEREST] = _LANDMARK_SPACING

    def spacing(self, kind: SiteKind) -> int:
        """About how far apart two of a kind stand. 0 for one that this world lacks."""
        return self._spacings[kind]

    def survey(self, kinds: Iterable[SiteKind], box: Box, seconds: float) -> bool:
        """Works from the middle outward for about that long, and tells whether it is done."""
        deadline = perf_counter() + seconds
        wanted = [place for kind in kinds for place in self._places(kind, box)]
        if len(self._sheets) > _KEPT_SHEETS + len(wanted):
            self._sheets = {place: self._sheets[place] for place in wanted if place in self._sheets}
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2

        def remoteness(place: _Place) -> float:
            left, top, right, bottom = self._box_of(place)
            return hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))

        missing = sorted((each for each in wanted if each not in self._sheets), key=remoteness)
        for place in missing:
            area = self._box_of(place)
            spots = [(site.x, site.y) for site in self.layout.sites_of_kind(place[0], area)]
            self._sheets[place] = np.array(spots, np.int64).reshape(-1, 2)
            if perf_counter() > deadline:
                return place is missing[-1]
        return True

    def spots(self, kind: SiteKind, box: Box) -> Spots:
        """Those that are surveyed so far."""
        sheets = [self._sheets.get(place, _NO_SPOTS) for place in self._places(kind, box)]
        spots = np.concatenate([_NO_SPOTS, *sheets])
        within: Spots = spots[((spots >= box[:2]) & (spots < box[2:])).all(axis=1)]
        return within

    def count(self, kind: SiteKind, box: Box) -> int:
        return len(self.spots(kind, box))

    def nearest(self, kinds: Iterable[SiteKind], x: int, y: int, reach: int) -> Site | None:
        """The site within reach of a cell, or else the structure that covers it."""
        kinds, near = set(kinds), (x - reach, y - reach, x + reach + 1, y + reach + 1)
        sites = [site for kind in SiteKind if kind in kinds for site in self._found(kind, near)]
        if sites:
            return min(sites, key=lambda site: hypot(site.x - x, site.y - y))
        stands = self.layout.stands_in((x, y, x + 1, y + 1))
        built = (each.sites[0] for each in stands if each.sites and each.claim.footprint)
        return next((site for site in built if site.kind in kinds), None)

    def _found(self, kind: SiteKind, box: Box) -> list[Site]:
        return self.layout.sites_of_kind(kind, box) if self.count(kind, box) else []

    def _places(self, kind: SiteKind, box: Box) -> Iterable[_Place]:
        if not (side := self.spacing(kind) * _CELLS_ACROSS):
            return ()
        left, top, right, bottom = (edge // side for edge in box)
        return product((kind,), range(left, right + 1), range(top, bottom + 1))

    def _box_of(self, place: _Place) -> Box:
        kind, column, row = place
        side = self.spacing(kind) * _CELLS_ACROSS
        return column * side, row * side, (column + 1) * side, (row + 1) * side
