"""What points of interest and loot chests give."""

from typing import Final

from runtime.engine.numbers.native import i64
from runtime.modes.survivors.figures import LootTable
from runtime.modes.survivors.play.notices import News, tell
from runtime.modes.survivors.play.player.rewards import (
    gain_experience,
    grant,
    grant_from_chest,
    grant_unslotted,
)
from runtime.modes.survivors.play.player.stats import refresh
from runtime.modes.survivors.play.run import Run, clear_enemies, spill
from runtime.modes.survivors.vocabulary import PASSIVES, DropKind, Gear, Prize, Rarity

_SEALED: Final = [Gear.LUCK, Gear.SHADOW_STEP, Gear.SHADOW_JUMP, Gear.EBONY_HEART]
_LOST: Final = [*PASSIVES, Gear.TWILIGHT_COIN]


def open_loot(run: Run, loot: LootTable, x: i64, y: i64) -> None:
    """A structure's chest, or what a nightmare scorpion leaves."""
    grant_from_chest(run, loot.luck)
    spill(run, DropKind.SHARD, x, y, loot.shards)


def claim(run: Run, prize: Prize) -> None:
    build, player, table = run.build, run.player, run.tables.prizes
    notice = tell(run, News.PRIZE)
    notice.prize = prize
    if prize is Prize.SOUL_CACHE:
        run.echoes += table.echoes
        notice.amount = table.echoes
    elif prize is Prize.EXTRA_LIFE:
        build.lives += 1
        notice.amount = build.lives
    elif prize is Prize.GEYSER:
        gain_experience(run, table.experience)
        notice.amount = table.experience
    elif prize is Prize.SEALED_SHARD:
        grant_unslotted(run, _one_of(run, _SEALED))
    elif prize is Prize.LOST_PASSIVE:
        grant_unslotted(run, _one_of(run, _lost_passives(run)))
    elif prize is Prize.FEAST:
        player.life = build.stats.max_life
        player.barrier += build.stats.max_shield
    elif prize is Prize.ARCANE_SHARD:
        _absorb_shard(run)
    elif prize is Prize.NUKE:
        clear_enemies(run)
    elif prize is Prize.BANNER:
        clear_enemies(run, table.banner_radius)
    elif prize is Prize.WEAPON_STONE:
        _use_stone(run, [weapon.gear for weapon in build.weapons], True)
    elif prize is Prize.PASSIVE_STONE:
        held = [passive.gear for passive in build.slotted_passives()]
        _use_stone(run, held, run.tables.switches.passive_stone_is_common)
    else:
        run.tributes += 1
        notice.amount = run.tributes


def _one_of(run: Run, choices: list[Gear]) -> Gear:
    return choices[run.world.rng.below(len(choices))]


def _lost_passives(run: Run) -> list[Gear]:
    build = run.build
    counts_all = run.tables.switches.lost_passives_never_repeat
    held = [passive.gear for passive in build.passives if passive.slotted or counts_all]
    return [gear for gear in _LOST if gear not in held] or _LOST


def _absorb_shard(run: Run) -> None:
    build, table = run.build, run.tables.prizes
    drawn = run.world.rng.below(3)
    if drawn == 0:
        build.arcane_area += 1
        tell(run, News.ARCANE_AREA, table.arcane_area)
    elif drawn == 1:
        build.arcane_tempo += 1
        tell(run, News.ARCANE_TEMPO, table.arcane_tempo)
    else:
        build.arcane_critical += 1
        tell(run, News.ARCANE_CRITICAL, table.arcane_critical)
    refresh(run)


def _use_stone(run: Run, held: list[Gear], is_common: bool) -> None:
    gear, events = _one_of(run, held), run.world.events
    first, total = len(events), 0
    for step in range(1, run.tables.prizes.stone_levels + 1):
        # One notice tells of all the levels.
        del events[first:]
        rarity = Rarity.COMMON if is_common else Rarity(min(step, Rarity.LEGENDARY.value))
        grant(run, gear, rarity)
        total += events[first].amount
        if gear not in run.tables.weapons:
            events[first].amount = total
