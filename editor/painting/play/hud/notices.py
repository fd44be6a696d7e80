"""What comes and goes over the room: announcements and alarms."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient

from editor.painting.markers import EXIT_COLOUR
from editor.painting.play.frame import HURT, LIFE, TEXT, Frame
from editor.painting.play.hud import readout
from editor.painting.play.hud.lettering import CENTRE, plate, width_of, write
from editor.painting.play.hud.strips import BOSS_STRIP, is_roomy
from editor.painting.raster import faded
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import tr
from runtime.modes.dungeon.session import DungeonSession

_ANNOUNCED_TICKS = 2 * TICKS_PER_SECOND
_FADE_TICKS = 8
_WOUND_TICKS = 7


def paint_notices(frame: Frame, session: DungeonSession, groups: int, since: int | None) -> None:
    """`since` is the tick at which the current group, or the exit, was announced."""
    pixels = 15 if is_roomy(frame.viewport) else 10
    y = frame.field.top() + pixels * 0.5
    if not is_roomy(frame.viewport) and readout.boss(frame.world):
        y += BOSS_STRIP
    if alarm := readout.alarm(frame.world, frame.now):
        seconds = f"{alarm.seconds:.1f}"
        if alarm.exposed:
            paint_banner(frame, tr("Take cover! {seconds} s", seconds=seconds), y, pixels, HURT)
        else:
            paint_banner(frame, tr("In cover {seconds} s", seconds=seconds), y, pixels, LIFE)
    elif since is not None and (left := since + _ANNOUNCED_TICKS - frame.now) > 0:
        heading, name, _ = readout.objective(session, groups)
        text = tr("{group}: {name}", group=heading, name=name) if name.strip() else heading
        if session.goals:
            paint_banner(frame, tr("The exit is open"), y, pixels, EXIT_COLOUR, left)
        else:
            paint_banner(frame, text, y, pixels, TEXT, left)


def paint_standing_notice(frame: Frame, text: str) -> None:
    pixels = 15 if is_roomy(frame.viewport) else 10
    paint_banner(frame, text, frame.field.bottom() - pixels * 2.8, pixels, TEXT)


def paint_wound(frame: Frame, hit_at: int) -> None:
    """The sides of the view redden after a hit, for eyes that are on the target."""
    strength = 1 - (frame.now + 1 - hit_at) / _WOUND_TICKS
    if strength <= 0:
        return
    field = frame.field
    depth = field.width() * 0.04
    for edge, inner in (
        (field.left(), field.left() + depth),
        (field.right(), field.right() - depth),
    ):
        glow = QLinearGradient(edge, 0, inner, 0)
        glow.setStops([(0, faded(HURT, 0.4 * strength)), (1, faded(HURT, 0))])
        side = QRectF(QPointF(edge, field.top()), QPointF(inner, field.bottom()))
        frame.painter.fillRect(side.normalized(), glow)


def paint_banner(
    frame: Frame, text: str, y: float, pixels: int, colour: str, ticks_left: float = _FADE_TICKS
) -> None:
    most = frame.field.width() * 0.8
    width = min(most, width_of(text, pixels + 1)) + 2 * pixels
    box = QRectF(frame.field.center().x() - width / 2, y, width, pixels * 2.1)
    frame.painter.setOpacity(_opacity(frame, box, ticks_left))
    plate(frame.painter, box, rim=faded(colour, 0.6))
    centre = box.center()
    write(frame.painter, text, centre.x(), centre.y(), pixels + 1, colour, CENTRE, most=most)
    frame.painter.setOpacity(1)


def _opacity(frame: Frame, box: QRectF, ticks_left: float) -> float:
    """A notice fades at its end, and never hides the ship."""
    in_the_way = box.adjusted(-24, -24, 24, 24).contains(frame.place(frame.world.players[0]))
    return min(0.4 if in_the_way else 1, ticks_left / _FADE_TICKS)
