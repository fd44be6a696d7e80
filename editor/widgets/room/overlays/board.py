"""Keeps the overlays that are on up to date, and puts them on the canvas."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QRect, QSize
from PySide6.QtGui import QImage, QPainter

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.documents.document import Change
from editor.jobs import LatestJob
from editor.painting.camera import Camera
from editor.painting.overlays import paint_tag
from editor.painting.raster import blank, pixel_ratio
from editor.settings import Settings
from editor.widgets.room.overlays.kinds import (
    DangerOverlay,
    Overlay,
    PatrolOverlay,
    Question,
    RangeOverlay,
    RouteOverlay,
)
from editor.widgets.room.overlays.legend import Legend
from editor.widgets.room.room_canvas import RoomCanvas
from editor.widgets.room.state import EditorState
from runtime.i18n import tr
from runtime.levels.fields import Cell


class Overlays(QObject):
    """One is worked out at a time, which leaves a process free for the checks."""

    def __init__(
        self,
        state: EditorState,
        canvas: RoomCanvas,
        actions: Actions,
        settings: Settings,
        why_not: WhyNot,
    ) -> None:
        super().__init__(canvas)
        self._state = state
        self._canvas = canvas
        self._actions = actions
        self._settings = settings
        self.legend = Legend(state, actions)
        self.range, self.route = RangeOverlay(state), RouteOverlay(state)
        self.patrols, self.danger = PatrolOverlay(state), DangerOverlay(state)
        # The quickest first.
        self._all = (self.range, self.route, self.patrols, self.danger)
        self._answered: dict[Overlay, object] = {}
        self._asking: tuple[Overlay, object] | None = None
        self._job: LatestJob[Any] = LatestJob(self, self._take, self._fail, in_process=True)
        self._subject: object = None
        self._hovered: Cell | None = None
        self._view: object = None
        self._picture: QImage | None = None
        for overlay in self._all:
            actions.bind(overlay.action, partial(self._switch, overlay), why_not)
            actions[overlay.action].setChecked(settings.flag(f"view/{overlay.action}"))
        canvas.underlays.append(self._paint)
        canvas.layers.append(self._paint_reading)
        canvas.hovered.connect(self._hover)
        state.changed.connect(self._follow)
        state.view_changed.connect(self._refresh)
        state.standing_changed.connect(self._refresh)
        self.legend.show_lines([overlay.action for overlay in self._all if self._is_on(overlay)])

    @property
    def is_busy(self) -> bool:
        return self._asking is not None

    @property
    def reading(self) -> str:
        """The danger under the mouse."""
        return "" if self._state.document.is_dragging else self.danger.reading(self._hovered)

    def _is_on(self, overlay: Overlay) -> bool:
        return self._actions[overlay.action].isChecked()

    def _switch(self, overlay: Overlay) -> None:
        self._settings.put(f"view/{overlay.action}", self._is_on(overlay))
        self.legend.show_lines([each.action for each in self._all if self._is_on(each)])
        self._refresh()

    def _follow(self, change: Change) -> None:
        if change & (Change.SETTLED | Change.SELECTION | Change.GROUP):
            self._refresh()

    def _refresh(self) -> None:
        document = self._state.document
        if document.is_dragging:
            return
        # An old answer may stay up until the new one comes, but not over another room.
        subject = document, document.room.width, document.room.height
        if subject != self._subject:
            self._subject = subject
            for overlay in self._all:
                self._clear(overlay)
        pending = [(each, q) for each in self._all if (q := self._open_question(each))]
        if not pending:
            self._asking = None
            self._job.cancel()
        elif not any(self._asking == (each, q.depends_on) for each, q in pending):
            overlay, question = pending[0]
            self._asking = overlay, question.depends_on
            self._job.request(question.work)

    def _open_question(self, overlay: Overlay) -> Question | None:
        question = overlay.ask() if self._is_on(overlay) else ""
        if isinstance(question, str):
            self._clear(overlay)
            self.legend.notes[overlay.action].setText(question)
            return None
        if self._answered.get(overlay) == question.depends_on:
            return None
        self._answered.pop(overlay, None)
        self.legend.notes[overlay.action].setText(tr("Working it out…"))
        return question

    def _clear(self, overlay: Overlay) -> None:
        self._answered.pop(overlay, None)
        if overlay.layer is not None:
            overlay.layer = None
            self._redraw()

    def _take(self, answer: object) -> None:
        if self._asking is not None:
            self._settle(self._asking[0].take(answer))

    def _fail(self, error: Exception) -> None:
        if self._asking is not None:
            self._asking[0].layer = None
            self._settle(tr("It could not be worked out: {cause}", cause=repr(error)))

    def _settle(self, note: str) -> None:
        if self._asking is not None:
            (overlay, depends_on), self._asking = self._asking, None
            self._answered[overlay] = depends_on
            self.legend.notes[overlay.action].setText(note)
            self._redraw()
            self._refresh()

    def _redraw(self) -> None:
        self._picture = None
        self._canvas.update()

    def _hover(self, cell: Cell | None) -> None:
        self._hovered = cell

    def _paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        """While the camera rests, as it does during a stroke, they are one copy."""
        if not any(overlay.layer for overlay in self._all):
            return
        ratio = pixel_ratio(painter)
        if self._view != (camera, viewport, ratio):
            self._view, self._picture = (camera, viewport, ratio), None
            self._paint_layers(painter, camera, viewport)
            return
        if self._picture is None:
            size: QSize = viewport.size() * ratio
            self._picture = blank(size.width(), size.height())
            self._picture.setDevicePixelRatio(ratio)
            with QPainter(self._picture) as offscreen:
                self._paint_layers(offscreen, camera, viewport)
        painter.drawImage(0, 0, self._picture)

    def _paint_layers(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        for overlay in (self.danger, self.range, self.patrols, self.route):
            if overlay.layer is not None:
                painter.save()
                overlay.layer(painter, camera, viewport)
                painter.restore()

    def _paint_reading(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self._hovered and (text := self.reading):
            paint_tag(painter, camera, viewport, self._hovered, text)
