"""Choosing what to shoot at, leading it, and pulling the trigger."""

from typing import Final

from runtime.engine.bots.geometry import distance
from runtime.engine.bots.senses import Delay
from runtime.engine.bots.talent import Talent
from runtime.engine.controls import PRIMARY, SECONDARY
from runtime.engine.entities import Monster, Player
from runtime.engine.numbers.angles import angle_of
from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import CELL
from runtime.engine.world import World

# A target is judged as if it were this much nearer.
_LOYALTY: Final = 2 * CELL
_PARENT_FIRST: Final = 4 * CELL
_BOMB_FIRST: Final = 7 * CELL
_MIRROR_LAST: Final = -16 * CELL


class Gunner:
    def __init__(self, talent: Talent, rng: Rng) -> None:
        self._talent = talent
        self._rng = rng
        self._mirrors = Delay(talent.reaction)
        self._mirrored = 0
        """The id of its target, if it knows that one's mirror to be raised."""
        self._seen_x = 0
        self._seen_y = 0
        self._drift_x = 0
        self._drift_y = 0
        self._error = 0
        self.aim = 0
        self.target: Monster | None = None
        self.nearest: Monster | None = None
        """Of the monsters in sight and range."""
        self.ignores_mirrors = False

    def choose(self, world: World, me: Player, known: int) -> None:
        """Picks a target in sight and range, among the monsters with ids up to `known`."""
        reach = me.spec.range + CELL // 2
        best: Monster | None = None
        best_cost = 0
        self.nearest = None
        least_gap = reach
        for monster in world.monsters:
            if monster.id > known:
                break
            gap = distance(me, monster)
            if gap > reach or monster.spec.indestructible:
                continue
            cost = gap - self._appeal(world, monster)
            is_best = best is None or cost < best_cost
            if (is_best or gap < least_gap) and world.terrain.sees(
                me.x, me.y, monster.x, monster.y
            ):
                if is_best:
                    best, best_cost = monster, cost
                if gap < least_gap:
                    self.nearest, least_gap = monster, gap
        if best is not None and best is not self.target:
            self._seen_x, self._seen_y = best.x, best.y
            self._drift_x = self._drift_y = 0
            self._mirrors.fill(_mirror_of(world, best))
        self.target = best
        error = self._talent.aim_error
        self._error = self._rng.below(2 * error + 1) - error

    def shoot(self, world: World, me: Player) -> int:
        """Follows the target for one tick. Gives the buttons to hold."""
        target = self.target
        if target is None or target.life == 0:
            self._mirrored = self._mirrors.swap(0)
            return 0
        self._mirrored = self._mirrors.swap(_mirror_of(world, target))
        gap = distance(me, target)
        self._track(me, target, gap)
        if self._mirrored == target.id and not self.ignores_mirrors:
            return 0
        return PRIMARY | SECONDARY if gap * 8 < me.spec.range * 7 else PRIMARY

    def _appeal(self, world: World, monster: Monster) -> int:
        appeal = _PARENT_FIRST if monster.children_born else 0
        if monster.spec.burst is not None and monster.bursts_at == 0:
            appeal += _BOMB_FIRST
        if monster is self.target:
            return appeal + (_MIRROR_LAST if self._mirrored == monster.id else _LOYALTY)
        return appeal + (_MIRROR_LAST if _mirror_of(world, monster) else 0)

    def _track(self, me: Player, target: Monster, gap: int) -> None:
        # Its sense of the target's speed catches up with a turn in about one reaction time.
        lag = self._talent.reaction // 2
        self._drift_x += (target.x - self._seen_x - self._drift_x) // lag
        self._drift_y += (target.y - self._seen_y - self._drift_y) // lag
        self._seen_x, self._seen_y = target.x, target.y
        dx, dy = target.x - me.x, target.y - me.y
        speed = me.spec.weapons[0].speed if me.spec.weapons else 0
        if speed:
            flight = gap * self._talent.lead // speed
            dx += self._drift_x * flight // 100
            dy += self._drift_y * flight // 100
        self.aim = angle_of(dx, dy) + self._error


def _mirror_of(world: World, monster: Monster) -> int:
    """A monster's id while its mirror is raised, and otherwise 0."""
    return monster.id if world.tick <= monster.reflect_until else 0
