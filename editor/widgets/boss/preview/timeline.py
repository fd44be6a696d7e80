"""The preview's panel: its transport, the boss's variants, and a lane for each attack."""

from bisect import bisect_right

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from editor.theme import icon
from editor.widgets.boss.preview.controller import Preview
from editor.widgets.boss.preview.export import PreviewExport
from editor.widgets.boss.preview.lanes import Lanes
from editor.widgets.boss.preview.variants import VariantBar
from editor.widgets.boss.state import BossState
from editor.widgets.common import ElidedLabel, allow, column, icon_button, label, row
from editor.widgets.forms.inputs import ChoiceInput, Option
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import tr
from runtime.levels.fight import phase_title


class TimelinePanel(QWidget):
    def __init__(self, state: BossState, preview: Preview) -> None:
        super().__init__()
        self._state, self._preview = state, preview
        self.rewind = icon_button(
            "skip-previous", tr("To the start (Home)"), lambda: preview.seek(0)
        )
        self.back = icon_button(
            "step-backward", tr("One tick back (Left)"), lambda: preview.step(-1)
        )
        self.play = icon_button("play", tr("Play or pause (Space)"), preview.play_pause)
        self.forward = icon_button(
            "step-forward", tr("One tick forward (Right)"), lambda: preview.step(1)
        )
        self.loop = icon_button("repeat", tr("Loop"), self._apply_loop)
        self.clearing = icon_button("nuke", tr("Clear the room at this moment"))
        for toggle in (self.loop, self.clearing):
            toggle.setCheckable(True)
        self.loop.setChecked(preview.loops)
        self.clearing.clicked.connect(preview.set_clearing)
        self.time = label(role="strong")
        self.time.setFixedWidth(self.fontMetrics().horizontalAdvance("000.00 s") + 4)
        self.phases = ChoiceInput()
        self.phases.setAccessibleName(tr("Phase"))
        self.phases.setMaximumWidth(220)
        self.phases.edited.connect(lambda index: state.choose(index))
        self.note = ElidedLabel(role="muted")
        self.export = PreviewExport(preview)
        self.export.saved.connect(
            lambda path: self.note.setText(tr("Saved {name}", name=path.name))
        )
        self.variants = VariantBar(state)
        self.lanes = Lanes(preview)

        buttons = (self.rewind, self.back, self.play, self.forward, self.loop)
        bar = row(row(*buttons, spacing=0), self.time, spacing=8)
        bar.addWidget(self.phases, 3)
        bar.addWidget(self.note, 4)
        bar.addLayout(row(self.clearing, self.export, spacing=2))
        controls = column(bar, self.variants, spacing=3)
        controls.setContentsMargins(6, 3, 6, 3)
        layout = column(controls, spacing=0)
        layout.addWidget(self.lanes, 1)
        self.setLayout(layout)
        for each in (self.rewind, self.back, self.play, self.forward):
            # So that the keys in its tooltip work next.
            each.clicked.connect(lambda: self.lanes.setFocus())
        preview.moved.connect(self._show_moment)
        preview.recast.connect(self._show_rehearsal)
        self._show_rehearsal()
        self._show_moment()

    def sizeHint(self) -> QSize:
        return QSize(700, 246)

    def _apply_loop(self) -> None:
        self._preview.loops = self.loop.isChecked()

    def _show_moment(self) -> None:
        preview = self._preview
        self.time.setText(tr("{seconds} s", seconds=f"{preview.tick / TICKS_PER_SECOND:.2f}"))
        self.play.setIcon(icon("pause" if preview.is_playing else "play"))
        hits = preview.rehearsal.hits if preview.rehearsal else []
        so_far = bisect_right(hits, preview.tick)
        text = tr("Hits: {so_far} so far, {total} in all", so_far=so_far, total=len(hits))
        self.note.setText(text if preview.rehearsal else "")

    def _show_rehearsal(self) -> None:
        boss, preview, rehearsal = self._state.boss, self._preview, self._preview.rehearsal
        options = [Option(n, phase_title(boss, n)) for n in range(len(boss.phases))]
        self.phases.set_options(options or [Option(0, tr("No phase"))])
        self.phases.show_values([self._state.phase])
        why_not = None if rehearsal else tr("Nothing to preview: {cause}.", cause=preview.problem)
        for each in (self.rewind, self.back, self.play, self.forward, self.clearing, self.export):
            allow(each, why_not, each.accessibleName())
        self.clearing.setChecked(preview.script.clear_at is not None)
