from pathlib import Path

import pytest

from runtime.engine.numbers.units import CELL
from runtime.errors import InputError
from runtime.formats.boss_yaml import load_boss, parse_boss
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.modes.boss.encounter import Variant, arena_room
from runtime.modes.boss.rehearsal import Rehearsal, Script

ANGEL = load_boss(Path(__file__).parents[3] / "sample_levels/bosses/angel_of_death.boss.yaml")
SWEEP, PILLARS = 0, 1


def rehearse(boss=ANGEL, tributes=0, **script):
    if isinstance(boss, str):
        boss = parse_boss(f"format: 1\nkind: boss\n{boss}".encode())
    room = arena_room(boss, Variant(tributes=tributes))
    rehearsal = Rehearsal(room, standard_ruleset(), Script(**script))
    rehearsal.scout()
    return rehearsal


@pytest.mark.parametrize(("y", "attack", "strikes"), [(44, SWEEP, [150]), (45, PILLARS, [140] * 3)])
def test_the_angel_chooses_by_the_dummys_distance(y, attack, strikes):
    rehearsal = rehearse(route=((34, y),))
    first = rehearsal.uses[0]
    assert (first.attack, first.start, first.strikes) == (attack, 100, strikes)
    assert rehearsal.in_band == {attack}


def test_the_dummy_is_hit_but_unharmed_and_holds_its_fire():
    rehearsal = rehearse(route=((34, 40),))
    rehearsal.seek(rehearsal.length)
    assert rehearsal.hits == [150, 250, 350]
    assert all(unit.life == unit.spec.life for unit in (rehearsal.dummy, rehearsal.boss))


def test_a_walking_dummy_is_predicted_12_24_and_36_ticks_ahead():
    rehearsal = rehearse(route=((8, 48), (60, 48)))
    rehearsal.seek(100)
    dummy, step = rehearsal.dummy, rehearsal.dummy.spec.speed
    assert dummy.x == 8.5 * CELL + 100 * step
    expected = [(dummy.x + lead * step, dummy.y) for lead in (12, 24, 36)]
    assert [(h.x, h.y) for h in rehearsal.session.world.hazards] == expected
    assert rehearsal.uses[0].predicted == expected


def test_the_dummy_walks_around_a_wall():
    rows = '["S.#..", "..#..", "B...."]'
    x, y = rehearse(f"arena: {{map: {rows}}}", route=((0, 0), (4, 0))).trail[-1]
    assert (x // CELL, y // CELL) == (4, 0)


def test_seeking_gives_the_state_that_playing_does():
    played, sought = (rehearse(tributes=3, route=((20, 50), (50, 50)), clear_at=310) for _ in "ab")
    for _ in range(333):
        played.step()
    for tick in (480, 7, 333):
        sought.seek(tick)
    assert sought.session.snapshot() == played.session.snapshot()


def test_a_clear_spares_the_angel_and_its_orbs():
    rehearsal = rehearse(tributes=3, clear_at=305)
    names = []
    for tick in (304, 305):
        rehearsal.seek(tick)
        names.append(sorted(monster.spec.name for monster in rehearsal.session.world.monsters))
    assert names[0] == ["Angel of Death", "ghost", "orb", "orb", "volatile", "volatile"]
    assert names[1] == ["Angel of Death", "orb", "orb"]


def test_time_goes_on_after_a_clear_kills_the_boss():
    rehearsal = rehearse("immune_to_clears: false", clear_at=5)
    rehearsal.seek(50)
    assert (rehearsal.tick, rehearsal.boss) == (50, None)


def test_a_phase_starts_at_its_life_and_is_held():
    phases = "life: 200\nphases: [{name: A}, {name: B, from_life: 40}, {name: C, from_time: 1}]"
    rehearsal = rehearse(phases, phase=1)
    rehearsal.seek(100)
    assert (rehearsal.boss.spec.phase.name, rehearsal.boss.life) == ("B", 80_000)


def test_an_arena_with_no_boss_says_so():
    with pytest.raises(InputError, match="no place for the boss"):
        rehearse('arena: {map: ["S.."]}')
