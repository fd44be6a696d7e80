import json
import threading
from itertools import pairwise

import pytest

from review import Bundle
from runtime.analysis.balance import balance, bot_expedition
from runtime.engine.bots import Skill
from runtime.errors import InputError
from runtime.formats.replay_json import dump_replay, parse_replay
from runtime.items.holdings import Currency
from runtime.items.inventory import Refusal
from runtime.levels.hashing import content_hash, gameplay_hash
from runtime.modes.dungeon.attempt import open_playback
from runtime.modes.dungeon.proof import verify
from runtime.modes.expedition.lobby import Member
from runtime.workers import Cancelled
from tests.rooms import FIRE, duel, make_room, monster, pinned_rules, plain_rules
from tests.runtime.modes.expedition.runs import (
    bot,
    dropping,
    expedition,
    hold,
    play_out,
    pool_of,
    rules,
)

EASY = duel(life=1)
DEADLY = duel(life=9999, attack=9999, range=30, weapons=[{"type": "laser"}])


def test_rooms_come_from_the_latest_pool_and_never_twice_in_a_row():
    run, pool = expedition(bot()), pool_of(EASY, EASY, EASY)
    drawn = [play_out(run, pool).room.id for _ in range(8)]
    assert set(drawn) == {1, 2, 3} and all(a != b for a, b in pairwise(drawn))
    assert [play_out(run, pool[:1]).room.id for _ in range(2)] == [1, 1]
    with pytest.raises(Refusal, match="approve it in Review"):
        run.begin_room([])
    assert (run.depth, run.round, run.is_over) == (10, 11, False)


def test_each_round_is_harder_and_begins_ready_and_protected_in_ones_own_ship():
    ruleset = pinned_rules()
    ship = ruleset.ship.changed(stats=ruleset.ship.stats.changed(life=250))
    run, lives = expedition(Member("own", Skill.EXPERT, ship), ruleset=ruleset), []
    for _ in range(3):
        session = run.begin_room(pool_of(duel(life=50))).session
        (me,) = session.world.players
        assert (me.life, me.protected_until, me.weapon_ready) == (250_000, 60, [0, 0])
        lives.append(session.incoming[0].spec.life)
        hold(run.attempt, 2000)
        run.finish_room()
    assert lives == [50_000, 60_000, 72_000]


def test_leaving_ends_the_run_and_keeps_what_was_gained():
    run = expedition(rules=dropping(monster={"experience": 6}))
    hold(run.begin_room(pool_of()), 20, FIRE)
    result = run.finish_room()
    assert (result.outcome, result.cell) == (None, (2, 5))
    assert result.hauls[0].amounts == {Currency.EXPERIENCE: 6}
    with pytest.raises(Refusal, match="over"):
        run.begin_room(pool_of())


@pytest.fixture(scope="module")
def played():
    room = make_room(None, {"foe": monster(life=15)}, [[("foe", 9, y) for y in (2, 5, 8)]] * 2)
    paid = dropping(monster={"experience": 5, "coins": {"chance": 70, "amount": 3}, "item": 50})
    return room, play_out(expedition(bot(), rules=paid), pool_of(room))


def test_a_replay_holds_its_own_terms_and_seeks_exactly(played):
    room, result = played
    replay = parse_replay(dump_replay(result.replay))
    playback, hashes = open_playback(room, replay, plain_rules()), []
    while not playback.finished:
        playback.step()
        hashes.append(playback.session.state_hash())
        playback.session.restore(playback.session.snapshot())
    assert (playback.diverged_at, playback.session.outcome) == (None, "cleared")
    assert (replay.mode, replay.pilot, playback.tick) == ("expedition", "bot", result.ticks)
    for tick in range(len(hashes), 0, -37):
        playback.seek(tick)
        assert playback.session.state_hash() == hashes[tick - 1]


def test_it_is_never_a_proof(played):
    room, result = played
    assert "another mode" in verify(room, result.replay, plain_rules()).reason
    data = json.loads(dump_replay(result.replay))
    for changes in ({"mode": "dungeon"}, {"terms": None}):
        with pytest.raises(InputError, match="'terms'"):
            parse_replay(json.dumps(data | changes).encode())
    data["terms"]["seats"] *= 2
    with pytest.raises(InputError, match="one seat for each"):
        parse_replay(json.dumps(data).encode())


def test_a_loot_table_is_saved_but_changes_no_fight():
    rich = duel(life=1, loot=[{"id": "cinder_maul"}])
    assert Bundle.of(rich).room() == rich
    assert gameplay_hash(rich) == gameplay_hash(EASY) and content_hash(rich) != content_hash(EASY)


def test_balancing_finds_the_room_that_ends_the_runs():
    pool, options = pool_of(EASY, DEADLY), {"rules": rules(), "ruleset": plain_rules()}
    steps = []
    found = balance(pool, runs=8, progress=lambda *step: steps.append(step), **options)
    # With no repeats, a run is the deadly room, or the easy one and then the deadly one.
    none, one = found.depths
    assert none + one == 8 and found.mean_depth == one / 8
    assert [(each.id, each.drawn, each.ended, each.rate) for each in found.rooms] == [
        (2, 8, 8, 1),
        (1, one, 0, 0),
    ]
    assert found.rewards_by_round(Currency.COINS) == [70]
    assert found.rewards[Currency.COINS] == 70 * one / 8
    assert steps[-1] == (4, 4)
    again = bot_expedition(pool, seed=found.runs[5].seed, **options)
    assert [each.ticks for each in again] == [visit.ticks for visit in found.runs[5].visits]


def test_balancing_can_be_cancelled():
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        balance(pool_of(DEADLY), progress=lambda done, _: done and cancel.set(), cancel=cancel)
