"""An attack's numbers in words, for the timeline and the storyboard."""

from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.engine.specs import AttackSpec
from runtime.i18n import tr
from runtime.limits import MAX_ROOM_SIDE


def seconds_text(ticks: float) -> str:
    return tr("{seconds} s", seconds=f"{ticks / TICKS_PER_SECOND:g}")


def band_text(attack: AttackSpec) -> str:
    near, far = (f"{round(distance / CELL, 2):g}" for distance in (attack.beyond, attack.within))
    if attack.within >= 2 * MAX_ROOM_SIDE * CELL:
        return tr("At any distance") if attack.beyond < 0 else tr("Beyond {near} cells", near=near)
    if attack.beyond < 0:
        return tr("Within {far} cells", far=far)
    return tr("From {near} to {far} cells", near=near, far=far)
