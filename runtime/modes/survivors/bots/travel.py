"""Getting somewhere in an endless world: straight, over what is low, or round what is not."""

from typing import Final

from runtime.engine.bots.geometry import span
from runtime.engine.controls import direction_along, direction_of, heading_of
from runtime.engine.numbers.angles import angle_of, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CELL_SHIFT, TICKS_PER_SECOND
from runtime.engine.space.motion import has_lane
from runtime.engine.space.navigation import NO_WAY, PathField
from runtime.modes.survivors.play.run import Run

_LOOKAHEAD: Final = 4 * CELL
_TAKE_OFF: Final = CELL * 3 // 2
_WAYPOINT: Final = 26 * CELL
"""Paths are searched only so far from their goal."""
_DETOUR_TICKS: Final = 6 * TICKS_PER_SECOND


class Travel:
    def __init__(self) -> None:
        self._detour: PathField | None = None
        self._until = 0
        self._to_x: i64 = 0
        self._to_y: i64 = 0

    def is_on_path(self) -> bool:
        return self._detour is not None

    def toward(self, run: Run, x: i64, y: i64) -> int:
        """The direction that leads to a point."""
        me, terrain = run.player, run.terrain
        angle, gap = angle_of(x - me.x, y - me.y), span(x - me.x, y - me.y)
        is_same = span(x - self._to_x, y - self._to_y) < _LOOKAHEAD
        if is_same and run.world.tick < self._until:
            direction = self.along_path(run)
            if direction:
                return direction
        self._detour = None
        ahead = min(gap, _LOOKAHEAD)
        ahead_x, ahead_y = me.x + x_part(angle, ahead), me.y + y_part(angle, ahead)
        can_land = not terrain.is_wall(ahead_x >> CELL_SHIFT, ahead_y >> CELL_SHIFT)
        if (can_land or run.build.hop.used) and has_lane(
            terrain.aloft, me.x, me.y, ahead_x, ahead_y
        ):
            return direction_along(angle)
        ahead = min(gap, _WAYPOINT)
        cell_x, cell_y = terrain.nearest_open(
            (me.x + x_part(angle, ahead)) >> CELL_SHIFT, (me.y + y_part(angle, ahead)) >> CELL_SHIFT
        )
        # Not the world's navigator, which would keep every field of an hour's wandering.
        self._detour = PathField(terrain.region_around(cell_x, cell_y), cell_x, cell_y)
        self._until, self._to_x, self._to_y = run.world.tick + _DETOUR_TICKS, x, y
        return self.along_path(run) or direction_of(x - me.x, y - me.y)

    def along_path(self, run: Run) -> int:
        """The next step of a detour; 0 with none, or at its end."""
        detour = self._detour
        heading = NO_WAY if detour is None else detour.heading_from(run.player.x, run.player.y)
        return 0 if heading == NO_WAY else direction_along(heading)


def needs_hop(run: Run, direction: int) -> bool:
    """Whether something low is just ahead."""
    if direction == 0 or run.build.hop.used:
        return False
    me, heading = run.player, heading_of(direction)
    x, y = me.x + x_part(heading, _TAKE_OFF), me.y + y_part(heading, _TAKE_OFF)
    return not has_lane(run.terrain, me.x, me.y, x, y) and run.terrain.aloft.sees(me.x, me.y, x, y)
