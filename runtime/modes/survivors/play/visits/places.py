"""What the player does at a site: by pressing "use", or by walking into it."""

from typing import Final

from runtime.engine.controls import PRIMARY
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CERTAIN, MILLI, centre_of, divide_rounding
from runtime.modes.survivors.play.notices import News, tell
from runtime.modes.survivors.play.player.offer import Origin
from runtime.modes.survivors.play.player.rewards import candidates, grant_from_chest, open_offer
from runtime.modes.survivors.play.player.stats import scaled
from runtime.modes.survivors.play.player.wounds import drain
from runtime.modes.survivors.play.run import Run, freeze, spill, start_magnet, summon_scorpion
from runtime.modes.survivors.play.visits.hourglass import advance_hourglass
from runtime.modes.survivors.play.visits.prizes import claim, open_loot
from runtime.modes.survivors.play.visits.sites import NO_SITE, distance2
from runtime.modes.survivors.vocabulary import DropKind, Prize, SiteKind
from runtime.modes.survivors.worlds.sites import Site

CONTACT: Final = CELL * 3 // 2
"""How near a magnet shrine or a time stop goes off."""

_UNPROMPTED: Final = (SiteKind.HOURGLASS, SiteKind.MAGNET_SHRINE, SiteKind.TIME_STOP)
_FREE_IN_A_FIGHT: Final = (SiteKind.VASE, SiteKind.RARE_CHEST, SiteKind.LEGENDARY_CHEST)
_MOST_SPILLED: Final = 100


