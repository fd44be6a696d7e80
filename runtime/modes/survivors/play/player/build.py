"""What the player has become in a run: gear, level, tokens, and the stats that follow."""

from collections.abc import Iterator

from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CERTAIN
from runtime.modes.survivors.play.player.gear import (
    GEAR,
    Arrow,
    Passive,
    Weapon,
    read_arrow,
    read_numbers,
    read_passive,
    read_weapon,
)
from runtime.modes.survivors.play.player.offer import Offer, read_offer
from runtime.modes.survivors.vocabulary import Gear


class Stats:
    """Worked out from the gear by `stats.refresh`, and so no part of a snapshot.

    Life, shields and luck are in thousandths. Chances and factors are out of CERTAIN.
    """

    def __init__(self) -> None:
        self.max_life = 0
        self.max_shield = 0
        self.shield_regeneration = 0
        """In a second."""
        self.speed: i64 = 0
        self.luck = 0
        self.dodge = 0
        self.critical = 0
        self.vampirism = 0
        self.attack_speed = CERTAIN
        self.area = CERTAIN
        self.experience = CERTAIN
        self.jump_strength = CERTAIN
        self.gravity = CERTAIN
        self.jumps = 1
        self.hourglass_cut = 0


class Hop:
    """The player's jump. Heights are lengths, and 0 is the ground."""

    def __init__(self) -> None:
        self.height: i64 = 0
        self.rise: i64 = 0
        """What the next tick adds to the height."""
        self.used = 0
        """Jumps since the last landing."""
        self.skimmed = 0
        """The ticks for which an obstacle has kept it from landing."""
        self.pressed = False
        """Whether the button was down in the last tick: a jump takes a new press."""

    def pack(self) -> list[int]:
        return [self.height, self.rise, self.used, self.skimmed, int(self.pressed)]

    def unpack(self, values: Iterator[int]) -> None:
        self.height, self.rise, self.used = next(values), next(values), next(values)
        self.skimmed, self.pressed = next(values), next(values) != 0


class Build:
    """Empty until `hero.equip` fills it. The player's life is `life`, and its shield `barrier`."""

    def __init__(self) -> None:
        # What the upgrades set for the whole run.
        self.base_life = 0
        self.base_luck = 0
        self.base_speed = CERTAIN
        self.weapon_slots = 1
        self.passive_slots = 0

        self.weapons: list[Weapon] = []
        self.passives: list[Passive] = []
        self.banned: list[Gear] = []
        self.arcane_area = 0
        self.arcane_tempo = 0
        self.arcane_critical = 0
        """How many arcane shards of each kind were found."""
        self.level = 1
        self.experience = 0
        """Toward the next level, in thousandths."""
        self.needed = 0
        """What leaving this level takes, in thousandths."""
        self.lives = 0
        self.bans = 0
        self.rerolls = 0
        self.offers: list[Offer] = []
        """Reward screens that wait for an answer. Only the first has its options drawn."""
        self.altar_spent = 0
        """What altars took from the pool that they use in place of the run's life."""
        self.purchases = 0
        """At chests and shrines, whose prices rise together."""
        self.recovers_at = 0
        self.regenerates_at = 0
        """The ticks from which another hit may land, and from which the shield grows back."""
        self.arrows: list[Arrow] = []
        self.hop = Hop()
        self.stats = Stats()

    @property
    def offer(self) -> Offer | None:
        return self.offers[0] if self.offers else None

    def weapon(self, gear: Gear) -> Weapon | None:
        for weapon in self.weapons:
            if weapon.gear is gear:
                return weapon
        return None

    def passive(self, gear: Gear) -> Passive | None:
        """The one in a slot."""
        for passive in self.passives:
            if passive.gear is gear and passive.slotted:
                return passive
        return None

    def slotted_passives(self) -> list[Passive]:
        return [passive for passive in self.passives if passive.slotted]

    def amount_of(self, gear: Gear) -> int:
        """A passive's whole effect, in a slot and out of them."""
        return sum(passive.amount for passive in self.passives if passive.gear is gear)

    def pack(self) -> list[int]:
        packed = [
            *[self.base_life, self.base_luck, self.base_speed],
            *[self.weapon_slots, self.passive_slots],
            *[self.arcane_area, self.arcane_tempo, self.arcane_critical],
            *[self.level, self.experience, self.needed, self.lives, self.bans, self.rerolls],
            *[self.altar_spent, self.purchases, self.recovers_at, self.regenerates_at],
            *self.hop.pack(),
            *[len(self.banned), *[GEAR.index(gear) for gear in self.banned]],
        ]
        for group in (
            [weapon.pack() for weapon in self.weapons],
            [passive.pack() for passive in self.passives],
            [arrow.pack() for arrow in self.arrows],
            [offer.pack() for offer in self.offers],
        ):
            packed.append(len(group))
            for values in group:
                packed += values
        return packed

    def unpack(self, values: Iterator[int]) -> None:
        """Follow it with `stats.refresh`."""
        self.base_life, self.base_luck, self.base_speed = next(values), next(values), next(values)
        self.weapon_slots, self.passive_slots = next(values), next(values)
        self.arcane_area, self.arcane_tempo = next(values), next(values)
        self.arcane_critical = next(values)
        self.level, self.experience, self.needed = next(values), next(values), next(values)
        self.lives, self.bans, self.rerolls = next(values), next(values), next(values)
        self.altar_spent, self.purchases = next(values), next(values)
        self.recovers_at, self.regenerates_at = next(values), next(values)
        self.hop.unpack(values)
        self.banned = [GEAR[index] for index in read_numbers(values)]
        self.weapons = [read_weapon(values) for _ in range(next(values))]
        self.passives = [read_passive(values) for _ in range(next(values))]
        self.arrows = [read_arrow(values) for _ in range(next(values))]
        self.offers = [read_offer(values) for _ in range(next(values))]
