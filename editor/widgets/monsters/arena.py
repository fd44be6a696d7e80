"""A monster type in action, played by the real engine over and over."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from editor.theme import icon
from editor.widgets.common import column, icon_button, literal, row, tooltip
from editor.widgets.play.scene_view import SceneView
from runtime.analysis.sparring import Bout
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset

_SETTLE_MS = 120
_TICKS_BETWEEN_BOUTS = 24


class Arena(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bout: Bout | None = None
        self._setup: tuple[Room, Images, Ruleset, int] | None = None
        self._bouts = self._ticks_over = 0
        # Each digit typed is a change, and only the last needs a bout.
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._restart)
        self.view = SceneView()
        self.view.setAccessibleName(tr("Arena"))
        self.view.setMinimumSize(260, 200)
        self.view.ticked.connect(self._tick)
        self.ship_fires = QCheckBox(literal(tr("The ship fires back")))
        self.ship_fires.setChecked(True)
        self.ship_fires.setToolTip(
            tooltip(tr("Its shots are matched to the monster's life, so that the bout lasts"))
        )
        self.pause = icon_button("pause", tr("Pause"), self._run)
        self.pause.setCheckable(True)
        again = icon_button("restart", tr("Start again"), self._restart)
        controls = row(self.ship_fires, None, self.pause, again, spacing=2)
        self.setLayout(column(self.view, controls, spacing=4))

    def show_arena(self, room: Room, images: Images, ruleset: Ruleset, round: int) -> None:
        if self._setup != (room, images, ruleset, round):
            self._setup = room, images, ruleset, round
            self._settle.start() if self.bout else self._restart()

    def showEvent(self, event: QShowEvent) -> None:
        self._run()

    def hideEvent(self, event: QHideEvent) -> None:
        self.view.clock.stop()

    def _run(self) -> None:
        is_paused = self.pause.isChecked()
        self.pause.setIcon(icon("play" if is_paused else "pause"))
        self.view.clock.stop() if is_paused else self.view.clock.start()

    def _restart(self) -> None:
        if self._setup is not None:
            room, images, ruleset, round = self._setup
            self._bouts, self._ticks_over = self._bouts + 1, 0
            self.bout = Bout(room, ruleset, round, self._bouts)
            self.bout.step()
            self.view.show_session(room, self.bout.session, images).framing.least_cell = 0

    def _tick(self) -> None:
        if self.bout is not None:
            self.bout.step(self.ship_fires.isChecked())
            self._ticks_over += self.bout.is_over
            if self._ticks_over > _TICKS_BETWEEN_BOUTS:
                self._restart()
