from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QApplication

from editor.folders import workspace_path
from editor.painting.raster import painting
from editor.profiles import open_profiles
from editor.settings import Settings
from editor.widgets.play.session_page import Phase
from editor.widgets.survivors.design.content import Post
from review import Role
from runtime.engine.controls import DASH, PRIMARY, pack_input
from runtime.engine.numbers.units import CELL
from runtime.formats.boss_yaml import save_boss
from runtime.formats.replay_json import load_replay
from runtime.levels.schematic.model import Purpose
from runtime.modes.survivors.setup import Shortcut
from runtime.modes.survivors.vocabulary import (
    Calling,
    Difficulty,
    Gear,
    Mode,
    Preset,
    SiteKind,
    Upgrade,
)
from runtime.modes.survivors.wording import title_of
from sample_levels import boss_paths, schematic_paths
from tests.editor.review.screen import words
from tests.editor.survivors.runner import Key, Runner, endow, generous_rules
from tests.review.bundles import Team
from tests.review.kinds import small_boss


@pytest.fixture
def runner(launch):
    runners = []

    def start(rules=None, app=None):
        runners.append(Runner(app or launch(), rules))
        return runners[-1]

    yield start
    for each in runners:  # Or closing the window would ask first.
        each.tab.end_run()


def test_from_the_start_through_a_reward_to_the_summary_and_an_upgrade(runner, save_as, tmp_path):
    me = runner(generous_rules())
    me.key("Return", "2", "Esc")
    assert me.tab.start.step is None
    me.start("F5", "2", "1", "Right", "Right", "Return")
    setup = me.tab.outing.setup
    assert (setup.mode, setup.difficulty, setup.calling) == ("endless", "easy", "duelist")
    assert me.actions.why_not("survivors.start").startswith("A run is under way")

    option = me.reach_a_reward().options[1]
    assert title_of(option.gear) in words(me.screen.reward_card.tiles[1])
    assert title_of(option.rarity) in words(me.screen.reward_card.tiles[1])
    me.key("2")
    assert (
        me.run.build.weapon(option.gear) or me.run.build.passive(option.gear)
    ).level == option.level

    me.play_until(lambda: me.run.echoes >= 10 and me.screen.phase is Phase.PLAYING)
    echoes, tick = me.run.echoes, me.run.world.tick
    me.key("I")
    me.screen.advance(5)
    me.says("Whip, level")
    assert me.run.world.tick == tick
    me.key("Esc")
    me.quit()
    me.says(f"{echoes} soul echoes banked for Player")
    me.says("neither of the two presets")

    file = save_as(tmp_path / "mine.replay.json")
    me.key("Space", "Ctrl+Shift+E")
    assert load_replay(file).ticks == tick
    me.key("Alt+2", "Return")
    me.until(lambda: me.player.legacy.rank(Upgrade.LIFE) == 1)
    assert me.player.legacy.echoes == echoes - 10
    me.says("+2 life so far")
    me.start("Shift+F5")
    assert me.run.player.life == 12_000

    me.key("Ctrl+1")
    assert me.screen.phase is Phase.PAUSED
    me.app.create.files.open(file)
    viewer = me.page.watching.viewer
    me.until(lambda: viewer.isVisible() and viewer.reel.is_indexed)
    me.key("End")
    assert (viewer.reel.diverged_at, viewer.reel.scene.session.run.echoes) == (None, echoes)


def test_keys_that_move_or_jump_never_answer_a_reward_but_tokens_do(runner):
    endow("Player", 30, Upgrade.BANS, Upgrade.REROLLS)
    rules = generous_rules()
    me = runner(rules.changed(switches=rules.switches.changed(rewards_are_animated=True)))
    me.start("F5", "1", "1", "3")
    me.hold(Key.Key_D)
    offer, build = me.reach_a_reward(), me.run.build
    assert me.screen.reward_card.tiles[2].accessibleName() == "Face down"
    me.key("3")
    assert title_of(offer.options[2].gear) in words(me.screen.reward_card.tiles[2])
    for key in (Key.Key_Right, Key.Key_Space, Key.Key_Return):
        repeat = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(QApplication.focusWidget(), repeat)
    me.key("Space", "E", "J", "K")
    assert build.offer is offer and me.screen.reward_card.tiles[0].hasFocus()

    unwanted = offer.options[2].gear
    me.key("B", "3", "R", "R")
    assert (build.banned, build.bans, build.rerolls) == ([unwanted], 0, 0)
    assert len(build.weapons + build.passives) == build.weapons[0].level == 1
    me.play_until(lambda: me.screen.phase is Phase.PLAYING)
    x = me.run.player.x
    me.screen.advance(1)
    assert me.run.player.x > x, "the key is still held"
    me.let_go(Key.Key_D)


