"""The sites in view, and the state that each is in. Structures are the ground's to draw."""

from itertools import pairwise
from math import sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.painting.figures import Figure, draw_glow, round_pen
from editor.painting.play import art
from editor.painting.play.frame import HURT, INK, MUTED, TEXT, Frame, font
from editor.painting.play.hazards.emblems import padlock
from editor.painting.play.hazards.telegraphs import warning_colour
from editor.painting.play.hud.lettering import width_of
from editor.painting.raster import faded
from editor.painting.survivors.art.prizes import PRIZES
from editor.painting.survivors.art.sites import DROPS, SITES, VASES
from editor.painting.survivors.hud.readout import seconds_in
from editor.painting.survivors.icons import RARITY_COLOURS
from editor.painting.survivors.standing import draw_figure, draw_shadow
from runtime.engine.numbers.units import CELL, centre_of
from runtime.i18n import tr
from runtime.modes.survivors.play.notices import News
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.visits.hourglass import tier_reached, tier_waits
from runtime.modes.survivors.play.visits.places import prompt_at
from runtime.modes.survivors.vocabulary import DropKind, Rarity, SiteKind
from runtime.modes.survivors.wording import title_of
from runtime.modes.survivors.worlds.layout import CHUNK_SHIFT
from runtime.modes.survivors.worlds.sites import Site

_SIZES = {
    SiteKind.VASE: 1.5,
    SiteKind.CHEST: 2.1,
    SiteKind.RARE_CHEST: 1.7,
    SiteKind.LEGENDARY_CHEST: 1.7,
    SiteKind.POINT_OF_INTEREST: 2.6,
    SiteKind.SHRINE: 3.0,
    SiteKind.HOURGLASS: 3.0,
    SiteKind.PORTAL: 5.0,
    SiteKind.BLOOD_ALTAR: 3.0,
    SiteKind.MAGNET_SHRINE: 2.4,
    SiteKind.TIME_STOP: 2.6,
}
"""In cells."""
_SPHERE = SITES[SiteKind.HOURGLASS].colour
_WARNING_CELLS = 4.5


def paint_sites(frame: Frame, run: Run) -> None:
    margin = run.tables.places.hourglass_radius // CELL + 1
    cells = frame.camera.visible_cells(frame.field.toRect())
    cells.adjust(-margin, -margin, margin, margin)
    shown = frame.reach(_SIZES[SiteKind.PORTAL])
    for row in range(cells.top() >> CHUNK_SHIFT, (cells.bottom() >> CHUNK_SHIFT) + 1):
        for column in range(cells.left() >> CHUNK_SHIFT, (cells.right() >> CHUNK_SHIFT) + 1):
            for site in run.layout.sites_in_chunk(column, row):
                if site.kind in _SIZES and not run.sites.is_used(site):
                    at = frame.point(centre_of(site.x), centre_of(site.y))
                    if site.kind is SiteKind.HOURGLASS:
                        _sphere(frame, run, site, at)
                    if shown.contains(at):
                        _site(frame, run, site, at)
    if run.boss_at:
        _warning(frame, run)


def _figure_of(site: Site) -> Figure:
    return VASES[(site.x + site.y) % len(VASES)] if site.kind is SiteKind.VASE else SITES[site.kind]


