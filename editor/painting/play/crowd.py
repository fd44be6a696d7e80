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

_POSES = 32
_MOST_KEPT = 2048


class Crowd:
    def __init__(self, images: Images | None, flash: float = 0, zoom: float = 1) -> None:
        self._images, self._flash, self._zoom = images, flash, zoom
        self._size = 0
        self._poses: dict[tuple[str, int], QImage] = {}

    def paint(self, frame: Frame, monsters: Iterable[Monster]) -> None:
        """For monsters of the usual size, with nothing to show but their sprite."""
        camera, pose_of, blend, poses = frame.camera, frame.motion.pose, frame.blend, self._poses
        with device_pixels(frame.painter) as ratio:
            size = round(MONSTER_SIZE * self._zoom * camera.scale * ratio)
            if size != self._size or len(poses) > _MOST_KEPT:
                self._size = size
                poses.clear()
            side, unit = size + 2 * (size // 5 + 1), camera.scale * ratio / CELL
            left, top = camera.x * ratio - side / 2, camera.y * ratio - side / 2
            view = frame.viewport
            x_range = range(round(view.left() * ratio) - side, round((view.right() + 1) * ratio))
            y_range = range(round(view.top() * ratio) - side, round((view.bottom() + 1) * ratio))
            draw = frame.painter.drawImage
            for monster in monsters:
                x, y, angle = pose_of(monster, blend)
                x, y = round(left + x * unit), round(top + y * unit)
                if x in x_range and y in y_range:
                    key = (monster.spec.sprite, round(angle * _POSES / TURN) % _POSES)
                    if key not in poses:
                        poses[key] = self._render(*key, side)
                    draw(QPoint(x, y), poses[key])

    def _render(self, sprite: str, pose: int, side: int) -> QImage:
        image = blank(side, side)
        with painting(image) as painter:
            centre = QPointF(side / 2, side / 2)
            angle = pose * 360 / _POSES
            draw_sprite(painter, sprite, centre, self._size, angle, self._images, self._flash)
        return image
