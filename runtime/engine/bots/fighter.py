"""The bot that fights. It decides every few ticks, and in between only aims and walks on."""

from typing import Final

from runtime.engine.bots.base import Bot
from runtime.engine.bots.course import Course
from runtime.engine.bots.dodging import HIT, Dodger
from runtime.engine.bots.errands import bonus_course, goal_course
from runtime.engine.bots.footwork import POINT_BLANK, Footwork, giving_way
from runtime.engine.bots.geometry import distance
from runtime.engine.bots.gunner import Gunner
from runtime.engine.bots.hunt import Hunt, Tactic
from runtime.engine.bots.refuge import Refuge
from runtime.engine.bots.senses import Senses
from runtime.engine.bots.talent import Talent
from runtime.engine.controls import DASH, IDLE, SHIELD, heading_of, pack_input
from runtime.engine.entities import Player
from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.engine.session import Session
from runtime.engine.tick.players import speed_of
from runtime.engine.world import World

_IMMINENT: Final = TICKS_PER_SECOND // 2
_ERRAND_TICKS: Final = TICKS_PER_SECOND


class Fighter(Bot):
    def __init__(self, seat: int, talent: Talent, rng: Rng) -> None:
        super().__init__(seat)
        self._talent = talent
        self._rng = rng
        self._senses = Senses(talent, rng)
        self._gunner = Gunner(talent, rng)
        self._refuge = Refuge(self._senses)
        self._dodger = Dodger(self._senses, talent.foresight)
        self._footwork = Footwork(talent, rng)
        self._hunt = Hunt()
        self._think_at = 0
        self._errand_at = 0
        self._errand: Course | None = None
        self._direction = 0
        self._course: Course | None = None
        """What it follows until the next decision, in place of one direction."""

    def act(self, session: Session) -> int:
        world = session.world
        me = world.players[self.seat]
        if me.life == 0:
            return IDLE
        self._senses.watch(world, me)
        buttons = 0
        if world.tick >= self._think_at:
            self._think_at = world.tick + self._talent.think_every
            buttons = self._think(session, me)
        elif self._course is not None:
            self._direction = self._course.direction(me)
        buttons |= self._gunner.shoot(world, me)
        if self._gunner.target is None and self._direction:
            self._gunner.aim = heading_of(self._direction)
        return pack_input(self._direction, buttons, self._gunner.aim)

    def _think(self, session: Session, me: Player) -> int:
        """Sets the target and the way to go. Gives the buttons to tap."""
        world, senses = session.world, self._senses
        senses.look(world, me)
        self._gunner.choose(world, me, senses.known)
        self._hunt.update(world, me, self._gunner.target, senses.known)
        tactic = self._hunt.tactic
        self._gunner.ignores_mirrors = tactic is Tactic.RECKLESS and 2 * me.life > me.spec.life
        self._dodger.minds_areas = tactic is not Tactic.RECKLESS

        speed = speed_of(world, me)
        course = self._refuge.seek(world, me, speed)
        is_fleeing = course is not None and tactic is not Tactic.RECKLESS
        self._dodger.is_fleeing = is_fleeing
        if not is_fleeing:
            course = self._destination(session, me)
        if course is None:
            wish = self._footwork.step(world.terrain, me, self._hunt, self._gunner.nearest)
        else:
            wish = course.direction(me)
        if not is_fleeing and world.monsters:
            wish = giving_way(world, self.seat, wish)
        self._direction = self._dodger.steer(
            world.terrain, me, wish, self._footwork.spin, speed, course is not None
        )
        self._course = course if self._direction == wish else None
        if self._rng.below(100) >= self._talent.reflexes:
            return 0
        return DASH if self._dashes(world, me, wish, is_fleeing) else self._shield(world, me)

    def _destination(self, session: Session, me: Player) -> Course | None:
        """Where to walk; nowhere while it has its quarry in its sights."""
        world, hunt = session.world, self._hunt
        if world.tick >= self._errand_at:
            self._errand_at = world.tick + _ERRAND_TICKS
            self._plan_errand(session, me)
        if self._errand is not None:
            if self._errand.direction(me):
                return self._errand
            self._errand = None
        quarry = hunt.quarry
        if quarry is None or hunt.tactic is Tactic.AMBUSH:
            return None
        if quarry is self._gunner.target or (
            distance(me, quarry) < me.spec.range
            and world.terrain.sees(me.x, me.y, quarry.x, quarry.y)
        ):
            return None
        return hunt.course(world, me, quarry)

    def _plan_errand(self, session: Session, me: Player) -> None:
        world, goals = session.world, session.goals_for(self.seat)
        if goals and not world.monsters:
            errand = self._errand
            if errand is None or not errand.ends_among(goals):
                self._errand = goal_course(world, me, goals)
        elif self._hunt.tactic is Tactic.CAREFUL:
            is_fighting = self._gunner.target is not None
            self._errand = bonus_course(world, me, self._talent.detour, is_fighting)
        else:
            self._errand = None

    def _dashes(self, world: World, me: Player, wish: int, is_fleeing: bool) -> bool:
        """Turns the move into a dash, if one is ready and would help."""
        dash = me.spec.dash
        if dash is None or world.tick < me.dash_ready:
            return False
        nearest = self._gunner.nearest
        is_cornered = self._dodger.danger >= HIT
        is_late = is_fleeing and self._refuge.is_late
        is_crowded = (
            nearest is not None
            and self._hunt.tactic is Tactic.CAREFUL
            and distance(me, nearest) < POINT_BLANK
        )
        if not (is_late or (not is_fleeing and (is_cornered or is_crowded))):
            return False
        leap = dash.speed * dash.duration
        direction = self._dodger.dash(world.terrain, me, wish, leap, dash.speed)
        if direction == 0 or (is_late and direction != wish):
            return False
        self._direction, self._course = direction, None
        return True

    def _shield(self, world: World, me: Player) -> int:
        if world.tick <= me.protected_until:
            return 0
        is_caught = self._refuge.is_late and self._refuge.struck_in <= _IMMINENT
        is_under_fire = world.tick <= self._senses.hurt_until and len(world.monsters) > 0
        return SHIELD if is_caught or is_under_fire or self._dodger.danger >= HIT else 0