def _site(frame: Frame, run: Run, site: Site, at: QPointF) -> None:
    scale, kind, figure = frame.camera.scale, site.kind, _figure_of(site)
    size = _SIZES[kind] * scale
    centre = at - QPointF(0, size * 0.15)
    feet, offered = centre + QPointF(0, size * 0.42), prompt_at(run, site)
    if kind is not SiteKind.VASE and offered.refusal is None:
        frame.art.draw(frame.painter, _gleam, figure.light, centre, size * 2)
    draw_shadow(frame, feet, size * 0.95)
    draw_figure(frame, figure, centre, size)
    below = feet + QPointF(0, 14)
    if offered.refusal is News.BOSS_ALIVE:
        frame.art.draw(frame.painter, padlock, TEXT, below, 18)
    elif kind in (SiteKind.CHEST, SiteKind.SHRINE):
        _tag(frame, below, DropKind.EMERALD, str(offered.price), offered.refusal is None)
    elif kind is SiteKind.PORTAL and offered.refusal is None:
        frame.art.draw(frame.painter, art.halo, figure.light, at, size * 0.42, frame.now * 6 % 30)
        frame.art.write(frame.painter, tr("Ready"), font(13), TEXT, below)
    elif kind is SiteKind.PORTAL and not run.leaves_at:
        _tag(frame, below, DropKind.POWDER, f"{run.sacrifices} / {run.sacrifices_needed()}", False)
    elif kind is SiteKind.BLOOD_ALTAR:
        steps = f"{run.sites.steps_taken(site)} / {len(run.tables.places.altar_steps)}"
        frame.art.write(frame.painter, steps, font(13), TEXT, below)
    elif site.prize is not None:
        frame.art.write(frame.painter, title_of(site.prize), font(13), TEXT, below)
    if site.prize is not None:
        above = centre - QPointF(0, size * (0.68 + 0.05 * sin(frame.now * 0.15)))
        draw_figure(frame, PRIZES[site.prize], above, 1.6 * scale)


def _tag(frame: Frame, at: QPointF, kind: DropKind, text: str, is_met: bool) -> None:
    half = width_of(text, 13) / 2
    draw_figure(frame, DROPS[kind], at - QPointF(half + 2, 0), 16)
    frame.art.write(frame.painter, text, font(13), TEXT if is_met else MUTED, at + QPointF(8, 0))


def _gleam(painter: QPainter, colour: str) -> None:
    draw_glow(painter, QPointF(), 50, faded(colour, 0.4))


def _sphere(frame: Frame, run: Run, site: Site, at: QPointF) -> None:
    """Its edge, and round the glass an arc for each tier, which fills with the wait."""
    painter, scale, glass = frame.painter, frame.camera.scale, run.sites.hourglass
    is_running = glass is not None and glass.key == site.key
    tier = tier_reached(run) if is_running else Rarity.COMMON
    colour = _SPHERE if tier is Rarity.COMMON else RARITY_COLOURS[tier]
    radius = run.tables.places.hourglass_radius / CELL * scale
    painter.setBrush(Qt.BrushStyle.NoBrush)
    # Lines of one pixel are many times quicker than one thick line.
    for inset, strength in enumerate((0.9, 0.9, 0.4) if is_running else (0.55,)):
        painter.setPen(QPen(faded(colour, strength), 1))
        painter.drawEllipse(at, radius - inset, radius - inset)
    if not is_running:
        return
    dial, waits = _box(at - QPointF(0, 0.45 * scale), 2.3 * scale), [0, *tier_waits(run)]
    span = 360 / (len(waits) - 1)
    for n, (start, end) in enumerate(pairwise(waits)):
        share = min(1, max(0, (run.sites.waited - start) / max(1, end - start)))
        first, whole = round((84 - n * span) * 16), (12 - span) * 16
        painter.setPen(round_pen(faded(INK, 0.7), 8))
        painter.drawArc(dial, first, round(whole))
        if share:
            painter.setPen(round_pen(RARITY_COLOURS[Rarity(n + 2)], 5))
            painter.drawArc(dial, first, round(whole * share))


def _warning(frame: Frame, run: Run) -> None:
    painter, left = frame.painter, run.boss_at - frame.world.tick
    at, progress = (
        frame.point(run.boss_x, run.boss_y),
        1 - left / max(1, run.tables.scorpion.warning),
    )
    dial = _box(at, _WARNING_CELLS * frame.camera.scale)
    painter.setBrush(faded(HURT, 0.08 + 0.2 * progress))
    painter.setPen(QPen(QColor(HURT), 1))
    painter.drawEllipse(dial)
    painter.setPen(round_pen(warning_colour(progress), 5))
    painter.drawArc(dial, 90 * 16, -round(progress * 360 * 16))
    frame.art.write(painter, str(seconds_in(left)), font(34), TEXT, at)


def _box(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
