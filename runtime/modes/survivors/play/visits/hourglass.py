"""Hourglasses: the longer the player stays inside one, the rarer its reward."""

from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CERTAIN, TICKS_PER_SECOND
from runtime.modes.survivors.play.notices import News, tell
from runtime.modes.survivors.play.player.offer import Origin
from runtime.modes.survivors.play.player.rewards import open_offer
from runtime.modes.survivors.play.player.stats import scaled
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.visits.sites import distance2
from runtime.modes.survivors.vocabulary import Rarity, SiteKind


def tier_waits(run: Run) -> list[int]:
    """The ticks that uncommon, rare, epic and legendary take."""
    share = CERTAIN - run.build.stats.hourglass_cut
    return [scaled(wait, share) for wait in run.tables.places.hourglass_tiers]


def tier_reached(run: Run) -> Rarity:
    """Common until it has earned anything."""
    return Rarity(1 + len([wait for wait in tier_waits(run) if run.sites.waited >= wait]))


def advance_hourglass(run: Run) -> None:
    sites, x, y = run.sites, run.player.x, run.player.y
    radius: i64 = run.tables.places.hourglass_radius
    glass = sites.hourglass
    if glass is None:
        found = sites.within(SiteKind.HOURGLASS, x, y, radius)
        if found:
            sites.hourglass = found[0]
            tell(run, News.HOURGLASS_BEGUN)
        return
    is_inside = distance2(glass, x, y) <= radius * radius
    before = tier_reached(run)
    if is_inside and not run.is_frozen():
        sites.waited += 1
    tier = tier_reached(run)
    if tier is not before:
        tell(run, News.HOURGLASS_TIER).rarity = tier
    if is_inside and tier is not Rarity.LEGENDARY:
        return
    if tier is Rarity.COMMON:
        missing = tier_waits(run)[0] - sites.waited
        tell(run, News.HOURGLASS_LEFT, (missing + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND)
    else:
        sites.use_up(glass)
        open_offer(run, Origin.HOURGLASS, tier)
    sites.hourglass, sites.waited = None, 0
