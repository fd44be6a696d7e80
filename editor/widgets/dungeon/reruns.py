"""For a worker process, which this module spares the import of Qt."""

from collections import deque
from collections.abc import Sequence

from runtime.analysis.balance import bot_expedition
from runtime.engine.bots import Skill
from runtime.engine.replay import Replay
from runtime.levels.ruleset import Ruleset
from runtime.modes.expedition.rules import ExpeditionRules
from runtime.modes.expedition.run import PoolRoom


def last_replay(
    pool: Sequence[PoolRoom],
    skill: Skill,
    party: int,
    seed: int,
    rules: ExpeditionRules,
    ruleset: Ruleset,
) -> Replay:
    """Of the room in which a bots' run ends."""
    return deque(bot_expedition(pool, skill, party, seed, rules, ruleset), maxlen=1)[0].replay
