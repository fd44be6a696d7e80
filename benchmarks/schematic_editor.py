"""The editor on a large schematic: `python -m benchmarks.schematic_editor`."""

import os
import statistics
import tempfile
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.report import Report, median_ms, milliseconds, percentile
from editor.documents.schematic_document import PatchStep
from editor.documents.schematic_file import SchematicFile
from editor.jobs import stop_workers
from editor.settings import Settings
from editor.theme import apply_theme
from editor.tools.layer import Cut
from editor.widgets.schematic.editor import SchematicEditor
from editor.widgets.window import MainWindow
from runtime.levels.schematic.blocks.catalogue import known_blocks
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR, BlockState

_TARGET_MS = 50
_STATES = 300
_PAUSE_MS = 120


def large_schematic() -> Schematic:
    """Hills of 300 states, mixed at random, about half way up."""
    palette = (AIR, *[k.default for k in known_blocks().values() if not k.default.is_air])[:_STATES]
    y, z, x = np.ogrid[:64, :256, :256]
    blocks = np.random.default_rng(1).integers(1, _STATES, (64, 256, 256), np.uint16)
    blocks[y > 32 + 10 * np.sin(x / 19) * np.cos(z / 23)] = 0
    return Schematic(palette, blocks)


def until_shown(editor: SchematicEditor, edit: Callable[[], object]) -> float:
    """From the event until both views have painted its result."""

    def work() -> None:
        edit()
        QApplication.processEvents()
        while editor.iso.is_drawing:
            QTest.qWait(1)
        QApplication.processEvents()

    QTest.qWait(_PAUSE_MS)
    return milliseconds(work)


def measure_edits(report: Report, editor: SchematicEditor, window: MainWindow) -> None:
    state, canvas, actions = editor.state, editor.canvas, window.commands
    floor = f"copying the blocks: {median_ms(state.level.blocks.copy, 20):.1f} ms"

    def add(what: str, times: list[float]) -> None:
        median, slow = statistics.median(times), percentile(times, 0.95)
        report.add(what, f"{median:.0f} ms (p95 {slow:.0f})", floor, median <= _TARGET_MS)

    def click(n: int) -> None:
        spot = canvas.camera.cell_rect((20 + 7 * n, 30 + n)).center().toPoint()
        QTest.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=spot)

    def fill(n: int) -> None:
        state.document.select(Solid(Box((10 * n, 17, 100), (10 * n + 16, 33, 116))))
        actions["schematic.fill"].trigger()

    state.hold(BlockState.of("gold_block"))
    for cut in (Cut.FRONT, Cut.TOP):
        state.set_cut(cut)
        until_shown(editor, partial(state.go_to, (128, 32, 128)))
        times = [until_shown(editor, partial(click, n)) for n in range(20)]
        add(f"One block, {cut.name.lower()} cut, in both views", times)
    add("Undoing one block", [until_shown(editor, actions["edit.undo"].trigger) for _ in range(20)])
    add("Filling 16x16x16", [until_shown(editor, partial(fill, n)) for n in range(20)])


def measure_undo(report: Report, editor: SchematicEditor, window: MainWindow) -> None:
    document = editor.state.document
    whole = f"a copy of the blocks: {document.level.blocks.nbytes:,} bytes"
    for side in (1, 16, 64):
        document.select(Solid(Box((160, 0, 160), (160 + side, side, 160 + side))))
        window.commands["schematic.fill"].trigger()
        step = document.undo_stack.command(document.undo_stack.index() - 1)
        assert isinstance(step, PatchStep)
        size = sum(patch.nbytes for patch in step.patches)
        report.add(f"An undo step, for {side}x{side}x{side}", f"{size:,} bytes", whole)


def main() -> None:
    report = Report("The schematic editor: a 1600x900 window, 256x64x256 blocks, 300 states")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ROOMWRIGHT_HOME"] = scratch
        app = QApplication([])
        apply_theme(app, "dark")
        window = MainWindow(Settings())
        window.setFixedSize(1600, 900)
        window.showNormal()
        tab = window.create_workspace.add_level(SchematicFile(large_schematic()))
        editor = window.create_workspace.benches["schematic"].editor
        assert isinstance(editor, SchematicEditor)
        while not tab.standing.is_checked or editor.iso.is_drawing:
            QTest.qWait(50)
        measure_edits(report, editor, window)
        measure_undo(report, editor, window)
        tab.close()
        stop_workers()
    report.show()


if __name__ == "__main__":
    main()
