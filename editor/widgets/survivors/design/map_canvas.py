"""The canvas over a world with no edge. A drag pans it, and a click moves the pin."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication

from editor.painting.camera import Camera
from editor.widgets.canvas import Canvas
from editor.widgets.survivors.design import map_art
from editor.widgets.survivors.design.site_index import SiteIndex
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.worlds.layout import Layout
from runtime.modes.survivors.worlds.sites import Box, Site

FARTHEST = 900_000
"""From the spawn, for the middle of the view: a run cannot start much farther out."""

_SMALLEST_SCALE = 0.025
_LARGEST_SCALE = 48
_LEAST_SPACING = 11
"""Pixels between two of a kind, below which they would only be a haze."""
_SLICE_SECONDS = 0.012
_PROGRESS_MS = 80
_REACH_PIXELS = 10
_FIT_MARGIN = 44


class MapCanvas(Canvas):
    surveyed = Signal()
    """More is known of what is in view, or the view has moved."""

    def __init__(self) -> None:
        super().__init__()
        self.sites: SiteIndex | None = None
        self.kinds = set(SiteKind)
        self.grid: SiteKind | None = None
        self.pin = (0, 0)
        self.is_surveyed = False
        self._ring = (0, 1)
        self._pressed_at: QPointF | None = None
        self._survey = QTimer(self, interval=0)
        self._survey.timeout.connect(self._survey_more)
        self._progress = QTimer(self, interval=_PROGRESS_MS, singleShot=True)
        self._progress.timeout.connect(self._show_progress)
        self.setAccessibleName(tr("World map"))

    def show_layout(self, layout: Layout, ring: tuple[int, int]) -> None:
        self.sites, self._ring = SiteIndex(layout), ring
        self.layers = [map_art.Backdrop(layout).paint, self._paint_marks, map_art.paint_ruler]
        self.set_extent(2 * ring[1], 2 * ring[1])
        self.look_again()
        self._survey_more()

    def look_again(self) -> None:
        self.is_surveyed = False
        self._survey.start()
        self.update()

    @property
    def box(self) -> Box:
        return map_art.box_in_view(self.camera, self.rect())

    def is_drawn(self, kind: SiteKind) -> bool:
        """Whether the view is near enough for it."""
        return bool(self.sites and self.sites.spacing(kind) * self.camera.scale >= _LEAST_SPACING)

    def approach(self, kind: SiteKind) -> None:
        """Zooms in, if it must, until a kind is drawn."""
        if self.sites and (spacing := self.sites.spacing(kind)) and not self.is_drawn(kind):
            self.zoom(2 * _LEAST_SPACING / (spacing * self.camera.scale))

    def site_at(self, cell: tuple[int, int]) -> Site | None:
        reach = round(_REACH_PIXELS / self.camera.scale)
        return self.sites.nearest(self._drawn_kinds(), *cell, reach) if self.sites else None

    def look_through(self, camera: Camera) -> None:
        middle = camera.to_world(QRectF(self.rect()).center())
        x, y = (max(-FARTHEST, min(each, FARTHEST)) for each in (middle.x(), middle.y()))
        self.is_fitted = False
        self._set_camera(camera.centred_on(x, y, self.rect()))

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        scale = min(max(self.camera.scale * factor, _SMALLEST_SCALE), _LARGEST_SCALE)
        centre = QRectF(self.rect()).center()
        self.look_through(self.camera.zoomed(scale, centre if anchor is None else anchor))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.look_again()

    def hideEvent(self, event: QHideEvent) -> None:
        self._survey.stop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self._pan_button is None:
            self._pan_button, self._pressed_at = event.button(), event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            travel = (event.position() - self._pressed_at).manhattanLength()
            if travel < QApplication.startDragDistance():
                return
            self._pressed_at = None
            self._show_cursor()
        super().mouseMoveEvent(event)
        if self._pan_button is None:
            self.hovered.emit(self.camera.cell_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, self._pressed_at = self._pressed_at, None
        super().mouseReleaseEvent(event)
        if pressed_at is not None:
            self.picked.emit(self.camera.cell_at(pressed_at))

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.hovered.emit(None)

    def _show_cursor(self) -> None:
        self.setCursor(Qt.CursorShape.CrossCursor)
        super()._show_cursor()

    def _settle(self) -> None:
        if self.is_fitted:
            scale = Camera.fit(*self._extent, self.rect(), _FIT_MARGIN).scale
            self._set_camera(Camera(scale, 0, 0).centred_on(0, 0, self.rect()))

    def _set_camera(self, camera: Camera) -> None:
        super()._set_camera(camera)
        self.look_again()

    def _drawn_kinds(self) -> list[SiteKind]:
        return [kind for kind in SiteKind if kind in self.kinds and self.is_drawn(kind)]

    def _survey_more(self) -> None:
        self.is_surveyed = self.sites is None or self.sites.survey(
            self._drawn_kinds(), self.box, _SLICE_SECONDS
        )
        if self.is_surveyed:
            self._survey.stop()
        if not self._progress.isActive():
            self._progress.start()

    def _show_progress(self) -> None:
        self.update()
        self.surveyed.emit()

    def _paint_marks(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        assert self.sites is not None
        if self.grid and self.is_drawn(self.grid):
            map_art.paint_grid(painter, camera, viewport, self.grid, self.sites.spacing(self.grid))
        kinds = [kind for kind in self._drawn_kinds() if kind is not SiteKind.POINT_OF_INTEREST]
        map_art.paint_sites(painter, camera, viewport, self.sites, kinds)
        if SiteKind.POINT_OF_INTEREST in self.kinds:
            map_art.paint_points(painter, camera, self.sites.layout, self._ring)
        map_art.paint_pin(painter, camera, self.pin)
