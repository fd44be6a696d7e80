"""The keys of a run. Weapons fire by themselves, so nothing aims."""

from typing import ClassVar

from PySide6.QtCore import QPointF

from editor.actions import Actions
from editor.painting.camera import Camera
from editor.widgets.play.helm import Control, Helm, Key
from runtime.engine.controls import DASH, PRIMARY
from runtime.engine.world import World
from runtime.i18n import tr


class Walker(Helm):
    # No mouse button: a click meant for a chest would land on the reward that it opens.
    buttons: ClassVar[dict[Control, int]] = {
        **dict.fromkeys((Key.Key_Space, Key.Key_K), DASH),
        **dict.fromkeys((Key.Key_E, Key.Key_J), PRIMARY),
    }

    def point_at(self, place: QPointF) -> None:
        pass

    def _aim(self, world: World, camera: Camera, direction: int) -> int:
        return 0


def control_hints(actions: Actions, by_bot: bool = False) -> tuple[tuple[str, str], ...]:
    pauses = (actions.key_text("survivors.back"), actions.key_text("survivors.pause"))
    piloting = (
        (tr("Move"), tr("Arrows, WASD or ZQSD")),
        (tr("Jump"), tr("Space or K")),
        (tr("Interact"), tr("E or J")),
    )
    watching = ((tr("Speed"), actions.key_text("survivors.hurry")),)
    return (
        *(watching if by_bot else piloting),
        (tr("Stats"), actions.key_text("survivors.stats")),
        (tr("Pause"), " / ".join(filter(None, pauses))),
    )
