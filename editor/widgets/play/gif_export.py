"""The viewer's button that saves a replay as a GIF."""

from editor.painting.play.reel import SessionReel
from editor.widgets.play.export_button import GIF, Drawer, ExportButton
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.i18n import tr

_CLIP_TICKS = 10 * TICKS_PER_SECOND


class GifButton(ExportButton):
    def __init__(self) -> None:
        super().__init__("file-gif-box", tr(GIF.title))
        self.reel: SessionReel | None = None

    def fill(self) -> None:
        from editor.painting.play.gif import Pace, reel_gif

        if (reel := self.reel) is None:
            return

        def stretch(start: int, end: int) -> Drawer:
            return lambda report: reel_gif(reel.fresh(), start, end, report)

        whole = tr("Export the whole replay…")
        if (speed := Pace.for_length(reel.length).speed) > 1:
            whole = tr("Export the whole replay, at {speed}×…", speed=speed)
        self.offer(whole, GIF, reel.name, stretch(0, reel.length))
        if reel.length > _CLIP_TICKS:
            start = min(reel.tick, reel.length - _CLIP_TICKS)
            end = start + _CLIP_TICKS
            clip = tr("Export from {start} to {end}…", start=clock(start), end=clock(end))
            self.offer(clip, GIF, reel.name, stretch(start, end))
