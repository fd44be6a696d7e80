"""Where everything stands in one world. Each answer follows from the seed and the place alone.

Every site claims a box of clear ground inside its own grid cell, so two of a kind never meet.
Kinds settle in a fixed order, and a site tries other offsets until it is clear of earlier kinds.
"""

from typing import Final

from runtime.engine.numbers.angles import EIGHTH_TURN, TURN, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.rng import Rng, stream
from runtime.engine.numbers.units import CERTAIN
from runtime.levels.arena import Arena
from runtime.levels.schematic.model import Purpose
from runtime.modes.survivors.tables import Tables
from runtime.modes.survivors.vocabulary import Prize, SiteKind
from runtime.modes.survivors.worlds.footprints import (
    Footprint,
    StructureSet,
    arena_footprint,
    quarter_turns,
)
from runtime.modes.survivors.worlds.noise import bits_at, pick
from runtime.modes.survivors.worlds.sites import Box, Claim, Site, Stand

__all__ = ["ARENA_WORLD", "CHUNK", "CHUNK_SHIFT", "Box", "Layout", "Site", "chunk_box"]

CHUNK_SHIFT: Final = 4
CHUNK: Final = 1 << CHUNK_SHIFT
ARENA_WORLD: Final = 4

# In the order of settling: the rarest, then trees, which have the least room to give way.
_CLEARINGS: Final = {
    SiteKind.PORTAL: 8,
    SiteKind.BLOOD_ALTAR: 4,
    SiteKind.TIME_STOP: 3,
    SiteKind.MAGNET_SHRINE: 3,
    SiteKind.HOURGLASS: 7,
    SiteKind.TREE: 3,
    SiteKind.TOWER: 3,
    SiteKind.WALL: 3,
    SiteKind.SHRINE: 3,
    SiteKind.CHEST: 3,
    SiteKind.VASE: 2,
}
_BUILT: Final = (SiteKind.TOWER, SiteKind.WALL, SiteKind.TREE)
_LOOT: Final = (SiteKind.RARE_CHEST, SiteKind.LEGENDARY_CHEST)
_SPAWN_CLEARING: Final = 8
_POINT_CLEARING: Final = 5
_OCTANTS: Final = 8
_TRIES: Final = 32
_KEPT_CELLS: Final = 8192
_KEPT_CELLS_ON_FOOT: Final = 128
_KEPT_CHUNKS: Final = 256


class Grid:
    """The cells of one kind of site."""

    def __init__(
        self, kind: SiteKind, rank: int, salt: int, size: int, builds: list[Footprint]
    ) -> None:
        self.kind = kind
        self.rank = rank
        self.salt: i64 = salt
        self.builds = builds
        self.clearing: i64 = _CLEARINGS[kind]
        widest = max([1] + [max(build.width, build.height) for build in builds])
        self.size: i64 = max(size, widest + 2 * self.clearing)
        self.stands: dict[tuple[int, int], Stand | None] = {}


