"""Plays one run with bots and notes what happens. It runs every tick, so the wheel compiles it."""

from typing import Final

from runtime.engine.bots.base import Bot
from runtime.engine.entities import Player
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CELL_SHIFT, TICKS_PER_SECOND
from runtime.modes.dungeon.session import DungeonSession

CELL_KEY_SHIFT: Final = 10
"""A cell's key is its row shifted this far, plus its column."""
PATH_SAMPLE_TICKS: Final = 2


class Observer:
    """The maps add up over every run that it plays. The lists are of the last one."""

    def __init__(self) -> None:
        self.damage_by_cell: dict[int, int] = {}
        self.damage_by_source: dict[int, int] = {}
        self.ticks_by_cell: dict[int, int] = {}
        self.life: list[int] = []
        """The party's life, each second from 0."""
        self.wave_starts: list[int] = []
        self.deaths: list[list[int]] = []
        """Each as its tick, cell key, wave, and the killer's spec."""
        self.damage = 0

    def play(self, session: DungeonSession, bots: list[Bot]) -> None:
        world = session.world
        last_player = world.players[-1].id
        self.life, self.wave_starts, self.deaths = [_party_life(world.players)], [0], []
        self.damage = 0
        while not _is_over(session):
            session.step([bot.act(session) for bot in bots])
            for event in world.events:
                if event.kind is EventKind.GROUP:
                    self.wave_starts.append(world.tick)
                elif event.kind is EventKind.HIT and event.unit <= last_player:
                    self.damage += event.amount
                    _add(self.damage_by_cell, _key(event.x, event.y), event.amount)
                    _add(self.damage_by_source, event.source, event.amount)
                elif event.kind is EventKind.DEATH and event.unit <= last_player:
                    wave = len(self.wave_starts) - 1
                    self.deaths.append([world.tick, _key(event.x, event.y), wave, event.source])
            if world.tick % PATH_SAMPLE_TICKS == 0:
                for player in world.players:
                    if player.life > 0:
                        _add(self.ticks_by_cell, _key(player.x, player.y), PATH_SAMPLE_TICKS)
            if world.tick % TICKS_PER_SECOND == 0 or _is_over(session):
                self.life.append(_party_life(world.players))


def _is_over(session: DungeonSession) -> bool:
    return session.outcome is not None


def _party_life(players: list[Player]) -> int:
    return sum(player.life for player in players)


def _key(x: int, y: int) -> int:
    return ((y >> CELL_SHIFT) << CELL_KEY_SHIFT) + (x >> CELL_SHIFT)


def _add(totals: dict[int, int], key: int, amount: int) -> None:
    totals[key] = totals.get(key, 0) + amount
