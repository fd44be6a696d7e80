"""Where things are between two ticks."""

from collections.abc import Iterable

from runtime.engine.entities import Monster, Shot, Unit
from runtime.engine.numbers.angles import HALF_TURN, TURN, x_part, y_part
from runtime.engine.world import World

Pose = tuple[float, float, float]
"""A place and an angle, in the engine's units."""

_TURN_SHARE = 0.5
"""Monsters turn at once in the engine. On screen they make this much of the turn each tick."""


class Motion:
    def __init__(self, world: World) -> None:
        self._before: dict[int, Pose] = {}
        self._after: dict[int, Pose] = {}
        self.record(world)

    def record(self, world: World, others: Iterable[Monster] = ()) -> None:
        """Takes the poses at the end of a tick. `others` are a mode's, outside the world's list."""
        before = self._before = self._after
        after: dict[int, Pose] = {shot.id: (shot.x, shot.y, shot.angle) for shot in world.shots}
        for shot in world.shots:
            if shot.friendly and shot.id not in before:
                # A ship's shot has flown for a tick by the end of the one that fired it.
                dx, dy = (
                    x_part(shot.angle, shot.weapon.speed),
                    y_part(shot.angle, shot.weapon.speed),
                )
                before[shot.id] = (shot.x - dx, shot.y - dy, shot.angle)
        for player in world.players:
            after[player.id] = (player.x, player.y, player.facing)
        for monster in (*world.monsters, *others):
            old = before.get(monster.id)
            angle = _turned(old[2], monster.facing, _TURN_SHARE) if old else monster.facing
            after[monster.id] = (monster.x, monster.y, angle)
        self._after = after

    def pose(self, thing: Unit | Shot, blend: float) -> Pose:
        """`blend` of the way through the last tick."""
        x, y, angle = after = self._after[thing.id]
        before = self._before.get(thing.id)
        if before is None or before == after:
            return after
        old_x, old_y, old_angle = before
        return (
            old_x + (x - old_x) * blend,
            old_y + (y - old_y) * blend,
            _turned(old_angle, angle, blend),
        )

    def ends(self) -> tuple[dict[int, Pose], dict[int, Pose]]:
        """Every pose by id, before the last tick and after it."""
        return self._before, self._after

    def step_of(self, unit: Unit) -> tuple[float, float]:
        """How far it went in the last tick."""
        x, y, _ = self._before.get(unit.id) or self._after[unit.id]
        return unit.x - x, unit.y - y


def _turned(start: float, end: float, share: float) -> float:
    return (start + ((end - start + HALF_TURN) % TURN - HALF_TURN) * share) % TURN
