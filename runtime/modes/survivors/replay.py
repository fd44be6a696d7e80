"""A run's replay. It holds all that the run was played with, so it needs no other file."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from runtime.engine.replay import Replay
from runtime.formats.ruleset_yaml import laid_over
from runtime.i18n import tr
from runtime.levels.fields import FieldError, Model
from runtime.levels.hashing import canonical, digest
from runtime.levels.ruleset import Round, Ship
from runtime.limits import MAX_ROOM_SIDE
from runtime.modes.survivors.bosses import Cast
from runtime.modes.survivors.rules import SurvivorsRules, survivors_rules
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.worlds.footprints import LONGEST_SIDE, StructureSet


class Setting(Model):
    """With a seed, all that decides a run but the player."""

    setup: Setup
    rules: SurvivorsRules
    structures: StructureSet
    bosses: Cast

    @field_validator("rules", mode="before")
    @classmethod
    def _fill_in_later_keys(cls, given: Any) -> Any:
        """A key that did not exist when the run was played takes its standard value."""
        is_stored = isinstance(given, dict)
        return laid_over(survivors_rules().model_dump(mode="json"), given) if is_stored else given

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        for n, footprint in enumerate(self.structures.footprints):
            if max(footprint.width, footprint.height) > LONGEST_SIDE:
                cause = tr("more than the limit of {limit}", limit=LONGEST_SIDE)
                raise FieldError(cause, ("structures", "footprints", n, "cells"))
        rows = self.bosses.final.arena.rows()
        if len({*map(len, rows)}) > 1 or not 0 < max(len(rows), len(rows[0])) <= MAX_ROOM_SIDE:
            cause = tr(
                "an arena is a rectangle of at most {limit} cells a side", limit=MAX_ROOM_SIDE
            )
            raise FieldError(cause, ("bosses", "final", "arena"))
        return self

    def content_hash(self) -> str:
        played = [self.structures.content_hash(), canonical(self.bosses)]
        return digest("roomwright.survivors-content.1", played)


class SurvivorsReplay(Replay):
    """It is never a proof. It has one player, and no ship."""

    mode: Literal["survivors"] = "survivors"
    round: Round = 1
    loadouts: Annotated[tuple[Ship, ...], Field(max_length=0)] = ()
    setting: Setting

    @property
    def party(self) -> int:
        return 1
