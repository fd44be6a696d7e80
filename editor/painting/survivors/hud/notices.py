"""What comes and goes over the world: the boss's bar, titles, news, the prompt and pointers."""

from collections import deque
from dataclasses import replace
from itertools import islice

from PySide6.QtCore import QPointF, QRectF

from editor.painting.play import art
from editor.painting.play.frame import CAUTION, HURT, INK, MUTED, TEXT, Frame, font
from editor.painting.play.hud.boss_bar import paint_boss_bar
from editor.painting.play.hud.lettering import CENTRE, plate, width_of, write
from editor.painting.play.hud.notices import paint_banner
from editor.painting.play.hud.pointers import bearings, paint_pointers
from editor.painting.raster import faded
from editor.painting.survivors.art.sites import SITES
from editor.painting.survivors.effects import notice_colour
from editor.painting.survivors.hud.readout import nearest_portals, seconds_in
from editor.painting.survivors.standing import draw_figure
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import TICKS_PER_SECOND, centre_of
from runtime.i18n import tr
from runtime.modes.survivors import readouts
from runtime.modes.survivors.play.bosses import tier_of
from runtime.modes.survivors.play.notices import News, Notice
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.visits.places import prompt
from runtime.modes.survivors.vocabulary import DropKind, ScorpionTier, SiteKind
from runtime.modes.survivors.wording import title_of

TIER_COLOURS = {
    ScorpionTier.NORMAL: HURT,
    ScorpionTier.ELITE: CAUTION,
    ScorpionTier.NIGHTMARE: "#b266ff",
}

_NEWS_TICKS, _TITLE_TICKS, _FADE_TICKS = 4 * TICKS_PER_SECOND, 2 * TICKS_PER_SECOND, 8
_MOST_NEWS = 5
_LINE, _PROMPT = 26, 32
_PROMPT_AT = 0.67
"""Of the way down the view. The news has what is left below it."""
_UNSAID = (News.LEVEL, News.TIME_STOP)
"""A bar or a title already tells of these."""
_TOLD_DROPS = (DropKind.MAGNET, DropKind.NUKE, DropKind.ECHO)


class Notices:
    def __init__(self, run: Run) -> None:
        self._news: deque[tuple[int, str, str]] = deque(maxlen=_MOST_NEWS)
        """When each was told, its words and its colour."""
        self._title, self._titled_at = "", 0
        self._stage, self._has_ghosts = run.stage, not run.ghosts_in()

    def take(self, run: Run) -> None:
        tick = run.world.tick
        for event in run.world.events:
            if isinstance(event, Notice) and event.news not in _UNSAID:
                self._say(tick, readouts.notice_text(event), notice_colour(event))
                if event.news is News.SECOND_WIND:
                    self._title, self._titled_at = tr("Second wind"), tick
            elif event.kind is EventKind.LOOT and event.name in _TOLD_DROPS:
                self._say(tick, title_of(DropKind(event.name)), TEXT)
        if run.stage != self._stage or tick == run.starts_at:
            self._title, self._titled_at = _world_title(run), tick
        elif not run.ghosts_in() and not self._has_ghosts:
            self._title, self._titled_at = tr("The ghost army rises"), tick
        self._stage, self._has_ghosts = run.stage, not run.ghosts_in()

    def paint(self, frame: Frame, run: Run, use_key: str) -> None:
        y = frame.field.top() + 8
        if run.boss is not None:
            y = _boss_bar(frame, run, y) + 6
        if waiting := readouts.hourglass_text(run):
            paint_banner(frame, waiting, y, 13, TEXT)
        self._paint_news(frame)
        _pointers(frame, run, y)
        if run.player.life <= 0:
            return
        _prompt(frame, run, use_key)
        if run.countdown():
            _title(frame, str(seconds_in(run.countdown())), 2.2)
        elif run.is_frozen():
            left = seconds_in(run.frozen_until - run.world.tick + 1)
            _title(frame, tr("Time stopped: {seconds} s", seconds=left))
        elif self._title and (fading := self._titled_at + _TITLE_TICKS - frame.now) > 0:
            frame.painter.setOpacity(min(1, fading / _FADE_TICKS))
            _title(frame, self._title)
            frame.painter.setOpacity(1)

    def _say(self, tick: int, text: str, colour: str) -> None:
        if text:
            if self._news and self._news[-1][1] == text:
                self._news.pop()
            self._news.append((tick, text, colour))

    def _paint_news(self, frame: Frame) -> None:
        painter, field = frame.painter, frame.field
        lines = max(1, int((field.height() * (1 - _PROMPT_AT) - _PROMPT - 8) / _LINE))
        for n, (tick, text, colour) in enumerate(islice(reversed(self._news), lines)):
            if (left := tick + _NEWS_TICKS - frame.now) > 0:
                most = field.width() - 40
                box = QRectF(field.left() + 10, field.bottom() - 8 - (n + 1) * _LINE, 0, _LINE - 2)
                box.setWidth(min(most, width_of(text, 13)) + 20)
                painter.setOpacity(min(1, left / _FADE_TICKS))
                painter.fillRect(box, faded(INK, 0.72))
                write(painter, text, box.left() + 10, box.center().y(), 13, colour, most=most)
        painter.setOpacity(1)


