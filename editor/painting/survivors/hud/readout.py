"""What the HUD says, as plain values. A panel is drawn again only when its values change."""

from dataclasses import dataclass
from math import atan2, ceil, degrees, hypot

from editor.painting.play.frame import HURT, MUTED
from editor.painting.survivors.art.sites import DROPS, SITES
from runtime.engine.numbers.units import CELL, MILLI, TICKS_PER_SECOND, centre_of
from runtime.i18n import tr
from runtime.modes.survivors.play.player.build import Build
from runtime.modes.survivors.play.player.gear import Passive, Weapon
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.vocabulary import DropKind, Gear, Prize, SiteKind
from runtime.modes.survivors.wording import threat_title, title_of
from runtime.modes.survivors.worlds.sites import Site

WEAPON_SLOTS, PASSIVE_SLOTS = 2, 6
"""The bar's. It grows for a ruleset that gives more."""


@dataclass(frozen=True)
class Gauge:
    title: str
    figure: str
    share: float
    colour: str


@dataclass(frozen=True)
class Slot:
    gear: Gear | None = None
    level: int = 0
    is_locked: bool = False


@dataclass(frozen=True)
class Bearing:
    prize: Prize | None
    """None for a portal."""
    degrees: int
    """Clockwise from east."""
    cells: int


def minutes(ticks: int) -> str:
    return "{:02}:{:02}".format(*divmod(ticks // TICKS_PER_SECOND, 60))


def seconds_in(ticks: float) -> int:
    return ceil(ticks / TICKS_PER_SECOND)


def points(thousandths: int) -> str:
    """A sliver of life still reads as more than nothing."""
    return f"{ceil(thousandths / 100) / 10:.1f}".removesuffix(".0")


def gauges(run: Run) -> tuple[Gauge, Gauge, Gauge]:
    return _level(run.build), _sacrifices(run), _ghosts(run)


def _level(build: Build) -> Gauge:
    return Gauge(
        tr("Level {number}", number=build.level),
        f"{build.experience // MILLI} / {build.needed // MILLI}",
        build.experience / max(1, build.needed),
        DROPS[DropKind.SHARD].colour,
    )


def _sacrifices(run: Run) -> Gauge:
    needed = run.sacrifices_needed()
    if run.layout.is_arena:
        return Gauge(tr("Final arena"), "", 0, MUTED)
    figure, share = f"{run.sacrifices} / {needed}", min(1, run.sacrifices / max(1, needed))
    if run.can_summon():
        return Gauge(tr("Portals are ready"), figure, 1, SITES[SiteKind.PORTAL].light)
    return Gauge(tr("Sacrifices"), figure, share, DROPS[DropKind.POWDER].light)


def _ghosts(run: Run) -> Gauge:
    if not (left := seconds_in(run.ghosts_in()) * TICKS_PER_SECOND):
        return Gauge(tr("Ghost army: active"), "", 1, HURT)
    return Gauge(tr("Ghost army"), minutes(left), left / run.tables.ghosts.after, "#a9c8f0")


def scoreboard(run: Run) -> tuple[tuple[str, str], ...]:
    is_exact = run.tables.switches.scoreboard_labels_match
    return (
        (tr("Wave"), str(run.wave)),
        (tr("Time"), minutes(run.time)),
        (tr("Enemies"), str(len(run.world.monsters))),
        (tr("Emeralds") if is_exact else tr("Fragments"), str(run.emeralds)),
        (tr("Luck"), f"{run.build.stats.luck / MILLI:.1f}"),
        (tr("Threat") if is_exact else tr("Difficulty"), threat_title(run.tables.threat(run.wave))),
    )


def equipment(build: Build) -> tuple[tuple[Slot, ...], tuple[Slot, ...]]:
    """The weapons' slots and the passives'."""
    return (
        _slots([*build.weapons], build.weapon_slots, WEAPON_SLOTS),
        _slots([*build.slotted_passives()], build.passive_slots, PASSIVE_SLOTS),
    )


def _slots(held: list[Weapon | Passive], unlocked: int, shown: int) -> tuple[Slot, ...]:
    held.sort(key=lambda each: title_of(each.gear).casefold())
    spare = range(len(held), max(shown, unlocked))
    return (
        *(Slot(each.gear, each.level) for each in held),
        *(Slot(is_locked=place >= unlocked) for place in spare),
    )


def nearest_portals(run: Run) -> list[Site]:
    """As many as the compass shows, the nearest first."""
    layout, count = run.layout, run.tables.places.compass_portals
    x, y = run.player.x // CELL, run.player.y // CELL
    # Each cell of their grid has one, so the nearest few lie within this.
    reach = max(256, (2 + count // 4) * layout.cell_size(SiteKind.PORTAL))
    found = layout.sites_of_kind(SiteKind.PORTAL, (x - reach, y - reach, x + reach, y + reach))
    return sorted(found, key=lambda site: hypot(site.x - x, site.y - y))[:count]


def compass(run: Run) -> tuple[Bearing, ...]:
    """The portals, then the points of interest that are unclaimed, each the nearest first."""
    unclaimed = [_bearing(run, site) for site in run.layout.points if not run.sites.is_used(site)]
    portals = [_bearing(run, site) for site in nearest_portals(run)]
    return (*portals, *sorted(unclaimed, key=lambda bearing: bearing.cells))


def _bearing(run: Run, site: Site) -> Bearing:
    dx, dy = centre_of(site.x) - run.player.x, centre_of(site.y) - run.player.y
    return Bearing(site.prize, round(degrees(atan2(dy, dx))) % 360, round(hypot(dx, dy) / CELL))
