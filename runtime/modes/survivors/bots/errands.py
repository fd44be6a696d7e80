"""Which drop or place is worth the walk."""

from typing import Final

from runtime.engine.bots.geometry import span
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CELL_SHIFT, TICKS_PER_SECOND, centre_of
from runtime.modes.survivors.play.run import Drop, Run
from runtime.modes.survivors.play.visits.places import Prompt, prompt_at
from runtime.modes.survivors.vocabulary import DropKind, SiteKind
from runtime.modes.survivors.worlds.sites import Site

SIGHT: Final = 40
"""In cells. Only the compass shows what is farther."""

_PORTAL_SEARCH: Final = 640
_SETTING_OFF: Final = 4 * CELL
_PATIENCE: Final = 20 * TICKS_PER_SECOND
"""It gives up a place that it has not had by then, as one that is walled in."""
_SITE_WORTHS: Final = {
    SiteKind.POINT_OF_INTEREST: 60,
    SiteKind.LEGENDARY_CHEST: 40,
    SiteKind.RARE_CHEST: 30,
    SiteKind.BLOOD_ALTAR: 40,
    SiteKind.CHEST: 12,
    SiteKind.SHRINE: 8,
    SiteKind.HOURGLASS: 14,
    SiteKind.VASE: 6,
    SiteKind.MAGNET_SHRINE: 3,
    SiteKind.TIME_STOP: 3,
}
"""A shard is worth 2. For a place, it goes a quarter of its talent's detour for each point."""
_SHARD: Final = 2
_WINDFALL: Final = 4
"""A magnet, a nuke or an echo."""
_LAST_MEAL: Final = 12
"""What food gains as life runs out."""


class Errands:
    def __init__(self, detour: int) -> None:
        self._detour: i64 = detour * CELL
        self._stage = -1
        self._given_up: list[int] = []
        self._chosen_at = 0
        self.site: Site | None = None
        self.portal: Site | None = None

    def review(self, run: Run, is_hurried: bool) -> None:
        """Looks round for the best place to visit, and for the nearest portal."""
        tick = run.world.tick
        if run.stage != self._stage:
            self._stage, self._given_up, self.site = run.stage, [], None
        self.portal = _nearest_portal(run)
        held = self.site
        if held is not None and tick > self._chosen_at + _patience(run, held):
            self._given_up.append(held.key)
        self.site = None if is_hurried else self._best_site(run, held)
        if self.site is not None and (held is None or held.key != self.site.key):
            self._chosen_at = tick

    def _best_site(self, run: Run, held: Site | None) -> Site | None:
        """It leans toward the one that it has set out for, so as not to dither between two."""
        x, y = run.player.x >> CELL_SHIFT, run.player.y >> CELL_SHIFT
        best: Site | None = None
        most = 0
        for stand in run.layout.stands_in((x - SIGHT, y - SIGHT, x + SIGHT, y + SIGHT)):
            for site in stand.sites:
                worth = 0 if site.key in self._given_up else _site_worth(run, site)
                gap = gap_to(run, site)
                if gap < self._detour * worth // 4:
                    appeal = _appeal(worth, gap)
                    if held is not None and site.key == held.key:
                        appeal *= 2
                    if appeal > most:
                        best, most = site, appeal
        return best

    def drop(self, run: Run) -> Drop | None:
        """The best one within a detour."""
        me = run.player
        missing = run.build.stats.max_life - me.life
        food = 0 if missing == 0 else _SHARD + _LAST_MEAL * missing // run.build.stats.max_life
        best: Drop | None = None
        most: i64 = 0
        for drop in run.drops:
            gap = span(drop.x - me.x, drop.y - me.y)
            if drop.flown or gap > 2 * self._detour:
                continue
            kind = drop.kind
            worth: i64 = _SHARD if kind is DropKind.SHARD else _WINDFALL
            if kind is DropKind.CHICKEN:
                worth = food
            appeal = _appeal(worth, gap)
            if appeal > most and not run.terrain.is_wall(
                drop.x >> CELL_SHIFT, drop.y >> CELL_SHIFT
            ):
                best, most = drop, appeal
        return best


def pays(run: Run, offered: Prompt) -> bool:
    """Whether a site can be used, at a price worth paying."""
    if offered.refusal is not None:
        return False
    if offered.site.kind is SiteKind.BLOOD_ALTAR and run.tables.switches.altar_takes_run_life:
        return 2 * (run.player.life - offered.price) > run.build.stats.max_life
    return True


def gap_to(run: Run, site: Site) -> i64:
    return span(centre_of(site.x) - run.player.x, centre_of(site.y) - run.player.y)


def _appeal(worth: i64, gap: i64) -> i64:
    return worth * SIGHT * CELL // (gap + _SETTING_OFF)


def _patience(run: Run, site: Site) -> int:
    is_hourglass = site.kind is SiteKind.HOURGLASS
    return _PATIENCE + (run.tables.places.hourglass_tiers[-1] if is_hourglass else 0)


def _site_worth(run: Run, site: Site) -> int:
    if site.kind not in _SITE_WORTHS or run.sites.is_used(site):
        return 0
    return _SITE_WORTHS[site.kind] if pays(run, prompt_at(run, site)) else 0


def _nearest_portal(run: Run) -> Site | None:
    x, y, reach = run.player.x >> CELL_SHIFT, run.player.y >> CELL_SHIFT, _PORTAL_SEARCH
    nearest: Site | None = None
    box = (x - reach, y - reach, x + reach, y + reach)
    for portal in run.layout.sites_of_kind(SiteKind.PORTAL, box):
        if nearest is None or gap_to(run, portal) < gap_to(run, nearest):
            nearest = portal
    return nearest
