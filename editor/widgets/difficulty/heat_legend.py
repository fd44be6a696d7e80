"""The strip under the canvas that explains the heat map."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from editor.widgets.common import ElidedLabel, label, row, set_role
from editor.widgets.difficulty.heat import Heat, RatingMarks, shades_of
from editor.widgets.forms.inputs import ChoiceInput, Option
from editor.widgets.room.overlays.kinds import brief
from editor.widgets.room.overlays.legend import Sample
from runtime.analysis.rating.results import SKILL_TITLES
from runtime.i18n import mark, tr

_SHADE_WIDTH = 16
_NOTES = {
    Heat.DEATHS: mark("Where bots died. Click a death to watch it."),
    Heat.DAMAGE: mark("Average damage that a bot took on each cell, per run."),
    Heat.PATHS: mark("Average seconds that a bot spent on each cell, per run."),
}
_NOTHING = {
    Heat.DEATHS: mark("No bot died."),
    Heat.DAMAGE: mark("No bot was hurt."),
    Heat.PATHS: mark("No bot moved."),
}


class HeatLegend(QWidget):
    def __init__(self, marks: RatingMarks) -> None:
        super().__init__()
        self._marks = marks
        self.note = ElidedLabel()
        self.most = label(role="muted")
        self._scale = Sample(self._paint_scale, _SHADE_WIDTH * len(shades_of(Heat.DEATHS)))
        skills = [Option(skill, tr(title)) for skill, title in SKILL_TITLES.items()]
        self.skill = ChoiceInput([Option(None, tr("All bots")), *skills])
        self.skill.setSizeAdjustPolicy(ChoiceInput.SizeAdjustPolicy.AdjustToContents)
        self.skill.setAccessibleName(tr("Bot"))
        self.skill.show_values([None])
        self.skill.edited.connect(marks.show_skill)
        scale = row(label("0", "muted"), self._scale, self.most, spacing=4)
        layout = row(8, self.note, scale, self.skill, 6, margin=2, spacing=12)
        layout.setStretchFactor(self.note, 1)
        self.setLayout(layout)
        set_role(self, "panel")
        marks.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        marks = self._marks
        self.setVisible(marks.heat is not None)
        if marks.heat is not None:
            note = tr((_NOTES if marks.values else _NOTHING)[marks.heat])
            self.note.setText(note if marks.has_rating else tr("Waiting for the rating…"))
            self.most.setText(brief(max(marks.values.values(), default=0)))
            self._scale.update()

    def _paint_scale(self, painter: QPainter, area: QRectF) -> None:
        for step, shade in enumerate(shades_of(self._marks.heat or Heat.DEATHS)):
            painter.fillRect(QRectF(step * _SHADE_WIDTH, 0, _SHADE_WIDTH, area.height()), shade)
