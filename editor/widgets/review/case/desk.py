"""Holds the case on show. Every part of the screen reads it here and acts through here."""

from collections.abc import Callable
from functools import partial
from operator import methodcaller
from typing import Any

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from editor.queue_link import QueueLink
from editor.widgets.review.case.record import Case, read_case
from review.records import Action
from review.workflow import MODERATORS, why_cannot
from runtime.i18n import tr


class Desk(QObject):
    """It never swaps the revision on show by itself, so a decision is on what was looked at."""

    changed = Signal()

    def __init__(self, parent: QObject, link: QueueLink) -> None:
        super().__init__(parent)
        self.link = link
        self.case: Case | None = None
        self.level_id: int | None = None
        """The level on show, or on its way."""
        self.is_loading = False
        """Another level or revision is on its way, so `case` is about to go."""
        self.trouble: str | None = None
        """Why the level cannot be shown."""
        self.complaint: str | None = None
        """Why the last request came to nothing."""
        self._revision: int | None = None
        self._then: Callable[[], object] | None = None
        self._request = 0
        self._on_their_way: set[str] = set()

    @property
    def moderates(self) -> bool:
        return self.link.profile is not None and self.link.profile.role in MODERATORS

    @property
    def owns(self) -> bool:
        profile = self.link.profile
        return bool(self.case and profile and self.case.level.author == profile.name)

    def show_level(
        self, id: int, revision: int | None = None, then: Callable[[], object] | None = None
    ) -> None:
        """The latest revision, unless another is named."""
        if id != self.level_id:
            self.complaint = None
        self.is_loading = not self.case or (self.case.level.id, self.case.revision) != (
            id,
            revision,
        )
        self.level_id, self._revision, self._then = id, revision, then
        self.reload()
        self.changed.emit()

    def show_revision(self, revision: int | None, then: Callable[[], object] | None = None) -> None:
        if self.level_id is not None:
            self.show_level(self.level_id, revision, then)

    def reload(self, *, latest: bool = False) -> None:
        if self.level_id is None:
            return
        request = self._request = self._request + 1

        def settle(case: Case | None, trouble: str | None = None) -> None:
            if request == self._request:
                then, self._then = self._then, None
                self.case, self.trouble, self.is_loading = case, trouble, False
                self._revision = case.revision if case else self._revision
                self.changed.emit()
                if case and then:
                    then()

        revision = None if latest and not self.is_loading else self._revision
        question = partial(read_case, id=self.level_id, revision=revision, known=self.case)
        self.link.ask(self, question, settle, lambda error: settle(None, str(error)))

    def clear(self) -> None:
        self._request += 1
        self.case = self.level_id = self.trouble = self.complaint = None
        self.is_loading = False
        self.changed.emit()

    def complain(self, text: str | None) -> None:
        if text != self.complaint:
            self.complaint = text
            self.changed.emit()

    def why_not(self, action: Action) -> str | None:
        case, profile = self.case, self.link.profile
        if self.link.error:
            return self.link.error
        if case is None or profile is None or self.is_loading:
            return tr("Choose a submission from the list first.")
        return why_cannot(action, profile, case.level, case.revision)

    def send(
        self,
        request: methodcaller,
        done: Callable[[Any], object] | None = None,
        failed: Callable[[str], object] | None = None,
        *,
        plays: bool = False,
    ) -> None:
        """In the profile's name. The second half of a double click is not sent."""
        key, profile = repr(request), self.link.profile
        if profile is None or key in self._on_their_way:
            return

        def recorded(result: object) -> None:
            self._on_their_way.discard(key)
            if isValid(self):
                self.complain(None)
                self.reload()
                if done:
                    done(result)

        def refused(error: Exception) -> None:
            self._on_their_way.discard(key)
            if isValid(self):
                (failed or self.complain)(tr("Nothing was done. {reason}", reason=error))

        self._on_their_way.add(key)
        self.link.send(request, recorded, refused, caller=profile.name, plays=plays)
