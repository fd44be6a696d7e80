"""A boss on one sheet: for each attack, a titled row of captioned frames from the engine."""

from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Final

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from editor.painting.camera import Camera
from editor.painting.play.actors import size_of
from editor.painting.play.art import Art
from editor.painting.play.hazards.emblems import ELEMENTS
from editor.painting.play.hazards.marks import mark_path
from editor.painting.play.hud.lettering import RIGHT, write
from editor.painting.play.rehearsal.pictures import Progress, scout_fully
from editor.painting.play.rehearsal.showing import Showing
from editor.painting.play.rehearsal.wording import band_text, seconds_text
from editor.painting.raster import painting
from editor.vocabulary import word_for
from runtime.engine.numbers.units import CELL, MILLI
from runtime.engine.tick.bosses import marks_of
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.i18n import tr, trn
from runtime.levels.boss import Boss
from runtime.levels.fields import Cell
from runtime.levels.fight import Attack, Phase, attack_title, phase_title
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Aim
from runtime.modes.boss.encounter import PLAIN, Variant, arena_room
from runtime.modes.boss.rehearsal import Rehearsal, Script, Use

MOST_ROWS: Final = 64

_MARGIN, _GAP, _COLUMNS = 28, 12, 4
_FRAME_WIDTH, _FRAME_HEIGHT = 300, 240
_HEAD, _TITLE, _CAPTION = 76, 40, 40
_ROW = _TITLE + _FRAME_HEIGHT + _CAPTION
_WIDTH = 2 * _MARGIN + _COLUMNS * (_FRAME_WIDTH + _GAP) - _GAP
_RUN_UP_SECONDS = 0.2
_LONGEST_WALK = 20
_WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True)
class Paper:
    ground: str
    text: str
    muted: str
    rule: str


DARK: Final = Paper("#12141a", "#e6e9f0", "#9aa3b6", "#313646")
LIGHT: Final = Paper("#ffffff", "#1b2030", "#59637a", "#c5ccda")


def storyboard(
    boss: Boss,
    ruleset: Ruleset,
    variant: Variant = PLAIN,
    images: Images | None = None,
    paper: Paper = DARK,
    progress: Progress = lambda share: None,
) -> QImage:
    rows = [(p, a) for p, phase in enumerate(boss.phases) for a in range(len(phase.attacks))]
    if not rows:
        raise InputError(tr("this boss has no attack to draw"))
    if len(rows) > MOST_ROWS:
        raise InputError(tr("a storyboard holds at most {limit} attacks", limit=MOST_ROWS))
    sheet = QImage(_WIDTH, _HEAD + len(rows) * _ROW + _GAP, QImage.Format.Format_RGB32)
    sheet.fill(QColor(paper.ground))
    with painting(sheet) as painter:
        count = trn("{n} attack", "{n} attacks", len(rows))
        write(painter, boss.name, _MARGIN, 42, 26, paper.text, most=_WIDTH * 0.7)
        write(painter, count, _WIDTH - _MARGIN, 45, 14, paper.muted, RIGHT, False)
        for row, (p, a) in enumerate(rows):
            phase, top = boss.phases[p], _HEAD + row * _ROW
            rehearsal = _solo(boss, phase.attacks[a], ruleset, variant)
            scout_fully(rehearsal, partial(progress, row / len(rows)))
            titles = (attack_title(phase, a), phase_title(boss, p))
            _paint_title(painter, rehearsal, *titles, top, paper)
            _paint_frames(painter, Showing(rehearsal, images), top + _TITLE, paper)
    return sheet


def _solo(boss: Boss, attack: Attack, ruleset: Ruleset, variant: Variant) -> Rehearsal:
    """The attack alone and at once, against a dummy that triggers it and walks if predicted."""
    lasts = attack.warning + attack.repeat * attack.interval
    lasts += attack.stagger * max(len(attack.lead), len(attack.points))
    alone = Phase(every=_RUN_UP_SECONDS, attacks=(attack.changed(cooldown=lasts + 1),))
    bare = boss.model_copy(update={"phases": (alone,), "minions": (), "enrage": None})
    room = arena_room(bare, Variant(variant.wave, 0, variant.rarity))
    cell = Rehearsal(room, ruleset, Script()).cell_in_band(0)
    route: tuple[Cell, ...] = () if cell is None else (cell,)
    if cell and attack.aim is Aim.PREDICTED:
        route = (cell, max((_lane(room, cell, *way) for way in _WAYS), key=len)[-1])
    return Rehearsal(room, ruleset, Script(route=route))


