"""A run as its inputs. What it says of its own result is a label, never evidence."""

from typing import Annotated, Final, Literal, Self

from pydantic import FailFast, Field, model_validator

from runtime.engine.controls import LARGEST_INPUT
from runtime.i18n import tr
from runtime.levels.expedition import Terms
from runtime.levels.fields import WHOLE, Count, FieldError, Model, Name, Position, choice_of
from runtime.levels.ruleset import Round, Ship
from runtime.levels.vocabulary import Outcome, Pilot
from runtime.limits import MAX_PARTY, MAX_REPLAY_TICKS, MAX_SEED

REPLAY_FORMAT: Final = 1
DUNGEON: Final = "dungeon"
EXPEDITION: Final = "expedition"
SURVIVORS: Final = "survivors"

Seed = Annotated[int, Field(ge=-MAX_SEED, le=MAX_SEED), WHOLE]
Ticks = Annotated[int, Field(ge=0, le=MAX_REPLAY_TICKS), WHOLE]
_Input = Annotated[int, Field(ge=0, le=LARGEST_INPUT), WHOLE]
# Only the first fault is reported, and collecting a million of them takes seconds.
Track = Annotated[tuple[tuple[Ticks, _Input], ...], FailFast()]
"""One player's inputs, as pairs of a number of ticks and the input held for that long."""


class Practice(Model):
    """Help that a player took. A run with any of it is never a proof."""

    first_group: Count = 0
    start: Position | None = None
    invulnerable: bool = False
    speed: Annotated[int, Field(ge=1, le=100), WHOLE] = 100
    """Percent of real time."""


class Choice(Model):
    """An answer to a mode's menu. A dungeon test has no menus."""

    tick: Ticks
    player: Count
    option: Name


class Replay(Model):
    format: Literal[1] = REPLAY_FORMAT
    kind: Literal["replay"] = "replay"
    mode: Name = DUNGEON
    pilot: Annotated[Pilot, choice_of(Pilot)]
    """A declaration: nothing can prove who held the controls."""
    bot: Name = ""
    """The skill of a bot that piloted."""
    seed: Seed
    round: Round
    outcome: Annotated[Outcome, choice_of(Outcome)]
    ticks: Ticks
    gameplay_hash: Name
    rules_version: Count
    ruleset_hash: Name
    practice: Practice | None = None
    terms: Terms | None = None
    """Only a room of a rewarded run has them."""
    loadouts: Annotated[tuple[Ship, ...], Field(min_length=1, max_length=MAX_PARTY), FailFast()]
    choices: Annotated[tuple[Choice, ...], FailFast()] = ()
    checkpoints: Annotated[tuple[tuple[Ticks, Name], ...], FailFast()] = ()
    """State hashes along the way, which show where a playback parts from the recording."""
    inputs: Annotated[tuple[Track, ...], FailFast()]

    @property
    def party(self) -> int:
        return len(self.loadouts)

    @model_validator(mode="after")
    def _tracks_fit(self) -> Self:
        if len(self.inputs) != self.party:
            raise FieldError(tr("expected one list of inputs for each loadout"), ("inputs",))
        if any(sum(held for held, _ in track) > MAX_REPLAY_TICKS for track in self.inputs):
            cause = tr("longer than the limit of {limit} ticks", limit=MAX_REPLAY_TICKS)
            raise FieldError(cause, ("inputs",))
        return self

    @model_validator(mode="after")
    def _terms_fit(self) -> Self:
        if (self.mode == EXPEDITION) != (self.terms is not None):
            cause = tr("a replay has 'terms' if its mode is 'expedition', and only then")
            raise FieldError(cause, ("mode",))
        if self.terms and len(self.terms.seats) != len(self.loadouts):
            raise FieldError(tr("expected one seat for each loadout"), ("terms", "seats"))
        return self
