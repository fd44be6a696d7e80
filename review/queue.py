"""The one interface that the window and the commands use."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Protocol

from review.bundle import Bundle
from review.records import (
    DEFAULT_MIN_LEVEL,
    MAX_PAGE,
    Account,
    Event,
    ItemT,
    Level,
    Order,
    Page,
    Policy,
    PoolEntry,
    Role,
    State,
)

if TYPE_CHECKING:
    from runtime.levels.ruleset import Ruleset


class Queue(Protocol):
    """A review queue, as one caller sees it. Only plain data goes in and out.

    What a rule forbids raises `Refused`. An unknown name or id, or a store that cannot be used,
    raises `InputError`. Either way nothing has changed.
    """

    def policy(self) -> Policy: ...

    def ruleset(self) -> Ruleset:
        """The rules that every proof must be played under."""

    def accounts(self, *, after: int | None = None, limit: int = MAX_PAGE) -> Page[Account]: ...

    def add_account(self, name: str, role: Role, level: int = DEFAULT_MIN_LEVEL) -> Account: ...

    def submit(self, bundle: Bundle, *, revises: int | None = None) -> Level:
        """Adds a level, or a revision to one of the caller's, if it passes its checks and proof."""

    def approve(self, id: int, revision: int, comment: str = "") -> Level:
        """Checks and verifies the revision again, and makes it the one in the pool."""

    def request_changes(self, id: int, revision: int, comment: str) -> Level: ...

    def levels(
        self,
        *,
        state: State | None = None,
        author: str | None = None,
        order: Order = Order.ID,
        after: int | None = None,
        limit: int = MAX_PAGE,
    ) -> Page[Level]: ...

    def level(self, id: int) -> Level: ...

    def bundle(self, id: int, revision: int) -> Bundle: ...

    def log(self, id: int, *, after: int | None = None, limit: int = MAX_PAGE) -> Page[Event]:
        """Oldest first."""

    def pool(self, *, after: int | None = None, limit: int = MAX_PAGE) -> Page[PoolEntry]:
        """What rewarded runs may draw."""


def every(pages: Callable[..., Page[ItemT]]) -> Iterator[ItemT]:
    """All the items of a paged method, such as `every(queue.pool)`."""
    page = pages()
    yield from page.items
    while page.next is not None:
        page = pages(after=page.next)
        yield from page.items
