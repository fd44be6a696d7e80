import math
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from runtime.levels.arena import Arena
from runtime.levels.schematic.model import Purpose
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.vocabulary import Prize, SiteKind
from runtime.modes.survivors.worlds.footprints import Footprint, StructureSet, sample_structures
from runtime.modes.survivors.worlds.layout import Layout
from runtime.modes.survivors.worlds.noise import noise_at
from runtime.modes.survivors.worlds.surface import noise_over, surface_of
from runtime.modes.survivors.worlds.terrain import EndlessTerrain

CHUNKS_ACROSS = {
    SiteKind.TOWER: 10,
    SiteKind.WALL: 10,
    SiteKind.TREE: 4,
    SiteKind.VASE: 4,
    SiteKind.CHEST: 6,
    SiteKind.SHRINE: 10,
    SiteKind.HOURGLASS: 16,
    SiteKind.PORTAL: 32,
    SiteKind.BLOOD_ALTAR: 32,
    SiteKind.MAGNET_SHRINE: 18,
    SiteKind.TIME_STOP: 22,
}
ONLY_IN = {SiteKind.BLOOD_ALTAR: 2, SiteKind.TIME_STOP: 3}
LOOT = (SiteKind.RARE_CHEST, SiteKind.LEGENDARY_CHEST)


def layout_of(seed=1, world=1, stage=0, structures=None, arena=None, **cells):
    tables = tables_for(survivors_rules())
    sizes = {**tables.cells, **{SiteKind(kind): size for kind, size in cells.items()}}
    structures = structures or sample_structures()
    return Layout(seed, stage, world, replace(tables, cells=sizes), structures, arena)


def around(reach):
    return -reach, -reach, reach, reach


def keys(sites):
    return sorted(site.key for site in sites)


def walls(terrain, reach):
    span = range(-reach, reach)
    return {(x, y) for x in span for y in span if terrain.is_wall(x, y)}


def is_likely(count, trials, chance):
    """Within four standard deviations."""
    return abs(count - trials * chance) < 4 * math.sqrt(trials * chance * (1 - chance))


