"""The dodge solver, beside the engine's own walking: `python -m benchmarks.dodge`."""

from functools import partial
from itertools import product

import numpy as np

from benchmarks.report import Report, median_ms, milliseconds
from runtime.analysis.dodge.bosses import dodge_boss, reachable
from runtime.checks import fairness
from runtime.checks.survey import Survey
from runtime.engine import is_compiled
from runtime.engine.controls import heading_of
from runtime.engine.entities import Player
from runtime.engine.numbers.units import centre_of, length, length_per_tick
from runtime.engine.space.motion import walk
from runtime.formats.boss_yaml import load_boss
from runtime.formats.room_yaml import load_room
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.levels.boss import Boss
from runtime.levels.room import Room
from runtime.modes.boss.encounter import arena_room
from runtime.modes.dungeon.staging import stage_room
from sample_levels import boss_paths, sample_paths

WALK = 4.317


def run_straight_on_the_engine(boss: Boss) -> None:
    """The baseline: a standing player tries eight straight runs out of one circle, per cell."""
    room = arena_room(boss)
    stage = stage_room(room, standard_ruleset())
    step, radius = length_per_tick(WALK), length(5)
    for (row, column), direction in product(np.argwhere(reachable(room)).tolist(), range(1, 9)):
        x, y = centre_of(column), centre_of(row)
        player = Player(1, stage.specs[0], x, y)
        for _ in range(30):
            walk(stage.navigator.terrain, player, heading_of(direction), step)
            if (player.x - x) ** 2 + (player.y - y) ** 2 > radius**2:
                break


def check_fairness(room: Room) -> None:
    list(fairness.check(Survey(room, standard_ruleset(), None)))


def vast_room() -> Room:
    rows = ["".join(".#"[x % 16 == y % 16 == 7] for x in range(512)) for y in range(512)]
    places = [{"type": "sun", "at": [n * 7 % 500, n // 10]} for n in range(5000)]
    sun = {"global_attack": {"warning": 1}, "weapons": [{"type": "blast"}]}
    return Room.model_validate(
        {
            "map": ["S" + rows[0][1:], *rows[1:]],
            "monsters": {"sun": sun},
            "groups": [{"monsters": places}],
        }
    )


def main() -> None:
    report = Report(f"Dodge solver ({'compiled' if is_compiled() else 'interpreted'} engine)")
    bosses = {boss.name: boss for boss in map(load_boss, boss_paths())}
    angel = bosses.pop("Angel of Death")
    time = median_ms(partial(dodge_boss, angel, speed=WALK), 5)
    baseline = milliseconds(partial(run_straight_on_the_engine, angel))
    report.add("The Angel at a walk, radius 33", f"{time:.0f} ms", "1000 ms", time <= 1000)
    report.add("Baseline: one circle, straight runs only, on the engine", f"{baseline:.0f} ms")
    for name, boss in bosses.items():
        report.add(name, f"{median_ms(partial(dodge_boss, boss), 3):.0f} ms")
    slowest = max(median_ms(partial(check_fairness, load_room(p)), 3) for p in sample_paths())
    report.add("unfair-attack, slowest sample room", f"{slowest:.0f} ms")
    vast = milliseconds(partial(check_fairness, vast_room()))
    report.add("unfair-attack, 512x512 with 5,000 attackers", f"{vast:.0f} ms")
    report.show()


if __name__ == "__main__":
    main()
