"""What a run's events leave on screen. A horde has many at once, so most are copied images."""

from collections import deque
from collections.abc import Callable
from functools import cache
from math import cos, sin, tau

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from editor.painting.figures import draw_glow
from editor.painting.play.art import Drawing
from editor.painting.play.effects import Effect, Effects, draw_ring, draw_word, eased
from editor.painting.play.frame import CAUTION, HURT, LIFE, TEXT, Frame
from editor.painting.play.hazards.telegraphs import Telegraphs
from editor.painting.raster import faded, mixed
from editor.painting.sprites import sprite_colour
from editor.painting.survivors import weapons
from editor.painting.survivors.art.prizes import PRIZES
from editor.painting.survivors.art.sites import DROPS, VASES
from editor.painting.survivors.hud.readout import points
from editor.painting.survivors.icons import RARITY_COLOURS
from editor.painting.survivors.marks import draw_beam, is_of_wave
from runtime.engine.entities import Hazard, HazardKind
from runtime.engine.events import Event, EventKind
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import CELL
from runtime.engine.world import World
from runtime.modes.survivors.play.notices import News, Notice
from runtime.modes.survivors.play.run import SWEPT, Run
from runtime.modes.survivors.vocabulary import DropKind, Gear, Rarity

_FIRE = "#ffa53d"
_BURST_FRAMES = 8
_MOST_STRIKES = 12
_SEEN_CELLS = 40
"""What happens farther from the player would only crowd out what can be seen."""
_SHOCKWAVE_CELLS = 42
_RINGS = {
    News.LEVEL: (DROPS[DropKind.SHARD].colour, 4),
    News.SECOND_WIND: (CAUTION, 7),
    News.BLED: (HURT, 3),
    News.MAGNET: ("#9de4ff", 14),
    News.TIME_STOP: ("#e0ffff", 30),
}
"""A colour, and a radius in cells."""