def test_a_death_in_endless_is_ranked_and_its_replay_is_on_the_board(runner):
    me = runner()
    me.start("F5", "2", "3", "1")
    me.screen.advance(70)
    me.key("Space", "E")
    me.screen.advance(2)
    assert me.run.build.hop.height > 0
    assert (1, pack_input(0, DASH | PRIMARY, 0)) in me.tab.outing.attempt.replay().inputs[0]
    QApplication.sendEvent(me.screen, QEvent(QEvent.Type.WindowDeactivate))
    assert me.screen.phase is Phase.PAUSED
    me.key("Return")
    me.run.player.life = 0
    me.play_until(me.tab.summary.isVisible)
    me.says("Place 1 on the leaderboard of Endless, Hard.")
    me.key("Alt+3")
    me.until(lambda: me.page.boards.table.current)
    assert me.page.boards.table.current.calling is Calling.REAPER
    me.key("F6")
    me.until(me.page.watching.isVisible)
    setup = me.page.watching.viewer.reel.replay.setting.setup
    assert (setup.mode, setup.difficulty) == (Mode.ENDLESS, Difficulty.HARD)
    me.key("Esc")
    assert me.page.boards.isVisible()


def test_echoes_go_to_who_began_the_run_after_a_switch_and_a_close(runner):
    team = Team(workspace_path())
    for name in ("First", "Second"):
        team.join(name, Role.PLAYER)
    Settings().put("review/profile", "First")
    me = runner(generous_rules())
    me.start("F5", "1", "1", "3")
    me.app.window.link.switch_to("Second")
    me.says("This run belongs to")
    me.play_until(lambda: me.run.echoes)
    echoes = me.run.echoes
    with me.app.answering("Quit"):
        me.app.window.close()
    store = open_profiles()
    assert [store.legacy(name).echoes for name in ("First", "Second")] == [echoes, 0]
    assert not store.is_surviving("First")


def test_a_bot_plays_with_a_shortcut_while_the_profile_is_busy_elsewhere(runner):
    elsewhere = open_profiles()
    reserved = elsewhere.begin_survival("Player")
    me = runner(generous_rules())
    me.says("is in a run in another window")
    me.key("Ctrl+D")
    dialog = me.app.dialog()
    me.app.choose(dialog.place, "World 2")
    me.app.type(dialog.levels[Gear.WHIP], "9")
    me.key("Return")
    me.app.activate()
    me.says("Unranked, with these shortcuts: World 2 · Whip 9")
    me.start("Ctrl+B", "1", "1", "3")
    assert (me.run.world_number, me.run.build.weapon(Gear.WHIP).level) == (2, 9)
    me.play_until(lambda: me.run.build.level > 1 and me.run.echoes)
    me.key("Ctrl+L")
    me.says("A bot that you watch earns no echo")
    assert elsewhere.legacy("Player").echoes == 0
    elsewhere.cancel_survival(reserved)


