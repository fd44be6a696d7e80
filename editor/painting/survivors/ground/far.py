"""A world from far above: its materials' colours, shaded by its relief."""

import numpy as np
from PySide6.QtGui import QImage

from editor.painting.blocks.pixels import as_image, packed
from editor.painting.survivors.ground.tones import LEVELS, ground_colours, level_light
from runtime.modes.survivors.worlds.layout import Layout
from runtime.modes.survivors.worlds.noise import NOISE_RANGE
from runtime.modes.survivors.worlds.surface import surface_of

_SHARPEST_STEP = 4


def far_image(layout: Layout, left: int, top: int, width: int, height: int, step: int) -> QImage:
    """A pixel for every `step` cells, from the cell (left, top)."""
    xs, ys = left + step * np.arange(width), top + step * np.arange(height)
    is_second, heights = surface_of(layout, xs + step // 2, ys + step // 2)
    materials = ground_colours(layout.world)
    # Patches of a few pixels would be mere static under a map's markers.
    contrast = min(1, _SHARPEST_STEP / step) ** 0.45
    materials = materials.mean(0) + (materials - materials.mean(0)) * contrast
    levels = np.linspace(0, LEVELS - 1, NOISE_RANGE, dtype=np.float32)
    light = 1 + (level_light(levels) - 1) * contrast
    colours = np.ones((2, NOISE_RANGE, 4), np.float32)
    colours[..., :3] = materials[:, None] * light[:, None]
    return as_image(packed(colours).take(is_second * NOISE_RANGE + heights)).copy()