class Prompt:
    """What "use" would do at a site."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.price = 0
        """As it is shown: emeralds, or at an altar thousandths of life."""
        self.refusal: News | None = None
        self.missing = 0
        """The emeralds or sacrifices that a refusal is about."""


def look_around(run: Run) -> None:
    reach = max(run.tables.places.hourglass_radius, run.tables.player.reach)
    run.sites.look_around(run.layout, run.player.x, run.player.y, reach)


def advance_places(run: Run, controls: int) -> None:
    sites = run.sites
    look_around(run)
    if not controls & PRIMARY:
        sites.pressed = NO_SITE
    else:
        offered = prompt(run)
        if offered is not None and offered.site.key != sites.pressed:
            sites.pressed = offered.site.key
            _use(run, offered)
    for site in sites.near:
        is_trap = site.kind is SiteKind.MAGNET_SHRINE or site.kind is SiteKind.TIME_STOP
        if is_trap and distance2(site, run.player.x, run.player.y) <= CONTACT * CONTACT:
            _set_off(run, site)
    advance_hourglass(run)


def prompt(run: Run) -> Prompt | None:
    """For the nearest site in reach, if there is one."""
    look_around(run)
    nearest: Site | None = None
    reach: i64 = run.tables.player.reach
    least = reach * reach + 1
    for site in run.sites.near:
        away = distance2(site, run.player.x, run.player.y)
        if away < least and site.kind not in _UNPROMPTED:
            nearest, least = site, away
    return None if nearest is None else prompt_at(run, nearest)


def prompt_at(run: Run, site: Site) -> Prompt:
    """For a site at any distance."""
    offered, kind = Prompt(site), site.kind
    if kind is SiteKind.CHEST or kind is SiteKind.SHRINE:
        offered.price = _price(run, kind, run.build.purchases)
        needed = _charge(run, kind) if run.tables.switches.refuses_debt else offered.price
        if run.emeralds < needed:
            offered.refusal, offered.missing = News.TOO_POOR, needed - run.emeralds
        elif not candidates(run, True):
            offered.refusal = News.NOTHING_TO_GIVE
    elif kind is SiteKind.PORTAL and not run.can_summon():
        offered.missing = max(0, run.sacrifices_needed() - run.sacrifices)
        offered.refusal = News.PORTAL_SPENT if run.leaves_at else News.TOO_FEW_SACRIFICES
    elif kind is SiteKind.BLOOD_ALTAR:
        _price_blood(run, offered)
    elif site.prize is Prize.PASSIVE_STONE and not run.build.slotted_passives():
        offered.refusal = News.NOTHING_TO_GIVE
    if run.has_boss() and kind not in _FREE_IN_A_FIGHT:
        offered.refusal, offered.missing = News.BOSS_ALIVE, 0
    return offered


def break_vase(run: Run, vase: Site, damage: int) -> None:
    table, rng = run.tables.places, run.world.rng
    x, y = centre_of(vase.x), centre_of(vase.y)
    run.sites.use_up(vase)
    notice = tell(run, News.VASE)
    notice.x, notice.y = x, y
    spill(run, DropKind.SHARD, x, y, table.vase_shards)
    if rng.roll(table.vase_magnet):
        spill(run, DropKind.MAGNET, x, y)
    if rng.roll(table.vase_chicken):
        spill(run, DropKind.CHICKEN, x, y)
    drain(run, damage)


def _use(run: Run, offered: Prompt) -> None:
    site, kind = offered.site, offered.site.kind
    if offered.refusal is not None:
        tell(run, offered.refusal, offered.missing)
    elif kind is SiteKind.CHEST:
        _pay(run, kind)
        run.sites.use_up(site)
        open_offer(run, Origin.CHEST)
    elif kind is SiteKind.SHRINE:
        _pay(run, kind)
        _pray(run, site)
    elif kind is SiteKind.PORTAL:
        summon_scorpion(run, site)
        tell(run, News.SUMMONED)
    elif kind is SiteKind.VASE:
        break_vase(run, site, run.build.weapons[0].damage)
    elif kind is SiteKind.BLOOD_ALTAR:
        _bleed(run, site, offered.price)
    elif site.prize is not None:
        run.sites.use_up(site)
        claim(run, site.prize)
    else:
        run.sites.use_up(site)
        loot = run.tables.rare_chest if kind is SiteKind.RARE_CHEST else run.tables.legendary_chest
        open_loot(run, loot, centre_of(site.x), centre_of(site.y))


def _set_off(run: Run, site: Site) -> None:
    run.sites.use_up(site)
    if site.kind is SiteKind.MAGNET_SHRINE:
        start_magnet(run, run.tables.places.magnet_lasts)
        tell(run, News.MAGNET)
    else:
        freeze(run)
        tell(run, News.TIME_STOP)


def _price(run: Run, kind: SiteKind, purchases: int) -> int:
    if kind is SiteKind.CHEST:
        return run.tables.chest_price(purchases)
    return run.tables.shrine_price(purchases)


def _charge(run: Run, kind: SiteKind) -> int:
    """The game counts a purchase before it takes the money."""
    counted = 0 if run.tables.switches.charges_shown_price else 1
    return _price(run, kind, run.build.purchases + counted)


def _pay(run: Run, kind: SiteKind) -> None:
    charge = _charge(run, kind)
    run.emeralds -= charge
    run.build.purchases += 1
    tell(run, News.PAID, charge)


def _pray(run: Run, shrine: Site) -> None:
    table, drawn = run.tables.places, run.world.rng.below(CERTAIN)
    if drawn >= table.shrine_stays + table.shrine_vanishes:
        tell(run, News.SHRINE_SILENT)
        return
    grant_from_chest(run)
    if drawn >= table.shrine_stays:
        run.sites.use_up(shrine)
        tell(run, News.SHRINE_GONE)


def _price_blood(run: Run, offered: Prompt) -> None:
    table = run.tables.places
    if run.tables.switches.altar_takes_run_life:
        life, most = run.player.life, run.build.stats.max_life
    else:
        life, most = table.altar_pool - run.build.altar_spent, table.altar_pool
    offered.price = scaled(life, table.altar_steps[run.sites.steps_taken(offered.site)])
    if life - offered.price < max(1, scaled(most, table.altar_floor)):
        offered.refusal = News.TOO_WEAK


def _bleed(run: Run, altar: Site, life: int) -> None:
    table = run.tables.places
    if run.tables.switches.altar_takes_run_life:
        run.player.life -= life
    else:
        run.build.altar_spent += life
    run.sites.take_step(altar)
    if run.sites.steps_taken(altar) == len(table.altar_steps):
        run.sites.use_up(altar)
    shards = max(1, divide_rounding(life * table.altar_shards, MILLI))
    tell(run, News.BLED, shards)
    # A great deal of life gives larger shards, not thousands of them.
    worth = (shards + _MOST_SPILLED - 1) // _MOST_SPILLED
    x, y = centre_of(altar.x), centre_of(altar.y)
    spill(run, DropKind.SHARD, x, y, shards // worth, worth)
    spill(run, DropKind.SHARD, x, y, min(1, shards % worth), shards % worth)
