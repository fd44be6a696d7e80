"""What a wave is made of, and where it appears."""

from typing import Final

from runtime.engine.numbers.angles import ANGLE_MASK, TURN, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import CELL_SHIFT, centre_of
from runtime.engine.tick.monsters import add_monster
from runtime.modes.survivors.figures import SpawnTable, Tables
from runtime.modes.survivors.play.bestiary import ENEMIES
from runtime.modes.survivors.play.run import Run

MOST_ENEMIES: Final = 1_500
"""Waves bring no more than this many at once, so that an endless run never slows down."""


def advance_waves(run: Run) -> None:
    """The first wave comes as the run starts."""
    room = MOST_ENEMIES - len(run.world.monsters)
    if run.time % run.tables.waves.every == 0 and room > 0:
        for kind in compose(run.tables, run.wave, run.wave_rng)[:room]:
            spawn(run, kind)


def spawn(run: Run, kind: int) -> None:
    x, y = spot_on_ring(run)
    monster = add_monster(run.world, run.bestiary.spec(kind, run.wave), x, y)
    # Half of a horde passes an obstacle on each side.
    monster.spin = 1 if monster.id & 1 else -1


def compose(tables: Tables, level: int, rng: Rng) -> list[int]:
    """Spends a wave's budget. Each draw is among the kinds that it can still pay for."""
    wave = tables.wave(level)
    costs = [tables.enemies[enemy].cost for enemy in ENEMIES]
    left = wave.budget
    kinds: list[int] = []
    while True:
        weights = [weight if costs[n] <= left else 0 for n, weight in enumerate(wave.weights)]
        total = sum(weights)
        if total == 0:
            return kinds
        ticket: int = rng.below(total)
        kind = 0
        while ticket >= weights[kind]:
            ticket -= weights[kind]
            kind += 1
        kinds.append(kind)
        left -= costs[kind]


def ring_offset(table: SpawnTable, course: i64, rng: Rng) -> tuple[int, int]:
    """From the player. A course below 0 is a player who stands still, and has no cone."""
    if course >= 0 and rng.roll(table.cone_chance):
        angle = (course - table.cone // 2 + rng.below(table.cone + 1)) & ANGLE_MASK
    else:
        angle = rng.below(TURN)
    distance = table.nearest + rng.below(table.farthest - table.nearest + 1)
    return x_part(angle, distance), y_part(angle, distance)


def spot_on_ring(run: Run) -> tuple[int, int]:
    dx, dy = ring_offset(run.tables.waves, run.course, run.wave_rng)
    return open_spot(run, run.player.x + dx, run.player.y + dy)


def open_spot(run: Run, x: i64, y: i64) -> tuple[int, int]:
    """The middle of the open cell nearest to a point."""
    cell_x, cell_y = run.terrain.nearest_open(x >> CELL_SHIFT, y >> CELL_SHIFT)
    return centre_of(cell_x), centre_of(cell_y)
