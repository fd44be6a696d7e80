"""The sites around the player, and the memory of those that it has used in this world."""

from collections.abc import Iterator
from typing import Final

from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL_SHIFT, centre_of
from runtime.modes.survivors.play.player.gear import read_numbers
from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.worlds.layout import CHUNK_SHIFT, Layout
from runtime.modes.survivors.worlds.sites import Site

MOST_REMEMBERED: Final = 4096
"""Past this, the site that was used longest ago is whole again. Points of interest never are."""
NO_SITE: Final = -1

_SPENT: Final = -1
_CHUNK_LENGTH_SHIFT: Final = CELL_SHIFT + CHUNK_SHIFT
_SCENERY: Final = (SiteKind.TOWER, SiteKind.WALL, SiteKind.TREE)


class Sites:
    """Each world starts with a new one."""

    def __init__(self) -> None:
        self.hourglass: Site | None = None
        self.waited = 0
        """The ticks spent inside that hourglass."""
        self.pressed = NO_SITE
        """The key of the site that this press of "use" has already used."""
        self._claimed: list[int] = []
        self._uses: dict[int, int] = {}
        # What follows is found again when the player changes chunk, and is no part of a snapshot.
        self.near: list[Site] = []
        """What is left to use in the chunks around the player."""
        self._layout: Layout | None = None
        self._chunk_x: i64 = 0
        self._chunk_y: i64 = 0

    def is_used(self, site: Site) -> bool:
        """Whether it is gone."""
        return self._uses.get(site.key, 0) == _SPENT or site.key in self._claimed

    def steps_taken(self, altar: Site) -> int:
        return max(0, self._uses.get(altar.key, 0))

    def take_step(self, altar: Site) -> None:
        self._remember(altar, self.steps_taken(altar) + 1)

    def use_up(self, site: Site) -> None:
        if site.kind is SiteKind.POINT_OF_INTEREST:
            self._claimed.append(site.key)
        else:
            self._remember(site, _SPENT)
        self.near = [other for other in self.near if other.key != site.key]

    def look_around(self, layout: Layout, x: i64, y: i64, reach: i64) -> None:
        """Makes `near` hold at least what lies within reach of a point."""
        chunk_x, chunk_y = x >> _CHUNK_LENGTH_SHIFT, y >> _CHUNK_LENGTH_SHIFT
        if layout is self._layout and chunk_x == self._chunk_x and chunk_y == self._chunk_y:
            return
        self._layout, self._chunk_x, self._chunk_y = layout, chunk_x, chunk_y
        span = (reach >> _CHUNK_LENGTH_SHIFT) + 1
        self.near = []
        for row in range(chunk_y - span, chunk_y + span + 1):
            for column in range(chunk_x - span, chunk_x + span + 1):
                for site in layout.sites_in_chunk(column, row):
                    if site.kind not in _SCENERY and not self.is_used(site):
                        self.near.append(site)

    def within(self, kind: SiteKind, x: i64, y: i64, reach: i64) -> list[Site]:
        return [s for s in self.near if s.kind is kind and distance2(s, x, y) <= reach * reach]

    def pack(self) -> list[int]:
        glass = self.hourglass
        packed = [self.pressed, self.waited, *([0] if glass is None else [2, glass.x, glass.y])]
        packed += [len(self._claimed), *self._claimed, len(self._uses)]
        for key, uses in self._uses.items():
            packed += [key, uses]
        return packed

    def unpack(self, values: Iterator[int]) -> None:
        self.pressed, self.waited = next(values), next(values)
        place = read_numbers(values)
        self.hourglass = Site(SiteKind.HOURGLASS, place[0], place[1]) if place else None
        self._claimed = read_numbers(values)
        self._uses = {}
        for _ in range(next(values)):
            key = next(values)
            self._uses[key] = next(values)
        self.near, self._layout = [], None

    def _remember(self, site: Site, uses: int) -> None:
        self._uses[site.key] = uses
        if len(self._uses) > MOST_REMEMBERED:
            del self._uses[next(iter(self._uses))]


def distance2(site: Site, x: i64, y: i64) -> i64:
    dx, dy = centre_of(site.x) - x, centre_of(site.y) - y
    return dx * dx + dy * dy
