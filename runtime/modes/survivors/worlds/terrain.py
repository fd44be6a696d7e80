"""An endless world's walls, made a chunk at a time as they are asked for."""

from typing import Final

from runtime.engine.numbers.native import i64
from runtime.engine.space.terrain import Region, Terrain
from runtime.modes.survivors.worlds.footprints import LOW, OPEN, SOLID
from runtime.modes.survivors.worlds.layout import CHUNK, CHUNK_SHIFT, Layout
from runtime.modes.survivors.worlds.scatter import Scatter

_OPEN: Final = ord(OPEN)
_LOW: Final = ord(LOW)
_SOLID: Final = ord(SOLID)
_CHUNK_MASK: Final = 15
_SHELF_SHIFT: Final = 5
_SHELF_MASK: Final = 31
_NOWHERE: Final = 1 << 40
_SEARCHED_CHUNKS: Final = 2
"""To each side of a path's goal."""


class Chunk:
    def __init__(self, x: i64, y: i64, cells: bytes) -> None:
        self.x = x
        self.y = y
        self.cells = cells


class EndlessTerrain(Terrain):
    """As a walker meets it: low obstacles are walls too. `aloft` is the same world in the air.

    A chunk's coordinates give its one place on a shelf of 32 by 32, where it replaces any other.
    So memory is fixed, and finding a chunk needs no hashing.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._scatter = Scatter(layout)
        self._shelf = [Chunk(_NOWHERE, _NOWHERE, b"")] * (1 << (2 * _SHELF_SHIFT))
        self._region: Region | None = None

    @property
    def aloft(self) -> "AloftTerrain":
        return AloftTerrain(self)

    def is_wall(self, cell_x: i64, cell_y: i64) -> bool:
        # `_cell` spelled out: this is the engine's hottest call, and may run interpreted.
        x, y = cell_x >> CHUNK_SHIFT, cell_y >> CHUNK_SHIFT
        chunk = self._shelf[(y & _SHELF_MASK) << _SHELF_SHIFT | x & _SHELF_MASK]
        if chunk.x != x or chunk.y != y:
            chunk = self._chunk(x, y)
        return chunk.cells[(cell_y & _CHUNK_MASK) << CHUNK_SHIFT | cell_x & _CHUNK_MASK] != _OPEN

    def is_low(self, cell_x: i64, cell_y: i64) -> bool:
        return self._cell(cell_x, cell_y) == _LOW

    def is_solid(self, cell_x: i64, cell_y: i64) -> bool:
        return self._cell(cell_x, cell_y) == _SOLID

    def nearest_open(self, cell_x: i64, cell_y: i64) -> tuple[int, int]:
        """The cell itself if it is open. Every open cell can be walked to from every other."""
        ring: i64 = 0
        while True:
            for dy in range(-ring, ring + 1):
                dx = ring - (dy if dy >= 0 else -dy)
                if not self.is_wall(cell_x + dx, cell_y + dy):
                    return cell_x + dx, cell_y + dy
                if not self.is_wall(cell_x - dx, cell_y + dy):
                    return cell_x - dx, cell_y + dy
            ring += 1

    def region_around(self, cell_x: i64, cell_y: i64) -> Region:
        region = self._region
        left, top = _search_from(cell_x), _search_from(cell_y)
        if region is None or region.left != left - 1 or region.top != top - 1:
            region = self._region = _region(self, left, top)
        return region

    def is_vast(self) -> bool:
        return True

    def _cell(self, cell_x: i64, cell_y: i64) -> i64:
        cells = self._chunk(cell_x >> CHUNK_SHIFT, cell_y >> CHUNK_SHIFT).cells
        return cells[(cell_y & _CHUNK_MASK) << CHUNK_SHIFT | cell_x & _CHUNK_MASK]

    def _chunk(self, x: i64, y: i64) -> Chunk:
        place = (y & _SHELF_MASK) << _SHELF_SHIFT | x & _SHELF_MASK
        chunk = self._shelf[place]
        if chunk.x != x or chunk.y != y:
            chunk = self._shelf[place] = Chunk(x, y, self._generate(x, y))
        return chunk

    def _generate(self, chunk_x: i64, chunk_y: i64) -> bytes:
        rows = [OPEN * CHUNK] * CHUNK
        for claim in self._scatter.standing_in(chunk_x, chunk_y):
            cells = () if claim.footprint is None else claim.footprint.cells
            left: int = claim.built_x - chunk_x * CHUNK
            top: int = claim.built_y - chunk_y * CHUNK
            start = max(0, left)
            for y in range(max(0, top), min(CHUNK, top + len(cells))):
                part = cells[y - top][start - left : max(0, CHUNK - left)]
                rows[y] = rows[y][:start] + part + rows[y][start + len(part) :]
        return "".join(rows).encode("ascii")


class AloftTerrain(Terrain):
    """For a player in mid-hop, and for whatever else passes over low obstacles."""

    def __init__(self, ground: EndlessTerrain) -> None:
        self._ground = ground

    def is_wall(self, cell_x: i64, cell_y: i64) -> bool:
        return self._ground.is_solid(cell_x, cell_y)

    def region_around(self, cell_x: i64, cell_y: i64) -> Region:
        return _region(self, _search_from(cell_x), _search_from(cell_y))

    def is_vast(self) -> bool:
        return True


def _search_from(cell: i64) -> i64:
    return ((cell >> CHUNK_SHIFT) - _SEARCHED_CHUNKS) << CHUNK_SHIFT


def _region(terrain: Terrain, left: i64, top: i64) -> Region:
    side = (2 * _SEARCHED_CHUNKS + 1) * CHUNK
    return Region(terrain, left, top, side, side)
