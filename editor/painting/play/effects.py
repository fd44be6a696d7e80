"""What events leave on screen for a moment. Nothing here is random: a replay always looks alike."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from math import cos, sin, tau

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.painting.figures import round_pen
from editor.painting.markers import EXIT_COLOUR, bonus_colour
from editor.painting.play import art
from editor.painting.play.actors import size_of
from editor.painting.play.dungeon.loot import gain_text, picture_of
from editor.painting.play.dungeon.treasure import treasure_colour
from editor.painting.play.frame import (
    ABSORB,
    CAUTION,
    FOE,
    FRIEND,
    HURT,
    LIFE,
    MIRROR,
    MUTED,
    POISON,
    TEXT,
    Frame,
    font,
)
from editor.painting.play.hazards.emblems import ELEMENTS
from editor.painting.play.hazards.strikes import paint_strike
from editor.painting.play.hazards.telegraphs import Telegraphs
from editor.painting.raster import faded, mixed
from editor.painting.sprites import sprite_colour
from runtime.engine.entities import Hazard, HazardKind
from runtime.engine.events import Event, EventKind
from runtime.engine.numbers.units import CELL, MILLI
from runtime.engine.tick.bosses import marks_of
from runtime.engine.world import World
from runtime.i18n import mark, tr

BONUS_NAMES = {
    "repair": mark("Repair"),
    "shield": mark("Shield"),
    "overdrive": mark("Overdrive"),
    "haste": mark("Haste"),
    "recharge": mark("Recharge"),
}

_MOST_EFFECTS = 64
_MOST_WORDS = 24
_GOLDEN_ANGLE = tau * 0.381966


@dataclass(slots=True)
class Effect:
    draw: Callable[[Frame, "Effect", QPointF, float], None]
    """Gets the effect's pixel, and its age from 0 to 1."""
    event: Event
    born: int
    ticks: int
    colour: str
    size: float = 1
    """In cells."""
    text: str = ""
    mark: Hazard | None = None


