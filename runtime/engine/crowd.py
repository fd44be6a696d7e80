"""A spatial hash of the monsters, rebuilt each tick."""

from typing import Final

from runtime.engine.entities import Monster
from runtime.engine.units import CELL_SHIFT

_BUCKET_SHIFT: Final = CELL_SHIFT + 1
_SIDE_SHIFT: Final = 6
_SIDE_MASK: Final = (1 << _SIDE_SHIFT) - 1
_END: Final = -1


class Crowd:
    def __init__(self) -> None:
        self._monsters: list[Monster] = []
        self._first = [_END] * (1 << (2 * _SIDE_SHIFT))
        self._next: list[int] = []
        self._used: list[int] = []
        self._found: list[Monster] = []

    def rebuild(self, monsters: list[Monster]) -> None:
        first = self._first
        for bucket in self._used:
            first[bucket] = _END
        self._monsters = monsters
        if len(self._next) != len(monsters):
            self._next = [_END] * len(monsters)
            self._used = [0] * len(monsters)
        for index, monster in enumerate(monsters):
            bucket = _bucket(monster.x >> _BUCKET_SHIFT, monster.y >> _BUCKET_SHIFT)
            self._next[index] = first[bucket]
            self._used[index] = bucket
            first[bucket] = index

    def near(self, x: int, y: int, reach: int, most: int) -> list[Monster]:
        """Up to `most` monsters within a square. The list is reused by the next call."""
        found = self._found
        found.clear()
        for row in range((y - reach) >> _BUCKET_SHIFT, ((y + reach) >> _BUCKET_SHIFT) + 1):
            for column in range((x - reach) >> _BUCKET_SHIFT, ((x + reach) >> _BUCKET_SHIFT) + 1):
                index = self._first[_bucket(column, row)]
                while index != _END:
                    monster = self._monsters[index]
                    if -reach <= monster.x - x <= reach and -reach <= monster.y - y <= reach:
                        found.append(monster)
                        if len(found) == most:
                            return found
                    index = self._next[index]
        return found


def _bucket(column: int, row: int) -> int:
    return ((row & _SIDE_MASK) << _SIDE_SHIFT) | (column & _SIDE_MASK)
