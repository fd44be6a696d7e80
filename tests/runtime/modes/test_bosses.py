"""Bosses on the engine. The boss appears at the end of tick 1, four cells east of the ship."""

from collections import Counter

import pytest

from runtime.engine.events import EventKind as Kind
from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL
from runtime.engine.tick.damage import clear_field
from runtime.engine.tick.hazards import covers
from runtime.errors import InputError
from runtime.formats.boss_yaml import dump_boss, load_boss, parse_boss
from runtime.formats.room_yaml import dump_room, parse_room
from runtime.levels.boss import Boss
from runtime.levels.hashing import gameplay_hash
from runtime.modes.boss.encounter import Variant, arena_room, as_monster, echoes, roll_rarity
from runtime.modes.dungeon.attempt import open_playback, play
from runtime.modes.dungeon.proof import verify
from sample_levels import boss_paths
from tests.rooms import (
    FIRE,
    SOUTH,
    amounts_of,
    engage,
    make_room,
    open_map,
    place,
    plain_rules,
    run,
    ticks_of,
)

ANGEL, SCORPION = (
    load_boss(boss_paths()[0].with_name(f"{name}.boss.yaml"))
    for name in ("angel_of_death", "portal_scorpion")
)


def arena(walls=(), size=(40, 31), boss=(19, 15)):
    return [row.replace("E", "B") for row in open_map(*size, (15, 15), boss, walls)]


def boss_with(*attacks, every=1, choose="order", **keys):
    phases = [{"every": every, "choose": choose, "attacks": list(attacks)}]
    return Boss.model_validate({"arena": {"map": arena()}, "phases": phases, **keys})


def fight(boss, variant=Variant(), rules=None, **options):  # noqa: B008
    return engage(arena_room(boss, variant), rules, **options)


def names(log, kind=Kind.ATTACK):
    return [event.name for _, event in log if event.kind is kind]


def test_an_attack_warns_then_strikes_on_its_clock():
    log = run(fight(boss_with({"warning": 0.5, "damage": 7}, every=2)), 100)
    assert ticks_of(log, Kind.ATTACK) == [41, 81]
    assert (ticks_of(log, Kind.HIT), amounts_of(log, Kind.HIT)) == ([51, 91], [7, 7])


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ({"type": "circle", "radius": 5}, [(0, 0), (3, 4)], [(4, 4)]),
        ({"type": "ring", "radius": 5, "inner": 2}, [(2, 0), (3, 4)], [(1, 1), (6, 0)]),
        ({"type": "cone", "radius": 5, "angle": 90}, [(3, 3), (5, 0)], [(2, 3), (-1, 0), (6, 0)]),
        ({"type": "line", "length": 6, "width": 2}, [(6, 1), (0, -1)], [(7, 0), (3, 2), (-1, 0)]),
        ({"type": "line", "length": 6, "width": 2, "rotation": 90}, [(1, 6)], [(6, 0), (0, -1)]),
        ({"type": "cross", "length": 4, "width": 2}, [(-4, 1), (1, 4)], [(2, 2), (0, 5)]),
    ],
)
def test_shapes_include_their_edge(shape, inside, outside):
    session = fight(boss_with({"shape": shape, "aim": "boss"}))
    run(session, 20)
    [mark] = session.world.hazards
    terrain = session.world.terrain
    hit = [covers(terrain, mark, mark.x + x * CELL, mark.y + y * CELL) for x, y in inside + outside]
    assert hit == [True] * len(inside) + [False] * len(outside)


def test_a_cone_starts_at_the_boss_and_points_at_the_player():
    session = fight(boss_with({"shape": {"type": "cone", "radius": 6}}))
    run(session, 20)
    [mark] = session.world.hazards
    assert (place(mark), mark.angle) == ((19.5, 15.5), 512)


def test_predicted_marks_lead_a_moving_player_and_fixed_ones_stagger():
    predicted = {"aim": "predicted", "lead": [0.6, 1.2]}
    fixed = {"aim": "fixed", "points": [[0, 3], [2, -1]], "stagger": 0.25, "warning": 3}
    session = fight(boss_with(predicted, fixed))
    run(session, 40, SOUTH)  # 5 cells a second: at 20.5 when the first is laid.
    marks = session.world.hazards
    assert [place(m)[1] for m in marks[:2]] == pytest.approx([23.5, 26.5], abs=0.001)
    assert [(place(m), m.strike) for m in marks[2:]] == [((19.5, 18.5), 101), ((21.5, 14.5), 106)]


def test_volleys_aim_anew_and_turn():
    sweep = {"shape": {"type": "line"}, "aim": "boss", "repeat": 3, "interval": 0.25, "turn": 45}
    session = fight(boss_with(sweep, every=2))
    run(session, 60)
    assert [(m.start, m.angle) for m in session.world.hazards] == [(41, 0), (46, 128), (51, 256)]


