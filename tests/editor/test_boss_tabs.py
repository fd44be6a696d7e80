"""A boss is opened, undone, saved, recovered and fought as a room is."""

import shutil

import pytest

from editor.documents.recovery import abandoned_work
from editor.folders import recovery_folder
from runtime.formats.boss_yaml import load_boss
from runtime.modes.boss.encounter import Variant
from sample_levels import boss_paths
from tests.rooms import duel

WARNING = ("phases", 0, "attacks", 0, "warning")


@pytest.fixture
def angel(app, tmp_path):
    app.open(shutil.copy(boss_paths()[0].with_name("angel_of_death.boss.yaml"), tmp_path))
    return app


def warning_of(boss):
    return boss.phases[0].attacks[0].warning


def test_an_edit_is_undone_and_saved_with_its_comments(angel):
    state = angel.create.boss_bench.state
    state.set_value("Warning", WARNING, 1)
    assert angel.checked() == ["unfair-attack"]
    angel.key("Ctrl+Z")
    assert (warning_of(state.boss), angel.document.is_modified) == (2.5, False)
    angel.key("Ctrl+Y", "Ctrl+S")
    assert warning_of(load_boss(angel.document.path)) == 1
    assert "life: 25  # 2.5 times a boss's 10" in angel.document.path.read_text()


def test_unsaved_work_on_a_boss_is_recovered(angel, launch):
    angel.create.boss_bench.state.set_value("Warning", WARNING, 3)
    angel.wait_until(lambda: any(recovery_folder().glob("*.json")))
    [copy] = recovery_folder().glob("*.json")
    shutil.copy(copy, copy.with_stem("left-by-a-crash"))
    assert [work.file.level for work in abandoned_work()] == [angel.document.level]

    app = launch()
    app.wait_until(app.create.banner.isVisible)
    app.press_button(app.create.banner, "Recover")
    assert warning_of(app.create.boss_bench.state.boss) == 3


def test_the_same_keys_serve_whichever_kind_is_in_front(angel):
    boss_tab = angel.create.current
    angel.create.boss_bench.state.set_value("Warning", WARNING, 3)
    angel.edit(duel())
    angel.drag((4, 1))
    angel.key("Ctrl+Z", "F5")
    assert (angel.room, warning_of(boss_tab.document.level)) == (duel(), 3)
    assert angel.bench.play.isVisible()

    angel.create.bring_forward(boss_tab)
    angel.key("Ctrl+Z", "F5")
    assert warning_of(boss_tab.document.level) == 2.5
    assert angel.create.boss_bench.play.attempt.room.name == "Angel of Death"
    assert not angel.create.submit_button.isEnabled()


def test_a_new_boss_is_sound_and_saves_under_its_own_suffix(app, save_as, tmp_path):
    app.press_button(app.create.start_page, "New boss")
    assert app.checked() == []
    save_as(tmp_path / "mine")
    app.key("Ctrl+S")
    assert load_boss(tmp_path / "mine.boss.yaml") == app.document.level


def test_each_tab_keeps_its_own_dummy_moment_part_and_variant(angel, tmp_path):
    tab, editor = angel.create.current, angel.create.boss_bench.editor
    state, preview, route = editor.state, editor.preview, ((20, 20), (24, 20))
    state.set_variant(Variant(tributes=2))
    editor.subject.choose(WARNING[:4])
    preview.set_route(route)
    preview.seek(33)
    angel.open(shutil.copy(boss_paths()[0].with_name("portal_scorpion.boss.yaml"), tmp_path))
    assert (preview.script.route, editor.subject.path) == ((), ())
    angel.create.bring_forward(tab)
    assert (preview.script.route, preview.tick) == (route, 33)
    assert (state.variant.tributes, editor.subject.path) == (2, WARNING[:4])


def test_the_solver_waits_until_its_panel_is_in_front(angel):
    editor = angel.create.boss_bench.editor
    editor.subject.choose(WARNING[:4])
    assert not editor.dodge.analyst.busy and editor.dodge.analyst.answer((0, 0)) is None
    editor.docks["dodge"].raise_()
    angel.wait_until(lambda: editor.dodge.analyst.busy)


def test_the_inspector_works_out_multiples_and_suggests_a_name(angel):
    editor = angel.create.boss_bench.editor
    editor.state.set_variant(Variant(wave=10))
    assert editor.inspector.page.worth.text().endswith("wave level 10 it comes to 375.")
    angel.key("A")
    assert editor.inspector.page.form.inputs["name",].placeholderText() == "Attack 3"
