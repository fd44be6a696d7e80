from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QImage

from editor.painting.backdrop import galaxy_image
from editor.painting.markers import draw_exit, marker_image
from editor.painting.png import png_bytes
from editor.painting.raster import ImageCache, blank, painting
from editor.painting.sprites import MAX_IMAGE_SIDE, draw_sprite, sprite_image
from runtime.levels.art import GALAXIES, SPRITES
from runtime.levels.vocabulary import BonusType

pytestmark = pytest.mark.usefixtures("qapp")


def rgba(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8)
    return pixels.reshape(image.height(), image.width(), 4).astype(int)


def plain_png(colour, width=8, height=8):
    image = blank(width, height)
    image.fill(QColor(colour))
    return png_bytes(image)


def drawn(draw):
    image = blank(64, 64)
    with painting(image) as painter:
        draw(painter, QPointF(32, 32))
    return rgba(image)


def test_every_sprite_has_its_own_silhouette_at_20_pixels():
    names = [*SPRITES, "player", "ally", "no such sprite"]
    shapes = {name: rgba(sprite_image(name, 20))[..., 3] > 160 for name in names}
    for a, b in combinations(names, 2):
        overlap = (shapes[a] & shapes[b]).sum() / (shapes[a] | shapes[b]).sum()
        assert overlap < 0.85, (a, b)


@pytest.mark.parametrize("size", [64, 200])
def test_angles_turn_clockwise_from_east(size):
    halves = blank(32, 32)
    with painting(halves) as painter:
        painter.fillRect(16, 0, 16, 32, QColor("red"))
    images = {"nose.png": png_bytes(halves)}
    pixels = drawn(lambda p, at: draw_sprite(p, "nose.png", at, size, 90, images))
    assert list(pixels[52, 32]) == [255, 0, 0, 255]
    assert pixels[12, 32, 3] == 0


def test_a_flash_whitens_the_sprite_and_keeps_its_shape():
    plain = drawn(lambda p, at: draw_sprite(p, "crab", at, 64))
    hit = drawn(lambda p, at: draw_sprite(p, "crab", at, 64, flash=1))
    assert hit[32, 32, :3].min() > 225 > plain[32, 32, :3].min()
    assert np.abs(hit[..., 3] - plain[..., 3]).max() <= 2


def test_one_name_may_stand_for_different_images():
    for colour in ("red", "blue"):
        image = sprite_image("a.png", 16, {"a.png": plain_png(colour)})
        assert image.pixelColor(8, 8) == QColor(colour)


def test_an_own_image_keeps_its_proportions():
    solid = rgba(sprite_image("a.png", 16, {"a.png": plain_png("red", 32, 8)}))[..., 3] > 0
    assert solid[6:10].all()
    assert solid.sum() == 16 * 4


def test_missing_broken_and_oversized_images_get_the_fallback():
    fallback = sprite_image("no such sprite", 24)
    for data in (b"text", plain_png("red")[:40], plain_png("red", MAX_IMAGE_SIDE + 1, 1)):
        assert sprite_image("a.png", 24, {"a.png": data}) == fallback
    assert sprite_image("a.png", 24, {}) == fallback


def test_painting_on_an_icon_spoils_no_other():
    sprite_image("drone", 24).fill(QColor("red"))
    assert sprite_image("drone", 24).pixelColor(0, 0).alpha() < 10


def test_bonus_glyphs_differ_without_colour():
    glyphs = [rgba(marker_image(kind, 24))[6:18, 6:18, :3].min(axis=2) > 150 for kind in BonusType]
    assert all((a != b).sum() > 15 for a, b in combinations(glyphs, 2))


def test_only_an_open_exit_moves():
    def at(phase, open):
        return drawn(lambda p, centre: draw_exit(p, centre, 64, open, phase))

    assert (at(0, True) != at(0.2, True)).any()
    assert (at(0, False) == at(0.2, False)).all()


def test_galaxies_are_dark_and_unlike_each_other():
    names = [*GALAXIES, "andromeda", "Ω 9"]
    skies = {name: rgba(galaxy_image(name, QSize(96, 60)))[..., :3] for name in names}
    assert all(sky.mean() < 75 for sky in skies.values())
    for a, b in combinations(names, 2):
        assert np.abs(skies[a] - skies[b]).mean() > 8, (a, b)


def test_the_cache_drops_what_was_used_longest_ago():
    cache, made = ImageCache(100_000), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or blank(100, 100))
    assert made == ["a", "b", "c", "b"]