def test_choosing_in_order_by_distance_and_by_weight():
    a, b = {"name": "a", "damage": 0, "weight": 3}, {"name": "b", "damage": 0}
    far, near = {**a, "when": {"beyond": 4}}, {**b, "when": {"within": 4}}
    assert names(run(fight(boss_with(a, b)), 80)) == list("abab")
    assert names(run(fight(boss_with(far, near)), 40)) == list("bb")
    resting = {**a, "cooldown": 2.5}
    assert names(run(fight(boss_with(resting, b, choose="distance")), 100)) == list("abbab")
    drawn = Counter(names(run(fight(boss_with(a, b, every=0.05, choose="weight")), 2000)))
    assert drawn["a"] / 2000 == pytest.approx(0.75, abs=0.03)


def test_phases_begin_by_life_or_time_and_move_in_their_own_way():
    phases = [
        {"name": "one"},
        {"name": "two", "from_life": 50},
        {"name": "three", "from_time": 10, "movement": "vertical", "propulsion": 1},
    ]
    session = fight(boss_with(life=100, phases=phases))
    log = run(session, 25, FIRE) + run(session, 195)  # Five shots of 10.
    assert names(log, Kind.PHASE) == ["two", "three"]
    assert ticks_of(log, Kind.PHASE) == [ticks_of(log, Kind.HIT)[4], 201]
    assert place(session.world.monsters[0])[1] == pytest.approx(15.5 + 21 / 20, abs=0.01)


@pytest.mark.parametrize(
    ("keys", "lost"), [({}, []), ({"pierce": 30}, [3]), ({"pierce": 100}, [10])]
)
def test_an_attack_may_pierce_an_immunity(keys, lost):
    rules = plain_rules(ship={"immunities": ["fire"]})
    session = fight(boss_with({"element": "fire", "warning": 0, **keys}), rules=rules)
    assert amounts_of(run(session, 30), Kind.HIT) == lost


@pytest.mark.parametrize(("cover", "hits"), [(False, 1), (True, 0)])
def test_walls_shield_only_from_attacks_that_say_so(cover, hits):
    nova = {"aim": "boss", "shape": {"radius": 9}, "warning": 0, "cover": cover}
    session = fight(boss_with(nova, arena={"map": arena([(17, 15)])}))
    assert len(ticks_of(run(session, 30), Kind.HIT)) == hits


def test_enraged_it_hits_harder_and_sooner():
    boss = boss_with({"warning": 0, "damage": 1}, every=2, enrage={"after": 3, "damage": 3})
    log = run(fight(boss), 125)
    assert ticks_of(log, Kind.HIT) == [41, 81, 101, 121]
    assert amounts_of(log, Kind.HIT) == [1, 3, 3, 3]


@pytest.mark.parametrize(("wave", "life", "damage"), [(1, 15, 2), (10, 375, 8), (20, 775, 16)])
def test_the_wave_sets_the_angels_life_and_damage(wave, life, damage):
    # (1.6 w - 1) x 10 x 2.5, and max(1, floor(w / 2.5)) x 2.
    angel = as_monster(ANGEL, Variant(wave))
    assert (angel.stats.life, angel.fight.phases[0].attacks[0].damage) == (life, damage)


def test_the_angels_arena():
    room = arena_room(ANGEL)
    assert (room.width, room.groups[0].monsters[0].at, room.spawns) == (69, (34, 34), [(34, 65)])
    bare = arena_room(ANGEL.changed(arena={"radius": 33}))
    assert bare.width**2 - bare.wall_count == 3409  # Gauss's circle problem, for 33.
    assert room.wall_count - bare.wall_count == 10 * 4


@pytest.mark.parametrize(
    ("tributes", "attacks", "arrivals", "dropped"),
    [
        (0, 3, {}, 100),
        (1, 6, {}, 150),
        (2, 6, {"volatile": 2, "ghost": 1}, 225),
        (3, 6, {"volatile": 2, "ghost": 1, "orb": 2}, 338),
    ],
)
def test_tributes(tributes, attacks, arrivals, dropped):
    variant = Variant(wave=1, tributes=tributes)
    session = fight(ANGEL, variant)
    log = run(session, 300)
    assert names(log) == ["Pillars"] * attacks
    assert Counter(m.spec.name for m in session.world.monsters[1:]) == arrivals
    assert echoes(ANGEL, variant) == (dropped, dropped)


def minions(name, walls=()):
    keys = {"monsters": ANGEL.monsters, "minions": [{"type": name}], "arena": {"map": arena(walls)}}
    return fight(boss_with(**keys))


