"""Puts the player's side of a run in words: notices, prompts, rewards and stats."""

from dataclasses import dataclass
from typing import Final

from runtime.engine.events import Event
from runtime.engine.numbers.units import CELL, CERTAIN, MILLI, TICKS_PER_SECOND
from runtime.i18n import mark, tr, trn
from runtime.modes.survivors.play.notices import News, Notice
from runtime.modes.survivors.play.player.gear import Passive, Weapon
from runtime.modes.survivors.play.player.offer import Option
from runtime.modes.survivors.play.player.weapons import cooldown_of
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.visits.hourglass import tier_reached, tier_waits
from runtime.modes.survivors.play.visits.places import Prompt
from runtime.modes.survivors.vocabulary import WEAPONS, Gear, Prize, Rarity, SiteKind
from runtime.modes.survivors.wording import effect_of, title_of

_PLAIN_NEWS: Final = {
    News.LEVEL: mark("Level {amount}"),
    News.SECOND_WIND: mark("Second wind! Lives left: {amount}"),
    News.SHRINE_SILENT: mark("The shrine gives nothing."),
    News.SHRINE_GONE: mark("The shrine crumbles."),
    News.HOURGLASS_BEGUN: mark("Stay near the hourglass to earn a reward."),
    News.HOURGLASS_LEFT: mark("You left the hourglass {amount} s too soon."),
    News.SUMMONED: mark("The portal stirs: a scorpion is coming."),
    News.MAGNET: mark("Every shard flies to you."),
    News.TIME_STOP: mark("Time stopped"),
    News.BOSS_ALIVE: mark("Not while a boss is alive."),
    News.PORTAL_SPENT: mark("This world's scorpion is already dead."),
    News.TOO_WEAK: mark("The altar refuses: too little life would be left."),
    News.NOTHING_TO_GIVE: mark("It has nothing that you can take."),
}
_ARCANA: Final = {
    News.ARCANE_AREA: mark("Area arcana: +{amount}% area"),
    News.ARCANE_TEMPO: mark("Tempo arcana: +{amount}% attack speed"),
    News.ARCANE_CRITICAL: mark("Critical arcana: +{amount}% critical chance"),
}
_COUNTED_PRIZES: Final = {
    Prize.SOUL_CACHE: mark("Soul cache: +{amount} soul echoes"),
    Prize.EXTRA_LIFE: mark("Extra life! Lives in reserve: {amount}"),
    Prize.GEYSER: mark("Experience geyser: +{amount} experience"),
    Prize.TRIBUTE: mark("Boss tributes carried: {amount}"),
}


@dataclass(frozen=True)
class StatLine:
    section: str
    name: str
    value: str
    gear: Gear | None = None


def notice_text(event: Event) -> str:
    """Nothing for an event that is no notice, or that needs no words."""
    if not isinstance(event, Notice):
        return ""
    if event.gear is not None:
        name = title_of(event.gear)
        if event.news is News.BANNED:
            return tr("Banned: {name}", name=name)
        if event.gear in WEAPONS:
            return tr("{name}, level {level}", name=name, level=event.amount)
        return tr("{name}: {effect}", name=name, effect=effect_of(event.gear, event.amount))
    if event.prize is not None:
        template = _COUNTED_PRIZES.get(event.prize)
        return tr(template, amount=event.amount) if template else title_of(event.prize)
    if event.rarity is not None:
        return tr("Hourglass: {rarity} reached", rarity=title_of(event.rarity))
    return _news_text(event.news, event.amount)


def prompt_text(prompt: Prompt) -> str:
    """What "use" does here. `refusal_text` says why it would not."""
    site, price = prompt.site, prompt.price
    if site.kind is SiteKind.CHEST:
        return trn("Open the chest for {n} emerald", "Open the chest for {n} emeralds", price)
    if site.kind is SiteKind.SHRINE:
        return trn(
            "Pray at the shrine for {n} emerald", "Pray at the shrine for {n} emeralds", price
        )
    if site.kind is SiteKind.BLOOD_ALTAR:
        return tr("Give the altar {life} life", life=_decimal(price))
    if site.kind is SiteKind.PORTAL:
        return tr("Summon the scorpion")
    if site.kind is SiteKind.VASE:
        return tr("Break the vase")
    return tr("Claim: {name}", name=title_of(site.prize or site.kind))


def refusal_text(prompt: Prompt) -> str:
    return "" if prompt.refusal is None else _news_text(prompt.refusal, prompt.missing)


