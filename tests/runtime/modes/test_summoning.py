"""Rewards, rituals, loot and essences."""

from math import inf, nan

import pytest

from runtime.errors import InputError
from runtime.formats.boss_yaml import dump_boss, parse_boss
from runtime.levels.boss import Boss
from runtime.levels.summoning import Drop, Ritual
from runtime.modes.boss.essences import essence_table
from runtime.modes.boss.loot import roll_loot
from runtime.modes.boss.raid import Party, Raid
from runtime.modes.boss.rewards import reward_shares
from runtime.modes.boss.ritual import Place, Receptacle, RitualRefusedError


@pytest.mark.parametrize(
    ("damages", "shares"),
    [
        ([10, 40, 20, 15, 9, 6], [30, 100, 70, 50, 30, 30]),
        ([95, 5], [100, 70]),
        ([95.001, 5], [100, 0]),
        ([0.3, 5.7], [70, 100]),
        ([0.35, 0.35, 6.3], [70, 70, 100]),
        ([40, 40, 20], [100, 100, 50]),
        ([40, 25, 25, 10], [100, 70, 70, 30]),
        ([1] * 21, [0] * 21),
        ([1e308, 1e308, 10**400], [0, 0, 100]),
        ([0, 0], [0, 0]),
        ([], []),
    ],
)
def test_rewards_go_by_rank(damages, shares):
    assert reward_shares(damages) == shares


@pytest.mark.parametrize("damage", [-1, inf, -inf, nan])
def test_impossible_damage_is_refused(damage):
    with pytest.raises(InputError, match="finite number, 0 or more"):
        reward_shares([10, damage])


def refused(receptacle, why, seat=0, place=Place.SITE):
    before = list(receptacle.placed), list(receptacle.hands)
    with pytest.raises(RitualRefusedError, match=why):
        receptacle.place(seat, place)
    assert (receptacle.placed, receptacle.hands) == before


def test_a_ritual_from_its_first_piece_to_the_end_of_its_cooldown():
    receptacle = Receptacle(Ritual(pieces=3, cooldown=2))
    receptacle.deal(2)
    refused(receptacle, "home island", place=Place.HOME_ISLAND)
    refused(receptacle, "at its site", place=Place.ARENA)
    receptacle.place(1)
    refused(receptacle, "no piece left", seat=1)
    receptacle.place(0)
    assert (receptacle.placed, receptacle.is_fighting) == ([1, 0], False)
    receptacle.place(0)
    assert (receptacle.placed, receptacle.is_fighting) == ([], True)
    receptacle.deal(2)
    refused(receptacle, "fight is on")
    receptacle.end_fight()
    receptacle.wait(39)
    refused(receptacle, "again in 0:01")
    receptacle.wait(1)
    receptacle.place(0)
    assert receptacle.placed == [0]


@pytest.mark.parametrize(("reward", "factor", "count"), [(100, 1, 10), (70, 1, 7), (30, 4, 12)])
def test_loot_is_scaled_by_reward_and_rarity(reward, factor, count):
    table = [Drop(id="scale", count=10), Drop(id="never", chance=0)]
    assert [(p.drop.id, p.count) for p in roll_loot(table, reward, factor=factor)] == [
        ("scale", count)
    ]
    assert roll_loot(table, 0, factor=factor) == []


def test_single_items_fall_as_often_as_chance_times_reward():
    def wins():
        return [bool(roll_loot([Drop(chance=40)], 50, seed=seed)) for seed in range(2000)]

    assert sum(wins()) == pytest.approx(400, abs=54)  # Three standard deviations.
    assert wins() == wins()


def test_an_essence_that_no_boss_drops_has_no_source():
    boss = Boss(
        loot=[
            Drop(id="Greater infernal essence", kind="essence"),
            Drop(id="greater_explosive_essence", kind="essence", chance=0),
            Drop(id="greater_arthropod_essence", kind="cosmetic"),
            Drop(id="frost", kind="essence"),
        ]
    )
    assert [(each.family, each.bosses) for each in essence_table([boss])] == [
        ("arthropod", ()),
        ("explosive", ()),
        ("infernal", (boss,)),
        (None, (boss,)),
    ]


def test_a_ritual_with_only_defaults_survives_saving():
    boss = Boss(ritual=Ritual(), loot=[Drop()])
    assert parse_boss(dump_boss(boss)) == boss


@pytest.mark.parametrize(
    "keys", ["ritual: {pieces: 0}", "loot: [{kind: gaer}]", "loot: [{id: ''}]"]
)
def test_a_bad_ritual_or_drop_names_its_line(keys):
    with pytest.raises(InputError) as caught:
        parse_boss(f"format: 1\nkind: boss\n{keys}\n".encode())
    assert caught.value.line == 3


def test_only_damage_to_the_boss_counts_and_an_idle_player_earns_nothing():
    boss = Boss(
        life=200,
        arena={"radius": 6},
        monsters={"guard": {"stats": {"life": 30}}},
        minions=[{"type": "guard", "count": 3}],
        loot=[Drop(count=10)],
    )
    raid = Raid(boss, Party(allies=1))
    assert [each.reward for each in raid.spoils()] == [0, 0]
    while raid.session.outcome is None:
        raid.step([0])
    ally, idle = raid.spoils()
    assert (ally.seat, ally.damage, ally.reward, ally.loot[0].count) == (1, 200_000, 100, 10)
    assert (idle.seat, idle.damage, idle.reward, idle.loot) == (0, 0, 0, [])