def test_a_volatile_bursts_and_is_gone():
    session = minions("volatile")
    log = run(session, 100)
    assert ticks_of(log, Kind.HIT) == [ticks_of(log, Kind.TELEGRAPH)[0] + 30]
    assert (amounts_of(log, Kind.HIT), len(session.world.monsters)) == ([2], 1)


def test_a_ghost_comes_through_walls_and_touches_once_a_second():
    hits = ticks_of(run(minions("ghost", [(17, y) for y in range(31)]), 100), Kind.HIT)
    assert len(hits) >= 2
    assert hits[1] - hits[0] == 20


def test_shots_and_clears_spare_an_orb_and_clears_spare_the_boss():
    for name, left in (("orb", 2), ("ghost", 1)):
        session = minions(name)
        run(session, 2)
        clear_field(session.world, 0)
        run(session, 1)
        assert len(session.world.monsters) == left
    session = minions("orb")
    run(session, 60, FIRE)
    assert session.world.monsters[1].life == 1000


@pytest.mark.parametrize(("gap", "factor"), [(40, 1), (125, 2.5), (300, 4)])
def test_the_scorpion_catches_up(gap, factor):
    corridor = {"map": ["B" + "." * (gap - 1) + "S"]}
    session = fight(SCORPION.changed(arena=corridor))
    run(session, 10)
    assert place(session.world.monsters[0])[0] - 0.5 == pytest.approx(1.5 * factor, abs=0.16)


def test_the_scorpions_rarities():
    dice = stream(1, "rarity")
    drawn = Counter(roll_rarity(SCORPION, dice).name for _ in range(20_000))
    shares = [drawn[name] / 200 for name in ("Normal", "Elite", "Nightmare")]
    assert shares == pytest.approx([88, 10, 2], abs=0.6)
    nightmare = Variant(wave=10, rarity="nightmare")
    assert as_monster(SCORPION, nightmare).stats.life == 15 * 10 * 8
    assert echoes(SCORPION, nightmare) == (25, 35)


def test_a_fight_is_won_by_the_last_death_and_replays_exactly():
    easy = arena_room(ANGEL, Variant(wave=3))
    assert verify(easy, play(easy, "expert")).valid

    room = arena_room(ANGEL, Variant(tributes=3))
    replay = play(room, "expert")
    playback = open_playback(room, replay)
    playback.finish()
    playback.seek(105)
    playback.finish()
    assert playback.session.state_hash() == replay.checkpoints[-1][1]


def placed(boss):
    return make_room(open_map(), {"it": as_monster(boss, Variant(tributes=2))}, [[("it", 9, 5)]])


def test_a_placed_boss_is_saved_with_the_room_and_covered_by_its_hash():
    room, text = placed(ANGEL), dump_boss(ANGEL).decode()
    assert gameplay_hash(parse_room(dump_room(room))) == gameplay_hash(room)
    for old, new, same in (
        ("Sweep", "Swipe", True),
        ("volatile", "creeper", True),
        ("sprite: volatile", "sprite: mite", True),
        ("warning: 2.5", "warning: 2.6", False),
        ("propulsion: 3.5", "propulsion: 3", False),
        ("0.6, 1.2", "0.7, 1.2", False),
    ):
        assert old in text
        edited = placed(parse_boss(text.replace(old, new).encode()))
        assert (gameplay_hash(edited) == gameplay_hash(room)) == same, old
    assert amounts_of(run(engage(room, round=2), 110), Kind.HIT) == [19.2]


@pytest.mark.parametrize("boss", [ANGEL, SCORPION, boss_with({"aim": "fixed", "points": [[1, 2]]})])
def test_a_boss_file_comes_back_the_same(boss):
    assert parse_boss(dump_boss(boss)) == boss


def test_a_drawn_arena_is_saved_as_rows():
    saved = dump_boss(Boss(arena={"map": ["S.", ".B"]})).decode()
    assert "arena:\n  map: |\n    S.\n    .B\n" in saved


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("arena:\n  map: |\n    S.B\n    .E.", "boss:5: arena.map: unknown character 'E'"),
        ("arena: {radius: 300}", "boss:2: arena.radius: '300' is beyond the limit of 254"),
        ("phases:\n- attacks:\n  - aim: fixed", "boss:4: phases[0].attacks[0].aim: a fixed aim"),
        ("phases:\n- attacks:\n  - shape: {type: cirle}", "did you mean 'circle'?"),
        ("phases:\n- minions: [{type: imp}]", "boss:3: phases[0].minions[0].type: unknown monster"),
    ],
)
def test_a_bad_file_names_its_line_and_cause(text, message):
    with pytest.raises(InputError) as fault:
        parse_boss(f"kind: boss\n{text}\n".encode())
    assert message in str(fault.value)
