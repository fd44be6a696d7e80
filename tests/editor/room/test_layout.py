from runtime.levels.edit.generate import generate
from tests.rooms import duel, make_room

ROWS = ["########", "#S.....#", "#.....E#", "########"]


def settled(app, dialog):
    app.wait_until(lambda: not dialog.job.busy)
    return dialog.verdict.text()


def test_resizing_says_what_it_cuts_and_is_one_step(app):
    room = duel((5, 1), ROWS, [("repair", 2, 2)])
    app.edit(room)
    app.key("Ctrl+R")
    dialog = app.dialog()
    assert settled(app, dialog) == "Nothing is cut off."
    picture = dialog.picture.image
    app.click(dialog.picker.buttons.button(0))
    app.type(dialog.sides[0], "5")
    assert settled(app, dialog) == "This cuts off: the exit, 1 monster."
    assert dialog.picture.image != picture
    assert app.room == room
    app.key("Return")
    app.activate()
    assert app.room.map == ("#####", "#S..#", "#...#", "#####")
    app.key("Ctrl+Z")
    assert app.room == room


def test_generating_uses_the_seed_and_parameters_shown(app):
    room = make_room()
    app.edit(room)
    app.key("Ctrl+Shift+G")
    dialog = app.dialog()
    app.click(dialog.kinds, dialog.kinds.tabRect(1).center())
    app.type(dialog.seed, "42")
    app.type(dialog.numbers["maze"]["corridor"], "1")
    app.click(dialog.confirm)
    app.activate()
    assert app.room == generate(room, "maze", 42, corridor=1) != room
    app.key("Ctrl+Z")
    assert app.room == room


def test_cancelling_changes_nothing(app):
    app.edit(make_room())
    app.key("Ctrl+Shift+G")
    app.click(app.dialog().roll)
    app.key("Esc")
    app.activate()
    assert app.document.undo_stack.count() == 0
