"""The keyboard and the mouse, turned into one quantised input for each tick."""

from typing import ClassVar, Final

from PySide6.QtCore import QPointF, Qt

from editor.painting.camera import Camera
from runtime.engine.aiming import nearest_monster
from runtime.engine.controls import (
    DASH,
    PRIMARY,
    SECONDARY,
    SHIELD,
    direction_of,
    heading_of,
    pack_input,
)
from runtime.engine.entities import NOBODY
from runtime.engine.numbers.angles import angle_of
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.engine.world import World
from runtime.i18n import tr

Key = Qt.Key
Mouse = Qt.MouseButton
Control = int | Mouse

MOVES: Final[dict[Control, tuple[int, int]]] = {
    **dict.fromkeys((Key.Key_Up, Key.Key_W, Key.Key_Z), (0, -1)),
    **dict.fromkeys((Key.Key_Left, Key.Key_A, Key.Key_Q), (-1, 0)),
    **dict.fromkeys((Key.Key_Down, Key.Key_S), (0, 1)),
    **dict.fromkeys((Key.Key_Right, Key.Key_D), (1, 0)),
}
# None lies next to R, which throws the run away.
BUTTONS: Final[dict[Control, int]] = {
    **dict.fromkeys((Mouse.LeftButton, Key.Key_J, Key.Key_X), PRIMARY),
    **dict.fromkeys((Mouse.RightButton, Key.Key_K, Key.Key_C), SECONDARY),
    **dict.fromkeys((Key.Key_Space, Key.Key_L), SHIELD),
    **dict.fromkeys((Key.Key_Shift, Key.Key_V), DASH),
}

_NUDGE = 6
"""Pixels that the mouse may drift without taking over the aim."""
_MOUSE_PATIENCE = 3 * TICKS_PER_SECOND
"""A weapon's key takes the aim back from a mouse that has lain still this long."""


def key_caps(with_mouse: bool) -> tuple[str, ...]:
    """What the HUD writes under the two weapons, the shield and the dash."""
    weapons = (tr("Left click"), tr("Right click")) if with_mouse else ("J / X", "K / C")
    return (*weapons, tr("Space"), tr("Shift"))


def control_hints(restarts: bool = True) -> tuple[tuple[str, str], ...]:
    """What each control does, and its keys."""
    return (
        (tr("Move"), tr("Arrows, WASD or ZQSD")),
        (tr("Fire"), tr("Left click, J or X")),
        (tr("Second weapon"), tr("Right click, K or C")),
        (tr("Shield"), tr("Space or L")),
        (tr("Dash"), tr("Shift or V")),
        (tr("Pause"), tr("Esc or P")),
        *([(tr("Restart"), tr("R or F5"))] if restarts else []),
    )


class Helm:
    buttons: ClassVar[dict[Control, int]] = BUTTONS

    def __init__(self) -> None:
        self.with_mouse = False
        self.target = NOBODY
        """The monster that the keyboard aims at."""
        self._held: dict[Control, None] = {}
        """Oldest first, since of two opposite keys the later one wins."""
        self._tapped: dict[Control, None] = {}
        self._pointer: QPointF | None = None
        self._still_ticks = 0

    def knows(self, control: Control) -> bool:
        return control in MOVES or control in self.buttons

    def press(self, control: Control, repeat: bool = False) -> None:
        if control in self._held or not self.knows(control):
            return
        self._held[control] = None
        if repeat:
            return
        self._tapped.pop(control, None)
        self._tapped[control] = None
        if isinstance(control, Mouse):
            self.with_mouse, self._still_ticks = True, 0
        elif BUTTONS.get(control) in (PRIMARY, SECONDARY) and self._still_ticks > _MOUSE_PATIENCE:
            self.with_mouse = False

    def release(self, control: Control) -> None:
        self._held.pop(control, None)

    def release_buttons(self) -> None:
        self._held = {control: None for control in self._held if control in MOVES}
        self._tapped.clear()

    def release_all(self) -> None:
        self._held.clear()
        self._tapped.clear()

    def point_at(self, place: QPointF) -> None:
        last = self._pointer
        if last is None:
            # A pointer that merely lies over the page when it appears has not moved.
            self._pointer = place
        elif self.with_mouse or (place - last).manhattanLength() > _NUDGE:
            self._pointer, self.with_mouse, self._still_ticks = place, True, 0

    def mouse_aim(self, world: World, camera: Camera) -> int | None:
        if not self.with_mouse or self._pointer is None:
            return None
        spot, ship = camera.to_world(self._pointer), world.players[0]
        return angle_of(round(spot.x() * CELL) - ship.x, round(spot.y() * CELL) - ship.y)

    def sample(self, world: World, camera: Camera) -> int:
        """The input for the next tick. A key counts if it was down at any time since the last."""
        dx = dy = buttons = 0
        for control in (*self._held, *self._tapped):
            x, y = MOVES.get(control, (0, 0))
            dx, dy, buttons = x or dx, y or dy, buttons | self.buttons.get(control, 0)
        self._tapped.clear()
        self._still_ticks += 1
        direction = direction_of(dx, dy)
        return pack_input(direction, buttons, self._aim(world, camera, direction))

    def _aim(self, world: World, camera: Camera, direction: int) -> int:
        ship, self.target = world.players[0], NOBODY
        if (angle := self.mouse_aim(world, camera)) is not None:
            return angle
        if (monster := nearest_monster(world, ship)) is not None:
            self.target = monster.id
            return angle_of(monster.x - ship.x, monster.y - ship.y)
        return heading_of(direction) if direction else ship.facing
