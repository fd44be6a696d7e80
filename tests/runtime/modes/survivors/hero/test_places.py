from collections import Counter

import pytest

from runtime.engine.controls import PRIMARY
from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.notices import News, tell
from runtime.modes.survivors.play.player.offer import take
from runtime.modes.survivors.play.player.rewards import answer
from runtime.modes.survivors.play.visits.places import break_vase, prompt
from runtime.modes.survivors.play.visits.sites import MOST_REMEMBERED, Sites
from runtime.modes.survivors.readouts import hourglass_text, notice_text, prompt_text
from runtime.modes.survivors.vocabulary import (
    PASSIVES,
    Calling,
    DropKind,
    Gear,
    Prize,
    Rarity,
    SiteKind,
)
from runtime.modes.survivors.worlds.sites import Site
from tests.runtime.modes.survivors.hero.field import Field, is_near


@pytest.mark.parametrize(
    ("kind", "switch", "shown", "taken"),
    [
        (SiteKind.CHEST, False, 50, 75),
        (SiteKind.CHEST, True, 50, 50),
        (SiteKind.SHRINE, False, 25, 37),
        (SiteKind.SHRINE, True, 25, 25),
    ],
)
def test_a_purchase_takes_more_than_it_shows_as_shipped(kind, switch, shown, taken):
    field = Field(charges_shown_price=switch)
    field.place(kind)
    field.run.emeralds = shown - 1
    assert prompt(field.run).price == shown
    assert field.use() == ["You need 1 more emerald."]
    field.run.emeralds = shown
    assert field.use()[0] == f"You paid {taken} emeralds."
    assert field.run.emeralds == shown - taken


def test_debt_can_be_refused():
    field = Field(refuses_debt=True)
    field.place(SiteKind.CHEST)
    field.run.emeralds = 50
    assert field.use() == ["You need 25 more emeralds."]


def test_a_chest_offers_passives_once_and_raises_the_shrines_price():
    field = Field()
    field.place(SiteKind.CHEST, 1)
    field.place(SiteKind.SHRINE, 2)
    field.run.emeralds = 500
    assert prompt_text(prompt(field.run)) == "Open the chest for 50 emeralds"
    field.use()
    assert all(option.gear in PASSIVES for option in field.build.offer.options)
    assert prompt_text(prompt(field.run)) == "Pray at the shrine for 37 emeralds"


def test_a_held_button_buys_once_and_reaches_three_cells():
    field = Field()
    field.run.emeralds = 5000
    field.place(SiteKind.SHRINE, 4)
    assert prompt(field.run) is None
    field.place(SiteKind.SHRINE, -3)
    field.tick(20, PRIMARY)
    assert field.build.purchases == 1


def test_a_shrine_gives_and_stays_gives_and_goes_or_gives_nothing():
    field, results = Field(), Counter()
    shrine = field.place(SiteKind.SHRINE)
    for _ in range(1500):
        field.renew()
        field.run.emeralds, field.build.purchases = 100, 0
        field.use()
        results[News.GEAR in field.news(), field.run.sites.is_used(shrine)] += 1
    assert is_near(results[True, False], 1500, 0.6)
    assert is_near(results[True, True], 1500, 0.1)
    assert is_near(results[False, False], 1500, 0.3)
    assert all(p.base == field.run.tables.passives[p.gear].chest_base for p in field.build.passives)


@pytest.mark.parametrize(
    "kind",
    [
        SiteKind.CHEST,
        SiteKind.SHRINE,
        SiteKind.BLOOD_ALTAR,
        SiteKind.PORTAL,
        SiteKind.POINT_OF_INTEREST,
    ],
)
def test_a_living_boss_closes_it(kind):
    field = Field()
    site = field.place(kind, prize=Prize.TRIBUTE if kind is SiteKind.POINT_OF_INTEREST else None)
    field.run.emeralds = field.run.sacrifices = 500
    field.run.boss = field.dummy(50)
    assert field.use() == ["Not while a boss is alive."]
    assert (field.run.emeralds, field.run.sites.is_used(site)) == (500, False)