class Effects:
    def __init__(self, telegraphs: Telegraphs, world: World) -> None:
        self._marks = _marks(world)
        self.hit_at: dict[int, int] = {}
        """By unit, the tick of a recent hit."""
        self._telegraphs = telegraphs
        self._lights: deque[Effect] = deque(maxlen=_MOST_EFFECTS)
        self._words: deque[Effect] = deque(maxlen=_MOST_WORDS)

    def take(self, world: World) -> None:
        """Starts the effects of the tick that was just played."""
        tick = world.tick
        self.hit_at = {unit: when for unit, when in self.hit_at.items() if tick - when < 10}
        for queue in (self._lights, self._words):
            alive = [effect for effect in queue if tick <= effect.born + effect.ticks]
            queue.clear()
            queue.extend(alive)
        self._marks |= _unwarned_marks(world)
        ships = {player.id for player in world.players}
        # Several hits on one unit in one tick read as a single number.
        hits: dict[tuple[int, EventKind], Event] = {}
        for event in world.events:
            if event.kind not in (EventKind.HIT, EventKind.MISS, EventKind.ABSORBED):
                self._start(world, event, event.unit in ships)
            elif (total := hits.get((event.unit, event.kind))) is None:
                hits[event.unit, event.kind] = _copied(event)
            else:
                total.amount += event.amount
                total.name = total.name or event.name
        for event in hits.values():
            self._start(world, event, event.unit in ships)
        self._marks = _marks(world)

    def paint(self, frame: Frame) -> None:
        shown = frame.reach(3)
        for effect in self._shown():
            age = (frame.now - effect.born) / effect.ticks
            centre = frame.point(effect.event.x, effect.event.y)
            far_reaching = effect.event.kind in (EventKind.BEAM, EventKind.STRIKE)
            if 0 <= age < 1 and (far_reaching or shown.contains(centre)):
                effect.draw(frame, effect, centre, age)
                frame.painter.setOpacity(1)

    def _shown(self) -> tuple[Effect, ...]:
        return (*self._lights, *self._words)

    def _start(self, world: World, event: Event, ship: bool) -> None:
        # The picture runs a tick behind the engine, so effects begin a tick early.
        born, kind = world.tick - 1, event.kind

        def light(draw: Callable[..., None], ticks: int, colour: str, size: float = 1) -> None:
            self._lights.append(Effect(draw, event, born, ticks, colour, size))

        def say(text: str, colour: str, size: float = 0.45, ticks: int = 13) -> None:
            self._words.append(Effect(draw_word, event, born, ticks, colour, size, text))

        if kind is EventKind.BEAM:
            light(_beam, 5, FRIEND if ship else HURT)
        elif kind is EventKind.SPARK:
            light(_sparks, 4, FRIEND if event.source < len(world.players) else FOE, 0.35)
        elif kind is EventKind.HIT:
            self.hit_at[event.unit] = world.tick
            critical, points = event.name == "critical", _points(event.amount)
            colour = HURT if ship else CAUTION if critical else TEXT
            light(_sparks, 5, colour, 1.2 if critical else 0.7)
            text = f"−{points}" if ship else points
            say(
                f"{text}!" if critical else text,
                colour,
                0.72 if critical else 0.5 if ship else 0.42,
            )
        elif kind is EventKind.MISS:
            say(tr("miss"), MUTED, 0.4)
        elif kind is EventKind.ABSORBED:
            light(draw_ring, 5, ABSORB, 0.95)
        elif kind is EventKind.REFLECTED:
            light(_sparks, 5, MIRROR, 1)
        elif kind is EventKind.DEATH:
            spec = world.specs[event.amount]
            size = size_of(spec) * (1.8 if ship else 1.2)
            light(
                _explosion, 15 if ship or spec.boss else 10, sprite_colour(spec.sprite).name(), size
            )
        elif kind is EventKind.ARRIVAL:
            light(draw_ring, 6, HURT, size_of(world.specs[event.source]))
        elif kind is EventKind.PICKUP:
            colour = bonus_colour(event.name).name() if event.name in BONUS_NAMES else LIFE
            light(draw_ring, 9, colour, 1.6)
            say(tr(BONUS_NAMES.get(event.name, "")) or event.name, colour, 0.5, 22)
        elif kind is EventKind.SUPPORT:
            light(_beam, 10, LIFE)
        elif kind is EventKind.LOOT and event.unit == world.players[0].id:
            colour = treasure_colour(picture_of(event.name))
            light(draw_ring, 6, colour, 0.8)
            below, text = _copied(event), gain_text(event.name, event.amount)
            below.y += CELL  # Clear of the damage of the blow that earned it.
            self._words.append(Effect(draw_word, below, born, 22, colour, 0.42, text))
        elif kind in (EventKind.PHASE, EventKind.ENRAGE):
            light(draw_ring, 14, HURT, 5)
            phase = event.name or tr("Phase {number}", number=event.amount + 1)
            say(phase[:40] if kind is EventKind.PHASE else tr("Enraged"), CAUTION, 0.8, 30)
        elif kind is EventKind.STRIKE and (hazard := self._marks.get(event.unit)):
            colour = ELEMENTS[hazard.element][1]
            self._lights.append(Effect(self._blow, event, born, 9, colour, mark=hazard))
        elif kind is EventKind.STRIKE:
            friendly = event.source < len(world.players)
            colour = POISON if event.name == "pool" else FRIEND if friendly else "#ffb070"
            light(self._strike, 7, colour, event.amount / CELL)
        elif kind is EventKind.EXIT_OPEN:
            light(draw_ring, 10, EXIT_COLOUR, 2)
            light(draw_ring, 18, EXIT_COLOUR, 4)

    def _blow(self, frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
        assert effect.mark is not None
        shape = self._telegraphs.outline(effect.mark, frame.camera.scale)
        paint_strike(frame, effect.mark, shape, effect.colour, age)

    def _strike(self, frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
        event, painter = effect.event, frame.painter
        is_global = event.name == "global"
        radius = None if is_global else event.amount
        shape = self._telegraphs.shape(event.x, event.y, radius, frame.camera.scale)
        colour = faded(mixed("white", effect.colour, min(1, 0.4 + age)), (1 - age) ** 2)
        painter.save()
        painter.translate(centre)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_global)
        painter.setOpacity(0.5 if is_global or event.name == "pool" else 0.9)
        painter.fillPath(shape, colour)
        painter.restore()


def _marks(world: World) -> dict[int, Hazard]:
    """Kept for a tick, as a mark is gone by the time that its strike is reported."""
    return {hazard.id: hazard for hazard in world.hazards if hazard.kind is HazardKind.ATTACK}


def _unwarned_marks(world: World) -> dict[int, Hazard]:
    """With no warning, a mark comes and goes within a tick. This lays the last volley again."""
    laid = [e for e in world.events if e.kind is EventKind.TELEGRAPH and e.name == "attack"]
    found = {}
    for boss in world.monsters if laid else ():
        fight, phase = boss.fight, boss.spec.phase
        if fight and phase and fight.attack >= 0 and not phase.attacks[fight.attack].warning:
            target = world.players[boss.target]
            volley = marks_of(phase.attacks[fight.attack], fight.volleys - 1, boss, target)
            own = (event for event in laid if event.source == boss.spec.index)
            for event, hazard in zip(own, volley, strict=False):
                hazard.x, hazard.y = event.x, event.y
                found[event.unit] = hazard
    return found


def _copied(event: Event) -> Event:
    return Event(event.kind, event.x, event.y, event.unit, event.amount, event.source, event.name)


def _points(thousandths: int) -> str:
    points = thousandths / MILLI
    return f"{points:.0f}" if points >= 10 else f"{points:.2g}"


def eased(age: float) -> float:
    return 1 - (1 - age) ** 3


def _seed(effect: Effect) -> float:
    return (effect.born * 7 + effect.event.unit * 3 + effect.event.amount % 11) * _GOLDEN_ANGLE


def _beam(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    painter, scale = frame.painter, frame.camera.scale
    line = QLineF(centre, frame.point(effect.event.to_x, effect.event.to_y))
    painter.setOpacity(1 - age * age)
    painter.setPen(round_pen(faded(effect.colour, 0.65), max(2, scale * 0.2 * (1 - age))))
    painter.drawLine(line)
    painter.setPen(QPen(mixed(effect.colour, "white", 0.8), 1))
    painter.drawLine(line)
    frame.art.draw(painter, art.glow, effect.colour, line.p2(), scale * 0.8)


def _rays(effect: Effect, centre: QPointF, count: int, inner: float, outer: float) -> list[QLineF]:
    lines = []
    for n in range(count):
        angle = _seed(effect) + n * _GOLDEN_ANGLE
        way = QPointF(cos(angle), sin(angle)) * (0.6 + 0.1 * (n * 3 % 5))
        lines.append(QLineF(centre + way * inner, centre + way * outer))
    return lines


def _sparks(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    painter, reach = frame.painter, effect.size * frame.camera.scale
    painter.setOpacity(1 - age)
    frame.art.draw(painter, art.glow, effect.colour, centre, reach * 1.3)
    painter.setPen(QPen(mixed(effect.colour, "white", 0.5), 1))
    painter.drawLines(_rays(effect, centre, 6, reach * age, reach * (0.3 + 0.8 * eased(age))))


def draw_ring(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    painter, scale = frame.painter, frame.camera.scale
    radius = effect.size * scale * (0.45 + 0.55 * eased(age))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(faded(effect.colour, 1 - age), max(1, scale * 0.12 * (1 - age))))
    painter.drawEllipse(centre, radius, radius)


def _explosion(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    painter, reach = frame.painter, effect.size * frame.camera.scale
    draw_ring(frame, effect, centre, age)
    painter.setOpacity(min(1, 1.6 * (1 - age)))
    painter.setPen(round_pen(QColor(effect.colour), max(1, frame.camera.scale * 0.12 * (1 - age))))
    flung = reach * 1.35 * eased(age)
    painter.drawLines(_rays(effect, centre, 13, flung * (0.6 + 0.35 * age), flung))
    painter.setOpacity((1 - age) ** 2)
    frame.art.draw(painter, art.glow, "#ffa53d", centre, reach * 2.4)


def draw_word(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    scale = max(18, min(frame.camera.scale, 36))
    drift = QPointF(sin(_seed(effect)) * 0.55, -1.0 - 0.8 * eased(age)) * scale
    frame.painter.setOpacity(min(1, 3 * (1 - age)))
    letters = font(max(9, round(effect.size * scale)))
    frame.art.write(frame.painter, effect.text, letters, effect.colour, centre + drift)
