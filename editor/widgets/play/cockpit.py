"""A scene whose first ship follows the keyboard and the mouse."""

from collections.abc import Callable, Container

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from editor.widgets.common import column
from editor.widgets.play.helm import Helm, key_caps
from editor.widgets.play.keys import Repeats, claim_plain_key, is_plain
from editor.widgets.play.scene_view import SceneView


class Cockpit(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._helm = Helm()
        self._repeats = Repeats()
        self.view = SceneView()
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.view.ticked.connect(self._tick)
        self.view.clock.framed.connect(self._show_aim)
        self.setLayout(column(self.view))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMouseTracking(True)

    @property
    def is_flying(self) -> bool:
        raise NotImplementedError

    def _tick(self) -> None:
        """Steps the session, with `_steer` as the first ship's input."""
        raise NotImplementedError

    def _command(self, key: int) -> Callable[[], None] | None:
        """What a key does, if it is not the ship's."""
        return None

    def _steer(self) -> int:
        scene = self.view.scene
        assert scene is not None
        return self._helm.sample(scene.session.world, scene.camera(self.view.rect()))

    def _show_aim(self) -> None:
        scene, helm = self.view.scene, self._helm
        if scene is not None and self.is_flying:
            scene.aim = helm.mouse_aim(scene.session.world, scene.camera(self.view.rect()))
            scene.target = helm.target
            if scene.hud is not None:
                scene.hud.keys = key_caps(helm.with_mouse)

    def _own_keys(self) -> Container[int] | None:
        """The plain keys that no shortcut may take from it. None is all of them."""
        return None

    def event(self, event: QEvent) -> bool:
        return claim_plain_key(event, self._own_keys()) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_plain(event):
            event.ignore()
        elif command := self._command(event.key()):
            if not self._repeats.is_repeat(event):
                command()
        elif self.is_flying:
            self._helm.press(event.key(), event.isAutoRepeat())

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not self._repeats.is_repeat(event):
            self._helm.release(event.key())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.is_flying:
            self._helm.press(event.button())
            self._helm.point_at(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._helm.release(event.button())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._helm.point_at(event.position())
