"""Bots that play Survivors with a player's own inputs and answers.

They have the talents of the engine's bots, and like them read only what the screen shows.
"""

from typing import Final

from runtime.engine.bots import Skill
from runtime.engine.bots.talent import TALENTS
from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.modes.survivors.attempt import Bosses, SurvivorsAttempt
from runtime.modes.survivors.bots.survivor import Bystander, Survivor
from runtime.modes.survivors.rules import SurvivorsRules
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.worlds.footprints import StructureSet

USUAL_TICKS: Final = 60 * 60 * TICKS_PER_SECOND


def make_survivor(skill: Skill, seed: int) -> Bystander:
    """A bot for one run. It acts once in each tick that is played."""
    if skill is Skill.IDLE:
        return Bystander()
    return Survivor(TALENTS[skill], stream(seed, "survivor"))


def pilot(bot: Bystander, attempt: SurvivorsAttempt, until: int) -> None:
    """Lets a bot play until a tick, or the end of the run."""
    session = attempt.session
    while session.outcome is None and session.world.tick < until:
        if session.offer is None:
            attempt.step([bot.act(session)])
        else:
            attempt.choose(bot.choose(session))


def play_survivors(
    setup: Setup,
    skill: Skill = Skill.REGULAR,
    seed: int = 0,
    *,
    rules: SurvivorsRules | None = None,
    structures: StructureSet | None = None,
    bosses: Bosses | None = None,
    most_ticks: int = USUAL_TICKS,
) -> SurvivorsAttempt:
    """A whole run. One that reaches `most_ticks` is left with no outcome."""
    attempt = SurvivorsAttempt(setup, rules, structures, seed, bosses)
    pilot(make_survivor(skill, seed), attempt, most_ticks)
    return attempt


__all__ = ["USUAL_TICKS", "Bystander", "make_survivor", "pilot", "play_survivors"]
