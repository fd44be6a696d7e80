"""Ships, monsters and their shots, with the shields and life that they show."""

from math import atan2, ceil, degrees, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from editor.painting.markers import bonus_colour
from editor.painting.play import art
from editor.painting.play.crowd import Crowd
from editor.painting.play.frame import (
    ABSORB,
    CAUTION,
    FOE,
    FRIEND,
    HURT,
    INK,
    LIFE,
    MIRROR,
    TEXT,
    Frame,
    font,
)
from editor.painting.play.hazards import emblems
from editor.painting.play.hud import readout
from editor.painting.raster import faded
from editor.painting.sprites import BOSS_SIZE, MONSTER_SIZE, draw_sprite
from runtime.engine.entities import Monster, Player, Unit
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import CELL, MILLI
from runtime.engine.specs import UnitSpec
from runtime.formats.images import Images
from runtime.levels.vocabulary import BonusType
from runtime.modes.dungeon.boss_specs import NEVER
from runtime.modes.dungeon.session import Arrival

_DEGREES = 360 / TURN
_FLASH_TICKS = 3
_MOST_PIPS = 12
_CROWD = 60
_BLINK_TICKS = 12
"""A shield or the protection blinks for its last ticks."""
_SMALLEST_SHOT = 13
_REACH = 3 * BOSS_SIZE
"""Cells: the largest boss shows from this far outside the view."""
_SPECTRE, _STEEL = "#bfe9ff", "#d5dbe8"
_TROUGH, _SPENT = faded(INK, 0.85), QColor("#3c4358")
_PIP, _HURT, _LIFE = QColor(TEXT), QColor(HURT), QColor(LIFE)


def size_of(spec: UnitSpec) -> float:
    return (BOSS_SIZE if spec.boss else MONSTER_SIZE) * spec.scale / MILLI


def paint_arrivals(
    frame: Frame, arrivals: list[Arrival], progress: float, images: Images | None
) -> None:
    """A ghost of each announced monster, in a ring that closes on it."""
    painter, shown = frame.painter, frame.reach(BOSS_SIZE)
    closing = 1.9 - 0.8 * round(progress * 16) / 16
    for arrival in arrivals:
        if shown.contains(centre := frame.point(arrival.x, arrival.y)):
            size = size_of(arrival.spec) * frame.camera.scale
            frame.art.draw(painter, art.halo, HURT, centre, size * closing)
            painter.setOpacity(0.25 + 0.45 * progress)
            draw_sprite(painter, arrival.spec.sprite, centre, size, -90, images)
            painter.setOpacity(1)


def paint_monsters(
    frame: Frame, hit_at: dict[int, int], images: Images | None, crowd: Crowd
) -> None:
    monsters, tick = frame.world.monsters, frame.world.tick
    bosses = [monster for monster in monsters if monster.spec.boss]
    others = [monster for monster in monsters if not monster.spec.boss]
    # Bosses first, so that they hide nobody.
    paint_sprites(frame, bosses, hit_at, images)
    if len(others) > _CROWD:
        apart = {m.id for m in others if m.spec.ghostly or m.spec.indestructible or m.bursts_at}
        apart.update(hit_at)
        crowd.paint(frame, (monster for monster in others if monster.id not in apart))
        others = [monster for monster in others if monster.id in apart]
    paint_sprites(frame, others, hit_at, images)

    shown = frame.reach(BOSS_SIZE)
    for monster in monsters:
        spec = monster.spec
        shielded = tick <= monster.absorb_until or tick <= monster.reflect_until
        gauged = spec.one_per_hit or monster.life < spec.life
        if (shielded or gauged or spec.riposte) and shown.contains(centre := frame.place(monster)):
            size = size_of(spec) * frame.camera.scale
            if shielded:
                _shields(frame, monster, centre, size)
            if gauged:
                _life(frame, monster, centre, size)
            if spec.riposte:
                _temper(frame, monster, centre, size)


