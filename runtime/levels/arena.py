"""Where a boss is fought: a disc, or a drawn map."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from runtime.engine.angles import TURN, x_part, y_part
from runtime.errors import quoted
from runtime.i18n import mark, tr
from runtime.levels import grid
from runtime.levels.fields import WHOLE, FieldError, Model, Positive, thousandths
from runtime.limits import MAX_ARENA_RADIUS

BOSS = "B"

_USUAL_RADIUS = 16
_STRANGER = re.compile(r"[^#.SBsb…\s]")
_SPAWN_INSET = 2
_Radius = Annotated[Positive, Field(ge=2, le=MAX_ARENA_RADIUS)]


def _parse_map(value: object) -> grid.Rows:
    """A room's map, with B where a room has E."""
    lines = value.split("\n") if isinstance(value, str) else value
    if isinstance(lines, list | tuple) and all(isinstance(line, str) for line in lines):
        for number, line in enumerate(lines):
            if stranger := _STRANGER.search(line):
                cause = tr(
                    "unknown character {character}; use # for wall, . for floor, "
                    "S for the player and B for the boss",
                    character=quoted(stranger.group()),
                )
                raise FieldError(cause, row=number)
        swapped = [line.upper().replace(BOSS, grid.EXIT) for line in lines]
        value = "\n".join(swapped) if isinstance(value, str) else swapped
    return tuple(row.replace(grid.EXIT, BOSS) for row in grid.parse_rows(value))


class Pillars(Model):
    """Square pillars, evenly spaced on a circle."""

    count: Annotated[int, Field(ge=1, le=64), WHOLE] = Field(default=10, title=mark("Count"))
    radius: _Radius = Field(default=10, title=mark("Radius"), description=mark("Cells"))
    size: Annotated[int, Field(ge=1, le=16), WHOLE] = Field(default=2, title=mark("Size"))


class Arena(Model):
    radius: _Radius | None = Field(default=None, title=mark("Radius"))
    pillars: Pillars | None = Field(default=None, title=mark("Pillars"))
    map: Annotated[grid.Rows, BeforeValidator(_parse_map)] | None = None

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if self.map is not None and (self.radius is not None or self.pillars is not None):
            raise FieldError(tr("an arena has a radius or a map, not both"), ("map",))
        return self

    def rows(self) -> grid.Rows:
        """Its map, with S for the player and B for the boss."""
        return self.map or _disc(self.radius or _USUAL_RADIUS, self.pillars)


def _disc(radius: float, pillars: Pillars | None) -> grid.Rows:
    """The cells within the radius of the boss's, centre to centre. The player starts south."""
    centre, reach = int(radius) + 1, thousandths(radius)
    offsets = range(-centre, centre + 1)
    tiles = [
        [grid.FLOOR if (x * x + y * y) * 1000**2 <= reach**2 else grid.WALL for x in offsets]
        for y in offsets
    ]
    for n in range(pillars.count if pillars else 0):
        assert pillars is not None
        angle, distance = n * TURN // pillars.count, thousandths(pillars.radius)
        # The corner that puts the pillar's middle nearest to the circle.
        left, top = (
            centre + (part(angle, distance) + 1000 - pillars.size * 500) // 1000
            for part in (x_part, y_part)
        )
        for row in tiles[max(top, 0) : max(top + pillars.size, 0)]:
            for x in range(max(left, 0), min(left + pillars.size, len(row))):
                row[x] = grid.WALL
    south = range(centre + max(int(radius) - _SPAWN_INSET, 1), centre, -1)
    spawn = next((y for y in south if tiles[y][centre] == grid.FLOOR), centre + 1)
    tiles[spawn][centre], tiles[centre][centre] = grid.SPAWN, BOSS
    return tuple("".join(row) for row in tiles)
