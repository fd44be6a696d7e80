from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runtime.engine.bots import Skill
from runtime.items.holdings import Currency, Holdings
from runtime.items.inventory import Refusal
from runtime.modes.expedition import progress
from runtime.modes.expedition.lobby import Lobby, Member
from runtime.modes.expedition.portal import RESOURCES, Portal, PortalState, fire_at, supplies, worth
from runtime.modes.expedition.yard import Yard
from tests.rooms import EAST, FIRE, WEST
from tests.runtime.modes.expedition.runs import HUMAN, bot, rules

CRYSTAL, PLUTONIUM, DEUTERIUM, IRIDIUM = RESOURCES
NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)
TODAY = NOW.date()
RULES = rules()
FULL = Portal(100)


@pytest.mark.parametrize(
    ("resource", "life"), [(CRYSTAL, 2), (PLUTONIUM, 4), (DEUTERIUM, 8), (IRIDIUM, 16)]
)
def test_a_hit_converts_each_resource_at_its_own_rate(resource, life):
    assert Portal().charge({resource: 9}, NOW, RULES) == (Portal(life), {resource: 2})


def test_the_last_hits_take_only_what_is_needed():
    rich = dict.fromkeys(RESOURCES, 99)
    assert Portal(89).charge(rich, NOW, RULES, 9) == (FULL, {IRIDIUM: 1, PLUTONIUM: 1, CRYSTAL: 1})
    assert Portal(99).charge({IRIDIUM: 5, DEUTERIUM: 5}, NOW, RULES, 9) == (FULL, {DEUTERIUM: 1})
    assert FULL.charge(rich, NOW, RULES) == (FULL, {})


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.tuples(*[st.integers(0, 12)] * 4), st.integers(0, 100), st.integers(0, 9))
def test_hits_in_a_batch_do_what_they_do_one_by_one(amounts, life, hits):
    before = Holdings("ada", dict(zip(RESOURCES, amounts, strict=True)))
    holdings, portal = before, Portal(life)
    for _ in range(hits):
        holdings, portal = fire_at(portal, holdings, 1, NOW, RULES)
    assert fire_at(Portal(life), before, hits, NOW, RULES) == (holdings, portal)
    wasted = worth(before.amounts, RULES) - worth(holdings.amounts, RULES) - (portal.life - life)
    assert 0 <= wasted < (8 if portal == FULL else 1)
    assert min(holdings.amounts.values()) >= 0


def test_the_door_needs_a_full_active_portal_that_is_not_cooling_down():
    assert FULL.has_door(NOW, RULES) and not Portal(99).has_door(NOW, RULES)
    for state in (PortalState.MOVING, PortalState.UNAVAILABLE):
        assert not Portal(100, state).has_door(NOW, RULES)
        assert Portal(0, state).charge({CRYSTAL: 9}, NOW, RULES) == (Portal(0, state), {})
    used = FULL.launched(NOW, RULES)
    soon, later = NOW + timedelta(seconds=9.5), NOW + timedelta(seconds=10)
    assert used.why_no_door(soon, RULES).endswith("charged again in 0:01.")
    assert used.charge({CRYSTAL: 9}, soon, RULES)[0].life == 0
    assert used.charge({CRYSTAL: 9}, later, RULES)[0].life == 2
    assert used.cooldown(NOW - timedelta(days=400), RULES) == 0
    with pytest.raises(Refusal, match="cooling down"):
        used.launched(soon, RULES)


def test_nobody_is_left_without_the_means_to_charge_it():
    def given_to(**holdings):
        return supplies(Holdings("ada", **holdings), Portal(30), TODAY, RULES).amounts

    assert given_to() == dict.fromkeys(RESOURCES, 50)
    assert given_to(amounts=given_to()) == {}
    yesterday = TODAY - timedelta(days=1)
    assert given_to(last_run=yesterday, amounts={CRYSTAL: 15, IRIDIUM: 70}) == {
        CRYSTAL: 5,
        PLUTONIUM: 20,
        DEUTERIUM: 20,
    }
    assert given_to(last_run=TODAY, amounts={IRIDIUM: 5}) == {CRYSTAL: 100 - 30 - 40}


def fly(yard, ticks, controls):
    for _ in range(ticks):
        yard.step([controls])


def test_the_ship_fires_at_the_portal_and_then_enters_its_door():
    carried = {IRIDIUM: 20, CRYSTAL: 7}
    yard = Yard(Portal(), carried, lambda: NOW, rules=RULES)
    fly(yard, 50, EAST)
    fly(yard, 50, WEST)
    assert (yard.entered, yard.portal) == (False, Portal())
    fly(yard, 80, FIRE)
    assert yard.portal == FULL and yard.session.goals == [(15, 5)]
    stored, portal = fire_at(Portal(), Holdings("ada", carried), yard.take_hits(), NOW, RULES)
    assert portal == FULL and yard.take_hits() == 0
    assert [stored.amount(each) for each in RESOURCES] == list(yard.carried.values())
    yard.portal = replace(FULL, state=PortalState.UNAVAILABLE)
    fly(yard, 60, EAST)
    assert not yard.entered
    yard.portal = FULL
    fly(yard, 20, WEST)
    assert yard.entered


def test_the_party_is_whoever_is_in_the_lobby_when_its_leader_starts():
    lobby = Lobby("ada", 3).with_ally(Skill.NOVICE)
    with pytest.raises(Refusal, match="Enter the lobby"):
        lobby.start("ada")
    lobby = lobby.join(HUMAN).with_ally(Skill.EXPERT)
    with pytest.raises(Refusal, match="holds 3 members"):
        lobby.join(bot())
    with pytest.raises(Refusal, match="Only 'ada'"):
        lobby.start("Ally 1")
    lobby = lobby.leave("Ally 1")
    for member, cause in ((HUMAN, "already"), (Member("bob"), "one human")):
        with pytest.raises(Refusal, match=cause):
            lobby.join(member)
    assert lobby.start("ada") == (HUMAN, Member("Ally 2", Skill.EXPERT))


def test_each_level_costs_a_step_more():
    assert [progress.experience_for(n, RULES) for n in (1, 2, 3, 4)] == [0, 100, 250, 450]
    found = [progress.level_of(n, RULES) for n in (0, 99, 100, 249, 250, 10**30)]
    assert found == [1, 1, 2, 2, 3, 30]


def test_only_the_days_first_run_feeds_the_streak():
    holdings, seen = Holdings("ada"), []
    for day in (1, 1, 2, 3, 4, 2, 6):
        holdings, bonus = progress.count_run(holdings, date(2026, 3, day), RULES)
        seen.append((holdings.streak, bonus.amounts.get(Currency.COINS, 0)))
    assert seen == [(1, 10), (1, 0), (2, 20), (3, 30), (4, 30), (4, 0), (1, 10)]
