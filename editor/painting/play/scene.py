"""The painter of a session that is played in a room."""

from itertools import islice
from math import sin

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QImage

from editor.painting import markers
from editor.painting.play import actors
from editor.painting.play.crowd import Crowd
from editor.painting.play.dungeon import allies, loot
from editor.painting.play.frame import Frame
from editor.painting.play.framing import Framing
from editor.painting.play.hazards.sight import Sight
from editor.painting.play.hazards.telegraphs import Telegraphs
from editor.painting.play.hud import notices
from editor.painting.play.hud.pointers import paint_pointers
from editor.painting.play.hud.strips import Hud, free_area, paint_hud
from editor.painting.play.session_scene import SessionScene
from editor.painting.raster import painting
from editor.painting.room import RoomPainter
from runtime.engine.entities import NOBODY, Monster
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.engine.session import Session
from runtime.formats.images import Images
from runtime.levels import grid
from runtime.levels.room import Room
from runtime.modes.dungeon.session import DungeonSession
from runtime.modes.expedition.session import RewardedSession

_MOST_EXITS = 200
"""A map may be filled with them by mistake."""


class Scene(SessionScene):
    framing: Framing

    def __init__(
        self, room: Room, session: Session, images: Images | None = None, hud: Hud | None = None
    ) -> None:
        self.room, self.images = room, images
        self._ground = RoomPainter(room, images)
        self._ground_key: object = None
        self._still_ground: QImage | None = None
        self._crowd = Crowd(images)
        self._exits = list(islice(grid.find(room.map, grid.EXIT), _MOST_EXITS))
        self._spawn = next(grid.find(room.map, grid.SPAWN), None)
        framing = Framing(room.width, room.height)
        super().__init__(session, hud, framing, Telegraphs(Sight(room.map)))

    def reset(self) -> None:
        super().reset()
        self._announced_at = 0 if self.session.world.tick == 0 else None

    def _take_tick(self) -> None:
        super()._take_tick()
        world = self.session.world
        if any(e.kind in (EventKind.GROUP, EventKind.EXIT_OPEN) for e in world.events):
            self._announced_at = world.tick

    def paint_action(self, frame: Frame) -> None:
        super().paint_action(frame)
        self._telegraphs.paint(frame)
        self._paint_markers(frame)
        session, names = self.session, self.hud.names if self.hud else ()
        if isinstance(session, RewardedSession):
            allies.paint_links(frame, session)
            loot.paint_loot(frame, session, names)
        self._paint_fight(frame)
        allies.paint_names(frame, names)

    def _field(self, viewport: QRect) -> QRect:
        return viewport if self.hud is None else free_area(viewport, self.hud)

    def paint_ground(self, frame: Frame) -> None:
        """While the camera rests, the ground is one opaque copy."""
        camera, viewport, ratio = frame.camera, frame.viewport, self._art.ratio
        key = (camera, viewport.getRect(), ratio)
        if key != self._ground_key:
            self._ground_key, self._still_ground = key, None
            self._ground.paint_ground(frame.painter, camera, viewport)
            return
        if self._still_ground is None:
            self._still_ground = QImage(viewport.size() * ratio, QImage.Format.Format_RGB32)
            self._still_ground.setDevicePixelRatio(ratio)
            with painting(self._still_ground) as painter:
                shifted = camera.panned(-viewport.x(), -viewport.y())
                self._ground.paint_ground(painter, shifted, QRect(QPoint(), viewport.size()))
        frame.painter.drawImage(viewport.topLeft(), self._still_ground)

    def _paint_markers(self, frame: Frame) -> None:
        painter, scale, shown = frame.painter, frame.camera.scale, frame.reach(1)
        seconds = frame.now / TICKS_PER_SECOND
        if self._spawn is not None:
            painter.setOpacity(0.4)
            markers.draw_spawn(painter, _centre(frame, self._spawn), markers.SPAWN_SIZE * scale)
            painter.setOpacity(1)
        is_open = bool(self.session.goals)
        painter.setOpacity(1 if is_open else 0.55)
        for cell in self._exits:
            if shown.contains(centre := _centre(frame, cell)):
                markers.draw_exit(painter, centre, markers.EXIT_SIZE * scale, is_open, seconds)
        painter.setOpacity(1)
        for pickup in frame.world.pickups:
            if shown.contains(centre := frame.point(pickup.x, pickup.y)):
                bob = QPointF(0, sin(seconds * 3 + pickup.id) * scale * 0.06)
                markers.draw_bonus(painter, pickup.type, centre + bob, markers.BONUS_SIZE * scale)

    def _paint_fight(self, frame: Frame) -> None:
        session, hit_at = self.session, self._effects.hit_at
        if isinstance(session, DungeonSession) and session.incoming:
            left = (session.arrives_at - 1 - frame.now) / max(1, session.stage.announcement)
            actors.paint_arrivals(frame, session.incoming, min(1, max(0, 1 - left)), self.images)
        actors.paint_monsters(frame, hit_at, self.images, self._crowd)
        if self.target != NOBODY and session.outcome is None and frame.world.players[0].life > 0:
            actors.paint_target(frame, self.target)
        self._effects.paint(frame)
        actors.paint_ships(frame, hit_at, self.aim)
        actors.paint_shots(frame)

    def _paint_overlays(self, frame: Frame) -> None:
        session, world, camera = self.session, frame.world, frame.camera
        extent = QRectF(camera.to_screen(0, 0), camera.to_screen(self.room.width, self.room.height))
        if not frame.field.contains(extent):
            threats = [frame.place(monster) for monster in _out_of_view(frame)]
            if isinstance(session, DungeonSession):
                threats += [frame.point(arrival.x, arrival.y) for arrival in session.incoming]
            exits = [_centre(frame, cell) for cell in session.goals[:_MOST_EXITS]]
            paint_pointers(frame, threats, exits)
        if self.hud is None:
            return
        if (hit_at := self._effects.hit_at.get(world.players[0].id)) is not None:
            notices.paint_wound(frame, hit_at)
        paint_hud(frame, self.hud, session, len(self.room.groups))
        if self.hud.notice:
            notices.paint_standing_notice(frame, self.hud.notice)
        if isinstance(session, DungeonSession):
            notices.paint_notices(frame, session, len(self.room.groups), self._announced_at)


def _out_of_view(frame: Frame) -> list[Monster]:
    near = frame.camera.to_world(frame.field.topLeft()) * CELL
    far = frame.camera.to_world(frame.field.bottomRight()) * CELL
    left, top, right, bottom = near.x(), near.y(), far.x(), far.y()
    return [m for m in frame.world.monsters if not (left < m.x < right and top < m.y < bottom)]


def _centre(frame: Frame, cell: tuple[int, int]) -> QPointF:
    return frame.camera.cell_rect(cell).center()
