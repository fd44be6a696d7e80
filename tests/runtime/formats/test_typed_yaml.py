"""YAML as people type and save it."""

import codecs

import pytest

from tests.runtime.formats.texts import CLEAN, TINY, edited, read, refusal


def test_the_clean_file_reads_as_written():
    room = read(CLEAN)
    assert room.name == "Café crème"
    assert room.map == ("######", "#S..E#", "#....#", "######")
    assert room.monsters["drone"].weapons[0].cooldown == 1.5
    assert room.groups[0].monsters[0].at == (3, 2)


@pytest.mark.parametrize("name", ["no", "on", "1:30", "010", "1.10", "2026-13-45", "null", "1e3"])
def test_a_name_stays_the_text_that_was_typed(name):
    room = read(CLEAN.replace("Café crème", name).replace("Opening", name).replace("drone", name))
    assert room.name == room.groups[0].name == room.groups[0].monsters[0].type == name
    assert list(room.monsters) == [name]


SAME_AS_CLEAN = {
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": edited("\n", "\r\n"),
    "CR": edited("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "trailing spaces": edited("\n", "  \n"),
    "no last line end": CLEAN.rstrip(),
    "Ctrl+Z": CLEAN + "\x1a",
    "document markers": f"---\n{CLEAN}...\n",
    "code fence": f"```yaml\n{CLEAN}```\n",
    "no-break indentation": edited("  ", "\u00a0\u00a0"),
    "no-break spaces after keys": edited(": ", ":\u00a0"),
    "no-break spaces in lists": edited(", ", ",\u00a0", edited("- ", "-\u00a0")),
    "capital": edited("advance", "Advance"),
    "full-width letters": edited("room", "\uff52\uff4f\uff4f\uff4d"),
    "decimal comma": edited("1.5", '"1,5"'),
    "units": edited("1.5, chance: 100", "1.5s, chance: 100%"),
    "small spawn": edited("#S", "#s"),
    "ellipsis": edited("#....#", "#….#"),
    "type in another case": edited("type: drone", "type: Drone"),
    "no format": edited("format: 1\n", ""),
    "divider comment": edited("monsters:\n  drone", "####################\nmonsters:\n  drone"),
}


@pytest.mark.parametrize("case", SAME_AS_CLEAN)
def test_reads_as_the_clean_file(case):
    assert read(SAME_AS_CLEAN[case]) == read(CLEAN)


REFUSED = {
    "duplicate key": (CLEAN + "name: Again\n", 19, "duplicate key 'name', on lines 3 and 19"),
    "map as a list": ("kind: room\nmap:\n  - ####\n  - #SE#\n", 2, "read as a comment and lost"),
    "map with no bar": ("kind: room\nmap:\n  ###\n  S.E\n  ###\n", 3, "read as a comment and lost"),
    "unindented row": (edited("  #....#", "#....#"), 7, "read as a comment and lost"),
    "unindented map": ("kind: room\nmap: |\n####\n#SE#\n", 2, "indent them"),
    "ragged row": (edited("#....#", "#...#"), 7, "5 cells wide, but the others are 6"),
    "ragged first row": (edited("|\n  ######", "|\n  #####"), 5, "5 cells wide"),
    "strange tile": (edited("#....#", "#.x..#"), 7, "'x' in column 3"),
    "unknown key": (edited("movement", "movment"), 12, "did you mean 'movement'?"),
    "unknown value": (edited("advance", "advnce"), 12, "did you mean 'advance'?"),
    "unknown type": (edited("type: drone", "type: dron"), 18, "did you mean 'drone'?"),
    "unknown kind": (edited("room", "rom"), 2, "did you mean 'room'?"),
    "ambiguous comma": (edited("30", '"1,500"'), 11, "write 1500 or 1.500"),
    "bare comma in braces": (edited("1.5", "1,5"), 14, "write 1.5 for 1,5"),
    "colon in a name": (edited("Café crème", "Café: crème"), 3, "in quotes"),
    "tab": (edited("    movement", "\tmovement"), 12, "tab"),
    "unclosed brace": (edited("life: 30}", "life: 30"), 11, "not valid YAML"),
    "merge conflict": (TINY + "<<<<<<< HEAD\n", 4, "merge conflict"),
    "second document": (f"{TINY}---\n{TINY}", 5, "second document"),
    "alias with no anchor": (TINY + "name: *lost\n", 4, "no anchor"),
    "not a number": (edited("30", ".nan"), 11, "expected a number"),
    "empty": ("", 1, "empty"),
    "binary": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1, "not a text file"),
    "half a character": ('{"kind": "room", "map": ["S"], "name": "\\ud800"}', 1, "broken"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refused_with_its_line_and_cause(case):
    text, line, cause = REFUSED[case]
    error = refusal(text)
    assert cause in error.cause
    assert error.line == line


def test_a_line_separator_in_a_name_does_not_derail_a_later_error():
    assert "cells wide" in refusal('kind: room\nname: "a\u2028\u2028b"\nmap: [S.E, .]').cause


def test_anchors_aliases_and_merges():
    room = read(
        TINY + "monsters:\n"
        "  a: &base {movement: still, stats: &tough {life: 99}}\n"
        "  b: {<<: *base, movement: random}\n"
        "  c: {stats: *tough}\n"
    )
    found = [(monster.movement, monster.stats.life) for monster in room.monsters.values()]
    assert found == [("still", 99), ("random", 99), ("advance", 99)]


def test_a_python_tag_runs_nothing():
    assert read(TINY + "name: !!python/name:os.getcwd text\n").name == "text"
