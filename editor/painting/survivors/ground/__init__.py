"""The ground of an endless world, and all that is built on it."""

from editor.painting.survivors.ground.far import far_image
from editor.painting.survivors.ground.painter import GroundPainter

__all__ = ["GroundPainter", "far_image"]