def hourglass_text(run: Run) -> str:
    """How far the next rarity is. Nothing outside an hourglass."""
    reached = tier_reached(run)
    # A token taken at a reward screen can end the wait before the next tick pays for it.
    if run.sites.hourglass is None or reached is Rarity.LEGENDARY:
        return ""
    seconds = -((run.sites.waited - tier_waits(run)[reached - 1]) // TICKS_PER_SECOND)
    rarity = title_of(Rarity(reached + 1))
    return tr("Hourglass: {rarity} in {seconds} s", rarity=rarity, seconds=seconds)


def option_text(option: Option) -> str:
    """What taking it adds."""
    if option.gear not in WEAPONS:
        return effect_of(option.gear, option.after - option.before)
    if option.level == 1:
        return tr("{damage} damage a hit", damage=_decimal(option.after))
    before, after = _decimal(option.before), _decimal(option.after)
    return tr("Damage: {before} → {after}", before=before, after=after)


def held_text(run: Run, held: Weapon | Passive) -> str:
    """The whole effect of a piece of gear."""
    if isinstance(held, Passive):
        return effect_of(held.gear, held.amount)
    seconds = _decimal(cooldown_of(run, held.gear) * MILLI // TICKS_PER_SECOND)
    values = {"damage": _decimal(held.damage), "seconds": seconds}
    if held.gear in (Gear.WHIP, Gear.CROSSBOW):
        count = run.tables.weapons[held.gear].count_at(held.level)
        return tr("{count} × {damage} damage every {seconds} s", count=count, **values)
    return tr("{damage} damage every {seconds} s", **values)


def stat_lines(run: Run) -> list[StatLine]:
    """The stats dialog, in order. A line that would say nothing is left out."""
    build, stats, player = run.build, run.build.stats, run.player
    vitals, combat, movement, other = tr("Vitals"), tr("Combat"), tr("Movement"), tr("Other")
    life = f"{_decimal(player.life)} / {_decimal(stats.max_life)}"
    shield = f"{_decimal(player.barrier)} / {_decimal(stats.max_shield)}"
    mending = tr("{points} a second", points=_decimal(stats.shield_regeneration))
    speed = tr("{cells} cells a second", cells=f"{stats.speed * TICKS_PER_SECOND / CELL:.1f}")
    crossbow = build.weapon(Gear.CROSSBOW)
    arrows = run.tables.weapons[Gear.CROSSBOW].count_at(crossbow.level) if crossbow else 1
    rows = [
        (True, vitals, tr("Life"), life),
        (stats.max_shield > 0, vitals, tr("Shield"), shield),
        (stats.shield_regeneration > 0, vitals, tr("Shield regeneration"), mending),
        (build.lives > 0, vitals, tr("Extra lives"), str(build.lives)),
        (True, combat, tr("Attack speed"), _percent(stats.attack_speed)),
        (stats.area != CERTAIN, combat, tr("Area"), _percent(stats.area)),
        (stats.vampirism > 0, combat, tr("Vampirism"), _percent(stats.vampirism)),
        (stats.critical > 0, combat, tr("Critical chance"), _percent(stats.critical)),
        (stats.dodge > 0, combat, tr("Dodge chance"), _percent(stats.dodge)),
        (arrows > 1, combat, tr("Extra projectiles"), str(arrows - 1)),
        (True, movement, tr("Speed"), speed),
        (True, movement, tr("Jumps"), str(stats.jumps)),
        (True, movement, tr("Jump strength"), _percent(stats.jump_strength)),
        (stats.gravity != CERTAIN, movement, tr("Gravity"), _percent(stats.gravity)),
        (stats.experience != CERTAIN, other, tr("Experience"), _percent(stats.experience)),
        (True, other, tr("Luck"), _decimal(stats.luck)),
        (True, other, tr("Level"), str(build.level)),
    ]
    lines = [StatLine(section, name, value) for is_shown, section, name, value in rows if is_shown]
    carried: list[Weapon | Passive] = [*build.weapons, *build.passives]
    for held in carried:
        name = tr("{name}, level {level}", name=title_of(held.gear), level=held.level)
        lines.append(StatLine(tr("Equipment"), name, held_text(run, held), held.gear))
    return lines


def _news_text(news: News, amount: int) -> str:
    if news is News.PAID:
        return trn("You paid {n} emerald.", "You paid {n} emeralds.", amount)
    if news is News.TOO_POOR:
        return trn("You need {n} more emerald.", "You need {n} more emeralds.", amount)
    if news is News.TOO_FEW_SACRIFICES:
        return trn(
            "The portal needs {n} more sacrifice.", "The portal needs {n} more sacrifices.", amount
        )
    if news is News.BLED:
        return trn("The altar gives {n} shard.", "The altar gives {n} shards.", amount)
    if news in _ARCANA:
        return tr(_ARCANA[news], amount=_decimal(amount))
    return "" if news is News.VASE else tr(_PLAIN_NEWS[news], amount=amount)


def _decimal(thousandths: int) -> str:
    return f"{thousandths / MILLI:.2f}".rstrip("0").rstrip(".")


def _percent(share: int) -> str:
    return tr("{share}%", share=_decimal(share))
