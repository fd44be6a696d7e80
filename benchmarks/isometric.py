"""The isometric view and the layer painter: `python -m benchmarks.isometric`."""

import os
import statistics
import time
from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QApplication

from benchmarks.report import Report, median_ms, milliseconds
from editor.painting.blocks.flat import block_icon, block_tile, paint_cut
from editor.painting.blocks.lattice import RISE
from editor.painting.camera import Camera
from editor.painting.raster import blank, painting
from editor.theme import apply_theme
from editor.widgets.schematic.iso_view import IsoView
from runtime.levels.schematic.blocks.catalogue import known_blocks
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR

SIDE, HEIGHT, STATES = 256, 64, 300
VIEW = 1200, 800


def jumble() -> Schematic:
    """Every cell is one of 300 states, of every form."""
    states = [kind.default for kind in known_blocks().values() if not kind.default.is_air]
    blocks = np.random.default_rng(7).integers(0, STATES, (HEIGHT, SIDE, SIDE), np.uint16)
    return Schematic((AIR, *states[::3][: STATES - 1]), blocks)


def settle(view: IsoView) -> float:
    """Waits for the picture, and gives the longest that the UI thread was held meanwhile."""
    longest = milliseconds(QApplication.processEvents)
    while view.is_drawing:
        time.sleep(0.001)
        longest = max(longest, milliseconds(QApplication.processEvents))
    return max(longest, milliseconds(QApplication.processEvents))


def stamp_outer_blocks(schematic: Schematic) -> None:
    """The usual way, at its best: an image for each block of the three sides in view."""
    icons = [block_icon(state, 6) for state in schematic.palette]
    y, z, x = np.ogrid[:HEIGHT, :SIDE, :SIDE]
    y, z, x = np.nonzero((y == HEIGHT - 1) | (z == SIDE - 1) | (x == SIDE - 1))
    lefts, tops = 2 * (x - z + SIDE), (2 * RISE * (x + z + 2 * (HEIGHT - y))).astype(int)
    image = blank(*VIEW)
    with painting(image) as painter:
        stamps = zip(lefts.tolist(), tops.tolist(), schematic.blocks[y, z, x].tolist(), strict=True)
        for left, top, index in stamps:
            painter.drawImage(left, top, icons[index])


def measure_edits(report: Report, view: IsoView, schematic: Schematic, what: str) -> None:
    times, middle = [], SIDE // 2
    for step in range(21):
        blocks, at = schematic.blocks.copy(), (middle + step % 5, HEIGHT - 1, middle + step // 5)
        blocks[at[1], at[2], at[0]] = step
        schematic = replace(schematic, blocks=blocks)
        start = time.perf_counter()
        view.show_schematic(schematic, Box.between(at, at))
        settle(view)
        times.append(1000 * (time.perf_counter() - start))
    median = statistics.median(times)
    report.add(f"An edit shows, {what}", f"{median:.1f} ms", "20 ms, its share of 50", median <= 20)


def measure_view(report: Report, schematic: Schematic) -> None:
    view = IsoView()
    view.resize(*VIEW)
    view.show()
    view.show_schematic(schematic)
    report.add("First picture", f"{milliseconds(lambda: settle(view)):.0f} ms")
    stalls = []

    def turn() -> None:
        view.turn(1)
        stalls.append(settle(view))

    mine, usual = median_ms(turn, 4), median_ms(lambda: stamp_outer_blocks(schematic), 3)
    report.add(
        "A quarter turn", f"{mine:.0f} ms", f"Outer blocks stamped, unshaded: {usual:.0f} ms"
    )
    longest = max(stalls)
    report.add("Longest stall meanwhile", f"{longest:.0f} ms", "100 ms", longest <= 100)
    measure_edits(report, view, schematic, "all in view")
    view.show_schematic(schematic)
    view.look_at((SIDE // 2, HEIGHT - 1, SIDE // 2))
    view.zoom(2)
    settle(view)
    measure_edits(report, view, schematic, "32 px a block")


def measure_layer(report: Report, schematic: Schematic) -> None:
    image, layer = blank(*VIEW), schematic.blocks[0]
    camera, tiles = Camera(3, 0, 0), [block_tile(state, 3) for state in schematic.palette]
    with painting(image) as painter:

        def stamp_cells() -> None:
            for z, row in enumerate(layer.tolist()):
                for x, index in enumerate(row):
                    painter.drawImage(3 * x, 3 * z, tiles[index])

        mine = median_ms(
            lambda: paint_cut(painter, camera, image.rect(), schematic.palette, layer, "y"), 9
        )
        usual = median_ms(stamp_cells, 3)
    report.add("A whole layer", f"{mine:.1f} ms", f"Cells stamped: {usual:.0f} ms")


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    apply_theme(QApplication([]), "dark")
    report, schematic = Report("Blocks: a 1200x800 view of 256x64x256, 300 states"), jumble()
    measure_view(report, schematic)
    measure_layer(report, schematic)
    report.show()


if __name__ == "__main__":
    main()
