"""The editor on the largest room: `python -m benchmarks.editor`."""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.report import Report, median_ms, milliseconds, percentile
from editor.documents.room_file import RoomFile
from editor.jobs import stop_workers
from editor.painting.camera import Camera
from editor.settings import Settings
from editor.theme import apply_theme
from editor.widgets.canvas import Canvas
from editor.widgets.window import MainWindow
from runtime.formats.bestiary_yaml import presets
from runtime.formats.room_yaml import save_room
from runtime.levels.room import Room

_FIRST_PAINT = """
import os, sys
from PySide6.QtWidgets import QApplication, QMainWindow
QMainWindow.paintEvent = lambda *_: os._exit(0)
if sys.argv[1] == "ours":
    from editor.cli import main
    main([])
class Window(QMainWindow): ...
app = QApplication([])
window = Window()
window.resize(1440, 860)
window.show()
app.exec()
"""


def large_room(side: int, monsters: int) -> Room:
    """Blocks of wall over a quarter of the map, and every preset."""
    dice = random.Random(1)
    coarse = [[dice.random() < 0.25 for _ in range(side // 2)] for _ in range(side // 2)]
    rows = ["".join(".#"[coarse[y // 2][x // 2]] for x in range(side)) for y in range(side)]
    floor = [(x, y) for y in range(4, side) for x in range(side) if rows[y][x] == "."]
    rows[0] = "S" + "." * (side - 2) + "E"
    placed = [
        {"type": dice.choice(list(presets())), "at": at} for at in dice.sample(floor, monsters)
    ]
    groups = [{"monsters": placed[n::5]} for n in range(5)]
    return Room.model_validate({"map": rows, "monsters": presets(), "groups": groups})


def measure_frames(report: Report, canvas: Canvas) -> None:
    blank = QWidget()
    blank.resize(canvas.size())
    blank.show()
    QApplication.processEvents()
    baseline = f"an empty widget: {median_ms(blank.repaint, 30):.1f} ms"
    blank.close()
    for scale in (0.5, 1.6, 4, 8, 16, 32, 64, 128):
        canvas.look_through(Camera(scale, 0, 0).centred_on(256, 256, canvas.rect()))
        first = milliseconds(canvas.repaint)
        frames = []
        for _ in range(60):
            canvas.look_through(canvas.camera.panned(-7, -3))
            frames.append(milliseconds(canvas.repaint))
        median, slow = statistics.median(frames), percentile(frames, 0.95)
        measured = f"{median:.1f} ms (p95 {slow:.1f}; first at this zoom {first:.0f})"
        report.add(f"Frame while panning, {scale} px a cell", measured, baseline, slow <= 8)


def measure_strokes(report: Report, canvas: Canvas) -> None:
    left = Qt.MouseButton.LeftButton

    def move_and_paint(step: int) -> None:
        QTest.mouseMove(canvas, QPointF(500 + step * 9, 400 + step % 7 * 11).toPoint())
        QApplication.processEvents()

    for scale in (1.6, 8, 32):
        canvas.look_through(Camera(scale, 0, 0).centred_on(256, 256, canvas.rect()))
        canvas.repaint()
        QTest.mousePress(canvas, left, pos=QPointF(500, 400).toPoint())
        moves = [milliseconds(partial(move_and_paint, step)) for step in range(1, 60)]
        end = milliseconds(partial(QTest.mouseRelease, canvas, left))
        median, slow = statistics.median(moves), percentile(moves, 0.95)
        measured = f"{median:.1f} ms (p95 {slow:.1f}; ending it {end:.0f})"
        report.add(f"Mouse to painted stroke, {scale} px a cell", measured, "16 ms", slow <= 16)


def measure_typing(report: Report, window: MainWindow) -> None:
    tab = window.create_workspace.tabs[0]
    pauses, start = [], time.perf_counter()
    while not tab.standing.is_checked:
        pauses.append(milliseconds(QApplication.processEvents))
        time.sleep(0.002)
    checks = f"the checks took {time.perf_counter() - start:.1f} s"
    longest = max(pauses, default=0)
    report.add("Longest pause while checks run", f"{longest:.0f} ms", checks, longest <= 100)


def measure_start(report: Report) -> None:
    def start(which: str) -> float:
        command = [sys.executable, "-c", _FIRST_PAINT, which]
        return milliseconds(partial(subprocess.run, command, check=True, capture_output=True))

    pairs = [(start("ours"), start("empty")) for _ in range(7)]
    ours, empty = (statistics.median(each) for each in zip(*pairs, strict=True))
    measured = f"{ours:.0f} ms, {ours / empty:.1f} times"
    report.add(
        "Start to first paint", measured, f"empty Qt window: {empty:.0f} ms", ours <= 4 * empty
    )


def measure_render(report: Report, folder: Path) -> None:
    def run(*command: object) -> float:
        words = [str(word) for word in command]
        return median_ms(partial(subprocess.run, words, check=True, capture_output=True), 3)

    ours = (sys.executable, "-m", "editor")
    save_room(large_room(256, 100), folder / "big.yaml")
    mine = run(*ours, "render", folder / "big.yaml", folder / "ours.png", "--cell", 32)
    what, measured = "render of 256x256 at 32 px a cell", f"{mine / 1000:.2f} s"
    if shutil.which("tmxrasterizer") is None:
        report.add(what, measured, "tmxrasterizer is not installed")
        return
    run(*ours, "convert", folder / "big.yaml", folder / "big.tmx")
    theirs = run("tmxrasterizer", "--tilesize", 32, folder / "big.tmx", folder / "theirs.png")
    report.add(what, measured, f"tmxrasterizer: {theirs / 1000:.2f} s", mine <= theirs)


def main() -> None:
    report = Report("The editor: a 1600x900 canvas, 512x512 cells, 500 monsters")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ROOMWRIGHT_HOME"] = scratch
        measure_start(report)
        measure_render(report, Path(scratch))
        app = QApplication([])
        apply_theme(app, "dark")
        window = MainWindow(Settings())
        window.showNormal()
        tab = window.create_workspace.add_level(RoomFile(large_room(512, 500)))
        assert window.create_workspace.bench is not None
        canvas = window.create_workspace.bench.editor.canvas
        canvas.setFixedSize(1600, 900)
        while not tab.standing.is_checked:
            QTest.qWait(50)
        measure_frames(report, canvas)
        measure_strokes(report, canvas)
        measure_typing(report, window)
        tab.close()
        stop_workers()
    report.show()


if __name__ == "__main__":
    main()
