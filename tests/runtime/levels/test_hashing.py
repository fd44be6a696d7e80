"""Hashes are stored for good. Each vector spells out the exact text that is hashed."""

import copy
import hashlib

import pytest

from runtime.formats.room_yaml import dump_room, parse_room
from runtime.levels.hashing import content_hash, gameplay_hash
from runtime.levels.monster import Stats
from runtime.levels.room import Room
from runtime.levels.ruleset import ruleset_hash
from tests.rooms import pinned_rules

ROOM = {
    "name": "Café",
    "map": ["S..#", "...E"],
    "bonuses": [{"type": "repair", "at": [2, 0]}, {"type": "haste", "at": [1, 1]}],
    "monsters": {
        "queen": {
            "sprite": "queen",
            "stats": {"life": 12.5, "attack": 4},
            "weapons": [{"type": "cannon", "cooldown": 0.07}, {}],
            "global_attack": {},
            "children": {"type": "mite", "limit": 2},
        },
        "mite": {},
    },
    "groups": [
        {
            "name": "A",
            "monsters": [{"type": "queen", "at": [2, 1]}, {"type": "mite", "at": [1, 0]}],
        },
        {"monsters": [{"type": "mite", "at": [0, 1]}]},
    ],
}
QUEEN = ("monsters", "queen")


def sha256(text):
    return hashlib.sha256(text.encode("ascii")).hexdigest()


def edited(*path_and_value):
    *path, key, value = path_and_value
    data = node = copy.deepcopy(ROOM)
    for step in path:
        node = node[step]
    node[key] = value
    return Room.model_validate(data)


def changes(room):
    original = Room.model_validate(ROOM)
    return tuple(each(room) != each(original) for each in (gameplay_hash, content_hash))


def test_vectors_of_the_smallest_room():
    room = Room(map="SE")
    gameplay = '["roomwright.gameplay.1",{"bonuses":[],"groups":[],"map":["SE"]}]'
    assert gameplay_hash(room) == sha256(gameplay)
    assert content_hash(room) == sha256('["roomwright.content.1",{"map":["SE"]}]')


def test_gameplay_vector():
    mite = sha256('["roomwright.monster.1",{}]')
    queen = sha256(
        '["roomwright.monster.1",{"children":{"limit":2,"type":"' + mite + '"},"global_attack":{},'
        '"stats":{"life":12500},"weapons":[{"cooldown":70,"type":"cannon"},{}]}]'
    )
    assert gameplay_hash(Room.model_validate(ROOM)) == sha256(
        '["roomwright.gameplay.1",{"bonuses":[[1,1,"haste"],[2,0,"repair"]],'
        f'"groups":[[["{queen}",2,1],["{mite}",1,0]],[["{mite}",0,1]]],'
        '"map":["S..#","...E"]}]'
    )


def test_content_vector():
    assert content_hash(Room.model_validate(ROOM)) == sha256(
        '["roomwright.content.1",{'
        '"bonuses":[{"at":[2,0],"type":"repair"},{"at":[1,1],"type":"haste"}],'
        '"groups":[{"monsters":[{"at":[2,1],"type":"queen"},{"at":[1,0],"type":"mite"}],'
        '"name":"A"},{"monsters":[{"at":[0,1],"type":"mite"}]}],"map":["S..#","...E"],'
        '"monsters":{"mite":{},"queen":{"children":{"limit":2,"type":"mite"},"global_attack":{},'
        '"sprite":"queen","stats":{"life":12500},'
        '"weapons":[{"cooldown":70,"type":"cannon"},{}]}},"name":"Caf\\u00e9"}]'
    )


def test_ruleset_vector():
    only = {"delivery": "beam", "power": 1}
    rules = pinned_rules().changed(
        weapons={"pulse": only, "scatter": {**only, "count": 5}},
        shields={"absorb": {"duration": 2}},
    )
    assert ruleset_hash(rules) == sha256(
        '["roomwright.ruleset.1",{"arrival":{"announcement":1000,"protection":3000},'
        '"bonuses":{"haste":{"duration":8000,"factor":1500},'
        '"overdrive":{"duration":8000,"factor":2000},"repair":40000,"shield":40000},'
        '"combat":{"boss_radius":900,"critical_multiplier":2000,"least_chance":5000,'
        '"monster_radius":400,"pool_pulse":500,"pool_warning":1000,"riposte_window":2000,'
        '"ship_radius":300,"top_speed":18000},"rounds":{"fragile_life_cap":3000,"growth":1200},'
        '"shields":{"absorb":{"duration":2000}},'
        '"ship":{"dash":{"cooldown":2500,"distance":3000,"duration":200},'
        '"primary":{"cooldown":250,"type":"pulse"},"secondary":{"cooldown":3000,"type":"scatter"},'
        '"shield":{"cooldown":8000,"type":"absorb"},'
        '"stats":{"attack":10000,"critical":5000,"dodge":5000,"life":100000,"precision":100000,'
        '"propulsion":5000,"range":8000}},"test":{"round":1,"time_limit":480000},'
        '"weapons":{"pulse":{"delivery":"beam","power":1000},'
        '"scatter":{"count":5,"delivery":"beam","power":1000}}}]'
    )


