"""Playing a Survivors run while recording it, and opening that recording again."""

from runtime.engine.bots import Skill
from runtime.engine.numbers.units import RULES_VERSION
from runtime.engine.recording import Playback, Recorder
from runtime.engine.replay import Replay
from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.levels.vocabulary import Outcome, Pilot
from runtime.limits import MAX_SEED
from runtime.modes.survivors.bosses import Bosses, cast_of
from runtime.modes.survivors.replay import Setting, SurvivorsReplay
from runtime.modes.survivors.rules import SurvivorsRules, rules_hash, survivors_rules
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.staging import stage_run
from runtime.modes.survivors.summary import Summary, summary_of
from runtime.modes.survivors.worlds.footprints import StructureSet, sample_structures

__all__ = ["Bosses", "Summary", "SurvivorsAttempt", "open_survivors_playback"]


class SurvivorsAttempt:
    """A run that records itself. Whatever is not given is the game's own."""

    def __init__(
        self,
        setup: Setup | None = None,
        rules: SurvivorsRules | None = None,
        structures: StructureSet | None = None,
        seed: int = 0,
        bosses: Bosses | None = None,
    ) -> None:
        if abs(seed) > MAX_SEED:
            raise InputError(tr("the seed is beyond the limit of {limit}", limit=MAX_SEED))
        self.setup = setup or Setup()
        self.rules = rules or survivors_rules()
        self.seed = seed
        self.setting = Setting.model_construct(
            setup=self.setup,
            rules=self.rules,
            structures=structures or sample_structures(),
            bosses=cast_of(bosses, self.rules),
        )
        self.session = stage_run(self.setting, seed)
        self._recorder = Recorder(self.session)

    def step(self, inputs: list[int]) -> None:
        """Does nothing while a reward screen waits for its answer."""
        if self.session.offer is None:
            self._recorder.step(inputs)

    def choose(self, option: str) -> None:
        """Answers the reward screen with one of `session.offer.answers()`."""
        if not self._recorder.choose(option):
            raise InputError(tr("{option} is not on offer", option=quoted(option)))

    def summary(self) -> Summary:
        return summary_of(self.session, self.setup)

    def replay(self, bot: Skill | None = None) -> SurvivorsReplay:
        """The run so far, as a human's unless `bot` piloted. One given up counts as a timeout."""
        return SurvivorsReplay(
            pilot=Pilot.HUMAN if bot is None else Pilot.BOT,
            bot="" if bot is None else bot.value,
            seed=self.seed,
            outcome=self.session.outcome or Outcome.TIMEOUT,
            ticks=self.session.world.tick,
            gameplay_hash=self.setting.content_hash(),
            rules_version=RULES_VERSION,
            ruleset_hash=rules_hash(self.rules),
            choices=tuple(self._recorder.choices),
            checkpoints=tuple(self._recorder.checkpoints),
            inputs=self._recorder.tracks(),
            setting=self.setting,
        )


def open_survivors_playback(replay: Replay) -> Playback:
    if not isinstance(replay, SurvivorsReplay):
        raise InputError(tr("this is not the replay of a Survivors run"))
    return Playback(stage_run(replay.setting, replay.seed), replay)
