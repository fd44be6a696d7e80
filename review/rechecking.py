"""Playing one approved proof again. It runs in a worker process, on plain data."""

from dataclasses import dataclass

from review.bundle import Bundle
from review.examining import verify_again
from review.records import ProofStatus
from runtime.engine.bots import Skill
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.replay_json import dump_replay
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.attempt import play

_BOT_SEEDS = range(5)


@dataclass(frozen=True)
class Rechecked:
    status: ProofStatus
    reason: str = ""
    errors: tuple[str, ...] = ()
    """The names of the checks that the new rules make it fail."""
    attempt: bytes | None = None
    bot_cleared: bool | None = None


def recheck(bundle: Bundle | None, ruleset: Ruleset, rules_changed: bool) -> Rechecked:
    unreadable = Rechecked(ProofStatus.INVALID, tr("Its stored files cannot be read."))
    if bundle is None:
        return unreadable
    try:
        level = bundle.content()
        room = bundle.handler.played(level)
        proof = bundle.replay() if room else None
    except InputError:
        return unreadable
    # With no proof, its checks are all that there is to verify.
    problems = bundle.handler.problems(level, ruleset, None) if rules_changed or not room else []
    errors = tuple(sorted({each.check for each in problems if each.is_error}))
    if not room or not proof or (verdict := verify_again(room, proof, ruleset)).valid:
        return Rechecked(ProofStatus.VALID, errors=errors)
    if not rules_changed:
        return Rechecked(ProofStatus.INVALID, verdict.reason)
    attempt = best_attempt(room, ruleset)
    cleared = attempt.outcome is Outcome.CLEARED
    return Rechecked(ProofStatus.OUTDATED, verdict.reason, errors, dump_replay(attempt), cleared)


def best_attempt(room: Room, ruleset: Ruleset) -> Replay:
    """An expert bot's first clear in a few tries, or else its last try."""
    for seed in _BOT_SEEDS:
        replay = play(room, Skill.EXPERT, seed=seed, ruleset=ruleset)
        if replay.outcome is Outcome.CLEARED:
            break
    return replay