class RunEffects(Effects):
    def __init__(self, telegraphs: Telegraphs, run: Run) -> None:
        super().__init__(telegraphs, run.world)
        self._run = run
        self._attacks: list[Effect] = []
        """The player's own, which no number of deaths may push out."""
        self._strikes: deque[Effect] = deque(maxlen=_MOST_STRIKES)
        self._swept_at = -1

    def take(self, world: World) -> None:
        self._attacks = [each for each in self._attacks if world.tick <= each.born + each.ticks]
        super().take(world)

    def _shown(self) -> tuple[Effect, ...]:
        return (*self._strikes, *self._attacks, *super()._shown())

    def _start(self, world: World, event: Event, ship: bool) -> None:
        kind, born, player = event.kind, world.tick - 1, self._run.player

        def light(draw: Callable[..., None], ticks: int, colour: str, size: float = 1) -> None:
            self._lights.append(Effect(draw, event, born, ticks, colour, size))

        if event.name == SWEPT and kind is EventKind.DEATH and self._swept_at != born:
            self._swept_at, here = born, Event(kind, player.x, player.y, 0, 0, 0, "")
            self._attacks.append(Effect(_shockwave, here, born, 14, CAUTION))
        if max(abs(event.x - player.x), abs(event.y - player.y)) > _SEEN_CELLS * CELL:
            return
        if isinstance(event, Notice):
            self._tell(event, born)
        elif kind in (EventKind.SHOT, EventKind.BEAM) and ship:
            self._attack(event, born)
        elif kind is EventKind.HIT and not ship:
            self.hit_at[event.unit] = world.tick
            critical = event.name == "critical"
            text = points(event.amount) + "!" * critical
            colour, size = (CAUTION, 0.7) if critical else (TEXT, 0.5)
            self._words.append(Effect(draw_word, event, born, 11, colour, size, text))
        elif kind is EventKind.DEATH and not ship and not world.specs[event.amount].boss:
            light(_burst, 8, sprite_colour(world.specs[event.amount].sprite).name(), 2.6)
        elif kind is EventKind.STRIKE and event.name == HazardKind.BLAST.name.lower():
            self._strikes.append(Effect(_burst, event, born, 8, _FIRE, 2.2 * event.amount / CELL))
        elif kind is EventKind.STRIKE and (mark := self._wave_mark(event)):
            self._strikes.append(Effect(draw_beam, event, born, 6, HURT, mark=mark))
        elif kind is EventKind.DASH:
            light(draw_ring, 6, TEXT, 1.1)
        elif kind is EventKind.LOOT:
            self._gain(event, born)
        elif kind is not EventKind.ARRIVAL or world.specs[event.source].boss:
            super()._start(world, event, ship)

    def _wave_mark(self, strike: Event) -> Hazard | None:
        mark = self._marks.get(strike.unit)
        return mark if mark is not None and is_of_wave(self._run, mark) else None

    def _attack(self, event: Event, born: int) -> None:
        gear = Gear(event.name)
        table, colour = self._run.tables.weapons[gear], weapons.COLOURS[gear]
        if event.kind is EventKind.BEAM:
            self._attacks.append(Effect(weapons.draw_lash, event, born, 6, colour))
        elif gear is Gear.SCYTHE:
            arc = table.arc * 360 / TURN
            self._attacks.append(Effect(weapons.draw_sweep, event, born, 8, colour, arc))
        elif gear is Gear.CENSER:
            self._attacks.append(Effect(weapons.draw_aura, event, born, table.hits + 2, colour))

    def _gain(self, event: Event, born: int) -> None:
        """Shards and emeralds come in streams, and the HUD counts them."""
        kind = DropKind(event.name)
        if kind not in (DropKind.SHARD, DropKind.EMERALD):
            colour = LIFE if kind is DropKind.CHICKEN else DROPS[kind].colour
            self._lights.append(Effect(draw_ring, event, born, 8, colour, 2))

    def _tell(self, notice: Notice, born: int) -> None:
        if notice.news is News.VASE:
            self._lights.append(Effect(_burst, notice, born, 9, VASES[0].colour, 3.4))
        elif notice.news in _RINGS:
            self._attacks.append(Effect(draw_ring, notice, born, 12, *_RINGS[notice.news]))
        elif notice.prize or notice.rarity:
            self._lights.append(Effect(draw_ring, notice, born, 12, notice_colour(notice), 3))


def notice_colour(notice: Notice) -> str:
    if notice.prize is not None:
        return mixed(PRIZES[notice.prize].colour, "white", 0.3).name()
    return TEXT if notice.rarity in (None, Rarity.COMMON) else RARITY_COLOURS[notice.rarity]


def _burst(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    drawing = _burst_frame(int(age * _BURST_FRAMES))
    frame.art.draw(frame.painter, drawing, effect.colour, centre, effect.size * frame.camera.scale)


@cache
def _burst_frame(number: int) -> Drawing:
    age = (number + 0.5) / _BURST_FRAMES

    def draw(painter: QPainter, colour: str) -> None:
        glow = faded(mixed("white", colour, min(1, 0.3 + 2 * age)), (1 - age) ** 2)
        draw_glow(painter, QPointF(), 34 + 16 * age, glow)
        painter.setBrush(faded(mixed(colour, "white", 0.25), min(1, 2 * (1 - age))))
        for n in range(11):
            angle, reach = n * tau * 0.382, (24 + n * 7 % 20) * eased(age)
            size = (3 + n % 3) * (1 - 0.7 * age)
            painter.drawEllipse(QPointF(cos(angle), sin(angle)) * reach, size, size)

    return draw


def _shockwave(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    """One soft flash, and a ring that leaves the view."""
    frame.painter.fillRect(frame.field, faded(QColor("#fff3c8"), 0.3 * (1 - age) ** 2))
    effect.size = _SHOCKWAVE_CELLS * (0.1 + age)
    draw_ring(frame, effect, centre, age * 0.8)
