"""A queue believes nothing that it is sent: it reads, checks and plays each bundle itself."""

from dataclasses import dataclass
from typing import Final

from review.bundle import Bundle
from review.kinds.base import Content
from review.workflow import Refused
from runtime.engine.numbers.units import RULES_VERSION
from runtime.engine.replay import Replay
from runtime.errors import InputError, quoted
from runtime.formats.images import image_names, looks_like_image
from runtime.i18n import tr, trn
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset, ruleset_hash
from runtime.levels.vocabulary import Pilot
from runtime.modes.dungeon.proof import Verdict, verify

MAX_BUNDLE_BYTES: Final = 32 * 1024 * 1024

_ERRORS_NAMED = 3


@dataclass(frozen=True)
class Findings:
    """What a sound bundle turned out to hold."""

    level: Content
    name: str
    gameplay_hash: str
    content_hash: str
    pilot: str
    ticks: int
    ruleset_hash: str
    warnings: tuple[str, ...]
    """The names of the checks that it fails, short of an error."""
    signature: tuple[int, ...]


def rules_of(ruleset_hash: str) -> str:
    """Names the engine's rules and a ruleset together."""
    return f"{RULES_VERSION}:{ruleset_hash}"


def verify_again(room: Room, proof: Replay, ruleset: Ruleset) -> Verdict:
    """Whether the inputs of a proof that a queue once accepted clear under today's rules."""
    if proof.ruleset_hash != (current := ruleset_hash(ruleset)):
        today = {"ruleset_hash": current, "round": ruleset.test.round, "loadouts": (ruleset.ship,)}
        proof = proof.model_copy(update=today)
    return verify(room, proof, ruleset)


def examine(
    bundle: Bundle, ruleset: Ruleset, *, allow_bot_proofs: bool, again: bool = False
) -> Findings:
    """Raises `Refused` for a level with errors or without the proof that its kind needs.

    A proof that is examined `again` may date from an earlier ruleset.
    """
    if sum(map(len, [bundle.level, bundle.proof, *bundle.files.values()])) > MAX_BUNDLE_BYTES:
        size = MAX_BUNDLE_BYTES >> 20
        raise InputError(tr("the submission is larger than the limit of {size} MB", size=size))
    handler, level = bundle.handler, bundle.content()
    room = handler.played(level)
    if room is None and bundle.proof:
        raise InputError(tr("a schematic is not played, so it takes no proof"))
    named = set(image_names(room) if room else ())
    for name, data in bundle.files.items():
        if name not in named or not looks_like_image(data):
            raise InputError(tr("{name} is not an image of this level", name=quoted(name)))

    replay = bundle.replay() if room else None
    pilot = replay and (Pilot.BOT if replay.bot else replay.pilot)
    if pilot is Pilot.BOT and not allow_bot_proofs:
        raise Refused(tr("The proof is a bot's, which this queue refuses. Play it yourself."))
    problems = handler.problems(level, ruleset, bundle.files)
    if errors := [each for each in problems if each.is_error]:
        raise Refused(
            trn(
                "It has {n} error: {errors}",
                "It has {n} errors, starting with: {errors}",
                len(errors),
                errors=" ".join(f"{e.message} [{e.check}]" for e in errors[:_ERRORS_NAMED]),
            )
        )
    verdict = room and replay and (verify_again if again else verify)(room, replay, ruleset)
    if verdict and not verdict.valid:
        raise Refused(tr("The replay is no proof of this level. {reason}", reason=verdict.reason))
    return Findings(
        level,
        level.name,
        handler.gameplay_hash(level),
        handler.content_hash(level),
        pilot.value if pilot else "",
        verdict.ticks if verdict else 0,
        ruleset_hash(ruleset),
        tuple(sorted({each.check for each in problems})),
        tuple(handler.signature(level)),
    )
