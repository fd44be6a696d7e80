"""A galaxy's gas: a small image of shaped noise, which the backdrop stretches under its stars."""

from collections.abc import Callable
from math import hypot
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage

from editor.painting.galaxies import Form, Galaxy, seeded_bytes

Field = NDArray[np.floating[Any]]

WIDTH: Final = 512
HEIGHT: Final = 320
_X = np.linspace(-1.6, 1.6, WIDTH, dtype=np.float32)[None, :]
_Y = np.linspace(-1, 1, HEIGHT, dtype=np.float32)[:, None]

_BODIES = {Form.HORIZON: (-0.5, 3.3, 2.85), Form.RING: (0.55, -0.2, 0.27)}
"""The centre and radius of a planet or a black hole."""


def hides_stars(galaxy: Galaxy, column: float, row: float) -> bool:
    """Whether a solid body covers that pixel of the gas."""
    x, y, radius = _BODIES.get(galaxy.form, (0, 0, 0))
    return hypot((column / WIDTH - 0.5) * 3.2 - x, (row / HEIGHT - 0.5) * 2 - y) < radius


def gas_image(galaxy: Galaxy) -> QImage:
    broad, fine = _noise(galaxy.name + "/broad", 3, 0.58), _noise(galaxy.name + "/fine", 5, 0.66)
    broad, fine = _swirled(broad, fine, 46), _swirled(fine, broad, 60)
    gas, glow = (np.clip(field, 0, 1) for field in _FORMS[galaxy.form](broad, fine))
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGBX8888)
    image.fill(QColor("black"))
    pixels = np.frombuffer(image.bits(), np.uint8).reshape(HEIGHT, WIDTH, 4)
    colours = [QColor(colour) for colour in (galaxy.space, galaxy.gas, galaxy.glow)]
    for channel, read in enumerate((QColor.red, QColor.green, QColor.blue)):
        space, cloud, bright = (read(colour) for colour in colours)
        level = space + (cloud - space) * gas
        pixels[..., channel] = level + (bright - level) * glow
    return image.convertToFormat(QImage.Format.Format_RGB32)


def _noise(seed: str, cells: int, roughness: float) -> Field:
    """Six octaves of value noise around 0, mostly within -0.5 and 0.5."""
    total = np.zeros((HEIGHT, WIDTH), np.float32)
    for octave in range(6):
        down = cells << octave
        across = down * WIDTH // HEIGHT
        random = np.frombuffer(seeded_bytes(f"{seed}{octave}", (down + 2) * (across + 2)), np.int8)
        lattice = random.reshape(down + 2, across + 2) * np.float32(roughness**octave / 300)
        total += _stretched(_stretched(lattice.T, WIDTH).T, HEIGHT)
    total -= total.mean()
    return total


def _stretched(rows: Field, count: int) -> Field:
    places = np.linspace(0.37, len(rows) - 1.01, count, dtype=np.float32)
    before = places.astype(np.intp)
    share = (places % 1)[:, None]
    result: Field = np.diff(rows, axis=0)[before]
    result *= share * share * (3 - 2 * share)
    result += rows[before]
    return result


def _swirled(field: Field, by: Field, reach: int) -> Field:
    """Pushes one noise about with another, which turns blots into wisps."""
    rows = np.abs(np.arange(HEIGHT, dtype=np.float32)[:, None] + by * reach)
    columns = np.abs(np.arange(WIDTH, dtype=np.float32) + by[::-1, ::-1] * reach)
    rows = HEIGHT - 1 - np.abs(HEIGHT - 1 - rows)
    columns = WIDTH - 1 - np.abs(WIDTH - 1 - columns)
    swirled: Field = field.take(rows.astype(np.int32) * WIDTH + columns.astype(np.int32))
    return swirled


def _bell(distance: Field, width: float) -> Field:
    bell: Field = 1 / (1 + np.square(distance / width)) ** 2
    return bell


def _clouds(broad: Field, fine: Field) -> tuple[Field, Field]:
    band = _bell(_Y + 0.4 * _X + broad * 1.2, 1.0)
    return band * (0.75 + fine * 1.3) + broad * 0.3, band**3 * (0.3 + fine * 1.1)


