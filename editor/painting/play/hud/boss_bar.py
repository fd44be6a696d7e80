"""A boss's name, life, phases and enrage timer, on one line."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from editor.painting.play.frame import ABSORB, CAUTION, HURT, INK, MUTED, TEXT, Frame
from editor.painting.play.hud import readout
from editor.painting.play.hud.lettering import RIGHT, bar, write
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.i18n import tr

_LONGEST = 520
_SOON = 15 * TICKS_PER_SECOND


def paint_boss_bar(
    frame: Frame, box: QRectF, pixels: int, colour: str = HURT, name: str = ""
) -> None:
    if (boss := readout.boss(frame.world)) is None:
        return
    painter, y, thick, gap = frame.painter, box.center().y(), round(pixels * 0.7), pixels * 0.7
    left, right, small = box.left(), box.right(), max(10, pixels - 2)
    left += write(painter, name or boss.spec.name, left, y, pixels, most=box.width() * 0.3) + gap
    if phase := readout.phase_name(boss):
        most = box.width() * 0.22
        left += write(painter, phase, left, y, small, MUTED, bold=False, most=most) + gap
    if (ticks := readout.ticks_to_enrage(boss, frame.world.tick)) is not None:
        time = clock(ticks + TICKS_PER_SECOND - 1)
        text = tr("Enrage {time}", time=time) if ticks else tr("Enraged")
        urgency = HURT if not ticks else CAUTION if ticks <= _SOON else MUTED
        end = min(right, left + _LONGEST + 9 * small)
        right = (
            end - write(painter, text, end, y, small, urgency, RIGHT, most=box.width() / 4) - gap
        )
    track = QRectF(left, round(y - thick / 2), min(_LONGEST, right - left), thick)
    bar(painter, track, boss.life / boss.spec.life, colour)
    shield = boss.shielding(frame.world.tick) / boss.spec.life
    under = QRectF(track.left(), track.bottom() + 1, track.width(), thick // 3)
    bar(painter, under, shield, ABSORB, trough=False)
    for share in readout.phase_marks(frame.world, boss):
        x = round(track.left() + track.width() * share)
        painter.fillRect(QRectF(x - 2, track.top(), 4, thick), QColor(INK))
        painter.fillRect(QRectF(x - 1, track.top() - 2, 2, thick + 4), QColor(TEXT))