def _world_title(run: Run) -> str:
    if run.layout.is_arena:
        return tr("Final arena")
    return tr("World {n}", n=run.world_number)


def _title(frame: Frame, text: str, size: float = 1) -> None:
    field = frame.field
    pixels = round(min(36, field.width() / 22) * size)
    at = QPointF(field.center().x(), field.top() + field.height() * 0.27)
    frame.art.write(frame.painter, text, font(pixels), TEXT, at)


def _boss_bar(frame: Frame, run: Run, top: float) -> float:
    """Gives how far down it came."""
    assert run.boss is not None
    tier, name = tier_of(run.boss_rarity), run.boss.spec.name
    if tier is not ScorpionTier.NORMAL:
        name = tr("{name} ({tier})", name=name, tier=title_of(tier))
    width = min(720, frame.field.width() - 24)
    box = QRectF(frame.field.center().x() - width / 2, top, width, 32)
    plate(frame.painter, box, rim=faded(TIER_COLOURS[tier], 0.6))
    paint_boss_bar(frame, box.adjusted(12, 0, -12, 0), 14, TIER_COLOURS[tier], name)
    return box.bottom()


def _prompt(frame: Frame, run: Run, use_key: str) -> None:
    if (offered := prompt(run)) is None:
        return
    painter, field, refusal = frame.painter, frame.field, readouts.refusal_text(offered)
    text = refusal or readouts.prompt_text(offered)
    cap = width_of(use_key, 12) + 14 if use_key and not refusal else 0
    most = field.width() - cap - 60
    width = min(most, width_of(text, 14)) + 24 + (cap + 8 if cap else 0)
    box = QRectF(
        field.center().x() - width / 2, field.top() + field.height() * _PROMPT_AT, width, _PROMPT
    )
    plate(painter, box, rim=faded("white", 0.2 if refusal else 0.6))
    x, y = box.left() + 12, box.center().y()
    if cap:
        plate(painter, QRectF(x - 4, y - 10, cap, 20), faded(TEXT, 1), radius=4)
        write(painter, use_key, x - 4 + cap / 2, y, 12, INK, CENTRE)
        x += cap + 6
    write(painter, text, x, y, 14, MUTED if refusal else TEXT, most=most)


def _pointers(frame: Frame, run: Run, top: float) -> None:
    """Toward a boss out of view, or else the nearest portal once it is ready."""
    if run.boss is not None:
        if not frame.field.contains(place := frame.place(run.boss)):
            under_its_bar = frame.field.adjusted(0, top - frame.field.top(), 0, 0)
            paint_pointers(replace(frame, field=under_its_bar), [place], [])
    elif run.can_summon():
        portal = SITES[SiteKind.PORTAL]
        places = [frame.point(centre_of(s.x), centre_of(s.y)) for s in nearest_portals(run)[:1]]
        for at, angle in bearings(frame, places):
            frame.art.draw(frame.painter, art.arrow, portal.light, at, 26, angle)
            inward = frame.field.center() - at
            draw_figure(frame, portal, at + inward * (38 / (inward.manhattanLength() or 1)), 34)
