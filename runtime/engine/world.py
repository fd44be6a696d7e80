"""The state of a run, and its snapshots."""

from typing import Final

from runtime.engine.entities import (
    BONUS_TYPES,
    Hazard,
    HazardKind,
    Monster,
    Pickup,
    Player,
    Shot,
    Unit,
)
from runtime.engine.events import Event, EventKind
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.rng import Rng
from runtime.engine.space.crowd import Crowd
from runtime.engine.space.navigation import Navigator
from runtime.engine.specs import Rules, UnitSpec

Snapshot = list[list[list[int]]]
"""Plain data: a list of packed entities for each kind of entity."""

NO_SOURCE: Final = -1

# Monsters hold their fire at these counts, which keeps an absurd room's memory bounded.
MOST_SHOTS: Final = 4_000
MOST_HAZARDS: Final = 1_000
MOST_MONSTERS: Final = 10_000


class Blow:
    """Damage that has reached a player, and that its mode has yet to settle."""

    def __init__(self, damage: int, source: int) -> None:
        self.damage = damage
        self.source = source


class World:
    def __init__(self, navigator: Navigator, rules: Rules, specs: list[UnitSpec], rng: Rng) -> None:
        self.navigator = navigator
        self.terrain = navigator.terrain
        self.rules = rules
        self.specs = specs
        self.rng = rng
        self.is_open_country = False
        """Whether monsters find their way as `roaming` does, without a search of the whole map."""
        self.tick: i64 = 0
        self._last_id = 0
        # Each list is in order of id. Dead players stay in theirs; dead monsters leave.
        self.players: list[Player] = []
        self.monsters: list[Monster] = []
        self.shots: list[Shot] = []
        self.hazards: list[Hazard] = []
        self.pickups: list[Pickup] = []
        # What follows is worked out anew in each tick, and so is no part of a snapshot.
        self.events: list[Event] = []
        self.crowd = Crowd()
        self.has_dead = False
        self.blows: list[Blow] | None = None
        """While this is a list, what hits a player is put in it, for a mode with its own wounds."""

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def emit(
        self,
        kind: EventKind,
        x: int,
        y: int,
        unit: int = 0,
        amount: int = 0,
        source: int = NO_SOURCE,
        name: str = "",
    ) -> Event:
        event = Event(kind, x, y, unit, amount, source, name)
        self.events.append(event)
        return event

    def emit_at(self, kind: EventKind, unit: Unit, name: str = "") -> Event:
        return self.emit(kind, unit.x, unit.y, unit.id, 0, unit.spec.index, name)

    def anyone_alive(self) -> bool:
        return any(player.life > 0 for player in self.players)

    def snapshot(self) -> Snapshot:
        return [
            [[self.tick, self._last_id], self.rng.pack()],
            [player.pack() for player in self.players],
            [monster.pack() for monster in self.monsters],
            [shot.pack() for shot in self.shots],
            [hazard.pack() for hazard in self.hazards],
            [pickup.pack() for pickup in self.pickups],
        ]

    def fingerprint(self) -> Snapshot:
        """What a state hash covers. Replays store those hashes, so this layout never changes.

        It leaves out the indices of specs, which differ between rooms that play alike.
        """
        return [
            [[self.tick, self._last_id], self.rng.pack()],
            [_vitals(player) for player in self.players],
            [_vitals(monster) for monster in self.monsters],
            [[s.id, s.x, s.y, s.angle, s.damage, s.remaining] for s in self.shots],
            [[h.id, h.x, h.y, h.radius, h.strike, h.end, h.damage] for h in self.hazards],
            [[pickup.id for pickup in self.pickups]],
        ]

    def restore(self, snapshot: Snapshot) -> None:
        (counters, seed), players, monsters, shots, hazards, pickups = snapshot
        self.tick, self._last_id = counters
        self.rng = Rng(seed[0], seed[1], seed[2], seed[3])
        specs = self.specs
        self.players = [Player(v[0], specs[v[1]], v[2], v[3]) for v in players]
        for player, values in zip(self.players, players, strict=True):
            player.unpack(iter(values[4:]))
        self.monsters = [Monster(v[0], specs[v[1]], v[2], v[3]) for v in monsters]
        for monster, values in zip(self.monsters, monsters, strict=True):
            monster.unpack(iter(values[4:]))
        self.shots = [Shot(v[0], specs[v[1]], v[2], v[3], v[4], v[5]) for v in shots]
        for shot, values in zip(self.shots, shots, strict=True):
            shot.unpack(iter(values[6:]))
        self.hazards = [Hazard(v[0], HazardKind(v[1]), v[2], v[3]) for v in hazards]
        for hazard, values in zip(self.hazards, hazards, strict=True):
            hazard.unpack(iter(values[4:]))
        self.pickups = [Pickup(v[0], BONUS_TYPES[v[1]], v[2], v[3]) for v in pickups]
        self.events = []


def _vitals(unit: Unit) -> list[int]:
    return [
        *[unit.id, unit.x, unit.y, unit.facing, unit.life, unit.absorb, unit.barrier],
        *unit.weapon_ready,
        *unit.shield_ready,
    ]
