"""One run as the window holds it: its attempt, its pilot, and what its profile gets from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from editor.jobs import Failed
from editor.profile_link import ProfileLink
from editor.profiles.records import Standing, Survival
from editor.widgets.survivors.design.choices import RunChoices
from runtime.engine.bots import Skill
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.modes.survivors.attempt import SurvivorsAttempt
from runtime.modes.survivors.ranking import result_of
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.vocabulary import Upgrade


@dataclass(frozen=True)
class Listener:
    begun: Callable[[], None]
    refused: Failed
    settled: Callable[[], None]
    """`standing` is known."""
    failed: Failed


class Outing:
    """It belongs to the profile that began it, whichever is current later."""

    attempt: SurvivorsAttempt
    """From `begun` on."""

    def __init__(
        self,
        player: ProfileLink,
        choices: RunChoices,
        setup: Setup,
        skill: Skill | None,
        listener: Listener,
    ) -> None:
        self._tell = listener
        self.name, self.setup, self.skill = player.name, setup, skill
        self.is_over = False
        self.replay: Replay | None = None
        self.standing: Standing | None = None
        self._player = player
        self._seed = choices.seed_for_run(setup.shortcut)
        self._rules, self._structures = choices.rules, choices.structures
        self._bosses, self.images = choices.bosses, choices.content.images()
        self._reserved: Survival | None = None
        self._banked = 0

    def begin(self) -> None:
        def reserved(run: Survival) -> None:
            self._reserved = run
            if self.is_over or not self._stage(run.upgrades):
                self._player.send(lambda store: store.cancel_survival(run))

        if self.skill is None:
            name = self.name
            self._player.send(
                lambda store: store.begin_survival(name), reserved, self._tell.refused
            )
        else:
            self._stage(self._player.legacy.ranks if self._player.legacy else {})

    def bank(self) -> None:
        """Saves the echoes as they come, so that even a crash keeps them."""
        run, echoes = self._reserved, self.attempt.session.run.echoes
        if run is not None and echoes > self._banked:
            self._banked = echoes
            self._player.send(lambda store: store.bank_echoes(run, echoes), None, self._tell.failed)

    def finish(self) -> None:
        """Ends it where it stands. Only the first call counts."""
        was_over, self.is_over = self.is_over, True
        if was_over or "attempt" not in vars(self):
            return
        summary, run = self.attempt.summary(), self._reserved
        replay = self.replay = self.attempt.replay(self.skill)
        if run is None:
            self._settle(Standing(0, None, tr("A bot that you watch earns no echo and no place.")))
            return
        result = result_of(summary, replay)

        def postpone(error: Exception) -> None:
            later = tr("Your profile cannot be written. This run is stored as soon as it can be.")
            self._settle(Standing(summary.echoes, None, later))
            self._tell.failed(error)

        self._player.send(lambda store: store.finish_survival(run, result), self._settle, postpone)

    def _stage(self, upgrades: Mapping[Upgrade, int]) -> bool:
        setup = self.setup.changed(upgrades=dict(upgrades))
        try:
            self.attempt = SurvivorsAttempt(
                setup, self._rules, self._structures, self._seed, self._bosses
            )
        except InputError as error:
            self._tell.refused(error)
            return False
        self._tell.begun()
        return True

    def _settle(self, standing: Standing) -> None:
        self.standing = standing
        self._tell.settled()
