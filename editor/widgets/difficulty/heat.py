"""What a rating draws on the canvas: a heat map and the exploits."""

from collections import Counter, defaultdict
from collections.abc import Callable
from enum import StrEnum
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from editor.painting import overlays as art
from editor.painting.areas import WARNING, paint_area
from editor.painting.camera import Camera
from editor.painting.raster import faded
from editor.widgets.canvas import Canvas
from editor.widgets.difficulty.canvas_legend import Legend, paint_legend
from editor.widgets.room.overlays.kinds import brief
from runtime.analysis.rating.exploits import Exploits
from runtime.analysis.rating.results import Rating
from runtime.analysis.rating.runs import Death
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import MILLI, TICKS_PER_SECOND
from runtime.engine.replay import Replay
from runtime.i18n import tr, trn
from runtime.levels.area import Area
from runtime.levels.fields import Cell


class Heat(StrEnum):
    """Each is also the id of its action."""

    DEATHS = "heat.deaths"
    DAMAGE = "heat.damage"
    PATHS = "heat.paths"


SAFE = QColor("#8dffc0")

_COOL_SHADES = tuple(
    faded(shade, 0.3 + 0.09 * step)
    for step, shade in enumerate(("#27408f", "#2563b8", "#1f8fd0", "#35bde0", "#86e5ef", "#eaffff"))
)
# Damage covers most of a room, so it is faint enough for the sprites to stand out.
_DAMAGE_SHADES = tuple(
    faded(shade, 0.16 + 0.05 * step) for step, shade in enumerate(art.DANGER_SHADES)
)
_STALE_OPACITY = 0.35
_SMALLEST_NUMBERED_CELL = 14


def shades_of(heat: Heat) -> tuple[QColor, ...]:
    return {Heat.PATHS: _COOL_SHADES, Heat.DAMAGE: _DAMAGE_SHADES}.get(heat, art.DANGER_SHADES)


