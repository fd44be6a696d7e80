from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt

from editor.painting.blocks.frame import Frame
from editor.theme import colour
from editor.widgets.schematic.iso_view import IsoView, Mark
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.model import Schematic
from tests.editor.painting.blocks.builds import BLUE, RED, WHITE, build, placed

LEFT = Qt.MouseButton.LeftButton
PAIR = build({(0, 0, 0): RED, (0, 1, 0): WHITE, (3, 0, 2): BLUE})


@pytest.fixture
def view(qtbot):
    view = IsoView()
    qtbot.addWidget(view)
    view.resize(400, 300)
    view.show()
    view.show_schematic(PAIR)
    settle(qtbot, view)
    return view


def settle(qtbot, view):
    qtbot.waitUntil(lambda: not view.is_drawing)


def shown_at(view, point):
    return view.grab().toImage().pixelColor(view.place_of(point).toPoint())


def test_a_click_picks_and_a_drag_pans(qtbot, view):
    picks = []
    view.picked.connect(picks.append)
    place = view.place_of((3.5, 1, 2.5)).toPoint()
    qtbot.mouseClick(view, LEFT, pos=place)
    qtbot.mouseClick(view, LEFT, pos=QPoint(2, 2))
    qtbot.mousePress(view, LEFT, pos=place)
    qtbot.mouseMove(view, place - QPoint(40, 10))
    qtbot.mouseRelease(view, LEFT, pos=place - QPoint(40, 10))
    assert picks == [(3, 0, 2)]
    assert view.place_of((3.5, 1, 2.5)).toPoint() == place - QPoint(40, 10)


def test_zooming_keeps_what_is_under_the_mouse(view):
    place, scale = view.place_of((3.5, 1, 2.5)), view.camera.scale
    view.zoom(1.25, place)
    assert view.camera.scale == pytest.approx(1.25 * scale)
    assert (view.place_of((3.5, 1, 2.5)) - place).manhattanLength() < 0.01


def test_a_small_edit_shows_at_once(view):
    view.show_schematic(placed(PAIR, {(3, 0, 2): RED}), Box((3, 0, 2), (4, 1, 3)))
    assert not view.is_drawing
    assert shown_at(view, (3.5, 1, 2.5)).red() == pytest.approx(0xAB, abs=5)


def test_the_old_picture_and_its_picks_stay_until_a_turn_is_drawn(qtbot, view):
    place = view.place_of((3.5, 1, 2.5))
    view.turn(2)
    assert view.is_drawing and view.block_at(place) == (3, 0, 2)
    assert shown_at(view, (3.5, 1, 2.5)).blue() == pytest.approx(0xA6, abs=5)
    settle(qtbot, view)
    assert view.place_of((3.5, 1, 2.5)).y() < view.place_of((0.5, 1, 0.5)).y()


def test_an_edit_made_while_a_turn_is_drawn_is_not_lost(qtbot, view):
    view.turn(1)
    assert view.is_drawing
    view.show_schematic(placed(PAIR, {(3, 0, 2): RED}), Box((3, 0, 2), (4, 1, 3)))
    settle(qtbot, view)
    assert shown_at(view, (3.5, 1, 2.5)).red() == pytest.approx(0xAB, abs=5)


def test_a_cut_uncovers_blocks_and_hides_their_marks(qtbot, view):
    def has_pin():
        head = view.place_of((0.5, 2, 0.5)) - QPointF(0, 14)
        return view.grab().toImage().pixelColor(head.toPoint()) == colour("warning")

    view.set_marks([Mark((0, 1, 0), "warning")])
    assert has_pin() and view.block_at(view.place_of((0.5, 1, 0.5))) == (0, 1, 0)
    view.set_cut(0)
    settle(qtbot, view)
    assert not has_pin() and view.block_at(view.place_of((0.5, 1, 0.5))) == (0, 0, 0)


def test_a_tint_comes_and_goes(qtbot, view):
    view.set_tint(np.ones(PAIR.blocks.shape, bool) & (PAIR.blocks > 0), "success")
    settle(qtbot, view)
    tinted = shown_at(view, (0.5, 2, 0.5))
    view.set_tint(None)
    settle(qtbot, view)
    assert tinted.red() < 150 < shown_at(view, (0.5, 2, 0.5)).red()


def test_looking_at_a_block_of_a_huge_schematic_draws_only_what_is_in_view(qtbot, view):
    view.show_schematic(placed(Schematic.empty((3000, 1, 700)), {(2900, 0, 10): RED}))
    view.look_at((2900, 0, 10))
    settle(qtbot, view)
    assert view.block_at(QPointF(200, 150)) == (2900, 0, 10)
    assert shown_at(view, (2900.5, 1, 10.5)).red() == pytest.approx(0xAB, abs=12)


def test_a_long_redraw_says_so_until_it_ends(qtbot, view, monkeypatch):
    def corner():
        return view.grab(QRect(300, 0, 100, 40)).toImage()

    def held_back(*arguments):
        may_end.wait(5)
        return Frame(*arguments)

    may_end, idle = Event(), corner()
    monkeypatch.setattr("editor.painting.blocks.follower.Frame", held_back)
    view.set_cut(0)
    qtbot.waitUntil(lambda: corner() != idle)
    may_end.set()
    settle(qtbot, view)
    assert corner() == idle
