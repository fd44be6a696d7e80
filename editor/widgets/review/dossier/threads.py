"""A level's threads: reading, answering and resolving them, and opening a new one."""

from functools import partial
from operator import methodcaller

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QComboBox, QFrame, QWidget
from shiboken6 import isValid

from editor.actions import Actions
from editor.widgets.common import ElidedLabel, allow, button, column, framed, row, set_role
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.parts import (
    Section,
    byline,
    compact,
    link,
    marked,
    prose,
    release_focus,
    revision_link,
)
from editor.widgets.review.facts import opening
from editor.widgets.review.stage.stage import Stage
from editor.widgets.review.writing.drafts import DraftBox
from review.records import Action, Kind, Pin, Thread
from review.wording import action_name, actor_name, pin_text
from runtime.i18n import mark, tr, trn

_HINTS = {
    Kind.ROOM: mark("Pin a request to a cell, a monster or a moment."),
    Kind.BOSS: mark("Pin a request to a phase, an attack, a cell or a moment."),
    Kind.SCHEMATIC: mark("Click a block, then open a thread to pin a request to it."),
}


class ThreadCard(QFrame):
    """Its opening alone, until it is chosen."""

    clicked = Signal()
    resolved = Signal()

    def __init__(self, desk: Desk, thread: Thread) -> None:
        super().__init__()
        self._desk, self.topic = desk, thread
        self._content = Section(spacing=4)
        self.reply = DraftBox(desk, tr("Reply (Ctrl+Enter sends)"), 2)
        self.reply.entered.connect(self._send_reply)
        self.reply.textChanged.connect(self._allow_replying)
        self.send = link(tr("Reply"), self._send_reply)
        self.settle = link("", self.toggle)
        self._answers = framed(column(self.reply, row(self.send, None, self.settle), spacing=4))
        self.setLayout(column(self._content, self._answers, margin=9, spacing=6))
        set_role(self, "card")

    def show_thread(self, thread: Thread, number: int, shown: int, is_chosen: bool) -> None:
        desk, self.topic = self._desk, thread
        self.reply.follow(f"reply/{thread.id}")
        self._answers.setVisible(
            (is_chosen or bool(self.reply.text)) and (desk.moderates or desk.owns)
        )
        self.settle.setText(tr("Reopen") if thread.resolved else tr("Resolve"))
        self.settle.setVisible(desk.moderates)
        allow(self.settle, desk.why_not(Action.RESOLVE))
        self._allow_replying()
        if not self._content.renew((thread, number, shown, is_chosen)):
            return
        body = self._content.body
        title = row(ElidedLabel(f"{number}. {pin_text(thread.pin)}", "strong"), None, spacing=2)
        title.addWidget(revision_link(thread.revision, shown, self._show_revision))
        glyph = ("check-circle", "success") if thread.resolved else ("map-marker", "warning")
        body.addLayout(marked(*glyph, title))
        if thread.revision != shown and not thread.resolved:
            changed = tr("This spot has changed since revision {n}.", n=thread.revision)
            same = tr("This spot has not changed since revision {n}.", n=thread.revision)
            body.addWidget(
                self._text(*((changed, "success") if thread.changed else (same, "warning")))
            )
        if is_chosen:
            self._list_messages()
            return
        body.addWidget(
            self._text(opening(thread.messages[0].comment, 140), "muted" if thread.resolved else "")
        )
        if replies := sum(each.action is Action.REPLY for each in thread.messages):
            more = link(trn("{n} reply", "{n} replies", replies), self.clicked.emit)
            body.addLayout(row(more, None))

    def toggle(self) -> None:
        action = Action.REOPEN if self.topic.resolved else Action.RESOLVE
        self.reply.send(methodcaller(action.value, self.topic.id, self.reply.text), self._toggled)

    def _toggled(self, thread: Thread) -> None:
        if isValid(self):
            self.topic = thread
            if thread.resolved:
                self.resolved.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def _text(self, text: str, role: str) -> QWidget:
        """It lets a click through to the card."""
        widget = prose(text, role)
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return widget

    def _list_messages(self) -> None:
        for message in self.topic.messages:
            who = actor_name(message)
            if message.action in (Action.RESOLVE, Action.REOPEN):
                who = f"{action_name(message.action)} · {who}"
            lines = column(2, byline(who, message.at), spacing=1)
            if message.comment:
                lines.addWidget(prose(message.comment))
            self._content.body.addLayout(lines)

    def _show_revision(self, revision: int) -> None:
        self._desk.show_revision(revision, self.clicked.emit)

    def _allow_replying(self) -> None:
        missing = None if self.reply.text else tr("Type the text first.")
        allow(self.send, self._desk.why_not(Action.REPLY) or missing)

    def _send_reply(self) -> None:
        if self.reply.text:
            self.reply.send(methodcaller("reply", self.topic.id, self.reply.text))


