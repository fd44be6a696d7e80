"""The ghost army, which comes for whoever lingers in a world, and whose touch is fatal."""

from typing import Final

from runtime.engine.entities import Monster
from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import angle_of, root, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, MILLI, TICKS_PER_SECOND, divide_rounding
from runtime.modes.survivors.figures import GhostTable
from runtime.modes.survivors.play.bestiary import GHOST
from runtime.modes.survivors.play.player.wounds import slay
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.waves import ring_offset

MOST_GHOSTS: Final = 100

_FASTEST: Final = 8 * CELL
_MOST_BOOSTS: Final = 200


def ghost_speed(table: GhostTable, active: int) -> int:
    """Of the whole army, once it has been active for so many ticks."""
    speed = table.speed
    for _ in range(min(active // table.faster_every, _MOST_BOOSTS)):
        speed = min(divide_rounding(speed * table.faster, MILLI), _FASTEST)
    return speed


def advance_ghosts(run: Run) -> None:
    table, world, player = run.tables.ghosts, run.world, run.player
    active = run.world_time - table.after
    if active < 0:
        return
    if active % table.every == 0:
        for _ in range(min(table.count, MOST_GHOSTS - len(run.ghosts))):
            _raise_ghost(run)
    speed: i64 = ghost_speed(table, active)
    for ghost in run.ghosts:
        dx, dy = player.x - ghost.x, player.y - ghost.y
        distance = root(dx * dx + dy * dy)
        step = min(speed, distance)
        ghost.facing = angle_of(dx, dy)
        ghost.x += x_part(ghost.facing, step)
        ghost.y += y_part(ghost.facing, step)
        is_touching = distance - step <= ghost.spec.radius + player.spec.radius
        if is_touching and ghost.life > 0 and player.life > 0 and world.tick >= ghost.contact_ready:
            ghost.contact_ready = world.tick + TICKS_PER_SECOND
            slay(run, ghost.spec.index)


def _raise_ghost(run: Run) -> None:
    dx, dy = ring_offset(run.tables.waves, run.course, run.wave_rng)
    spec = run.bestiary.spec(GHOST, run.wave)
    ghost = Monster(run.world.new_id(), spec, run.player.x + dx, run.player.y + dy)
    run.ghosts.append(ghost)
    run.world.emit_at(EventKind.ARRIVAL, ghost)
