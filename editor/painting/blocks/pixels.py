"""Arithmetic on arrays of premultiplied ARGB pixels, two channels at a time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from editor.painting.raster import PREMULTIPLIED

Pixels = NDArray[np.uint32]

_PAIR = np.uint32(0x00FF00FF)
_ALPHA = np.uint32(0xFF000000)


def packed(colours: NDArray[Any]) -> Pixels:
    """From red, green, blue and alpha, each from 0 to 1, along the last axis."""
    red, green, blue, alpha = np.moveaxis((colours * 255 + 0.5).astype(np.uint32), -1, 0)
    pixels: Pixels = alpha << 24 | red << 16 | green << 8 | blue
    return pixels


def darkened(pixels: Pixels, light: NDArray[Any]) -> Pixels:
    """`light` is in 256ths."""
    red_blue = (pixels & _PAIR) * light >> 8 & _PAIR
    green = (pixels & 0xFF00) * light >> 8 & 0xFF00
    result: Pixels = pixels & _ALPHA | red_blue | green
    return result


def over(front: Pixels, back: Pixels) -> Pixels:
    through = 256 - (front >> 24)
    red_blue = (back & _PAIR) * through >> 8 & _PAIR
    alpha_green = (back >> 8 & _PAIR) * through & ~_PAIR
    result: Pixels = front + (red_blue | alpha_green)
    return result


def as_image(pixels: Pixels) -> QImage:
    """It shares the array's memory: copy it to keep it."""
    height, width = pixels.shape
    return QImage(pixels.data, width, height, 4 * width, PREMULTIPLIED)
