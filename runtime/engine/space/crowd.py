"""A spatial hash of the monsters, rebuilt each tick."""

from typing import Final

from runtime.engine.entities import Monster
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL_SHIFT

_BUCKET_SHIFT: Final = CELL_SHIFT + 1
_SIDE_SHIFT: Final = 6
_SIDE_MASK: Final = (1 << _SIDE_SHIFT) - 1


class _Link:
    """A place in a bucket's chain. Links are reused, so a tick allocates nothing."""

    def __init__(self, monster: Monster) -> None:
        self.monster = monster
        self.bucket: i64 = 0
        self.next: _Link | None = None


class Crowd:
    def __init__(self) -> None:
        self._first: list[_Link | None] = [None] * (1 << (2 * _SIDE_SHIFT))
        self._links: list[_Link] = []
        self._found: list[Monster] = []

    def rebuild(self, monsters: list[Monster]) -> None:
        first, links = self._first, self._links
        for link in links:
            first[link.bucket] = None
        if len(links) != len(monsters):
            links = self._links = [_Link(monster) for monster in monsters]
        for link, monster in zip(links, monsters):  # noqa: B905  (Compiled, `strict` is slow.)
            bucket = _bucket(monster.x >> _BUCKET_SHIFT, monster.y >> _BUCKET_SHIFT)
            link.monster, link.bucket, link.next = monster, bucket, first[bucket]
            first[bucket] = link

    def near(self, x: i64, y: i64, reach: i64, most: i64) -> list[Monster]:
        """Up to `most` monsters within a square. The list is reused by the next call."""
        found = self._found
        found.clear()
        for row in range((y - reach) >> _BUCKET_SHIFT, ((y + reach) >> _BUCKET_SHIFT) + 1):
            for column in range((x - reach) >> _BUCKET_SHIFT, ((x + reach) >> _BUCKET_SHIFT) + 1):
                link = self._first[_bucket(column, row)]
                while link is not None:
                    monster = link.monster
                    if -reach <= monster.x - x <= reach and -reach <= monster.y - y <= reach:
                        found.append(monster)
                        if len(found) == most:
                            return found
                    link = link.next
        return found


def _bucket(column: i64, row: i64) -> i64:
    return ((row & _SIDE_MASK) << _SIDE_SHIFT) | (column & _SIDE_MASK)
