"""What lies on the ground: how it reaches the player, and what it does then."""

from collections.abc import Iterator
from typing import Final

from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import angle_of, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.modes.survivors.play.player.rewards import gain_experience
from runtime.modes.survivors.play.player.wounds import heal
from runtime.modes.survivors.play.run import Drop, Run, clear_enemies, start_magnet
from runtime.modes.survivors.vocabulary import DropKind

MOST_DROPS: Final = 600
"""Past this many on the ground, the farther half is tidied away."""

_KINDS: Final = list(DropKind)
_POWDER_TICKS: Final = 3 * TICKS_PER_SECOND
_POWDER_SPEED: Final = CELL // 2
_GATHERING_SPEED: Final = CELL // 16
"""What a drop gains in each tick of flight, so that one from afar still arrives soon."""


def advance_drops(run: Run) -> None:
    table, player = run.tables.drops, run.player
    pickup: i64 = table.pickup
    attraction: i64 = table.attraction
    flight: i64 = table.flight
    has_magnet = run.world.tick <= run.magnet_until
    taken: list[Drop] = []
    kept: list[Drop] = []
    lying = 0
    for drop in run.drops:
        kind = drop.kind
        if kind is DropKind.POWDER:
            if _blow(drop):
                kept.append(drop)
            continue
        dx, dy = player.x - drop.x, player.y - drop.y
        distance2 = dx * dx + dy * dy
        is_near = distance2 <= attraction * attraction
        is_drawn = (
            drop.flown > 0
            or kind is DropKind.EMERALD
            or (kind is DropKind.SHARD and (is_near or has_magnet))
            or (kind is DropKind.ECHO and is_near)
        )
        step = flight + drop.flown * _GATHERING_SPEED if is_drawn else 0
        if distance2 <= (pickup + step) * (pickup + step):
            taken.append(drop)
            continue
        kept.append(drop)
        if is_drawn:
            _fly(drop, angle_of(dx, dy), step)
        else:
            lying += 1
    run.drops = kept
    if lying > MOST_DROPS:
        _tidy(run)
    if taken:
        collect(run, taken)


def collect(run: Run, drops: list[Drop]) -> None:
    """The shards of one tick are one gain, which opens one reward screen at most."""
    shards = 0
    for drop in drops:
        kind = drop.kind
        run.world.emit(EventKind.LOOT, drop.x, drop.y, run.player.id, drop.value, 0, kind.value)
        if kind is DropKind.SHARD:
            shards += drop.value
        elif kind is DropKind.EMERALD:
            run.emeralds += drop.value
        elif kind is DropKind.ECHO:
            run.echoes += drop.value
        elif kind is DropKind.CHICKEN:
            heal(run, run.tables.drops.chicken_heals)
        elif kind is DropKind.MAGNET:
            start_magnet(run)
        elif kind is DropKind.NUKE:
            clear_enemies(run)
    if shards:
        gain_experience(run, shards)


def pack_drops(drops: list[Drop]) -> list[int]:
    packed = [len(drops)]
    for drop in drops:
        packed += [drop.id, _KINDS.index(drop.kind), drop.x, drop.y, drop.value]
        packed += [drop.flown, drop.to_x, drop.to_y]
    return packed


def read_drops(values: Iterator[int]) -> list[Drop]:
    drops = []
    for _ in range(next(values)):
        drop = Drop(next(values), _KINDS[next(values)], next(values), next(values), next(values))
        drop.flown, drop.to_x, drop.to_y = next(values), next(values), next(values)
        drops.append(drop)
    return drops


def _blow(powder: Drop) -> bool:
    """It only points the way to a portal, so it fades before long. False once it has."""
    dx, dy = powder.to_x - powder.x, powder.to_y - powder.y
    _fly(powder, angle_of(dx, dy), _POWDER_SPEED)
    return powder.flown < _POWDER_TICKS and dx * dx + dy * dy > CELL * CELL


def _fly(drop: Drop, angle: i64, step: i64) -> None:
    drop.flown += 1
    drop.x += x_part(angle, step)
    drop.y += y_part(angle, step)


def _tidy(run: Run) -> None:
    """Far shards become one heap, and far echoes another, with nothing lost. The rest spoils."""
    x, y, drops = run.player.x, run.player.y, run.drops
    by_distance = sorted(
        (int(d.x - x) ** 2 + int(d.y - y) ** 2, n) for n, d in enumerate(drops) if not d.flown
    )
    heaps: dict[DropKind, Drop] = {}
    for _, index in by_distance[MOST_DROPS // 2 :]:
        drop = drops[index]
        if drop.kind is DropKind.SHARD or drop.kind is DropKind.ECHO:
            heap = heaps.setdefault(drop.kind, drop)
            if heap is drop:
                continue
            heap.value += drop.value
        drop.value = 0
    run.drops = [drop for drop in drops if drop.value]
