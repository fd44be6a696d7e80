from enum import Enum

import pytest

from runtime.errors import InputError
from runtime.formats.ruleset_yaml import dump_ruleset, standard_path
from runtime.modes.survivors import vocabulary
from runtime.modes.survivors.rules import (
    Switches,
    load_survivors_rules,
    preset_of,
    rules_hash,
    survivors_rules,
)
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.upgrades import FULL, Legacy, buy
from runtime.modes.survivors.vocabulary import Gear, Preset, SiteKind, Upgrade
from runtime.modes.survivors.wording import SWITCHES, effect_of, title_of


@pytest.fixture
def loaded(tmp_path):
    def load(text):
        path = tmp_path / "mine.yaml"
        path.write_text(f"kind: ruleset\nmode: survivors\n{text}\n", encoding="utf-8")
        return load_survivors_rules(path)

    return load


def switched_on(rules):
    return {name for name, is_on in rules.switches if is_on}


def test_the_presets_set_every_switch():
    assert switched_on(survivors_rules()) == set()
    assert switched_on(survivors_rules("as_designed")) == set(Switches.model_fields)


def test_a_file_starts_from_its_preset(loaded):
    assert switched_on(loaded("switches: {dodge_is_rolled: yes}")) == {"dodge_is_rolled"}
    rules = loaded("preset: As designed\nswitches:\n  waves_on_time: Off\n  refuses_debt: ~")
    assert switched_on(rules) == set(Switches.model_fields) - {"waves_on_time"}


def test_a_copy_of_the_standard_file_needs_only_its_preset_changed(tmp_path):
    text = standard_path("survivors").read_text(encoding="utf-8")
    (path := tmp_path / "copy.yaml").write_text(text.replace(": as_shipped", ": as_designed"))
    assert preset_of(load_survivors_rules(path)) is Preset.AS_DESIGNED


def test_any_number_can_be_changed_alone(loaded):
    text = "cells: {Tower: 80}\nweapons: {Whip: {cooldown: 3 s}}\ncurves: {life_less: 0}"
    tables = tables_for(loaded(text))
    assert (tables.cells[SiteKind.TOWER], tables.cells[SiteKind.WALL]) == (80, 160)
    assert (tables.weapons[Gear.WHIP].cooldown, tables.weapons[Gear.WHIP].count) == (60, 3)
    assert tables.wave(1).life == 1600


def test_only_a_change_of_value_leaves_the_presets(loaded):
    assert preset_of(loaded("name: Mine\nplayer: {life: 10.0}")) is Preset.AS_SHIPPED
    assert preset_of(loaded("growth: {slope: 0.0163297}")) is None
    assert preset_of(loaded("switches: {refuses_debt: true}")) is None


@pytest.mark.parametrize("preset", Preset)
def test_rules_spelled_out_read_the_same(tmp_path, preset):
    (path := tmp_path / "all.json").write_bytes(dump_ruleset(survivors_rules(preset)))
    assert rules_hash(load_survivors_rules(path)) == rules_hash(survivors_rules(preset))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("preset: as_desined", 3, ["preset", "'as_designed'"]),
        ("switches:\n  dodge_is_roled: true", 4, ["dodge_is_roled", "'dodge_is_rolled'"]),
        ("switches:\n  refuses_debt: maybe", 4, ["switches.refuses_debt"]),
        ("switches: true", 3, ["switches"]),
        ("waves:\n  cone: 90\n  every: 0", 5, ["waves.every"]),
        ("waves:\n  nearest: 95", 4, ["waves.nearest", "farthest"]),
        ("weapons:\n  scyth: {cooldown: 1}", 4, ["scyth", "'scythe'"]),
        ("weapons:\n  luck: {cooldown: 1, reach: 1}", 4, ["weapons.luck"]),
        ("cells:\n  tree: 0", 4, ["cells.tree", "16"]),
        ("cells:\n  rare_chest: 64", 4, ["cells.rare_chest"]),
        ("growth:\n  slope: steep", 4, ["growth.slope", "'steep'"]),
        ("growth:\n  mix:\n  - {from_level: 2, weights: {slime: 1}}", 5, ["from_level"]),
        ("growth:\n  mix:\n  - {from_level: 1, weights: {slime: 0}}", 5, ["weights"]),
        ("rarity:\n  bounds: [20, 60, 40, 80]", 4, ["rarity.bounds"]),
        ("rarity:\n  bounds: [20, 60]", 4, ["rarity.bounds", "4"]),
        ("places:\n  shrine_stays: 95", 4, ["places.shrine_stays", "100"]),
        ("loot:\n  rare: {chance: 95}", 3, ["loot", "100"]),
    ],
)
def test_a_bad_file_names_its_key_and_line(loaded, text, line, words):
    with pytest.raises(InputError) as raised:
        loaded(text)
    assert all(word in raised.value.cause for word in words), raised.value.cause
    assert raised.value.line == line


def test_full_upgrades_reach_the_games_figures():
    steps = tables_for(survivors_rules()).upgrade_steps
    assert [steps[each] * FULL[each] for each in Upgrade] == [8, 8, 20, 1, 4, 2, 3, 3]


def test_buying_pays_for_one_rank():
    assert buy(Legacy(160), Upgrade.WEAPON_SLOTS) == Legacy(10, {Upgrade.WEAPON_SLOTS: 1})
    with pytest.raises(InputError, match="costs 150"):
        buy(Legacy(149), Upgrade.WEAPON_SLOTS)
    with pytest.raises(InputError, match="last rank"):
        buy(Legacy(9999, FULL), Upgrade.LIFE)


@pytest.mark.parametrize(
    "change",
    [{"world": 2}, {"wave": 2}, {"boss": True}, {"position": (0, 0)}, {"build": {"whip": 1}}],
)
def test_any_shortcut_unranks_a_run(change):
    assert Setup(upgrades=FULL, shortcut=Shortcut(world=1)).is_ranked
    assert not Setup(shortcut=Shortcut(**change)).is_ranked


def test_everything_has_its_words():
    kinds = [each for each in vars(vocabulary).values() if isinstance(each, type(Enum))]
    assert all(title_of(thing) for kind in kinds for thing in kind)
    assert list(SWITCHES) == list(Switches.model_fields)
    assert effect_of(Gear.SHADOW_STEP, 6670) == "+6.67% speed"
    assert effect_of(Gear.WHIP, 100_000) == "+100% damage"
