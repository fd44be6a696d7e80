"""An item is opened, edited, undone, saved, watched and recovered as a room is."""

import shutil

import pytest
import yaml
from PySide6.QtTest import QTest

from editor.documents.recovery import abandoned_work
from editor.folders import items_folder, recovery_folder
from runtime.items.library import load_library
from tests.rooms import duel

AXE = "# Prize\nmaterial: IRON_AXE\nname: Axe\nenchantments:\n- DAMAGE_ALL,2\ncustomModelID: 7\n"


@pytest.fixture
def axe(app, tmp_path):
    (tmp_path / "axe.yml").write_text(AXE)
    app.open(tmp_path / "axe.yml")
    return app


def editor_of(app):
    return app.create.benches["item"].editor


def test_an_item_with_no_level_says_so_and_takes_one(axe):
    level = editor_of(axe).form.level
    assert level.text() == "That of whatever drops it"
    axe.click(level)
    QTest.keyClicks(level, "12")
    assert level.text() == "12"
    axe.type(level, "0")
    axe.key("Tab")
    assert (level.value(), level.text()) == (0, "That of whatever drops it")


def test_the_preview_and_the_checks_follow_the_users_rules(app, tmp_path, private_home):
    (private_home / "rulesets").mkdir(parents=True)
    (private_home / "rulesets/workshop.yaml").write_text(
        "kind: ruleset\nmode: workshop\nenchantments: {sharpness: {cap: 1}}\n"
        "scrap: {repairs_per_tier: 7}"
    )
    (tmp_path / "bit.yml").write_text(
        "material: STICK\nname: Bit\nenchantments: ['SHARPNESS,2']\n"
        "consumable: {type: repair_scrap, tier: 3}"
    )
    app.open(tmp_path / "bit.yml")
    assert editor_of(app).preview.use.text() == "Repairs 21 durability"
    assert app.checked() == ["over-cap"]


def test_typing_shows_at_once_and_is_saved_with_the_rest_untouched(axe):
    editor = editor_of(axe)
    form = editor.form
    axe.type(form.name, "Old ")
    axe.click(form.codes.buttons["c"])
    QTest.keyClicks(form.name, "<img>")
    name = editor.preview.card.lines[0]
    assert [(span.text, span.colour) for span in name] == [
        ("Old ", "#55ffff"),
        ("<img>", "#ff5555"),
    ]
    axe.key("Ctrl+Z")
    assert (form.name.text(), axe.document.is_modified) == ("Axe", False)
    axe.key("Ctrl+Y")

    axe.type(form.enchantments.search, "unbreaking")
    QTest.keyClick(form.enchantments.search, "\r")
    axe.wait_until(lambda: "Unbreaking I" in editor.preview.card.text())
    assert "Lasts 2 times as long" in editor.preview.effects.text()
    assert axe.checked() == ["older-form"]
    axe.press_button(editor.problems, "Upgrade")
    axe.key("Ctrl+S")
    assert axe.document.path.read_text() == AXE.replace("Axe", "'Old &c<img>'").replace(
        "DAMAGE_ALL,2", "SHARPNESS,2\n- UNBREAKING,1"
    )


def test_a_change_on_disk_is_shown_and_unsaved_work_is_recovered(axe):
    form = editor_of(axe).form
    axe.document.path.write_text(AXE.replace("Axe", "Hatchet"))
    axe.wait_until(lambda: form.name.text() == "Hatchet")
    room_tab_bar, item_tab = axe.create.tab_bar, axe.create.current
    axe.edit(duel())
    room_tab_bar.setCurrentIndex(1)
    axe.choose(form.consumable, "Repair scrap")
    axe.choose(form.tier, "4")
    assert yaml.safe_load(item_tab.document.level.data)["consumable"]["tier"] == 4

    def is_copied():
        for copy in recovery_folder().glob("????????????????.json"):
            shutil.copy(copy, copy.with_stem(f"crash-{copy.stem}"))
        return item_tab.document.level in [work.file.level for work in abandoned_work()]

    axe.wait_until(is_copied)


def test_a_small_window_scrolls_the_form_and_does_not_squash_it(axe):
    axe.window.resize(1000, 600)
    axe.qtbot.wait(20)
    lore = editor_of(axe).form.lore
    assert lore.viewport().height() >= 5 * lore.fontMetrics().lineSpacing()


def test_a_new_book_saved_in_the_library_is_in_play(app, save_as):
    app.window.commands["file.new_book"].trigger()
    app.type(editor_of(app).form.lore, "&7Read me")
    save_as(items_folder() / "primer")
    with app.qtbot.waitSignal(app.create.library_changed):
        app.key("Ctrl+S")
    primer = load_library(items_folder())["primer"]
    assert (primer.is_book, primer.lore) == (True, ("&7Read me",))
