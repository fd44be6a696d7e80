"""The plain data that a queue answers with. The values of the enums are stored for good."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Final, Generic, TypeVar

ItemT = TypeVar("ItemT")

DEFAULT_MIN_LEVEL: Final = 30
MAX_LEVEL: Final = 1_000_000
MAX_ACCOUNT_NAME: Final = 64
MAX_COMMENT: Final = 10_000
MAX_PAGE: Final = 500


class Role(StrEnum):
    PLAYER = "player"
    CREATOR = "creator"
    MODERATOR = "moderator"
    ADMIN = "admin"
    GAME = "game"


class State(StrEnum):
    PENDING = "pending"
    CHANGES_REQUESTED = "changes_requested"
    APPROVED = "approved"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"


class Action(StrEnum):
    SUBMIT = "submit"
    APPROVE = "approve"
    REQUEST_CHANGES = "request_changes"


class Order(StrEnum):
    """Oldest and newest go by the last submission or decision."""

    ID = "id"
    OLDEST = "oldest"
    NEWEST = "newest"


@dataclass(frozen=True)
class Policy:
    """What a queue asks of submissions."""

    uid: str
    """Tells this queue from any other, wherever it is moved."""
    ruleset_hash: str
    min_level: int
    allow_bot_proofs: bool


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    level: int
    demo: bool = False
    """The author of the demo rooms, which is nobody's profile."""


@dataclass(frozen=True)
class Level:
    """A submitted level, as of its latest revision."""

    id: int
    kind: str
    name: str
    author: str
    revision: int
    state: State
    live_revision: int | None
    suspended: bool
    demo: bool
    gameplay_hash: str
    content_hash: str
    pilot: str
    """Who the proof declares that it was played by."""
    ticks: int
    changed_at: datetime
    changed_by: str
    comment: str
    """What was said with the action that put it in this state."""


@dataclass(frozen=True)
class PoolEntry:
    id: int
    revision: int
    gameplay_hash: str
    kind: str
    name: str
    author: str
    demo: bool


@dataclass(frozen=True)
class Event:
    at: datetime
    actor: str
    action: Action
    revision: int
    comment: str


@dataclass(frozen=True)
class Page(Generic[ItemT]):
    items: tuple[ItemT, ...]
    next: int | None
    """Pass it as `after` for the page that follows. None on the last."""
