from itertools import combinations

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage

from editor.painting.play.hud.strips import Hud
from editor.painting.raster import painting
from editor.painting.survivors import icons
from editor.painting.survivors.hud import readout
from editor.painting.survivors.hud.strips import free_area
from editor.painting.survivors.scene import SurvivorsScene
from runtime.engine.controls import DASH
from runtime.engine.numbers.units import CELL, centre_of
from runtime.engine.tick.monsters import add_monster
from runtime.modes.survivors.attempt import SurvivorsAttempt
from runtime.modes.survivors.play.bestiary import SENTINEL, SLIME
from runtime.modes.survivors.play.run import clear_enemies, freeze, spill
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.vocabulary import Calling, DropKind, Gear, Prize, SiteKind, Upgrade

pytestmark = pytest.mark.usefixtures("qapp")

VIEW = QRect(0, 0, 900, 560)
EAST = 1


def begin(calling=Calling.REAPER, upgrades=None, preset="as_shipped", **shortcut):
    setup = Setup(calling=calling, upgrades=upgrades or {}, shortcut=Shortcut(**shortcut))
    session = SurvivorsAttempt(setup, survivors_rules(preset), seed=3).session
    scene = SurvivorsScene(session, Hud(keys=("E",)))
    play(scene, session.run.countdown())
    return scene, session.run


def play(scene, ticks, controls=0):
    for _ in range(ticks):
        if offer := scene.session.offer:
            scene.session.choose(offer.answers()[0])
        scene.session.step([controls])
        scene.observe()


def picture(scene, blend=1):
    image = QImage(VIEW.size(), QImage.Format.Format_RGB32)
    image.fill(QColor("magenta"))
    with painting(image) as painter:
        scene.paint(painter, VIEW, blend)
    return image


def patch(scene, x, y, blend=1):
    centre = scene.camera(VIEW, blend).to_screen(x / CELL, y / CELL).toPoint()
    return picture(scene, blend).copy(centre.x() - 12, centre.y() - 12, 24, 24)


def enemy(run, kind, east):
    spec = run.bestiary.spec(kind, 30)
    return add_monster(run.world, spec, run.player.x + east * CELL, run.player.y)


@pytest.mark.parametrize(
    ("things", "icon"),
    [
        (Calling, icons.calling_image),
        (Gear, icons.gear_icon),
        (Prize, icons.prize_icon),
        (SiteKind, icons.site_icon),
        (DropKind, icons.drop_icon),
    ],
)
def test_icons_differ_without_their_colours(things, icon):
    greys = {t: icon(t, 32).convertToFormat(QImage.Format.Format_Grayscale8) for t in things}
    for first, second in combinations(things, 2):
        pixels = zip(bytes(greys[first].bits()), bytes(greys[second].bits()), strict=True)
        assert sum(abs(a - b) > 32 for a, b in pixels) > 25, (first, second)


def test_the_bar_sorts_gear_by_name_and_locks_the_slots_not_bought():
    build = {Gear.CENSER: 3, Gear.VAMPIRISM: 1, Gear.DODGE: 2}
    upgrades = {Upgrade.WEAPON_SLOTS: 1, Upgrade.PASSIVE_SLOTS: 1}
    weapons, passives = readout.equipment(begin(upgrades=upgrades, build=build)[1].build)
    assert [(slot.gear, slot.level) for slot in weapons] == [(Gear.CENSER, 3), (Gear.SCYTHE, 1)]
    assert [slot.gear for slot in passives] == [Gear.DODGE, Gear.VAMPIRISM, *[None] * 4]
    assert [slot.is_locked for slot in passives] == [False] * 3 + [True] * 3


