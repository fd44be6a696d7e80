"""A run's replay made ready to watch, with a mark for each world."""

from editor.painting.play.hud.strips import Hud
from editor.painting.play.reel import GroupMark, SessionReel
from editor.painting.survivors.scene import SurvivorsScene
from editor.painting.survivors.tags import run_tags
from runtime.engine.replay import Replay
from runtime.engine.session import Session
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.vocabulary import Pilot
from runtime.modes.survivors.attempt import open_survivors_playback
from runtime.modes.survivors.play.run import FINAL_WORLD
from runtime.modes.survivors.play.session import SurvivorsSession
from runtime.modes.survivors.replay import SurvivorsReplay


class SurvivorsReel(SessionReel):
    snapshot_ticks = 200
    """A run may last for hours."""

    def __init__(self, replay: Replay, images: Images | None = None) -> None:
        """Raises InputError if it is not a run's replay, or cannot be played."""
        shown, scout = open_survivors_playback(replay), open_survivors_playback(replay)
        assert isinstance(replay, SurvivorsReplay) and isinstance(shown.session, SurvivorsSession)
        hud = Hud(run_tags(replay.setting, replay.pilot is Pilot.BOT))
        scene = SurvivorsScene(shown.session, hud, images)
        self._images = images
        self._stage = shown.session.run.stage
        super().__init__(f"survivors {replay.seed}", shown, scout, scene)

    def fresh(self) -> "SurvivorsReel":
        return SurvivorsReel(self.replay, self._images)

    def mark_title(self, group: GroupMark) -> str:
        number = group.index + 1
        return tr("Final arena") if number == FINAL_WORLD else tr("World {n}", n=number)

    def _note_groups(self, session: Session) -> None:
        assert isinstance(session, SurvivorsSession)
        run = session.run
        if run.stage != self._stage:
            self._stage = run.stage
            self.groups.append(GroupMark(session.world.tick, run.world_number - 1, ""))
