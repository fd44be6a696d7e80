"""What a run came to: its rooms, its haul, the player's level, and the wear of the gear."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFrame, QProgressBar, QScrollArea, QWidget

from editor.jobs import run_job
from editor.painting.export import thumbnail
from editor.widgets.common import (
    ElidedLabel,
    Glyph,
    Item,
    button,
    clear_layout,
    column,
    framed,
    label,
    row,
)
from editor.widgets.dungeon.hauls import HaulGrid, Picture, item_line
from editor.widgets.dungeon.journey import Journey
from editor.widgets.play.report import ENDINGS
from editor.widgets.workshop.parts.figures import grouped, in_coins
from runtime.engine.numbers.units import clock
from runtime.i18n import mark, tr, trn
from runtime.items.gear import equipped_items, is_broken
from runtime.items.holdings import Currency
from runtime.levels.vocabulary import Outcome
from runtime.modes.expedition.progress import experience_for, level_of
from runtime.modes.expedition.run import RoomResult

_WIDEST = 1100
_THUMBNAIL = QSize(96, 60)
_OUTCOMES = {
    Outcome.CLEARED: mark("Cleared"),
    Outcome.DIED: mark("Party destroyed"),
    Outcome.TIMEOUT: mark("Time ran out"),
    None: mark("You left"),
}


class SummaryPage(QWidget):
    report_requested = Signal(object)
    """A RoomResult."""
    closed = Signal()
    workshop_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = label(role="display")
        self.back = button(tr("Back to the portal"), self.closed.emit, "primary")
        self.back.setDefault(True)
        workshop = button(tr("Go to the workshop"), self.workshop_requested.emit, glyph="anvil")
        self._rooms, self._gains = column(margin=16), column(margin=16)
        body = framed(
            column(
                row(self.title, None, workshop, self.back),
                row(_scrolling(framed(self._rooms)), _scrolling(framed(self._gains)), spacing=12),
                spacing=14,
            )
        )
        body.setMaximumWidth(_WIDEST)
        layout = row(None, body, None, margin=16)
        layout.setStretch(1, 100)
        self.setLayout(layout)
        self.setFocusProxy(self.back)

    def show_journey(self, journey: Journey) -> None:
        depth = journey.expedition.depth
        self.title.setText(trn("Run over: {n} room cleared", "Run over: {n} rooms cleared", depth))
        rooms = [self._room(result, journey) for result in journey.results]
        nothing = [] if rooms else [label(tr("You left before the first room."), "muted")]
        clear_layout(self._rooms)
        self._rooms.addLayout(column(label(tr("Rooms"), "heading"), *rooms, *nothing, None))
        clear_layout(self._gains)
        self._gains.addLayout(column(*_level(journey), *_haul(journey), *_wear(journey), None))

    def _room(self, result: RoomResult, journey: Journey) -> QFrame:
        room, ending = result.room, ENDINGS[result.outcome]
        byline = tr("Round {n} · by {author}", n=result.round, author=journey.authors[room.id])
        outcome = row(
            Glyph(ending.glyph, ending.tone, 16),
            ElidedLabel(f"{tr(_OUTCOMES[result.outcome])} · {clock(result.ticks)}"),
            None,
            spacing=5,
        )
        text = column(
            ElidedLabel(room.name, "strong"), ElidedLabel(byline, "muted"), outcome, spacing=0
        )
        ask = partial(self.report_requested.emit, result)
        report = button(tr("Report this room"), ask, "flat", "flag-outline")
        picture = Picture(QImage(), _THUMBNAIL.width(), _THUMBNAIL.height())
        size = _THUMBNAIL * self.devicePixelRatioF()
        run_job(picture, partial(thumbnail, room.room, size, room.images), picture.show_image)
        line = row(picture, text, report, spacing=12)
        line.setStretch(1, 1)
        return framed(line)


def _scrolling(content: QWidget) -> QFrame:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return framed(column(area, margin=2), "card")


def _level(journey: Journey) -> Iterator[Item]:
    rules, points = journey.expedition.rules, journey.after.amount(Currency.EXPERIENCE)
    before = level_of(journey.before.amount(Currency.EXPERIENCE), rules)
    level = level_of(points, rules)
    floor, ceiling = experience_for(level, rules), experience_for(level + 1, rules)
    heading = row(label(tr("Level {level}", level=level), "title"), None)
    if level > before:
        heading.insertWidget(1, label(tr("Up from level {level}", level=before), "badge"))
    if level < rules.levels.highest:
        left = tr("{points} experience to the next", points=grouped(ceiling - points))
        heading.addWidget(label(left, "muted"))
    gauge = QProgressBar(textVisible=False)
    gauge.setValue(min(100, 100 * (points - floor) // (ceiling - floor)))
    yield from (heading, gauge)


def _haul(journey: Journey) -> Iterator[Item]:
    grid = HaulGrid(3)
    grid.show_hauls(journey.hauls)
    yield from (10, label(tr("Haul"), "heading"), grid)
    if coins := journey.streak_bonus.amounts.get(Currency.COINS):
        day = journey.after.streak
        text = tr("Day {day} of your streak also paid {coins}.", day=day, coins=in_coins(coins))
        yield label(text, "success", wrap=True)
    if items := [item for haul in journey.hauls for item in haul.items]:
        yield from (10, label(tr("Items found"), "heading"))
        yield from (item_line(item) for item in items)
    if len(journey.after.overflow) > len(journey.before.overflow):
        full = tr("Your inventory is full. What did not fit waits for you in the workshop.")
        yield label(full, "warning", wrap=True)


def _wear(journey: Journey) -> Iterator[Item]:
    now = {item.uid: item for item in journey.after.items}
    worn = [
        (now[item.uid], lost)
        for item in equipped_items(journey.before).values()
        if item.uid in now and (lost := item.durability - now[item.uid].durability) > 0
    ]
    if worn:
        yield from (10, label(tr("Wear"), "heading"))
    for item, lost in worn:
        if is_broken(item):
            yield item_line(item, tr("Broken"), "error")
        else:
            yield item_line(item, tr("Lost {lost}, {left} left", lost=lost, left=item.durability))