def test_the_defaults_of_format_1_are_frozen():
    spelled_out = {
        "sprite": "drone",
        "boss": False,
        "stats": dict(zip(Stats.model_fields, [4, 30, 0, 0, 0, 2, 5, 90], strict=True)),
        "movement": "advance",
        "attack_mode": "direct",
        "life_rule": "normal",
        "weapons": [{"type": "laser", "cooldown": 1.5, "chance": 100}],
        "shields": [{"type": "absorb", "cooldown": 8, "chance": 100}],
        "global_attack": {"every": 12, "warning": 3, "power": 3},
        "poison": {"every": 4, "aim": "self", "radius": 1.5, "duration": 6, "power": 2},
        "children": {"type": "mite", "every": 5, "limit": 3, "total": 0},
    }
    bare = {"weapons": [{}], "shields": [{}], "global_attack": {}, "poison": {}}
    bare["children"] = {"type": "mite"}
    assert content_hash(edited(*QUEEN, spelled_out)) == content_hash(edited(*QUEEN, bare))


@pytest.mark.parametrize(
    "edit",
    [
        ("map", ["S...", "...E"]),
        ("map", [".S.#", "...E"]),
        ("bonuses", 0, "type", "shield"),
        ("bonuses", 0, "at", [0, 1]),
        ("groups", ROOM["groups"][::-1]),
        ("groups", 0, "monsters", ROOM["groups"][0]["monsters"][::-1]),
        ("groups", 1, "monsters", 0, "at", [1, 1]),
        ("monsters", "mite", "movement", "still"),
        *[(*QUEEN, "stats", stat, 0.001) for stat in Stats.model_fields],
        (*QUEEN, "boss", True),
        (*QUEEN, "attack_mode", "riposte"),
        (*QUEEN, "life_rule", "one_per_hit"),
        (*QUEEN, "weapons", 1, "chance", 99),
        (*QUEEN, "weapons", ROOM["monsters"]["queen"]["weapons"][::-1]),
        (*QUEEN, "shields", [{}]),
        (*QUEEN, "global_attack", None),
        (*QUEEN, "poison", {}),
        (*QUEEN, "children", "total", 1),
    ],
)
def test_what_changes_play_changes_both_hashes(edit):
    assert changes(edited(*edit)) == (True, True)


@pytest.mark.parametrize(
    "edit",
    [
        ("name", "Other"),
        ("background", "void"),
        ("groups", 0, "name", "B"),
        ("groups", [{}, *ROOM["groups"]]),
        ("bonuses", ROOM["bonuses"][::-1]),
        ("monsters", "unused", {}),
        ("monsters", "mite", "sprite", "wasp"),
    ],
)
def test_names_and_art_change_only_the_content_hash(edit):
    assert changes(edited(*edit)) == (False, True)


@pytest.mark.parametrize(
    "edit",
    [
        ("monsters", dict(reversed(ROOM["monsters"].items()))),
        ("map", "s..#\n...e\n"),
        (*QUEEN, "stats", "life", "12,5"),
        ("monsters", "mite", "stats", {"life": 30.0}),
    ],
)
def test_spelling_changes_neither(edit):
    assert changes(edited(*edit)) == (False, False)


def test_saving_and_comments_change_neither():
    assert changes(parse_room(b"# Mine\n" + dump_room(Room.model_validate(ROOM)))) == (False, False)


def test_renaming_a_type_keeps_the_gameplay_hash():
    renamed = dump_room(Room.model_validate(ROOM)).replace(b"mite", b"grub")
    assert changes(parse_room(renamed)) == (False, True)


def test_a_ruleset_s_hash_covers_its_numbers_but_not_its_name():
    original = ruleset_hash(pinned_rules())
    assert ruleset_hash(pinned_rules(name="Other")) == original
    assert ruleset_hash(pinned_rules(weapons={"nova": {"arc": 30.001}})) != original
