import sys
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit

from editor.actions.keys import pressed
from editor.settings import Settings
from tests.editor.driver import CTRL, NONE, SHIFT
from tests.rooms import make_room

on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="uses X11's scan codes")


def shortcuts_for(app, query):
    app.key("Ctrl+,")
    dialog = app.dialog()
    app.type(dialog.shortcuts.search, query)
    return dialog, dialog.shortcuts


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_shortcut_collides(speak, launch, language):
    speak(language)
    window = launch().window
    actions = window.commands
    for id, spec in actions.specs.items():
        assert tuple(key.toString() for key in actions[id].shortcuts()) == spec.keys
    for one, other in combinations(actions.specs, 2):
        workspaces = {actions.menus[one].workspace, actions.menus[other].workspace}
        kinds = {actions.specs[one].kind, actions.specs[other].kind} - {None}
        if len(workspaces - {None}) < 2 and len(kinds) < 2:
            assert not set(actions.keys(one)) & set(actions.keys(other)), (one, other)
    # A mnemonic would be a shortcut that changes with the language.
    assert not any("&" in menu.text() for menu in window.menus.actions())
    assert actions.key_text("edit.redo") == {"en": "Ctrl+Shift+Z", "fr": "Ctrl+Maj+Z"}[language]


@on_x11
def test_azerty_digits_work_unshifted_but_not_in_a_text_field(app):
    def press_azerty_two(widget):
        widget.setFocus()
        # QTest gives no scan code, so the event that precedes a key press is sent by hand.
        key = Qt.Key.Key_Eacute
        QApplication.sendEvent(
            widget, QKeyEvent(QEvent.Type.ShortcutOverride, key, NONE, 11, 0xE9, 0, "é")
        )
        return [each.key().toString() for each in app.window.findChildren(QShortcut)]

    app.edit(make_room())
    assert "É" not in press_azerty_two(app.editor.findChild(QLineEdit))
    assert "É" in press_azerty_two(app.editor.canvas)
    next(s for s in app.window.findChildren(QShortcut) if s.key() == "É").activated.emit()
    app.drag((7, 7))
    assert app.room.spawns == [(7, 7)]


@on_x11
@pytest.mark.parametrize(
    ("key", "held", "scan_code", "shortcut"),
    [
        (Qt.Key.Key_Ampersand, CTRL, 10, "Ctrl+1"),
        (Qt.Key.Key_Question, SHIFT, 61, "?"),
        (Qt.Key.Key_Backtab, CTRL | SHIFT, 23, "Ctrl+Shift+Tab"),
        (Qt.Key.Key_Control, CTRL, 37, ""),
    ],
)
def test_what_a_key_press_is_recorded_as(key, held, scan_code, shortcut):
    assert pressed(QKeyEvent(QEvent.Type.KeyPress, key, held, scan_code, 0, 0)) == shortcut


def test_a_conflict_is_named_first_and_the_new_key_outlasts_a_restart(launch):
    app = launch()
    dialog, panel = shortcuts_for(app, "add a group")
    app.click(panel.change)
    asking = app.dialog()
    app.key("Space")
    assert not asking.confirm.isEnabled()
    app.key("B")
    assert asking.message.text() == "B will be taken from “Brush”."
    assert app.window.commands.keys("tool.brush") == ["B"]
    app.key("Return")
    dialog.accept()

    again = launch()
    again.edit(make_room())
    again.key("G", "B")
    assert len(again.room.groups) == 1
    assert again.window.commands.keys("tool.brush") == []


def test_resetting_one_asks_before_taking_a_key_back_and_resetting_all_forgets(app):
    actions = app.window.commands
    actions.rebind("tool.wand", ["B"])
    dialog, panel = shortcuts_for(app, "brush")
    with app.answering("Reassign") as asked:
        app.click(panel.reset)
    assert asked == ["B will be taken from “Wand”."]
    assert (actions.keys("tool.brush"), actions.keys("tool.wand")) == (["B"], [])
    app.activate(dialog)
    with app.answering("Reset"):
        app.click(panel.reset_all)
    assert actions.keys("tool.wand") == ["W"]
    assert Settings().texts("keys/tool.wand") is None


def test_a_stored_key_beats_a_standard_one_and_nonsense_is_dropped(launch):
    settings = Settings()
    settings.put("keys/tool.wand", ["ctrl+g", "no such key"])
    actions = launch().window.commands
    assert (actions.keys("tool.wand"), actions.keys("view.grid")) == (["Ctrl+G"], [])
