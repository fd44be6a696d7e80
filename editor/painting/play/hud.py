"""What is drawn over a scene."""

from dataclasses import dataclass


@dataclass
class Hud:
    tags: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    hints: tuple[tuple[str, str], ...] = ()
