"""The short phrases that describe a submission, wherever it is shown."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from review.kinds import handler_of
from review.records import Kind, Level, State
from review.wording import kind_name, state_name
from runtime.engine.numbers.units import clock
from runtime.i18n import mark, tr, trn

if TYPE_CHECKING:
    from review.kinds.base import Content

KIND_GLYPHS = {Kind.ROOM: "map-outline", Kind.BOSS: "crown-outline", Kind.SCHEMATIC: "cube-outline"}

RECORD_MEANING = mark(
    "A reporter's record runs from 1 to 99: 50 for a newcomer, more after upheld reports, less "
    "after dismissed ones."
)
SCORE_MEANING = mark(
    "Each open report adds its reporter's record: 50 for a newcomer, more for one whose "
    "reports were upheld, less for one whose reports were dismissed."
)

_CLEARS = {
    (Kind.ROOM, False): mark("Cleared in {time}"),
    (Kind.ROOM, True): mark("Cleared by a bot in {time}"),
    (Kind.BOSS, False): mark("Beaten in {time}"),
    (Kind.BOSS, True): mark("Beaten by a bot in {time}"),
}
_STATE_LOOKS = {
    State.PENDING: ("accent_text", "timer-sand"),
    State.CHANGES_REQUESTED: ("warning", "comment-edit"),
    State.APPROVED: ("success", "check-circle"),
    State.REJECTED: ("error", "close-circle"),
    State.WITHDRAWN: ("muted", "undo-variant"),
}


@dataclass(frozen=True)
class Badge:
    text: str
    meaning: str
    tone: str
    glyph: str = ""
    symbol: str = ""
    """An icon to stand for the text where there is no room for it."""

    def shortened(self) -> Badge:
        return replace(self, text="", glyph=self.symbol) if self.symbol else self


def badges_of(level: Level, viewer: str | None = None) -> list[Badge]:
    def word(text: str, tone: str, symbol: str) -> Badge:
        return Badge(text, text, tone, symbol=symbol)

    badges = []
    if not (level.suspended and level.state is State.APPROVED):
        badges.append(word(state_name(level.state), *_STATE_LOOKS[level.state]))
    if level.suspended:
        badges.append(word(tr("Suspended"), "error", "pause-octagon"))
    if level.kind is not Kind.ROOM:
        badges.append(word(kind_name(level.kind), "text", KIND_GLYPHS[level.kind]))
    flags, reports, threads = level.open_flags, level.open_reports, level.open_threads
    for count, meaning, tone, glyph in (
        (flags, trn("{n} open flag", "{n} open flags", flags), "warning", "flag"),
        (reports, trn("{n} open report", "{n} open reports", reports), "error", "bullhorn"),
        (threads, trn("{n} open thread", "{n} open threads", threads), "warning", "map-marker"),
    ):
        if count:
            badges.append(Badge(str(count), meaning, tone, glyph))
    if level.claimed_by:
        is_own = level.claimed_by == viewer
        claim = tr("Claimed by you") if is_own else tr("Claimed by {name}", name=level.claimed_by)
        badges.append(Badge("", claim, "accent_text", "account-lock"))
    if level.approved_by and level.state is State.PENDING:
        approvals = tr("Approved by {name}", name=", ".join(level.approved_by))
        tally = f"{len(level.approved_by)}/{level.approvals_needed}"
        badges.append(Badge(tally, approvals, "success", "check"))
    if level.demo:
        badges.append(word(tr("Demo"), "muted", "robot-outline"))
    if level.revision > 1:
        badges.append(word(tr("Rev. {n}", n=level.revision), "muted", "history"))
    return badges


def opening(text: str, length: int) -> str:
    """The start of a text, on one line."""
    text = " ".join(text.split())
    return text if len(text) <= length else text[:length] + "…"


def summary_of(content: Content) -> str:
    return " · ".join([kind_name(content.kind), *handler_of(content.kind).summary(content)])


def clear_summary(ticks: int, by_bot: bool, kind: str) -> str:
    return tr(_CLEARS[Kind(kind), by_bot], time=clock(ticks))


def age(moment: datetime) -> str:
    minutes = int((datetime.now(UTC) - moment).total_seconds()) // 60
    if minutes < 1:
        return tr("just now")
    if minutes < 60:
        return trn("{n} min ago", "{n} min ago", minutes)
    if minutes < 24 * 60:
        return trn("{n} hour ago", "{n} hours ago", minutes // 60)
    return trn("{n} day ago", "{n} days ago", minutes // (24 * 60))
