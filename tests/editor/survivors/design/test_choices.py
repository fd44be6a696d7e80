from dataclasses import replace

import pytest
import yaml
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from editor.folders import workspace_path
from editor.widgets.survivors.design.content import Post
from editor.widgets.survivors.design.content_dialog import ContentDialog
from editor.widgets.survivors.design.rules_bar import RulesBar
from editor.widgets.survivors.design.switches_dialog import SwitchesDialog
from review import Bundle
from runtime.formats.boss_yaml import save_boss
from runtime.formats.schematic import save_schematic
from runtime.levels.schematic.model import Purpose, Schematic
from runtime.modes.survivors.rules import Switches, load_survivors_rules
from runtime.modes.survivors.setup import Shortcut
from runtime.modes.survivors.vocabulary import SiteKind
from tests.review.bundles import Team
from tests.review.kinds import put, small_boss, small_build, won

HEADING = "format: 1\nkind: ruleset\nmode: survivors\n"


def tower(name):
    return replace(small_build(name), purpose=Purpose.TOWER, world=1)


def towers(choices, world=1):
    return {each.name for each in choices.structures.choices(Purpose.TOWER, world)}


def test_a_saved_ruleset_holds_only_what_differs(choices, start, show, save_as, tmp_path):
    bar = show(RulesBar(choices))
    bar.switches.click()
    boxes = bar.findChild(SwitchesDialog).boxes
    assert set(boxes) == set(Switches.model_fields)
    boxes["waves_on_time"].click()
    choices.set_cell(SiteKind.TOWER, 320)
    assert bar.rules.currentText() == "As shipped, with 2 changes"
    assert start().rules.cells[SiteKind.TOWER] == 320

    file = save_as(tmp_path / "mine.yaml")
    bar.save.click()
    changes = "preset: as_shipped\nswitches: {waves_on_time: true}\ncells: {tower: 320}"
    assert yaml.safe_load(file.read_text()) == yaml.safe_load(HEADING + changes)
    assert load_survivors_rules(file).switches == choices.rules.switches
    assert bar.rules.currentText() == start().rules_title == "mine.yaml"


def test_rules_follow_their_file_and_outlive_a_mistake_in_it(choices, start, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(HEADING + "waves: {every: 4}")
    choices.open_rules(file)
    file.write_text(HEADING + "waves: {every: 12}")
    choices.refresh()
    assert choices.rules.waves.every == 12
    file.write_text(HEADING + "waves: {evry: 3}")
    again = start()
    assert again.rules.waves.every == 12
    assert "evry" in again.faults()[0]


@pytest.mark.parametrize(("typed", "seed"), [(" 12 345", 12345), ("", 0), ("9" * 19, 0)])
def test_a_typed_seed(choices, start, show, qtbot, typed, seed):
    bar = show(RulesBar(choices))
    bar.seed.setText(typed)
    qtbot.keyClick(bar.seed, Qt.Key.Key_Return)
    assert (bar.seed.text(), start().seed) == (str(seed), seed)
    assert bool(bar.findChild(QMessageBox)) == (len(typed) == 19)


def test_a_run_draws_a_seed_unless_it_is_kept_or_starts_from_the_map(choices):
    choices.set_seed(10**12)
    assert choices.seed_for_run(Shortcut(position=(0, 0))) == 10**12
    choices.keep_seed(True)
    assert choices.seed_for_run() == 10**12
    choices.keep_seed(False)
    assert choices.seed_for_run() == choices.seed != 10**12


def test_a_folder_places_what_it_can_and_says_why_not_the_rest(
    choices, start, settle, show, monkeypatch, tmp_path
):
    vast = put(Schematic.empty((200, 1, 2), purpose=Purpose.WALL), "stone", (0, 0, 0), (199, 0, 1))
    for name, build in (("a", tower("Keep")), ("b", small_build()), ("c", vast)):
        save_schematic(build, tmp_path / f"{name}.schem")
    (tmp_path / "d.schem").write_text("no blocks here")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    dialog = ContentDialog(show(RulesBar(choices)), choices)
    dialog.add_folder.click()
    settle(choices)
    uses = [dialog.list.topLevelItem(n).text(2) for n in range(4)]
    assert uses[0].startswith("Tower · World 1")
    assert "no purpose" in uses[1]
    assert "200×2" in uses[2]
    assert len(choices.faults()) == 3
    assert (towers(start()), towers(choices, 2)) == ({"Keep"}, {"Crimson Spire"})

    dialog.samples.click()
    assert towers(choices) == {"Keep", "Sculk Watchtower"}
    dialog.list.setCurrentItem(dialog.list.topLevelItem(0))
    dialog.remove.click()
    settle(choices)
    assert (towers(choices), choices.faults()) == ({"Sculk Watchtower"}, [])


def test_only_approved_levels_come_from_the_queue(start, show, qtbot):
    team = Team(workspace_path())
    team.publish(Bundle.of_schematic(tower("Approved")))
    team.creator.submit(Bundle.of_schematic(put(tower("Pending"), "glass", (3, 1, 3))))
    team.publish(won())
    choices = start()
    dialog = ContentDialog(show(RulesBar(choices)), choices)
    dialog.approved.click()
    box = dialog.bosses[Post.FINAL]
    qtbot.waitUntil(lambda: box.itemText(box.count() - 1).endswith("Approved"), timeout=60_000)
    box.activated.emit(box.count() - 1)
    again = start()
    assert towers(again) == {"Approved"}
    assert (again.bosses.portal, again.bosses.final.name) == (None, small_boss().name)


def test_a_boss_whose_file_is_gone_says_so(choices, start, settle, tmp_path):
    save_boss(small_boss(), file := tmp_path / "mine.boss.yaml")
    choices.content.choose_boss(Post.PORTAL, f"file:{file}")
    settle(choices)
    assert choices.bosses.portal == small_boss()
    choices.refresh()
    assert choices.why_not_ready() is None
    file.unlink()
    again = start()
    assert again.bosses.portal is None
    (fault,) = again.faults()
    assert "mine.boss.yaml" in fault


def test_what_another_tab_lends_is_met_and_not_remembered(choices, start, settle):
    choices.content.mix_samples(True)
    choices.lend(tower("Draft"))
    settle(choices)
    assert (towers(choices), towers(start())) == ({"Draft"}, {"Sculk Watchtower"})
    choices.lend(small_boss(), Post.FINAL)
    assert (choices.bosses.final, towers(choices)) == (small_boss(), {"Sculk Watchtower"})
    choices.content.give_back()
    assert choices.bosses.final is None
