from datetime import date

import pytest

from runtime.engine.bots import Skill
from runtime.engine.controls import IDLE, SHIELD
from runtime.engine.numbers.units import centre_of
from runtime.engine.tick.damage import kill
from runtime.items.holdings import Currency
from runtime.items.library import load_library
from runtime.levels.vocabulary import Outcome
from tests.rooms import EAST, FIRE, duel, make_room, monster, open_map
from tests.runtime.modes.expedition.runs import (
    HUMAN,
    bot,
    dropping,
    expedition,
    hold,
    play_out,
    pool_of,
    rules,
)

EXPERIENCE, COINS, GEMS = Currency.EXPERIENCE, Currency.COINS, Currency.GEMS
STILL = bot("still", Skill.IDLE)
FIRST_ROUND = {EXPERIENCE: 30, COINS: 70, GEMS: 2}


def sure(amount):
    return {"chance": 100, "amount": amount}


def put(attempt, seat, cell):
    player = attempt.session.world.players[seat]
    player.x, player.y = map(centre_of, cell)


def cleared(*party, **options):
    """A room whose only monster the first seat has just shot."""
    attempt = expedition(*party, **options).begin_room(pool_of())
    while not attempt.session.exit_open:
        attempt.step([FIRE])
    return attempt


def reserved(attempt, seat):
    return attempt.session.goals_for(seat)


@pytest.mark.parametrize(
    ("today", "rounds"),
    [
        (date(2026, 3, 6), [(30, 70, 2), (60, 90, 3), (90, 110, 4)]),
        (date(2026, 3, 7), [(60, 105, 6), (120, 135, 9), (180, 165, 12)]),
    ],
    ids=["friday", "saturday"],
)
def test_bots_collect_three_pickups_that_grow_with_the_round(today, rounds):
    run = expedition(bot("a"), bot("b", Skill.NOVICE), today=today)
    for amounts in rounds:
        hauls = play_out(run, pool_of()).hauls
        assert [haul.amounts for haul in hauls] == [
            dict(zip(FIRST_ROUND, amounts, strict=True))
        ] * 2


def test_only_its_owner_takes_a_reserved_pickup_and_only_in_time():
    attempt = cleared(HUMAN, STILL)
    put(attempt, 0, (15, 9))
    mine = reserved(attempt, 0)
    put(attempt, 1, mine[1])
    hold(attempt, 1, IDLE)
    assert reserved(attempt, 0) == mine and not attempt.tallies[0].amounts
    hold(attempt, 198, IDLE)
    put(attempt, 0, mine[1])
    hold(attempt, 1, IDLE)
    put(attempt, 0, mine[0])
    hold(attempt, 1, IDLE)
    assert (attempt.tallies[0].amounts, attempt.session.loot) == ({COINS: 70}, [])


def test_the_dead_get_nothing_and_return_in_the_next_room():
    run = expedition(bot(), STILL, rules=dropping(monster={"experience": 9, "gems": sure(1)}))
    attempt = run.begin_room(pool_of())
    world = attempt.session.world
    kill(world, world.players[1], 0)
    world.players[0].life = 30_000
    hold(attempt, 2000)
    result = run.finish_room()
    assert [haul.amounts for haul in result.hauls] == [{EXPERIENCE: 39, COINS: 70, GEMS: 3}, {}]
    assert result.alive == (True, False)
    players = run.begin_room(pool_of()).session.world.players
    assert [player.life for player in players] == [55_000, 50_000]


def test_a_bot_waits_at_the_exit_until_the_humans_pickups_expire():
    attempt = cleared(HUMAN, bot())
    hold(attempt, 199, IDLE)
    assert attempt.session.outcome is None and attempt.tallies[1].amounts == FIRST_ROUND
    hold(attempt, 1, IDLE)
    assert attempt.session.outcome is Outcome.CLEARED


def test_a_human_leaves_at_will_but_not_by_standing_where_the_exit_opens():
    attempt = expedition().begin_room(pool_of(duel(map=open_map(exit=(3, 5)), life=1)))
    put(attempt, 0, (3, 5))
    hold(attempt, 40, FIRE)
    assert attempt.session.exit_open and attempt.session.outcome is None
    for cell in ((3, 9), (3, 5)):
        put(attempt, 0, cell)
        hold(attempt, 1, IDLE)
    assert attempt.session.outcome is Outcome.CLEARED