class Layout:
    """`world` runs from 1 to ARENA_WORLD, and `stage` counts the worlds entered.

    Positions are cells. The lists that it gives are shared: do not change them.
    """

    def __init__(
        self,
        seed: int,
        stage: int,
        world: int,
        tables: Tables,
        structures: StructureSet,
        arena: Arena | None = None,
    ) -> None:
        self.seed = seed
        self.stage = stage
        self.world = world
        self.is_arena = world == ARENA_WORLD
        self.spawn: tuple[int, int] = (0, 0)
        self.start_portal: Site | None = None
        self.points: list[Site] = []
        self._tables = tables
        self._loot_salt: i64 = self.salt("loot")
        self._landmarks: list[Stand] = []
        self._grids: list[Grid] = []
        self._chunks: dict[tuple[int, int], list[Site]] = {}
        if self.is_arena:
            footprint, self.spawn = arena_footprint(arena)
            self._landmarks.append(Stand(Claim(0, 0, _SPAWN_CLEARING, footprint), []))
        else:
            self._place_landmarks(stream(seed, f"landmarks {stage} {world}"))
            self._lay_grids(structures)

    @property
    def builds(self) -> list[Footprint]:
        """Every structure that it may place, in each of its turns."""
        return [build for grid in self._grids for build in grid.builds]

    def salt(self, name: str) -> int:
        """For noise that is this world's alone."""
        return stream(self.seed, f"{name} {self.stage} {self.world}").next()

    def cell_size(self, kind: SiteKind) -> int:
        """The rules', or more if its structures need the room. 0 for a kind with no grid here."""
        return max([0] + [grid.size for grid in self._grids if grid.kind is kind])

    def sites_in_chunk(self, chunk_x: int, chunk_y: int) -> list[Site]:
        sites = self._chunks.get((chunk_x, chunk_y))
        if sites is None:
            # Only a map needs many cells at once. A run leaves them behind.
            for grid in self._grids:
                if len(grid.stands) > _KEPT_CELLS_ON_FOOT:
                    grid.stands.clear()
            box = chunk_box(chunk_x, chunk_y)
            sites = [s for stand in self.stands_in(box) for s in stand.sites if s.is_in(box)]
            if len(self._chunks) >= _KEPT_CHUNKS:
                del self._chunks[next(iter(self._chunks))]
            self._chunks[chunk_x, chunk_y] = sites
        return sites

    def sites_of_kind(self, kind: SiteKind, box: Box) -> list[Site]:
        stands = self._landmarks.copy()
        for grid in self._grids:
            if grid.kind is kind or (kind in _LOOT and grid.kind in _BUILT):
                self._gather(grid, box, stands)
        return [s for stand in stands for s in stand.sites if s.kind is kind and s.is_in(box)]

    def stands_in(self, box: Box) -> list[Stand]:
        """All whose claims touch a box."""
        stands = [stand for stand in self._landmarks if stand.claim.touches(box)]
        for grid in self._grids:
            self._gather(grid, box, stands)
        return stands

    def _place_landmarks(self, rng: Rng) -> None:
        ring = self._tables.prizes
        self._landmarks.append(Stand(Claim(0, 0, _SPAWN_CLEARING, None), []))
        angle, distance = rng.below(TURN), self._tables.places.start_portal
        portal = Site(SiteKind.PORTAL, x_part(angle, distance), y_part(angle, distance))
        self.start_portal = portal
        self._add_landmark(portal, _CLEARINGS[SiteKind.PORTAL])

        others = [prize for prize in Prize if prize is not Prize.TRIBUTE]
        prizes: list[Prize] = [others.pop(rng.below(len(others))) for _ in range(_OCTANTS - 1)]
        prizes.insert(rng.below(_OCTANTS), Prize.TRIBUTE)
        # A cell short of each bound, so that rounding crosses none.
        nearest, span = ring.nearest + 1, ring.farthest - ring.nearest - 1
        for octant, prize in enumerate(prizes):
            angle = octant * EIGHTH_TURN + 1 + rng.below(EIGHTH_TURN - 1)
            distance = nearest + rng.below(max(1, span))
            x, y = x_part(angle, distance), y_part(angle, distance)
            self.points.append(Site(SiteKind.POINT_OF_INTEREST, x, y, prize))
            self._add_landmark(self.points[-1], _POINT_CLEARING)

    def _add_landmark(self, site: Site, clearing: int) -> None:
        self._landmarks.append(Stand(Claim(site.x, site.y, clearing, None), [site]))

    def _lay_grids(self, structures: StructureSet) -> None:
        places = self._tables.places
        only_in = {
            SiteKind.BLOOD_ALTAR: places.altar_world,
            SiteKind.TIME_STOP: places.time_stop_world,
        }
        for kind in _CLEARINGS:
            if only_in.get(kind, self.world) != self.world:
                continue
            choices = structures.choices(Purpose(kind.value), self.world) if kind in _BUILT else []
            builds = [turn for choice in choices for turn in quarter_turns(choice)]
            if builds or kind not in _BUILT:
                size = self._tables.cells[kind]
                self._grids.append(
                    Grid(kind, len(self._grids), self.salt(kind.value), size, builds)
                )

    def _gather(self, grid: Grid, box: Box, stands: list[Stand]) -> None:
        left, top, right, bottom = box
        for row in range(top // grid.size, (bottom - 1) // grid.size + 1):
            for column in range(left // grid.size, (right - 1) // grid.size + 1):
                stand = self._stand(grid, column, row)
                if stand is not None and stand.claim.touches(box):
                    stands.append(stand)

    def _stand(self, grid: Grid, column: int, row: int) -> Stand | None:
        cell = (column, row)
        if cell not in grid.stands:
            if len(grid.stands) >= _KEPT_CELLS:
                grid.stands.clear()
            grid.stands[cell] = self._settle(grid, column, row)
        return grid.stands[cell]

    def _settle(self, grid: Grid, column: i64, row: i64) -> Stand | None:
        bits = bits_at(grid.salt, column, row)
        build = grid.builds[pick(bits, 0, len(grid.builds))] if grid.builds else None
        width: i64 = 1 if build is None else build.width
        height: i64 = 1 if build is None else build.height
        size, clearing = grid.size, grid.clearing
        for attempt in range(_TRIES):
            left = column * size + pick(bits, 2 * attempt + 1, size - width - 2 * clearing + 1)
            top = row * size + pick(bits, 2 * attempt + 2, size - height - 2 * clearing + 1)
            x, y = left + clearing + width // 2, top + clearing + height // 2
            claim = Claim(x, y, clearing, build)
            if self._is_free(claim.box, grid.rank):
                return Stand(claim, [Site(grid.kind, x, y, None, build), *self._loot(grid, claim)])
        return None

    def _is_free(self, box: Box, rank: int) -> bool:
        for landmark in self._landmarks:
            if landmark.claim.touches(box):
                return False
        rivals: list[Stand] = []
        for earlier in range(rank):
            self._gather(self._grids[earlier], box, rivals)
            if rivals:
                return False
        return True

    def _loot(self, grid: Grid, claim: Claim) -> list[Site]:
        rare, legendary = self._tables.rare_chest.chance, self._tables.legendary_chest.chance
        kept: list[Site] = []
        if claim.footprint is None or grid.kind not in self._tables.chests_in:
            return kept
        for across, down in claim.footprint.chests:
            x, y = claim.built_x + across, claim.built_y + down
            drawn = pick(bits_at(self._loot_salt, x, y), 0, CERTAIN)
            if drawn < legendary:
                kept.append(Site(SiteKind.LEGENDARY_CHEST, x, y))
            elif drawn < legendary + rare:
                kept.append(Site(SiteKind.RARE_CHEST, x, y))
        return kept


def chunk_box(chunk_x: int, chunk_y: int) -> Box:
    left, top = chunk_x << CHUNK_SHIFT, chunk_y << CHUNK_SHIFT
    return left, top, left + CHUNK, top + CHUNK
