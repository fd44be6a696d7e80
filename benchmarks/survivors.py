"""Survivors runs: `python -m benchmarks.survivors`.

Like `benchmarks.engine`, it builds the compiled engine and measures each case in a fresh process.
"""

import json
import os
import resource
import statistics
import sys
import time

from benchmarks.engine import Engines
from benchmarks.report import Report, milliseconds, percentile
from runtime.engine import is_compiled
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.modes.survivors.attempt import SurvivorsAttempt
from runtime.modes.survivors.bots import make_survivor, pilot, play_survivors
from runtime.modes.survivors.play.player.offer import take
from runtime.modes.survivors.play.waves import compose, spawn
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.upgrades import FULL
from runtime.modes.survivors.vocabulary import Calling, Gear, Mode

_MINUTE = 60 * TICKS_PER_SECOND
_FRAME_MS = 1000 / 60
_FRAMES_PER_TICK = 3
_HORDE = 1000
_TICKS_PER_SIDE = 5
_SPARE_LIVES = 10**6


def challenges() -> dict[str, object]:
    """A whole Challenge with each class. The bot, the recording and the set-up all count."""
    start = time.process_time()
    sessions = [
        play_survivors(Setup(calling=calling, upgrades=FULL), Skill.EXPERT, 1).session
        for calling in Calling
    ]
    played = sum(session.world.tick for session in sessions) / TICKS_PER_SECOND
    hashes = [session.state_hash() for session in sessions]
    return {"times": played / (time.process_time() - start), "hashes": hashes}


def hour() -> dict[str, object]:
    """Spare lives make sure that the run lasts."""
    attempt = SurvivorsAttempt(Setup(mode=Mode.ENDLESS, upgrades=FULL), seed=1)
    run, bot = attempt.session.run, make_survivor(Skill.EXPERT, 1)
    run.build.lives = _SPARE_LIVES
    memory, start = [], time.process_time()
    for minutes in (20, 40, 60):
        pilot(bot, attempt, minutes * _MINUTE)
        memory.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    assert attempt.session.world.tick == 60 * _MINUTE
    return {
        "memory": memory,
        "times": 3600 / (time.process_time() - start),
        "worlds": run.stage + 1,
    }


def frames() -> dict[str, object]:
    """A horde that is kept at its number closes in, and then the frames of 20 s are timed.

    The player walks in a small circle: a bot would leave the horde behind, out of view.
    """
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from editor.painting.play.hud.strips import Hud
    from editor.painting.survivors.scene import SurvivorsScene
    from editor.theme import apply_theme
    from editor.widgets.play import SceneView

    app = QApplication([])
    apply_theme(app, "dark")
    shortcut = Shortcut(wave=15, build={Gear.WHIP: 1, Gear.BONUS_LIFE: 100})
    attempt = SurvivorsAttempt(Setup(mode=Mode.ENDLESS, shortcut=shortcut), seed=1)
    run = attempt.session.run
    scene, view = SurvivorsScene(attempt.session, Hud()), SceneView()
    view.show_scene(scene)
    view.setFixedSize(1600, 900)
    view.show()
    app.processEvents()

    def tick() -> None:
        while attempt.session.offer is not None:
            attempt.choose(take(0))
        attempt.step([run.world.tick // _TICKS_PER_SIDE % 8 + 1])
        scene.observe()

    ticks, times, in_view = [], [], []
    for n in range(50 * TICKS_PER_SECOND):
        run.player.life = run.build.stats.max_life
        while (missing := _HORDE - len(run.world.monsters)) > 0:
            for kind in compose(run.tables, run.wave, run.wave_rng)[:missing]:
                spawn(run, kind)
        if n < 30 * TICKS_PER_SECOND:
            tick()
            continue
        ticks.append(milliseconds(tick))
        for frame in range(_FRAMES_PER_TICK):
            view.clock.blend = frame / _FRAMES_PER_TICK
            times.append(milliseconds(view.repaint) + (0 if frame else ticks[-1]))
        camera = scene.camera(view.rect())
        points = (camera.to_screen(m.x / CELL, m.y / CELL) for m in run.world.monsters)
        in_view.append(sum(view.rect().contains(point.toPoint()) for point in points))
    assert attempt.session.outcome is None
    return {
        "mean": statistics.fmean(times),
        "slow": percentile(times, 0.95),
        "tick": statistics.median(ticks),
        "in_view": statistics.median(in_view),
    }


_CASES = {"challenges": challenges, "hour": hour, "frames": frames}


def main() -> None:
    report, engines = Report("Survivors runs, with a bot"), Engines()

    def measure(case: str, compiled: bool = True) -> dict:
        return engines.run("benchmarks.survivors", case, compiled=compiled)

    fast, slow = measure("challenges"), measure("challenges", compiled=False)
    assert fast["hashes"] == slow["hashes"]
    measured = f"{fast['times']:,.0f} times real time"
    report.add("Four Challenges, compiled", measured, "100 times", fast["times"] >= 100)
    report.add("The same, interpreted", f"{slow['times']:,.0f} times real time")

    for engine, compiled in (("compiled", True), ("interpreted", False)):
        found = measure("frames", compiled)
        mean, slowest = found["mean"], found["slow"]
        report.add(
            f"Mean frame, {_HORDE:,} enemies, 1600x900, {engine}",
            f"{mean:.1f} ms, with {found['in_view']:.0f} in view",
            f"{_FRAME_MS:.1f} ms",
            mean <= _FRAME_MS if compiled else None,
        )
        report.add(
            "The same, p95: a frame with a tick in it",
            f"{slowest:.1f} ms, of which the tick is about {found['tick']:.1f}",
            f"{_FRAME_MS:.1f} ms",
            slowest <= _FRAME_MS if compiled else None,
        )

    endless = measure("hour")
    early, middle, late = endless["memory"]
    report.add(
        f"Memory after an hour of Endless, in {endless['worlds']} worlds",
        f"{late:.0f} MB, at {endless['times']:,.0f} times real time",
        f"{early:.0f} MB at 20:00, {middle:.0f} MB at 40:00",
        late <= 1.1 * early,
    )
    report.show()


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps({**_CASES[sys.argv[1]](), "compiled": is_compiled()}))
    else:
        main()
