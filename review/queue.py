"""The one interface that the window and the commands use."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from threading import Event as Signal
from typing import TYPE_CHECKING, Protocol

from review.bundle import Bundle
from review.records import (
    DEFAULT_MIN_LEVEL,
    MAX_PAGE,
    Account,
    Cell,
    Counts,
    Event,
    Figures,
    Flag,
    ItemT,
    Kind,
    Level,
    Order,
    Page,
    Pin,
    Policy,
    PoolEntry,
    Reason,
    Report,
    ReportGroup,
    ReportSpot,
    ReportState,
    Reverified,
    Revision,
    Role,
    SavedReply,
    State,
    Thread,
)

if TYPE_CHECKING:
    from runtime.levels.ruleset import Ruleset


class Submissions(Protocol):
    """Submissions and the decisions on them. An `id` is a level's."""

    def submit(self, bundle: Bundle, *, revises: int | None = None) -> Level:
        """Adds a level, or a revision to one of the caller's, if it passes its checks and proof.

        A revision keeps its level's kind. A schematic has no proof.
        A revision that plays like an earlier one needs no proof: `Bundle.of_room(room, None)`.
        """

    def approve(self, id: int, revision: int, comment: str = "") -> Level:
        """Checks and verifies the revision again, and makes it the live one.

        Where two approvals are needed, the first leaves it pending.
        """

    def request_changes(self, id: int, revision: int, comment: str) -> Level: ...

    def reject(self, id: int, revision: int, comment: str) -> Level: ...

    def withdraw(self, id: int, revision: int | None = None, comment: str = "") -> Level:
        """Takes back the latest revision, or the live one if named, which leaves the pool."""

    def claim(self, id: int) -> Level:
        """Keeps other moderators from deciding, until it expires. Claiming again renews it."""

    def release(self, id: int) -> Level:
        """Gives up the caller's claim. An admin can release anyone's."""

    def suspend(self, id: int, comment: str) -> Level: ...

    def restore(self, id: int, comment: str = "") -> Level: ...

    def levels(
        self,
        *,
        kind: Kind | None = None,
        state: State | None = None,
        author: str | None = None,
        search: str = "",
        flagged: bool | None = None,
        reported: bool | None = None,
        suspended: bool | None = None,
        claimed: bool | None = None,
        order: Order = Order.ID,
        after: int | None = None,
        limit: int = MAX_PAGE,
    ) -> Page[Level]:
        """Each word of `search` is part of the name or the author's. `#12` finds an id."""

    def counts(self, kind: Kind | None = None) -> Counts: ...

    def level(self, id: int) -> Level: ...

    def revisions(self, id: int) -> tuple[Revision, ...]:
        """Oldest first, each with its approvals."""

    def bundle(self, id: int, revision: int) -> Bundle: ...

    def bot_attempt(self, id: int, revision: int) -> bytes | None:
        """The replay file of a bot's try at a revision whose proof is outdated."""

    def pool(self, *, after: int | None = None, limit: int = MAX_PAGE) -> Page[PoolEntry]:
        """What rewarded runs may draw: the approved rooms, and no other kind."""

    def approved(
        self, kind: Kind, *, after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[PoolEntry]:
        """The live revisions of one kind that are not suspended. `bundle` gives their files."""

    def log(
        self, id: int, *, reports: bool = True, after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[Event]:
        """Oldest first. Without `reports`, it leaves out their filing and closing."""

    def whole_log(
        self, *, newest_first: bool = False, after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[Event]: ...

    def figures(self, days: int = 30) -> Figures: ...


class Discussion(Protocol):
    """Threads, which the author sees; flags, notes and saved replies, which only moderators do."""

    def open_thread(self, id: int, revision: int, comment: str, pin: Pin | None = None) -> Thread:
        """Blocks approval, of later revisions too, until a moderator resolves it."""

    def reply(self, thread: int, comment: str) -> Thread:
        """For moderators and the level's author. It changes no state."""

    def resolve(self, thread: int, comment: str = "") -> Thread: ...

    def reopen(self, thread: int, comment: str = "") -> Thread: ...

    def threads(self, id: int, revision: int | None = None) -> tuple[Thread, ...]:
        """Those opened up to a revision, by default the latest, as they stand on it."""

    def flag(self, id: int, comment: str) -> Flag: ...

    def clear_flag(self, flag: int, comment: str = "") -> Flag: ...

    def flags(self, id: int) -> tuple[Flag, ...]:
        """Oldest first, cleared ones included."""

    def note(self, id: int, comment: str) -> Event: ...

    def notes(self, id: int) -> tuple[Event, ...]: ...

    def saved_replies(self) -> tuple[SavedReply, ...]:
        """Shared by the queue's moderators, in the order of their titles."""

    def save_reply(self, title: str, text: str) -> SavedReply:
        """Replaces the one with that title, if there is one."""

    def delete_reply(self, reply: int) -> None: ...


class Reports(Protocol):
    """What players say about approved levels. Only moderators read them."""

    def report(
        self,
        id: int,
        reason: Reason,
        comment: str = "",
        *,
        revision: int | None = None,
        round: int | None = None,
        cell: Cell | None = None,
        replay: bytes | None = None,
        player: str | None = None,
    ) -> Report:
        """On an approved revision, by default the live one. A game server may name a `player`."""

    def uphold(self, reports: Sequence[int], comment: str = "") -> int:
        """Closes all of them or none, and returns how many. It suspends nothing."""

    def dismiss(self, reports: Sequence[int], comment: str = "") -> int: ...

    def close_reports(
        self,
        id: int,
        outcome: ReportState,
        comment: str = "",
        *,
        revision: int | None = None,
        reason: Reason | None = None,
    ) -> int:
        """Upholds or dismisses a level's open reports, or a group of them. Returns how many."""

    def reports(
        self,
        id: int | None = None,
        *,
        revision: int | None = None,
        reason: Reason | None = None,
        state: ReportState | None = None,
        after: int | None = None,
        limit: int = MAX_PAGE,
    ) -> Page[Report]:
        """Oldest first."""

    def report_groups(
        self, id: int | None = None, *, after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[ReportGroup]:
        """Highest score first: all of a level's, or the whole queue's that have open reports."""

    def report_spots(
        self, id: int, revision: int, reason: Reason | None = None
    ) -> tuple[ReportSpot, ...]:
        """The places of the reports that were not dismissed, for a heat map."""

    def report_replay(self, report: int) -> bytes | None: ...


class Administration(Protocol):
    """Accounts, settings and removals. Direct access with no caller may do all of it."""

    def policy(self) -> Policy: ...

    def configure(
        self,
        *,
        approvals: int | None = None,
        min_level: int | None = None,
        allow_bot_proofs: bool | None = None,
        claim_minutes: int | None = None,
        reports_per_hour: int | None = None,
    ) -> Policy: ...

    def ruleset(self) -> Ruleset:
        """The rules that every proof must be played under."""

    def change_ruleset(self, ruleset: Ruleset) -> Policy:
        """Follow it with `reverify`."""

    def reverify(
        self,
        *,
        jobs: int | None = None,
        progress: Callable[[int, int], object] | None = None,
        cancel: Signal | None = None,
    ) -> Reverified:
        """Plays every live proof again, on `jobs` processes (0: none), and flags what fails.

        It takes nothing out of the pool. Once `cancel` is set it raises `workers.Cancelled`.
        """

    def accounts(
        self, *, search: str = "", after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[Account]: ...

    def account(self, name: str) -> Account: ...

    def add_account(self, name: str, role: Role, level: int = DEFAULT_MIN_LEVEL) -> Account: ...

    def change_account(
        self, name: str, *, role: Role | None = None, level: int | None = None
    ) -> Account: ...

    def mute(self, name: str, comment: str = "") -> Account:
        """A muted account can still read, and withdraw its levels."""

    def unmute(self, name: str, comment: str = "") -> Account: ...

    def remove_text(self, event: int, comment: str = "") -> Event:
        """Erases a log entry's text: a comment, message, note or report. Returns the mark."""

    def remove_name(
        self, id: int, revision: int, name: str | None = None, comment: str = ""
    ) -> Event:
        """Erases the level's name, or the given one of an image or of `Handler.texts`, from
        every revision that holds it."""

    def remove_image(self, id: int, revision: int, image: str, comment: str = "") -> Event:
        """Puts a crossed square in place of one of `Bundle.files`, in every level that holds it."""

    def remove_account_name(self, name: str, comment: str = "") -> Account:
        """Returns the account under its new, numbered name."""


class Queue(Submissions, Discussion, Reports, Administration, Protocol):
    """A review queue, as one caller sees it. Only plain data goes in and out.

    What a rule forbids raises `Refused`. An unknown name or id, or a store that cannot be used,
    raises `InputError`. Either way nothing has changed.

    A caller who is no moderator reads no flags, notes, reports or saved replies, nor their entries
    in the log: those come back empty. Direct access with no caller reads everything, so a window
    must read in its profile's name.
    """


def every(pages: Callable[..., Page[ItemT]]) -> Iterator[ItemT]:
    """All the items of a paged method, such as `every(queue.pool)`."""
    page = pages()
    yield from page.items
    while page.next is not None:
        page = pages(after=page.next)
        yield from page.items
