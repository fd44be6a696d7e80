"""The player's life: hits, dodges, shields, healing and second winds."""

from runtime.engine.events import EventKind
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.engine.tick.damage import hurt, kill
from runtime.modes.survivors.play.notices import News, tell
from runtime.modes.survivors.play.player.stats import scaled
from runtime.modes.survivors.play.run import Run, clear_enemies


def tend(run: Run) -> None:
    """Settles the tick's blows, then mends the shield."""
    blows = run.world.blows
    while blows:
        # The heaviest first, so that the recovery from a scratch never stops a blast.
        heaviest = 0
        for index in range(1, len(blows)):
            if blows[index].damage > blows[heaviest].damage:
                heaviest = index
        blow = blows.pop(heaviest)
        wound(run, blow.damage, blow.source)
        if run.world.tick < run.build.recovers_at:
            blows.clear()
    _regenerate(run)


def wound(run: Run, damage: int, source: int) -> None:
    """A hit, which the shield takes before life does."""
    world, player, build, own = run.world, run.player, run.build, run.tables.player
    if damage <= 0 or not _is_exposed(run) or world.tick < build.recovers_at:
        return
    build.recovers_at = world.tick + own.recovery
    if run.tables.switches.dodge_is_rolled and world.rng.roll(build.stats.dodge):
        world.emit(EventKind.MISS, player.x, player.y, player.id, 0, source)
        return
    build.regenerates_at = world.tick + own.shield_delay
    if build.lives and damage >= player.life + player.barrier:
        world.emit(EventKind.HIT, player.x, player.y, player.id, player.life, source)
        _second_wind(run)
        return
    # While the world collects blows, `hurt` would only hand this one back.
    blows, world.blows = world.blows, None
    hurt(world, player, damage, source)
    world.blows = blows


def slay(run: Run, source: int) -> None:
    """A fatal blow whatever the life and the shield, such as a ghost's touch."""
    if not _is_exposed(run):
        return
    if run.build.lives:
        _second_wind(run)
    else:
        kill(run.world, run.player, source)


def heal(run: Run, amount: int) -> None:
    player = run.player
    if player.life > 0:
        player.life = min(player.life + amount, run.build.stats.max_life)


def drain(run: Run, damage: int) -> None:
    """Vampirism is both the chance to heal from a hit, and the share of it that heals."""
    vampirism = run.build.stats.vampirism
    if run.world.rng.roll(vampirism):
        heal(run, scaled(damage, vampirism))


def _is_exposed(run: Run) -> bool:
    return run.player.life > 0 and run.world.tick > run.player.protected_until


def _second_wind(run: Run) -> None:
    player, build = run.player, run.build
    build.lives -= 1
    player.life, player.barrier = build.stats.max_life, build.stats.max_shield
    protection = run.tables.player.revival_protection
    if protection:
        player.protected_until = run.world.tick + protection
    tell(run, News.SECOND_WIND, build.lives)
    clear_enemies(run)


def _regenerate(run: Run) -> None:
    player, stats = run.player, run.build.stats
    mending = run.world.tick - run.build.regenerates_at
    if player.barrier < stats.max_shield and mending > 0 and player.life > 0:
        # The difference of two running totals, so that no rate is lost to rounding.
        total = stats.shield_regeneration * mending
        gain = total // TICKS_PER_SECOND - (total - stats.shield_regeneration) // TICKS_PER_SECOND
        player.barrier = min(player.barrier + gain, stats.max_shield)