def _lane(room: Room, start: Cell, dx: int, dy: int) -> list[Cell]:
    line = ((start[0] + n * dx, start[1] + n * dy) for n in range(_LONGEST_WALK))
    return list(takewhile(lambda cell: not room.is_wall(cell), line))


def _paint_title(
    painter: QPainter, rehearsal: Rehearsal, name: str, phase: str, top: int, paper: Paper
) -> None:
    attack, y, right = rehearsal.phase.attacks[0], top + _TITLE / 2 + 1, _WIDTH - _MARGIN
    painter.fillRect(_MARGIN, top, right - _MARGIN, 1, QColor(paper.rule))
    Art().draw(painter, *ELEMENTS[attack.element], QPointF(_MARGIN + 12, y), 24)
    left = _MARGIN + 32.0
    left += write(painter, name, left, y, 17, paper.text, most=320) + 12
    left += write(painter, phase, left, y + 1, 13, paper.muted, bold=False, most=200) + 24
    facts = (
        band_text(attack),
        tr("Warning: {time}", time=seconds_text(attack.warning)),
        tr("Damage: {points}", points=f"{attack.damage / MILLI:g}"),
        word_for(attack.element),
    )
    write(painter, " · ".join(facts), right, y + 1, 13, paper.muted, RIGHT, False, right - left)


def _paint_frames(painter: QPainter, showing: Showing, top: int, paper: Paper) -> None:
    if (use := showing.rehearsal.first_use(0)) is None:
        text = tr("No place in the arena triggers this attack.")
        write(painter, text, _MARGIN, top + 20, 14, paper.muted, bold=False)
        return
    moments = _moments(use)
    area = _action_area(showing, [tick for tick, _ in moments])
    for column, (tick, caption) in enumerate(moments):
        view = QRect(0, 0, _FRAME_WIDTH, _FRAME_HEIGHT)
        camera = Camera.fit(area.width(), area.height(), view, 14, 28)
        camera = camera.centred_on(area.center().x(), area.center().y(), view)
        showing.seek(tick)
        frame = QImage(view.size(), QImage.Format.Format_RGB32)
        with painting(frame) as inner:
            showing.paint(inner, camera, view, ground=True, titles=False)
        left, y = _MARGIN + column * (_FRAME_WIDTH + _GAP), top + _FRAME_HEIGHT + 16
        painter.drawImage(left, top, frame)
        taken = write(painter, seconds_text(tick - use.start), left, y, 13, paper.text) + 8
        write(painter, caption, left + taken, y, 13, paper.muted, 0, False, _FRAME_WIDTH - taken)


def _moments(use: Use) -> list[tuple[int, str]]:
    start, first, last = use.start, use.first_strike, use.end
    if first == start == last:
        return [(start, tr("Strikes with no warning"))]
    opening = [(start, tr("The warning begins")), ((start + first) // 2, tr("Halfway"))]
    if last > first:
        return [*opening, (first, tr("The first strike")), (last, tr("The last strike"))]
    return [*opening, (max(start, first - 2), tr("About to strike")), (first, tr("The strike"))]


def _action_area(showing: Showing, ticks: list[int]) -> QRectF:
    """In cells: the boss, the dummy and the marks at all of those ticks."""
    rehearsal, area = showing.rehearsal, QRectF()
    for tick in ticks:
        rehearsal.seek(tick)
        world = rehearsal.session.world
        attack, boss = rehearsal.phase.attacks[0], world.monsters[0]
        # A mark with no warning is gone within its tick.
        unwarned = [] if attack.warning else marks_of(attack, 0, boss, rehearsal.dummy)
        for hazard in (*world.hazards, *unwarned):
            area |= mark_path(hazard, Camera(1, 0, 0)).boundingRect()
        for unit in (*world.players, *world.monsters):
            half = size_of(unit.spec) / 2 + 0.5
            area |= QRectF(unit.x / CELL - half, unit.y / CELL - half, 2 * half, 2 * half)
    rehearsal.seek(0)
    return area & QRectF(0, 0, rehearsal.room.width, rehearsal.room.height)
