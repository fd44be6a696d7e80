"""The state that all the rules of a run share, and the few things that any of them may do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from runtime.engine.entities import Monster, Player
from runtime.engine.numbers.angles import ANGLE_MASK, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.rng import Rng, stream
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND, centre_of
from runtime.engine.tick.damage import kill
from runtime.engine.world import World
from runtime.modes.survivors.figures import Tables
from runtime.modes.survivors.vocabulary import DropKind

if TYPE_CHECKING:
    from runtime.modes.survivors.play.bestiary import Bestiary
    from runtime.modes.survivors.play.player.build import Build
    from runtime.modes.survivors.play.visits.sites import Sites
    from runtime.modes.survivors.worlds.layout import Layout
    from runtime.modes.survivors.worlds.sites import Site
    from runtime.modes.survivors.worlds.terrain import EndlessTerrain

FINAL_WORLD: Final = 4
EVERYWHERE: Final = -1
SWEPT: Final = "swept"
"""The name of a DEATH event that a nuke or a banner caused."""

_SPILL_TURN: Final = 391
_SPILL_STEP: Final = CELL // 12


class Drop:
    """Something that lies on the ground, or flies to where it is wanted."""

    def __init__(self, id: i64, kind: DropKind, x: i64, y: i64, value: int) -> None:
        self.id = id
        self.kind = kind
        self.x = x
        self.y = y
        self.value = value
        self.flown: i64 = 0
        """The ticks for which it has been flying; 0 while it lies."""
        self.to_x = x
        self.to_y = y
        """The portal that a powder flies to."""


class Run:
    """Timers named `_at` or `_until` hold a tick of the world, and 0 when they are not running."""

    layout: Layout
    terrain: EndlessTerrain
    build: Build
    sites: Sites

    def __init__(
        self, world: World, tables: Tables, bestiary: Bestiary, seed: int, is_endless: bool
    ) -> None:
        self.world = world
        self.tables = tables
        self.bestiary = bestiary
        self.seed = seed
        self.is_endless = is_endless
        self.player: Player = world.players[0]
        self.drops: list[Drop] = []
        self.ghosts: list[Monster] = []
        """The timed army. It is not among the world's monsters, so nothing can reach it."""
        self.boss: Monster | None = None
        self.boss_rarity = 0
        """The scorpion's place in `ScorpionTier`."""
        self.boss_at = 0
        self.boss_x: i64 = 0
        self.boss_y: i64 = 0
        """When and where the scorpion that was summoned will rise."""
        self.stage = 0
        """How many worlds were left behind."""
        self.world_number = 1
        self.time = 0
        """Ticks survived. It stands still in the countdown and while time is stopped."""
        self.world_time = 0
        """The same, since this world was entered."""
        self.wave = 1
        self.course: i64 = -1
        """The angle of the player's last step; -1 while it stands still."""
        self.sacrifices = 0
        self.emeralds = 0
        self.echoes = 0
        self.tributes = 0
        self.kills = 0
        self.final_echoes = 0
        """What the final boss drops with no tribute."""
        self.is_won = False
        self.starts_at = 0
        self.leaves_at = 0
        """When the player is taken to the next world, once the scorpion is dead."""
        self.frozen_until = 0
        self.magnet_until = 0
        self.wave_rng: Rng = stream(seed, "waves")
        self.drop_rng: Rng = stream(seed, "drops")
        self.last_drop = 0

    def countdown(self) -> int:
        """The ticks left before the run starts."""
        return max(0, self.starts_at - self.world.tick)

    def seconds(self) -> int:
        return self.time // TICKS_PER_SECOND

    def is_frozen(self) -> bool:
        return self.world.tick <= self.frozen_until and self.frozen_until > 0

    def has_boss(self) -> bool:
        """Whether a boss is alive, or about to rise."""
        return self.boss is not None or self.boss_at > 0

    def sacrifices_needed(self) -> int:
        """0 in the final arena, which has no portal."""
        if self.world_number == FINAL_WORLD:
            return 0
        return self.tables.scorpion.sacrifices[self.world_number - 1]

    def can_summon(self) -> bool:
        is_free = not self.has_boss() and self.leaves_at == 0
        return (
            is_free
            and self.world_number != FINAL_WORLD
            and (self.sacrifices >= self.sacrifices_needed())
        )

    def ghosts_in(self) -> int:
        """The ticks left before the ghost army comes; 0 once it is active."""
        return max(0, self.tables.ghosts.after - self.world_time)


def spill(run: Run, kind: DropKind, x: i64, y: i64, count: int = 1, value: int = 1) -> None:
    """Scatters `count` drops round a point, each worth `value`."""
    for n in range(count):
        run.last_drop += 1
        angle: i64 = (run.last_drop * _SPILL_TURN) & ANGLE_MASK
        reach: i64 = _SPILL_STEP * (5 + min(n, 24))
        drop = Drop(run.last_drop, kind, x + x_part(angle, reach), y + y_part(angle, reach), value)
        run.drops.append(drop)


def clear_enemies(run: Run, radius: i64 = EVERYWHERE) -> None:
    """A nuke, or within a radius of the player a banner. The loot comes in one heap."""
    world, player = run.world, run.player
    for monster in _within_harm(run):
        spec = monster.spec
        if monster.life == 0 or spec.boss or spec.indestructible:
            continue
        dx, dy = monster.x - player.x, monster.y - player.y
        if radius < 0 or dx * dx + dy * dy <= radius * radius:
            first = len(world.events)
            kill(world, monster, player.spec.index)
            world.events[first].name = SWEPT


def summon_scorpion(run: Run, site: Site) -> bool:
    """Starts the warning at a portal. False if the pool is short, or a fight is on."""
    if not run.can_summon():
        return False
    run.boss_at = run.world.tick + run.tables.scorpion.warning
    run.boss_x, run.boss_y = centre_of(site.x), centre_of(site.y)
    return True


def start_magnet(run: Run, duration: int = 0) -> None:
    """By default, for as long as a dropped magnet lasts."""
    ends = run.world.tick + (duration or run.tables.drops.magnet_lasts)
    run.magnet_until = max(run.magnet_until, ends)


def freeze(run: Run) -> None:
    """Stops time, from the next tick."""
    run.frozen_until = run.world.tick + run.tables.places.time_stop_lasts


def targets_near(run: Run, x: i64, y: i64, reach: i64) -> list[Monster]:
    """What a weapon can hurt whose body lies within reach of a point.

    Hurt them with the engine's `hurt`: the run pays for each DEATH event at the end of the tick.
    """
    found: list[Monster] = []
    for monster in _within_harm(run):
        dx, dy, limit = monster.x - x, monster.y - y, reach + monster.spec.radius
        is_near = dx * dx + dy * dy <= limit * limit
        if is_near and monster.life > 0 and not monster.spec.indestructible:
            found.append(monster)
    return found


def _within_harm(run: Run) -> list[Monster]:
    if run.ghosts and run.tables.switches.ghosts_can_be_killed:
        return run.world.monsters + run.ghosts
    return run.world.monsters
