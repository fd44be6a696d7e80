"""A quicker way to draw hundreds of monsters: a few poses of each, copied to whole pixels."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QImage

from editor.painting.play.frame import Frame
from editor.painting.raster import blank, device_pixels, painting
from editor.painting.sprites import MONSTER_SIZE, draw_sprite
from runtime.engine.entities import Monster
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import CELL
from runtime.formats.images import Images

Rank = list[tuple[float, float, float, float, QImage]]
"""For each monster, its corner and its last step in device pixels of the map, and its pose."""

_POSES = 32
_MOST_KEPT = 2048


class Crowd:
    """For monsters of the usual size, with nothing to show but their sprite."""

    def __init__(self, images: Images | None, flash: float = 0, zoom: float = 1) -> None:
        self._images, self._flash, self._zoom = images, flash, zoom
        self._size = 0
        self._poses: dict[tuple[str, int], QImage] = {}

    def paint(self, frame: Frame, monsters: Iterable[Monster]) -> None:
        paint_rank(frame, self.muster(frame, monsters))

    def muster(self, frame: Frame, monsters: Iterable[Monster]) -> Rank:
        """Those in view. It holds for every frame of this tick that has the same scale."""
        camera, ratio, poses = frame.camera, frame.art.ratio, self._poses
        size = round(MONSTER_SIZE * self._zoom * camera.scale * ratio)
        if size != self._size or len(poses) > _MOST_KEPT:
            self._size = size
            poses.clear()
        # Only a creator's image has corners, which need room when it is turned.
        side = size + 2 * (size // 5 + 1) if self._images else size
        unit, half, (before, after) = camera.scale * ratio / CELL, side / 2, frame.motion.ends()
        shown = frame.reach(3)
        near, far = (camera.to_world(at) * CELL for at in (shown.topLeft(), shown.bottomRight()))
        left, top, right, bottom = near.x(), near.y(), far.x(), far.y()
        rank: Rank = []
        for monster in monsters:
            x, y, angle = now = after[monster.id]
            if left < x < right and top < y < bottom:
                old_x, old_y, _ = before.get(monster.id, now)
                key = (monster.spec.sprite, round(angle * _POSES / TURN) % _POSES)
                if (pose := poses.get(key)) is None:
                    pose = poses[key] = self._render(*key, side)
                dx, dy = (x - old_x) * unit, (y - old_y) * unit
                rank.append((x * unit - half, y * unit - half, dx, dy, pose))
        return rank

    def _render(self, sprite: str, pose: int, side: int) -> QImage:
        image = blank(side, side)
        with painting(image) as painter:
            centre, angle = QPointF(side / 2, side / 2), pose * 360 / _POSES
            draw_sprite(painter, sprite, centre, self._size, angle, self._images, self._flash)
        return image


def paint_rank(frame: Frame, rank: Rank) -> None:
    with device_pixels(frame.painter) as ratio:
        left, top, back = frame.camera.x * ratio, frame.camera.y * ratio, 1 - frame.blend
        draw = frame.painter.drawImage
        for x, y, dx, dy, pose in rank:
            draw(QPoint(round(left + x - dx * back), round(top + y - dy * back)), pose)
