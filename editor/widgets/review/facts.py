"""The short phrases that describe a submission, wherever it is shown."""

from datetime import UTC, datetime

from review.records import State
from runtime.engine.units import clock
from runtime.i18n import tr, trn
from runtime.levels.room import Room

STATE_TONES = {
    State.PENDING: "accent_text",
    State.CHANGES_REQUESTED: "warning",
    State.APPROVED: "success",
    State.REJECTED: "error",
    State.WITHDRAWN: "muted",
}


def room_summary(room: Room) -> str:
    return " · ".join(
        [
            f"{room.width}×{room.height}",
            trn("{n} group", "{n} groups", len(room.groups)),
            trn("{n} monster", "{n} monsters", room.monster_count),
        ]
    )


def clear_summary(ticks: int, by_bot: bool) -> str:
    if by_bot:
        return tr("Cleared by a bot in {time}", time=clock(ticks))
    return tr("Cleared in {time}", time=clock(ticks))


def age(moment: datetime) -> str:
    minutes = int((datetime.now(UTC) - moment).total_seconds()) // 60
    if minutes < 1:
        return tr("just now")
    if minutes < 60:
        return trn("{n} min ago", "{n} min ago", minutes)
    if minutes < 24 * 60:
        return trn("{n} hour ago", "{n} hours ago", minutes // 60)
    return trn("{n} day ago", "{n} days ago", minutes // (24 * 60))
