"""The player: its hop and shadow, what it wears, and the life that floats over it."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF

from editor.painting.play import art
from editor.painting.play.frame import ABSORB, FRIEND, INK, TEXT, Frame, font
from editor.painting.play.hud.lettering import bar
from editor.painting.play.hud.strips import share_colour
from editor.painting.raster import faded
from editor.painting.survivors.art.callings import CALLINGS
from editor.painting.survivors.art.gear import GEAR
from editor.painting.survivors.hud.readout import points
from editor.painting.survivors.standing import draw_figure, draw_shadow
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.vocabulary import STARTING_WEAPON

_SIZE = 2.2
"""In cells."""
_CALLING_OF = {weapon: calling for calling, weapon in STARTING_WEAPON.items()}


class HeroPainter:
    def __init__(self) -> None:
        self._heights = (0, 0)
        self._looks_west = False

    def record(self, run: Run) -> None:
        self._heights = (self._heights[1], run.build.hop.height)
        if abs(eastward := cos(run.player.facing * tau / TURN)) > 0.1:
            self._looks_west = eastward < 0

    def paint(self, frame: Frame, run: Run, flash: float) -> None:
        player, scale, painter = run.player, frame.camera.scale, frame.painter
        if player.life <= 0:
            return
        before, after = self._heights
        height = (before + (after - before) * frame.blend) / CELL
        ground, size = frame.place(player), _SIZE * scale
        feet = ground + QPointF(0, 0.4 * scale)
        draw_shadow(frame, feet, scale * max(0.7, 1.6 - round(height * 4) / 12))
        # In a horde, this ring is how the eye finds the player.
        frame.art.draw(painter, art.halo, FRIEND, ground, size, frame.now * 2 % 30)
        is_walking = not height and any(frame.motion.step_of(player))
        bob = abs(sin(frame.now * 0.7)) * 0.12 if is_walking else 0
        centre = ground - QPointF(0, (0.5 + bob + min(height, 6)) * scale)
        body = CALLINGS[_CALLING_OF[run.build.weapons[0].gear]]
        draw_figure(frame, body, centre, size, self._looks_west, flash)
        if run.tables.switches.passives_are_worn:
            _worn(frame, run, centre, size)
        if player.barrier:
            frame.art.draw(painter, art.bubble, ABSORB, centre, size * 1.25)
        if frame.world.tick <= player.protected_until > 0:
            frame.art.draw(painter, art.mirror, TEXT, centre, size * 1.45, frame.now * 3 % 60)
        _vitals(frame, run, centre - QPointF(0, size * 0.5 + 6))


def _worn(frame: Frame, run: Run, centre: QPointF, size: float) -> None:
    passives = run.build.passives
    for n, passive in enumerate(passives):
        angle = frame.now * 0.05 + n * tau / len(passives)
        at = centre + QPointF(cos(angle) * 0.55, sin(angle) * 0.22 + 0.2) * size
        draw_figure(frame, GEAR[passive.gear], at, size * 0.32)


def _vitals(frame: Frame, run: Run, at: QPointF) -> None:
    painter, player, stats = frame.painter, run.player, run.build.stats
    width, share = max(30, frame.camera.scale * 1.7), player.life / max(1, stats.max_life)
    track = QRectF(at.x() - width / 2, at.y() - 2, width, 4)
    painter.fillRect(track.adjusted(-1, -1, 1, 1), faded(INK, 0.85))
    bar(painter, track, share, share_colour(share), trough=False)
    figure = points(player.life)
    if player.barrier:
        shield = player.barrier / max(player.barrier, stats.max_shield)
        bar(painter, track.translated(0, 5).adjusted(0, 0, 0, -2), shield, ABSORB, trough=False)
        figure += f" + {points(player.barrier)}"
    frame.art.write(painter, figure, font(11), TEXT, at - QPointF(0, 10))
