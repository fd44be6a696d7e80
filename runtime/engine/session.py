"""The tick, and the base on which each mode puts its own rules."""

import hashlib

from runtime.engine.tick.hazards import advance_hazards
from runtime.engine.tick.monsters import advance_monsters, bury_monsters
from runtime.engine.tick.players import advance_player
from runtime.engine.tick.weapons import advance_shots
from runtime.engine.world import Snapshot, World
from runtime.levels.vocabulary import Outcome


def advance_world(world: World, inputs: list[int]) -> None:
    """One tick, with one packed input for each player."""
    world.tick += 1
    world.events = []
    for index, player in enumerate(world.players):
        if player.life > 0:
            advance_player(world, player, inputs[index])
    world.crowd.rebuild(world.monsters)
    advance_shots(world)
    advance_monsters(world)
    if world.has_dead:
        _clear_up(world)
    advance_hazards(world)
    if world.has_dead:
        _clear_up(world)


def _clear_up(world: World) -> None:
    world.has_dead = False
    bury_monsters(world)


class Session:
    """One run of one mode."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.outcome: Outcome | None = None
        self.goals: list[tuple[int, int]] = []
        """The cells that players are asked to walk to now, such as open exits."""

    def step(self, inputs: list[int]) -> None:
        """Plays one tick, unless the run is over."""
        if self.outcome is None:
            advance_world(self.world, inputs)
            self.apply_rules()

    def goals_for(self, seat: int) -> list[tuple[int, int]]:
        """Where one player has to go next, if the mode has more for it to do than the others."""
        return self.goals

    def choose(self, option: str) -> bool:
        """Answers the menu that is open, in a mode that has any. False if it is no answer to it."""
        return False

    def apply_rules(self) -> None:
        """The mode's part of a tick. It sets `outcome` when the run ends."""
        raise NotImplementedError

    def pack(self) -> list[int]:
        """The mode's own state."""
        raise NotImplementedError

    def unpack(self, values: list[int]) -> None:
        raise NotImplementedError

    def snapshot(self) -> Snapshot:
        ending = 0 if self.outcome is None else list(Outcome).index(self.outcome) + 1
        return [[[ending], self.pack()], *self.world.snapshot()]

    def restore(self, snapshot: Snapshot) -> None:
        ending = snapshot[0][0][0]
        self.outcome = list(Outcome)[ending - 1] if ending else None
        self.world.restore(snapshot[1:])
        self.unpack(snapshot[0][1])

    def state_hash(self) -> str:
        ending = "" if self.outcome is None else self.outcome.value
        state = [ending, self.pack(), self.world.fingerprint()]
        return hashlib.sha256(repr(state).encode()).hexdigest()[:16]
