"""Tells creators what became of the level that they are editing."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from editor.queue_link import QueueLink
from editor.widgets.common import Banner, button
from editor.widgets.review.memory import earlier_submission
from review.kinds import handler_of
from review.records import Level, State
from review.wording import live_news
from runtime.i18n import mark, tr

if TYPE_CHECKING:
    from review.kinds.base import Content

_LONGEST_COMMENT = 320
_MOST_LINES = 5
_NEWS = {
    State.PENDING: (mark("Revision {revision} is waiting for review."), "accent_text"),
    State.CHANGES_REQUESTED: (mark("{who} requested changes to revision {revision}."), "warning"),
    State.APPROVED: (mark("{who} approved revision {revision}. {news}"), "success"),
    State.REJECTED: (mark("{who} rejected revision {revision}."), "error"),
    State.WITHDRAWN: (mark("Revision {revision} was withdrawn."), "accent_text"),
}
_SUBMITTED = {
    State.PENDING: (mark("Submitted as revision {revision}: waiting for review"), "success"),
    State.APPROVED: (mark("Approved as revision {revision}"), "success"),
    State.CHANGES_REQUESTED: (mark("Changes were requested to this version"), "warning"),
    State.REJECTED: (mark("This version was rejected"), "error"),
}


def submitted_standing(link: QueueLink, content: Content) -> tuple[str, str] | None:
    """For the status bar, if this very version is some level's latest and was not taken back."""
    levels = [
        level
        for profile in link.profiles
        for level in link.submissions(profile.name)
        if (level.kind, level.name) == (content.kind, content.name) and level.state in _SUBMITTED
    ]
    hashed = handler_of(content.kind).content_hash(content) if levels else ""
    for level in levels:
        if level.content_hash == hashed:
            text, tone = _SUBMITTED[level.state]
            return tr(text, revision=level.revision), tone
    return None


def news_of(level: Level) -> tuple[str, str]:
    """A sentence on where a level stands, and the theme's colour for it."""
    sentence, tone = _NEWS[level.state]
    if level.suspended and level.state is State.APPROVED:
        sentence, tone = mark("Revision {revision} is suspended, and out of play."), "error"
    news = live_news(level.kind)
    return tr(sentence, who=level.changed_by, revision=level.revision, news=news), tone


def news_with_comment(level: Level) -> tuple[str, str]:
    text, tone = news_of(level)
    return "\n".join(filter(None, [text, _first_lines(level.comment)])), tone


def _first_lines(comment: str) -> str:
    """As much of a comment as a banner can hold, line for line."""
    lines = [line.strip() for line in comment.splitlines() if line.strip()]
    kept = "\n".join(lines[:_MOST_LINES])[:_LONGEST_COMMENT]
    return kept if kept == "\n".join(lines) else kept + "…"


class SubmissionBanner(Banner):
    review_requested = Signal()

    def __init__(self, link: QueueLink) -> None:
        super().__init__()
        self._link = link
        self._path: Path | None = None
        self._content: Content | None = None
        self._told: Level | None = None
        link.changed.connect(self._tell)

    def follow(self, path: Path | None, level: Content | None) -> None:
        was, before = self._content, self._path
        self._path, self._content = path, level
        if not (was and level and (before, was.name) == (path, level.name)):
            self._tell()

    def _tell(self) -> None:
        content = self._content
        level = earlier_submission(self._link, self._path, content) if content else None
        if level == self._told:
            return  # So that a dismissed banner stays away until there is news.
        self._told = level
        if level is None:
            self.hide()
            return
        text, tone = news_with_comment(level)
        self.say(text, button(tr("Open in Review"), self._open_review, "flat"), tone=tone)

    def _open_review(self) -> None:
        self._link.wanted_level = self._told.id if self._told else None
        self.review_requested.emit()
