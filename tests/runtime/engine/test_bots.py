"""What bots do in a fight, each habit on a room made to need it."""

import pytest

from runtime.engine.bots import Skill, make_bot
from runtime.engine.controls import DIRECTION_MASK, IDLE, LARGEST_INPUT, PRIMARY
from runtime.engine.events import EventKind
from runtime.engine.numbers.rng import stream
from runtime.levels.vocabulary import Outcome
from tests.rooms import (
    amounts_of,
    duel,
    engage,
    make_room,
    monster,
    open_map,
    pinned_rules,
    plain_rules,
    start,
    ticks_of,
)

FIGHTERS = [Skill.NOVICE, Skill.REGULAR, Skill.EXPERT]
every_fighter = pytest.mark.parametrize("skill", FIGHTERS)
TOUGH = 100_000


def fly(session, skill=Skill.EXPERT, ticks=400, seed=0):
    """Lets bots fly every ship. Gives (tick, event) pairs."""
    bots = [make_bot(skill, seed, seat) for seat in range(len(session.world.players))]
    log = []
    while session.outcome is None and session.world.tick < ticks:
        session.step([bot.act(session) for bot in bots])
        log += [(session.world.tick, event) for event in session.world.events]
    return log


def inputs_of(session, skill, ticks, seed=0):
    bot, inputs = make_bot(skill, seed), []
    for _ in range(ticks):
        inputs.append(bot.act(session))
        session.step(inputs[-1:])
    return inputs


def harm(session, log):
    """Points of damage that reached the ship, whether or not its shield took them."""
    ship = session.world.players[0]
    return sum(amounts_of(log, EventKind.HIT, ship) + amounts_of(log, EventKind.ABSORBED, ship))


def brawl():
    types = {
        "gun": monster(movement="random", life=200, range=9, weapons=[{"type": "spread"}]),
        "bomb": monster(movement="advance", life=200, weapons=[{"type": "blast"}], poison={}),
    }
    return make_room(None, types, [[("gun", 9, 2), ("bomb", 12, 8)]])


def test_the_idle_bot_does_nothing():
    assert set(inputs_of(engage(brawl()), Skill.IDLE, 30)) == {IDLE}


