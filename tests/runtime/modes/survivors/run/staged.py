"""Runs set up for one rule at a time: no countdown, no waves and no weapon, unless asked for."""

from runtime.engine.numbers.units import CELL
from runtime.engine.tick.damage import kill
from runtime.engine.tick.monsters import add_monster
from runtime.formats.ruleset_yaml import laid_over
from runtime.modes.survivors.attempt import SurvivorsAttempt
from runtime.modes.survivors.rules import SurvivorsRules, survivors_rules
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.worlds.footprints import StructureSet

NO_WAVES = {"budget": 0, "budget_per_level": 0}
NO_EXTRAS = {"chicken": 0, "magnet": 0, "nuke": 0, "echo": 0}
STURDY = {"life": 10_000}


def rules_with(**changes):
    return SurvivorsRules.model_validate(laid_over(survivors_rules().model_dump(), changes))


def staged(setup=None, bosses=None, seed=1, armed=False, **changes):
    """`setup` holds a Setup's keys and a Shortcut's; the other keywords are the ruleset's."""
    keys = dict(setup or {})
    shortcut = Shortcut(**{key: keys.pop(key) for key in Shortcut.model_fields if key in keys})
    rules = rules_with(**{"countdown": 0, "growth": NO_WAVES, **changes})
    setup = Setup(shortcut=shortcut, **keys)
    attempt = SurvivorsAttempt(setup, rules, StructureSet(), seed, bosses)
    if not armed:
        attempt.session.run.build.weapons.clear()
    return attempt, attempt.session.run


def play(attempt, ticks, controls=0):
    """Takes the first option of every reward screen. Gives the events."""
    events = []
    for _ in range(ticks):
        while attempt.session.offer:
            attempt.choose("take:0")
        attempt.step([controls])
        events += attempt.session.world.events
    return events


def place(run, kind, across, down=0, variant=0):
    """A monster so many cells from the player."""
    x, y = run.player.x + round(across * CELL), run.player.y + round(down * CELL)
    return add_monster(run.world, run.bestiary.spec(kind, run.wave, variant), x, y)


def strike_down(attempt, *monsters):
    """As the player's weapons would, with the rest of that tick."""
    world = attempt.session.world
    world.events = []
    for monster in monsters:
        kill(world, monster, 0)
    attempt.session.apply_rules()


def cells_between(one, other):
    return ((one.x - other.x) ** 2 + (one.y - other.y) ** 2) ** 0.5 / CELL


def is_near_chance(hits, trials, chance):
    """Within four standard deviations."""
    return abs(hits - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5
