import hashlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from runtime.errors import InputError
from runtime.levels.edit.generate import GENERATORS, generate
from runtime.levels.edit.things import things
from runtime.levels.edit.tiles import blank_room
from tests.rooms import make_room, monster, open_map

# Golden: people share seeds, so these never change.
PINNED = {
    "caves": "0e2a1540a9eee6f2",
    "maze": "70c31d207416b96e",
    "pillars": "f17f0494e23378bd",
}


def floor_of(room):
    return {(x, y) for y, row in enumerate(room.map) for x, tile in enumerate(row) if tile != "#"}


def is_joined(cells):
    left = set(cells)
    front = [left.pop()]
    while front:
        x, y = front.pop()
        found = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & left
        left -= found
        front += found
    return not left


@st.composite
def rooms(draw):
    width, height = draw(st.integers(1, 40)), draw(st.integers(1, 30))
    cells = st.tuples(st.integers(-1, width), st.integers(-1, height))
    some = st.lists(cells, max_size=5)
    return make_room(
        open_map(width, height, draw(cells), draw(cells), draw(some)),
        {"foe": monster()},
        [[("foe", *cell) for cell in draw(some)]],
        [("repair", *cell) for cell in draw(some)],
    )


@pytest.mark.parametrize("kind", GENERATORS)
@given(room=rooms(), seed=st.integers(0, 2**63), data=st.data())
def test_all_floor_is_joined_and_everything_stands_on_it(kind, room, seed, data):
    ranges = GENERATORS[kind].parameters.items()
    settings = {name: data.draw(st.integers(each.least, each.most)) for name, each in ranges}
    made = generate(room, kind, seed, **settings)
    floor, before, after = floor_of(made), dict(things(room)), dict(things(made))
    assert (made.width, made.height) == (room.width, room.height)
    assert is_joined(floor)
    assert after.keys() == before.keys()
    assert set(after.values()) <= floor
    assert all(after[thing] == cell for thing, cell in before.items() if room.contains(cell))
    assert generate(made, kind, seed, **settings) == made


@pytest.mark.parametrize("kind", GENERATORS)
def test_a_seed_always_gives_the_same_map(kind):
    sizes = ((28, 18, 1), (28, 18, 2), (97, 61, 3), (512, 512, 4))
    maps = [generate(blank_room(w, h, "", "void"), kind, seed).map for w, h, seed in sizes]
    text = "\n".join(row for rows in maps for row in rows)
    assert maps[0] != maps[1]
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == PINNED[kind]


@pytest.mark.parametrize("kind", GENERATORS)
@pytest.mark.parametrize("rows", [["S"], ["S.E"], ["S..", "...", "..E"], ["..S.", *["...."] * 3]])
def test_tiny_rooms_and_things_in_the_border(kind, rows):
    room = make_room(rows)
    made = generate(room, kind, 7)
    assert is_joined(floor_of(made))
    assert (made.spawns, made.exits) == (room.spawns, room.exits)


def test_a_maze_without_loops_is_a_tree():
    floor = floor_of(generate(make_room(["." * 21] * 15), "maze", 5, corridor=1, loops=0))
    links = sum(((x + 1, y) in floor) + ((x, y + 1) in floor) for x, y in floor)
    assert (len(floor), links) == (10 * 7 + 69, 2 * 69)


def test_pillars_without_disorder_are_a_centred_grid():
    made = generate(make_room(["." * 9] * 5), "pillars", 1, size=1, gap=1, disorder=0)
    assert made.map == ("#########", "#.......#", "#.#.#.#.#", "#.......#", "#########")


@pytest.mark.parametrize(
    ("kind", "settings", "cause"),
    [("mase", {}, "mean 'maze'"), ("maze", {"loop": 1}, "'loops'"), ("caves", {"rock": 0}, "25")],
)
def test_bad_settings_are_named(kind, settings, cause):
    with pytest.raises(InputError, match=cause):
        generate(make_room(), kind, 1, **settings)