def test_experience_is_split_and_a_drop_goes_to_all_who_live():
    bounty = {"experience": 7, "coins": sure(5), "recruits": sure(1), "resources": sure(11)}
    attempt = cleared(HUMAN, STILL, rules=dropping(monster=bounty))
    assert [tally.amounts for tally in attempt.tallies] == [{EXPERIENCE: 4}, {EXPERIENCE: 3}]
    put(attempt, 0, (7, 5))
    hold(attempt, 1, IDLE)
    put(attempt, 0, (6, 5))
    hold(attempt, 1, IDLE)
    gained = attempt.tallies[1].amounts
    assert (gained.pop(COINS), gained.pop(Currency.RECRUITS), gained.pop(EXPERIENCE)) == (5, 1, 3)
    assert list(gained.values()) == [11]


def test_what_dies_out_of_reach_drops_at_a_players_feet():
    room = make_room(["S.#.", "E.#."], {"foe": monster()}, [[("foe", 3, 0), ("foe", 1, 0)]])
    attempt = expedition(rules=dropping(monster={"gems": sure(4)})).begin_room(pool_of(room))
    hold(attempt, 1, IDLE)
    session = attempt.session
    kill(session.world, session.world.monsters[0], 0)
    session.apply_rules()
    assert [(e.name, e.amount) for e in session.world.events if e.kind.value == "loot"] == [
        ("gems", 4)
    ]


def test_children_and_crowds_cannot_be_farmed():
    nest = monster(life=9999, children={"type": "egg", "every": 0.25, "limit": 1})
    room = make_room(None, {"nest": nest, "egg": monster(life=1)}, [[("nest", 8, 5)]])
    paid = dropping(monster={"experience": 1}, most_children=3, most_monsters=5)
    attempt = expedition(bot(), rules=paid).begin_room(pool_of(room))
    hold(attempt, 600)
    assert attempt.session.world.monsters[0].children_born > 3 + 1
    assert attempt.tallies[0].amounts == {EXPERIENCE: 3}
    crowd = make_room(None, {"egg": monster(life=1)}, [[("egg", 6, y) for y in range(9)]])
    assert (
        play_out(expedition(bot(), rules=paid), pool_of(crowd)).hauls[0].amounts[EXPERIENCE] == 35
    )


def test_a_boss_leaves_more_gems_and_its_table_and_others_only_custom_items():
    table = [{"id": "cinder_maul"}, {"id": "elite_scrap_tiny", "count": 9999}, {"id": "unheard_of"}]
    types = {"boss": monster(life=1, boss=True, loot=table), "foe": monster(life=1, loot=table)}
    room = make_room(None, types, [[("foe", 6, 5)], [("boss", 6, 5)]])
    paid = dropping(monster={"gems": sure(1), "item": 100}, boss={"gems": sure(10)})
    library = load_library()
    (haul,) = play_out(expedition(bot(), rules=paid, library=library), pool_of(room)).hauls
    assert haul.amounts[GEMS] == 1 + 10 + 2
    chance, *from_table = haul.items
    assert library[chance.definition].availability == "custom"
    assert [(item.definition, item.count) for item in from_table] == [
        ("cinder_maul", 1),
        ("elite_scrap_tiny", 20),
    ]


def test_the_chest_of_a_boss_with_no_table_is_not_empty():
    run = expedition(bot(), library=load_library())
    assert len(play_out(run, pool_of(duel(life=1, boss=True))).hauls[0].items) == 1


def test_allies_near_and_in_sight_share_bonuses_and_shields():
    room = duel((15, 5), open_map(walls=[(2, 7), (3, 7)]), [("shield", 3, 5)], life=99)
    attempt = expedition(HUMAN, STILL, STILL, STILL).begin_room(pool_of(room))
    for seat, cell in enumerate([(2, 5), (2, 2), (9, 5), (2, 8)]):
        put(attempt, seat, cell)
    hold(attempt, 1, SHIELD)
    hold(attempt, 4, EAST)
    players = attempt.session.world.players
    assert [player.absorb for player in players] == [40_000, 20_000, 0, 0]
    assert [player.barrier for player in players] == [40_000, 40_000, 0, 0]


def test_shots_and_hits_are_counted_and_time_runs_out():
    room = duel(life=9999, attack=1, range=9, weapons=[{"type": "laser", "cooldown": 1}])
    run = expedition(rules=rules(room={"time_limit": 3}))
    hold(run.begin_room(pool_of(room)), 999, FIRE)
    result = run.finish_room()
    # In 3 s: a shot every 0.25 s, and the laser's every second.
    assert (result.outcome, result.shots, result.hits) == (Outcome.TIMEOUT, (12,), (3,))
    assert run.is_over