def paint_ships(frame: Frame, hit_at: dict[int, int], aim: int | None) -> None:
    """`aim` turns the first ship to where the mouse is now, ahead of the next tick."""
    painter, size, tick = frame.painter, MONSTER_SIZE * frame.camera.scale, frame.world.tick
    # The first goes on top.
    for seat, ship in reversed(list(enumerate(frame.world.players))):
        if ship.life <= 0:
            continue
        x, y, angle = frame.motion.pose(ship, frame.blend)
        centre, facing = frame.point(x, y), (angle if seat or aim is None else aim) * _DEGREES
        _wake(frame, ship, centre, size, facing)
        if 0 < tick <= ship.overdrive_until:
            heat = bonus_colour(BonusType.OVERDRIVE).name()
            frame.art.draw(painter, art.glow, heat, centre, size * 1.9)
        flash = flash_of(frame, hit_at, ship)
        draw_sprite(painter, ship.spec.sprite, centre, size, facing, None, flash)
        _shields(frame, ship, centre, size)
        if tick < ship.protected_until < NEVER and _lit(frame, ship.protected_until):
            frame.art.draw(painter, art.halo, TEXT, centre, size * 1.6, frame.now * 5 % 30)
        if ship.life < ship.spec.life:
            _life(frame, ship, centre, size)


def paint_shots(frame: Frame) -> None:
    painter, scale, shown = frame.painter, frame.camera.scale, frame.reach(1)
    # Threats go on top.
    for shot in sorted(frame.world.shots, key=lambda s: not s.friendly):
        x, y, _ = frame.motion.pose(shot, frame.blend)
        if shown.contains(centre := frame.point(x, y)):
            drawing, colour = art.SHOTS.get(shot.weapon.name, art.SHOTS["cannon"])
            size = max(_SMALLEST_SHOT, scale * max(1.15, 6 * shot.weapon.radius / CELL))
            colour = FRIEND if shot.friendly else colour
            frame.art.draw(painter, drawing, colour, centre, size, shot.angle * _DEGREES)
            if shot.reflected:
                rim = MIRROR if shot.friendly else FOE
                frame.art.draw(painter, art.mirror, rim, centre, size * 0.55)


def paint_target(frame: Frame, target: int) -> None:
    """Brackets around the monster that the keyboard aims at."""
    for monster in frame.world.monsters:
        if monster.id == target:
            size = (size_of(monster.spec) + 0.35) * frame.camera.scale
            frame.art.draw(frame.painter, art.brackets, FRIEND, frame.place(monster), size)


def paint_sprites(
    frame: Frame,
    monsters: list[Monster],
    hit_at: dict[int, int],
    images: Images | None,
    zoom: float = 1,
) -> None:
    shown, scale = frame.reach(_REACH * zoom), frame.camera.scale * zoom
    for monster in monsters:
        x, y, angle = frame.motion.pose(monster, frame.blend)
        if shown.contains(centre := frame.point(x, y)):
            size, flash = size_of(monster.spec) * scale, flash_of(frame, hit_at, monster)
            flash = max(flash, _aura(frame, monster, centre, size))
            sprite = monster.spec.sprite
            draw_sprite(frame.painter, sprite, centre, size, angle * _DEGREES, images, flash)
            frame.painter.setOpacity(1)
            if monster.spec.indestructible:
                corner, side = centre + QPointF(0.6, -0.6) * size, max(10, size * 0.55)
                frame.art.draw(frame.painter, emblems.padlock, _STEEL, corner, side)
            elif monster.bursts_at:
                above = centre - QPointF(0, size * 0.6 + 7)
                frame.art.write(
                    frame.painter, "!", font(max(13, round(size * 0.7))), CAUTION, above
                )


def _aura(frame: Frame, monster: Monster, centre: QPointF, size: float) -> float:
    """Draws a monster's nature behind it, and sets its opacity. Gives how white to draw it."""
    painter, spec = frame.painter, monster.spec
    if monster.bursts_at:
        # Slower than three flashes a second.
        pulse = round(2 + 2 * sin(frame.now * 0.8)) / 4
        frame.art.draw(painter, art.glow, FOE, centre, size * (2 + pulse))
        return 0.7 * pulse
    if spec.indestructible:
        frame.art.draw(painter, emblems.armour, _STEEL, centre, size * 1.45, frame.now * 2 % 45)
    elif spec.ghostly:
        painter.setOpacity(0.45)
        frame.art.draw(painter, art.flame, _SPECTRE, centre, size * 3.4, monster.facing * _DEGREES)
        frame.art.draw(painter, art.glow, _SPECTRE, centre, size * 1.8)
        painter.setOpacity(0.6 + 0.1 * sin(frame.now * 0.3 + monster.id))
        return 0.55
    elif spec.phase and readout.ticks_to_enrage(monster, frame.world.tick) == 0:
        frame.art.draw(painter, art.glow, HURT, centre, size * 1.9)
    return 0


