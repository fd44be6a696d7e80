import pytest

from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.player.stats import refresh
from runtime.modes.survivors.play.run import freeze
from runtime.modes.survivors.vocabulary import Calling, Gear, Rarity
from tests.runtime.modes.survivors.hero.field import Field, is_near, lost


def attacks(field):
    return len([event for event in field.events if event.kind is EventKind.SHOT])


@pytest.mark.parametrize(
    ("calling", "in_six_seconds"),
    [(Calling.REAPER, 3), (Calling.MYSTIC, 3), (Calling.DUELIST, 4), (Calling.MARKSMAN, 3)],
)
def test_each_weapon_keeps_its_cadence_and_deals_ten_a_second_to_three(calling, in_six_seconds):
    field = Field(calling, censer_hits_every_tick=True)
    dummies = [field.dummy(across) for across in (1, 2, 3)]
    field.tick(120)
    assert attacks(field) == in_six_seconds
    assert sum(map(lost, dummies)) == pytest.approx(60_000, abs=60)
    assert field.build.weapons[0].dealt == sum(map(lost, dummies))


@pytest.mark.parametrize(("switch", "hits"), [(False, 1), (True, 12)])
def test_the_censer_hits_once_in_its_window_as_shipped(switch, hits):
    field = Field(Calling.MYSTIC, censer_hits_every_tick=switch)
    near, far = field.dummy(-4), field.dummy(6)
    field.tick(40)
    assert (lost(near), lost(far)) == (556 * hits, 0)


@pytest.mark.parametrize(("late", "damage"), [(11, 556), (12, 0)])
def test_the_censers_aura_lasts_twelve_ticks(late, damage):
    field = Field(Calling.MYSTIC)
    field.tick(late)
    dummy = field.dummy(1)
    field.tick(10)
    assert lost(dummy) == damage


def test_the_scythe_sweeps_toward_the_nearest_and_spares_what_is_behind():
    field = Field()
    dummies = [field.dummy(0, 2), field.dummy(2, 3), field.dummy(0, -3), field.dummy(0, 6)]
    field.tick()
    assert [lost(dummy) for dummy in dummies] == [6667, 6667, 0, 0]


def test_area_widens_a_sweep_and_levels_do_not():
    field = Field()
    dummy = field.dummy(5.8)
    field.give(Gear.SCYTHE, times=9)
    field.tick(40)
    assert lost(dummy) == 0
    field.build.arcane_area = 1
    refresh(field.run)
    field.tick()
    assert lost(dummy) > 0


@pytest.mark.parametrize(("level", "strikes"), [(1, 3), (2, 3), (3, 4), (5, 5)])
def test_the_whip_gains_a_bounce_every_two_levels(level, strikes):
    field = Field(Calling.DUELIST)
    field.give(Gear.WHIP, times=level - 1)
    dummies = [field.dummy(9 * n) for n in range(1, 8)]
    field.tick()
    assert [lost(dummy) > 0 for dummy in dummies] == [True] * strikes + [False] * (7 - strikes)
    assert len([event for event in field.events if event.kind is EventKind.BEAM]) == strikes


def test_the_whip_bounces_no_farther_than_ten_cells():
    field = Field(Calling.DUELIST)
    dummies = [field.dummy(2), field.dummy(13)]
    field.tick()
    assert [lost(dummy) for dummy in dummies] == [5000, 0]


@pytest.mark.parametrize(("level", "arrows"), [(1, 1), (4, 1), (5, 2), (9, 3), (13, 4), (17, 5)])
def test_the_crossbow_gains_an_arrow_every_four_levels(level, arrows):
    field = Field(Calling.MARKSMAN)
    field.give(Gear.CROSSBOW, times=level - 1)
    field.dummy(20)
    field.tick()
    assert len({arrow.angle for arrow in field.build.arrows}) == arrows


def test_an_arrow_pierces_each_enemy_once_for_thirty_cells():
    field = Field(Calling.MARKSMAN)
    dummies = [field.dummy(3), field.dummy(15), field.dummy(30), field.dummy(32), field.dummy(9, 2)]
    field.tick(39)
    assert [lost(dummy) for dummy in dummies] == [6667, 6667, 6667, 0, 0]
    assert not field.build.arrows


@pytest.mark.parametrize(
    ("rarity", "damage"), [(1, 6000), (2, 7000), (3, 8000), (4, 9000), (5, 10_000)]
)
def test_an_upgrade_multiplies_damage_by_a_fifth_for_each_rarity(rarity, damage):
    field = Field(Calling.DUELIST)
    field.give(Gear.WHIP, Rarity(rarity))
    assert field.build.weapons[0].damage == damage
    field.give(Gear.WHIP, Rarity.LEGENDARY)
    assert (field.build.weapons[0].level, field.build.weapons[0].damage) == (3, 2 * damage)


@pytest.mark.parametrize(("switch", "damage"), [(False, 5000), (True, 9000)])
def test_a_new_weapon_ignores_its_rarity_as_shipped(switch, damage):
    field = Field(new_weapons_keep_rarity=switch)
    field.give(Gear.WHIP, Rarity.LEGENDARY)
    assert (field.build.weapons[1].level, field.build.weapons[1].damage) == (1, damage)


def test_attack_speed_shortens_the_cooldown():
    field = Field()
    field.give(Gear.ATTACK_SPEED, Rarity.LEGENDARY)
    field.tick(320)
    assert attacks(field) == 10


@pytest.mark.parametrize(("switch", "share"), [(False, 0), (True, 0.25)])
def test_criticals_are_never_rolled_as_shipped(switch, share):
    field = Field(critical_is_rolled=switch)
    field.give(Gear.CRITICAL, Rarity.LEGENDARY)
    dummies = [field.dummy(2) for _ in range(1000)]
    field.tick()
    assert {lost(dummy) for dummy in dummies} <= {6667, 13_334}
    assert is_near(sum(lost(dummy) > 6667 for dummy in dummies), 1000, share)


def test_vampirism_is_both_the_chance_and_the_share():
    field = Field(Calling.DUELIST)
    field.give(Gear.VAMPIRISM, Rarity.RARE)
    field.dummy(2, life=10**6)
    gains = []
    for _ in range(1000):
        field.player.life, field.build.weapons[0].ready = 1000, 0
        field.tick()
        gains.append(field.player.life - 1000)
    assert set(gains) == {0, 1500}
    assert is_near(gains.count(1500), 1000, 0.3)


def test_a_weapon_is_credited_with_the_life_that_it_took():
    field = Field()
    field.dummy(1, life=2)
    field.tick()
    assert (field.build.weapons[0].dealt, field.build.weapons[0].kills) == (2000, 1)


def test_stopped_time_holds_cooldowns_and_arrows():
    field = Field(Calling.MARKSMAN)
    field.dummy(20)
    field.tick()
    freeze(field.run)
    field.tick(200)
    assert field.build.arrows[0].x - field.player.x == CELL * 3 // 2
    field.tick(39)
    assert attacks(field) == 1
    field.tick()
    assert attacks(field) == 2
