"""Below the canvas: which revision the one on show is compared with, and what differs, in words."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QSizePolicy

from editor.jobs import LatestJob
from editor.widgets.common import ElidedLabel, column, label, row, set_role, tooltip
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.case.record import Case
from editor.widgets.review.stage.revisions import RevisionPicker
from review import Bundle
from review.kinds.base import Diff
from review.records import Block, Cell
from runtime.analysis.diff import RoomDiff
from runtime.i18n import tr, trn

_MOST_LINES = 500
_LINES_IN_VIEW = 5


class Line(NamedTuple):
    text: str
    at: Cell | Block | None = None


class Changes(QFrame):
    compared = Signal()
    place_chosen = Signal(object)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.diff: Diff | None = None
        self._desk = desk
        self._shown: tuple[int, int, Bundle] | None = None
        self._lines: list[Line] = []
        self._request = 0
        self._job: LatestJob[tuple[Diff, list[Line]]] = LatestJob(self, self._show, self._fail)
        self.base = RevisionPicker(tr("Revision to compare with"))
        self.base.chosen.connect(self._compare)
        self.summary = ElidedLabel(role="muted")
        self.words = QListWidget()
        self.words.setAccessibleName(tr("Changes"))
        self.words.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.words.currentRowChanged.connect(self._choose)
        heading = row(4, label(tr("Compared with"), "strong"), self.base, self.summary, 4)
        heading.setStretchFactor(self.summary, 1)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(heading, self.words, margin=8, spacing=4))
        set_role(self, "panel")
        desk.changed.connect(self._follow)

    def _follow(self) -> None:
        case = self._desk.case
        if case is None or self._desk.is_loading:
            return
        shown, before = (case.level.id, case.revision, case.bundle), self._shown
        base = self.base.currentData() if shown == before else None
        others = (each for each in case.revisions if each.number != case.revision)
        self.base.offer(others, base or case.baseline, case.level)
        if base is None:
            self._shown = shown
            self._compare(case.baseline)

    def _compare(self, base: int | None) -> None:
        request = self._request = self._request + 1
        self._job.cancel()
        self._list(None, [], tr("Comparing…"))
        if (case := self._desk.case) is None or base is None:
            return

        def fetched(bundle: Bundle) -> None:
            if request == self._request:
                self._job.request(partial(_differences, bundle, case))

        self._desk.link.ask(self, lambda q: q.bundle(case.level.id, base), fetched, self._fail)

    def _show(self, found: tuple[Diff, list[Line]]) -> None:
        diff, lines = found
        summary = trn("{n} change", "{n} changes", len(lines)) if lines else tr("Nothing differs")
        if lines and isinstance(diff, RoomDiff) and diff.same_gameplay:
            summary = tr("It plays the same")
        if (rest := len(lines) - _MOST_LINES) > 0:
            lines = [*lines[:_MOST_LINES], Line(trn("and {n} more", "and {n} more", rest))]
        self._list(diff, lines, summary)

    def _fail(self, error: Exception) -> None:
        self._list(None, [], str(error))

    def _list(self, diff: Diff | None, lines: list[Line], summary: str) -> None:
        self.words.clear()
        self.diff, self._lines = diff, lines
        for line in lines:
            QListWidgetItem(" ".join(line.text.split()), self.words).setToolTip(tooltip(line.text))
        self.words.setVisible(bool(lines))
        rows = min(len(lines), _LINES_IN_VIEW + 0.5)
        self.words.setFixedHeight(max(0, round(rows * self.words.sizeHintForRow(0))) + 2)
        self.summary.setText(summary)
        self.compared.emit()

    def _choose(self, index: int) -> None:
        if index >= 0 and (place := self._lines[index].at) is not None:
            self.place_chosen.emit(place)


def _differences(old: Bundle, case: Case) -> tuple[Diff, list[Line]]:
    diff, new = old.handler.diff(old.content(), case.content), case.bundle.files
    if isinstance(diff, RoomDiff):
        lines = [Line(each.text, each.at) for each in diff.lines]
    else:
        lines = [Line(each.text, each.block) for each in diff.lines]
    # A level names its images, so another picture under the same name is not in its diff.
    redrawn = [name for name, data in old.files.items() if new.get(name, data) != data]
    return diff, [
        *(Line(tr("Image {name}: another picture", name=n)) for n in redrawn),
        *lines,
    ]
