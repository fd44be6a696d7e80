"""The painter of a Survivors run."""

from dataclasses import replace

from PySide6.QtCore import QRect

from editor.painting.play import actors
from editor.painting.play.effects import Effects
from editor.painting.play.frame import Frame
from editor.painting.play.framing import Follower
from editor.painting.play.hazards.sight import NearSight
from editor.painting.play.hazards.telegraphs import Telegraphs
from editor.painting.play.hud import notices
from editor.painting.play.hud.strips import Hud
from editor.painting.play.session_scene import SessionScene
from editor.painting.raster import faded
from editor.painting.survivors.drops import DropPainter
from editor.painting.survivors.effects import RunEffects
from editor.painting.survivors.ground import GroundPainter
from editor.painting.survivors.hero import HeroPainter
from editor.painting.survivors.horde import Horde
from editor.painting.survivors.hud.notices import Notices
from editor.painting.survivors.hud.strips import Strips, free_area
from editor.painting.survivors.marks import is_of_wave, paint_marks
from editor.painting.survivors.sites import paint_sites
from editor.painting.survivors.weapons import paint_arrows
from runtime.formats.images import Images
from runtime.modes.survivors.play.session import SurvivorsSession

_CELLS_IN_VIEW = 30
"""Across the shorter side: the artillery's range, and an hourglass's sphere, both fit."""
_FROST = faded("#8fdcff", 0.16)


class SurvivorsScene(SessionScene):
    """The first of its HUD's `keys` is the one that uses a site."""

    session: SurvivorsSession

    def __init__(
        self, session: SurvivorsSession, hud: Hud | None = None, images: Images | None = None
    ) -> None:
        self._sight = NearSight(session.world)
        self._layout = session.run.layout
        self._ground = GroundPainter(self._layout)
        self._horde = Horde(images)
        super().__init__(session, hud, Follower(_CELLS_IN_VIEW), Telegraphs(self._sight))

    def reset(self) -> None:
        self._sight.world = self.session.world
        self._hero, self._drops = HeroPainter(), DropPainter()
        self._strips, self._notices = Strips(), Notices(self.session.run)
        self._enter_world()

    def paint_ground(self, frame: Frame) -> None:
        self._ground.paint(frame.painter, frame.camera, frame.field.toRect())

    def paint_action(self, frame: Frame) -> None:
        super().paint_action(frame)
        run, hit_at = self.session.run, self._effects.hit_at
        frame.painter.save()
        frame.painter.setClipRect(frame.field.toRect())
        frame = replace(frame, viewport=frame.field.toRect())
        # Stopped time puts every timer off by a tick, each tick. Blending would make them shiver.
        still = replace(frame, now=frame.world.tick) if run.is_frozen() else frame
        paint_sites(frame, run)
        self._telegraphs.paint(still, [h for h in run.world.hazards if not is_of_wave(run, h)])
        self._drops.paint(frame, run.drops)
        self._horde.paint(frame, hit_at, run.ghosts)
        paint_marks(still, [h for h in run.world.hazards if is_of_wave(run, h)])
        actors.paint_shots(frame)
        if run.is_frozen():
            frame.painter.fillRect(frame.field, _FROST)
        self._effects.paint(frame)
        paint_arrows(still, run)
        self._hero.paint(frame, run, actors.flash_of(frame, hit_at, run.player))
        frame.painter.restore()

    def _paint_overlays(self, frame: Frame) -> None:
        if self.hud is None:
            return
        run = self.session.run
        if (hit_at := self._effects.hit_at.get(run.player.id)) is not None:
            notices.paint_wound(frame, hit_at)
        self._notices.paint(frame, run, self.hud.keys[0] if self.hud.keys else "")
        if self.hud.notice:
            notices.paint_standing_notice(frame, self.hud.notice)
        self._strips.paint(frame, self.hud, run)

    def _enter_world(self) -> None:
        """Nothing of the last world lingers, and the camera does not travel from it."""
        if (layout := self.session.run.layout) is not self._layout:
            self._layout, self._ground = layout, GroundPainter(layout)
            self._telegraphs = Telegraphs(self._sight)
        super().reset()

    def _take_tick(self) -> None:
        if self.session.run.layout is self._layout:
            super()._take_tick()
        else:
            self._enter_world()
        self._notices.take(self.session.run)

    def _new_effects(self) -> Effects:
        return RunEffects(self._telegraphs, self.session.run)

    def _record(self) -> None:
        run = self.session.run
        self._motion.record(run.world, run.ghosts)
        self._hero.record(run)
        self._drops.record(run.drops)

    def _field(self, viewport: QRect) -> QRect:
        return viewport if self.hud is None else free_area(viewport, self.hud)
