"""Which monster to go after, and what to try when that gets nowhere."""

from enum import Enum
from typing import Final

from runtime.engine.bots.course import Course, course_to
from runtime.engine.bots.geometry import fewest_steps, span
from runtime.engine.entities import NOBODY, Monster, Player
from runtime.engine.numbers.units import CELL, CELL_SHIFT, TICKS_PER_SECOND
from runtime.engine.world import World

_PATIENCE: Final = 6 * TICKS_PER_SECOND
_FAR: Final = 1 << 30


class Tactic(Enum):
    CAREFUL = 0
    PRESS = 1
    """Gets close."""
    AMBUSH = 2
    """Waits for a quarry that it cannot catch to come round."""
    RECKLESS = 3
    """Presses on through pools and telegraphs, and fires at mirrors too."""


# One entry for each spell of patience without progress.
_TACTICS: Final = [
    Tactic.CAREFUL,
    Tactic.PRESS,
    Tactic.PRESS,
    Tactic.AMBUSH,
    Tactic.AMBUSH,
    Tactic.RECKLESS,
    Tactic.RECKLESS,
]
_RECKLESS_FROM: Final = _TACTICS.index(Tactic.RECKLESS) * _PATIENCE


class Hunt:
    def __init__(self) -> None:
        self.quarry: Monster | None = None
        self.tactic = Tactic.CAREFUL
        self._course: Course | None = None
        self._halfway = 0
        self._progress_at = 0
        self._retry_at = 0
        self._life = 0
        self._closest = _FAR

    def update(self, world: World, me: Player, target: Monster | None, known: int) -> None:
        """Goes after what it is shooting at, or that one's parent, or else the nearest."""
        quarry = self.quarry
        if quarry is not None and quarry.life == 0:
            self._progress_at = world.tick
        elif quarry is not None and quarry.life < self._life:
            # Where only recklessness works, it keeps that up until the kill.
            is_reckless = self.tactic is Tactic.RECKLESS
            self._progress_at = world.tick - (_RECKLESS_FROM if is_reckless else 0)
        if target is not None:
            quarry = _eldest(world, target)
        elif quarry is None or quarry.life == 0:
            quarry = None
            if world.monsters and world.monsters[0].id <= known and world.tick >= self._retry_at:
                quarry = _nearest_by_path(world, me)
                if quarry is None:
                    self._retry_at = world.tick + _PATIENCE
        if quarry is not self.quarry:
            self.quarry, self._course, self._closest = quarry, None, _FAR
        elif quarry is target:
            self._course = None
        if quarry is None:
            self._progress_at = world.tick
        else:
            self._life = quarry.life
        self.tactic = _tactic_after(world.tick - self._progress_at)
        if self.tactic is Tactic.RECKLESS and quarry is not None and quarry.fight is not None:
            # A boss has too much life to be rushed through its own marks.
            self.tactic = Tactic.CAREFUL

    def course(self, world: World, me: Player, quarry: Monster) -> Course:
        """The way to about where the quarry is.

        It walks half of a way before it takes another, or a patrol would have it turn for ever
        between the two ways round a wall.
        """
        course = self._course
        if course is None or (
            course.steps(me) <= self._halfway
            and span(quarry.x - course.x, quarry.y - course.y) > (course.steps(me) + 2) * CELL // 4
        ):
            course = self._course = course_to(world, quarry.x, quarry.y)
            self._halfway = max(course.steps(me) // 2, 0)
        steps = course.steps(me)
        if steps < self._closest:
            if self._closest != _FAR and self.tactic is not Tactic.RECKLESS:
                self._progress_at = world.tick
            self._closest = steps
        return course


def _tactic_after(ticks: int) -> Tactic:
    """Each time round, the spells are twice as long, so that an ambush outlasts any lap."""
    spell = _PATIENCE
    while ticks >= spell * len(_TACTICS):
        ticks -= spell * len(_TACTICS)
        spell *= 2
    return _TACTICS[ticks // spell]


def _eldest(world: World, monster: Monster) -> Monster:
    if monster.parent != NOBODY:
        for other in world.monsters:
            if other.id == monster.parent:
                return other
    return monster


def _nearest_by_path(world: World, me: Player) -> Monster | None:
    field = world.navigator.field_to(me.x >> CELL_SHIFT, me.y >> CELL_SHIFT)
    nearest: Monster | None = None
    fewest = _FAR
    for monster in world.monsters:
        if monster.parent == NOBODY and fewest_steps(me, monster.x, monster.y) < fewest:
            steps = field.steps_from(monster.x >> CELL_SHIFT, monster.y >> CELL_SHIFT)
            if 0 <= steps < fewest:
                nearest, fewest = monster, steps
    return nearest
