"""A boss whose arena is a schematic's floor."""

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog

from editor.widgets.boss.arena.page import ArenaKind
from runtime.analysis.dodge.result import UNTRIGGERED
from runtime.checks import check_boss
from runtime.errors import InputError
from runtime.formats.boss_yaml import dump_boss, load_boss, parse_boss, save_boss, standalone
from runtime.formats.files import write_atomically
from runtime.formats.schematic import dump_schematic
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR, BlockState

BOSS = """\
kind: boss
name: Warden
life: 50
arena: {schematic: yard.schem, floor: 0%s}
phases:
  - attacks: [{name: Sweep, shape: {radius: 2}, warning: 2}]
"""
YARD = (".......", ".#.....", ".......", "...B...", "...S...", ".......", ".......")


def write_yard(folder, pillar=(1, 1)):
    blocks = np.zeros((4, 7, 7), np.uint16)
    blocks[0] = blocks[:, pillar[1], pillar[0]] = 1
    yard = Schematic((AIR, BlockState.of("stone")), blocks)
    write_atomically(folder / "yard.schem", dump_schematic(yard).data)


@pytest.fixture
def path(tmp_path):
    write_yard(tmp_path)
    (tmp_path / "warden.boss.yaml").write_text(BOSS % "")
    return tmp_path / "warden.boss.yaml"


def test_the_floor_is_the_map_and_the_markers_can_be_typed(path):
    assert load_boss(path).arena.rows() == YARD
    path.write_text(BOSS % ", spawn: [0, 6], boss: [3, 4]")
    assert load_boss(path).arena.rows()[3:] == (".......", "...B...", ".......", "S......")
    path.write_text(BOSS % ", spawn: [1, 1]")
    boss = load_boss(path)
    [problem] = [each for each in check_boss(boss) if each.check == "no-spawn"]
    assert problem.fix.apply(boss).arena.spawn == (3, 6)


def test_saving_keeps_the_reference_from_any_folder(path):
    boss, elsewhere = load_boss(path), path.parent / "bosses" / "copy.boss.yaml"
    elsewhere.parent.mkdir()
    save_boss(boss, elsewhere)
    assert "schematic: ../yard.schem" in elsewhere.read_text()
    assert load_boss(elsewhere).arena.rows() == YARD
    assert parse_boss(dump_boss(standalone(boss))).arena.map == YARD


@pytest.mark.parametrize(
    ("typed", "instead", "cause"),
    [
        ("yard.schem", "gone.schem", "no such file"),
        ("yard.schem", ".", "not a file"),
        ("floor: 0", "floor: 4", "no layer 4; its top is 3"),
        ("floor: 0", "floor: 1", "nowhere to stand on layer 1"),
        ("floor: 0", "radius: 9", "only one of"),
        ("schematic: yard.schem, floor: 0", "floor: 2", "only an arena with a schematic"),
        ("floor: 0", "ground: {path: yard.schem, floor: 0}", "unknown key 'ground'"),
    ],
)
def test_an_arena_that_cannot_be_used_names_its_line_and_cause(path, typed, instead, cause):
    path.write_text((BOSS % "").replace(typed, instead))
    with pytest.raises(InputError, match=f"warden.boss.yaml:4: .*{cause}"):
        load_boss(path)


def test_parsing_alone_reads_no_other_file(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    assert check_boss(parse_boss(path.read_bytes()))[0].check == "arena-missing"


def test_moving_a_pillar_changes_the_heat_map(app, path):
    app.open(path)
    editor = app.create.boss_bench.editor
    editor.docks["dodge"].raise_()
    editor.state.choose(0, 0)
    analyst = editor.dodge.analyst

    def cells_left_out():
        app.wait_until(lambda: analyst.answer((0, 0)))
        return np.argwhere(analyst.answer((0, 0)).needed.T == UNTRIGGERED).tolist()

    assert cells_left_out() == [[1, 1]]
    write_yard(path.parent, pillar=(5, 2))
    app.wait_until(lambda: editor.state.room.is_wall((5, 2)))
    assert cells_left_out() == [[5, 2]]
    assert not app.document.is_modified


def test_a_missing_schematic_is_an_error_that_saving_keeps_and_its_return_mends(app, path):
    (path.parent / "yard.schem").unlink()
    app.open(path)
    assert "arena-missing" in app.checked()
    app.create.boss_bench.state.set_value("Life", ("life",), 60)
    app.key("Ctrl+S")
    assert "schematic: yard.schem" in path.read_text()
    write_yard(path.parent)
    app.wait_until(lambda: not app.document.level.arena.is_missing)
    app.key("Ctrl+Z")
    assert app.document.level.arena.rows() == YARD


def test_the_inspector_chooses_a_schematic_and_opens_it(app, path, monkeypatch):
    path.write_text("kind: boss\narena: {radius: 5}\n")
    app.open(path)
    yard, editor = path.with_name("yard.schem"), app.create.boss_bench.editor
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(yard), ""))
    editor.subject.choose(("arena",))
    page = editor.inspector.page
    page.kind.edited.emit(ArenaKind.SCHEMATIC)
    app.wait_until(lambda: editor.state.boss.arena.rows() == YARD)
    app.key("Ctrl+S")
    assert "schematic: yard.schem" in path.read_text()
    page.edit_button.click()
    app.wait_until(lambda: app.document.path == yard)
