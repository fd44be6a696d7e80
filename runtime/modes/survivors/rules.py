"""The numbers and switches of a Survivors run. Their values live in `rulesets/survivors.yaml`."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from runtime.formats.ruleset_yaml import laid_over, load_rules, standard_rules
from runtime.i18n import tr
from runtime.levels.boss_rules import BossRules, WaveRules
from runtime.levels.fields import FieldError, Model, choice_of, keyword
from runtime.levels.hashing import digest
from runtime.levels.ruleset import ModeRules
from runtime.levels.schematic.rules import LootRules, structure_rules
from runtime.modes.survivors.measures import (
    Factor,
    Many,
    Time,
)
from runtime.modes.survivors.sections import (
    MERGED,
    BalanceRules,
    DifficultyRules,
    DropRules,
    EnemyRules,
    GhostRules,
    GrowthRules,
    PassiveRules,
    PlaceRules,
    PlayerRules,
    PrizeRules,
    RarityRules,
    ScorpionRules,
    SpawnRules,
    UpgradeRules,
    WeaponRules,
    check_chances,
)
from runtime.modes.survivors.vocabulary import (
    WEAPONS,
    Difficulty,
    Enemy,
    Gear,
    Preset,
    SiteKind,
    Upgrade,
)


class Switches(Model):
    """Each is on where the game does what it shows. `wording.SWITCHES` says what each changes."""

    charges_shown_price: bool
    refuses_debt: bool
    waves_on_time: bool
    dodge_is_rolled: bool
    critical_is_rolled: bool
    censer_hits_every_tick: bool
    shields_have_capacity: bool
    orbs_do_damage: bool
    gravity_applies: bool
    experience_bonus_applies: bool
    altar_takes_run_life: bool
    revival_protects: bool
    jump_count_is_fixed: bool
    bans_always_hold: bool
    screen_per_level: bool
    boss_level_opens_screen: bool
    new_weapons_keep_rarity: bool
    twilight_coin_is_offered: bool
    passive_stone_is_common: bool
    lost_passives_never_repeat: bool
    clears_gather_all_loot: bool
    ghosts_can_be_killed: bool
    passives_are_worn: bool
    rewards_are_animated: bool
    scoreboard_labels_match: bool


class SurvivorsRules(ModeRules):
    mode: Literal["survivors"] = "survivors"
    preset: Annotated[Preset, choice_of(Preset)]
    switches: Switches
    countdown: Time
    difficulties: Annotated[
        dict[Annotated[Difficulty, choice_of(Difficulty)], DifficultyRules], MERGED
    ]
    curves: WaveRules
    growth: GrowthRules
    waves: SpawnRules
    enemies: Annotated[dict[Annotated[Enemy, choice_of(Enemy)], EnemyRules], MERGED]
    scorpion: ScorpionRules
    echo_growth: Factor
    ghosts: GhostRules
    drops: DropRules
    player: PlayerRules
    balance: BalanceRules
    weapons: Annotated[dict[Annotated[Gear, choice_of(Gear)], WeaponRules], MERGED]
    passives: Annotated[dict[Annotated[Gear, choice_of(Gear)], PassiveRules], MERGED]
    rarity: RarityRules
    cells: dict[Annotated[SiteKind, choice_of(SiteKind)], Annotated[Many, Field(ge=16)]]
    loot: LootRules
    places: PlaceRules
    prizes: PrizeRules
    upgrades: Annotated[dict[Annotated[Upgrade, choice_of(Upgrade)], UpgradeRules], MERGED]

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, given: Any) -> Any:
        """Switches left empty follow the preset; other rulesets lend what they share with this."""
        if not isinstance(given, dict):
            return given
        is_designed = keyword(str(given.get("preset"))) == Preset.AS_DESIGNED
        switches = dict.fromkeys(Switches.model_fields, is_designed)
        return laid_over({**_borrowed(), "switches": switches}, given)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for key, given, known in (
            ("weapons", list(self.weapons), WEAPONS),
            ("passives", list(self.passives), [gear for gear in Gear if gear not in WEAPONS]),
            ("cells", list(self.cells), _borrowed()["cells"]),
        ):
            for name in given:
                if name not in known:
                    cause = tr("{name} does not belong here", name=name)
                    raise FieldError(cause, (key, str(name)))
        check_chances(self.loot.rare.chance + self.loot.legendary.chance, "loot")
        return self

    def with_preset(self, preset: Preset | str) -> Self:
        """The same numbers, with every switch as the preset has it."""
        return self.changed(preset=preset, switches=None)


@cache
def _borrowed() -> dict[str, Any]:
    structures, bosses = structure_rules(), standard_rules(BossRules)
    cells = dict(structures.cells)
    cells[SiteKind.TIME_STOP.value] = cells.pop("time_stop_shrine")
    return {
        "cells": cells,
        "loot": structures.loot.model_dump(),
        "curves": bosses.waves.model_dump(),
        "echo_growth": bosses.echo_growth,
    }


@cache
def survivors_rules(preset: Preset | str = Preset.AS_SHIPPED) -> SurvivorsRules:
    return standard_rules(SurvivorsRules).with_preset(preset)


def load_survivors_rules(path: Path | str) -> SurvivorsRules:
    return load_rules(path, SurvivorsRules)


def rules_hash(rules: SurvivorsRules) -> str:
    """Covers every number and switch, whatever the file is called and however it says them."""
    values = rules.model_dump(mode="json", exclude={"name", "preset"})
    return digest("roomwright.survivors-rules.1", values)


def preset_of(rules: SurvivorsRules) -> Preset | None:
    """The preset that these rules are, to the last number, if they are one."""
    own = rules_hash(rules)
    return next((each for each in Preset if rules_hash(survivors_rules(each)) == own), None)
