"""What lies on the ground or flies over it, by the hundred."""

from math import pi, sin

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage

from editor.painting.play.frame import Frame
from editor.painting.raster import device_pixels
from editor.painting.survivors.art.sites import DROPS
from editor.painting.survivors.icons import upright
from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.run import Drop
from runtime.modes.survivors.vocabulary import DropKind

_SIZES = {
    DropKind.SHARD: 0.7,
    DropKind.EMERALD: 0.6,
    DropKind.POWDER: 0.55,
    DropKind.CHICKEN: 1.0,
    DropKind.MAGNET: 1.1,
    DropKind.NUKE: 1.4,
    DropKind.ECHO: 1.2,
}
"""In cells."""
_HEAP = 1.5
"""A shard that is worth several is this much larger."""
_ARC_TICKS, _ARC_CELLS = 14, 0.9


class DropPainter:
    def __init__(self) -> None:
        self._before: dict[int, tuple[int, int]] = {}
        self._after: dict[int, tuple[int, int]] = {}
        self._scale = 0.0
        self._images: dict[DropKind | None, tuple[QImage, float]] = {}

    def record(self, drops: list[Drop]) -> None:
        """Takes the places of those in flight, at the end of a tick."""
        self._before = self._after
        self._after = {drop.id: (drop.x, drop.y) for drop in drops if drop.flown}

    def paint(self, frame: Frame, drops: list[Drop]) -> None:
        camera, view, blend, before = frame.camera, frame.field, frame.blend, self._before
        with device_pixels(frame.painter) as ratio:
            scale = camera.scale * ratio
            images, unit, draw = self._at_scale(scale), scale / CELL, frame.painter.drawImage
            left, top = camera.x * ratio, camera.y * ratio
            least_x, most_x = view.left() * ratio - scale, view.right() * ratio + scale
            least_y, most_y = view.top() * ratio - scale, view.bottom() * ratio + scale
            for drop in drops:
                x, y = left + drop.x * unit, top + drop.y * unit
                if not (least_x < x < most_x and least_y < y < most_y):
                    continue
                if flown := drop.flown:
                    if (old := before.get(drop.id)) is not None:
                        x += (old[0] - drop.x) * unit * (1 - blend)
                        y += (old[1] - drop.y) * unit * (1 - blend)
                    y -= sin(pi * min(1, (flown - 1 + blend) / _ARC_TICKS)) * _ARC_CELLS * scale
                kind = drop.kind
                image, half = images[None if kind is DropKind.SHARD and drop.value > 1 else kind]
                draw(QPoint(round(x - half), round(y - half)), image)

    def _at_scale(self, scale: float) -> dict[DropKind | None, tuple[QImage, float]]:
        """Each kind's image, and half its side. None stands for a heap of shards."""
        if scale != self._scale:
            self._scale = scale
            self._images = {kind: _image(kind, scale) for kind in DropKind}
            self._images[None] = _image(DropKind.SHARD, scale * _HEAP)
        return self._images


def _image(kind: DropKind, scale: float) -> tuple[QImage, float]:
    image = upright(DROPS[kind], round(_SIZES[kind] * scale))
    return image, image.width() / 2
