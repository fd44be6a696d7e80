"""Batches of bots' runs, as plain data that can leave a worker."""

from collections import Counter
from dataclasses import dataclass, field

from runtime.analysis.rating.observer import CELL_KEY_SHIFT, Observer
from runtime.engine.bots import Skill, make_bot
from runtime.engine.numbers.units import MILLI
from runtime.levels.fields import Cell
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.session import DungeonSession, Stage
from runtime.modes.dungeon.staging import stage_room


@dataclass(frozen=True)
class Death:
    """`attempt.play` with its skill and seed, at the rating's round and party, plays it again."""

    skill: Skill
    seed: int
    tick: int
    cell: Cell
    group: int
    """The index among the room's groups."""
    killer: str


@dataclass(frozen=True)
class Run:
    skill: Skill
    seed: int
    outcome: Outcome
    ticks: int
    damage: float
    """Taken in all, as a share of the party's full life. Repairs can take it above 1."""
    life: tuple[float, ...]
    """The party's share of its full life, each second from 0 and at the end."""
    group_starts: dict[int, int]
    """The tick at which each group was announced, by its index, for those that it reached."""
    deaths: tuple[Death, ...]


@dataclass
class Batch:
    """Some runs, with totals over them. Damage is in thousandths of a point."""

    runs: list[Run] = field(default_factory=list)
    damage_by_type: Counter[str] = field(default_factory=Counter)
    damage_by_cell: Counter[Cell] = field(default_factory=Counter)
    ticks_by_cell: Counter[Cell] = field(default_factory=Counter)

    def add(self, other: "Batch") -> None:
        self.runs += other.runs
        self.damage_by_type += other.damage_by_type
        self.damage_by_cell += other.damage_by_cell
        self.ticks_by_cell += other.ticks_by_cell


def play_batch(
    room: Room, ruleset: Ruleset, skill: Skill, round: int, party: int, seeds: range
) -> Batch:
    stage = stage_room(room, ruleset, round, [ruleset.ship] * party)
    observer = Observer()
    batch = Batch([_play(stage, observer, skill, seed) for seed in seeds])
    for source, damage in observer.damage_by_source.items():
        batch.damage_by_type[stage.specs[source].name] += damage
    batch.damage_by_cell.update({_cell(key): n for key, n in observer.damage_by_cell.items()})
    batch.ticks_by_cell.update({_cell(key): n for key, n in observer.ticks_by_cell.items()})
    return batch


def _play(stage: Stage, observer: Observer, skill: Skill, seed: int) -> Run:
    session = DungeonSession(stage, seed)
    observer.play(session, [make_bot(skill, seed, seat) for seat in range(stage.party)])
    full_life = observer.life[0]
    groups = [wave.index for wave in stage.waves]
    return Run(
        skill=skill,
        seed=seed,
        outcome=session.outcome or Outcome.TIMEOUT,
        ticks=session.world.tick,
        damage=observer.damage / full_life,
        life=tuple(life * MILLI // full_life / MILLI for life in observer.life),
        group_starts=dict(zip(groups, observer.wave_starts, strict=False)),
        deaths=tuple(
            Death(skill, seed, tick, _cell(key), groups[wave], stage.specs[killer].name)
            for tick, key, wave, killer in observer.deaths
        ),
    )


def _cell(key: int) -> Cell:
    y, x = divmod(key, 1 << CELL_KEY_SHIFT)
    return x, y
