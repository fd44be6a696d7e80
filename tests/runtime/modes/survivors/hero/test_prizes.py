from collections import Counter

import pytest

from runtime.modes.survivors.play.player.rewards import grant_unslotted
from runtime.modes.survivors.play.visits.prizes import claim
from runtime.modes.survivors.vocabulary import PASSIVES, Calling, Gear, Prize, SiteKind
from tests.runtime.modes.survivors.hero.field import Field, is_near


def claimed(field, prize):
    field.disarm()
    field.place(SiteKind.POINT_OF_INTEREST, prize=prize)
    return field.use()


@pytest.mark.parametrize("prize", Prize)
def test_each_is_claimed_once_and_says_so(prize):
    field = Field()
    field.give(Gear.LUCK)
    assert claimed(field, prize)
    assert field.use() == []


def test_a_cache_a_life_and_a_tribute_are_counted():
    field = Field()
    for prize in (Prize.SOUL_CACHE, Prize.EXTRA_LIFE, Prize.TRIBUTE, Prize.TRIBUTE):
        claim(field.run, prize)
    assert (field.run.echoes, field.build.lives, field.run.tributes) == (50, 1, 2)


def test_a_geyser_gives_five_hundred_experience():
    field = Field()
    claimed(field, Prize.GEYSER)
    # Levels 1 to 17 take 5, 6, 8, 11, 13, 16, 19, 22, 25, 28, 31, 35, 38, 42, 46, 49 and 53: 447.
    assert (field.build.level, field.build.experience, len(field.build.offers)) == (18, 53_000, 1)


def test_a_sealed_shard_is_one_of_four_common_passives_and_takes_no_slot():
    field = Field()
    for _ in range(200):
        claim(field.run, Prize.SEALED_SHARD)
    found = Counter((passive.gear, passive.amount) for passive in field.build.passives)
    assert found.keys() == {
        (Gear.LUCK, 1000),
        (Gear.SHADOW_STEP, 6670),
        (Gear.SHADOW_JUMP, 10_000),
        (Gear.EBONY_HEART, 10_000),
    }
    assert all(is_near(count, 200, 0.25) for count in found.values())
    assert field.build.slotted_passives() == []
    assert field.stats.luck == 1000 * found[Gear.LUCK, 1000]


@pytest.mark.parametrize("switch", [False, True])
def test_a_lost_passive_is_none_in_a_slot_and_may_repeat_as_shipped(switch):
    field = Field(lost_passives_never_repeat=switch)
    field.give(Gear.LUCK)
    for _ in range(13):
        claim(field.run, Prize.LOST_PASSIVE)
    found = {passive.gear for passive in field.build.passives[1:]}
    assert Gear.LUCK not in found
    assert (len(found) == 13) == switch


def test_a_lost_passive_may_be_the_coin_and_then_any():
    field = Field(lost_passives_never_repeat=True)
    for gear in PASSIVES:
        grant_unslotted(field.run, gear)
    claim(field.run, Prize.LOST_PASSIVE)
    assert field.build.passives[-1].gear is Gear.TWILIGHT_COIN
    claim(field.run, Prize.LOST_PASSIVE)
    assert len(field.build.passives) == 15


@pytest.mark.parametrize(("switch", "shield"), [(False, 0), (True, 10_000)])
def test_a_feast_heals_and_adds_a_second_shield(switch, shield):
    field = Field(shields_have_capacity=switch)
    field.player.life = 1
    claimed(field, Prize.FEAST)
    field.tick(100)
    assert (field.player.life, field.player.barrier) == (10_000, shield)


def test_an_arcane_shard_gives_ten_percent_of_one_of_three():
    field = Field()
    for _ in range(600):
        claim(field.run, Prize.ARCANE_SHARD)
    stats = field.stats
    gains = [stats.area - 100_000, stats.attack_speed - 100_000, stats.critical]
    assert sum(gains) == 600 * 10_000
    assert all(is_near(gain // 10_000, 600, 1 / 3) for gain in gains)


@pytest.mark.parametrize(("prize", "spared"), [(Prize.NUKE, False), (Prize.BANNER, True)])
def test_a_banner_reaches_forty_cells_and_a_nuke_all(prize, spared):
    field = Field()
    near, far = field.dummy(40), field.dummy(41)
    claimed(field, prize)
    assert (near.life, far.life > 0) == (0, spared)


def test_a_weapon_stone_gives_five_common_levels():
    field = Field(Calling.DUELIST)
    assert claimed(field, Prize.WEAPON_STONE) == ["Weapon stone", "Whip, level 6"]
    assert field.build.weapons[0].damage == 12_442  # 5 x 1.2^5


@pytest.mark.parametrize(("switch", "gain"), [(False, 15), (True, 5)])
def test_a_passive_stone_adds_fifteen_times_the_kept_base_as_shipped(switch, gain):
    field = Field(passive_stone_is_common=switch)
    assert claimed(field, Prize.PASSIVE_STONE) == ["It has nothing that you can take."]
    field.give(Gear.BONUS_LIFE, from_chest=True)
    assert field.use() == ["Passive stone", f"Bonus life: +{gain} life"]
    assert (field.build.passives[0].level, field.stats.max_life) == (6, (11 + gain) * 1000)


def test_a_stone_picks_evenly_among_what_is_held():
    field = Field()
    field.give(Gear.LUCK)
    field.give(Gear.DODGE)
    for _ in range(400):
        claim(field.run, Prize.PASSIVE_STONE)
    assert all(is_near((held.level - 1) // 5, 400, 1 / 2) for held in field.build.passives)
