"""What moderators tell one another about a room: its open flags and its notes."""

from functools import partial
from operator import methodcaller

from PySide6.QtWidgets import QLayout

from editor.widgets.common import ElidedLabel, column, row
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.parts import Section, byline, link, marked, prose
from editor.widgets.review.stage.stage import Stage
from review.records import Action, Flag, FlagKind
from review.wording import actor_name, flag_kind_name, flag_text
from runtime.i18n import tr


class Flags(Section):
    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(tr("Flags"))
        self._desk, self._stage = desk, stage

    def follow(self) -> None:
        desk = self._desk
        flags = [each for each in desk.case.flags if not each.cleared] if desk.case else []
        why_not = desk.why_not(Action.CLEAR_FLAG)
        if self.renew((flags, why_not)):
            for flag in flags:
                self.body.addLayout(marked("flag", "warning", self._describe(flag, why_not)))
        self.setVisible(bool(flags))

    def _describe(self, flag: Flag, why_not: str | None) -> QLayout:
        clear = partial(self._desk.send, methodcaller("clear_flag", flag.id))
        kind = ElidedLabel(flag_kind_name(flag.kind), "strong")
        body = column(
            row(kind, None, link(tr("Clear the flag"), clear, why_not), spacing=2),
            prose(flag_text(flag)),
            byline(flag.by or tr("The queue"), flag.at),
            spacing=2,
        )
        if flag.copy_of is not None:
            original = partial(self._desk.show_level, flag.copy_of)
            body.addLayout(row(link(tr("Show #{id}", id=flag.copy_of), original), None))
        if flag.kind is FlagKind.OUTDATED:
            watch = partial(self._desk.show_revision, flag.revision, partial(self._fetch, flag))
            body.addLayout(row(link(tr("Watch a bot's attempt"), watch), None))
        return body

    def _fetch(self, flag: Flag) -> None:
        self._stage.fetch_and_watch(
            methodcaller("bot_attempt", flag.level, flag.revision),
            tr("This is a bot's attempt under today's rules, not the proof."),
        )


class Notes(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Moderators' notes"))
        self._desk = desk

    def follow(self) -> None:
        notes = self._desk.case.notes if self._desk.case else ()
        self.setVisible(bool(notes))
        if self.renew(notes):
            for note in notes:
                body = column(prose(note.comment), byline(actor_name(note), note.at), spacing=2)
                self.body.addLayout(marked("lock-outline", "muted", body))