def test_a_structure_a_boss_and_a_place_on_the_map_are_tried_as_they_stand(runner, launch):
    files = [
        p for p in (*schematic_paths(), *boss_paths()) if p.name.startswith(("echo_", "rift_"))
    ]
    app = launch(*files)
    app.wait_until(lambda: len(app.create.tabs) == 2)
    me = runner(app=app)
    tree, dragon = app.create.tabs

    def edit_and_try(tab, level):
        app.create.bring_forward(tab)
        tab.document.edit("Edit", lambda _: level)
        me.start("F9")

    with app.answering("In the final arena"):
        edit_and_try(dragon, dragon.document.level.changed(name="Unsaved dragon"))
    assert me.run.boss.spec.name == "Unsaved dragon"
    me.quit()

    edit_and_try(tree, replace(tree.document.level, name="Unsaved tower", purpose=Purpose.TOWER))
    x, y = me.run.player.x // CELL, me.run.player.y // CELL
    near = me.run.layout.sites_of_kind(SiteKind.TOWER, (x - 15, y - 15, x + 15, y + 15))
    assert [site.footprint.name for site in near] == ["Unsaved tower"]
    me.quit()
    me.key("Esc")
    assert me.page.choices.content.lent is None
    me.until(lambda: tree.standing.is_checked and dragon.standing.is_checked)

    me.key("Alt+4")
    me.page.map.play_requested.emit(Shortcut(world=3, position=(0, 4)))
    me.start()
    assert (me.run.world_number, me.run.player.y // CELL) == (3, 4)
    assert me.screen.hasFocus()


def test_changed_rules_and_an_own_boss_are_unranked_before_during_and_after(runner, tmp_path):
    me = runner()
    choices, banner = me.page.choices, me.tab.start.unranked

    def play(reason):
        me.start("F5", "2", "1", "1")
        assert me.screen.view.scene.hud.tags == ("UNRANKED",)
        me.run.player.life = 0
        me.play_until(me.tab.summary.isVisible)
        me.says(reason)
        me.key("Esc")

    choices.set_switch("waves_on_time", True)
    assert words(banner) == "Unranked, since these rules are neither of the two presets."
    play("This run's rules were neither")
    choices.use_preset(Preset.AS_DESIGNED)
    assert not banner.isVisible()

    save_boss(small_boss(), file := tmp_path / "mine.boss.yaml")
    choices.content.choose_boss(Post.PORTAL, f"file:{file}")
    me.says("Unranked, since a boss is not the game's own.")
    play("This run had other bosses")
    assert open_profiles().leaderboard(Mode.ENDLESS, Difficulty.EASY) == []


@pytest.mark.parametrize("is_lent", [True, False])
def test_a_boss_wears_its_own_image_in_the_run_and_its_replay(runner, launch, tmp_path, is_lent):
    Image.new("RGB", (16, 16), "#00ff00").save(tmp_path / "face.png")
    save_boss(
        small_boss().changed(sprite="face.png", life=500), file := tmp_path / "mine.boss.yaml"
    )
    app = launch(file)
    app.wait_until(lambda: app.create.tabs and app.create.tabs[0].standing.is_checked)
    me = runner(generous_rules(), app)
    if is_lent:
        me.key("Ctrl+1")
        with app.answering("In the final arena"):
            me.start("F9")
    else:
        me.page.choices.content.choose_boss(Post.FINAL, f"file:{file}")
        me.tab.start.set_shortcut(Shortcut(boss=True))
        me.start("F5", "1", "1", "1")

    def colour_of_boss(scene):
        view, boss = QRect(0, 0, 900, 700), scene.session.run.boss
        image = QImage(view.size(), QImage.Format.Format_RGB32)
        with painting(image) as painter:
            scene.paint(painter, view, 1)
        at = scene.camera(view, 1).to_screen(boss.x / CELL, boss.y / CELL)
        return image.pixelColor(at.toPoint()).name()

    me.screen.advance(20)
    assert colour_of_boss(me.screen.view.scene) == "#00ff00"
    me.quit()
    me.key("F6")
    reel = me.page.watching.viewer.reel.fresh()
    reel.seek(20)
    assert colour_of_boss(reel.scene) == "#00ff00"


def test_play_again_takes_new_shortcuts_and_keeps_a_boss_on_trial(runner):
    me = runner()

    def grant_whip(level):
        me.quit()
        me.key("Ctrl+D")
        me.app.type(me.app.dialog().levels[Gear.WHIP], str(level))
        me.key("Return")
        me.app.activate()
        me.start("Shift+F5")
        assert me.run.build.weapon(Gear.WHIP).level == level

    me.start("F5", "2", "3", "1")
    grant_whip(4)
    assert me.tab.outing.setup.difficulty is Difficulty.HARD
    me.quit()
    with me.app.answering("In the final arena"):
        me.page.try_out(small_boss())
    me.start()
    grant_whip(7)
    assert me.run.boss.spec.name == "Warden"
