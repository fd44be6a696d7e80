"""A widget that shows a session in motion."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.painting.play.hud.strips import Hud
from editor.painting.play.scene import Scene
from editor.painting.play.session_scene import SessionScene
from editor.theme import colour
from editor.widgets.play.clock import StepClock
from runtime.engine.session import Session
from runtime.formats.images import Images
from runtime.levels.room import Room

_VEIL = QColor(3, 4, 9, 130)


class SceneView(QWidget):
    """To bring one to life: step the session on `ticked`, and start `clock`."""

    ticked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.scene: SessionScene | None = None
        self._dimmed = False
        self.clock = StepClock(self)
        self.clock.ticked.connect(self.advance)
        self.clock.framed.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_session(
        self, room: Room, session: Session, images: Images | None = None, hud: Hud | bool = False
    ) -> Scene:
        scene = self.scene
        if isinstance(scene, Scene) and scene.room is room and scene.images is images:
            scene.restart(session)
        else:
            scene = Scene(room, session, images)
        scene.hud = Hud() if hud is True else hud or None
        self.show_scene(scene)
        return scene

    def show_scene(self, scene: SessionScene | None) -> None:
        self.scene = scene
        self.settle()

    def clear(self) -> None:
        self.clock.stop()
        self.show_scene(None)

    def set_dimmed(self, dimmed: bool) -> None:
        """Darkens the scene, for something to be read over it."""
        self._dimmed = dimmed
        self.update()

    def settle(self) -> None:
        """Shows the last tick exactly, rather than a moment on the way to it."""
        self.clock.blend = 1
        self.update()

    def advance(self) -> None:
        """One tick of time. Explosions play out even though the run has ended."""
        scene = self.scene
        if scene is not None and scene.session.outcome is not None:
            scene.linger()
        self.ticked.emit()
        if self.scene is not None:
            self.scene.observe()

    def sizeHint(self) -> QSize:
        return QSize(640, 400)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.scene is None:
                painter.fillRect(self.rect(), colour("window"))
            else:
                self.scene.paint(painter, self.rect(), self.clock.blend)
                if self._dimmed:
                    painter.fillRect(self.rect(), _VEIL)