@every_fighter
def test_a_seed_decides_every_input(skill):
    first, again, other = (inputs_of(engage(brawl()), skill, 100, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert all(0 <= each <= LARGEST_INPUT and each & DIRECTION_MASK <= 8 for each in first)


def test_a_bot_neither_reads_hidden_state_nor_changes_any():
    session, twin = engage(brawl()), engage(brawl())
    bot, twins_bot = make_bot(Skill.EXPERT, 0), make_bot(Skill.EXPERT, 0)
    for _ in range(150):
        before = session.snapshot()
        controls = bot.act(session)
        assert session.snapshot() == before

        world = twin.world
        hidden = world.rng, [(m.weapon_ready, m.poison_ready, m.turn_at) for m in world.monsters]
        world.rng = stream(9, "another future")
        for foe in world.monsters:
            foe.weapon_ready = foe.poison_ready = foe.turn_at = None
        assert twins_bot.act(twin) == controls
        world.rng = hidden[0]
        for foe, timers in zip(world.monsters, hidden[1], strict=True):
            foe.weapon_ready, foe.poison_ready, foe.turn_at = timers
        session.step([controls])
        twin.step([controls])


@pytest.mark.parametrize(("skill", "delay"), list(zip(FIGHTERS, [10, 7, 5], strict=True)))
def test_it_fires_only_after_its_reaction_time(skill, delay):
    inputs = inputs_of(engage(duel()), skill, 20)
    first = next(tick for tick, controls in enumerate(inputs) if controls & PRIMARY)
    assert delay <= first < delay + 5


def test_better_bots_sidestep_more_shots():
    room = duel(at=(12, 5), life=TOUGH, attack=1, range=12, weapons=[cannon(0.5), cannon(0.7)])
    taken = {}
    for skill in Skill:
        session = engage(room)
        taken[skill] = harm(session, fly(session, skill, ticks=110))
    assert taken[Skill.EXPERT] <= taken[Skill.NOVICE] < taken[Skill.IDLE]
    assert taken[Skill.EXPERT] == 0


def cannon(cooldown):
    return {"type": "cannon", "cooldown": cooldown}


def test_it_leads_a_crossing_target():
    # In the third of a second that a shot takes, the target moves three times its own width.
    session = engage(duel((8, 1), open_map(20, 41), movement="vertical", propulsion=4, life=TOUGH))
    foe = session.world.monsters[0]
    log = fly(session, ticks=160)
    fired = [e for _, e in log if e.kind is EventKind.SHOT and e.name == "pulse"]
    assert len(ticks_of(log, EventKind.HIT, foe)) > 0.7 * len(fired) > 10


def test_it_keeps_out_of_a_short_weapons_range():
    room = duel((12, 10), open_map(24, 21), movement="adjacent", life=400, range=2, weapons=[{}])
    session = engage(room)
    assert harm(session, fly(session, ticks=600)) == 0
    assert session.outcome is Outcome.CLEARED


@pytest.mark.parametrize("skill", [Skill.REGULAR, Skill.EXPERT])
@pytest.mark.parametrize(
    "threat",
    [{"weapons": [{"type": "blast", "cooldown": 2}]}, {"poison": {"aim": "target", "every": 2}}],
    ids=["blast", "pool"],
)
def test_it_leaves_a_telegraph_even_in_a_corridor(skill, threat):
    corridor = open_map(30, 1, spawn=(12, 0))
    session = engage(duel((19, 0), corridor, life=TOUGH, range=12, **threat))
    log = fly(session, skill, ticks=110)
    assert ticks_of(log, EventKind.STRIKE)
    assert harm(session, log) == 0


@every_fighter
def test_it_takes_cover_from_a_global_attack(skill):
    pillars = [(x, y) for x in (5, 15) for y in (2, 3, 7, 8)]
    room = duel((10, 5), open_map(21, 11, walls=pillars), life=TOUGH, global_attack={"every": 5})
    session = engage(room)
    log = fly(session, skill)
    assert len(ticks_of(log, EventKind.STRIKE)) == 3
    assert harm(session, log) == 0


def test_with_no_cover_it_raises_its_shield_in_time():
    session = engage(duel(life=TOUGH, attack=10, global_attack={"every": 5}))
    log = fly(session, ticks=170)
    assert amounts_of(log, EventKind.ABSORBED, session.world.players[0]) == [30]


def test_it_dashes_out_of_a_blast_too_wide_to_walk_from():
    # After its reaction, 19 ticks of walking make 4.75 cells.
    rules = plain_rules(weapons={"blast": {"radius": 5.2}})
    corridor = open_map(40, 1, spawn=(15, 0))
    blast = {"type": "blast", "cooldown": 9}
    session = engage(duel((22, 0), corridor, life=TOUGH, range=9, weapons=[blast]), rules)
    log = fly(session, ticks=40)
    assert ticks_of(log, EventKind.DASH)
    assert harm(session, log) == 0


@every_fighter
def test_it_holds_fire_against_a_mirror(skill):
    rules = plain_rules(shields={"reflect": {"duration": 4}})
    session = engage(duel(shields=[{"type": "reflect", "cooldown": 60}]), rules)
    log = fly(session, skill)
    assert not ticks_of(log, EventKind.REFLECTED)
    assert session.outcome is Outcome.CLEARED


@pytest.mark.parametrize(("life", "is_fetched"), [(30_000, True), (90_000, False)])
def test_it_fetches_a_repair_only_when_it_needs_one(life, is_fetched):
    walls = [(x, 8) for x in range(1, 20)]
    session = engage(duel(map=open_map(walls=walls), life=TOUGH, bonuses=[("repair", 3, 10)]))
    session.world.players[0].life = life
    assert bool(ticks_of(fly(session, ticks=100), EventKind.PICKUP)) is is_fetched


@every_fighter
def test_it_goes_for_a_hidden_parent_rather_than_farm_its_children(skill):
    types = {
        "nest": monster(life=100, children={"type": "grub", "every": 0.5, "limit": 6}),
        "grub": monster(movement="adjacent", propulsion=6),
    }
    walls = [(22, y) for y in range(10)]
    session = engage(make_room(open_map(30, 11, walls=walls), types, [[("nest", 27, 1)]]))
    fly(session, skill, ticks=900)
    assert session.outcome is Outcome.CLEARED


def test_a_party_of_bots_clears_sooner_than_one():
    alone, party = start(brawl(), pinned_rules()), start(brawl(), pinned_rules(), party=4)
    for session in (alone, party):
        fly(session, Skill.REGULAR, ticks=900)
        assert session.outcome is Outcome.CLEARED
    assert party.world.tick < alone.world.tick
