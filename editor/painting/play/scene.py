"""The one painter of a running session. It only reads the engine, and needs no widget."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from editor.painting.camera import Camera
from editor.painting.play.framing import Framing
from editor.painting.play.hud import Hud
from editor.painting.play.motion import Motion
from editor.painting.room import RoomPainter
from editor.painting.sprites import draw_sprite
from runtime.engine.session import Session
from runtime.engine.units import CELL
from runtime.formats.images import Images
from runtime.levels.room import Room


class Scene:
    def __init__(
        self, room: Room, session: Session, images: Images | None = None, hud: Hud | None = None
    ) -> None:
        self.room, self.session, self.images, self.hud = room, session, images, hud
        self.framing = Framing(room.width, room.height)
        self.aim: int | None = None
        self.target = 0
        self._ground = RoomPainter(room, images)
        self.reset()

    def restart(self, session: Session) -> None:
        self.session = session
        self.reset()

    def reset(self) -> None:
        self._motion = Motion(self.session.world)

    def observe(self) -> None:
        world = self.session.world
        self._motion.record(world)
        self.framing.chase(world.players[0].x / CELL, world.players[0].y / CELL)

    def linger(self) -> None:
        self.observe()

    def camera(self, viewport: QRect, blend: float = 1) -> Camera:
        return self.framing.camera(viewport, blend)

    def paint(self, painter: QPainter, viewport: QRect, blend: float = 1) -> None:
        camera, world = self.camera(viewport, blend), self.session.world
        self._ground.paint_ground(painter, camera, viewport)
        for unit in (*world.monsters, *world.players):
            at = camera.to_screen(unit.x / CELL, unit.y / CELL)
            draw_sprite(painter, unit.spec.sprite, at, camera.scale, unit.facing * 360 / 1024)
