import pickle

import pytest
import yaml

from runtime.checks.items import check_item
from runtime.formats.items import parse_item
from runtime.formats.items.meaning import definition_of

SCRAP = {"type": "repair_scrap"}


def sheet_of(lines):
    keys = [each for each in ("material: PAPER", "name: A") if each[:5] not in lines.lower()]
    return parse_item("\n".join([*keys, lines]).encode())


@pytest.mark.parametrize(
    ("lines", "check", "key", "mended"),
    [
        ("consumable: {type: unbnd}", "consumable-type", "consumable", {"type": "unbind"}),
        ("consumable: unbind", "consumable-type", "consumable", {"type": "unbind"}),
        ("consumable: {tier: 2}", "consumable-type", "consumable", SCRAP | {"tier": 2}),
        ("consumable: {type: repair_scrap}", "consumable-tier", "consumable", SCRAP | {"tier": 1}),
        (
            "consumable: {type: repair_scrap, tier: 6, note: 07}",
            "consumable-tier",
            "consumable",
            SCRAP | {"tier": 5, "note": 7},
        ),
        (
            "consumable: {type: unbind, tier: 1}",
            "consumable-tier",
            "consumable",
            {"type": "unbind"},
        ),
        ("enchantments: ['repair,9']", "consumable-tier", "consumable", SCRAP | {"tier": 5}),
        (
            "material: BOOK\nenchantments: ['POWER,1']",
            "book-material",
            "material",
            "ENCHANTED_BOOK",
        ),
    ],
)
def test_a_broken_rule_is_an_error_with_a_fix(lines, check, key, mended):
    sheet = sheet_of(lines)
    problem = pickle.loads(pickle.dumps(check_item(sheet)[0]))
    assert (problem.check, problem.is_error) == (check, True)
    assert definition_of(sheet).enabled == (check == "book-material")
    fixed = problem.fix.apply(sheet)
    assert (yaml.safe_load(fixed.data)[key], check_item(fixed)) == (mended, [])


@pytest.mark.parametrize(
    ("lines", "check", "key", "mended"),
    [
        ("enchantments: ['OXYGEN,2']", "older-form", "enchantments", ["RESPIRATION,2"]),
        ("enchantments: ['HUNTER,2']", "older-form", "enchantments", ["elitemobs:hunter,2"]),
        (
            "material: BOOK\nenchantments: ['ENCHANTED_SOURCE,1', 'POWER,1']",
            "older-form",
            "material",
            "ENCHANTED_BOOK",
        ),
        ("enchantments: ['SHARPNES,2']", "unknown-enchantment", "enchantments", ["SHARPNESS,2"]),
        ("enchantments: ['x:zap,2']", "unknown-enchantment", "enchantments", None),
        ("enchantments: ['UNBREAKING,11']", "over-cap", "enchantments", ["UNBREAKING,10"]),
        ("enchantments: [POWER]", "enchantment-level", "enchantments", ["POWER,1"]),
        ("enchantments: [POWER 3]", "enchantment-level", "enchantments", ["POWER,3"]),
        ("enchantments: ['POWER,1', 'power,2']", "enchantment-twice", "enchantments", ["power,2"]),
        ("material: DIAMOND_SWROD", "unknown-material", "material", "DIAMOND_SWORD"),
        ("itemType: uniqe", "bad-value", "itemType", "unique"),
        ("dropWeight: 1,5", "bad-value", "dropWeight", "1.5"),
        ("soulbound: maybe", "bad-value", "soulbound", None),
        ("lore:\n- Damage: 5", "not-a-list", "lore", ["Damage: 5"]),
        ("Lore: [a]", "misspelt-key", "lore", ["a"]),
        ("name: &aGreen blade # new", "misread", "name", "&aGreen blade"),
        ("lore: [&aOne, &b Two]", "misread", "lore", ["&aOne", "&b Two"]),
        ("soulbound: false.", "bad-value", "soulbound", False),
        ("enchantments: [POWER,3]", "enchantment-level", "enchantments", ["POWER,3"]),
        ("name: no", "misread", "name", "no"),
    ],
)
def test_a_doubt_is_a_warning_with_a_fix(lines, check, key, mended):
    sheet = sheet_of(lines)
    [problem] = pickle.loads(pickle.dumps(check_item(sheet)))
    assert (problem.check, problem.is_error) == (check, False)
    fixed = problem.fix.apply(sheet)
    assert (yaml.safe_load(fixed.data).get(key), check_item(fixed)) == (mended, [])


@pytest.mark.parametrize(
    ("held", "checks"),
    [("[]", ["book-empty"]), ("['FORTUNE,1', 'SILK_TOUCH,1']", ["book-conflict"])],
)
def test_a_book_that_no_item_can_take(held, checks):
    sheet = sheet_of(f"material: ENCHANTED_BOOK\nenchantments: {held}")
    assert [problem.check for problem in check_item(sheet)] == checks
