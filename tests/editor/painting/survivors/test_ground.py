import numpy as np
import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from editor.painting.camera import Camera
from editor.painting.survivors.ground import GroundPainter
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.worlds.footprints import sample_structures
from runtime.modes.survivors.worlds.layout import Layout
from runtime.modes.survivors.worlds.terrain import EndlessTerrain

VIEW = QRect(0, 0, 640, 480)


def ground_of(world):
    return GroundPainter(Layout(3, 0, world, tables_for(survivors_rules()), sample_structures()))


def picture(ground, camera, viewport=VIEW, ratio=1):
    """Red, green and blue, over pure green."""
    image = QImage(VIEW.size() * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(0xFF00FF00)
    with QPainter(image) as painter:
        ground.paint(painter, camera, viewport)
    pixels = np.array(image.constBits()).reshape(image.height(), image.width(), 4)
    return pixels[..., 2::-1].astype(int)


@pytest.mark.parametrize(("scale", "ratio"), [(0.3, 1), (3.7, 2), (17.3, 1), (21, 2), (90, 1)])
def test_it_fills_its_viewport_with_no_gap_and_nothing_else(scale, ratio):
    pixels = picture(ground_of(1), Camera(scale, 200.4, 133.7), QRect(40, 30, 500, 400), ratio)
    is_painted = (pixels != (0, 255, 0)).any(-1)
    assert is_painted[30 * ratio : 430 * ratio, 40 * ratio : 540 * ratio].all()
    assert is_painted.sum() == 500 * 400 * ratio**2


@pytest.mark.parametrize("scale", [0.5, 16])
def test_each_world_is_dark_and_has_its_own_hue(scale):
    camera = Camera(scale, 320, 240)
    sculk, nether, end = (picture(ground_of(n), camera).mean((0, 1)) for n in (1, 2, 3))
    assert sculk.argmin() == 0 and nether[0] > 1.5 * nether[2] and end[0] > end[1] > nether[1]
    assert max(*sculk, *nether, *end) < 90


def test_scrolling_leaves_the_same_picture_as_arriving():
    ground = ground_of(2)
    for step in range(12):
        scrolled = picture(ground, Camera(18, -70 * step, 45 * step))
    assert np.array_equal(scrolled, picture(ground_of(2), Camera(18, -770, 495)))


def test_what_is_solid_is_drawn_bright_where_it_stands():
    ground = ground_of(1)
    tower = ground.layout.sites_of_kind(SiteKind.TOWER, (0, 0, 160, 160))[0]
    left, top = tower.x - 20, tower.y - 15
    pixels = picture(ground, Camera(16, -16 * left, -16 * top))
    light = pixels.reshape(30, 16, 40, 16, 3)[:, 2:8, :, 2:14].mean((1, 3, 4))
    terrain = EndlessTerrain(ground.layout)
    solid, blocked = (
        np.array([[test(left + x, top + y) for x in range(40)] for y in range(30)])
        for test in (terrain.is_solid, terrain.is_wall)
    )
    assert light[solid].min() > np.percentile(light[~blocked], 99)


def test_the_arena_is_a_sculk_disc_on_coal_with_glowing_pillars():
    pixels = picture(ground_of(4), Camera(16, 8, 8))
    disc, pillar, coal = (pixels[12, 16 * x + 16] for x in (10, 31, 38))
    assert disc[2] > 2 * disc[0] and pillar[0] > 180 and coal.max() < 45