class Composer(QFrame):
    """A new thread. Its pin follows the cell that is chosen, or the replay's moment."""

    closed = Signal()

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__()
        self._desk, self._stage = desk, stage
        self._pins: list[Pin] = []
        self.pin = QComboBox()
        self.pin.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.pin.setAccessibleName(tr("What the thread is about"))
        self.comment = DraftBox(desk, tr("What should change here? (Ctrl+Enter sends)"))
        self.comment.entered.connect(self._send)
        self.comment.textChanged.connect(self.allow_sending)
        self.send = button(tr("Open the thread"), self._send, "primary")
        buttons = row(link(tr("Cancel"), self._close), None, self.send)
        self.setLayout(column(self.pin, self.comment, buttons, margin=9, spacing=6))
        set_role(self, "card")
        stage.pins_changed.connect(self.offer_pins)

    def offer_pins(self) -> None:
        if not self.isHidden() and (pins := self._stage.pins()) != self._pins:
            self._pins = pins
            self.pin.clear()
            self.pin.addItems([pin_text(pin) for pin in pins])

    def allow_sending(self) -> None:
        missing = None if self.comment.text else tr("Type the text first.")
        allow(self.send, self._desk.why_not(Action.OPEN_THREAD) or missing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            event.ignore()

    def _close(self) -> None:
        self.closed.emit()
        self.hide()

    def _send(self) -> None:
        if (case := self._desk.case) is not None and self.send.isEnabled():
            where, pin = (case.level.id, case.revision), self._pins[self.pin.currentIndex()]
            request = methodcaller("open_thread", *where, self.comment.text, pin)
            self.comment.send(request, lambda _: self._close())


class Threads(Section):
    wanted = Signal(QWidget)
    """A card that should be brought into view."""
    finished = Signal()
    """Nothing here needs the keyboard any more."""

    def __init__(self, desk: Desk, actions: Actions, stage: Stage) -> None:
        add = compact(actions.push_button("review.thread", "flat"))
        super().__init__(tr("Threads"), add, spacing=6)
        self.add, self._desk, self._actions, self._stage = add, desk, actions, stage
        self.cards: dict[int, ThreadCard] = {}
        self._chosen: int | None = None
        self._subject: tuple[object, ...] = ()
        self.composer = Composer(desk, stage)
        self.composer.hide()
        self.composer.closed.connect(self.finished)
        self._hint = prose("", "muted")
        self.body.addWidget(self.composer)
        self.body.addWidget(self._hint)
        stage.thread_chosen.connect(self.choose)

    @property
    def can_resolve(self) -> bool:
        return self._chosen in self.cards and not self.cards[self._chosen].topic.resolved

    def follow(self) -> None:
        desk, case = self._desk, self._desk.case
        if case is None:
            return
        self.composer.comment.follow(f"thread/{case.level.id}")
        if (subject := (case.level.id, desk.link.profile)) != self._subject:
            self._subject = subject
            self.composer.setVisible(bool(self.composer.comment.text))
        self.composer.offer_pins()
        self.composer.allow_sending()
        for id in set(self.cards) - {thread.id for thread in case.threads}:
            gone = self.cards.pop(id)
            release_focus(gone)
            gone.hide()
            gone.deleteLater()
        for number, thread in enumerate(case.threads, 1):
            if thread.id not in self.cards:
                card = self.cards[thread.id] = ThreadCard(desk, thread)
                card.clicked.connect(partial(self.choose, thread.id))
                card.resolved.connect(partial(self._move_on, thread.id))
                self.body.addWidget(card)
            self.cards[thread.id].show_thread(
                thread, number, case.revision, thread.id == self._chosen
            )
        self.add.setVisible(desk.moderates)
        self._hint.setText(tr(_HINTS[case.level.kind]))
        self._hint.setVisible(not case.threads and self.composer.isHidden())
        self.setVisible(bool(case.threads) or desk.moderates)

    def start(self) -> None:
        self._hint.hide()
        self.composer.show()
        self.composer.offer_pins()
        self.composer.comment.setFocus()
        self.wanted.emit(self.composer)

    def choose(self, id: int) -> None:
        if (card := self.cards.get(id)) is not None:
            self._chosen = id
            self.follow()
            self._stage.show_thread(card.topic)
            self._actions.refresh()
            self.wanted.emit(card)

    def step(self, step: int) -> None:
        """From nowhere, it begins at a thread that is open."""
        ids = list(self.cards)
        if self._chosen in ids:
            id = ids[(ids.index(self._chosen) + step) % len(ids)]
        else:
            id = min(ids[::step], key=lambda id: self.cards[id].topic.resolved)
        self.choose(id)
        self.cards[id].reply.setFocus()

    def _move_on(self, resolved: int) -> None:
        waiting = [id for id, card in self.cards.items() if not card.topic.resolved]
        if self._chosen != resolved:
            return
        if waiting:
            self.choose(waiting[0])
            self.cards[waiting[0]].reply.setFocus()
        else:
            self._chosen = None
            self.finished.emit()

    def resolve_chosen(self) -> None:
        if self._chosen is not None:
            self.cards[self._chosen].toggle()
