"""Whether the proof holds and the level passes its checks, as found on this computer."""

from functools import partial

from editor.jobs import LatestJob
from editor.widgets.common import clear_layout, label, row
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.case.record import Inspection, inspect
from editor.widgets.review.dossier.parts import Section, link, marked, prose
from editor.widgets.review.facts import clear_summary
from editor.widgets.review.stage.stage import Stage
from review.records import Kind
from runtime.i18n import tr, trn
from runtime.levels.vocabulary import Pilot

_MOST_PROBLEMS = 20


class Checks(Section):
    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(tr("Checks"), spacing=5)
        self._desk, self._stage = desk, stage
        self._kind = Kind.ROOM
        self._job: LatestJob[Inspection] = LatestJob(self, self._show, self._fail, in_process=True)

    def follow(self) -> None:
        case, ruleset = self._desk.case, self._desk.link.ruleset
        if case is not None and self.renew((case.bundle, ruleset)):
            if case.replay is not None:
                self._say("timer-sand", "muted", tr("Playing the proof…"))
            self._say("timer-sand", "muted", tr("Checking…"))
            self._kind = case.level.kind
            self._job.request(partial(inspect, case.bundle, ruleset))

    def _say(self, glyph: str, tone: str, text: str) -> None:
        self.body.addLayout(marked(glyph, tone, prose(text)))

    def _fail(self, error: Exception) -> None:
        clear_layout(self.body)
        self._say("alert-circle", "error", str(error))

    def _show(self, found: Inspection) -> None:
        clear_layout(self.body)
        if found.verdict and found.verdict.valid:
            clear = clear_summary(found.verdict.ticks, found.pilot is Pilot.BOT, self._kind)
            self._say("check-circle", "success", tr("Proof verified. {clear}.", clear=clear))
        elif found.verdict:
            text = tr("The proof does not hold. {reason}", reason=found.verdict.reason)
            self._say("alert-circle", "error", text)
        if not found.problems:
            self._say("check-circle", "success", tr("No problems."))
        for problem in found.problems[:_MOST_PROBLEMS]:
            body = row(prose(problem.message))
            body.setStretch(0, 1)
            if problem.at or problem.block or problem.phase is not None:
                body.addWidget(link(tr("Show"), partial(self._stage.show_problem, problem)))
            glyph, tone = ("alert-circle", "error") if problem.is_error else ("alert", "warning")
            self.body.addLayout(marked(glyph, tone, body))
        if (rest := len(found.problems) - _MOST_PROBLEMS) > 0:
            self.body.addWidget(label(trn("and {n} more", "and {n} more", rest), "muted"))
