"""Levels, rarity by luck, reward screens, and what taking a reward does."""

from typing import Final

from runtime.engine.numbers.units import CERTAIN, MILLI
from runtime.modes.survivors.play.notices import News, tell
from runtime.modes.survivors.play.player.gear import Passive, Weapon
from runtime.modes.survivors.play.player.offer import REROLL, Offer, Option, Origin, take
from runtime.modes.survivors.play.player.stats import refresh, scaled
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.vocabulary import PASSIVES, WEAPONS, Gear, Rarity

_OPTIONS: Final = 3


def gain_experience(run: Run, amount: int) -> None:
    """Whole points. What is left over a level counts toward the next."""
    build, switches = run.build, run.tables.switches
    factor = build.stats.experience if switches.experience_bonus_applies else CERTAIN
    build.experience += scaled(amount * MILLI, factor)
    gained = 0
    while build.experience >= build.needed:
        build.experience -= build.needed
        _next_level(run)
        gained += 1
    if gained:
        tell(run, News.LEVEL, build.level)
        for _ in range(gained if switches.screen_per_level else 1):
            open_offer(run, Origin.LEVEL)


def gain_level(run: Run) -> None:
    """The free level that a scorpion's death gives."""
    _next_level(run)
    tell(run, News.LEVEL, run.build.level)
    if run.tables.switches.boss_level_opens_screen:
        open_offer(run, Origin.LEVEL)


def roll_rarity(run: Run, more_luck: int = 0) -> Rarity:
    luck = run.build.stats.luck + more_luck
    return Rarity(run.tables.rarity(luck, run.world.rng.below(CERTAIN)))


def candidates(run: Run, passives_only: bool) -> list[Gear]:
    """What a reward may be: gear that is held or has a free slot, and is not banned."""
    build, switches = run.build, run.tables.switches
    fitting: list[Gear] = []
    if not passives_only:
        has_room = len(build.weapons) < build.weapon_slots
        fitting += [gear for gear in WEAPONS if has_room or build.weapon(gear) is not None]
    offered: list[Gear] = list(PASSIVES)
    if switches.twilight_coin_is_offered:
        offered.append(Gear.TWILIGHT_COIN)
    has_room = len(build.slotted_passives()) < build.passive_slots
    fitting += [gear for gear in offered if has_room or build.passive(gear) is not None]
    allowed = [gear for gear in fitting if gear not in build.banned]
    return allowed if allowed or switches.bans_always_hold else fitting


def open_offer(run: Run, origin: Origin, least: Rarity = Rarity.COMMON) -> None:
    run.build.offers.append(Offer(origin, least))
    _show_next(run)


def answer(run: Run, option: str) -> bool:
    """False, with nothing changed, unless it is one of the open screen's `answers()`."""
    build = run.build
    offer = build.offer
    if offer is None or option not in offer.answers():
        return False
    if option == REROLL:
        build.rerolls -= 1
        offer.options = []
    else:
        index = int(option.partition(":")[2])
        chosen = offer.options[index]
        if option == take(index):
            grant(run, chosen.gear, chosen.rarity, offer.origin is Origin.CHEST)
            build.offers.pop(0)
        else:
            _ban(run, offer, chosen.gear)
    _show_next(run)
    return True


def preview(run: Run, gear: Gear, rarity: Rarity, from_chest: bool) -> Option:
    """What `grant` would make of it."""
    if gear in run.tables.weapons:
        table, weapon = run.tables.weapons[gear], run.build.weapon(gear)
        if weapon is not None:
            damage = table.upgraded(weapon.damage, rarity.value)
            return Option(gear, rarity, weapon.level + 1, weapon.damage, damage)
        steps = rarity.value - 1 if run.tables.switches.new_weapons_keep_rarity else 0
        return Option(gear, rarity, 1, 0, table.upgraded(table.damage, steps))
    passive = run.build.passive(gear) or _new_passive(run, gear, from_chest, True)
    amount = passive.amount + passive.base * rarity.value
    return Option(gear, rarity, passive.level + 1, passive.amount, amount)


