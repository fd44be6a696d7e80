"""Who may do what, and when. The store enforces it; a window asks it why a button is disabled."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from review.records import Account, Action, Level, Policy, Role, State
from runtime.errors import quoted
from runtime.i18n import mark, tr


class Refused(Exception):
    """A request that was understood, and that a rule of the queue forbids."""


@dataclass(frozen=True)
class Transition:
    roles: frozenset[Role]
    by_author: bool
    """On a level that exists, it is either for its author alone or for anyone else."""
    moves: Mapping[State, State]
    """The states that the latest revision may be in, and what each becomes."""
    wrong_role: str
    wrong_person: str
    needs_comment: bool = False


MODERATORS: Final = frozenset({Role.MODERATOR, Role.ADMIN})

TRANSITIONS: Final[Mapping[Action, Transition]] = {
    # A submission also adds a revision, which starts as pending.
    Action.SUBMIT: Transition(
        roles=MODERATORS | {Role.CREATOR},
        by_author=True,
        moves={
            State.PENDING: State.WITHDRAWN,
            State.CHANGES_REQUESTED: State.CHANGES_REQUESTED,
            State.APPROVED: State.APPROVED,
        },
        wrong_role=mark("Only creators, moderators and admins can submit; {name} is none of them."),
        wrong_person=mark("Only its author, {author}, can send a new revision of this room."),
    ),
    Action.APPROVE: Transition(
        roles=MODERATORS,
        by_author=False,
        moves={State.PENDING: State.APPROVED},
        wrong_role=mark("Only a moderator can approve a room, and {name} is not one."),
        wrong_person=mark("Nobody approves their own room. Another moderator must decide."),
    ),
    Action.REQUEST_CHANGES: Transition(
        roles=MODERATORS,
        by_author=False,
        moves={State.PENDING: State.CHANGES_REQUESTED},
        wrong_role=mark("Only a moderator can request changes, and {name} is not one."),
        wrong_person=mark("Nobody reviews their own room. Send a new revision instead."),
        needs_comment=True,
    ),
}

_STANDINGS: Final = {
    State.PENDING: mark("Revision {revision} is still waiting for review."),
    State.CHANGES_REQUESTED: mark(
        "Changes were requested on revision {revision}. Its author must send a new one."
    ),
    State.APPROVED: mark("Revision {revision} is already approved."),
    State.REJECTED: mark("Revision {revision} was rejected."),
    State.WITHDRAWN: mark("Revision {revision} was withdrawn."),
}


def why_cannot_submit(account: Account, policy: Policy, revises: Level | None = None) -> str | None:
    if account.level < policy.min_level:
        return tr(
            "This queue takes rooms from level {needed} up, and {name} is level {level}.",
            needed=policy.min_level,
            name=quoted(account.name),
            level=account.level,
        )
    return _why_not(Action.SUBMIT, account, revises)


def why_cannot_decide(action: Action, account: Account, level: Level, revision: int) -> str | None:
    return _why_not(action, account, level, revision)


def _why_not(
    action: Action, account: Account, level: Level | None, revision: int | None = None
) -> str | None:
    transition = TRANSITIONS[action]
    if account.role not in transition.roles:
        return tr(transition.wrong_role, name=quoted(account.name))
    if level is None:
        return None
    if (account.name == level.author) != transition.by_author:
        return tr(transition.wrong_person, author=quoted(level.author))
    if revision is not None and revision != level.revision:
        return tr(
            "Revision {revision} is stale: its author has sent revision {latest} since.",
            revision=revision,
            latest=level.revision,
        )
    if level.state not in transition.moves:
        return tr(_STANDINGS[level.state], revision=level.revision)
    return None


def enforce(why_not: str | None) -> None:
    if why_not is not None:
        raise Refused(why_not)
