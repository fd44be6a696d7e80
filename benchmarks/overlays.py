"""What the overlays cost on a 512x512 room with 500 monsters in one group, all selected.

Run it with `python -m benchmarks.overlays`. The baseline is the same window with them off.
"""

import os
import random
import tempfile
from collections.abc import Callable
from statistics import median
from time import perf_counter, sleep

from PySide6.QtWidgets import QApplication

from editor.documents.room_file import RoomFile
from editor.jobs import stop_workers
from editor.settings import Settings
from editor.theme import apply_theme
from editor.widgets.room.editor import RoomEditor
from editor.widgets.window import MainWindow
from runtime.formats.bestiary_yaml import presets
from runtime.levels.area import Area
from runtime.levels.edit.selection import Selection
from runtime.levels.edit.things import MonsterRef
from runtime.levels.room import Group, Placement, Room

SIDE, MONSTERS = 512, 500


def large_room() -> Room:
    dice = random.Random(1)
    rows = [["#" if dice.random() < 0.04 else "." for _ in range(SIDE)] for _ in range(SIDE)]
    rows[1][1], rows[-2][-2] = "S", "E"
    floor = [(x, y) for y in range(SIDE) for x in range(SIDE) if rows[y][x] == "."]
    names = list(presets())
    placed = (Placement(type=dice.choice(names), at=at) for at in dice.sample(floor, MONSTERS))
    group = Group(monsters=tuple(placed))
    return Room(map=tuple(map("".join, rows)), monsters=dict(presets()), groups=(group,))


def frame_ms(editor: RoomEditor, change: Callable[[int], object]) -> float:
    times = []
    for step in range(40):
        start = perf_counter()
        change(step)
        editor.canvas.repaint()
        times.append(perf_counter() - start)
    return 1000 * median(times)


def report(editor: RoomEditor, title: str) -> None:
    canvas, surface = editor.canvas, editor.state.surface
    for scale in (1, 8, 24):
        canvas.fit()
        canvas.zoom(scale / canvas.camera.scale)
        stroke = frame_ms(editor, lambda n: surface.draw(Area.of_cells([(240 + n, 256)]), False))
        surface.abandon()
        pan = frame_ms(editor, lambda _: canvas.look_through(canvas.camera.panned(3, 2)))
        print(f"{title:4} {scale:2} px a cell: stroke {stroke:5.1f} ms, pan {pan:5.1f} ms")


def measure(app: QApplication) -> None:
    window = MainWindow(Settings())
    window.showNormal()
    window.resize(1600, 900)
    tab = window.create_workspace.add_level(RoomFile(large_room()))
    assert window.create_workspace.bench is not None
    editor = window.create_workspace.bench.editor
    tab.document.select(Selection(things=frozenset(MonsterRef(0, n) for n in range(MONSTERS))))

    def wait(is_busy: Callable[[], bool]) -> None:
        while is_busy():
            app.processEvents()
            sleep(0.005)

    wait(lambda: not tab.standing.is_checked)
    report(editor, "off")
    for name in ("range", "patrols", "route", "danger"):
        start = perf_counter()
        window.commands[f"overlay.{name}"].trigger()
        wait(lambda: editor.overlays.is_busy)
        print(f"{name} shows after {perf_counter() - start:.2f} s")
    report(editor, "on")
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROOMWRIGHT_HOME"] = home
        application = QApplication([])
        apply_theme(application, "dark")
        measure(application)
        stop_workers()
