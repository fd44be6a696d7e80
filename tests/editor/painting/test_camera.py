from PySide6.QtCore import QPointF, QRect, QRectF

from editor.painting.camera import Camera

CAMERA = Camera(20, 100, -30)


def test_cells_and_pixels_convert_both_ways():
    assert CAMERA.to_screen(2.5, 3) == QPointF(150, 30)
    assert CAMERA.to_world(QPointF(150, 30)) == QPointF(2.5, 3)
    assert CAMERA.cell_rect((2, 3)) == QRectF(140, 30, 20, 20)


def test_a_point_left_of_the_map_is_in_a_negative_cell():
    assert CAMERA.cell_at(QPointF(99, -30)) == (-1, 0)


def test_visible_cells_include_those_partly_shown():
    assert CAMERA.visible_cells(QRect(0, 0, 200, 100)) == QRect(-5, 1, 10, 6)


def test_zooming_keeps_the_anchor_in_place():
    assert CAMERA.zoomed(40, QPointF(150, 30)) == Camera(40, 50, -90)


def test_panning_and_centring():
    assert CAMERA.panned(5, 10) == Camera(20, 105, -20)
    assert CAMERA.centred_on(1, 2, QRect(10, 0, 200, 100)) == Camera(20, 90, 10)


def test_fit_respects_margin_and_largest_scale():
    assert Camera.fit(10, 5, QRect(0, 0, 220, 300), margin=10) == Camera(20, 10, 100)
    assert Camera.fit(2, 2, QRect(0, 0, 1000, 1000)) == Camera(96, 404, 404)


def test_fit_in_a_collapsed_viewport_keeps_a_usable_scale():
    assert Camera.fit(10, 10, QRect(0, 0, 0, 0), margin=10).scale > 0
