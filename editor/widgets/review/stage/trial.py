"""A moderator's own run of a room or a boss. It is practice, and nothing keeps its replay."""

from editor.widgets.play.page import PlayPage
from editor.widgets.review.case.record import Case
from runtime.engine.replay import Practice
from runtime.i18n import tr
from runtime.levels.ruleset import Ruleset


class TrialPage(PlayPage):
    def __init__(self) -> None:
        super().__init__()
        for card in (self.pause_card, self.result_card):
            card.back.setText(tr("Back to Review"))
        self.finished.connect(self._rule_out_submitting)

    def play(self, case: Case, ruleset: Ruleset) -> None:
        assert case.room is not None
        self.start(case.room, case.bundle.files, ruleset, Practice())

    def _rule_out_submitting(self) -> None:
        self.result_card.submit.hide()
        self.set_submit_blocker(tr("This run is never a proof."))
