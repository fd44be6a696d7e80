"""What people call the levels, roles, states and actions."""

from review.records import Action, Level, PoolEntry, Role, State
from runtime.i18n import mark, tr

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
}


def title_of(level: Level | PoolEntry) -> str:
    """Its name, for places that have no badge to mark a demo with."""
    return tr("{name} (demo)", name=level.name) if level.demo else level.name


def role_name(role: Role) -> str:
    return tr(_ROLES[role])


def state_name(state: State) -> str:
    return tr(_STATES[state])


def action_name(action: Action) -> str:
    return tr(_ACTIONS[action])
