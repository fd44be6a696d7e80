import random

import pytest
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QImage, QPolygonF

from editor.painting.play.framing import Framing
from editor.painting.play.hazards.sight import Sight
from editor.painting.play.hazards.telegraphs import Telegraphs
from editor.painting.play.hud import readout
from editor.painting.play.hud.strips import Hud
from editor.painting.play.motion import Motion
from editor.painting.play.scene import Scene
from editor.painting.raster import painting
from editor.widgets.play import SceneView, StepClock
from runtime import load_room
from runtime.engine.bots import Skill, make_bot
from runtime.engine.controls import SECONDARY
from runtime.engine.numbers.units import CELL
from runtime.engine.replay import Practice
from runtime.modes.dungeon.attempt import Attempt
from runtime.modes.dungeon.staging import terrain_of
from sample_levels import sample_paths
from tests.rooms import EAST, duel, engage, make_room, monster, open_map, pinned_rules, run, start


def picture(scene, width=800, height=440, blend=1):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with painting(image) as painter:
        scene.paint(painter, image.rect(), blend)
    return image


def changed(before, after, area):
    return before.copy(area) != after.copy(area)


@pytest.mark.parametrize("seed", range(12))
def test_the_outline_of_sight_agrees_with_the_engine(seed):
    rng = random.Random(seed)
    walls = [(rng.randrange(20), rng.randrange(11)) for _ in range(5 + 3 * seed)]
    room = make_room(open_map(spawn=(9, 5), walls=walls))
    # From a cell's edge, its centre, and anywhere in it.
    offsets = [(0, CELL // 2), (CELL // 2, CELL // 2), (rng.randrange(CELL), rng.randrange(CELL))]
    x, y = 9 * CELL + offsets[seed % 3][0], 5 * CELL + offsets[seed % 3][1]
    outline = QPolygonF([QPointF(*point) for point in Sight(room.map).outline(x / CELL, y / CELL)])
    terrain = terrain_of(room)
    for _ in range(400):
        a, b = rng.randrange(20 * CELL), rng.randrange(11 * CELL)
        inside = outline.containsPoint(QPointF(a, b) / CELL, Qt.FillRule.OddEvenFill)
        assert inside == terrain.sees(x, y, a, b), (a / CELL, b / CELL)


def test_a_blast_is_drawn_up_to_its_radius_and_not_behind_a_wall():
    rows = make_room(open_map(walls=[(6, 5)])).map
    shape = Telegraphs(Sight(rows)).shape(11 * CELL // 2, 11 * CELL // 2, 3 * CELL, 10)
    assert shape.contains(QPointF(-29, 0))
    assert not shape.contains(QPointF(-31, 0))
    assert not shape.contains(QPointF(20, 0))


def test_a_global_attack_marks_the_exposed_floor_and_leaves_cover_clear(qapp):
    room = duel((10, 5), open_map(walls=[(4, 5)]), global_attack={"every": 1, "warning": 2})
    session = engage(room)
    scene = Scene(room, session)
    calm = picture(scene)
    run(session, 40)
    warned, camera = picture(scene), scene.camera(calm.rect())
    assert changed(calm, warned, camera.cell_rect((16, 2)).toRect())
    assert not changed(calm, warned, camera.cell_rect((0, 5)).toRect())
    assert readout.alarm(session.world, 40) == readout.Alarm(exposed=False, seconds=1)


def test_painting_a_whole_fight_leaves_the_engine_as_it_was(qapp):
    room, practice = load_room(sample_paths()[-1]), Practice(first_group=2, invulnerable=True)
    watched, alone = Attempt(room, practice=practice), Attempt(room, practice=practice)
    scene, bot = Scene(room, watched.session, hud=Hud(("BOT",))), make_bot(Skill.EXPERT, 0)
    for tick in range(420):
        controls = [bot.act(watched.session)]
        watched.step(controls)
        alone.step(controls)
        scene.observe()
        if tick % 7 == 0:
            picture(scene, *((800, 460), (420, 230))[tick > 300], blend=0.5)
    assert watched.session.snapshot() == alone.session.snapshot()


def test_every_monster_of_a_crowd_is_drawn(qapp):
    cells = [(x, y) for x in range(5, 19, 2) for y in range(11)]
    room = make_room(None, {"foe": monster()}, [[("foe", *cell) for cell in cells]])
    empty = picture(Scene(make_room(), start(make_room())))
    scene = Scene(room, engage(room))
    full, camera = picture(scene), scene.camera(empty.rect())
    assert all(changed(empty, full, camera.cell_rect(cell).toRect()) for cell in cells)


def test_an_arrow_points_at_a_monster_out_of_view(qapp):
    rows = open_map(200, 11)
    alone = picture(Scene(make_room(rows), start(make_room(rows))))
    hunted = picture(Scene(duel((190, 5), rows), engage(duel((190, 5), rows))))
    assert changed(alone, hunted, QRect(770, 205, 30, 30))
    assert not changed(alone, hunted, QRect(300, 0, 460, 440))


def test_places_are_interpolated_between_ticks():
    session = start(duel())
    motion = Motion(session.world)
    run(session, 1, EAST)
    motion.record(session.world)
    ship = session.world.players[0]
    assert [motion.pose(ship, blend)[0] / CELL for blend in (0, 0.5, 1)] == [2.5, 2.625, 2.75]


def test_a_room_that_fits_is_shown_whole_and_a_large_one_is_followed():
    area = QRect(0, 0, 812, 612)
    small, large = Framing(40, 30), Framing(200, 200)
    small.jump_to(1, 1)
    assert small.camera(area, 1).to_screen(0, 0) == QPointF(6, 6)
    large.jump_to(100, 100)
    assert large.camera(area, 1).to_screen(100, 100) == QPointF(406, 306)
    large.jump_to(1, 1)
    assert large.camera(area, 1).to_screen(0, 0) == QPointF(6, 6)


def test_the_hud_counts_down_from_eight_minutes():
    session = start(duel(life=1000), pinned_rules())
    ship = session.world.players[0]
    assert readout.objective(session, 1) == ("Group 1 of 1", "", "1 left")
    run(session, 1, SECONDARY)
    assert readout.time_left(session) == "8:00"
    run(session, 19)
    assert readout.time_left(session) == "7:59"
    assert [timer.left for timer in readout.cooldowns(ship, 20)] == [0, 40, 0, 0]
    assert readout.boosts(ship, 20) == [readout.Boost("protection", "Protected", 2)]


def test_the_clock_makes_whole_ticks_and_does_not_catch_up_after_a_stall(qapp):
    clock, ticks = StepClock(), []
    clock.ticked.connect(lambda: ticks.append(1))
    clock.blend = 0
    for _ in range(10):
        clock.elapse(1 / 64)
    assert (len(ticks), clock.blend) == (3, 0.125)
    clock.elapse(60)
    assert len(ticks) == 6


def test_a_scene_view_runs_a_live_arena(qtbot):
    view, session = SceneView(), start(duel())
    qtbot.addWidget(view)
    view.show_session(duel(), session)
    before = view.grab().toImage()
    view.ticked.connect(lambda: session.step([EAST]))
    view.clock.start()
    qtbot.waitUntil(lambda: session.world.tick >= 2)
    assert view.grab().toImage() != before
