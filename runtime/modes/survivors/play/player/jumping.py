"""Walking, and the hop that takes the player over low obstacles."""

from typing import Final

from runtime.engine.controls import DASH, DIRECTION_MASK, heading_of
from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import angle_of, hypotenuse
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CELL_SHIFT, MILLI, TICKS_PER_SECOND, centre_of
from runtime.engine.space.motion import BODY, walk
from runtime.modes.survivors.play.player.stats import TOP_SPEED, scaled
from runtime.modes.survivors.play.run import Run

PEAK: Final = CELL * 5 // 4
"""The height of a plain jump."""

_SKIM_HEIGHT: Final = CELL // 4
_LONGEST_SKIM: Final = TICKS_PER_SECOND


def move(run: Run, controls: int) -> None:
    player, hop = run.player, run.build.hop
    is_pressed = controls & DASH != 0
    if is_pressed and not hop.pressed and hop.used < run.build.stats.jumps:
        _jump(run)
    hop.pressed = is_pressed

    direction = controls & DIRECTION_MASK
    speed: i64 = run.build.stats.speed
    if direction:
        player.facing = heading_of(direction)
    if hop.used == 0:
        if direction:
            walk(run.terrain, player, player.facing, speed)
        return
    speed = min(speed * run.tables.player.jump_speed // MILLI, TOP_SPEED)
    if hop.skimmed > (_LONGEST_SKIM if direction else 0):
        _slip_off(run, speed)
    elif direction:
        walk(run.terrain.aloft, player, player.facing, speed)
    _fall(run)


def _pull(run: Run) -> int:
    """What plain gravity takes from the rise in a tick."""
    lasts = max(1, run.tables.player.jump_lasts)
    return max(2, 8 * PEAK // (lasts * lasts)) // 2 * 2


def _jump(run: Run) -> None:
    hop = run.build.hop
    plain = _pull(run) // 2 * run.tables.player.jump_lasts
    hop.rise = scaled(plain, run.build.stats.jump_strength)
    hop.used += 1
    hop.skimmed = 0
    run.world.emit_at(EventKind.DASH, run.player)


def _fall(run: Run) -> None:
    hop, pull = run.build.hop, _pull(run)
    if run.tables.switches.gravity_applies:
        pull = max(1, scaled(pull, run.build.stats.gravity))
    hop.height += hop.rise - pull // 2
    hop.rise -= pull
    if hop.rise > 0 or (hop.height > _SKIM_HEIGHT and not hop.skimmed):
        return
    if _is_over_obstacle(run):
        hop.height, hop.rise = _SKIM_HEIGHT, 0
        hop.skimmed += 1
    elif hop.height <= 0 or hop.skimmed:
        hop.height = hop.rise = 0
        hop.used = hop.skimmed = 0


def _is_over_obstacle(run: Run) -> bool:
    x, y, terrain = run.player.x, run.player.y, run.terrain
    left, right = (x - BODY) >> CELL_SHIFT, (x + BODY) >> CELL_SHIFT
    top, bottom = (y - BODY) >> CELL_SHIFT, (y + BODY) >> CELL_SHIFT
    return (
        terrain.is_wall(left, top)
        or terrain.is_wall(right, top)
        or terrain.is_wall(left, bottom)
        or terrain.is_wall(right, bottom)
    )


def _slip_off(run: Run, speed: i64) -> None:
    """Nobody rests on an obstacle, where no enemy could follow."""
    player = run.player
    cell_x, cell_y = run.terrain.nearest_open(player.x >> CELL_SHIFT, player.y >> CELL_SHIFT)
    x, y = centre_of(cell_x), centre_of(cell_y)
    dx, dy = x - player.x, y - player.y
    is_there = hypotenuse(dx, dy) <= speed
    is_stuck = run.build.hop.skimmed > 3 * _LONGEST_SKIM
    if is_there or is_stuck:
        player.x, player.y = x, y
    else:
        walk(run.terrain.aloft, player, angle_of(dx, dy), speed)
