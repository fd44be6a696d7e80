"""The four overlays: what each needs worked out, how it looks, and what it says."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from editor.painting import overlays as art
from editor.widgets.canvas import Layer
from editor.widgets.room.state import EditorState
from runtime.analysis.danger import danger_map
from runtime.analysis.paths import Path, is_patrol, patrol_paths, route_to_exit
from runtime.analysis.sight import Coverage, coverage
from runtime.i18n import tr, trn
from runtime.levels.edit.things import placement_of
from runtime.levels.fields import Cell
from runtime.levels.room import Placement


@dataclass(frozen=True)
class Question:
    work: partial[Any]
    depends_on: object
    """The answer holds for as long as this is equal."""


class Overlay:
    action: str

    def __init__(self, state: EditorState) -> None:
        self._state = state
        self.layer: Layer | None = None

    def ask(self) -> Question | str:
        """The work for another process; or, with nothing to show, what the user can do."""
        raise NotImplementedError

    def take(self, answer: Any) -> str:
        """Sets `layer` from the work's result, and sums that up."""
        raise NotImplementedError

    def _group(self) -> tuple[Placement, ...]:
        groups = self._state.room.groups
        return groups[self._state.document.group].monsters if groups else ()


class RangeOverlay(Overlay):
    action = "overlay.range"

    def ask(self) -> Question | str:
        room = self._state.room
        chosen = [placement_of(room, each) for each in self._state.document.selection.monsters]
        if not chosen:
            return tr("Select a monster to see its range and sight.")
        monsters = [(each.type, each.at) for each in chosen]
        return Question(partial(coverage, room, monsters), (room.map, room.monsters, monsters))

    def take(self, answer: Coverage) -> str:
        self.layer = partial(art.paint_coverage, in_range=answer.in_range, in_sight=answer.in_sight)
        count = len(answer.in_range)
        return trn("{n} cell is in range.", "{n} cells are in range.", count)


class PatrolOverlay(Overlay):
    action = "overlay.patrols"

    def ask(self) -> Question | str:
        state, room = self._state, self._state.room
        moves = [(m.at, room.monsters[m.type]) for m in self._group()]
        patrols = [(at, monster.movement) for at, monster in moves if is_patrol(monster)]
        if not patrols:
            return tr("No patrol in this group. Choose Straight, Horizontal or Vertical movement.")
        work = partial(patrol_paths, room, state.document.group, state.standing.ruleset)
        return Question(work, (room.map, patrols))

    def take(self, answer: list[Path]) -> str:
        self.layer = art.Trails([path.corners for path in answer], art.PATROL, dashed=True).paint
        return trn("{n} patrol in this group.", "{n} patrols in this group.", len(answer))


class RouteOverlay(Overlay):
    action = "overlay.route"

    def ask(self) -> Question | str:
        room = self._state.room
        if not room.spawns or not room.exits:
            return tr("Place the spawn and the exit to see the route.")
        return Question(partial(route_to_exit, room), (room.map, self._state.standing.ruleset))

    def take(self, answer: Path | None) -> str:
        if answer is None:
            self.layer = None
            return tr("Walls cut the exit off. Erase some to open a route.")
        self.layer = art.Trails([answer.corners], art.ROUTE, dashed=False).paint
        speed = self._state.standing.ruleset.ship.stats.propulsion
        return trn(
            "{n} cell to the exit, or {seconds} s of flight.",
            "{n} cells to the exit, or {seconds} s of flight.",
            round(answer.length),
            seconds=brief(answer.length / speed) if speed else "∞",
        )


class DangerOverlay(Overlay):
    action = "overlay.danger"
    _danger: NDArray[np.float32]

    def ask(self) -> Question | str:
        state, room = self._state, self._state.room
        if not (monsters := self._group()):
            return tr("Add monsters to this group to see its danger.")
        ruleset = state.standing.ruleset
        work = partial(danger_map, room, state.document.group, ruleset, state.round)
        return Question(work, (room.map, room.monsters, monsters, ruleset, state.round))

    def take(self, answer: NDArray[np.float32]) -> str:
        self._danger = answer
        shades = art.shade_danger(answer, self._state.standing.ruleset.ship.stats.life)
        self.layer = partial(art.paint_shades, shades=shades)
        if not answer.any():
            return tr("This group does no damage. Give it a weapon.")
        return tr("Damage per second, at most {most}.", most=brief(float(answer.max())))

    def reading(self, cell: Cell | None) -> str:
        if self.layer is None or cell is None or self._state.room.is_wall(cell):
            return ""
        (x, y), (height, width) = cell, self._danger.shape
        if x >= width or y >= height:
            return ""
        return tr("Damage per second: {damage}", damage=brief(float(self._danger[y, x])))


def brief(number: float) -> str:
    """Enough digits to compare by, and never 0 for what is not."""
    if 0 < number < 0.05:
        return "< 0.1"
    return f"{number:.1f}".removesuffix(".0") if number < 100 else f"{number:.0f}"
