import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from editor.painting.camera import Camera
from editor.painting.export import png_bytes, render_room, thumbnail
from editor.painting.room import RoomPainter
from runtime.errors import InputError
from runtime.levels.room import Room

pytestmark = pytest.mark.usefixtures("qapp")

VIEWPORT = QRect(0, 0, 600, 320)
UNPAINTED = QColor("magenta")


def scattered(width, height, **more):
    dice = random.Random(1)
    rows = ["".join(dice.choice("#..") for _ in range(width)) for _ in range(height)]
    return Room(map=rows, **{"background": "void", **more})


def toggled(room, x, y):
    rows = list(room.map)
    rows[y] = rows[y][:x] + ("." if room.is_wall((x, y)) else "#") + rows[y][x + 1 :]
    return room.model_copy(update={"map": tuple(rows)})


def two_groups(*cells):
    groups = [{"monsters": [{"type": "m", "at": cell}]} for cell in cells]
    return Room(map=["......"] * 3, monsters={"m": {"sprite": "crab"}}, groups=groups)


def starless(painter, galaxy, area, ratio):
    painter.fillRect(area, QColor("black"))


def frame(room_painter, camera, ratio=1, viewport=VIEWPORT, **options):
    image = QImage(VIEWPORT.size() * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(UNPAINTED)
    painter = QPainter(image)
    room_painter.paint_ground(painter, camera, viewport)
    room_painter.paint_things(painter, camera, viewport, **options)
    painter.end()
    return image


@pytest.mark.parametrize("scale", [1, 2, 3.3, 7, 17.6, 45, 128])
@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_walls_show_where_the_camera_says_they_are(scale, ratio, monkeypatch):
    monkeypatch.setattr("editor.painting.room.paint_galaxy", starless)
    room, camera = scattered(40, 20), Camera(scale, 8, 4)
    image = frame(RoomPainter(room), camera, ratio)
    wrong = 0
    for y in range(room.height):
        for x in range(room.width):
            centre = camera.to_screen(x + 0.5, y + 0.5) * ratio
            pixel = QPoint(int(centre.x()), int(centre.y()))
            if image.rect().contains(pixel):
                wrong += (image.pixelColor(pixel).value() > 70) != room.is_wall((x, y))
    assert wrong == 0


@pytest.mark.parametrize("scale", [0.5, 1, 8, 25.7, 64])
def test_an_edited_room_looks_like_one_painted_afresh(scale):
    room, camera = scattered(300, 40), Camera(scale, 3, 2)
    kept = RoomPainter(room)
    before = frame(kept, camera)
    seam = min(298, int(256 / scale))
    for cell in ((seam - 1, 1), (seam, min(39, seam)), (0, 0)):
        room = toggled(room, *cell)
        kept.set_room(room)
        assert frame(kept, camera) == frame(RoomPainter(room), camera) != before


def test_the_painter_follows_every_other_kind_of_edit():
    camera, start = Camera(40, 0, 0), two_groups((1, 1), (4, 1))
    for change in (
        {"background": "ember"},
        {"map": ["S....."] * 3},
        {"map": ["......."] * 4},
        {"bonuses": [{"type": "haste", "at": (2, 2)}]},
        {"monsters": {"m": {"sprite": "wasp"}}},
        {"groups": []},
    ):
        kept, room = RoomPainter(start), Room(**{**dict(start), **change})
        before = frame(kept, camera)
        kept.set_room(room)
        assert frame(kept, camera) == frame(RoomPainter(room), camera) != before, change


@pytest.mark.parametrize("corner", [(-40, -40), (150, 80), (-9000, 9000)])
def test_painting_fills_the_viewport_and_nothing_else(corner):
    viewport = QRect(50, 40, 200, 100)
    image = frame(RoomPainter(two_groups((1, 1), (4, 1))), Camera(60, *corner), viewport=viewport)
    assert all(image.pixelColor(x, y) != UNPAINTED for x in (50, 150, 249) for y in (40, 90, 139))
    painter = QPainter(image)
    painter.fillRect(viewport, UNPAINTED)
    painter.end()
    untouched = QImage(image)
    untouched.fill(UNPAINTED)
    assert image == untouched


def test_other_groups_fade_or_hide():
    room_painter, camera = RoomPainter(two_groups((1, 1), (4, 1))), Camera(40, 0, 0)
    full, dim, hidden = (frame(room_painter, camera, group=0, others=o) for o in (1, 0.35, 0))
    assert full.pixelColor(60, 60) == hidden.pixelColor(60, 60)
    reds = [image.pixelColor(180, 60).red() for image in (full, dim, hidden)]
    assert reds[0] > reds[1] > reds[2]


def test_a_map_without_a_border_shows_its_edge():
    image = frame(RoomPainter(Room(map=["..."] * 3)), Camera(40, 100, 100))
    outside, edge, inside = (image.pixelColor(x, 160).value() for x in (90, 99, 105))
    assert edge > max(outside, inside) + 20


@pytest.mark.parametrize(("width", "height", "cell"), [(7, 3, 5), (23, 22, 91)])
def test_an_export_has_the_exact_size_and_survives_as_png(width, height, cell):
    image = render_room(scattered(width, height), cell)
    assert image.size() == QSize(width * cell, height * cell)
    assert QImage.fromData(png_bytes(image)) == image


@pytest.mark.parametrize(("cell", "cause"), [(0, "at least 1"), (10**9, "at most 409 pixels")])
def test_an_unusable_cell_size_is_refused(cell, cause):
    with pytest.raises(InputError, match=cause):
        render_room(scattered(40, 2), cell)


def test_thumbnails_are_the_same_on_any_thread():
    rooms = [scattered(n, n // 2) for n in (4, 30, 400)] + [two_groups((1, 1), (4, 1))] * 3
    size = QSize(161, 99)
    with ThreadPoolExecutor(3) as pool:
        images = list(pool.map(lambda room: thumbnail(room, size), rooms))
    assert images == [thumbnail(room, size) for room in rooms]
    assert {(image.width(), image.height()) for image in images} == {(161, 99)}


def test_an_export_needs_no_display_and_is_the_same_in_every_process():
    script = (
        "import sys\n"
        "from editor.painting.export import *\n"
        "from runtime.levels.room import Room\n"
        "ensure_gui()\n"
        "image = render_room(Room(map=['#S.E'], background='andromeda'), 40)\n"
        "assert 'scipy' not in sys.modules\n"
        "sys.stdout.buffer.write(png_bytes(image))\n"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    written = subprocess.check_output(
        [sys.executable, "-c", script],
        env={**env, "PYTHONHASHSEED": "7"},
        cwd=Path(__file__).parents[3],
    )
    assert QImage.fromData(written) == render_room(Room(map=["#S.E"], background="andromeda"), 40)
