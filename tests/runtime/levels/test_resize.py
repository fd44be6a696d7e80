import pytest
from hypothesis import given
from hypothesis import strategies as st

from runtime.errors import InputError
from runtime.levels.edit.resize import CENTRE, has_border, resize
from runtime.levels.edit.things import BonusRef, MarkerRef, MonsterRef, things
from tests.rooms import make_room, monster

ROOM = make_room(
    ["######", "#S.#.#", "#...E#", "######"],
    {"foe": monster()},
    [[("foe", 2, 1), ("foe", 4, 1)]],
    [("repair", 3, 2)],
)
anchors = st.tuples(st.integers(0, 2), st.integers(0, 2))


@pytest.mark.parametrize(
    ("size", "anchor", "keep_border", "rows"),
    [
        ((7, 5), (0, 0), False, "######. #S.#.#. #...E#. ######. ......."),
        ((7, 5), (0, 0), True, "####### #S.#..# #...E.# #.....# #######"),
        ((7, 5), (2, 2), True, "####### #.....# #.S.#.# #....E# #######"),
        ((8, 4), CENTRE, True, "######## #.S.#..# #....E.# ########"),
        ((4, 2), CENTRE, False, "S.#. ...E"),
        ((1, 1), (0, 0), True, "#"),
    ],
)
def test_the_anchor_stays_put(size, anchor, keep_border, rows):
    assert resize(ROOM, *size, anchor, keep_border).room.map == tuple(rows.split())


def test_what_is_cut_off_or_under_the_new_border_is_listed():
    result = resize(ROOM, 4, 4, keep_border=True)
    assert result.room.map == ("####", "#S.#", "#..#", "####")
    assert set(result.lost) == {MarkerRef("E", (4, 2)), MonsterRef(0, 1), BonusRef(0)}
    assert result.lost_walls == 1
    assert [each.at for _, _, each in result.room.placements()] == [(2, 1)]


def test_an_open_side_stays_open_and_a_doorway_stays_a_doorway():
    room = make_room(["##E##", "#S...", "#....", "#####"])
    assert resize(room, 6, 4, keep_border=True).room.map == ("##E###", "#S....", "#.....", "######")
    assert has_border(room)
    assert not has_border(make_room())


@given(st.integers(0, 9), st.integers(0, 9), anchors, st.booleans())
def test_shrinking_takes_back_what_growing_added(wider, taller, anchor, keep_border):
    grown = resize(ROOM, 6 + wider, 4 + taller, anchor, keep_border)
    assert (grown.lost, grown.lost_walls) == ({}, 0)
    assert resize(grown.room, 6, 4, anchor, keep_border).room == ROOM


@given(st.integers(1, 9), st.integers(1, 9), anchors, st.booleans())
def test_each_thing_is_either_on_floor_or_listed(width, height, anchor, keep_border):
    result = resize(ROOM, width, height, anchor, keep_border)
    cells = [cell for _, cell in things(result.room)]
    assert (result.room.width, result.room.height) == (width, height)
    assert len(cells) + len(result.lost) == 5
    assert not any(map(result.room.is_wall, cells))


@pytest.mark.parametrize("size", [(0, 4), (4, 513)])
def test_a_size_past_the_limits_is_refused(size):
    with pytest.raises(InputError, match="1 to 512"):
        resize(ROOM, *size)
