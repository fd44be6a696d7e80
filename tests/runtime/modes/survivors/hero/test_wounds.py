import pytest

from runtime.engine.events import EventKind
from runtime.engine.tick.damage import hurt
from runtime.modes.survivors.play.player.wounds import heal, slay, wound
from runtime.modes.survivors.vocabulary import Gear, Rarity, Upgrade
from tests.runtime.modes.survivors.hero.field import Field, is_near


@pytest.mark.parametrize(("switch", "left"), [(False, (0, 3000)), (True, (0, 8000))])
def test_shields_stay_at_zero_as_shipped_and_otherwise_go_first(switch, left):
    field = Field(shields_have_capacity=switch)
    wound(field.run, 7000, 0)
    assert (field.player.barrier, field.player.life) == left
    field.give(Gear.SHIELDS)
    field.tick(60)
    assert field.player.barrier == 0
    field.tick(20)
    assert field.player.barrier == (1000 if switch else 0)
    field.tick(200)
    assert field.player.barrier == (5500 if switch else 0)


def test_of_blows_that_come_together_the_heaviest_lands():
    field = Field()
    for damage in (1000, 3000, 2000):
        hurt(field.world, field.player, damage, 0)
    field.tick()
    assert field.player.life == 7000


@pytest.mark.parametrize(("switch", "share"), [(False, 0), (True, 0.2)])
def test_dodge_is_never_rolled_as_shipped(switch, share):
    field = Field(dodge_is_rolled=switch)
    field.give(Gear.DODGE, Rarity.LEGENDARY, times=4)
    for _ in range(2000):
        field.world.tick += 10
        wound(field.run, 1, 0)
    dodged = len([event for event in field.world.events if event.kind is EventKind.MISS])
    assert field.player.life == 8000 + dodged
    assert is_near(dodged, 2000, share)


def test_healing_stops_at_full_life_and_raises_nobody():
    field = Field()
    wound(field.run, 500, 0)
    heal(field.run, 1000)
    assert field.player.life == 10_000
    slay(field.run, 0)
    heal(field.run, 1000)
    assert field.player.life == 0


def test_a_second_wind_restores_all_and_nukes():
    field = Field(upgrades={Upgrade.EXTRA_LIVES: 1}, shields_have_capacity=True)
    far = field.dummy(80)
    wound(field.run, 15_000, 0)
    player = field.player
    assert (player.life, player.barrier, field.build.lives, far.life) == (10_000, 5000, 0, 0)
    field.tick(10)
    wound(field.run, 15_000, 0)
    assert player.life == 0


@pytest.mark.parametrize(
    ("switch", "later", "life"), [(False, 1, 0), (True, 60, 10_000), (True, 61, 0)]
)
def test_a_revival_does_not_protect_as_shipped(switch, later, life):
    field = Field(upgrades={Upgrade.EXTRA_LIVES: 1}, revival_protects=switch)
    slay(field.run, 0)
    field.tick(later)
    slay(field.run, 0)
    assert field.player.life == life
