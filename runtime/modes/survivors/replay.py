"""A run's replay. It holds all that the run was played with, so it needs no other file."""

from typing import Annotated, Literal

from pydantic import Field

from runtime.engine.replay import Replay
from runtime.levels.fields import Model
from runtime.levels.hashing import canonical, digest
from runtime.levels.ruleset import Round, Ship
from runtime.modes.survivors.bosses import Cast
from runtime.modes.survivors.rules import SurvivorsRules
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.worlds.footprints import StructureSet


class Setting(Model):
    """With a seed, all that decides a run but the player."""

    setup: Setup
    rules: SurvivorsRules
    structures: StructureSet
    bosses: Cast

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
