from pathlib import Path

import pytest
from pydantic import ValidationError
from scipy.ndimage import label

import sample_levels
from runtime.errors import InputError
from runtime.formats.boss_yaml import load_boss
from runtime.levels.room import Room
from runtime.levels.schematic.edit.arena import ArenaPlan, generate_arena
from runtime.levels.schematic.edit.rooms import RaisePlan, flatten_layer, floor_rows, raise_room
from runtime.levels.schematic.model import Purpose, Schematic
from tests.runtime.levels.schematic.builds import layers


def test_the_default_is_the_final_arena():
    arena = generate_arena(ArenaPlan())
    counts = {state.short_name: n for state, n in arena.counts.items() if not state.is_air}
    # Gauss's circle problem: 3,409 lattice points lie within 33 of the origin.
    assert counts == {"sculk": 3409, "coal_block": 69**2 - 3409, "netherrack": 320, "glowstone": 40}
    assert label(arena.blocks[1])[1] == 10
    assert arena.size == (69, 10, 69) and arena.anchor == (34, 1, 34)
    assert arena.purpose is Purpose.ARENA


def test_its_pillars_stand_where_the_final_bosss_do():
    file = Path(sample_levels.__file__).parent / "bosses" / "angel_of_death.boss.yaml"
    theirs, ours = load_boss(file).arena.rows(), floor_rows(generate_arena(), 0)
    disc = [(x, z) for x in range(69) for z in range(69) if (x - 34) ** 2 + (z - 34) ** 2 <= 33**2]
    walls = [{(x, z) for x, z in disc if rows[z][x] == "#"} for rows in (theirs, ours)]
    assert walls[0] == walls[1] and len(walls[0]) == "".join(ours).count("#") == 40


def test_a_plan_reads_blocks_as_people_type_them():
    plain = generate_arena(ArenaPlan(radius=2, margin=0, pillars=0, disc_block=" Coal Block"))
    assert {str(state): n for state, n in plain.counts.items()} == {"minecraft:coal_block": 25}
    with pytest.raises(ValidationError, match="is not a block"):
        ArenaPlan(cap_block="=glow!")
    with pytest.raises(ValidationError, match="inset"):
        ArenaPlan(radius=3)


def test_the_floor_grows_to_carry_wide_pillars():
    plan = ArenaPlan(radius=4, margin=0, pillars=4, pillar_inset=0, pillar_size=3)
    assert generate_arena(plan).size == (11, 10, 11)


def test_a_cell_is_open_with_a_floor_and_head_room():
    built = layers("#.!~######", "....#.|D__", ".....#.d..", "#........#")
    assert floor_rows(built, 0) == (".######..#",)
    assert floor_rows(built, 3) == (".########.",)
    with pytest.raises(InputError, match="no layer 4; its top is 3"):
        floor_rows(built, 4)


@pytest.mark.parametrize("y", [1, 3])
def test_a_raised_room_flattens_to_its_map(y):
    room = Room(name="Hall", map="#####\n#S.E#\n#.#.#")
    raised = raise_room(room, RaisePlan(wall_height=3, ceiling_block="glass"))
    assert raised.size == (5, 5, 3) and raised.anchor == (1, 1, 1)
    assert flatten_layer(raised, y) == room


def test_a_plan_that_would_lose_the_map_is_refused():
    for values in ({"wall_block": "torch"}, {"floor_block": "lodestone"}):
        with pytest.raises(ValidationError):
            RaisePlan(**values)


def test_flattening_walls_what_stops_a_player():
    assert flatten_layer(layers("#.D|~!g"), 0).map == ("#..#.##",)
    with pytest.raises(InputError, match="513x1 cells"):
        flatten_layer(Schematic.empty((513, 1, 1)), 0)
