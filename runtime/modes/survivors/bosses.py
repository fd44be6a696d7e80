"""The two bosses of a run, and their specs for a wave level."""

from fractions import Fraction
from functools import cache

from runtime.engine.numbers.units import MILLI
from runtime.engine.specs import UnitSpec
from runtime.formats.boss_yaml import load_boss
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.levels.boss import Boss, Rarity
from runtime.levels.fields import Model
from runtime.levels.fight import CatchUp
from runtime.modes.boss.encounter import Variant, as_monster
from runtime.modes.dungeon.armoury import monster_spec
from runtime.modes.dungeon.boss_specs import add_fight
from runtime.modes.survivors.figures import Tables
from runtime.modes.survivors.formulas import exact
from runtime.modes.survivors.rules import SurvivorsRules
from runtime.modes.survivors.vocabulary import ScorpionTier
from sample_levels import boss_paths

_ORB = "orb"


class Bosses(Model):
    """A designer's own bosses. Where there is none, the game's is met."""

    portal: Boss | None = None
    final: Boss | None = None


class Cast(Model):
    """The bosses that a run really meets."""

    portal: Boss
    final: Boss


def cast_of(bosses: Bosses | None, rules: SurvivorsRules) -> Cast:
    """The game's own two take their life from the ruleset, and the scorpion its damage too."""
    scorpion, angel = _sample("portal_scorpion"), _sample("angel_of_death")
    own = rules.scorpion
    portal = scorpion.model_copy(update={"life": own.life, "contact": own.damage, "catch_up": None})
    final = angel.model_copy(update={"life": angel.life * own.life / scorpion.life})
    bosses = bosses or Bosses()
    return Cast(portal=bosses.portal or portal, final=bosses.final or final)


class BossForge:
    """Makes a boss's specs when it is met, since they depend on the wave level of that moment."""

    def __init__(self, cast: Cast, rules: SurvivorsRules, tables: Tables) -> None:
        self._cast = cast
        self._rules = rules
        self._tables = tables

    def __call__(self, specs: list[UnitSpec], is_final: bool, wave: int, variant: int) -> None:
        boss = self._cast.final if is_final else self._portal_boss(list(ScorpionTier)[variant])
        tributes = min(variant, len(boss.tributes)) if is_final else 0
        monster = as_monster(boss, Variant(tributes=tributes), self._units(boss, wave))
        assert monster.fight is not None
        name, index, ruleset = boss.name or "boss", len(specs), standard_ruleset()
        specs.append(monster_spec(name, monster, {name: index}, ruleset, 1))
        add_fight(specs, index, monster.fight, ruleset, 1)
        for spec in specs[index:]:
            spec.boss = spec.phase is not None
            is_orb = spec.indestructible and spec.sprite == _ORB
            if is_orb and not self._rules.switches.orbs_do_damage:
                spec.contact = 0

    def _portal_boss(self, tier: ScorpionTier) -> Boss:
        """Whatever guards a portal has the ruleset's tiers, and catches up as it says."""
        boss, own = self._cast.portal, self._rules.scorpion
        scale = boss.scale * own.tiers[tier].scale / own.tiers[ScorpionTier.NORMAL].scale
        rarity = Rarity.model_construct(stats=own.tiers[tier].stats, scale=scale)
        catch_up = boss.catch_up or CatchUp.model_construct(
            beyond=own.catch_up_from, full_at=own.catch_up_to, factor=own.catch_up_factor
        )
        return boss.model_copy(update={"rarities": (rarity,), "catch_up": catch_up})

    def _units(self, boss: Boss, level: int) -> tuple[Fraction, Fraction]:
        if boss.wave is None:
            # It was made against a ship, so each blow takes the same share of a starting life.
            ship_life = exact(standard_ruleset().ship.stats.life)
            return Fraction(1), exact(self._rules.player.life) / ship_life
        wave = self._tables.wave(level)
        return Fraction(wave.life, MILLI), Fraction(wave.contact_damage, MILLI)


@cache
def _sample(name: str) -> Boss:
    return load_boss(next(path for path in boss_paths() if path.name.startswith(f"{name}.")))
