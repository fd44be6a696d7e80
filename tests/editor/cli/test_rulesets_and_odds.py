import pytest

from runtime.formats.ruleset_yaml import MODES
from runtime.items.rules import load_workshop_rules
from tests.editor.cli.commands import run, written

WORKSHOP = "kind: ruleset\nmode: Workshop\n"
CHANCES = ("success", "critical", "challenge", "failure")


def chances(*words):
    answer = run("workshop", "odds", *words, "--json").json
    return [answer[key] for key in ("price", *CHANCES)]


@pytest.mark.parametrize("mode", MODES)
def test_each_modes_rules_are_copied_checked_and_described(mode, tmp_path):
    file = tmp_path / "mine.yaml"
    assert run("ruleset", "--mode", mode.upper(), "--copy", file).status == 0
    assert run("check", file).status == 0
    assert run("info", file, "--json").json["mode"] == mode
    assert mode in run("ruleset", "--help").out


def test_an_unknown_mode():
    result = run("ruleset", "--mode", "bos")
    assert result.status == 2
    assert "did you mean 'boss'?" in result.err


def test_a_file_holds_only_what_differs(tmp_path):
    file = written(tmp_path / "mine.yaml", WORKSHOP + "enchantments: {DAMAGE_ALL: {cap: 7}}")
    assert run("info", file, "--json").json["changed"] == ["enchantments.sharpness.cap"]
    assert run("info", file).out.split()[-3:] == ["enchantments.sharpness.cap", "100", "7"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("enchanting: {challenge_chance: 130}", "enchanting.challenge_chance: '130' is beyond"),
        ("enchantments: {sharpnes: {cap: 3}}", "did you mean 'sharpness'?"),
        ("gear: {slots: {hull: {lfe: 3}}}", "did you mean 'life'?"),
        ("inventory: {stack: 0}", "inventory.stack: '0' is too small"),
        ("enchantments: {DAMAGE_ALL: {cap: 0}}", "the least is 1"),
    ],
)
def test_a_bad_ruleset_names_its_key_and_line(line, cause, tmp_path):
    result = run("check", written(tmp_path / "mine.yaml", f"{WORKSHOP}\n{line}\n"))
    assert result.status == 2
    assert "mine.yaml:4: " in result.err
    assert cause in result.err


def test_another_modes_rules_are_refused(tmp_path):
    file = written(tmp_path / "mine.yaml", WORKSHOP)
    result = run("info", written(tmp_path / "a.room.yaml"), "--ruleset", file)
    assert "mine.yaml:2: mode: expected 'dungeon', found 'workshop'" in result.err


def test_odds():
    assert chances("--weight", 10) == [14641, 36, 1, 19, 44]
    assert chances("--weight", 10, "--ticket") == [14641, 73, 0, 8, 19]
    assert "36%" in run("workshop", "odds", "--weight", 10).out


def test_odds_from_a_servers_file(tmp_path):
    text = "luckyTicketMultiplier: 3.0\ncriticalFailureChanceV2: 0.5\nchallengeChance: 0.5\n"
    file = written(tmp_path / "SpecialItemSystems.yml", text)
    assert chances("--weight", 19, "--rules", file) == [160000, 20, 40, 20, 20]
    assert chances("--weight", 19, "--ticket", "--rules", file) == [160000, 60, 10, 15, 15]
    own = load_workshop_rules(written(tmp_path / "mine.yaml", WORKSHOP + "shop: {book: 7}"))
    assert load_workshop_rules(file, own).shop.book == 7


def test_a_target_and_a_table():
    answer = run("workshop", "odds", "--weight", 3, "--target", 5, "--table", "--json").json
    assert [row["price"] for row in answer["table"]] == [256, 625]
    assert [step["coins"] for step in answer["steps"]["with_tickets"]] == [256, 881]
    assert answer["without_tickets"]["risk"] == pytest.approx(30 / 83.3)
    assert "881" in run("workshop", "odds", "--weight", 3, "--target", 5).out


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["--weight", 214, "--table"], 0),
        (["--weight", 215], 1),
        (["--target", 10**12], 1),
        (["--weight", -1], 2),
        (["--weight", 5, "--target", 5], 2),
        ([], 2),
    ],
)
def test_exit_status(words, status):
    assert run("workshop", "odds", *words).status == status
