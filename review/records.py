"""The plain data that a queue answers with. The values of the enums are stored for good.

Times are in UTC. An `event` field is the id of the log entry that holds the record's text, which
is what `Queue.remove_text` takes.
"""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Final, Generic, TypeVar

ItemT = TypeVar("ItemT")
Cell = tuple[int, int]
Block = tuple[int, int, int]
Part = tuple[int, ...]
"""The index of a boss's phase, and then that of an attack within it if it is one."""

DEFAULT_MIN_LEVEL: Final = 30
DEFAULT_CLAIM_MINUTES: Final = 30
DEFAULT_REPORTS_PER_HOUR: Final = 60
MAX_LEVEL: Final = 1_000_000
MAX_ACCOUNT_NAME: Final = 64
MAX_COMMENT: Final = 10_000
MAX_PAGE: Final = 500
MAX_DAYS: Final = 3660

REMOVED: Final = "[removed]"
"""Stands where an admin has removed a text."""


class Kind(StrEnum):
    ROOM = "room"
    BOSS = "boss"
    SCHEMATIC = "schematic"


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
    """Each value is also the name of the `Queue` method that does it."""

    SUBMIT = "submit"
    APPROVE = "approve"
    REQUEST_CHANGES = "request_changes"
    REJECT = "reject"
    WITHDRAW = "withdraw"
    CLAIM = "claim"
    RELEASE = "release"
    SUSPEND = "suspend"
    RESTORE = "restore"
    OPEN_THREAD = "open_thread"
    REPLY = "reply"
    RESOLVE = "resolve"
    REOPEN = "reopen"
    FLAG = "flag"
    CLEAR_FLAG = "clear_flag"
    NOTE = "note"
    REPORT = "report"
    UPHOLD = "uphold"
    DISMISS = "dismiss"
    MUTE = "mute"
    UNMUTE = "unmute"
    ADD_ACCOUNT = "add_account"
    CHANGE_ACCOUNT = "change_account"
    REMOVE_TEXT = "remove_text"
    REMOVE_NAME = "remove_name"
    REMOVE_IMAGE = "remove_image"
    REMOVE_ACCOUNT_NAME = "remove_account_name"
    SAVE_REPLY = "save_reply"
    CONFIGURE = "configure"
    CHANGE_RULESET = "change_ruleset"
    REVERIFY = "reverify"


class Order(StrEnum):
    """Oldest and newest go by the last change of state."""

    ID = "id"
    OLDEST = "oldest"
    NEWEST = "newest"
    NAME = "name"
    MOST_REPORTED = "most_reported"


class ProofStatus(StrEnum):
    VALID = "valid"
    OUTDATED = "outdated"
    """The rules have changed, and it no longer clears."""
    INVALID = "invalid"
    """It fails under the very rules that it held under."""


class PinKind(StrEnum):
    WHOLE = "whole"
    CELL = "cell"
    MONSTER = "monster"
    MOMENT = "moment"
    BLOCK = "block"
    PHASE = "phase"
    ATTACK = "attack"


class FlagKind(StrEnum):
    """All but the first are raised by the queue itself."""

    MODERATOR = "moderator"
    CHECKS = "checks"
    NEAR_COPY = "near_copy"
    OUTDATED = "outdated"
    INVALID = "invalid"


class Reason(StrEnum):
    TOO_HARD = "too_hard"
    TOO_EASY = "too_easy"
    BLOCKING = "blocking"
    EXPLOITABLE = "exploitable"
    OTHER = "other"


class ReportState(StrEnum):
    OPEN = "open"
    UPHELD = "upheld"
    DISMISSED = "dismissed"


@dataclass(frozen=True)
class Policy:
    """What a queue asks of submissions."""

    uid: str
    """Tells this queue from any other, wherever it is moved."""
    ruleset_hash: str
    min_level: int
    allow_bot_proofs: bool
    approvals: int = 1
    """How many different moderators must approve a revision: 1 or 2."""
    claim_minutes: int = DEFAULT_CLAIM_MINUTES
    reports_per_hour: int = DEFAULT_REPORTS_PER_HOUR


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    level: int
    demo: bool = False
    """One of the demo's accounts, which are nobody's profile."""
    muted: bool = False
    upheld: int = 0
    """With `dismissed`, how its reports have ended."""
    dismissed: int = 0


@dataclass(frozen=True)
class Level:
    """A submitted room, boss or schematic, as of its latest revision."""

    id: int
    kind: Kind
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
    """Who the proof declares that it was played by. Empty for a schematic, which has none."""
    ticks: int
    changed_at: datetime
    changed_by: str
    comment: str
    """What was said with the action that put it in this state."""
    claimed_by: str | None = None
    """None once the claim has expired."""
    claimed_until: datetime | None = None
    approved_by: tuple[str, ...] = ()
    approvals_needed: int = 1
    open_threads: int = 0
    open_flags: int = 0
    open_reports: int = 0
    proof: ProofStatus = ProofStatus.VALID
    """Of the live revision, as `reverify` last found it."""


