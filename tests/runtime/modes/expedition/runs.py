"""Rules, rooms and parties for the tests of rewarded runs."""

from runtime.engine.bots import Skill
from runtime.formats.ruleset_yaml import laid_over
from runtime.modes.expedition.lobby import Member
from runtime.modes.expedition.rules import ExpeditionRules, standard_expedition_rules
from runtime.modes.expedition.run import Expedition, PoolRoom
from tests.rooms import duel, plain_rules

HUMAN = Member("ada")
NEVER = {"chance": 0, "amount": 0}
NOTHING = {"experience": 0, "item": 0} | dict.fromkeys(
    ("coins", "gems", "recruits", "resources"), NEVER
)
_PINNED = {
    "portal": {
        "life": 100,
        "rates": {"crystal": 1, "plutonium": 2, "deuterium": 4, "iridium": 8},
        "per_hit": 2,
        "cooldown": 10,
    },
    "supplies": {"starting": 50, "daily": 20, "relief": True},
    "lobby": {"capacity": 3},
    "transition": {"repair": 25, "revival": 50},
    "room": {
        "time_limit": 120,
        "support": {"radius": 4, "shield": 50},
        "drops": {"reach": 1.2, "lifetime": 30, "monster": NOTHING, "boss": NOTHING},
        "reserved": {
            "lifetime": 10,
            "experience": {"base": 0, "per_round": 30},
            "coins": {"base": 50, "per_round": 20},
            "gems": {"base": 1, "per_round": 1},
        },
    },
    "items": {"first_level": 5, "levels_per_round": 5, "most_per_line": 20},
    "weekend": {
        "days": ["saturday", "sunday"],
        "factors": {"experience": 2, "coins": 1.5, "gems": 3},
    },
    "streak": {"coins": 10, "longest": 3},
    "levels": {"first": 100, "step": 50, "highest": 30},
}


def rules(**changes):
    """Numbers that stay put when the standard ones are retuned. Monsters leave nothing."""
    pinned = laid_over(standard_expedition_rules().model_dump(), _PINNED)
    return ExpeditionRules.model_validate(laid_over(pinned, changes))


def dropping(**drops):
    return rules(room={"drops": drops})


def bot(name="bot", skill=Skill.EXPERT):
    return Member(name, skill)


def pool_of(*rooms):
    return [PoolRoom(n, 1, f"Room {n}", room) for n, room in enumerate(rooms or [duel(life=1)], 1)]


def expedition(*party, **options):
    return Expedition(party or [HUMAN], **{"rules": rules(), "ruleset": plain_rules(), **options})


def hold(attempt, ticks, *inputs):
    for _ in range(ticks):
        attempt.step(list(inputs))


def play_out(run, pool):
    """Bots play the next room to its end."""
    attempt = run.begin_room(pool)
    while attempt.session.outcome is None:
        attempt.step([])
    return run.finish_room()
