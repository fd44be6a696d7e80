"""The two cards that come up over a playtest: the pause and the result."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QVBoxLayout

from editor.theme import icon
from editor.widgets.common import Glyph, allow, button, clear_layout, column, label, row, set_role
from editor.widgets.play.helm import control_hints
from editor.widgets.play.keys import Repeats
from editor.widgets.play.report import ENDINGS, Report
from runtime.i18n import tr
from runtime.levels.vocabulary import Outcome


class Card(QFrame):
    """A panel with a row of answers, which Enter chooses and no key of the game does."""

    usual_width = 470

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "card")
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._answers: list[QPushButton] = []
        self._answer_row = row()
        self._repeats = Repeats()
        self.hide()

    def fill(self, body: QVBoxLayout, *answers: QPushButton, hint: str) -> None:
        for index, answer in enumerate(answers):
            self.add_answer(answer, index)
        keys = label(hint, "heading", wrap=True)
        keys.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(body, 6, self._answer_row, keys, margin=22, spacing=12))

    def add_answer(self, answer: QPushButton, index: int) -> None:
        answer.setMinimumHeight(34)
        self.take_keys_of(answer, index)
        self._answer_row.insertWidget(index, answer)

    def take_keys_of(self, answer: QPushButton, index: int) -> None:
        """For an answer that lies outside the row."""
        answer.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        answer.installEventFilter(self)
        self._answers.insert(index, answer)

    def default(self) -> QPushButton:
        return self._answers[0]

    def move_focus(self, forward: bool) -> None:
        usable = [
            answer for answer in self._answers if answer.isEnabled() and not answer.isHidden()
        ]
        now = next((n for n, answer in enumerate(usable) if answer.hasFocus()), -1)
        usable[(now + (1 if forward else -1)) % len(usable)].setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            return False
        assert isinstance(event, QKeyEvent) and isinstance(watched, QPushButton)
        key = event.key()
        if self._repeats.is_repeat(event) or key == Qt.Key.Key_Space:
            return True
        if event.type() == QEvent.Type.KeyRelease:
            return False
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            watched.click()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down):
            self.move_focus(key in (Qt.Key.Key_Right, Qt.Key.Key_Down))
        else:
            return False
        return True


def key_grid(hints: Iterable[tuple[str, str]]) -> QGridLayout:
    """What each control does, beside its keys."""
    keys = QGridLayout()
    keys.setHorizontalSpacing(24)
    keys.setColumnStretch(1, 1)
    for line, (what, how) in enumerate(hints):
        keys.addWidget(label(what, "muted"), line, 0)
        keys.addWidget(label(how), line, 1)
    return keys


class PauseCard(Card):
    resumed = Signal()
    restarted = Signal()
    closed = Signal()

    def __init__(self, restarts: bool = True) -> None:
        super().__init__()
        keys = key_grid(control_hints(restarts))
        self.resume = button(tr("Resume"), self.resumed.emit, "primary", "play")
        self.restart = button(tr("Restart"), self.restarted.emit, glyph="restart")
        self.back = button(tr("Back to the editor"), self.closed.emit)
        aim = label(
            tr("Until you move the mouse, the ship aims at the nearest monster."), "muted", True
        )
        body = column(label(tr("Paused"), "display"), keys, aim, spacing=12)
        self.fill(
            body, self.resume, self.restart, self.back, hint=tr("Enter: choose · Esc: resume")
        )
        self.restart.setVisible(restarts)


class ResultCard(Card):
    submitted = Signal()
    restarted = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._is_proof = False
        self._glyph = Glyph("flag-checkered", side=34)
        self.title = label(role="display")
        self.story = label(wrap=True)
        self.next_step = label(role="muted", wrap=True)
        self._figures = row(spacing=28)
        self.submit = button(tr("Submit"), self.submitted.emit, glyph="send")
        self.again = button(tr("Try again"), self.restarted.emit, glyph="restart")
        self.back = button(tr("Back to the editor"), self.closed.emit)
        heading = row(self._glyph, self.title, None, spacing=12)
        body = column(heading, self.story, self._figures, self.next_step, spacing=14)
        hint = tr("Enter: choose · R: try again · Esc: back")
        self.fill(body, self.submit, self.again, self.back, hint=hint)

    def default(self) -> QPushButton:
        return self.submit if self._is_proof and self.submit.isEnabled() else self.again

    def show_report(self, report: Report, is_practice: bool) -> None:
        self._is_proof = report.outcome is Outcome.CLEARED and not is_practice
        ending = ENDINGS[report.outcome]
        self._glyph.set_glyph(ending.glyph, ending.tone)
        self.title.setText(report.title)
        self.story.setText(report.story)
        clear_layout(self._figures)
        for name, value in report.figures:
            self._figures.addLayout(
                column(label(name, "heading"), label(value, "title"), spacing=2)
            )
        self._figures.addStretch(1)

    def set_blocker(self, reason: str | None) -> None:
        before = self.default()
        follows_default = before.hasFocus() or self.submit.hasFocus()
        allow(self.submit, reason)
        if reason is not None:
            self.next_step.setText(reason)
        elif self._is_proof:
            self.next_step.setText(tr("This run is the proof. It is ready to submit."))
        else:
            self.next_step.setText(tr("An earlier run still proves this version."))
        for answer, glyph in ((self.submit, "send"), (self.again, "restart")):
            primary = answer is self.default()
            set_role(answer, "primary" if primary else "")
            answer.setIcon(icon(glyph, "on_accent" if primary else "text"))
        if follows_default and self.default() is not before:
            self.default().setFocus()
