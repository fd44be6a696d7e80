"""The specs of a run's monsters. Each wave level has its own, made when they are first needed."""

from collections.abc import Callable, Iterator
from typing import Final

from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, MILLI, divide_rounding
from runtime.engine.specs import UnitSpec
from runtime.levels.vocabulary import Movement
from runtime.modes.survivors.figures import Tables
from runtime.modes.survivors.vocabulary import Enemy

ENEMIES: Final = list(Enemy)
SLIME: Final = 0
VOLATILE: Final = 1
ARTILLERY: Final = 2
SENTINEL: Final = 3
GHOST: Final = 4
PORTAL_BOSS: Final = 5
FINAL_BOSS: Final = 6
MINION: Final = 7
PLAYER: Final = 8

FASTEST: Final = CELL * 9 // 10
"""A body moves less than a cell in a tick."""

_GHOST_RADIUS: Final = CELL * 9 // 20

AddBoss = Callable[[list[UnitSpec], bool, int, int], None]
"""Appends the final boss (or else the portal's) for a wave level and its tributes (or tier)."""


class Breed:
    """What the run knows of a spec beyond the engine's own figures."""

    def __init__(self, kind: i64, emeralds: int) -> None:
        self.kind = kind
        self.emeralds = emeralds
        self.every = 0
        self.warning = 0
        self.blast: i64 = 0
        self.damage = 0


class Bestiary:
    """It owns the world's list of specs, whose first is the player's."""

    def __init__(self, tables: Tables, add_boss: AddBoss) -> None:
        own = tables.player
        self.specs = [_body(0, "player", own.life, own.speed, own.radius)]
        self.breeds = [Breed(PLAYER, 0)]
        self._tables = tables
        self._add_boss = add_boss
        self._made: dict[tuple[int, int, int], int] = {}

    def spec(self, kind: int, wave: int, variant: int = 0) -> UnitSpec:
        index = self._made.get((kind, wave, variant))
        if index is None:
            index = self._made[kind, wave, variant] = len(self.specs)
            if kind == GHOST:
                self._add_ghost(wave)
            elif kind < GHOST:
                self._add_enemy(kind, wave)
            else:
                self._add_boss(self.specs, kind == FINAL_BOSS, wave, variant)
                emeralds = self._tables.wave(wave).emeralds
                for spec in self.specs[index:]:
                    self.breeds.append(Breed(kind if spec.boss else MINION, emeralds))
        return self.specs[index]

    def pack(self) -> list[int]:
        packed = [len(self._made)]
        for kind, wave, variant in self._made:
            packed += [kind, wave, variant]
        return packed

    def unpack(self, values: Iterator[int]) -> None:
        """Makes the same specs in the same order, keeping those that it already has."""
        wanted = [(next(values), next(values), next(values)) for _ in range(next(values))]
        made = list(self._made)
        shared = 0
        while shared < min(len(made), len(wanted)) and made[shared] == wanted[shared]:
            shared += 1
        if shared < len(made):
            first = self._made[made[shared]]
            del self.specs[first:]
            del self.breeds[first:]
            for recipe in made[shared:]:
                del self._made[recipe]
        for kind, wave, variant in wanted[shared:]:
            self.spec(kind, wave, variant)

    def _add_enemy(self, kind: int, level: int) -> None:
        enemy = ENEMIES[kind]
        wave, own = self._tables.wave(level), self._tables.enemies[enemy]
        life = max(1, divide_rounding(wave.life * own.life, MILLI))
        speed = min(wave.top_speed * own.speed // MILLI, FASTEST)
        spec = _body(len(self.specs), enemy.value, life, speed, own.radius)
        spec.movement = Movement.ADJACENT
        spec.range = own.range
        spec.contact = wave.contact_damage
        breed = Breed(kind, wave.emeralds)
        breed.every, breed.warning, breed.blast = own.every, own.warning, own.blast
        breed.damage = wave.contact_damage * own.power // MILLI
        self.specs.append(spec)
        self.breeds.append(breed)

    def _add_ghost(self, level: int) -> None:
        own = self._tables.ghosts
        life = max(1, divide_rounding(self._tables.wave(level).life * own.life, MILLI))
        spec = _body(len(self.specs), "ghost", life, own.speed, _GHOST_RADIUS)
        spec.ghostly = True
        self.specs.append(spec)
        self.breeds.append(Breed(GHOST, 0))


def _body(index: int, name: str, life: int, speed: int, radius: int) -> UnitSpec:
    return UnitSpec(
        index=index,
        name=name,
        sprite=name,
        life=life,
        precision=0,
        dodge=0,
        critical=0,
        speed=speed,
        range=0,
        radius=radius,
        weapons=[],
        shields=[],
    )
