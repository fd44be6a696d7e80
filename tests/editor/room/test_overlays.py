from itertools import pairwise

from PySide6.QtGui import qGray

from editor.painting.overlays import DANGER_SHADES
from tests.rooms import duel, make_room, open_map

SENTRY = {"attack": 10, "range": 1, "weapons": [{"cooldown": 1}]}


def note(app, name):
    overlays = app.editor.overlays
    app.wait_until(lambda: not overlays.is_busy)
    assert overlays.legend.notes[f"overlay.{name}"].isVisible()
    return overlays.legend.notes[f"overlay.{name}"].text()


def lightness(app, cell):
    canvas = app.editor.canvas
    return qGray(canvas.grab().toImage().pixel(canvas.camera.cell_rect(cell).center().toPoint()))


def test_each_says_what_to_do_and_is_remembered(launch):
    first = launch()
    first.edit(make_room())
    first.key("6", "7", "8", "9", "8", "8")
    first.window.close()
    app = launch()
    app.edit(make_room(["S..."]))
    assert note(app, "range").startswith("Select a monster")
    assert note(app, "patrols").startswith("No patrol")
    assert note(app, "route").startswith("Place the spawn and the exit")
    assert note(app, "danger").startswith("Add monsters")


def test_the_route_follows_the_last_of_many_edits(app):
    app.edit(make_room(["S....E", "......"]))
    app.key("8")
    assert note(app, "route") == "5 cells to the exit, or 1 s of flight."
    app.drag((3, 0))
    app.drag((3, 1))
    assert note(app, "route").startswith("Walls cut the exit off")
    app.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Z")
    assert note(app, "route").startswith("5 cells")


def test_range_lights_the_cells_around_the_selected_monster(app):
    app.edit(duel(map=open_map(walls=[(5, 5)]), **SENTRY))
    app.key("V", "6")
    before = lightness(app, (7, 5)), lightness(app, (3, 5))
    app.drag((6, 5))
    assert note(app, "range") == "4 cells are in range."
    assert lightness(app, (7, 5)) > before[0] + 30
    assert abs(lightness(app, (3, 5)) - before[1]) < 10


def test_danger_has_a_value_under_the_mouse_at_the_sliders_round(app):
    app.edit(duel(**SENTRY))
    app.key("9")
    overlays = app.editor.overlays
    assert note(app, "danger") == "Damage per second, at most 9.5."  # The ship dodges 5%.
    overlays.legend.round.slider.setFocus()
    app.key("Right")
    assert note(app, "danger") == "Damage per second, at most 11.4."
    app.hover((7, 5))
    assert overlays.reading == "Damage per second: 11.4"
    app.hover((9, 5))
    assert overlays.reading == "Damage per second: 0"


def test_more_danger_is_always_lighter():
    greys = [qGray(shade.rgb()) * shade.alphaF() for shade in DANGER_SHADES]
    assert all(lighter > darker + 12 for darker, lighter in pairwise(greys))
