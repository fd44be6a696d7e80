import pytest

from runtime.errors import InputError
from runtime.formats.items.systems import read_systems


def read(tmp_path, text):
    (tmp_path / "SpecialItemSystems.yml").write_text(text)
    return read_systems(tmp_path / "SpecialItemSystems.yml")


def test_a_servers_shares_become_percent(tmp_path):
    text = """\
dropSpecialLoot: true
luckyTicketMultiplier: 3.0
criticalFailureChanceV2: 1.0E-4
challengeChance: '0,29'
criticalFailureChanceDuringChallengeChance: .07
successAnnouncement: '&2$player made $itemName'
"""
    assert read(tmp_path, text) == {
        "lucky_ticket_multiplier": 3,
        "critical_failure_chance": 0.01,
        "challenge_chance": 29,
        "critical_failure_during_challenge": 7,
        "success_announcement": "&2$player made $itemName",
    }
    found = read(tmp_path, "scrapChance: 0.5\nsuccessAnnouncement: true")
    assert found == {"scrap_chance": 50, "success_announcement": ""}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: 1\nchallengeChance: 30", ":2: challengeChance: expected a number from 0 to 1"),
        ("challengeChance: .nan", "expected a number"),
        ("material: BOW", "none of the workshop's settings"),
    ],
)
def test_what_cannot_be_odds_is_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)
