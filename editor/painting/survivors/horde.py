"""Enemies by the thousand."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from editor.painting.play import actors
from editor.painting.play.crowd import Crowd, Rank, paint_rank
from editor.painting.play.frame import HURT, INK, Frame
from runtime.engine.entities import Monster
from runtime.engine.numbers.units import MILLI
from runtime.formats.images import Images

_ZOOM = 1.35
"""The view is wider than a room's, so bodies are drawn larger than they are."""
_FLASH_TICKS = 2
_MOST_GAUGES = 32
_TROUGH, _LIFE = QColor(INK), QColor(HURT)


class Horde:
    def __init__(self, images: Images | None) -> None:
        self._images = images
        self._calm, self._struck = Crowd(images, 0, _ZOOM), Crowd(images, 0.8, _ZOOM)
        self._mustered: object = None
        self._rank: Rank = []
        self._special: list[Monster] = []
        """Those with more to show than their sprite."""
        self._wounded: list[Monster] = []

    def paint(self, frame: Frame, hit_at: dict[int, int], ghosts: list[Monster]) -> None:
        tick = round(frame.now - frame.blend)
        if (moment := (frame.motion, tick, frame.field, frame.art.ratio)) != self._mustered:
            self._mustered = moment
            self._muster(frame, hit_at)
        paint_rank(frame, self._rank)
        actors.paint_sprites(frame, self._special + ghosts, hit_at, self._images, _ZOOM)
        width = round(frame.camera.scale * 0.9)
        for monster in self._wounded:
            at = frame.place(monster).toPoint()
            left, top = at.x() - width // 2, at.y() - width
            frame.painter.fillRect(QRect(left - 1, top - 1, width + 2, 4), _TROUGH)
            filled = max(1, width * monster.life // monster.spec.life)
            frame.painter.fillRect(QRect(left, top, filled, 2), _LIFE)

    def _muster(self, frame: Frame, hit_at: dict[int, int]) -> None:
        world = frame.world
        recent = {unit for unit, tick in hit_at.items() if world.tick - tick < _FLASH_TICKS}
        unusual = {
            spec.index
            for spec in world.specs
            if spec.boss or spec.ghostly or spec.indestructible or spec.scale != MILLI
        }
        calm: list[Monster] = []
        struck: list[Monster] = []
        self._special, wounded = [], []
        for monster in world.monsters:
            spec = monster.spec
            if monster.bursts_at or spec.index in unusual:
                self._special.append(monster)
            else:
                (struck if monster.id in recent else calm).append(monster)
            if monster.life < spec.life and not spec.boss:
                wounded.append(monster)
        self._rank = self._calm.muster(frame, calm) + self._struck.muster(frame, struck)
        x, y = world.players[0].x, world.players[0].y
        wounded.sort(key=lambda each: abs(each.x - x) + abs(each.y - y))
        self._wounded = wounded[:_MOST_GAUGES]
