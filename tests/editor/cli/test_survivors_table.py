import pytest

from tests.editor.cli.commands import run, written

RULES = "kind: ruleset\nmode: survivors\ngrowth:\n  budget: {}\n"


def test_the_table_has_the_promised_keys():
    answer = run("survivors", "table", "--waves", 20, "--json").json
    assert list(answer) == ["waves", "xp"]
    assert answer["waves"][0] == {
        "wave": 1,
        "budget": 7,
        "life": 0.6,
        "contact_damage": 1,
        "acceleration": 0.1663296,
        "emeralds": 10,
    }
    assert (len(answer["waves"]), answer["xp"][:2], answer["xp"][-1]) == (20, [5, 6], 65)


def test_difficulty_changes_acceleration():
    answer = run("survivors", "table", "--waves", 4, "--difficulty", "Hard", "--json").json
    assert answer["waves"][3]["acceleration"] == pytest.approx(0.165 + 0.0163296 * 1.2 * 2)


def test_a_ruleset_changes_the_table_or_names_its_fault(tmp_path):
    path = written(tmp_path / "rules.yaml", RULES.format(10))
    assert run("survivors", "table", "--ruleset", path, "--json").json["waves"][0]["budget"] == 12
    refused = run("survivors", "table", "--ruleset", written(path, RULES.format("lots")))
    assert refused.status == 2 and refused.err.startswith(f"{path}:4: growth.budget")


@pytest.mark.parametrize(
    "words",
    [
        ("--waves", 0),
        ("--waves", 10**9),
        ("--difficulty", "brutal"),
        ("--preset", "fixed"),
        ("--preset", "as_designed", "--ruleset", "rules.yaml"),
    ],
)
def test_a_bad_option_is_named(words):
    refused = run("survivors", "table", *words)
    assert refused.status == 2 and words[0] in refused.err
