"""What there is to read about a revision: its checks, its monsters and its history."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QLayout, QScrollArea, QSizePolicy, QVBoxLayout

from editor.widgets.common import (
    ElidedLabel,
    Glyph,
    button,
    clear_layout,
    column,
    framed,
    label,
    row,
    tooltip,
)
from editor.widgets.review.case import Case, Inspection
from editor.widgets.review.facts import age, clear_summary
from review.records import Action, Event
from review.wording import action_name
from runtime.i18n import tr, trn
from runtime.levels.fields import plain_number
from runtime.levels.vocabulary import Pilot

_MOST_PROBLEMS = 20
_MOST_TYPES = 12
_ACTION_GLYPHS = {
    Action.SUBMIT: ("send", "accent_text"),
    Action.APPROVE: ("check-circle", "success"),
    Action.REQUEST_CHANGES: ("comment-edit", "warning"),
}


class Dossier(QScrollArea):
    revision_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._checks, self._monsters = column(spacing=6), column(spacing=4)
        self._history = column(spacing=10)
        layout = column(margin=14)
        for title, section in (
            (tr("Checks"), self._checks),
            (tr("History"), self._history),
            (tr("Monsters"), self._monsters),
        ):
            layout.addWidget(label(title, "heading"))
            layout.addLayout(section)
            layout.addSpacing(10)
        layout.addStretch(1)
        self.sheet = framed(layout, "panel")
        self.setWidget(self.sheet)

    def show_case(self, case: Case) -> None:
        self.sheet.show()
        clear_layout(self._history)
        for event in reversed(case.log):
            self._history.addLayout(self._event(event, case.revision))
        clear_layout(self._monsters)
        counts = Counter(placement.type for _, _, placement in case.room.placements())
        names = sorted(case.room.monsters, key=lambda name: -counts[name])
        for name in names[:_MOST_TYPES]:
            stats = case.room.monsters[name].stats
            numbers = tr(
                "attack {attack} · life {life}",
                attack=plain_number(stats.attack),
                life=plain_number(stats.life),
            )
            title = f"{counts[name]} × {name}" if counts[name] else name
            self._monsters.addLayout(row(ElidedLabel(title), None, ElidedLabel(numbers, "muted")))
        _count_the_rest(self._monsters, len(names) - _MOST_TYPES)

    def show_waiting(self) -> None:
        self._show_check("timer-sand", "muted", tr("Playing the proof and checking the room…"))

    def show_failure(self, error: Exception) -> None:
        self._show_check("alert-circle", "error", str(error))

    def show_inspection(self, case: Case, found: Inspection) -> None:
        if found.verdict.valid:
            clear = clear_summary(found.verdict.ticks, case.replay.pilot is Pilot.BOT)
            self._show_check("check-circle", "success", tr("Proof verified. {clear}.", clear=clear))
        else:
            text = tr("The proof does not hold. {reason}", reason=found.verdict.reason)
            self._show_check("alert-circle", "error", text)
        if not found.problems:
            self._checks.addLayout(_line("check-circle", "success", _prose(tr("No problems."))))
        for problem in found.problems[:_MOST_PROBLEMS]:
            glyph, tone = ("alert-circle", "error") if problem.is_error else ("alert", "warning")
            self._checks.addLayout(_line(glyph, tone, _prose(problem.message)))
        _count_the_rest(self._checks, len(found.problems) - _MOST_PROBLEMS)

    def _show_check(self, glyph: str, tone: str, text: str) -> None:
        clear_layout(self._checks)
        self._checks.addLayout(_line(glyph, tone, _prose(text)))

    def _event(self, event: Event, shown: int) -> QLayout:
        title = row(ElidedLabel(action_name(event.action), "strong"), None, spacing=2)
        revision = tr("Rev. {n}", n=event.revision)
        if event.revision == shown:
            title.addWidget(label(revision, "muted"))
        else:
            jump = button(revision, partial(self.revision_chosen.emit, event.revision), "flat")
            jump.setStyleSheet("padding: 0; min-height: 0; border: none")
            jump.setCursor(Qt.CursorShape.PointingHandCursor)
            jump.setToolTip(tooltip(tr("Show revision {n}", n=event.revision)))
            title.addWidget(jump)
        byline = ElidedLabel(f"{event.actor} · {age(event.at)}", "muted")
        byline.setToolTip(tooltip(f"{event.actor}\n{event.at.astimezone():%Y-%m-%d %H:%M}"))
        body = column(title, byline, spacing=1)
        if event.comment:
            body.addSpacing(3)
            body.addWidget(_prose(event.comment))
        return _line(*_ACTION_GLYPHS[event.action], body)


def _prose(text: str) -> QLabel:
    widget = label(text, wrap=True)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    # A long word must not widen the panel.
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget


def _line(glyph: str, tone: str, body: QLabel | QLayout) -> QLayout:
    mark = Glyph(glyph, tone, 16)
    line = row(mark, body)
    line.setAlignment(mark, Qt.AlignmentFlag.AlignTop)
    line.setStretch(1, 1)
    return line


def _count_the_rest(section: QVBoxLayout, count: int) -> None:
    if count > 0:
        section.addWidget(label(trn("and {n} more", "and {n} more", count), "muted"))
