"""The bot that plays a run. It decides every few ticks, and in between only walks on."""

from typing import Final

from runtime.engine.bots.geometry import distance, span
from runtime.engine.bots.senses import Senses
from runtime.engine.bots.talent import Talent
from runtime.engine.controls import DASH, IDLE, PRIMARY
from runtime.engine.entities import Monster
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND, centre_of
from runtime.modes.survivors.bots.errands import SIGHT, Errands, gap_to, pays
from runtime.modes.survivors.bots.kiting import Kiter
from runtime.modes.survivors.bots.picks import pick
from runtime.modes.survivors.bots.travel import Travel, needs_hop
from runtime.modes.survivors.play.player.offer import take
from runtime.modes.survivors.play.player.weapons import reach_of
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.session import SurvivorsSession
from runtime.modes.survivors.play.visits.places import prompt
from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.worlds.sites import Site

_REVIEW_TICKS: Final = TICKS_PER_SECOND
_ARRIVED: Final = CELL
_FARTHEST_STANDOFF: Final = 12 * CELL
_ENGAGING: Final = 5 * CELL
"""It turns to fight what comes this near to its weapons' reach."""
_WINDING_TICKS: Final = 6
_HOME: Final = 10 * CELL
_LEASH: Final = 70 * CELL
_SPARE_TICKS: Final = 40 * TICKS_PER_SECOND
"""What it keeps in hand for the scorpion, before the ghosts come."""


class Bystander:
    """Stands still, and takes the first reward."""

    def act(self, session: SurvivorsSession) -> int:
        """The packed input for the next tick. It never changes the run."""
        return IDLE

    def choose(self, session: SurvivorsSession) -> str:
        """The answer to the reward screen that is open."""
        return take(0)


class Survivor(Bystander):
    def __init__(self, talent: Talent, rng: Rng) -> None:
        self._talent = talent
        self._rng = rng
        self._senses = Senses(talent, rng)
        self._kiter = Kiter(self._senses, talent)
        self._errands = Errands(talent.detour)
        self._travel = Travel()
        self._spin = 1 - 2 * rng.below(2)
        self._think_at = 0
        self._review_at = 0
        self._direction = 0
        self._is_on_path = False

    def act(self, session: SurvivorsSession) -> int:
        run, tick = session.run, session.world.tick
        self._senses.watch(run.world, run.player)
        if tick >= self._think_at:
            self._think_at = tick + self._talent.think_every
            return self._think(run)
        if self._is_on_path:
            self._direction = self._travel.along_path(run) or self._direction
        return self._direction

    def choose(self, session: SurvivorsSession) -> str:
        offer = session.offer
        assert offer is not None
        return pick(session.run, offer, self._talent.attention, self._rng)

    def _think(self, run: Run) -> int:
        self._senses.look(run.world, run.player)
        if run.world.tick >= self._review_at:
            self._review_at = run.world.tick + _REVIEW_TICKS
            self._errands.review(run, self._is_hurried(run))
        wish = self._wish(run)
        is_on_path = wish != 0 and self._travel.is_on_path()
        self._direction = self._kiter.steer(run, wish, self._spin, is_on_path)
        self._is_on_path = is_on_path and self._direction == wish
        hops = not self._is_on_path and needs_hop(run, self._direction)
        return self._direction | (DASH if hops else 0) | (PRIMARY if self._uses(run) else 0)

    def _is_hurried(self, run: Run) -> bool:
        portal = self._errands.portal
        walk = 0 if portal is None else gap_to(run, portal) // max(run.build.stats.speed, 1)
        return run.has_boss() or run.ghosts_in() < walk + _SPARE_TICKS

    def _uses(self, run: Run) -> bool:
        offered = prompt(run)
        return offered is not None and pays(run, offered)

    def _wish(self, run: Run) -> int:
        """Where it would go, were nothing in the way."""
        portal = self._errands.portal
        if run.can_summon() and portal is not None:
            return self._visit(run, portal)
        quarry = run.boss or self._nearest(run)
        gap = 0 if quarry is None else self._gap_to_strike(run, quarry)
        is_engaged = gap < _ENGAGING or run.boss is not None
        if quarry is not None and is_engaged and _strikes_in(run) <= _ticks_to_close(run, gap):
            return self._travel.toward(run, quarry.x, quarry.y) if gap > 0 else 0
        errand = self._run_errand(run)
        if errand is not None:
            return errand
        home = 0 if portal is None else gap_to(run, portal)
        if quarry is not None and (is_engaged or home < _LEASH):
            return self._travel.toward(run, quarry.x, quarry.y) if gap > _ENGAGING else 0
        return self._visit(run, portal) if portal is not None and home > _HOME else 0

    def _run_errand(self, run: Run) -> int | None:
        """The way to the nearer of a place and a drop. In an hourglass, it gathers as it waits."""
        me, site, drop = run.player, self._errands.site, self._errands.drop(run)
        if site is not None:
            gap = gap_to(run, site)
            if site.kind is SiteKind.HOURGLASS and run.sites.hourglass is not None:
                comes_first = gap > run.tables.places.hourglass_radius * 2 // 3
            else:
                comes_first = drop is not None and gap <= span(drop.x - me.x, drop.y - me.y)
            if comes_first or drop is None:
                return self._visit(run, site)
        return None if drop is None else self._travel.toward(run, drop.x, drop.y)

    def _visit(self, run: Run, site: Site) -> int:
        if gap_to(run, site) < _ARRIVED:
            return 0
        return self._travel.toward(run, centre_of(site.x), centre_of(site.y))

    def _nearest(self, run: Run) -> Monster | None:
        nearest: Monster | None = None
        least: i64 = SIGHT * CELL
        for monster in run.world.monsters:
            if monster.id > self._senses.known:
                break
            gap = distance(run.player, monster)
            if gap < least and not monster.spec.indestructible:
                nearest, least = monster, gap
        return nearest

    def _gap_to_strike(self, run: Run, quarry: Monster) -> i64:
        """How much nearer it wants to be, for the weapon that hits hardest."""
        best = run.build.weapons[0]
        for weapon in run.build.weapons:
            if weapon.damage > best.damage:
                best = weapon
        standoff = min(reach_of(run, best.gear), _FARTHEST_STANDOFF) * self._talent.standoff // 100
        return distance(run.player, quarry) - quarry.spec.radius - standoff


def _ticks_to_close(run: Run, gap: i64) -> i64:
    return max(gap, 0) // max(run.build.stats.speed, 1) + _WINDING_TICKS


def _strikes_in(run: Run) -> int:
    return min([weapon.ready for weapon in run.build.weapons]) - run.world.tick
