"""The ship's movement, its dash, and the bonuses. It walks a quarter of a cell a tick."""

import pytest

from runtime.engine.controls import DASH, SECONDARY, SHIELD, pack_input
from runtime.engine.events import EventKind as Kind
from tests.rooms import (
    EAST,
    FIRE,
    SOUTH,
    SOUTH_EAST,
    WEST,
    amounts_of,
    duel,
    engage,
    make_room,
    open_map,
    place,
    run,
    start,
    ticks_of,
)

DIAGONAL = 2**0.5  # Each side of a diagonal of 2 cells.


def ship_after(session, ticks, controls):
    run(session, ticks, controls)
    return pytest.approx(place(session.world.players[0]), abs=0.001)


@pytest.mark.parametrize(
    ("direction", "dx", "dy"),
    [
        *[(1, 2, 0), (2, DIAGONAL, DIAGONAL), (3, 0, 2), (4, -DIAGONAL, DIAGONAL)],
        *[(5, -2, 0), (6, -DIAGONAL, -DIAGONAL), (7, 0, -2), (8, DIAGONAL, -DIAGONAL)],
    ],
)
def test_eight_directions_at_one_speed(direction, dx, dy):
    assert ship_after(start(make_room()), 8, direction) == (2.5 + dx, 5.5 + dy)


def test_the_ship_slides_along_a_wall():
    session = start(make_room(open_map(walls=[(3, y) for y in range(11)])))
    assert ship_after(session, 8, SOUTH_EAST) == (2.7, 5.5 + DIAGONAL)  # Its half-width is 0.3.


def test_a_ship_that_clips_a_door_is_eased_through():
    session = start(make_room(open_map(walls=[(4, y) for y in range(11) if y != 5])))
    run(session, 1, SOUTH)  # Its edge is now 0.05 into the wall's row.
    assert ship_after(session, 12, EAST) == (5.45, 5.7)  # 3 cells, less the 0.05 aside.


def test_a_dash_covers_three_cells_in_four_ticks():
    session = start(make_room())
    run(session, 1, EAST | DASH)
    assert ship_after(session, 3, WEST) == (5.5, 5.5)
    assert ship_after(session, 1, WEST) == (5.25, 5.5)


def test_a_dash_from_rest_follows_the_aim():
    assert ship_after(start(make_room()), 10, pack_input(0, DASH, 256)) == (2.5, 8.5)


def test_a_dash_has_a_cooldown_and_stops_at_walls():
    session = start(make_room(open_map(walls=[(4, 5)])))
    assert ticks_of(run(session, 101, DASH), Kind.DASH) == [1, 51, 101]  # 2.5 s.
    assert ship_after(session, 5, DASH) == (3.7, 5.5)


def test_a_bonus_is_taken_once_from_within_its_reach():
    session = start(make_room(bonuses=[("haste", 5, 5)]), party=2)
    # 3 cells away, less a reach of 0.7: the tenth step.
    assert ticks_of(run(session, 20, EAST), Kind.PICKUP) == [10]
    assert session.world.pickups == []


@pytest.mark.parametrize(("damage", "life"), [(70, 70), (10, 100)])
def test_repair_gives_back_40_percent_up_to_full(damage, life):
    session = engage(duel(bonuses=[("repair", 2, 5)], attack=damage, weapons=[{"cooldown": 60}]))
    assert ticks_of(run(session, 5), Kind.PICKUP) == [3]  # It lay unused until the hit at 2.
    assert session.world.players[0].life == life * 1000


def test_the_shield_bonus_soaks_40_points_however_long_it_takes():
    room = duel(bonuses=[("shield", 2, 5)], attack=15, weapons=[{"cooldown": 20}])
    log = run(engage(room), 801)
    assert (amounts_of(log, Kind.ABSORBED), amounts_of(log, Kind.HIT)) == ([15, 15, 10], [5])


def test_overdrive_doubles_damage_for_eight_seconds():
    session = start(duel((3, 5), bonuses=[("overdrive", 2, 5)], life=10**4))
    # Shots leave at 1, 6... and 32 of them do so by tick 160.
    assert amounts_of(run(session, 170, FIRE), Kind.HIT) == [20] * 32 + [10] * 2


def test_haste_adds_half_the_speed_for_eight_seconds():
    session = start(make_room(open_map(80), bonuses=[("haste", 2, 5)]))
    run(session, 1)
    assert ship_after(session, 164, EAST) == (63.5, 5.5)  # 2.5 + 8 * 7.5 + 4 * 0.25.


def test_recharge_readies_everything():
    session = start(make_room(bonuses=[("recharge", 6, 5)]))
    log = run(session, 10, EAST | DASH | SECONDARY | SHIELD)
    assert ticks_of(log, Kind.PICKUP) == [6]  # 3 cells of dash and two steps: 0.5 short of it.
    assert ticks_of(log, Kind.SHOT) == ticks_of(log, Kind.SHIELD) == [1, 6]
    assert ticks_of(log, Kind.DASH) == [1, 7]
