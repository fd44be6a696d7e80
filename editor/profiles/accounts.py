"""All that a profile has to do with the local review queue's account of the same name."""

from contextlib import suppress

from editor.folders import workspace_path
from review import Refused, open_queue
from review.records import MAX_LEVEL, Account
from review.workflow import ADMINS
from runtime.errors import InputError, quoted
from runtime.i18n import tr


def account_of(name: str) -> Account | None:
    """None also when there is no queue, or it cannot be used."""
    with suppress(InputError, Refused):
        return open_queue(workspace_path()).account(name)
    return None


def raise_level(name: str, level: int) -> None:
    """Never lowers it. If the queue cannot be written now, a later call catches up."""
    account, level = account_of(name), min(level, MAX_LEVEL)
    if account is not None and account.level < level:
        with suppress(InputError, Refused):
            open_queue(workspace_path()).change_account(name, level=level)


def why_cannot_settle(name: str, account: Account | None) -> str | None:
    """With no review queue, there are no roles, and whoever has the file is its admin."""
    if account.role in ADMINS if account else not workspace_path().exists():
        return None
    return tr(
        "Only an admin settles the recovery journal, and {name} is not one.",
        name=quoted(name),
    )
