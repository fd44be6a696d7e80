"""The numbers of one rewarded room. Its replay holds them all, and so outlives any ruleset."""

from typing import Annotated

from pydantic import Field

from runtime.levels.fields import Amount, Count, Model, Percent, Positive
from runtime.limits import MAX_PARTY

Duration = Annotated[Positive, Field(le=86_400)]
Multiplier = Annotated[Amount, Field(le=1000)]


class SupportRules(Model):
    radius: Amount
    shield: Percent


class Yield(Model):
    chance: Percent
    amount: Count


class Bounty(Model):
    """What one death is worth."""

    experience: Count
    coins: Yield
    gems: Yield
    recruits: Yield
    resources: Yield
    item: Percent


class DropRules(Model):
    reach: Annotated[Positive, Field(ge=0.5)]
    lifetime: Duration
    most_monsters: Annotated[Count, Field(le=1000)]
    most_children: Count
    most_bosses: Count
    monster: Bounty
    boss: Bounty


class Linear(Model):
    base: Count
    per_round: Count

    def at(self, round: int) -> int:
        return self.base + self.per_round * round


class ReservedRules(Model):
    lifetime: Duration
    experience: Linear
    coins: Linear
    gems: Linear


class RoomRules(Model):
    time_limit: Duration
    support: SupportRules
    drops: DropRules
    reserved: ReservedRules


class Factors(Model):
    """What an event multiplies the reserved pickups by."""

    experience: Multiplier = 1
    coins: Multiplier = 1
    gems: Multiplier = 1


class Seat(Model):
    human: bool
    life: Percent
    """Of its full life, on arrival."""


class Terms(Model):
    """All that sets a rewarded room apart from a test of it."""

    rules: RoomRules
    factors: Factors
    seats: Annotated[tuple[Seat, ...], Field(min_length=1, max_length=MAX_PARTY)]
