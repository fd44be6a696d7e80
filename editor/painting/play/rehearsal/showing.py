"""A rehearsal on screen: its scene, and the designer's notes over it. It needs no widget."""

from bisect import bisect_right

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from editor.painting.camera import Camera
from editor.painting.figures import round_pen
from editor.painting.play.actors import size_of
from editor.painting.play.frame import ABSORB, CAUTION, FRIEND, HURT, INK, TEXT, Frame, font
from editor.painting.play.hud.boss_bar import paint_boss_bar
from editor.painting.play.hud.lettering import CENTRE, plate, width_of, write
from editor.painting.play.rehearsal.wording import seconds_text
from editor.painting.play.scene import Scene
from editor.painting.raster import faded
from editor.painting.sprites import MONSTER_SIZE, draw_sprite
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.formats.images import Images
from runtime.i18n import tr, trn
from runtime.levels.vocabulary import Aim
from runtime.modes.boss.rehearsal import Rehearsal, Use, predicted

_RUN_UP = 12
"""A seek plays this many ticks on screen first, so that strikes are there to see."""
_AFTERGLOW = 8
_LEAST_RING = 11
_BAR_WIDTH = 520


class Showing:
    def __init__(self, rehearsal: Rehearsal, images: Images | None = None) -> None:
        self.rehearsal = rehearsal
        self.scene = Scene(rehearsal.room, rehearsal.session, images)

    def replace(self, rehearsal: Rehearsal, images: Images | None) -> None:
        """Keeps the scene's pictures while the arena and the images are the same."""
        old, new, self.rehearsal = self.scene.room, rehearsal.room, rehearsal
        if (old.map, old.background, self.scene.images) == (new.map, new.background, images):
            self.scene.restart(rehearsal.session)
        else:
            self.scene = Scene(new, rehearsal.session, images)

    def seek(self, tick: int) -> None:
        rehearsal = self.rehearsal
        tick = max(0, min(tick, rehearsal.scouted))
        if not tick - _RUN_UP <= rehearsal.tick <= tick:
            rehearsal.seek(tick - _RUN_UP)
            self.scene.reset()
        while rehearsal.tick < tick:
            rehearsal.step()
            self.scene.observe()

    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        viewport: QRect,
        blend: float = 1,
        *,
        ground: bool = False,
        titles: bool = True,
    ) -> None:
        """`titles` are the boss's bar, the name of its attack and the count of hits."""
        frame = self.scene.frame(painter, camera, viewport, blend)
        painter.save()
        painter.setClipRect(viewport)
        if ground:
            self.scene.paint_ground(frame)
        self._paint_trail(frame)
        self.scene.paint_action(frame)
        self._paint_predictions(frame)
        self._paint_dummy(frame, titles)
        if titles:
            self._paint_titles(frame)
        painter.restore()

    def _current_use(self) -> Use | None:
        tick = self.rehearsal.tick
        uses = reversed(self.rehearsal.uses)
        return next((use for use in uses if use.start <= tick <= use.end + _AFTERGLOW), None)

    def _paint_trail(self, frame: Frame) -> None:
        if len(trail := self.rehearsal.trail) < 2:
            return
        painter, line = frame.painter, QPolygonF([frame.point(*point) for point in trail])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pen = round_pen(faded(FRIEND, 0.75), 1.5)
        pen.setDashPattern([1, 3])
        painter.setPen(pen)
        painter.drawPolyline(line)
        painter.setPen(round_pen(FRIEND, 6))
        painter.drawPoints(QPolygonF([line.first(), line.last()]))

    def _paint_predictions(self, frame: Frame) -> None:
        """Where the attack under way expects the dummy; between attacks, where the next would."""
        rehearsal, use = self.rehearsal, self._current_use()
        next_use = next((each for each in rehearsal.uses if each.start > rehearsal.tick), None)
        if (shown := use or next_use) is None:
            return
        attack, dummy = rehearsal.phase.attacks[shown.attack], rehearsal.dummy
        if attack.aim is not Aim.PREDICTED:
            return
        spots = use.predicted if use else predicted(dummy, attack.leads)
        if set(spots) == {(dummy.x, dummy.y)} and not (dummy.vx or dummy.vy):
            return
        painter, size = frame.painter, max(12, MONSTER_SIZE * frame.camera.scale)
        taken: list[QRectF] = []
        aside = QPointF(0, _ring_radius(frame) + 8)
        for lead, spot in zip(attack.leads, spots, strict=True):
            centre, text = frame.point(*spot), f"+{seconds_text(lead)}"
            painter.setOpacity(0.55)
            draw_sprite(painter, dummy.spec.sprite, centre, size, dummy.facing * 360 / TURN)
            painter.setOpacity(1)
            box = QRectF(0, 0, width_of(text, 10) + 2, 11)
            box.moveCenter(centre - aside)
            if any(box.intersects(other) for other in taken):
                box.moveCenter(centre + aside)
            if not any(box.intersects(other) for other in taken):
                taken.append(box)
                frame.art.write(painter, text, font(10), FRIEND, box.center())

    def _paint_dummy(self, frame: Frame, counts: bool) -> None:
        """A ring that finds it at any zoom, and that reddens at a hit."""
        rehearsal, painter = self.rehearsal, frame.painter
        hits = bisect_right(rehearsal.hits, rehearsal.tick)
        is_hit = hits > 0 and rehearsal.tick - rehearsal.hits[hits - 1] < _AFTERGLOW
        centre, radius = frame.place(rehearsal.dummy), _ring_radius(frame)
        painter.setBrush(faded(INK, 0))
        for colour, width in ((faded(INK, 0.7), 4), (faded(HURT if is_hit else FRIEND, 1), 2)):
            painter.setPen(round_pen(colour, width))
            painter.drawEllipse(centre, radius, radius)
        if counts and hits:
            text, below = trn("{n} hit", "{n} hits", hits), centre + QPointF(0, radius + 20)
            frame.art.write(painter, text, font(11), HURT if is_hit else TEXT, below)

    def _paint_titles(self, frame: Frame) -> None:
        rehearsal, painter, view = self.rehearsal, frame.painter, frame.field
        if (boss := rehearsal.boss) is None:
            return
        clear_at = rehearsal.script.clear_at
        above = frame.place(boss) - QPointF(0, size_of(boss.spec) * frame.camera.scale * 0.6 + 16)
        if clear_at is not None and 0 <= rehearsal.tick - clear_at < TICKS_PER_SECOND:
            _tag(painter, tr("Immune"), above, ABSORB)
        elif use := self._current_use():
            _tag(painter, rehearsal.phase.attacks[use.attack].name, above, CAUTION)
        width = min(_BAR_WIDTH, view.width() - 16)
        box = QRectF(view.center().x() - width / 2, view.top() + 4, width, 22)
        plate(painter, box, rim=faded("white", 0.12))
        paint_boss_bar(frame, box.adjusted(10, 0, -10, 0), 12)


def _ring_radius(frame: Frame) -> float:
    return max(_LEAST_RING, frame.camera.scale * 1.1)


def _tag(painter: QPainter, text: str, centre: QPointF, colour: str) -> None:
    box = QRectF(0, 0, min(width_of(text, 11), 200) + 14, 19)
    box.moveCenter(centre)
    plate(painter, box, rim=faded(colour, 0.7), radius=4)
    write(painter, text, centre.x(), centre.y(), 11, colour, CENTRE, most=200)
