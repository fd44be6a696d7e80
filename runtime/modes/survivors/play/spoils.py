"""What each death pays: kills, sacrifices and drops."""

from typing import Final

from runtime.engine.events import Event, EventKind
from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import CELL_SHIFT, MILLI, centre_of, divide_rounding
from runtime.engine.world import NO_SOURCE
from runtime.modes.survivors.figures import DropTable
from runtime.modes.survivors.play.bestiary import (
    FINAL_BOSS,
    GHOST,
    PLAYER,
    PORTAL_BOSS,
    SENTINEL,
    Breed,
)
from runtime.modes.survivors.play.bosses import tier_of
from runtime.modes.survivors.play.player.rewards import gain_level
from runtime.modes.survivors.play.run import SWEPT, Run, spill
from runtime.modes.survivors.play.visits.prizes import open_loot
from runtime.modes.survivors.vocabulary import DropKind, ScorpionTier, SiteKind
from runtime.modes.survivors.worlds.sites import Site

DEPARTURE: Final = 60
"""The ticks between a scorpion's death and the next world, in which its loot arrives."""


def pay_for_deaths(run: Run) -> None:
    """For every DEATH event of this tick."""
    table, switches = run.tables.drops, run.tables.switches
    portals: list[Site] | None = None
    swept = emeralds = echoes = 0
    for death in [event for event in run.world.events if event.kind is EventKind.DEATH]:
        breed = run.bestiary.breeds[death.amount]
        kind = breed.kind
        # A volatile that blew itself up was killed by nobody.
        if kind in (PLAYER, GHOST) or death.source == NO_SOURCE:
            continue
        run.kills += 1
        if kind == PORTAL_BOSS:
            _pay_for_scorpion(run, death, breed)
            continue
        if kind == FINAL_BOSS:
            run.echoes += final_echoes(run.final_echoes, run.tables.echo_growth, run.tributes)
            run.boss, run.is_won = None, True
            continue
        run.sacrifices += 1
        echo = int(run.drop_rng.roll(table.echo))
        if death.name == SWEPT and (kind != SENTINEL or switches.clears_gather_all_loot):
            swept += 1
            emeralds += breed.emeralds
            echoes += echo
            continue
        portals = _portals_around(run) if portals is None else portals
        _leave_loot(run, death, breed.emeralds, 1, echo)
        _leave_powder(run, death, portals)
    if swept:
        _heap(run, DropKind.SHARD, swept * table.shards)
        _heap(run, DropKind.EMERALD, emeralds)
        _heap(run, DropKind.ECHO, echoes)


def roll_extras(table: DropTable, rng: Rng) -> list[DropKind]:
    """The nuke is rolled before the magnet, and takes its place."""
    extras = [DropKind.CHICKEN] if rng.roll(table.chicken) else []
    if rng.roll(table.nuke):
        extras.append(DropKind.NUKE)
    elif rng.roll(table.magnet):
        extras.append(DropKind.MAGNET)
    return extras


def final_echoes(base: int, growth: int, tributes: int) -> int:
    grown, scale = base, 1
    for _ in range(tributes):
        grown, scale = grown * growth, scale * MILLI
    return divide_rounding(grown, scale)


def _pay_for_scorpion(run: Run, death: Event, breed: Breed) -> None:
    tier = tier_of(run.boss_rarity)
    own = run.tables.scorpion.tiers[tier]
    echoes: int = own.least_echoes + run.drop_rng.below(own.most_echoes - own.least_echoes + 1)
    first = len(run.drops)
    if tier is ScorpionTier.NIGHTMARE:
        open_loot(run, run.tables.legendary_chest, death.x, death.y)
    _leave_loot(run, death, breed.emeralds * own.loot, own.loot, echoes)
    for drop in run.drops[first:]:
        drop.flown = 1
    run.boss, run.sacrifices, run.leaves_at = None, 0, run.world.tick + DEPARTURE
    gain_level(run)


def _leave_loot(run: Run, death: Event, emeralds: int, shard_value: int, echoes: int) -> None:
    table = run.tables.drops
    spill(run, DropKind.SHARD, death.x, death.y, table.shards, shard_value)
    spill(run, DropKind.EMERALD, death.x, death.y, 1, emeralds)
    for kind in roll_extras(table, run.drop_rng):
        spill(run, kind, death.x, death.y)
    if echoes:
        spill(run, DropKind.ECHO, death.x, death.y, 1, echoes)


def _heap(run: Run, kind: DropKind, value: int) -> None:
    if value:
        spill(run, kind, run.player.x, run.player.y, 1, value)
        run.drops[-1].flown = 1


def _portals_around(run: Run) -> list[Site]:
    x: int = run.player.x >> CELL_SHIFT
    y: int = run.player.y >> CELL_SHIFT
    reach = run.layout.cell_size(SiteKind.PORTAL) * 3 // 2
    return run.layout.sites_of_kind(SiteKind.PORTAL, (x - reach, y - reach, x + reach, y + reach))


def _leave_powder(run: Run, death: Event, portals: list[Site]) -> None:
    if not portals:
        return
    x, y = death.x >> CELL_SHIFT, death.y >> CELL_SHIFT
    distances = [(p.x - x) * (p.x - x) + (p.y - y) * (p.y - y) for p in portals]
    portal = portals[distances.index(min(distances))]
    spill(run, DropKind.POWDER, death.x, death.y)
    powder = run.drops[-1]
    powder.flown, powder.to_x, powder.to_y = 1, centre_of(portal.x), centre_of(portal.y)
