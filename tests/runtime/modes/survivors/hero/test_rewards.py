from collections import Counter

import pytest

from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.player.offer import REROLL, Origin, ban, take
from runtime.modes.survivors.play.player.rewards import (
    answer,
    candidates,
    gain_experience,
    gain_level,
    grant_from_chest,
    open_offer,
    roll_rarity,
)
from runtime.modes.survivors.readouts import notice_text, option_text, stat_lines
from runtime.modes.survivors.upgrades import FULL
from runtime.modes.survivors.vocabulary import PASSIVES, Gear, Rarity, Upgrade
from tests.runtime.modes.survivors.hero.field import Field, is_near


def test_upgrades_set_the_start():
    def start(field):
        build = field.build
        tokens = (build.weapon_slots, build.passive_slots, build.lives, build.bans, build.rerolls)
        return field.player.life, field.stats.luck, *tokens

    plain, full = Field(), Field(upgrades=FULL)
    assert start(plain) == (10_000, 0, 1, 2, 0, 0, 0)
    assert start(full) == (18_000, 8000, 2, 6, 2, 3, 3)
    assert full.stats.speed / plain.stats.speed == pytest.approx(1.2, abs=1e-4)


@pytest.mark.parametrize(
    ("gear", "stat", "normal", "chest"),
    [
        (Gear.EBONY_HEART, "max_life", 11_000, 10_200),
        (Gear.BONUS_LIFE, "max_life", 15_000, 11_000),
        (Gear.SHADOW_FLIGHT, "gravity", 90_000, 98_000),
        (Gear.SHADOW_JUMP, "jump_strength", 110_000, 102_000),
        (Gear.SHADOW_STEP, "speed", 0.28 * CELL * 1.0667, 0.28 * CELL * 1.01334),
        (Gear.EXPERIENCE, "experience", 110_000, 102_000),
        (Gear.LUCK, "luck", 1000, 200),
        (Gear.DODGE, "dodge", 1000, 200),
        (Gear.CRITICAL, "critical", 5000, 1000),
        (Gear.SHIELDS, "max_shield", 5500, 5100),
        (Gear.ATTACK_SPEED, "attack_speed", 105_000, 101_000),
        (Gear.VAMPIRISM, "vampirism", 10_000, 1000),
        (Gear.CHRONOMANCER_TOKEN, "hourglass_cut", 10_000, 2000),
        (Gear.TWILIGHT_COIN, "luck", 1000, 200),
    ],
)
def test_each_passive_has_a_normal_and_a_chest_base(gear, stat, normal, chest):
    for from_chest, value in ((False, normal), (True, chest)):
        field = Field(shields_have_capacity=True)
        field.give(gear, from_chest=from_chest)
        assert getattr(field.stats, stat) == pytest.approx(value, abs=0.9)


@pytest.mark.parametrize(("from_chest", "life"), [(False, 10 + 5 * 7), (True, 10 + 1 * 7)])
def test_the_first_base_is_kept_and_multiplied_by_rarity(from_chest, life):
    field = Field()
    field.give(Gear.BONUS_LIFE, Rarity.UNCOMMON, from_chest=from_chest)
    field.give(Gear.BONUS_LIFE, Rarity.LEGENDARY, from_chest=not from_chest)
    assert field.stats.max_life == field.player.life == life * 1000


@pytest.mark.parametrize(
    ("luck", "shares"),
    [
        # From a table of the normal law, at (20 - luck) / 15, (40 - luck) / 15...
        (0, [0.9088, 0.0874, 0.0038, 0.00003, 0.00001]),
        (50, [0.0228, 0.2297, 0.4950, 0.2297, 0.0228]),
        (250, [0.00001, 0.00003, 0.0038, 0.0874, 0.9088]),
    ],
)
def test_rarity_follows_a_bell_curve_around_luck(luck, shares):
    field = Field()
    field.give(Gear.LUCK, times=luck)
    drawn = Counter(roll_rarity(field.run) for _ in range(10_000))
    for rarity, share in zip(Rarity, shares, strict=True):
        assert is_near(drawn[rarity], 10_000, share)


@pytest.mark.parametrize(("switch", "screens"), [(False, 1), (True, 2)])
def test_experience_carries_over_and_opens_one_screen_as_shipped(switch, screens):
    field = Field(screen_per_level=switch)
    gain_experience(field.run, 4)
    assert (field.build.level, field.build.offer) == (1, None)
    gain_experience(field.run, 9)
    assert (field.build.level, field.build.experience, field.build.needed) == (3, 2000, 8000)
    for _ in range(screens):
        assert answer(field.run, take(0))
    assert field.build.offer is None


@pytest.mark.parametrize(("switch", "experience"), [(False, 3000), (True, 3300)])
def test_the_experience_bonus_is_only_shown_as_shipped(switch, experience):
    field = Field(experience_bonus_applies=switch)
    field.give(Gear.EXPERIENCE)
    gain_experience(field.run, 3)
    assert field.build.experience == experience


