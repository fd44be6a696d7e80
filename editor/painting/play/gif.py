"""A replay as an animated GIF. It needs no widget, so any thread or a command may call it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from typing import Final

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from editor.painting.export import ensure_gui
from editor.painting.play.reel import Reel, SessionReel
from editor.painting.raster import painting
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.engine.replay import Replay
from runtime.formats.images import Images
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset

MOST_FRAMES: Final = 600
"""Pillow holds every frame in memory, so a longer stretch is sped up to fit."""

_TICK_MS = 1000 // TICKS_PER_SECOND
_LAST_FRAME_MS = 1200
_PALETTE_SAMPLES = 8
_OPEN_SHAPE = 0.625
"""Height over width, where there is no room to fit."""


@dataclass(frozen=True)
class Pace:
    ticks_per_frame: int
    frame_ms: int

    @classmethod
    def for_length(cls, ticks: int) -> "Pace":
        stride = max(1, ceil(ticks / MOST_FRAMES))
        if stride == 1:
            return cls(1, _TICK_MS)
        return cls(stride + stride % 2, 2 * _TICK_MS)

    @property
    def speed(self) -> int:
        """How many times faster than life."""
        return self.ticks_per_frame * _TICK_MS // self.frame_ms


def replay_gif(
    room: Room,
    replay: Replay,
    images: Images | None = None,
    ruleset: Ruleset | None = None,
    *,
    start: int = 0,
    end: int | None = None,
    width: int = 640,
    progress: Callable[[float], object] = lambda share: None,
) -> bytes:
    """The ticks from `start` to `end`. `progress` gets shares from 0 to 1, and may cancel."""
    ensure_gui()
    return reel_gif(Reel(room, replay, images, ruleset), start, end, progress, width)


def reel_gif(
    reel: SessionReel,
    start: int,
    end: int | None,
    progress: Callable[[float], object],
    width: int = 640,
) -> bytes:
    """It winds the reel, so give it one that nothing else shows."""
    while not reel.is_indexed and (end is None or reel.indexed < end):
        reel.index(0.05, end)
        progress(0)
    end = reel.length if end is None else max(0, min(end, reel.length))
    start = max(0, min(start, end))
    shape = reel.room.height / reel.room.width + 0.08 if isinstance(reel, Reel) else _OPEN_SHAPE
    size = QSize(width, round(width * min(max(shape, 0.5), 1)))

    def draw(tick: int) -> QImage:
        reel.seek(tick)
        image = QImage(size, QImage.Format.Format_RGB32)
        with painting(image) as painter:
            reel.scene.paint(painter, image.rect())
        return image

    return encode_gif(draw, start, end, progress)


def encode_gif(
    draw: Callable[[int], QImage], start: int, end: int, progress: Callable[[float], object]
) -> bytes:
    """`draw` gives the picture of a tick, always of one size."""
    pace = Pace.for_length(end - start)
    ticks = [*range(start, end, pace.ticks_per_frame), end]
    palette = _palette([_rgb(draw(t)) for t in ticks[:: ceil(len(ticks) / _PALETTE_SAMPLES)]])

    def frames() -> Iterator[Image.Image]:
        for done, tick in enumerate(ticks):
            progress(done / len(ticks))
            # With one palette and no dithering, what stands still costs nothing after a frame.
            frame = _rgb(draw(tick)).quantize(palette=palette, dither=Image.Dither.NONE)
            frame.info["duration"] = _LAST_FRAME_MS if tick == end else pace.frame_ms
            yield frame

    rest, stream = frames(), BytesIO()
    next(rest).save(stream, "GIF", save_all=True, append_images=rest, loop=0)
    progress(1)
    return stream.getvalue()


def _rgb(image: QImage) -> Image.Image:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGB", (image.width(), image.height()), image.constBits(), "raw", "RGBX")


def _palette(samples: list[Image.Image]) -> Image.Image:
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * height))
    # One entry stays free, to stand for "unchanged".
    return sheet.quantize(255, Image.Quantize.FASTOCTREE)
