"""Where a boss is fought: a disc, a drawn map, or one floor of a schematic."""

import re
from collections.abc import Iterator
from itertools import product
from math import isqrt
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from runtime.engine.numbers.angles import TURN, x_part, y_part
from runtime.errors import quoted
from runtime.i18n import mark, tr
from runtime.levels import grid
from runtime.levels.fields import WHOLE, Cell, FieldError, Model, Position, Positive, thousandths
from runtime.limits import MAX_ARENA_RADIUS, MAX_SCHEMATIC_SIDE

BOSS = "B"

_USUAL_RADIUS = 16
_STRANGER = re.compile(r"[^#.SBsb…\s]")
SPAWN_INSET = 2
_LONGEST_PATH = 4096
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

    def cells(self) -> Iterator[Cell]:
        """Counted from the middle of the arena."""
        for n in range(self.count):
            angle, distance = n * TURN // self.count, thousandths(self.radius)
            # The corner that puts the pillar's middle nearest to the circle.
            left, top = (
                (part(angle, distance) + 1000 - self.size * 500) // 1000
                for part in (x_part, y_part)
            )
            yield from product(range(left, left + self.size), range(top, top + self.size))


class Ground(Model):
    """What was found where an arena's schematic should be. A boss file never holds it."""

    path: str
    floor: int
    rows: grid.Rows = ()
    """With S and B where they go unless the file says otherwise. Empty after a fault."""
    layers: int = 1
    fault: str = ""


class Arena(Model):
    radius: _Radius | None = Field(default=None, title=mark("Radius"))
    pillars: Pillars | None = Field(default=None, title=mark("Pillars"))
    map: Annotated[grid.Rows, BeforeValidator(_parse_map)] | None = None
    schematic: Annotated[str, Field(min_length=1, max_length=_LONGEST_PATH)] | None = None
    """From the boss file's folder."""
    floor: Annotated[int, Field(ge=0, lt=MAX_SCHEMATIC_SIDE), WHOLE] = 0
    spawn: Position | None = None
    boss: Position | None = None
    ground: Ground | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        is_disc = self.radius is not None or self.pillars is not None
        if is_disc + (self.map is not None) + (self.schematic is not None) > 1:
            cause = tr("an arena has only one of a radius, a map and a schematic")
            raise FieldError(cause, ("schematic" if self.schematic else "map",))
        for key in ("floor", "spawn", "boss"):
            if self.schematic is None and getattr(self, key):
                raise FieldError(tr("only an arena with a schematic has this key"), (key,))
        return self

    @property
    def is_disc(self) -> bool:
        return self.map is None and self.schematic is None

    @property
    def is_missing(self) -> bool:
        """Its schematic has not been read, and a disc stands in for it."""
        return self.schematic is not None and not (self.ground and self.ground.rows)

    def rows(self) -> grid.Rows:
        """Its map, with S for the player and B for the boss."""
        if self.ground and self.ground.rows:
            return _marked(self.ground.rows, {grid.SPAWN: self.spawn, BOSS: self.boss})
        return self.map or _disc(self.radius or _USUAL_RADIUS, self.pillars)


def _marked(rows: grid.Rows, chosen: dict[str, Cell | None]) -> grid.Rows:
    """A marker that a wall now covers is left out, which the checks report."""
    cells = {marker: cell or next(grid.find(rows, marker), None) for marker, cell in chosen.items()}
    bare = [row.replace(grid.SPAWN, grid.FLOOR).replace(BOSS, grid.FLOOR) for row in rows]
    for marker, cell in cells.items():
        x, y = cell or (-1, -1)
        if x >= 0 and 0 <= y < len(bare) and bare[y][x : x + 1] == grid.FLOOR:
            bare[y] = bare[y][:x] + marker + bare[y][x + 1 :]
    return tuple(bare)


def disc_spans(radius: float) -> dict[int, int]:
    """The cells within a radius of the middle one: for each row, how far they go to each side."""
    reach, rows = thousandths(radius), range(-int(radius), int(radius) + 1)
    return {y: isqrt(reach**2 - (y * 1000) ** 2) // 1000 for y in rows}


def _disc(radius: float, pillars: Pillars | None) -> grid.Rows:
    """The boss stands in the middle, and the player starts south."""
    centre = int(radius) + 1
    tiles = [[grid.WALL] * (2 * centre + 1) for _ in range(2 * centre + 1)]
    for y, span in disc_spans(radius).items():
        tiles[centre + y][centre - span : centre + span + 1] = grid.FLOOR * (2 * span + 1)
    for x, y in pillars.cells() if pillars else ():
        if max(abs(x), abs(y)) <= centre:
            tiles[centre + y][centre + x] = grid.WALL
    south = range(centre + max(int(radius) - SPAWN_INSET, 1), centre, -1)
    spawn = next((y for y in south if tiles[y][centre] == grid.FLOOR), centre + 1)
    tiles[spawn][centre], tiles[centre][centre] = grid.SPAWN, BOSS
    return tuple("".join(row) for row in tiles)
