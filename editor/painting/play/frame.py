"""One picture of a session: what every layer of the scene draws with."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QFont, QGuiApplication, QPainter

from editor.painting.camera import Camera
from editor.painting.play.art import Art
from editor.painting.play.motion import Motion
from runtime.engine.entities import Unit
from runtime.engine.numbers.units import CELL
from runtime.engine.world import World

# The game is always played against space, so these do not follow the window's theme.
FRIEND: Final = "#5fe3ff"
FOE: Final = "#ff6a3d"
LIFE: Final = "#4be37a"
HURT: Final = "#ff4d5e"
CAUTION: Final = "#ffd23f"
ABSORB: Final = "#6cb4ff"
MIRROR: Final = "#f3d9ff"
POISON: Final = "#a6e22e"
TEXT: Final = "#eef3ff"
MUTED: Final = "#9aa6c2"
INK: Final = "#070912"


@dataclass
class Frame:
    painter: QPainter
    camera: Camera
    viewport: QRect
    field: QRectF
    """The part of the viewport that the HUD leaves free."""
    world: World
    motion: Motion
    art: Art
    blend: float
    now: float
    """In ticks, with a fraction."""

    def point(self, x: float, y: float) -> QPointF:
        """The pixel for a place in the engine's units."""
        camera = self.camera
        unit = camera.scale / CELL
        return QPointF(camera.x + x * unit, camera.y + y * unit)

    def place(self, unit: Unit) -> QPointF:
        x, y, _ = self.motion.pose(unit, self.blend)
        return self.point(x, y)

    def reach(self, cells: float) -> QRectF:
        """Where the centre of something of that radius must lie for it to show."""
        margin = cells * self.camera.scale
        return QRectF(self.viewport).adjusted(-margin, -margin, margin, margin)


@lru_cache(maxsize=64)
def font(pixels: int, bold: bool = True) -> QFont:
    result = QFont(QGuiApplication.font())
    result.setPixelSize(max(1, pixels))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setFeature(QFont.Tag("tnum"), 1)
    return result