@pytest.mark.parametrize(("world", "needed"), [(1, 100), (2, 200), (3, 400)])
def test_a_portal_wants_its_sacrifices_and_warns_for_five_seconds(world, needed):
    field = Field()
    field.place(SiteKind.PORTAL)
    field.run.world_number, field.run.sacrifices = world, needed - 1
    assert field.use() == ["The portal needs 1 more sacrifice."]
    field.run.sacrifices = needed
    field.tick(controls=PRIMARY)
    assert field.run.boss_at == field.world.tick + 100


def wait_and_leave(field, ticks):
    field.place(SiteKind.HOURGLASS, 15)
    field.tick(1 + ticks)
    field.player.x -= CELL
    field.tick()


@pytest.mark.parametrize(
    ("ticks", "least"), [(200, 2), (399, 2), (400, 3), (599, 3), (600, 4), (1199, 4), (1200, 5)]
)
def test_an_hourglass_sets_the_least_rarity_by_the_wait(ticks, least):
    field = Field()
    wait_and_leave(field, ticks)
    assert min(option.rarity for option in field.build.offer.options) == least
    answer(field.run, take(0))
    field.player.x += 5 * CELL
    field.tick()
    assert field.run.sites.hourglass is None


def test_leaving_an_hourglass_early_gives_nothing_and_says_how_early():
    field = Field()
    wait_and_leave(field, 130)
    assert (field.build.offer, field.told()[-1]) == (None, "You left the hourglass 4 s too soon.")
    field.player.x += CELL
    field.tick()
    assert hourglass_text(field.run) == "Hourglass: Uncommon in 10 s"


@pytest.mark.parametrize(("tokens", "ticks"), [(1, 1080), (5, 600), (9, 600)])
def test_the_chronomancers_token_saves_up_to_half(tokens, ticks):
    field = Field()
    field.give(Gear.CHRONOMANCER_TOKEN, times=tokens)
    field.place(SiteKind.HOURGLASS)
    field.tick(ticks)
    assert field.build.offer is None
    field.tick()
    assert field.build.offer.least is Rarity.LEGENDARY


@pytest.mark.parametrize("calling", Calling)
def test_every_weapon_breaks_a_vase_and_drinks_from_it(calling):
    field = Field(calling)
    field.give(Gear.VAMPIRISM, Rarity.LEGENDARY, times=2)
    field.player.life = 1000
    vase = field.place(SiteKind.VASE, -3, 2)
    field.tick(50)
    assert field.run.sites.is_used(vase)
    assert field.dropped(DropKind.SHARD) == 5
    assert field.player.life == 1000 + field.build.weapons[0].damage


def test_a_vase_may_hold_a_magnet_and_a_chicken():
    field = Field()
    for x in range(3000):
        break_vase(field.run, Site(SiteKind.VASE, x, 0), 1000)
    assert is_near(field.dropped(DropKind.MAGNET), 3000, 0.2)
    assert is_near(field.dropped(DropKind.CHICKEN), 3000, 0.15)


@pytest.mark.parametrize(
    ("kind", "common"), [(SiteKind.RARE_CHEST, 0.8413), (SiteKind.LEGENDARY_CHEST, 0.7475)]
)
def test_a_loot_chest_gives_a_luckier_passive_and_fifteen_shards(kind, common):
    field, rarities = Field(), []
    field.place(kind)
    for _ in range(1500):
        field.renew()
        field.build.passives, field.stats.luck = [], 0
        field.use()
        rarities += [event.rarity for event in field.events if event.name == "gear"]
    assert len(rarities) == 1500
    assert is_near(rarities.count(Rarity.COMMON), 1500, common)
    assert (field.dropped(DropKind.SHARD), field.build.offer) == (15 * 1500, None)