def grant(run: Run, gear: Gear, rarity: Rarity, from_chest: bool = False) -> None:
    """New gear, or one more level of it. The caller has made sure of a slot."""
    build = run.build
    if gear in run.tables.weapons:
        option, weapon = preview(run, gear, rarity, from_chest), build.weapon(gear)
        if weapon is None:
            build.weapons.append(Weapon(gear, option.after))
        else:
            weapon.level, weapon.damage = option.level, option.after
        _announce(run, gear, rarity, option.level)
        return
    passive = build.passive(gear)
    if passive is None:
        passive = _new_passive(run, gear, from_chest, True)
        build.passives.append(passive)
    _improve(run, passive, rarity)


def grant_unslotted(run: Run, gear: Gear) -> None:
    passive = _new_passive(run, gear, False, False)
    run.build.passives.append(passive)
    _improve(run, passive, Rarity.COMMON)


def grant_from_chest(run: Run, more_luck: int = 0) -> None:
    """A passive with no choice, as a shrine or a loot chest gives it."""
    pool = candidates(run, True)
    if pool:
        grant(run, pool[run.world.rng.below(len(pool))], roll_rarity(run, more_luck), True)
        # A screen opened earlier in this tick may show gear whose slot has just been taken.
        for offer in run.build.offers:
            offer.options = []
        _show_next(run)
    else:
        tell(run, News.NOTHING_TO_GIVE)


def _next_level(run: Run) -> None:
    run.build.level += 1
    run.build.needed = run.tables.experience(run.build.level) * MILLI


def _new_passive(run: Run, gear: Gear, from_chest: bool, slotted: bool) -> Passive:
    table = run.tables.passives[gear]
    return Passive(gear, table.chest_base if from_chest else table.base, slotted)


def _improve(run: Run, passive: Passive, rarity: Rarity) -> None:
    gain, stats = passive.base * rarity.value, run.build.stats
    passive.level += 1
    passive.amount += gain
    life_before = stats.max_life
    refresh(run)
    if run.player.life > 0:
        run.player.life += stats.max_life - life_before
    _announce(run, passive.gear, rarity, gain)


def _announce(run: Run, gear: Gear, rarity: Rarity, amount: int) -> None:
    notice = tell(run, News.GEAR, amount)
    notice.gear, notice.rarity = gear, rarity


def _ban(run: Run, offer: Offer, gear: Gear) -> None:
    """The other options stay where they are."""
    build = run.build
    build.bans -= 1
    if gear not in build.banned:
        build.banned.append(gear)
    tell(run, News.BANNED).gear = gear
    pool = candidates(run, offer.origin is Origin.CHEST)
    if not pool:
        offer.options = []
    for index in range(len(offer.options)):
        if offer.options[index].gear is gear:
            offer.options[index] = _draw(run, offer, pool)


def _show_next(run: Run) -> None:
    """Draws the first screen's options if it has none. A screen with nothing to offer closes."""
    build = run.build
    while build.offers and not build.offers[0].options:
        offer = build.offers[0]
        pool = candidates(run, offer.origin is Origin.CHEST)
        if pool:
            for _ in range(_OPTIONS):
                offer.options.append(_draw(run, offer, pool))
        else:
            build.offers.pop(0)
            tell(run, News.NOTHING_TO_GIVE)
    if build.offers:
        build.offers[0].bans, build.offers[0].rerolls = build.bans, build.rerolls


def _draw(run: Run, offer: Offer, pool: list[Gear]) -> Option:
    """Gear is shown twice only when there is nothing else."""
    shown = [option.gear for option in offer.options]
    choices = [gear for gear in pool if gear not in shown] or pool
    gear = choices[run.world.rng.below(len(choices))]
    rarity = Rarity(max(offer.least.value, roll_rarity(run).value))
    return preview(run, gear, rarity, offer.origin is Origin.CHEST)
