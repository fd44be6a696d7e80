"""The summoned bosses are sound, can be won, and show every mechanic."""

import pytest

from runtime.engine.bots import Skill
from runtime.engine.events import EventKind
from runtime.formats.boss_yaml import load_boss
from runtime.levels.vocabulary import Aim, Choice, Element, Outcome, ShapeType
from runtime.modes.boss.encounter import PLAIN, Variant
from runtime.modes.boss.essences import essence_table
from runtime.modes.boss.raid import Party, Raid
from sample_levels import boss_paths

BOSSES = {path.name.split(".")[0]: load_boss(path) for path in boss_paths()}
SUMMONED = {name: boss for name, boss in BOSSES.items() if boss.ritual}


def fought(boss, party, ticks, variant=PLAIN, seed=0, inputs=()):
    raid = Raid(boss, party, variant, seed=seed)
    while raid.session.outcome is None and raid.session.world.tick < ticks:
        raid.step(list(inputs))
    return raid


def life_lost(raid):
    return sum(ship.spec.life - ship.life for ship in raid.session.world.players)


def test_the_rituals_are_the_games_and_the_fights_are_marked_as_ours():
    assert SUMMONED["rift_dragon"].ritual.pieces == 12
    assert SUMMONED["withered_king"].ritual.pieces == 3
    assert len(SUMMONED) == 5
    assert {name for name, boss in BOSSES.items() if boss.own_design} == set(SUMMONED)
    assert len({boss.sprite for boss in BOSSES.values()}) == len(BOSSES)
    assert [len(each.bosses) for each in essence_table(list(BOSSES.values()))] == [1, 1, 1]


def test_between_them_they_show_every_mechanic():
    phases = [phase for boss in SUMMONED.values() for phase in boss.phases]
    attacks = [attack for phase in phases for attack in phase.attacks]
    assert {attack.shape.type for attack in attacks} == set(ShapeType)
    assert {attack.aim for attack in attacks} == set(Aim)
    assert {attack.element for attack in attacks} == set(Element)
    assert {phase.choose for phase in phases} == set(Choice)
    assert any(boss.enrage and boss.arena.map for boss in SUMMONED.values())
    assert all(len({p.movement for p in boss.phases}) == 3 for boss in SUMMONED.values())


@pytest.mark.parametrize("name", SUMMONED)
def test_four_regular_bots_win_in_one_to_three_minutes(name):
    raid = fought(SUMMONED[name], Party(bot_leads=True), 3600)
    assert raid.session.outcome is Outcome.CLEARED
    assert raid.session.world.tick >= 1200


def test_the_tyrant_burns_a_player_who_is_immune_to_fire():
    raid = Raid(SUMMONED["cinder_tyrant"], Party(allies=0, immunities=(Element.FIRE,)))
    hits = []
    while not hits and raid.session.outcome is None:
        raid.step([0])
        hits = [e.amount for e in raid.session.world.events if e.kind is EventKind.HIT]
    assert hits == [12_000]  # Half of the lash's 24.


@pytest.mark.parametrize("skill", [Skill.NOVICE, Skill.REGULAR, Skill.EXPERT])
def test_bots_keep_away_from_orbs_and_volatiles(skill):
    angel = BOSSES["angel_of_death"].changed(life=1000)
    raid = fought(angel, Party(0, skill, bot_leads=True), 800, Variant(tributes=3))
    assert life_lost(raid) < 25_000


def test_the_skills_keep_their_order_against_a_boss():
    dragon = SUMMONED["rift_dragon"]
    last_stand = dragon.changed(phases=[dragon.phases[-1]])
    novice, regular, expert = (
        sum(life_lost(fought(last_stand, Party(0, skill, True), 900, seed=n)) for n in range(4))
        for skill in (Skill.NOVICE, Skill.REGULAR, Skill.EXPERT)
    )
    assert novice > regular > expert
