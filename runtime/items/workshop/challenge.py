"""The private boss fight that decides an attempt to enchant."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import milli
from runtime.errors import InputError
from runtime.formats.boss_yaml import load_boss
from runtime.formats.files import reason_for
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.i18n import tr
from runtime.items.enchantments import weight
from runtime.items.gear import outfit
from runtime.items.holdings import Holdings
from runtime.items.rules import WorkshopRules
from runtime.items.workshop.enchant import Stake, enchanted
from runtime.items.workshop.odds import Outcome
from runtime.levels.boss import Boss
from runtime.levels.ruleset import Ruleset
from runtime.modes.boss.encounter import PLAIN, arena_room
from runtime.modes.dungeon.attempt import Attempt
from runtime.modes.dungeon.staging import stage_room
from sample_levels import challenge_paths


@dataclass(frozen=True)
class Challenges:
    bosses: tuple[Boss, ...]
    faults: tuple[InputError, ...] = ()
    """Of the files that were left out."""


def installed_challenges(folder: Path | None, rules: WorkshopRules) -> Challenges:
    """The shipped bosses and the folder's. One of the same file name replaces a shipped one."""
    paths = {path.name: path for path in challenge_paths() if rules.challenge.shipped}
    bosses, faults = [], []
    try:
        own = sorted(folder.iterdir()) if folder and folder.is_dir() else []
    except OSError as error:
        own = []
        cause = tr("cannot be read: {reason}", reason=reason_for(error))
        faults.append(InputError(cause, str(folder)))
    for path in own:
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."):
            paths[path.name] = path
    for path in paths.values():
        try:
            boss = load_boss(path)
            stage_room(arena_room(boss, PLAIN), standard_ruleset())
        except InputError as error:
            error.file = error.file or str(path)
            faults.append(error)
        else:
            bosses.append(boss)
    return Challenges(tuple(bosses), tuple(faults))


class Challenge(Attempt):
    """One player, with the gear that they still hold: the stake is with the enchanter."""

    def __init__(
        self,
        boss: Boss,
        holdings: Holdings,
        stake: Stake,
        rules: WorkshopRules,
        seed: int = 0,
        ruleset: Ruleset | None = None,
    ) -> None:
        enchanted(stake.item, stake.book, rules)
        super().__init__(
            arena_room(boss, PLAIN),
            ruleset,
            seed=seed,
            round=1 + weight(stake.item) // rules.challenge.weight_per_round,
            ships=[outfit((ruleset or standard_ruleset()).ship, holdings, rules)],
        )
        self.boss = boss


def challenge(
    bosses: Sequence[Boss], holdings: Holdings, stake: Stake, rules: WorkshopRules, rng: Rng
) -> Challenge | None:
    """Against one of the bosses. With none there is no fight, and the attempt succeeds."""
    if not bosses:
        return None
    return Challenge(bosses[rng.below(len(bosses))], holdings, stake, rules, rng.next())


def verdict(won: bool, rules: WorkshopRules, rng: Rng) -> Outcome:
    """The outcome to settle once the fight is over. Giving up is a defeat."""
    if won:
        return Outcome.SUCCESS
    is_lost = rng.roll(milli(rules.enchanting.critical_failure_during_challenge))
    return Outcome.CRITICAL if is_lost else Outcome.FAILURE