@pytest.mark.parametrize("world", [1, 2, 3])
def test_each_cell_holds_one_site_in_the_worlds_that_have_its_kind(world):
    layout = layout_of(world=world)
    for kind, chunks in CHUNKS_ACROSS.items():
        size = 16 * chunks
        sites = [
            s for s in layout.sites_of_kind(kind, around(4 * size)) if s != layout.start_portal
        ]
        cells = Counter((site.x // size, site.y // size) for site in sites)
        if ONLY_IN.get(kind, world) == world:
            assert len(cells) >= 63 and max(cells.values()) == 1, kind
        else:
            assert not cells


def test_offsets_spread_over_the_cell():
    vases = layout_of().sites_of_kind(SiteKind.VASE, around(960))
    quarters = Counter((vase.x % 64 // 32, vase.y % 64 // 32) for vase in vases)
    assert len(quarters) == 4 and all(is_likely(n, len(vases), 1 / 4) for n in quarters.values())


def test_a_cell_size_can_be_changed_but_always_holds_its_structure():
    layout = layout_of(chest=48, wall=16)
    assert 250 <= len(layout_of(chest=48).sites_of_kind(SiteKind.CHEST, around(384))) <= 256
    assert layout.cell_size(SiteKind.WALL) > max(each.width for each in layout.builds)


def test_nothing_overlaps_even_when_crowded():
    layout = layout_of(world=2, **dict.fromkeys(("tower", "wall", "vase", "chest", "portal"), 48))
    claims = [stand.claim for stand in layout.stands_in(around(150))]
    assert len(claims) > 100
    assert not any(first.touches(second.box) for first, second in combinations(claims, 2))


def test_the_order_of_exploring_changes_nothing():
    chunks = [(x, y) for x in range(-10, 10) for y in range(-10, 10)]
    first, second = layout_of(), layout_of()
    found = {chunk: keys(first.sites_in_chunk(*chunk)) for chunk in chunks}
    random.Random(1).shuffle(chunks)
    assert {chunk: keys(second.sites_in_chunk(*chunk)) for chunk in chunks} == found
    by_kind = [site for kind in SiteKind for site in layout_of().sites_of_kind(kind, around(160))]
    assert keys(by_kind) == sorted({key for each in found.values() for key in each})


def test_what_was_forgotten_comes_back_the_same():
    terrain = EndlessTerrain(layout_of())
    before = walls(terrain, 48), keys(terrain.layout.sites_in_chunk(2, 2))
    for x in range(26, 60):
        for y in range(-8, 8):
            terrain.is_wall(16 * x, 16 * y)
            terrain.layout.sites_in_chunk(x, y)
    assert (walls(terrain, 48), keys(terrain.layout.sites_in_chunk(2, 2))) == before


def test_each_seed_and_each_stage_is_a_new_world():
    layouts = [layout_of(), layout_of(seed=2), layout_of(stage=3)]
    for first, second in combinations(layouts, 2):
        assert not set(keys(first.points)) & set(keys(second.points))
        assert walls(EndlessTerrain(first), 32) != walls(EndlessTerrain(second), 32)


def test_the_starting_portal_and_the_eight_points():
    tables, prizes, tribute_octants = tables_for(survivors_rules()), Counter(), Counter()
    for seed in range(400):
        layout = Layout(seed, 0, 1, tables, StructureSet())
        assert 49 <= math.hypot(layout.start_portal.x, layout.start_portal.y) <= 51
        assert all(1200 <= math.hypot(point.x, point.y) <= 1700 for point in layout.points)
        octants = [math.degrees(math.atan2(p.y, p.x)) % 360 // 45 for p in layout.points]
        assert octants == list(range(8))
        held = [point.prize for point in layout.points]
        assert len(set(held)) == 8
        prizes.update(held)
        tribute_octants[held.index(Prize.TRIBUTE)] += 1
    assert prizes.pop(Prize.TRIBUTE) == 400
    assert len(prizes) == 11 and all(is_likely(n, 400, 7 / 11) for n in prizes.values())
    assert all(is_likely(tribute_octants[octant], 400, 1 / 8) for octant in range(8))


def test_chests_roll_70_20_10():
    chests = tuple((x, y) for x in range(10) for y in range(10))
    store = Footprint(purpose=Purpose.TOWER, cells=("." * 10,) * 10, chests=chests)
    layout = layout_of(structures=StructureSet(footprints=(store,)))
    rare, legendary = (len(layout.sites_of_kind(kind, around(800))) for kind in LOOT)
    assert is_likely(rare, 10_000, 0.2) and is_likely(legendary, 10_000, 0.1)


def test_structures_and_their_turns_are_chosen_evenly_by_world():
    trees = [Footprint(name=str(n), purpose="tree", world=n, cells=("#-",)) for n in (0, 1, 2)]
    layout = layout_of(structures=StructureSet(footprints=tuple(trees)))
    sites = layout.sites_of_kind(SiteKind.TREE, around(960))
    chosen = Counter((site.footprint.name, site.footprint.cells) for site in sites)
    assert {name for name, _ in chosen} == {"0", "1"}
    assert len(chosen) == 8 and all(is_likely(n, len(sites), 1 / 8) for n in chosen.values())
    assert not layout.sites_of_kind(SiteKind.TOWER, around(960))


@pytest.mark.parametrize("world", [1, 2, 3])
def test_all_open_ground_and_every_site_can_be_walked_to(world):
    layout = layout_of(seed=world, world=world)
    terrain = EndlessTerrain(layout)
    blocked = walls(terrain, 160)
    assert 0.01 < len(blocked) / 320**2 < 0.06
    assert not blocked & {(x, y) for x in range(-8, 9) for y in range(-8, 9)}
    # One cell further, so that nothing is cut off by the edge of the survey.
    unseen = {(x, y) for x in range(-161, 161) for y in range(-161, 161)} - blocked
    frontier = {(0, 0)}
    while frontier:
        unseen -= frontier
        steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
        frontier = {(x + dx, y + dy) for x, y in frontier for dx, dy in steps} & unseen
    assert not unseen
    for kind in SiteKind:
        for site in layout.sites_of_kind(kind, around(150)):
            span = [] if site.footprint else [0] if kind in LOOT else range(-2, 3)
            assert not blocked & {(site.x + x, site.y + y) for x in span for y in span}


def test_a_structure_stands_whole_across_chunks_and_only_its_low_cells_can_be_hopped():
    layout = layout_of()
    terrain = EndlessTerrain(layout)
    for site in layout.sites_of_kind(SiteKind.WALL, around(160)):
        left, top = site.x - site.footprint.width // 2, site.y - site.footprint.height // 2
        for y, row in enumerate(site.footprint.cells, top):
            for x, cell in enumerate(row, left):
                met = terrain.is_wall(x, y), terrain.is_low(x, y), terrain.aloft.is_wall(x, y)
                assert met == (cell != ".", cell == "-", cell == "#")
                assert not terrain.is_wall(*terrain.nearest_open(x, y))


def test_the_arena_has_ten_pillars_open_floor_beyond_and_no_site():
    layout = layout_of(world=4)
    pillars = walls(EndlessTerrain(layout), 64)
    assert len(pillars) == 10 * 2 * 2
    assert all(29 < math.hypot(x, y) < 33 for x, y in pillars)
    assert layout.spawn == (0, 31)
    assert not any(layout.sites_of_kind(kind, around(2000)) for kind in SiteKind)


def test_a_drawn_arena_loses_its_outer_wall_and_is_centred_on_its_boss():
    rows = ("#######", "#B....#", "#..#..#", "#....S#", "#######")
    layout = layout_of(world=4, arena=Arena(map=rows))
    assert (walls(EndlessTerrain(layout), 16), layout.spawn) == ({(2, 1)}, (4, 2))


def test_noise_is_the_same_in_bulk_and_has_both_materials():
    xs, ys = np.arange(-70, 70, 9), np.arange(-100_000, 100_000, 9973)
    one_by_one = [[noise_at(77, x, y, 5) for x in xs.tolist()] for y in ys.tolist()]
    assert noise_over(77, xs, ys, 5).tolist() == one_by_one
    span = np.arange(-4000, 4000, 40)
    assert 0.4 < surface_of(layout_of(), span, span).is_second.mean() < 0.6
