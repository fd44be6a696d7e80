import pytest

from runtime.analysis.sparring import Bout, arena_for
from runtime.engine.events import EventKind
from runtime.formats.bestiary_yaml import presets
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.levels.art import MONSTER_SPRITES
from runtime.levels.monster import MonsterType
from runtime.levels.vocabulary import Movement


def spar(name, types, ship_fires=True, round=1):
    """The kinds of event that befell the ship, and those that befell the monster."""
    bout = Bout(arena_for(name, types, "void"), standard_ruleset(), round)
    ship, others = set(), set()
    while not bout.is_over:
        bout.step(ship_fires)
        world = bout.session.world
        for event in world.events:
            (ship if event.unit == world.players[0].id else others).add(event.kind)
    return ship, others


@pytest.mark.parametrize("name", presets())
def test_every_preset_shows_what_it_has(name):
    ship, monster = spar(name, presets())
    assert EventKind.HIT in ship
    assert EventKind.HIT in monster
    assert (EventKind.SHIELD in monster) == bool(presets()[name].shields)


def test_a_riposte_holds_its_fire_until_the_ship_shoots():
    assert EventKind.SHOT not in spar("prism", presets(), ship_fires=False)[1]
    assert {EventKind.SHOT, EventKind.REFLECTED} <= spar("prism", presets())[1]


def test_the_ship_comes_to_a_monster_of_short_reach_however_strong():
    stats = {"range": 1, "attack": 10**9, "life": 10**9}
    giant = MonsterType(movement="still", stats=stats, weapons=[{}])
    assert EventKind.HIT in spar("giant", {"giant": giant}, round=20)[0]


def test_the_presets_differ_and_cover_every_sprite_and_movement():
    types = presets().values()
    assert sorted(each.sprite for each in types) == sorted(MONSTER_SPRITES)
    assert {each.movement for each in types} == set(Movement)
    roles = {(each.movement, tuple(w.type for w in each.weapons)) for each in types}
    assert len(roles) == len(types)
