"""The engine and its bots: `python -m benchmarks.engine`, with `minigrid` installed.

It builds the compiled engine as `scripts/run` does, and measures that beside the same source
interpreted and beside MiniGrid, taking turns so that all meet the same machine.
"""

import json
import os
import random
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.report import Report, milliseconds
from runtime.engine import is_compiled
from runtime.engine.bots import Skill, make_bot
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.levels.room import Room
from runtime.modes.dungeon.session import DungeonSession
from runtime.modes.dungeon.staging import stage_room

ROOT = Path(__file__).parent.parent
_TURNS = 5
_ENDLESS_LIFE = 10**9


def siege(monsters: int, side: int) -> Room:
    """Chasing, shooting monsters among pillars. None can be killed, so all stay alive."""
    rows = ["".join(".#"[x % 6 > 3 and y % 6 > 3] for x in range(side)) for y in range(side)]
    floor = [(x, y) for y in range(side) for x in range(side) if rows[y][x] == "." and x + y > 6]
    rows[0] = "SE" + rows[0][2:]
    stats = {"life": _ENDLESS_LIFE, "range": 6}
    types = {
        "drone": {"stats": stats, "movement": "advance", "weapons": [{"type": "laser"}]},
        "gunner": {"stats": stats, "movement": "advance", "weapons": [{"type": "cannon"}]},
        "hunter": {"stats": stats, "movement": "constant", "weapons": [{"type": "cannon"}]},
        "mite": {"stats": stats, "movement": "adjacent", "weapons": [{"type": "laser"}]},
    }
    cells = random.Random(1).sample(floor, monsters)
    placed = [{"type": list(types)[n % 4], "at": at} for n, at in enumerate(cells)]
    return Room.model_validate({"map": rows, "monsters": types, "groups": [{"monsters": placed}]})


def play_siege(monsters: int, side: int, ticks: int) -> dict[str, object]:
    rules = standard_ruleset()
    ship = rules.ship.changed(stats=rules.ship.stats.changed(life=_ENDLESS_LIFE))
    stage = stage_room(siege(monsters, side), rules, ships=[ship])
    stage.time_limit = ticks
    session, bot = DungeonSession(stage, 1), make_bot(Skill.REGULAR, 1)
    memory = []
    start = time.process_time()
    for half in (ticks // 2, ticks - ticks // 2):
        for _ in range(half):
            session.step([bot.act(session)])
        memory.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    seconds = time.process_time() - start
    assert len(session.world.monsters) == monsters
    return {
        "rate": ticks / seconds,
        "memory": memory,
        "hash": session.state_hash(),
        "compiled": is_compiled(),
    }


def minigrid_rate(steps: int = 10_000) -> float:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import gymnasium
    import minigrid  # noqa: F401  (It registers its environments.)

    grid, dice = gymnasium.make("MiniGrid-Empty-8x8-v0"), random.Random(1)
    grid.reset(seed=1)
    start = time.process_time()
    for _ in range(steps):
        _, _, ended, cut_short, _ = grid.step(dice.randrange(3))
        if ended or cut_short:
            grid.reset()
    return steps / (time.process_time() - start)


class Engines:
    """Runs a module in a fresh process, on either engine."""

    def __init__(self) -> None:
        launch = [sys.executable, ROOT / "scripts/run", "--version"]
        subprocess.run(launch, check=True, stdout=subprocess.DEVNULL)
        sys.path.append(str(ROOT / "scripts"))
        import compiled_engine
        import environment

        folder = (
            ROOT / ".venv/run/engines" / compiled_engine.fingerprint(environment.read_project())
        )
        self._compiled = {compiled_engine.FOLDER_VARIABLE: str(folder)}

    def run(self, *words: object, compiled: bool = True) -> dict:
        command = [ROOT / ".venv/run/bin/python", "-m", *map(str, words)]
        variables = {**os.environ, **(self._compiled if compiled else {})}
        done = subprocess.run(command, env=variables, cwd=ROOT, check=True, stdout=subprocess.PIPE)
        answer = json.loads(done.stdout)
        assert answer["compiled"] == compiled
        return answer

    def siege(self, monsters: int, side: int, ticks: int, compiled: bool = True) -> dict:
        return self.run("benchmarks.engine", monsters, side, ticks, compiled=compiled)


def main() -> None:
    report, engines = Report("The engine, with a regular bot"), Engines()
    assert engines.siege(20, 32, 2000)["hash"] == engines.siege(20, 32, 2000, False)["hash"]
    turns = [
        (
            engines.siege(20, 32, 100_000)["rate"],
            engines.siege(20, 32, 5_000, compiled=False)["rate"],
            engines.siege(200, 32, 10_000)["rate"],
            minigrid_rate(),
        )
        for _ in range(_TURNS)
    ]
    ours, slow, crowded, peer = (statistics.median(each) for each in zip(*turns, strict=True))
    measured = f"{ours:,.0f} ticks/s, {ours / peer:.1f} times"
    report.add(
        "20 monsters, compiled", measured, f"MiniGrid: {peer:,.0f} steps/s", ours >= 10 * peer
    )
    measured = f"compiled is {ours / slow:.1f} times as fast"
    report.add("20 monsters, interpreted", measured, f"{slow:,.0f} ticks/s", ours >= 4 * slow)
    measured = f"{ours / crowded:.1f} times the time"
    report.add("200 monsters", measured, f"{crowded:,.0f} ticks/s", ours <= 12 * crowded)

    vast = engines.siege(20, 512, 40_000)
    half, whole = vast["memory"]
    measured = f"{whole:.0f} MB after 40,000 ticks, at {vast['rate']:,.0f} ticks/s"
    report.add("512x512", measured, f"{half:.0f} MB after half", whole <= 1.1 * half)

    rate = ("editor", "rate", "sample_levels/carousel.room.yaml", "--runs", 200, "--json")
    for jobs in (1, 2):
        took = statistics.median(
            milliseconds(lambda jobs=jobs: engines.run(*rate, "--jobs", jobs)) for _ in range(3)
        )
        met = took <= 3000 if jobs == 2 else None
        report.add(f"rate --runs 200 --jobs {jobs}", f"{took / 1000:.1f} s", "Carousel", met)
    report.show()


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(play_siege(*map(int, sys.argv[1:]))))
    else:
        main()
