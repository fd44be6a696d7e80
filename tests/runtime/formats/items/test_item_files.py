"""PyYAML's own loader, which is YAML 1.1 as a server's is, says what a file holds."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from runtime.checks.items import check_item
from runtime.errors import InputError
from runtime.formats.items import edits, load_item, parse_item, save_item
from runtime.formats.items.meaning import definition_of
from runtime.items.definition import Availability, Consumable, ConsumableType, Definition
from runtime.items.enchantments import is_known

CORPUS = Path(__file__).parents[5] / "shared" / "corpus" / "items"
NO_CORPUS = pytest.param(None, marks=pytest.mark.skip(reason="../shared is absent"))

BOOK = """\
isEnabled: true
material: ENCHANTED_BOOK
name: '&5Café Manual'
lore:
- '&2Dig, then mend'
enchantments:
- MENDING,1
- elitemobs:drilling,2
itemType: UNIQUE
dropWeight: '5'
soulbound: false
"""
MANUAL = Definition(
    "item",
    "&5Café Manual",
    "ENCHANTED_BOOK",
    ("&2Dig, then mend",),
    {"minecraft:mending": 1, "elitemobs:drilling": 2},
    availability=Availability.UNIQUE,
    soulbound=False,
    drop_weight=5,
)
COMMENTED = """\
# Event prize
material: BOW   # for now
customModelID: 0012
lore:
  # The hook
  - first  # keep short
  - 'second
    folded'

# Balanced in May
enchantments: [ 'ARROW_DAMAGE,5' ]
story: |
  # not a comment
extra: {when: 2026-01-02, ratio: '1.10', live: yes}
"""


def item(text):
    return parse_item(text.encode())


@pytest.mark.parametrize(
    "data",
    [
        BOOK.encode(),
        BOOK.replace("\n", "\r\n").strip().encode("utf-8-sig"),
        BOOK.encode("utf-16"),
        BOOK.encode("cp1252"),
        f"```yaml\n{BOOK}```\n".encode(),
        BOOK.replace("\n- ", "\n\u00a0\u00a0- ").encode(),
        BOOK.replace("'", "").encode(),
        BOOK.replace("Dig, then", "Dig,\n  then").encode(),
        BOOK.replace("ENCHANTED_BOOK", "enchanted_book").replace("false", "No").encode(),
        BOOK.replace("UNIQUE", "Unique.").replace("false", "false.").encode(),
        BOOK.replace(": '&5Café Manual'", ":\n  &5Café Manual").encode(),
        BOOK.replace("\n- MENDING,1\n- elitemobs:drilling,2", " [MENDING,1, DRILLING,2]").encode(),
        json.dumps(yaml.safe_load(BOOK), indent="\t").encode(),
        BOOK.replace("itemType", "itemtype").replace("drilling,2", "Drilling, 2").encode(),
        BOOK.replace("ENCHANTED_BOOK", "BOOK")
        .replace("elitemobs:drilling,2", "DRILLING,2\n- ENCHANTED_SOURCE,1")
        .encode(),
        yaml.safe_dump(yaml.safe_load(BOOK), default_flow_style=True).encode(),
    ],
)
def test_a_book_reads_the_same_however_it_was_saved(data, tmp_path):
    sheet = parse_item(data)
    assert definition_of(sheet) == MANUAL
    save_item(sheet, tmp_path / "same.yml")
    assert (tmp_path / "same.yml").read_bytes() == data
    edited = sheet.having("level", 7)
    assert definition_of(edited) == replace(MANUAL, level=7)
    assert yaml.safe_load(edited.data.decode())["name"] == "&5Café Manual"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("enchantments: ['repair,3']", Consumable(ConsumableType.REPAIR_SCRAP, 3)),
        ("enchantments: ['LUCKY_SOURCE,1']", Consumable(ConsumableType.LUCKY_TICKET)),
        ("enchantments: ['UNBIND,1']", Consumable(ConsumableType.UNBIND)),
        ("consumable: {type: REPAIR_SCRAP, tier: 5}", Consumable(ConsumableType.REPAIR_SCRAP, 5)),
        ("consumable.type: unbind", Consumable(ConsumableType.UNBIND)),
    ],
)
def test_consumables_are_read_in_either_form(lines, expected):
    sheet = item(f"material: PAPER\n{lines}")
    for each in (sheet, edits.upgraded(sheet)):
        found = definition_of(each)
        assert (found.consumable, found.enchantments, found.enabled) == (expected, {}, True)
    assert yaml.safe_load(edits.with_consumable(sheet, None).data) == {"material": "PAPER"}


def test_an_edit_changes_only_its_own_lines():
    sheet = item(COMMENTED.replace("extra", "# extra").replace("\n", "\r\n"))
    edited = sheet.having("material", "MACE").having("lore", ["new", "first", "second folded"])
    expected = (
        COMMENTED.replace("extra", "# extra")
        .replace("BOW   #", "MACE  #")
        .replace("  # The hook\n", "  - new\n# The hook\n")
        .replace("second\n    folded", "second folded")
    )
    assert edited.data == expected.replace("\n", "\r\n").encode()


@pytest.mark.parametrize("more", ["", "base: &b {name: Old, n: 1}\n<<: *b\ncopy: *b\n"])
@pytest.mark.parametrize("key", ["material", "lore", "enchantments", "name", "story"])
def test_unknown_keys_keep_their_order_types_and_comments(key, more):
    before = yaml.safe_load(COMMENTED + more)
    edited = item(COMMENTED + more).having(key, "x").data.decode()
    assert list(yaml.safe_load(edited).items()) == list((before | {key: "x"}).items())
    for comment in ("Event prize", "for now", "The hook", "keep short", "Balanced in May"):
        assert edited.count(f"# {comment}") == 1


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(
        st.text(max_size=12)
        | st.sampled_from(["no", "010", "1e3", "~", "&a: b #c", "- x", "a,\u00a0b", "```", " "]),
        min_size=1,
        max_size=4,
    )
)
def test_any_text_is_written_as_a_server_reads_it(texts):
    sheet = item(BOOK).having("lore", texts).having("name", texts[0]).having("level", 3)
    assert yaml.safe_load(sheet.data) == yaml.safe_load(BOOK) | {
        "lore": texts,
        "name": texts[0],
        "level": 3,
    }
    assert (sheet.word("name"), list(sheet.lines("lore")), sheet.is_tidy) == (texts[0], texts, True)


def test_a_duplicate_key_names_both_lines():
    with pytest.raises(InputError, match="on lines 3 and 12"):
        item(BOOK + "name: Other")


@pytest.mark.parametrize("path", sorted(CORPUS.glob("*.yml")) or [NO_CORPUS])
def test_a_servers_file_is_read_kept_and_upgraded(path):
    sheet, real = load_item(path), yaml.safe_load(path.read_bytes())
    found = definition_of(sheet)
    assert (found.name, found.material) == (real["name"], real["material"])
    assert (list(found.lore), found.availability) == (real["lore"], real["itemType"])
    levels = [int(entry.split(",")[1]) for entry in real["enchantments"]]
    assert list(found.enchantments.values()) == levels
    assert all(map(is_known, found.enchantments))
    assert {problem.check for problem in check_item(sheet)} <= {"older-form"}
    assert sheet.data == path.read_bytes()

    newer = edits.upgraded(sheet)
    assert (definition_of(newer), check_item(newer)) == (found, [])
    saved = yaml.safe_load(newer.data) | {"enchantments": real["enchantments"]}
    assert list(saved.items()) == list(real.items())