class RatingMarks(QObject):
    changed = Signal()
    death_chosen = Signal(Death)
    evidence_chosen = Signal(Replay)

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.heat: Heat | None = None
        self.values: dict[Cell, float] = {}
        """Deaths in all; or points of damage, or seconds, per run."""
        self._canvas = canvas
        self._rating: Rating | None = None
        self._skill: Skill | None = None
        self._is_stale = False
        self._offers_evidence = False
        self._shades: NDArray[np.uint32] = np.zeros((0, 0), np.uint32)
        self._deaths: dict[Cell, list[Death]] = {}
        self._found = Exploits()
        self._evidence: dict[Cell, Replay] = {}
        self._safe_area: Area | None = None
        self._hovered: Cell | None = None
        canvas.hovered.connect(self._hover)

    @property
    def has_rating(self) -> bool:
        return self._rating is not None

    def show_rating(self, rating: Rating | None) -> None:
        if rating is not self._rating:
            self._rating = rating
            self._found = (rating and rating.exploits) or Exploits()
            self._evidence = {spot.cell: spot.evidence for spot in self._found.safe_spots}
            self._safe_area = Area.of_cells(list(self._evidence)) if self._evidence else None
            self._measure()

    def show_heat(self, heat: Heat | None) -> None:
        if heat is not self.heat:
            self.heat = heat
            self._measure()

    def show_skill(self, skill: Skill | None) -> None:
        self._skill = skill
        self._measure()

    def set_stale(self, is_stale: bool) -> None:
        self._is_stale = is_stale
        self._canvas.update()

    def offer_evidence(self, offered: bool) -> None:
        """Otherwise a click on a safe spot is the tool's, since a wall there is the usual cure."""
        self._offers_evidence = offered

    def reading(self, cell: Cell) -> str:
        if self._is_stale:
            return tr("Out of date. Wait for the new rating.") if self._is_link(cell) else ""
        if self._offers_evidence and cell in self._evidence:
            return tr("Safe spot. Click to watch.")
        if (value := self.values.get(cell)) is None:
            return ""
        if self.heat is Heat.DEATHS:
            return trn("{n} death. Click to watch.", "{n} deaths. Click to watch.", int(value))
        if self.heat is Heat.DAMAGE:
            return tr("Average damage per run: {damage}", damage=brief(value))
        return tr("Average seconds per run: {seconds}", seconds=brief(value))

    def legend(self) -> Legend:
        entries: Legend = []
        if self._safe_area is not None:
            entries.append((lambda p, box: p.fillRect(box, faded(SAFE, 0.7)), tr("safe spot")))
        if self._found.stuck or self._found.farms:
            entries.append((_paint_ring, tr("stuck or farmable")))
        if self._deaths:
            entries.append((partial(_paint_deaths, count=1), tr("a bot died")))
        return entries

    def paint_legend(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        paint_legend(self.legend(), painter, camera, viewport)

    def _measure(self) -> None:
        skills = self._rating.skills if self._rating and self.heat else {}
        results = [result for skill, result in skills.items() if self._skill in (None, skill)]
        self._deaths = defaultdict(list)
        totals: Counter[Cell] = Counter()
        for result in results:
            if self.heat is Heat.DEATHS:
                for death in result.deaths:
                    self._deaths[death.cell].append(death)
                    totals[death.cell] += 1
            else:
                batch = result.batch
                totals += batch.damage_by_cell if self.heat is Heat.DAMAGE else batch.ticks_by_cell
        runs = sum(len(result.runs) for result in results)
        unit = {Heat.DAMAGE: MILLI * runs, Heat.PATHS: TICKS_PER_SECOND * runs}
        divisor = unit.get(self.heat, 1) if self.heat else 1
        self.values = {cell: total / divisor for cell, total in totals.items()}
        if self.heat and self.values:
            self._shades = _shaded(self.values, shades_of(self.heat))
        self._canvas.update()
        self.changed.emit()

    def _hover(self, cell: Cell | None) -> None:
        self._hovered = cell

    def _is_link(self, cell: Cell) -> bool:
        return cell in self._deaths or (self._offers_evidence and cell in self._evidence)

    def link_at(self, cell: Cell) -> Callable[[], None] | None:
        if self._is_stale:
            # The mark still shows, so a click on it is not meant for the tool.
            return (lambda: None) if self._is_link(cell) else None
        if self._offers_evidence and cell in self._evidence:
            return partial(self.evidence_chosen.emit, self._evidence[cell])
        return partial(self._choose_death, cell) if cell in self._deaths else None

    def _choose_death(self, cell: Cell) -> None:
        """Each click plays the next of the cell's deaths."""
        deaths = self._deaths[cell]
        deaths.append(deaths.pop(0))
        self.death_chosen.emit(deaths[-1])

    def paint_ground(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        painter.setOpacity(_STALE_OPACITY if self._is_stale else 1)
        if self.values:
            art.paint_shades(painter, camera, viewport, self._shades)
        if self._safe_area is not None:
            paint_area(painter, camera, viewport, self._safe_area, SAFE, 0.2)

    def paint_marks(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self._rating is None:
            return
        painter.setOpacity(_STALE_OPACITY if self._is_stale else 1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        seen = camera.visible_cells(viewport)
        radius = max(8, camera.scale * 0.85)
        reach = QPointF(radius, radius)
        for culprit in (*self._found.stuck, *self._found.farms):
            if seen.contains(*culprit.cell):
                centre = camera.cell_rect(culprit.cell).center()
                _paint_ring(painter, QRectF(centre - reach, centre + reach))
        painter.save()
        for cell, deaths in self._deaths.items():
            if seen.contains(*cell):
                _paint_deaths(painter, camera.cell_rect(cell), len(deaths))
        painter.restore()
        if self._hovered and (text := self.reading(self._hovered)):
            art.paint_tag(painter, camera, viewport, self._hovered, text, below=True)


def _shaded(values: dict[Cell, float], shades: tuple[QColor, ...]) -> NDArray[np.uint32]:
    """By the square root, or one cell where bots linger would leave all the others dark."""
    x, y = np.array(list(values)).T
    amounts = np.array(list(values.values()))
    steps = np.ceil(np.sqrt(amounts / amounts.max()) * len(shades)).astype(np.intp) - 1
    cells = np.zeros((y.max() + 1, x.max() + 1), np.uint32)
    cells[y, x] = np.array([shade.rgba() for shade in shades], np.uint32)[steps]
    return cells


def _paint_ring(painter: QPainter, box: QRectF) -> None:
    painter.setPen(QPen(WARNING, 2, Qt.PenStyle.DotLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box)


def _paint_deaths(painter: QPainter, cell: QRectF, count: int) -> None:
    """A cross for one death, and a number for more."""
    centre, side = cell.center(), min(cell.width(), 28)
    is_numbered = count > 1 and side >= _SMALLEST_NUMBERED_CELL
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(art.NIGHT, 0.8))
    radius = max(4, side * 0.42)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor("white"), 1.4))
    if is_numbered:
        font = painter.font()
        font.setPixelSize(max(9, round(side * 0.5)))
        font.setBold(True)
        painter.setFont(font)
        painter.drawText(cell.adjusted(-9, 0, 9, 0), Qt.AlignmentFlag.AlignCenter, str(count))
    else:
        for arm in (QPointF(radius, radius) * 0.42, QPointF(radius, -radius) * 0.42):
            painter.drawLine(centre - arm, centre + arm)
