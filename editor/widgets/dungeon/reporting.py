"""A player's report on a room of a run."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QPlainTextEdit, QRadioButton, QWidget
from shiboken6 import isValid

from editor.queue_link import QueueLink
from editor.widgets.common import ElidedLabel, allow, column, label, literal, set_role
from editor.widgets.dialog import Dialog
from review import Queue
from review.records import Cell, Reason, Report
from review.wording import reason_name
from runtime.engine.numbers.units import CELL_SHIFT, clock
from runtime.engine.replay import Replay
from runtime.formats.replay_json import dump_replay
from runtime.i18n import tr
from runtime.modes.dungeon.attempt import Attempt

_REASONS = list(Reason)


@dataclass(frozen=True)
class Evidence:
    level: int
    revision: int
    name: str
    cell: Cell
    replay: Replay

    @classmethod
    def of(cls, level: int, revision: int, attempt: Attempt) -> "Evidence":
        """The place is where the player's ship is now, or where it was destroyed."""
        ship = attempt.session.world.players[0]
        cell = (ship.x >> CELL_SHIFT, ship.y >> CELL_SHIFT)
        return cls(level, revision, attempt.room.name, cell, attempt.replay())


@dataclass
class Draft:
    """What was typed about a room. It outlives its dialog."""

    reason: Reason | None = None
    comment: str = ""


class ReportDialog(Dialog):
    filed = Signal(object)
    """The Report."""

    def __init__(
        self, parent: QWidget, link: QueueLink, reporter: str, evidence: Evidence, draft: Draft
    ) -> None:
        super().__init__(parent, tr("Report this room"), tr("Send the report"))
        self._link, self._reporter, self._evidence, self._draft = link, reporter, evidence, draft
        self._sending = False
        self.reasons = QButtonGroup(self)
        for index, reason in enumerate(_REASONS):
            choice = QRadioButton(literal(reason_name(reason)))
            choice.setChecked(reason is draft.reason)
            self.reasons.addButton(choice, index)
        self.comment = QPlainTextEdit(tabChangesFocus=True)
        self.comment.setPlainText(draft.comment)
        self.comment.setPlaceholderText(tr("What happened?"))
        self.comment.setAccessibleName(tr("Comment"))
        self.comment.setFixedHeight(96)
        self.message = label(
            tr("Ctrl+Enter confirms. Esc keeps the text for later."), "muted", True
        )
        attached = tr(
            "The moderators also get revision {revision}, round {round}, your place ({x}, {y}) "
            "and a replay of {time}.",
            revision=evidence.revision,
            round=evidence.replay.round,
            x=evidence.cell[0],
            y=evidence.cell[1],
            time=clock(evidence.replay.ticks),
        )
        self.set_content(
            ElidedLabel(evidence.name, "title"),
            column(*self.reasons.buttons(), spacing=4),
            self.comment,
            label(attached, wrap=True),
            self.message,
        )
        self.setFixedWidth(480)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.confirm.click)
        self.reasons.idToggled.connect(self._take_draft)
        self.comment.textChanged.connect(self._take_draft)
        self._take_draft()

    def accept(self) -> None:
        assert self._draft.reason is not None
        request = partial(_file, self._evidence, self._draft.reason, self._draft.comment.strip())
        self._sending = True
        self._take_draft()
        self._link.send(request, self._recorded, self._refused, caller=self._reporter)

    def reject(self) -> None:
        # Once it is sent, its answer must be seen.
        if not self._sending:
            super().reject()

    def _take_draft(self) -> None:
        chosen = self.reasons.checkedId()
        self._draft.reason = None if chosen < 0 else _REASONS[chosen]
        self._draft.comment = self.comment.toPlainText()
        missing = tr("Choose a reason first.") if chosen < 0 else None
        allow(self.confirm, tr("Sending…") if self._sending else missing)

    def _recorded(self, report: Report) -> None:
        self._draft.reason, self._draft.comment = None, ""
        if isValid(self):
            self.filed.emit(report)
            super().accept()

    def _refused(self, error: Exception) -> None:
        self._sending = False
        if isValid(self):
            set_role(self.message, "error").setText(str(error))
            self._take_draft()


def _file(evidence: Evidence, reason: Reason, comment: str, queue: Queue) -> Report:
    return queue.report(
        evidence.level,
        reason,
        comment,
        revision=evidence.revision,
        round=evidence.replay.round,
        cell=evidence.cell,
        replay=dump_replay(evidence.replay),
    )