def _spiral(broad: Field, fine: Field) -> tuple[Field, Field]:
    x, y = (_X - 0.15) * 0.92 - _Y * 0.38, ((_X - 0.15) * 0.38 + _Y * 0.92) * 1.7
    radius = np.sqrt(x * x + y * y) + 0.01
    arms = 0.5 + 0.5 * np.cos(2 * np.arctan2(y, x) - 5.2 * np.log(radius) + broad * 1.5)
    disc = _bell(radius, 1.7)
    return disc * (0.2 + arms * arms * (0.95 + fine * 1.7)), _bell(radius, 0.36) * (0.8 + fine / 3)


def _filaments(broad: Field, fine: Field) -> tuple[Field, Field]:
    heat = np.clip(0.55 + 0.25 * _Y - 0.12 * _X + broad, 0, 1)
    return heat * (0.8 + fine * 1.2), _bell(fine + broad * 0.4, 0.11) * heat * heat * 0.6


def _curtains(broad: Field, fine: Field) -> tuple[Field, Field]:
    rays = 0.78 + fine[HEIGHT // 2] * 0.75 + fine * 0.25
    gas, glow = broad * 0.1 + 0.04, broad * 0
    for level, turn in ((0.55, 0.4), (-0.2, 2.6)):
        above = level + 0.2 * np.sin(_X * 2.1 + turn) - 0.16 * _X + broad * 0.12 - _Y
        gas = gas + np.where(above > 0, _bell(above, 0.42), _bell(above, 0.09)) * rays * 0.8
        glow = glow + _bell(above - 0.42, 0.3) * rays * 0.42
    return gas, glow


def _streaks(broad: Field, fine: Field) -> tuple[Field, Field]:
    across = _Y - 0.5 * _X + broad * 0.16
    streaks = np.interp(across, np.linspace(-2, 2, WIDTH), fine[HEIGHT // 3]).astype(np.float32)
    band = _bell(across, 1.3)
    return band * (0.62 + streaks * 1.1 + fine * 0.5), band**3 * (0.1 + streaks * 0.6 + fine * 0.3)


def _shells(broad: Field, fine: Field) -> tuple[Field, Field]:
    gas, glow = broad * 0.5 + 0.14, fine * 0
    for x, y, size in ((-0.75, -0.2, 0.66), (0.7, 0.45, 0.5), (1.1, -0.62, 0.3)):
        outside = np.sqrt((_X - x) ** 2 + (_Y - y) ** 2) - size + broad * 0.25 + fine * 0.12
        gas = gas + _bell(outside + 0.06, 0.3) * (0.6 + fine)
        glow = glow + _bell(outside, 0.07) * (0.26 + fine * 0.7)
    return gas, glow


def _horizon(broad: Field, fine: Field) -> tuple[Field, Field]:
    x, y, radius = _BODIES[Form.HORIZON]
    height = np.hypot(_X - x, _Y - y) - radius
    sky = np.clip(height * 60 + 0.5, 0, 1)
    sun = _bell(_X - 0.35, 1.5)
    gas = _bell(height, 1.15) * (0.85 + broad * 0.7 + fine * 0.4) * (0.3 + 0.7 * sky)
    return gas, sun * (_bell(height, 0.3) * sky * (0.55 + fine * 0.5) + _bell(height, 0.04) * 0.3)


def _ring(broad: Field, fine: Field) -> tuple[Field, Field]:
    across, down, hole = _BODIES[Form.RING]
    x, y = _X - across, _Y - down
    radius = np.sqrt(x * x + y * y)
    outside = np.clip((radius - hole) * 50, 0, 1)
    disc = _bell(y + x * 0.25, 0.06) * _bell(x, 0.9)
    glow = _bell(radius - hole - 0.01, 0.06) * outside * 0.55 + disc * (0.55 + fine * 0.5)
    return (_bell(radius, 1.0) * (1 + fine) + broad * 0.5 + 0.1) * outside, glow


_FORMS: Final[dict[Form, Callable[[Field, Field], tuple[Field, Field]]]] = {
    Form.CLOUDS: _clouds,
    Form.SPIRAL: _spiral,
    Form.FILAMENTS: _filaments,
    Form.CURTAINS: _curtains,
    Form.STREAKS: _streaks,
    Form.SHELLS: _shells,
    Form.HORIZON: _horizon,
    Form.RING: _ring,
}
