import random

import pytest

from runtime.engine.controls import DASH
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CELL_SHIFT, centre_of
from runtime.engine.space.motion import BODY
from runtime.modes.survivors.vocabulary import Gear, Rarity
from tests.runtime.modes.survivors.hero.field import Field

EAST = 1


def flight(field):
    field.tick(controls=DASH)
    ticks = 1
    while field.build.hop.used:
        field.tick()
        ticks += 1
    return ticks


def before_a_low_cell(field):
    """Stands the player west of one, with open ground beyond it."""
    terrain = field.run.terrain
    x, y = next(
        (x, y)
        for y in range(-200, 200)
        for x in range(-200, 200)
        if terrain.is_low(x, y) and not any(terrain.is_wall(x + n, y) for n in (-1, 1, 2, 3, 4))
    )
    field.player.x, field.player.y = centre_of(x - 1), centre_of(y)
    return x


def test_a_low_obstacle_stops_a_walk_and_not_a_hop():
    field = Field()
    x = before_a_low_cell(field)
    field.tick(3, EAST)
    assert field.player.x >> CELL_SHIFT == x - 1
    field.tick(12, EAST | DASH)
    assert field.player.x >> CELL_SHIFT > x
    assert field.build.hop.height == 0


def test_jump_strength_lengthens_a_hop():
    field = Field()
    assert flight(field) == 12
    field.give(Gear.SHADOW_JUMP, Rarity.LEGENDARY)
    assert flight(field) == 18


@pytest.mark.parametrize(("switch", "ticks"), [(False, 12), (True, 24)])
def test_gravity_is_only_shown_as_shipped(switch, ticks):
    field = Field(gravity_applies=switch)
    field.give(Gear.SHADOW_FLIGHT, Rarity.LEGENDARY)
    assert flight(field) == pytest.approx(ticks, abs=switch)


@pytest.mark.parametrize(
    ("switch", "passives", "jumps"), [(False, 0, 2), (False, 2, 4), (True, 2, 2)]
)
def test_each_passive_adds_a_jump_as_shipped(switch, passives, jumps):
    field = Field(jump_count_is_fixed=switch)
    for gear in (Gear.LUCK, Gear.DODGE)[:passives]:
        field.give(gear, times=2)
    for _ in range(2):
        field.events = []
        for _ in range(6):
            field.tick(controls=DASH)
            field.tick()
        assert len([event for event in field.events if event.kind is EventKind.DASH]) == jumps
        field.tick(30)


def test_no_hop_ends_inside_an_obstacle():
    field, draw, skims = Field(), random.Random(3), 0
    player, hop, terrain = field.player, field.build.hop, field.run.terrain
    field.disarm()
    before_a_low_cell(field)
    home = player.x, player.y
    for _ in range(200):
        player.x, player.y = home
        field.tick(draw.randrange(1, 9), draw.choice([1, 1, 2, 8]) | DASH)
        direction = draw.choice([0, 0, *range(9)])
        for _ in range(100):
            field.tick(controls=direction)
            skims += hop.skimmed == 1
            if not hop.used:
                break
        assert hop.height == 0
        for x in (player.x - BODY, player.x + BODY):
            for y in (player.y - BODY, player.y + BODY):
                assert not terrain.is_wall(x >> CELL_SHIFT, y >> CELL_SHIFT)
    assert skims > 10