def flash_of(frame: Frame, hit_at: dict[int, int], unit: Unit) -> float:
    age = frame.now + 1 - hit_at.get(unit.id, -_FLASH_TICKS)
    return max(0, 0.8 * (1 - age / _FLASH_TICKS))


def _lit(frame: Frame, until: int) -> bool:
    return until - frame.now > _BLINK_TICKS or frame.now % 4 < 2.5


def _wake(frame: Frame, ship: Player, centre: QPointF, size: float, facing: float) -> None:
    dx, dy = frame.motion.step_of(ship)
    if not (dx or dy):
        return
    painter, tick = frame.painter, frame.world.tick
    if tick <= ship.dash_until:
        for back in (3, 2, 1):
            painter.setOpacity(0.5 - 0.13 * back)
            ghost = centre - QPointF(dx, dy) * (0.6 * back * frame.camera.scale / CELL)
            draw_sprite(painter, ship.spec.sprite, ghost, size, facing, None, 0.5)
        painter.setOpacity(1)
    hasted = tick <= ship.haste_until
    colour = bonus_colour(BonusType.HASTE).name() if hasted else FRIEND
    length = (2.6 if hasted else 1.8) + 0.12 * round(sin(frame.now * 5))
    frame.art.draw(painter, art.flame, colour, centre, size * length, degrees(atan2(dy, dx)))


def _shields(frame: Frame, unit: Unit, centre: QPointF, size: float) -> None:
    tick = frame.world.tick
    if unit.shielding(tick) and (unit.barrier or _lit(frame, unit.absorb_until)):
        frame.art.draw(frame.painter, art.bubble, ABSORB, centre, size * 1.3)
    if unit.reflect_share and tick <= unit.reflect_until:
        frame.art.draw(frame.painter, art.mirror, MIRROR, centre, size * 1.5, frame.now * 3 % 60)


def _life(frame: Frame, unit: Unit, centre: QPointF, size: float) -> None:
    painter, spec = frame.painter, unit.spec
    thick = 2 if frame.camera.scale < 18 else 3 if frame.camera.scale < 34 else 4
    top = round(centre.y() - size * 0.56) - thick - 1
    if spec.one_per_hit and spec.life <= _MOST_PIPS * MILLI:
        _pips(painter, ceil(unit.life / MILLI), ceil(spec.life / MILLI), centre.x(), top, thick + 1)
        return
    width = round(size * 0.8)
    left, filled = round(centre.x() - width / 2), max(1, width * unit.life // spec.life)
    colour = _PIP if spec.one_per_hit else _LIFE if isinstance(unit, Player) else _HURT
    painter.fillRect(left - 1, top - 1, width + 2, thick + 2, _TROUGH)
    painter.fillRect(left, top, filled, thick, colour)
    if spec.one_per_hit:
        above = QPointF(centre.x(), top - 7)
        frame.art.write(painter, f"×{ceil(unit.life / MILLI)}", font(10), TEXT, above)


def _pips(painter: QPainter, left: int, total: int, middle: float, top: int, side: int) -> None:
    start = round(middle - total * (side + 1) / 2)
    painter.fillRect(QRectF(start - 1, top - 1, total * (side + 1) + 1, side + 2), _TROUGH)
    for n in range(total):
        painter.fillRect(start + n * (side + 1), top, side, side, _PIP if n < left else _SPENT)


def _temper(frame: Frame, monster: Monster, centre: QPointF, size: float) -> None:
    """A riposte monster dozes until it is hit."""
    provoked = 0 < frame.world.tick <= monster.provoked_until
    sign, colour = ("!", CAUTION) if provoked else ("z", ABSORB)
    letters = font(max(8, round(frame.camera.scale * (0.55 if provoked else 0.42))))
    frame.art.write(frame.painter, sign, letters, colour, centre + QPointF(0.56, -0.36) * size)
