"""A run's tick: the order in which its rules act, and its whole state as integers."""

from collections.abc import Iterator

from runtime.engine.entities import NOBODY, Monster
from runtime.engine.events import Event
from runtime.engine.numbers.angles import angle_of
from runtime.engine.numbers.rng import Rng
from runtime.engine.session import Session
from runtime.engine.tick.hazards import advance_hazards
from runtime.engine.tick.stasis import hold_monster, hold_still
from runtime.engine.tick.weapons import advance_shots
from runtime.engine.world import Snapshot
from runtime.levels.vocabulary import Outcome
from runtime.limits import MAX_REPLAY_TICKS
from runtime.modes.survivors.play.bosses import raise_scorpion
from runtime.modes.survivors.play.drops import advance_drops, pack_drops, read_drops
from runtime.modes.survivors.play.ghosts import advance_ghosts
from runtime.modes.survivors.play.horde import advance_horde, bury
from runtime.modes.survivors.play.player.hero import advance_hero
from runtime.modes.survivors.play.player.offer import Offer
from runtime.modes.survivors.play.player.rewards import answer
from runtime.modes.survivors.play.player.stats import refresh
from runtime.modes.survivors.play.player.wounds import tend
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.spoils import pay_for_deaths
from runtime.modes.survivors.play.stages import Atlas, lay_ground, leave
from runtime.modes.survivors.play.visits.places import advance_places
from runtime.modes.survivors.play.waves import advance_waves


class SurvivorsSession(Session):
    def __init__(self, run: Run, atlas: Atlas) -> None:
        super().__init__(run.world)
        self.run = run
        self._atlas = atlas
        self._untold: list[Event] = []

    @property
    def offer(self) -> Offer | None:
        """The reward screen that waits for an answer. Meanwhile `step` does nothing."""
        return self.run.build.offer if self.outcome is None else None

    def choose(self, option: str) -> bool:
        """Its notices come with the next tick, since this one's events may have been read."""
        events = self.world.events
        told = len(events)
        is_taken = self.outcome is None and answer(self.run, option)
        self._untold += events[told:]
        del events[told:]
        return is_taken

    def step(self, inputs: list[int]) -> None:
        if self.outcome is not None or self.offer is not None:
            return
        run, world = self.run, self.world
        world.tick += 1
        world.events, self._untold = self._untold, []
        if world.tick <= run.starts_at:
            return
        is_frozen = run.is_frozen()
        world.crowd.rebuild(world.monsters)
        advance_hero(run, inputs[0])
        player = run.player
        run.course = angle_of(player.vx, player.vy) if player.vx or player.vy else -1
        advance_places(run, inputs[0])
        if is_frozen:
            self._hold_enemies()
        else:
            self._advance_enemies()
        self.apply_rules()

    def apply_rules(self) -> None:
        run, world = self.run, self.world
        tend(run)
        if run.player.life > 0:
            advance_drops(run)
        if world.has_dead:
            pay_for_deaths(run)
            bury(run)
        if run.is_won:
            self.outcome = Outcome.CLEARED
        elif run.player.life == 0:
            self.outcome = Outcome.DIED
        elif world.tick >= MAX_REPLAY_TICKS:
            self.outcome = Outcome.TIMEOUT
        elif 0 < run.leaves_at <= world.tick:
            leave(run, self._atlas)

    def pack(self) -> list[int]:
        run = self.run
        packed = [
            *run.bestiary.pack(),
            *[run.stage, run.world_number, run.time, run.world_time, run.wave, run.course],
            *[run.sacrifices, run.emeralds, run.echoes, run.tributes, run.kills, int(run.is_won)],
            *[run.leaves_at, run.frozen_until, run.magnet_until, run.last_drop],
            *[run.boss_rarity, run.boss_at, run.boss_x, run.boss_y],
            NOBODY if run.boss is None else run.boss.id,
            *run.wave_rng.pack(),
            *run.drop_rng.pack(),
            *pack_drops(run.drops),
            len(run.ghosts),
        ]
        for ghost in run.ghosts:
            packed += [ghost.id, ghost.spec.index, ghost.x, ghost.y]
            packed += [ghost.facing, ghost.life, ghost.contact_ready]
        return packed + run.build.pack() + run.sites.pack()

    def restore(self, snapshot: Snapshot) -> None:
        # The world's monsters need their specs before they can be made.
        self.run.bestiary.unpack(iter(snapshot[0][1]))
        super().restore(snapshot)
        self._untold = []

    def unpack(self, values: list[int]) -> None:
        run, world, read = self.run, self.world, iter(values)
        run.player = world.players[0]
        run.bestiary.unpack(read)
        stage, number = next(read), next(read)
        if stage != run.stage or number != run.world_number:
            run.stage, run.world_number = stage, number
            lay_ground(run, self._atlas.terrain(stage, number))
        run.time, run.world_time, run.wave = next(read), next(read), next(read)
        run.course, run.sacrifices, run.emeralds = next(read), next(read), next(read)
        run.echoes, run.tributes, run.kills = next(read), next(read), next(read)
        run.is_won, run.leaves_at, run.frozen_until = next(read) != 0, next(read), next(read)
        run.magnet_until, run.last_drop, run.boss_rarity = next(read), next(read), next(read)
        run.boss_at, run.boss_x, run.boss_y = next(read), next(read), next(read)
        boss = next(read)
        run.boss = next((monster for monster in world.monsters if monster.id == boss), None)
        run.wave_rng, run.drop_rng = _read_rng(read), _read_rng(read)
        run.drops = read_drops(read)
        run.ghosts = [self._read_ghost(read) for _ in range(next(read))]
        run.build.unpack(read)
        run.sites.unpack(read)
        refresh(run)

    def _advance_enemies(self) -> None:
        run, world = self.run, self.world
        advance_waves(run)
        if 0 < run.boss_at <= world.tick:
            raise_scorpion(run)
        advance_shots(world)
        advance_horde(run)
        advance_hazards(world)
        advance_ghosts(run)
        run.time += 1
        run.world_time += 1
        run.wave = run.tables.wave_level(run.time)

    def _hold_enemies(self) -> None:
        run = self.run
        hold_still(self.world)
        for ghost in run.ghosts:
            hold_monster(ghost)
        if run.boss_at:
            run.boss_at += 1

    def _read_ghost(self, values: Iterator[int]) -> Monster:
        ghost = Monster(next(values), self.world.specs[next(values)], next(values), next(values))
        ghost.facing, ghost.life, ghost.contact_ready = next(values), next(values), next(values)
        return ghost


def _read_rng(values: Iterator[int]) -> Rng:
    return Rng(next(values), next(values), next(values), next(values))
