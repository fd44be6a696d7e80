"""The look of each galaxy: the form and colours of its gas, and the tint of its walls."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from hashlib import shake_128
from typing import Final

from PySide6.QtGui import QColor


class Form(Enum):
    CLOUDS = auto()
    SPIRAL = auto()
    FILAMENTS = auto()
    CURTAINS = auto()
    STREAKS = auto()
    SHELLS = auto()
    HORIZON = auto()
    RING = auto()


@dataclass(frozen=True)
class Galaxy:
    name: str
    form: Form
    space: str
    gas: str
    glow: str
    wall: str
    rim: str


_BUILT_IN: Final = {
    galaxy.name: galaxy
    for galaxy in (
        Galaxy("nebula", Form.CLOUDS, "#08061a", "#4a2088", "#b03a86", "#5a5c88", "#c79cff"),
        Galaxy("spiral", Form.SPIRAL, "#040818", "#24489c", "#c0a070", "#54648a", "#7dbcff"),
        Galaxy("ember", Form.FILAMENTS, "#100506", "#661a14", "#c2601a", "#685a5e", "#ff9a44"),
        Galaxy("aurora", Form.CURTAINS, "#030c16", "#12805f", "#54309a", "#4a6a78", "#5cf5c8"),
        Galaxy("frost", Form.STREAKS, "#06101e", "#1e557c", "#6c9cb8", "#6c88a6", "#e0f6ff"),
        Galaxy("toxic", Form.SHELLS, "#060c05", "#2a5412", "#82961c", "#5c675a", "#ccf25a"),
        Galaxy("dusk", Form.HORIZON, "#0c0920", "#5e2c48", "#d07c3c", "#76607a", "#ffbc94"),
        Galaxy("void", Form.RING, "#020205", "#1c1c30", "#7c7ca0", "#545866", "#ccd2e6"),
    )
}


def seeded_bytes(seed: str, count: int) -> bytes:
    """Random bytes that are the same in every process and release."""
    return shake_128(seed.encode("utf-8", "replace")).digest(count)


@lru_cache(maxsize=64)
def galaxy_named(name: str) -> Galaxy:
    """A built-in galaxy, or one made up from the name."""
    name = name.strip().casefold()
    if name in _BUILT_IN:
        return _BUILT_IN[name]
    form, hue, shift = seeded_bytes(name, 3)

    def shade(turn: float, saturation: float, value: float) -> str:
        return QColor.fromHsvF((hue / 256 + turn) % 1, saturation, value).name()

    second = (0.08 + shift % 128 / 800) * (1 if shift < 128 else -1)
    return Galaxy(
        name,
        list(Form)[form % len(Form)],
        space=shade(0, 0.7, 0.07),
        gas=shade(0, 0.76, 0.4),
        glow=shade(second, 0.66, 0.6),
        wall=shade(0, 0.26, 0.48),
        rim=shade(0, 0.5, 1),
    )
