"""The player's start, and its part of a tick."""

from runtime.engine.numbers.units import CERTAIN, MILLI
from runtime.modes.survivors.play.player.build import Build
from runtime.modes.survivors.play.player.jumping import move
from runtime.modes.survivors.play.player.rewards import grant
from runtime.modes.survivors.play.player.stats import refresh
from runtime.modes.survivors.play.player.weapons import advance_weapons, hold_weapons
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.visits.places import look_around
from runtime.modes.survivors.vocabulary import STARTING_WEAPON, Calling, Gear, Rarity, Upgrade


def equip(run: Run, calling: Calling, upgrades: dict[Upgrade, int]) -> None:
    """Gives the run its build, from a class and the rank of each upgrade."""
    own, steps = run.tables.player, run.tables.upgrade_steps
    bought = {upgrade: upgrades.get(upgrade, 0) * steps.get(upgrade, 0) for upgrade in Upgrade}
    build = run.build = Build()
    build.base_life = own.life + bought[Upgrade.LIFE] * MILLI
    build.base_luck = bought[Upgrade.LUCK] * MILLI
    build.base_speed = CERTAIN + bought[Upgrade.SPEED] * MILLI
    build.weapon_slots = own.weapon_slots + bought[Upgrade.WEAPON_SLOTS]
    build.passive_slots = own.passive_slots + bought[Upgrade.PASSIVE_SLOTS]
    build.lives = bought[Upgrade.EXTRA_LIVES]
    build.bans, build.rerolls = bought[Upgrade.BANS], bought[Upgrade.REROLLS]
    build.needed = run.tables.experience(1) * MILLI
    refresh(run)
    run.player.life, run.player.barrier = build.stats.max_life, build.stats.max_shield
    grant_build(run, {STARTING_WEAPON[calling]: 1})


def grant_build(run: Run, levels: dict[Gear, int]) -> None:
    """Raises gear to a level by common upgrades, without a word, and adds the slots it needs."""
    build, told = run.build, len(run.world.events)
    for gear in Gear:
        weapon, passive = build.weapon(gear), build.passive(gear)
        level = weapon.level if weapon is not None else passive.level if passive is not None else 0
        for _ in range(level, levels.get(gear, 0)):
            grant(run, gear, Rarity.COMMON)
    build.weapon_slots = max(build.weapon_slots, len(build.weapons))
    build.passive_slots = max(build.passive_slots, len(build.slotted_passives()))
    del run.world.events[told:]


def advance_hero(run: Run, controls: int) -> None:
    """In place of the engine's `advance_player`. Stopped time holds the weapons, not the legs."""
    player = run.player
    x, y = player.x, player.y
    move(run, controls)
    player.vx, player.vy = player.x - x, player.y - y
    look_around(run)
    if run.is_frozen():
        hold_weapons(run)
    else:
        advance_weapons(run)
