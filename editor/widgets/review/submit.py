"""Sends a level to the queue."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QLayout,
    QProgressBar,
    QStackedWidget,
    QWidget,
)
from shiboken6 import isValid

from editor.queue_link import QueueLink
from editor.widgets.common import (
    ElidedLabel,
    Glyph,
    allow,
    button,
    column,
    framed,
    label,
    row,
    set_role,
)
from editor.widgets.review.facts import clear_summary, summary_of
from editor.widgets.review.memory import earlier_submission, remember_file
from editor.widgets.review.picture import LevelPicture
from editor.widgets.review.profile_button import describe
from editor.widgets.review.welcome import Welcome
from review import Bundle, Queue
from review.kinds import handler_of
from review.kinds.base import Content
from review.records import Account, Kind, Level, State
from review.wording import state_name
from review.workflow import MODERATORS, why_cannot_submit
from runtime.engine.replay import Replay
from runtime.formats.images import Images
from runtime.i18n import mark, tr
from runtime.levels.vocabulary import Pilot

_WIDTH = 560
_STEP_LINES = 10
_AS_NEW = {
    Kind.ROOM: mark("A new room"),
    Kind.BOSS: mark("A new boss"),
    Kind.SCHEMATIC: mark("A new schematic"),
}
_OUTLOOKS = {
    Kind.ROOM: mark(
        "The queue checks the room and plays your clear again. Then a moderator decides."
    ),
    Kind.BOSS: mark(
        "The queue checks the boss and plays your win again. Then a moderator decides."
    ),
    Kind.SCHEMATIC: mark("The queue checks the schematic. Then a moderator decides."),
}


def open_submit_dialog(
    parent: QWidget,
    link: QueueLink,
    level: Content,
    images: Images,
    replay: Replay | None,
    path: Path | None,
) -> QDialog:
    dialog = SubmitDialog(parent, link, level, images, replay, path)
    dialog.open()
    return dialog


class SubmitDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        link: QueueLink,
        level: Content,
        images: Images,
        replay: Replay | None,
        path: Path | None,
    ) -> None:
        super().__init__(parent)
        handler, self._kind = handler_of(level.kind), Kind(level.kind)
        self._level: Content = handler.named(level, path)
        self._link, self._path = link, path
        self._images, self._replay = dict(images), replay
        self._content = handler.content_hash(self._level)
        self.submitted: Level | None = None
        self._sending = False
        self._refusal: str | None = None
        self._target_chosen = False
        self.setWindowTitle(tr("Submit for review"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        self.welcome = Welcome(link, stays_for_demo=False)
        self.author, self.target = _choice(), _choice()
        self.author.activated.connect(self._choose_author)
        self.target.activated.connect(self._choose_target)
        form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(tr("Submit as"), self.author)
        form.addRow(tr("Send it as"), self.target)
        self._form = framed(form)
        self.message = label(wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._busy = QProgressBar(maximum=0, textVisible=False)
        sending = column(self._form, self.message, self._busy, spacing=12)
        sending.setStretch(1, 1)
        # One height for every step, so that the buttons stay under the mouse.
        self._steps = QStackedWidget()
        self._steps.addWidget(framed(sending))
        self._steps.addWidget(framed(column(self.welcome)))
        self.cancel = button(tr("Cancel"), self.reject)
        self.send = button(tr("Submit"), self._send, "primary", "send")
        self.finish = button(tr("Done"), self.accept, "primary")
        layout = column(
            self._heading(),
            self._steps,
            row(None, self.cancel, self.send, self.finish),
            margin=18,
            spacing=14,
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        link.changed.connect(self._offer_choices)
        self._offer_choices()

    def reject(self) -> None:
        # Once it is sent, its answer must be seen.
        if not self._sending:
            super().reject()

    def _heading(self) -> QWidget:
        picture = LevelPicture(self._level, self._images, QSize(200, 124))
        gate = tr("It needs no proof")
        if (replay := self._replay) is not None:
            gate = clear_summary(replay.ticks, replay.pilot is Pilot.BOT, self._kind)
        facts = column(
            None,
            ElidedLabel(self._level.name, "title"),
            ElidedLabel(summary_of(self._level), "muted"),
            4,
            row(Glyph("check-decagram", "success"), label(gate), None, spacing=6),
            None,
            spacing=4,
        )
        heading = framed(row(picture, facts, spacing=16))
        heading.setFixedWidth(_WIDTH)
        return heading

    def _account(self) -> Account | None:
        return self._link.profile_named(self.author.currentData() or "")

    def _revised(self) -> Level | None:
        levels = self._link.submissions(self.author.currentData() or "")
        return next((each for each in levels if each.id == self.target.currentData()), None)

    def _choose_author(self) -> None:
        self._refusal, self._target_chosen = None, False
        self._link.switch_to(self.author.currentData())
        self._offer_choices()

    def _choose_target(self) -> None:
        self._refusal, self._target_chosen = None, True
        self._show_state()

    def _offer_choices(self) -> None:
        link = self._link
        if link.profile and not self._sending and self.submitted is None:
            author, target = self.author.currentData(), self.target.currentData()
            earlier = earlier_submission(link, self._path, self._level, author)
            author = author or (earlier.author if earlier else link.profile.name)
            if not self._target_chosen:
                target = earlier.id if earlier else 0
            _fill(self.author, {each.name: describe(each) for each in link.profiles}, author)
            akin = (each for each in link.submissions(author) if each.kind is self._kind)
            revisions = {each.id: _as_revision(each) for each in akin}
            _fill(self.target, {0: tr(_AS_NEW[self._kind]), **revisions}, target)
        self._show_state()

    def _why_not(self) -> str | None:
        link, account = self._link, self._account()
        if self._sending:
            return tr("The queue is checking it…")
        if link.error:
            return link.error
        if not link.opened:
            return tr("Opening the review queue…")
        if account is None or link.policy is None:
            return tr("Create the profiles first.")
        return why_cannot_submit(account, link.policy, self._revised())

    def _show_state(self) -> None:
        why_not, done = self._why_not(), self.submitted is not None
        if self.submitted is not None:
            text, role = _success(self.submitted), "success"
        elif why_not is not None:
            waiting = self._sending or (self._account() is None and not self._link.error)
            text, role = why_not, "muted" if waiting else "error"
        elif self._refusal is not None:
            text, role = self._refusal, "error"
        elif (revised := self._revised()) and revised.content_hash == self._content:
            text = tr(
                "It has not changed since revision {n}. Edit it first, unless an image or "
                "the queue's rules have changed.",
                n=revised.revision,
            )
            role = "warning"
        else:
            text, role = self._outlook(), "muted"
        self.message.setText(text)
        set_role(self.message, role)
        self._steps.setCurrentIndex(int(self._link.needs_setup))
        self._form.setVisible(bool(self._link.profiles) and not done)
        self._form.setEnabled(not self._sending)
        self._busy.setVisible(self._sending)
        # Only a long refusal needs more than the usual height.
        usual = _STEP_LINES * self.fontMetrics().lineSpacing()
        self._steps.setFixedSize(_WIDTH, max(usual, self._steps.heightForWidth(_WIDTH)))
        allow(self.send, why_not)
        allow(self.cancel, why_not if self._sending else None)
        self.send.setVisible(not done)
        self.cancel.setVisible(not done)
        self.finish.setVisible(done)
        next_step = self.welcome.start if self._link.needs_setup else self.send
        (self.finish if done else next_step).setDefault(True)

    def _outlook(self) -> str:
        revised, account = self._revised(), self._account()
        if revised and revised.state is State.PENDING:
            return tr("It replaces revision {n}, which is still waiting.", n=revised.revision)
        if revised and revised.live_revision:
            return tr(
                "Revision {n} stays live while this one is reviewed.",
                n=revised.live_revision,
            )
        if account and account.role in MODERATORS:
            return tr("Nobody approves their own level, so another moderator will have to.")
        return tr(_OUTLOOKS[self._kind])

    def _send(self) -> None:
        revises = self.target.currentData() or None
        request = partial(_submit, self._level, self._replay, self._images, revises)
        self._sending, self._refusal = True, None
        author = self.author.currentData()
        self._link.send(request, self._sent, self._refused, caller=author, plays=True)
        self._show_state()

    def _sent(self, level: Level) -> None:
        self._sending, self.submitted = False, level
        remember_file(self._link, level.id, self._path)
        self._link.switch_to(level.author)
        if isValid(self):
            self._show_state()
            self.finish.setFocus()

    def _refused(self, error: Exception) -> None:
        self._sending, self._refusal = False, tr("Not submitted. {reason}", reason=error)
        if isValid(self):
            self._show_state()


def _submit(
    level: Content, replay: Replay | None, images: Images, revises: int | None, queue: Queue
) -> Level:
    """In a worker, since a large schematic is slow to write."""
    return queue.submit(Bundle.of(level, replay, images), revises=revises)


def _choice() -> QComboBox:
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def _fill(box: QComboBox, texts: dict[str, str] | dict[int, str], current: object) -> None:
    items = [(" ".join(text.split()), value) for value, text in texts.items()]
    if items != [(box.itemText(n), box.itemData(n)) for n in range(box.count())]:
        box.clear()
        for text, value in items:
            box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(current)))


def _as_revision(level: Level) -> str:
    return tr(
        "A new revision of “{name}” (#{id} · {state})",
        name=level.name,
        id=level.id,
        state=state_name(level.state),
    )


def _success(level: Level) -> str:
    return tr(
        "Submitted as #{id}, revision {revision}. It now waits in Review, where a moderator "
        "decides on it. The answer will show above the editor.",
        id=level.id,
        revision=level.revision,
    )
