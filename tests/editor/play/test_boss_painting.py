import random

import pytest
from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QImage

from editor.painting.camera import Camera
from editor.painting.play.hazards.marks import mark_path
from editor.painting.play.hazards.sight import Sight
from editor.painting.play.hazards.telegraphs import Telegraphs
from editor.painting.play.hud import readout
from editor.painting.play.hud.strips import Hud
from editor.painting.play.rehearsal.showing import Showing
from editor.painting.play.scene import Scene
from editor.painting.raster import blank, painting
from editor.widgets.play.page import PlayPage
from editor.widgets.play.session_page import RESULT_DELAY
from runtime.engine.numbers.units import CELL
from runtime.engine.tick.damage import kill
from runtime.engine.tick.hazards import covers
from runtime.formats.boss_yaml import parse_boss
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.modes.boss.encounter import arena_room
from runtime.modes.boss.rehearsal import Rehearsal, Script
from runtime.modes.dungeon.attempt import Attempt

SCALE = 20
CAMERA, VIEW = Camera(SCALE, 0, 0), QRect(0, 0, 540, 540)
SHAPES = [
    "{type: circle, radius: 8}",
    "{type: ring, radius: 10, inner: 4}",
    "{type: cone, radius: 11, angle: 100, rotation: 20}",
    "{type: cone, radius: 9, angle: 300}",
    "{type: line, length: 11, width: 5, rotation: 25}",
    "{type: cross, length: 10, width: 4, rotation: 30}",
]


def room_of(text):
    arena = "arena: {radius: 12, pillars: {count: 6, radius: 6, size: 2}}"
    return arena_room(parse_boss(f"format: 1\nkind: boss\n{arena}\n{text}".encode()))


def showing_of(attack, tick):
    room = room_of(f"phases: [{{every: 1, attacks: [{{cooldown: 9, {attack}}}]}}]")
    showing = Showing(Rehearsal(room, standard_ruleset(), Script(route=((15, 16),))))
    showing.rehearsal.scout()
    showing.seek(tick)
    return showing


def marks_alone(showing):
    image = blank(VIEW.width(), VIEW.height())
    with painting(image) as painter:
        Telegraphs(Sight(showing.rehearsal.room.map)).paint(
            showing.scene.frame(painter, CAMERA, VIEW, 1)
        )
    return image


@pytest.mark.parametrize("cover", [False, True])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_mark_is_painted_exactly_where_it_hits(shape, cover):
    showing = showing_of(f"shape: {shape}, cover: {cover}", 40)
    world, image, rng = showing.rehearsal.session.world, marks_alone(showing), random.Random(1)
    (hazard,), seen = world.hazards, set()
    for _ in range(900):
        x, y = rng.randrange(540), rng.randrange(540)
        near = [(x + 0.5 + dx, y + 0.5 + dy) for dx in (-2, 0, 2) for dy in (-2, 0, 2)]
        hit = {covers(world.terrain, hazard, *(int(n * CELL / SCALE) for n in p)) for p in near}
        if len(hit) == 1:  # Clear of the edge's stroke.
            assert {image.pixelColor(x, y).alpha() > 0} == hit, (x, y)
            assert cover or {mark_path(hazard, CAMERA).contains(QPointF(x, y))} == hit
            seen |= hit
    assert seen == {False, True}


def test_a_warning_goes_from_yellow_to_red_and_fills_outward():
    early, middle, late = (
        marks_alone(showing_of("shape: {radius: 10}, aim: boss", tick)).pixelColor(270 + 150, 270)
        for tick in (21, 40, 58)
    )
    assert early.hue() > 40 > middle.hue() > 15 and (late.hue() < 10 or late.hue() > 345)
    assert late.alpha() > 3 * early.alpha()


@pytest.mark.parametrize(("warning", "tick"), [(1, 41), (0, 21)])
def test_a_strike_lights_its_shape_and_nothing_else(warning, tick):
    showing = showing_of(f"shape: {SHAPES[1]}, aim: boss, warning: {warning}", tick)
    image = blank(540, 540)
    with painting(image) as painter:
        showing.paint(painter, CAMERA, VIEW, titles=False)
    lit = [image.pixelColor(270 - cells * SCALE, 270).alpha() > 0 for cells in (3, 7, 11)]
    assert lit == [False, True, False]


def test_the_hud_of_a_boss_fight():
    room = room_of("enrage: {after: 30}\nphases: [{name: Calm}, {from_life: 60}, {from_life: 25}]")
    session = Attempt(room).session
    for _ in range(60):
        session.step([0])
    boss = readout.boss(session.world)
    assert readout.objective(session, 1) == ("Defeat the boss", "", "")
    assert readout.phase_name(boss) == "Calm"
    assert readout.phase_marks(session.world, boss) == [0.6, 0.25]
    assert readout.ticks_to_enrage(boss, 60) == 600 - 40
    image = QImage(900, 500, QImage.Format.Format_RGB32)
    with painting(image) as painter:
        Scene(room, session, hud=Hud()).paint(painter, image.rect())
    assert image.pixelColor(770, 20).name() == "#ff4d5e"


def test_a_won_fight_gives_the_time_to_kill(qtbot):
    qtbot.addWidget(page := PlayPage())
    page.start(room_of(""), None, None)
    page.advance(59)
    world = page.attempt.session.world
    kill(world, world.monsters[0], 0)
    page.advance(1 + RESULT_DELAY)
    card = page.result_card
    texts = [each.text() for each in card.findChildren(type(card.title))]
    assert {"Boss defeated", "Time to kill", "0:03"} <= set(texts) and "Groups" not in texts
    assert not card.submit.isHidden()
