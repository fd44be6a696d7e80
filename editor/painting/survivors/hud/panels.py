"""Keeps each part of the HUD as an image, since words are slow to draw and seldom change."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage

from editor.painting.play.frame import Frame
from editor.painting.raster import painting

ValuesT = TypeVar("ValuesT")

PANEL = QColor("#0b0e19")


class Panels:
    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, QImage]] = {}

    def paint(
        self,
        frame: Frame,
        box: QRect,
        draw: Callable[[Frame, QRectF, ValuesT], None],
        values: ValuesT,
    ) -> None:
        """`draw` may show nothing that is not in `values`."""
        if box.isEmpty():
            return
        ratio = frame.art.ratio
        key, kept = (box.size(), ratio, values), self._kept.get(draw)
        if kept is None or kept[0] != key:
            image = QImage(box.size() * ratio, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(ratio)
            image.fill(PANEL)
            with painting(image) as painter:
                painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform, False)
                inside = QRectF(0, 0, box.width(), box.height())
                draw(replace(frame, painter=painter), inside, values)
            kept = self._kept[draw] = (key, image)
        frame.painter.drawImage(box.topLeft(), kept[1])
