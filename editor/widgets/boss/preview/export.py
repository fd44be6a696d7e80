"""The timeline's Export button."""

from PySide6.QtCore import Qt

from editor.painting.play.rehearsal.pictures import moment_image, rehearsal_gif
from editor.painting.play.rehearsal.storyboard import DARK, LIGHT, storyboard
from editor.painting.png import png_bytes
from editor.theme import colour
from editor.widgets.boss.preview.controller import Preview
from editor.widgets.play.export_button import GIF, PNG, Drawer, ExportButton
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import tr

_AROUND = TICKS_PER_SECOND // 2


class PreviewExport(ExportButton):
    def __init__(self, preview: Preview) -> None:
        super().__init__("export-variant", tr("Export a picture, a storyboard or a GIF"))
        self._preview = preview
        self.setText(tr("Export"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.opened.connect(preview.pause)

    def fill(self) -> None:
        if (rehearsal := self._preview.rehearsal) is None:
            return
        state, tick = self._preview.state, rehearsal.tick
        boss, images, rules, variant = state.boss, state.images, state.ruleset, state.variant
        paper = LIGHT if colour("panel").lightnessF() > 0.5 else DARK

        def stretch(start: int, end: int) -> Drawer:
            return lambda report: rehearsal_gif(rehearsal, images, start, end, report)

        self.offer(
            tr("This moment, as a PNG…"),
            PNG,
            boss.name,
            lambda report: png_bytes(moment_image(rehearsal, images, tick, report)),
        )
        self.offer(
            tr("A storyboard of every attack…"),
            PNG,
            tr("{name} storyboard", name=boss.name),
            lambda report: png_bytes(storyboard(boss, rules, variant, images, paper, report)),
        )
        self.offer(tr("This phase, as a GIF…"), GIF, boss.name, stretch(0, rehearsal.length))
        if state.attack is not None and (use := rehearsal.first_use(state.attack)):
            name = f"{boss.name} {rehearsal.phase.attacks[use.attack].name}"
            clip = stretch(max(0, use.start - _AROUND), use.end + _AROUND)
            self.offer(tr("The chosen attack, as a GIF…"), GIF, name, clip)
