"""Random numbers, trigonometry, units and packed inputs."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from runtime.engine import controls
from runtime.engine.numbers import angles, units
from runtime.engine.numbers.rng import Rng, stream

RADIAN = math.tau / 1024


def test_generator_matches_the_reference_xoshiro128_star_star():
    # Version 1.1 of the reference C code, from the state (1, 2, 3, 4).
    rng = Rng(1, 2, 3, 4)
    assert [rng.next() for _ in range(8)] == [
        *[11520, 0, 5927040, 70819200],
        *[2031721883, 1637235492, 1287239034, 3734860849],
    ]
    assert rng.pack() == [857776784, 3957087773, 2428778008, 3837013768]


def test_bounded_draws_scale_the_reference_values():
    # 70819200 / 2**32 = 0.016, 2031721883 / 2**32 = 0.473, 1637235492 / 2**32 = 0.381.
    rng = Rng(1, 2, 3, 4)
    assert [rng.below(100) for _ in range(6)] == [0, 0, 0, 1, 47, 38]


def test_sure_things_draw_nothing():
    rng = Rng(1, 2, 3, 4)
    assert [rng.roll(chance) for chance in (0, -5, 100_000, 10**12)] == [False, False, True, True]
    assert rng.pack() == [1, 2, 3, 4]


def test_streams_differ_by_seed_and_by_name():
    keys = [(0, "world"), (1, "world"), (-1, "world"), (0, "bot")]
    assert len({stream(*key).next() for key in keys}) == 4
    assert stream(7, "world").pack() == stream(7, "world").pack()


def test_sine_and_cosine_match_the_math_module():
    assert [round(math.sin(a * RADIAN) * 65536) for a in range(1024)] == angles.SINE
    assert [round(math.cos(a * RADIAN) * 65536) for a in range(1024)] == angles.COSINE


@given(st.integers(-(10**9), 10**9), st.integers(-(10**9), 10**9))
def test_angle_of_matches_atan2(dx, dy):
    error = (angles.angle_of(dx, dy) - math.atan2(dy, dx) / RADIAN + 512) % 1024 - 512
    assert abs(error) < 0.7  # Half a step, and a little for the table of slopes.


def test_every_angle_survives_a_round_trip():
    for angle in range(1024):
        assert angles.angle_of(angles.x_part(angle, 10**6), angles.y_part(angle, 10**6)) == angle


@pytest.mark.parametrize(
    ("point", "along"),
    [((50, 5), 50), ((50, 6), -1), ((103, 4), 100), ((104, 4), -1), ((-3, 4), 0), ((-6, 0), -1)],
)
def test_a_segment_touches_what_lies_within_its_radius(point, along):
    # 100 long, eastwards, radius 5; its ends are round (3, 4, 5).
    assert angles.approach(*point, 0, 100, 5) == along


def test_units():
    assert [units.ticks(s) for s in (480, 0.35, 0.024, 0.025)] == [9600, 7, 0, 1]
    assert units.length(1.5) == 98304
    assert units.length_per_tick(5) == 16384  # A quarter of a cell.
    assert units.clock(2059) == "1:42"


def test_inputs_pack_into_their_documented_bits():
    assert controls.pack_input(3, controls.PRIMARY | controls.DASH, 1025) == 0b1_1001_0011
    compass = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
    assert [controls.direction_of(*d) for d in [(0, 0), *compass]] == list(range(9))
