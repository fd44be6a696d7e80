"""What a world places, and the ground that it takes. Positions are cells."""

from typing import Final

from runtime.engine.numbers.native import i64
from runtime.modes.survivors.vocabulary import Prize, SiteKind
from runtime.modes.survivors.worlds.footprints import Footprint

Box = tuple[int, int, int, int]
"""Left, top, right and bottom. The last two lie just outside it."""

_KIND_NUMBERS: Final = {kind: number for number, kind in enumerate(SiteKind)}
_KIND_BITS: Final = 5
_AXIS_BITS: Final = 24
_AXIS_MASK: Final = (1 << _AXIS_BITS) - 1


class Site:
    def __init__(
        self,
        kind: SiteKind,
        x: int,
        y: int,
        prize: Prize | None = None,
        footprint: Footprint | None = None,
    ) -> None:
        place = (y & _AXIS_MASK) << _AXIS_BITS | x & _AXIS_MASK
        self.key: int = place << _KIND_BITS | _KIND_NUMBERS[kind]
        """Names it within its world. It is never negative."""
        self.kind = kind
        self.x = x
        self.y = y
        self.prize = prize
        self.footprint = footprint
        """Already turned, with its middle on the site."""

    def is_in(self, box: Box) -> bool:
        left, top, right, bottom = box
        return left <= self.x < right and top <= self.y < bottom

    def __repr__(self) -> str:
        return f"Site({self.kind.value}, {self.x}, {self.y})"


class Claim:
    """A cell or a footprint, and the ground around it that is kept clear."""

    def __init__(self, x: i64, y: i64, clearing: i64, footprint: Footprint | None) -> None:
        width: i64 = 1 if footprint is None else footprint.width
        height: i64 = 1 if footprint is None else footprint.height
        self.footprint = footprint
        self.built_x = x - width // 2
        self.built_y = y - height // 2
        self.left = self.built_x - clearing
        self.top = self.built_y - clearing
        self.right = self.built_x + width + clearing
        self.bottom = self.built_y + height + clearing

    @property
    def box(self) -> Box:
        return self.left, self.top, self.right, self.bottom

    def touches(self, box: Box) -> bool:
        left, top, right, bottom = box
        return left < self.right and self.left < right and top < self.bottom and self.top < bottom


class Stand:
    """A claim with its sites: one, or a structure and then the chests that it kept."""

    def __init__(self, claim: Claim, sites: list[Site]) -> None:
        self.claim = claim
        self.sites = sites
