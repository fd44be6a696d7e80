"""The samples are sound, can be cleared, rise in difficulty and show every mechanic."""

from functools import cache
from math import dist

import pytest

from runtime.checks import check_room
from runtime.engine.bots import Skill
from runtime.formats.boss_yaml import load_boss
from runtime.formats.room_yaml import dump_room, load_room
from runtime.levels import art
from runtime.levels.monster import PoolAim, ShieldType, Stats, WeaponType
from runtime.levels.vocabulary import AttackMode, BonusType, LifeRule, Movement, Outcome
from runtime.modes.dungeon.attempt import play
from sample_levels import boss_paths, sample_paths

PATHS = sample_paths()
ROOMS = {path: load_room(path) for path in PATHS}
every_sample = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name.split(".")[0])


@cache
def played(path, skill, seed):
    return play(ROOMS[path], skill, seed=seed)


def clears(paths, skill, seeds):
    runs = [played(path, skill, seed) for path in paths for seed in range(seeds)]
    return sum(run.outcome is Outcome.CLEARED for run in runs)


def types_met(room):
    names = {placement.type for _, _, placement in room.placements()}
    return names | {room.monsters[n].children.type for n in names if room.monsters[n].children}


def test_all_are_listed_and_show_every_galaxy():
    assert sorted(PATHS) == sorted(PATHS[0].parent.glob("*.room.yaml"))
    assert len({room.name for room in ROOMS.values()}) == 9
    assert {room.background for room in ROOMS.values()} == set(art.GALAXIES)


@every_sample
def test_it_is_stored_as_the_editor_saves_it(path):
    assert path.read_text(encoding="utf-8") == dump_room(ROOMS[path]).decode()


@every_sample
def test_it_has_no_problem(path):
    room = ROOMS[path]
    assert check_room(room) == []
    assert all(group.name for group in room.groups)
    assert types_met(room) == set(room.monsters)
    cells = [placement.at for _, _, placement in room.placements()]
    assert min(dist(cell, room.spawns[0]) for cell in cells) >= 3
    cells += [bonus.at for bonus in room.bonuses] + room.exits
    assert len(set(cells)) == len(cells), "one thing hides another in the editor"


def test_between_them_they_show_every_mechanic():
    types = [monster for room in ROOMS.values() for monster in room.monsters.values()]
    weapons = [weapon for monster in types for weapon in monster.weapons]
    shields = [shield for monster in types for shield in monster.shields]
    bosses = [load_boss(path) for path in boss_paths()]
    drawn = [*types, *bosses, *(minion for boss in bosses for minion in boss.monsters.values())]
    assert {each.sprite for each in drawn} == set(art.SPRITES)
    assert {monster.movement for monster in types} == set(Movement)
    assert {monster.attack_mode for monster in types} == set(AttackMode)
    assert {monster.life_rule for monster in types} == set(LifeRule)
    assert {weapon.type for weapon in weapons} == set(WeaponType)
    assert {shield.type for shield in shields} == set(ShieldType)
    assert any(weapon.chance < 100 for weapon in weapons)
    assert any(shield.chance < 100 for shield in shields)
    assert any(len(monster.weapons) > 1 and len(monster.shields) > 1 for monster in types)
    for stat in Stats.model_fields:
        assert len({getattr(monster.stats, stat) for monster in types}) > 1, stat
    assert any(monster.global_attack for monster in types)
    assert {monster.poison.aim for monster in types if monster.poison} == set(PoolAim)
    assert any(monster.boss and monster.children for monster in types)
    assert {bonus.type for room in ROOMS.values() for bonus in room.bonuses} == set(BonusType)


@every_sample
@pytest.mark.parametrize("skill", [Skill.REGULAR, Skill.EXPERT])
def test_a_competent_bot_clears_it_on_the_default_seed(path, skill):
    assert played(path, skill, 0).outcome is Outcome.CLEARED


@pytest.mark.parametrize("skill", [Skill.NOVICE, Skill.REGULAR, Skill.EXPERT])
def test_any_bot_clears_the_first_within_a_minute(skill):
    assert PATHS[0].name == "first_steps.room.yaml"
    assert clears(PATHS[:1], skill, 3) == 3
    assert all(played(PATHS[0], skill, seed).ticks < 1200 for seed in range(3))


def test_the_last_ones_often_kill_the_novice():
    assert clears(PATHS[:2], Skill.NOVICE, 3) >= 5
    assert clears(PATHS[-3:], Skill.NOVICE, 3) <= 4


def test_the_skills_clear_in_order_when_the_rounds_get_hard():
    novice, regular, expert = (
        sum(play(room, skill, round=4).outcome is Outcome.CLEARED for room in ROOMS.values())
        for skill in (Skill.NOVICE, Skill.REGULAR, Skill.EXPERT)
    )
    assert novice < regular < expert