@dataclass(frozen=True)
class Revision:
    number: int
    name: str
    state: State
    gameplay_hash: str
    content_hash: str
    pilot: str
    ticks: int
    submitted_at: datetime
    approved_by: tuple[str, ...]
    proof: ProofStatus


@dataclass(frozen=True)
class PoolEntry:
    id: int
    revision: int
    gameplay_hash: str
    kind: Kind
    name: str
    author: str
    demo: bool


@dataclass(frozen=True)
class Event:
    """An entry of the log. Notes and the messages of threads are entries too."""

    at: datetime
    actor: str
    """Empty for the queue itself, and for direct access with no account."""
    action: Action
    revision: int | None
    comment: str
    id: int = 0
    level: int | None = None
    """The level's id. None for what happens to an account or to the queue."""
    account: str | None = None
    """The account that it was done to."""
    subject: int | None = None
    """The id of the thread, flag or report concerned, or of the entry whose text was removed."""


@dataclass(frozen=True)
class Pin:
    """What a thread is about. Give a cell for CELL, a tick for MOMENT, a block for BLOCK, a part
    for PHASE and ATTACK, and for MONSTER either its group and index (from 0) or its cell. The queue
    fills in the cell of a moment and of a monster."""

    kind: PinKind = PinKind.WHOLE
    cell: Cell | None = None
    group: int | None = None
    index: int | None = None
    tick: int | None = None
    block: Block | None = None
    part: Part | None = None


@dataclass(frozen=True)
class Thread:
    id: int
    level: int
    revision: int
    """The one that it was opened on, and that `pin` describes."""
    pin: Pin
    cell: Cell | None
    """Where to draw it on the revision asked for: it follows a monster that has moved."""
    changed: bool
    """Whether its spot differs between its own revision and the one asked for."""
    resolved: bool
    messages: tuple[Event, ...]
    """Its opening, then its replies, resolutions and reopenings."""
    block: Block | None = None
    part: Part | None = None
    """As `cell`, for a schematic and a boss. None once that block, phase or attack is gone."""


@dataclass(frozen=True)
class Flag:
    id: int
    level: int
    revision: int
    kind: FlagKind
    at: datetime
    by: str
    note: str
    """Show it through `wording.flag_text`, which words the automatic ones."""
    copy_of: int | None
    cleared: bool
    event: int


@dataclass(frozen=True)
class Report:
    id: int
    level: int
    revision: int
    reason: Reason
    state: ReportState
    reporter: str
    trust: int
    """The reporter's record, from 1 to 99; 50 for a newcomer."""
    at: datetime
    comment: str
    round: int | None
    cell: Cell | None
    has_replay: bool
    event: int


@dataclass(frozen=True)
class ReportGroup:
    """The reports on one revision for one reason."""

    level: int
    revision: int
    name: str
    reason: Reason
    open: int
    upheld: int
    dismissed: int
    score: int
    """The sum of the `trust` of its open reports."""


@dataclass(frozen=True)
class ReportSpot:
    cell: Cell
    count: int


@dataclass(frozen=True)
class SavedReply:
    id: int
    title: str
    text: str


@dataclass(frozen=True)
class Counts:
    """Numbers of levels, for badges. Every state and kind is a key."""

    states: dict[State, int]
    flagged: int
    reported: int
    suspended: int
    claimed: int
    pool: int
    approved: dict[Kind, int]
    """Those that are live and not suspended. The rooms among them are the pool."""


@dataclass(frozen=True)
class Day:
    day: date
    submitted: int
    decided: int
    backlog: int
    """Revisions that were pending at its end."""
    median_wait: float | None
    """Seconds from submission to decision, over that day's decisions."""


@dataclass(frozen=True)
class ReasonCount:
    reason: Reason
    open: int
    upheld: int
    dismissed: int


@dataclass(frozen=True)
class Figures:
    days: tuple[Day, ...]
    """Oldest first, ending today."""
    median_wait: float | None
    """Seconds from submission to decision, over those days."""
    slow_wait: float | None
    """Nine decisions in ten took no longer."""
    oldest_pending: datetime | None
    reports: tuple[ReasonCount, ...]
    """Of all time, with a row for every reason."""


@dataclass(frozen=True)
class Recheck:
    """An approved proof that no longer holds."""

    id: int
    revision: int
    name: str
    status: ProofStatus
    reason: str
    bot_cleared: bool | None
    """How the bot's attempt at an outdated level ended."""


@dataclass(frozen=True)
class Reverified:
    valid: int
    outdated: int
    invalid: int
    failures: tuple[Recheck, ...]


@dataclass(frozen=True)
class Page(Generic[ItemT]):
    items: tuple[ItemT, ...]
    next: int | None
    """Pass it as `after` for the page that follows. None on the last."""
