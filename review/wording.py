"""What people call the kinds, roles, states, actions, flags and reports."""

from review.records import (
    Action,
    Event,
    Flag,
    FlagKind,
    Kind,
    Level,
    Order,
    Pin,
    PinKind,
    PoolEntry,
    ProofStatus,
    Reason,
    ReportState,
    Role,
    State,
)
from runtime.engine.numbers.units import clock
from runtime.i18n import mark, tr

_KINDS = {Kind.ROOM: mark("Room"), Kind.BOSS: mark("Boss"), Kind.SCHEMATIC: mark("Schematic")}
_ROLES = {
    Role.PLAYER: mark("Player"),
    Role.CREATOR: mark("Creator"),
    Role.MODERATOR: mark("Moderator"),
    Role.ADMIN: mark("Admin"),
    Role.GAME: mark("Game server"),
}
_STATES = {
    State.PENDING: mark("Pending"),
    State.CHANGES_REQUESTED: mark("Changes requested"),
    State.APPROVED: mark("Approved"),
    State.REJECTED: mark("Rejected"),
    State.WITHDRAWN: mark("Withdrawn"),
}
_ACTIONS = {
    Action.SUBMIT: mark("Submitted"),
    Action.APPROVE: mark("Approved"),
    Action.REQUEST_CHANGES: mark("Changes requested"),
    Action.REJECT: mark("Rejected"),
    Action.WITHDRAW: mark("Withdrawn"),
    Action.CLAIM: mark("Claimed"),
    Action.RELEASE: mark("Claim released"),
    Action.SUSPEND: mark("Suspended"),
    Action.RESTORE: mark("Restored"),
    Action.OPEN_THREAD: mark("Thread opened"),
    Action.REPLY: mark("Replied"),
    Action.RESOLVE: mark("Thread resolved"),
    Action.REOPEN: mark("Thread reopened"),
    Action.FLAG: mark("Flagged"),
    Action.CLEAR_FLAG: mark("Flag cleared"),
    Action.NOTE: mark("Moderators' note"),
    Action.REPORT: mark("Reported"),
    Action.UPHOLD: mark("Report upheld"),
    Action.DISMISS: mark("Report dismissed"),
    Action.MUTE: mark("Account muted"),
    Action.UNMUTE: mark("Account unmuted"),
    Action.ADD_ACCOUNT: mark("Account added"),
    Action.CHANGE_ACCOUNT: mark("Account changed"),
    Action.REMOVE_TEXT: mark("Text removed"),
    Action.REMOVE_NAME: mark("Name removed"),
    Action.REMOVE_IMAGE: mark("Image removed"),
    Action.REMOVE_ACCOUNT_NAME: mark("Account name removed"),
    Action.SAVE_REPLY: mark("Saved replies changed"),
    Action.CONFIGURE: mark("Settings changed"),
    Action.CHANGE_RULESET: mark("Ruleset changed"),
    Action.REVERIFY: mark("Pool verified again"),
}
_ORDERS = {
    Order.ID: mark("By id"),
    Order.OLDEST: mark("Oldest first"),
    Order.NEWEST: mark("Newest first"),
    Order.NAME: mark("By name"),
    Order.MOST_REPORTED: mark("Most reported first"),
}
_REASONS = {
    Reason.TOO_HARD: mark("Too hard"),
    Reason.TOO_EASY: mark("Too easy"),
    Reason.BLOCKING: mark("Blocking"),
    Reason.EXPLOITABLE: mark("Exploitable"),
    Reason.OTHER: mark("Other"),
}
_REPORT_STATES = {
    ReportState.OPEN: mark("Still open"),
    ReportState.UPHELD: mark("Upheld"),
    ReportState.DISMISSED: mark("Dismissed"),
}
_PROOFS = {
    ProofStatus.VALID: mark("Valid"),
    ProofStatus.OUTDATED: mark("Outdated"),
    ProofStatus.INVALID: mark("Invalid"),
}
_FLAG_KINDS = {
    FlagKind.MODERATOR: mark("Second opinion"),
    FlagKind.CHECKS: mark("Failed checks"),
    FlagKind.NEAR_COPY: mark("Near-copy"),
    FlagKind.OUTDATED: mark("Outdated proof"),
    FlagKind.INVALID: mark("Invalid proof"),
}


def title_of(level: Level | PoolEntry) -> str:
    """Its name, for places that have no badge to mark a demo with."""
    return tr("{name} (demo)", name=level.name) if level.demo else level.name


def kind_name(kind: str) -> str:
    return tr(_KINDS[Kind(kind)])


def live_news(kind: Kind) -> str:
    """What approval means for a level."""
    return tr("It is in the pool.") if kind is Kind.ROOM else tr("It is live.")


def role_name(role: Role) -> str:
    return tr(_ROLES[role])


def state_name(state: State) -> str:
    return tr(_STATES[state])


def action_name(action: Action) -> str:
    return tr(_ACTIONS[action])


def order_name(order: Order) -> str:
    return tr(_ORDERS[order])


def reason_name(reason: Reason) -> str:
    return tr(_REASONS[reason])


def report_state_name(state: ReportState) -> str:
    return tr(_REPORT_STATES[state])


def proof_name(status: ProofStatus) -> str:
    return tr(_PROOFS[status])


def flag_kind_name(kind: FlagKind) -> str:
    return tr(_FLAG_KINDS[kind])


def actor_name(event: Event) -> str:
    return event.actor or tr("The queue")


def flag_text(flag: Flag) -> str:
    match flag.kind:
        case FlagKind.CHECKS:
            return tr("It fails these checks: {checks}.", checks=flag.note)
        case FlagKind.NEAR_COPY:
            return tr("It is a near-copy of #{id}, which is approved.", id=flag.copy_of)
        case FlagKind.OUTDATED:
            return tr("Its proof no longer clears since the rules changed. {why}", why=flag.note)
        case FlagKind.INVALID:
            return tr("Its proof fails, though the rules have not changed. {why}", why=flag.note)
    return flag.note


def pin_text(pin: Pin) -> str:
    if pin.kind is PinKind.MOMENT:
        return tr("At {time} of the replay", time=clock(pin.tick or 0))
    if pin.block is not None:
        return tr("Block {x},{y},{z}", x=pin.block[0], y=pin.block[1], z=pin.block[2])
    if pin.part is not None:
        phase, *attack = (index + 1 for index in pin.part)
        if attack:
            return tr("Attack {attack} of phase {phase}", attack=attack[0], phase=phase)
        return tr("Phase {number}", number=phase)
    if pin.cell is None:
        return tr("The whole level")
    x, y = pin.cell
    if pin.kind is PinKind.MONSTER:
        return tr("The monster at {x},{y}", x=x, y=y)
    return tr("Cell {x},{y}", x=x, y=y)
