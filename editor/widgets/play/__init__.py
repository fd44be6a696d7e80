"""Playing a room, and watching it played."""

from editor.widgets.play.clock import StepClock
from editor.widgets.play.page import PlayPage
from editor.widgets.play.scene_view import SceneView
from editor.widgets.play.viewer import ReplayViewer

__all__ = ["PlayPage", "ReplayViewer", "SceneView", "StepClock"]