def test_the_bars_and_the_scoreboard_at_the_start():
    _, run = begin()
    bars = [(gauge.title, gauge.figure) for gauge in readout.gauges(run)]
    assert bars == [("Level 1", "0 / 5"), ("Sacrifices", "0 / 100"), ("Ghost army", "05:00")]
    assert readout.scoreboard(run) == (
        *[("Wave", "1"), ("Time", "00:00"), ("Enemies", "0")],
        *[("Fragments", "0"), ("Luck", "0.0"), ("Difficulty", "Easy")],
    )
    assert {"Emeralds", "Threat"} < dict(readout.scoreboard(begin(preset="as_designed")[1])).keys()
    run.sacrifices, run.world_time = 100, 6000
    titles = [gauge.title for gauge in readout.gauges(run)]
    assert titles[1:] == ["Portals are ready", "Ghost army: active"]


def test_the_compass_shows_three_portals_and_what_is_unclaimed():
    _, run = begin()
    assert [bearing.prize is None for bearing in readout.compass(run)] == [True] * 3 + [False] * 8
    claimed, next_one = run.layout.points[:2]
    run.sites.use_up(claimed)
    run.player.x, run.player.y = centre_of(next_one.x), centre_of(next_one.y - 40)
    bearings = readout.compass(run)
    assert claimed.prize not in [bearing.prize for bearing in bearings]
    assert bearings[3] == readout.Bearing(next_one.prize, 90, 40)


@pytest.mark.parametrize(
    ("calling", "shortcut"),
    list(zip(Calling, [{}, {"world": 2}, {"world": 3}, {"boss": True}], strict=True)),
)
def test_painting_fills_the_view_and_never_changes_the_run(calling, shortcut):
    hashes = []
    for is_painted in (True, False):
        scene, run = begin(calling, preset="as_designed", **shortcut)
        enemy(run, SLIME, 3), enemy(run, SENTINEL, -4)
        for controls in (DASH, EAST, 0, EAST, 0, 0, 0, 0):
            play(scene, 4, controls)
            if is_painted:
                assert b"\xff\x00\xff\xff" * 4 not in bytes(picture(scene, 0.5).bits())
        clear_enemies(run)
        hashes.append(scene.session.state_hash())
    assert hashes[0] == hashes[1]


def test_drops_and_enemies_show_where_they_are():
    scene, run = begin()
    x, y = run.player.x + 9 * CELL, run.player.y
    bare = patch(scene, x, y)
    spill(run, DropKind.NUKE, x, y)
    assert patch(scene, x, y) != bare
    run.drops.clear()
    assert patch(scene, x, y) == bare
    enemy(run, SLIME, 9)
    scene.reset()
    assert patch(scene, x, y) != bare


def test_stopped_time_holds_a_telegraph_still():
    scene, run = begin()
    enemy(run, SENTINEL, 7)
    run.build.weapons[0].ready = 1000
    play(scene, 14)
    assert run.world.hazards
    freeze(run)
    play(scene, 12)
    x, y = run.player.x + 2 * CELL, run.player.y
    held = [patch(scene, x + n * CELL, y, 0.1) for n in range(3)]
    play(scene, 7)
    assert [patch(scene, x + n * CELL, y, 0.9) for n in range(3)] == held


def test_the_camera_is_with_the_player_at_once_in_a_new_world():
    scene, run = begin(position=(900, -700))
    before = scene.camera(VIEW).to_screen(run.player.x / CELL, run.player.y / CELL)
    run.leaves_at = run.world.tick + 1
    play(scene, 1)
    assert run.world_number == 2
    after = scene.camera(VIEW, 0).to_screen(run.player.x / CELL, run.player.y / CELL)
    assert (after - before).manhattanLength() <= 2


def test_the_arrow_toward_a_boss_out_of_view_is_clear_of_its_bar():
    scene, run = begin(boss=True)
    run.boss.x, run.boss.y = run.player.x, run.player.y - 40 * CELL
    play(scene, 1)
    image, field = picture(scene), free_area(VIEW, scene.hud)
    under_the_bar = range(field.top() + 44, field.top() + 76)
    reds = [image.pixelColor(field.center().x(), y) for y in under_the_bar]
    assert sum(colour.red() > 200 and colour.green() < 130 for colour in reds) > 4
