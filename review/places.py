"""From where a queue is kept to the queue."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from review.queue import Queue
from review.records import DEFAULT_MIN_LEVEL
from runtime.errors import InputError, quoted
from runtime.i18n import tr

if TYPE_CHECKING:
    from runtime.levels.ruleset import Ruleset

_URL = re.compile(r"([a-z][a-z0-9+.-]+)://(.*)", re.IGNORECASE | re.DOTALL)


class NoQueue(InputError):
    """Nothing is there yet, so a queue can be made."""


def open_queue(
    place: Path | str, caller: str | None = None, *, clock: Callable[[], datetime] | None = None
) -> Queue:
    """Opens a queue that exists. Reading and administration need no `caller`."""
    from review.store.database import Database
    from review.store.stored_queue import StoredQueue

    return StoredQueue(Database.open(_file_at(place)), caller, clock)


def create_queue(
    place: Path | str,
    *,
    ruleset: Ruleset | None = None,
    min_level: int = DEFAULT_MIN_LEVEL,
    allow_bot_proofs: bool = False,
    approvals: int = 1,
) -> Queue:
    """Makes an empty queue. It never replaces anything."""
    from review.store.stored_queue import StoredQueue
    from runtime.formats.ruleset_yaml import standard_ruleset

    rules = ruleset or standard_ruleset()
    return StoredQueue.create(_file_at(place), rules, min_level, allow_bot_proofs, approvals)


def backup_queue(place: Path | str, to: Path) -> None:
    """Copies a queue, whole even while others write to it, to a file that does not exist yet."""
    from review.store.database import Database

    Database.open(_file_at(place)).back_up(to)


def _file_at(place: Path | str) -> Path:
    if isinstance(place, str) and (url := _URL.fullmatch(place)):
        scheme, rest = url.groups()
        if scheme.lower().partition("+")[0] != "sqlite":
            # Only the scheme is repeated, since the rest may hold a password.
            cause = tr(
                "a queue is kept in a SQLite file; a {scheme} address cannot be opened",
                scheme=quoted(scheme),
            )
            raise InputError(cause)
        place = rest.removeprefix("/")
    if str(place).strip() in ("", ":memory:") or "\0" in str(place):
        raise InputError(tr("a queue needs the name of a file"))
    try:
        return Path(place).expanduser()
    except RuntimeError:
        return Path(place)  # It starts with ~, but names no user.
