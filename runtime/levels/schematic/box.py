"""Positions and boxes among blocks."""

from typing import NamedTuple, Self

Position = tuple[int, int, int]
"""x, y, z."""


class Box(NamedTuple):
    low: Position
    high: Position
    """One past the last block on each axis."""

    @classmethod
    def between(cls, a: Position, b: Position) -> Self:
        """The smallest box that holds two blocks."""
        (x0, x1), (y0, y1), (z0, z1) = (sorted(pair) for pair in zip(a, b, strict=True))
        return cls((x0, y0, z0), (x1 + 1, y1 + 1, z1 + 1))

    @property
    def size(self) -> Position:
        (x0, y0, z0), (x1, y1, z1) = self
        return max(x1 - x0, 0), max(y1 - y0, 0), max(z1 - z0, 0)

    @property
    def volume(self) -> int:
        width, height, length = self.size
        return width * height * length

    @property
    def slices(self) -> tuple[slice, slice, slice]:
        """Indexes `Schematic.blocks`. The box must lie inside the schematic."""
        (x0, y0, z0), (x1, y1, z1) = self
        return slice(y0, y1), slice(z0, z1), slice(x0, x1)

    def holds(self, position: Position) -> bool:
        return all(
            low <= n < high for low, n, high in zip(self.low, position, self.high, strict=True)
        )

    def moved(self, offset: Position) -> "Box":
        return Box(shifted(self.low, offset), shifted(self.high, offset))

    def within(self, other: "Box") -> "Box":
        """The part that both boxes hold. Its volume is 0 if there is none."""
        x0, y0, z0 = map(max, self.low, other.low)
        x1, y1, z1 = map(min, self.high, other.high)
        return Box((x0, y0, z0), (max(x1, x0), max(y1, y0), max(z1, z0)))

    def around(self, other: "Box") -> "Box":
        x0, y0, z0 = map(min, self.low, other.low)
        x1, y1, z1 = map(max, self.high, other.high)
        return Box((x0, y0, z0), (x1, y1, z1))


def shifted(position: Position, offset: Position, sign: int = 1) -> Position:
    (x, y, z), (dx, dy, dz) = position, offset
    return x + sign * dx, y + sign * dy, z + sign * dz
