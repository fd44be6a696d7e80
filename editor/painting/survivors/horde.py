"""Enemies by the thousand."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from editor.painting.play import actors
from editor.painting.play.crowd import Crowd
from editor.painting.play.frame import HURT, INK, Frame
from runtime.engine.entities import Monster
from runtime.engine.numbers.units import CELL, MILLI
from runtime.formats.images import Images

_ZOOM = 1.35
"""The view is wider than a room's, so bodies are drawn larger than they are."""
_FLASH_TICKS = 2
_MOST_GAUGES = 60
_MARGIN = 2
"""Cells: whoever stands this far outside the view may still show in it."""
_TROUGH, _LIFE = QColor(INK), QColor(HURT)


class Horde:
    def __init__(self, images: Images | None) -> None:
        self._images = images
        self._calm, self._struck = Crowd(images, 0, _ZOOM), Crowd(images, 0.8, _ZOOM)
        self._sorted_for: object = None
        self._groups: tuple[list[Monster], ...] = ()

    def paint(self, frame: Frame, hit_at: dict[int, int], ghosts: list[Monster]) -> None:
        if (moment := (frame.motion, frame.world.tick, frame.field)) != self._sorted_for:
            self._sorted_for, self._groups = moment, _sort(frame, hit_at)
        bosses, calm, struck, special, wounded = self._groups
        actors.paint_sprites(frame, bosses, hit_at, self._images, _ZOOM)
        self._calm.paint(frame, calm)
        self._struck.paint(frame, struck)
        actors.paint_sprites(frame, special + ghosts, hit_at, self._images, _ZOOM)
        width = round(frame.camera.scale * 0.9)
        for monster in wounded:
            at = frame.place(monster).toPoint()
            left, top = at.x() - width // 2, at.y() - width
            frame.painter.fillRect(QRect(left - 1, top - 1, width + 2, 4), _TROUGH)
            filled = max(1, width * monster.life // monster.spec.life)
            frame.painter.fillRect(QRect(left, top, filled, 2), _LIFE)


def _sort(frame: Frame, hit_at: dict[int, int]) -> tuple[list[Monster], ...]:
    """Once a tick, those in view: by the way that each is drawn, then those that get a gauge."""
    near = frame.camera.to_world(frame.field.topLeft())
    far = frame.camera.to_world(frame.field.bottomRight())
    left, top = round((near.x() - _MARGIN) * CELL), round((near.y() - _MARGIN) * CELL)
    right, bottom = round((far.x() + _MARGIN) * CELL), round((far.y() + _MARGIN) * CELL)
    recent = {unit for unit, tick in hit_at.items() if frame.world.tick - tick < _FLASH_TICKS}
    groups: tuple[list[Monster], ...] = ([], [], [], [], [])
    bosses, calm, struck, special, wounded = groups
    for monster in frame.world.monsters:
        spec = monster.spec
        if spec.boss:
            bosses.append(monster)
        elif left < monster.x < right and top < monster.y < bottom:
            if monster.bursts_at or spec.ghostly or spec.indestructible or spec.scale != MILLI:
                special.append(monster)
            else:
                (struck if monster.id in recent else calm).append(monster)
            if monster.life < spec.life:
                wounded.append(monster)
    if len(wounded) > _MOST_GAUGES:
        player = frame.world.players[0]
        wounded.sort(key=lambda each: abs(each.x - player.x) + abs(each.y - player.y))
        del wounded[_MOST_GAUGES:]
    return groups
