"""What every painter of a running session shares. It only reads the engine, and needs no widget."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from editor.painting.camera import Camera
from editor.painting.play.art import Art
from editor.painting.play.effects import Effects
from editor.painting.play.frame import Frame
from editor.painting.play.framing import Follower
from editor.painting.play.hazards.telegraphs import Telegraphs
from editor.painting.play.hud.strips import Hud
from editor.painting.play.motion import Motion
from editor.painting.raster import pixel_ratio
from runtime.engine.entities import NOBODY
from runtime.engine.numbers.units import CELL
from runtime.engine.session import Session


class SessionScene:
    """Call `observe` after each tick, and `paint` as often as you like."""

    def __init__(
        self, session: Session, hud: Hud | None, framing: Follower, telegraphs: Telegraphs
    ) -> None:
        self.session, self.hud, self.framing = session, hud, framing
        self._telegraphs = telegraphs
        self._art = Art()
        self.reset()

    def restart(self, session: Session) -> None:
        """Takes another run of the same level."""
        self.session = session
        self.reset()

    def reset(self) -> None:
        """Forgets the past, after the session has jumped in time."""
        world = self.session.world
        self.aim: int | None = None
        """The angle at which to draw the first ship, if it is not the engine's."""
        self.target = NOBODY
        self._tick = world.tick
        self._afterglow = 0
        self._motion = Motion(world)
        self._record()
        self._effects = self._new_effects()
        self.framing.jump_to(*self._focus())

    def observe(self) -> None:
        world = self.session.world
        if world.tick == self._tick:
            return
        if world.tick != self._tick + 1:
            self.reset()
        self._tick = world.tick
        self._take_tick()
        self.framing.chase(*self._focus())

    def linger(self) -> None:
        """Lets a tick go by for the effects alone."""
        self._afterglow += 1
        self._record()
        self.framing.chase(*self._focus())

    def camera(self, viewport: QRect, blend: float = 1) -> Camera:
        return self.framing.camera(self._field(viewport), blend)

    def paint(self, painter: QPainter, viewport: QRect, blend: float = 1) -> None:
        """`blend` runs from 0, the tick before, to 1, the session as it is."""
        if self._field(viewport).isEmpty():
            return
        self.observe()
        frame = self.frame(painter, self.camera(viewport, blend), viewport, blend)
        painter.save()
        painter.setClipRect(viewport)
        self.paint_ground(frame)
        self.paint_action(frame)
        self._paint_overlays(frame)
        painter.restore()

    def frame(self, painter: QPainter, camera: Camera, viewport: QRect, blend: float) -> Frame:
        """For painting the layers one by one, through any camera."""
        self.observe()
        self._art.ratio = pixel_ratio(painter)
        return Frame(
            painter=painter,
            camera=camera,
            viewport=viewport,
            field=QRectF(self._field(viewport)),
            world=self.session.world,
            motion=self._motion,
            art=self._art,
            blend=blend,
            now=max(0, self._tick + self._afterglow - 1 + blend),
        )

    def paint_ground(self, frame: Frame) -> None:
        raise NotImplementedError

    def paint_action(self, frame: Frame) -> None:
        """Everything between the ground and the HUD."""
        frame.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # Filtering would blur, and slow down, the many images that are copied as they are.
        frame.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)

    def _paint_overlays(self, frame: Frame) -> None:
        raise NotImplementedError

    def _new_effects(self) -> Effects:
        return Effects(self._telegraphs, self.session.world)

    def _take_tick(self) -> None:
        self._record()
        self._effects.take(self.session.world)

    def _record(self) -> None:
        self._motion.record(self.session.world)

    def _field(self, viewport: QRect) -> QRect:
        """The part of the viewport that the HUD leaves free."""
        return viewport

    def _focus(self) -> tuple[float, float]:
        party = self.session.world.players
        ship = next((player for player in party if player.life > 0), party[0])
        return ship.x / CELL, ship.y / CELL