@pytest.mark.parametrize("switch", [False, True])
def test_a_bosss_free_level_opens_no_screen_as_shipped(switch):
    field = Field(boss_level_opens_screen=switch)
    gain_level(field.run)
    assert (field.build.level, field.build.offer is not None) == (2, switch)


@pytest.mark.parametrize("switch", [False, True])
def test_the_twilight_coin_is_never_offered_as_shipped(switch):
    pool = candidates(Field(twilight_coin_is_offered=switch).run, True)
    assert (len(pool), Gear.TWILIGHT_COIN in pool) == (13 + switch, switch)


def test_full_slots_leave_only_what_is_held():
    field = Field()
    assert candidates(field.run, False) == [Gear.SCYTHE, *PASSIVES]
    field.give(Gear.LUCK)
    field.give(Gear.DODGE)
    assert candidates(field.run, False) == [Gear.SCYTHE, Gear.LUCK, Gear.DODGE]
    assert Gear.WHIP in candidates(Field(upgrades={Upgrade.WEAPON_SLOTS: 1}).run, False)


def test_a_screen_shows_three_different_options_each_as_likely():
    field, seen = Field(), Counter()
    for _ in range(1000):
        open_offer(field.run, Origin.LEVEL)
        shown = {option.gear for option in field.build.offers.pop().options}
        assert len(shown) == 3
        seen.update(shown)
    assert all(is_near(seen[gear], 1000, 3 / 14) for gear in (Gear.SCYTHE, *PASSIVES))


@pytest.mark.parametrize("origin", Origin)
def test_bans_and_rerolls_spend_their_tokens_on_every_screen(origin):
    field = Field(upgrades={Upgrade.BANS: 1, Upgrade.REROLLS: 1})
    open_offer(field.run, origin)
    offer = field.build.offer
    first, banned, last = offer.options
    assert answer(field.run, ban(1))
    assert (offer.options[0], offer.options[2], offer.bans) == (first, last, 0)
    assert offer.options[1].gear is not banned.gear
    assert banned.gear not in candidates(field.run, False)
    assert answer(field.run, REROLL)
    assert len(offer.options) == 3 and first not in offer.options
    assert offer.answers() == ["take:0", "take:1", "take:2"]


@pytest.mark.parametrize("option", ["", "take:3", "take:-1", "take:x", "ban:0", "reroll"])
def test_what_is_no_answer_changes_nothing(option):
    field = Field()
    open_offer(field.run, Origin.LEVEL)
    before = field.session.state_hash()
    assert not answer(field.run, option)
    assert field.session.state_hash() == before


@pytest.mark.parametrize("switch", [False, True])
def test_the_last_resort_may_be_banned_gear_as_shipped(switch):
    field = Field(upgrades={Upgrade.BANS: 3}, bans_always_hold=switch)
    field.give(Gear.LUCK)
    field.give(Gear.DODGE)
    open_offer(field.run, Origin.LEVEL)
    for _ in range(2):
        answer(field.run, ban(0))
        assert not {option.gear for option in field.build.offer.options} & {*field.build.banned}
    answer(field.run, ban(0))
    assert len(field.build.banned) == 3
    if switch:
        assert field.build.offer is None
    else:
        assert len(field.build.offer.options) == 3


def test_an_option_gives_what_it_shows():
    field = Field()
    field.build.banned = [gear for gear in PASSIVES if gear is not Gear.BONUS_LIFE]
    open_offer(field.run, Origin.CHEST, Rarity.LEGENDARY)
    assert option_text(field.build.offer.options[2]) == "+5 life"
    answer(field.run, take(2))
    assert field.stats.max_life == 15_000


def test_the_stats_leave_out_what_would_say_nothing():
    field = Field()
    field.give(Gear.LUCK, from_chest=True)
    lines = {line.name: line.value for line in stat_lines(field.run)}
    assert (lines["Life"], lines["Luck"]) == ("10 / 10", "0.2")
    assert lines["Scythe, level 1"] == "6.67 damage every 2 s"
    assert not {"Shield", "Vampirism", "Gravity"} & lines.keys()


def test_what_an_answer_tells_comes_once_with_the_next_tick():
    field = Field(upgrades={Upgrade.BANS: 1})
    session, told = field.session, []
    open_offer(field.run, Origin.CHEST)
    assert session.choose(ban(0)) and session.choose(take(0))
    for _ in range(3):
        told.append([text for event in field.world.events if (text := notice_text(event))])
        session.step([0])
    assert list(map(len, told)) == [0, 2, 0]
    assert told[1][0].startswith("Banned: ")


def test_a_screen_never_offers_a_slot_that_loot_took_in_the_same_tick():
    field = Field()
    field.give(Gear.LUCK)
    open_offer(field.run, Origin.CHEST)
    while len(field.build.passives) < 2:
        grant_from_chest(field.run)
    held = {passive.gear for passive in field.build.passives}
    assert {option.gear for option in field.build.offer.options} == held
