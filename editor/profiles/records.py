"""What the store answers with. Importing these does not import SQLAlchemy."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Final

from runtime.i18n import tr
from runtime.items.holdings import Currency, Holdings

if TYPE_CHECKING:
    from runtime.items.workshop.enchant import Settlement, Stake
    from runtime.items.workshop.odds import Outcome
    from runtime.modes.survivors.vocabulary import Calling, Preset, Upgrade

GUEST: Final = "Player"
"""Who plays while the review queue has no profiles. Its first one takes the guest's things."""
PROFILE_KEY: Final = "profile"
"""The preference that names the window's profile, which commands then act as."""
SYSTEMS_KEY: Final = "systems"
"""The preference that holds the path of a chosen SpecialItemSystems.yml."""


@dataclass(frozen=True)
class Difference:
    """Gains are positive, losses negative."""

    amounts: Mapping[Currency, int]
    items: Mapping[str, int]
    """By name, with its colour codes."""


@dataclass(frozen=True)
class HistoryEntry:
    at: datetime
    title: str
    difference: Difference


class Stage(StrEnum):
    PAID = "paid"
    DRAWN = "drawn"
    CHALLENGE = "challenge"
    """Waits for `finish_challenge` or `leave_challenge`."""
    SETTLED = "settled"
    REFUNDED = "refunded"
    DISMISSED = "dismissed"

    @property
    def is_open(self) -> bool:
        """Whether the stake is still out of the player's hands."""
        return self in (Stage.PAID, Stage.DRAWN, Stage.CHALLENGE)


@dataclass(frozen=True)
class Enchanting:
    id: str
    profile: str
    stage: Stage
    stake: Stake
    outcome: Outcome | None = None
    settlement: Settlement | None = None
    """Given only by the call that settled it."""


class Remedy(StrEnum):
    REFUND = "refund"
    """Gives back the item, the book, the ticket and the coins."""
    DELIVER = "deliver"
    """Applies the outcome that was drawn."""
    DISMISS = "dismiss"
    """Closes the entry, and gives nothing."""


@dataclass(frozen=True)
class JournalEntry:
    id: str
    profile: str
    at: datetime
    title: str
    cause: str
    finding: str
    """What the store turned out to hold, in words."""
    remedies: tuple[Remedy, ...]
    """Those that can neither double nor undo anything. None once it is settled."""
    enchanting: Enchanting | None = None
    remedy: Remedy | None = None
    settled_by: str | None = None


@dataclass(frozen=True)
class Run:
    """A rewarded run's temporary layer."""

    id: str
    profile: str
    loadout: Holdings
    """Only the equipped items, as they were on entering."""
    banked: tuple[int, ...] = ()
    """The rounds whose hauls are in the profile."""


@dataclass(frozen=True)
class Survival:
    """A Survivors run under way."""

    id: str
    profile: str
    upgrades: dict[Upgrade, int]
    """The ranks that it begins with."""


@dataclass(frozen=True)
class Standing:
    """What a finished Survivors run has earned."""

    echoes: int
    place: int | None
    reason: str = ""
    """Why it has no place."""


@dataclass(frozen=True)
class Score:
    """A line of a leaderboard. `replay_of(id)` gives its replay."""

    id: str
    place: int
    profile: str
    calling: Calling
    preset: Preset
    seed: int
    ticks: int
    wave: int
    level: int
    kills: int
    at: datetime
    bot: str | None
    """The skill of the bot that played, if one did."""


class Unresolved(Exception):
    """An operation's result is unknown. It is in the recovery journal, and must not be repeated."""

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.id = id

    def __str__(self) -> str:
        return tr(
            "The result is unknown, so do not repeat this. It is entry {id} of the recovery "
            "journal, for an admin to settle.",
            id=self.id,
        )