def test_the_altar_draws_on_a_pool_that_nothing_heals_as_shipped():
    field = Field()
    field.place(SiteKind.BLOOD_ALTAR)
    assert field.use() == ["The altar gives 50 shards."]
    assert field.use() == ["The altar gives 75 shards."]
    assert field.use() == ["The altar refuses: too little life would be left."]
    assert (field.player.life, field.dropped(DropKind.SHARD)) == (10_000, 125)


def test_the_altar_can_take_the_runs_life_and_goes_after_three_steps():
    field = Field(altar_takes_run_life=True)
    altar = field.place(SiteKind.BLOOD_ALTAR)
    field.use()
    field.use()
    assert (field.player.life, field.dropped(DropKind.SHARD)) == (3750, 25 + 38)
    field.player.life = 7990
    field.use()
    assert field.player.life == 7990
    field.player.life = 8000
    field.use()
    assert (field.player.life, field.run.sites.is_used(altar)) == (2000, True)


def test_a_great_sacrifice_loses_no_shard():
    field = Field(altar_takes_run_life=True)
    field.give(Gear.BONUS_LIFE, times=101)
    field.place(SiteKind.BLOOD_ALTAR)
    field.use()
    assert field.dropped(DropKind.SHARD) == 1288
    assert len(field.run.drops) <= 101


@pytest.mark.parametrize(
    ("kind", "timer", "ticks"),
    [(SiteKind.MAGNET_SHRINE, "magnet_until", 300), (SiteKind.TIME_STOP, "frozen_until", 200)],
)
def test_a_touch_sets_it_off_once(kind, timer, ticks):
    field = Field()
    field.place(kind, 2)
    assert field.use() == []
    field.player.x += CELL
    field.tick(5)
    assert getattr(field.run, timer) == field.world.tick - 4 + ticks


def test_the_memory_of_used_sites_is_bounded_and_keeps_points_of_interest():
    sites, point = Sites(), Site(SiteKind.POINT_OF_INTEREST, 0, 0, Prize.TRIBUTE)
    vases = [Site(SiteKind.VASE, x, 0) for x in range(MOST_REMEMBERED + 1)]
    for site in (point, *vases):
        sites.use_up(site)
    assert [sites.is_used(site) for site in (point, vases[0], vases[1])] == [True, False, True]


def test_sites_are_not_looked_for_again_within_a_chunk():
    field = Field()
    field.tick()
    near = field.run.sites.near
    field.tick(10, 1)
    assert field.run.sites.near is near


@pytest.mark.parametrize(
    "news", [n for n in News if n.name not in {"GEAR", "BANNED", "PRIZE", "HOURGLASS_TIER", "VASE"}]
)
def test_all_news_has_words(news):
    text = notice_text(tell(Field().run, news, 3))
    assert text and "{" not in text


def test_a_snapshot_holds_all_that_is_under_way():
    field = Field(Calling.MARKSMAN)
    field.give(Gear.CENSER)
    field.place(SiteKind.HOURGLASS, 5)
    field.place(SiteKind.BLOOD_ALTAR, 0, 2)
    field.place(SiteKind.CHEST)
    field.dummy(2)
    field.run.emeralds = 100
    field.use()
    field.use()
    other = Field()
    other.session.restore(field.session.snapshot())
    assert other.session.snapshot() == field.session.snapshot()
    assert (other.run.sites.waited, len(other.build.arrows), other.build.altar_spent) == (
        3,
        1,
        5000,
    )
    assert list(map(vars_of, other.build.offer.options)) == list(
        map(vars_of, field.build.offer.options)
    )


def vars_of(option):
    return option.gear, option.rarity, option.level, option.before, option.after


def test_a_token_taken_late_in_an_hourglass_ends_the_wait():
    field = Field()
    field.place(SiteKind.HOURGLASS)
    field.tick(55 * 20)
    field.give(Gear.CHRONOMANCER_TOKEN)
    assert hourglass_text(field.run) == ""
    field.tick()
    assert field.build.offer.least is Rarity.LEGENDARY
