"""Who may do what, and when. The store enforces it; a window asks it why a button is disabled."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from review.records import Account, Action, Level, Policy, Role, State
from runtime.errors import quoted
from runtime.i18n import mark, tr, trn


class Refused(Exception):
    """A request that was understood, and that a rule of the queue forbids."""


class Who(Enum):
    """Among those with the role, who may do it to a given level."""

    ANYONE = auto()
    AUTHOR = auto()
    NOT_AUTHOR = auto()
    AUTHOR_OR_MODERATOR = auto()


@dataclass(frozen=True)
class Transition:
    roles: frozenset[Role]
    wrong_role: str
    who: Who = Who.ANYONE
    wrong_person: str = ""
    moves: Mapping[State, State] | None = None
    """The states that the revision may be in, and what each becomes. None: any, and it stays."""
    needs_comment: bool = False
    private: bool = False
    """Only moderators see it in the log."""


ADMINS: Final = frozenset({Role.ADMIN})
MODERATORS: Final = ADMINS | {Role.MODERATOR}
DECISIONS: Final = frozenset({Action.APPROVE, Action.REQUEST_CHANGES, Action.REJECT})

_EVERYONE = frozenset(Role)
_NO_MODERATOR = mark("Only a moderator can do that, and {name} is not one.")
_OWN_LEVEL = mark("Nobody reviews their own level. Another moderator must do that.")
_REVIEWING = Transition(MODERATORS, _NO_MODERATOR, Who.NOT_AUTHOR, _OWN_LEVEL)
_JUDGING = Transition(MODERATORS, _NO_MODERATOR, Who.NOT_AUTHOR, _OWN_LEVEL, private=True)
_REMARKING = Transition(MODERATORS, _NO_MODERATOR, needs_comment=True, private=True)
_MODERATING = Transition(MODERATORS, _NO_MODERATOR, private=True)
_ADMINISTERING = Transition(
    ADMINS, mark("Only an admin can do that, and {name} is not one."), private=True
)
_REMOVING = Transition(ADMINS, _ADMINISTERING.wrong_role)

TRANSITIONS: Final[Mapping[Action, Transition]] = {
    # A submission also adds a revision, which starts as pending.
    Action.SUBMIT: Transition(
        MODERATORS | {Role.CREATOR},
        mark("Only creators, moderators and admins can submit; {name} is none of them."),
        Who.AUTHOR,
        mark("Only its author, {author}, can send a new revision of this level."),
        {state: state for state in State} | {State.PENDING: State.WITHDRAWN},
    ),
    Action.APPROVE: Transition(
        MODERATORS,
        mark("Only a moderator can approve a level, and {name} is not one."),
        Who.NOT_AUTHOR,
        mark("Nobody approves their own level. Another moderator must decide."),
        {State.PENDING: State.APPROVED},
    ),
    Action.REQUEST_CHANGES: Transition(
        MODERATORS,
        mark("Only a moderator can request changes, and {name} is not one."),
        Who.NOT_AUTHOR,
        mark("Nobody reviews their own level. Send a new revision instead."),
        {State.PENDING: State.CHANGES_REQUESTED},
        needs_comment=True,
    ),
    Action.REJECT: Transition(
        MODERATORS,
        mark("Only a moderator can reject a level, and {name} is not one."),
        Who.NOT_AUTHOR,
        mark("Nobody rejects their own level. Withdraw it instead."),
        {State.PENDING: State.REJECTED},
        needs_comment=True,
    ),
    Action.WITHDRAW: Transition(
        _EVERYONE,
        "",
        Who.AUTHOR,
        mark("Only its author, {author}, can withdraw this level."),
        dict.fromkeys((State.PENDING, State.CHANGES_REQUESTED, State.APPROVED), State.WITHDRAWN),
    ),
    Action.CLAIM: _JUDGING,
    Action.RELEASE: _MODERATING,
    Action.SUSPEND: Transition(
        MODERATORS,
        mark("Only a moderator can suspend a level, and {name} is not one."),
        needs_comment=True,
    ),
    Action.RESTORE: _REVIEWING,
    Action.OPEN_THREAD: Transition(
        MODERATORS,
        _NO_MODERATOR,
        Who.NOT_AUTHOR,
        _OWN_LEVEL,
        {state: state for state in (State.PENDING, State.CHANGES_REQUESTED, State.APPROVED)},
        needs_comment=True,
    ),
    Action.REPLY: Transition(
        _EVERYONE,
        "",
        Who.AUTHOR_OR_MODERATOR,
        mark("Only moderators and the level's author, {author}, can reply."),
        needs_comment=True,
    ),
    Action.RESOLVE: _REVIEWING,
    Action.REOPEN: _REVIEWING,
    Action.FLAG: _REMARKING,
    Action.CLEAR_FLAG: _JUDGING,
    Action.NOTE: _REMARKING,
    Action.REPORT: Transition(_EVERYONE, "", private=True),
    Action.UPHOLD: _JUDGING,
    Action.DISMISS: _JUDGING,
    Action.MUTE: _MODERATING,
    Action.UNMUTE: _MODERATING,
    Action.SAVE_REPLY: _MODERATING,
    Action.REVERIFY: _MODERATING,
    Action.ADD_ACCOUNT: _ADMINISTERING,
    Action.CHANGE_ACCOUNT: _ADMINISTERING,
    Action.CONFIGURE: _ADMINISTERING,
    Action.CHANGE_RULESET: _ADMINISTERING,
    Action.REMOVE_ACCOUNT_NAME: _ADMINISTERING,
    Action.REMOVE_TEXT: _ADMINISTERING,
    Action.REMOVE_NAME: _REMOVING,
    Action.REMOVE_IMAGE: _REMOVING,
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


def why_cannot(
    action: Action, account: Account, level: Level | None = None, revision: int | None = None
) -> str | None:
    """For any action. With no `level` it asks about the account alone; `revision` is the one that
    the caller is looking at."""
    transition = TRANSITIONS[action]
    if account.role not in transition.roles:
        return tr(transition.wrong_role, name=quoted(account.name))
    if account.muted and action not in (Action.WITHDRAW, Action.RELEASE):
        return tr("The account {name} is muted.", name=quoted(account.name))
    if level is None:
        return None
    if not _is_right_person(transition.who, account, level):
        return tr(transition.wrong_person, author=quoted(level.author))
    if action is Action.WITHDRAW and revision is not None and revision == level.live_revision:
        return None
    if transition.moves is not None:
        if revision is not None and revision != level.revision:
            return tr(
                "Revision {revision} is stale: its author has sent revision {latest} since.",
                revision=revision,
                latest=level.revision,
            )
        if level.state not in transition.moves:
            return tr(_STANDINGS[level.state], revision=level.revision)
    return _why_claim_forbids(action, account, level) or _why_not_now(action, account, level)


def why_cannot_submit(account: Account, policy: Policy, revises: Level | None = None) -> str | None:
    if account.level < policy.min_level:
        return tr(
            "This queue takes submissions from level {needed} up, and {name} is level {level}.",
            needed=policy.min_level,
            name=quoted(account.name),
            level=account.level,
        )
    return why_cannot(Action.SUBMIT, account, revises)


def why_cannot_decide(action: Action, account: Account, level: Level, revision: int) -> str | None:
    return why_cannot(action, account, level, revision)


def why_cannot_manage(action: Action, account: Account | None, target: Account) -> str | None:
    """For muting, unmuting and changing an account. No `account` means direct access."""
    if account is not None:
        if why_not := why_cannot(action, account):
            return why_not
        if action in (Action.MUTE, Action.UNMUTE):
            if target.name == account.name:
                return tr("Nobody mutes or unmutes their own account.")
            if target.role not in (Role.PLAYER, Role.CREATOR) and account.role not in ADMINS:
                return tr("Only an admin can mute or unmute a moderator or a game server.")
    if action is Action.MUTE and target.muted:
        return tr("The account {name} is already muted.", name=quoted(target.name))
    if action is Action.UNMUTE and not target.muted:
        return tr("The account {name} is not muted.", name=quoted(target.name))
    return None


def enforce(why_not: str | None) -> None:
    if why_not is not None:
        raise Refused(why_not)


def _is_right_person(who: Who, account: Account, level: Level) -> bool:
    owns = account.name == level.author
    return {
        Who.ANYONE: True,
        Who.AUTHOR: owns,
        Who.NOT_AUTHOR: not owns,
        Who.AUTHOR_OR_MODERATOR: owns or account.role in MODERATORS,
    }[who]


def _why_claim_forbids(action: Action, account: Account, level: Level) -> str | None:
    if level.claimed_by in (None, account.name) or level.claimed_until is None:
        return None
    releasing = action is Action.RELEASE and account.role not in ADMINS
    if action in DECISIONS or action is Action.CLAIM or releasing:
        return tr(
            "{name} has claimed this level until {time}.",
            name=quoted(level.claimed_by),
            time=f"{level.claimed_until.astimezone():%H:%M}",
        )
    return None


def _why_not_now(action: Action, account: Account, level: Level) -> str | None:
    match action:
        case Action.SUBMIT if level.state is State.REJECTED and level.live_revision is None:
            return tr("This level was rejected, so it takes no new revision.")
        case Action.APPROVE if level.open_threads:
            return trn(
                "{n} requested change is still open. Resolve its thread first.",
                "{n} requested changes are still open. Resolve their threads first.",
                level.open_threads,
            )
        case Action.APPROVE if (
            account.name in level.approved_by and len(level.approved_by) < level.approvals_needed
        ):
            return tr("You have approved this revision. The second approval must be another's.")
        case Action.RELEASE if level.claimed_by is None:
            return tr("Nobody has claimed this level.")
        case Action.SUSPEND if level.suspended:
            return tr("This level is already suspended.")
        case Action.RESTORE if not level.suspended:
            return tr("This level is not suspended.")
        case Action.REPORT if level.live_revision is None:
            return tr("Only an approved level can be reported.")
    return None
