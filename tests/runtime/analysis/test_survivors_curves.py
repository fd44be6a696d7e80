import pytest

from runtime.analysis.survivors.curves import Topic, curves
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.vocabulary import Difficulty


def at(topic, step, preset="as_shipped", difficulty=Difficulty.MEDIUM, **options):
    found = curves(tables_for(survivors_rules(preset), difficulty), topic, **options)
    return [values[found.steps.index(step)] for values in found.series.values()]


@pytest.mark.parametrize(
    ("topic", "step", "expected"),
    [
        (Topic.LIFE, 10, [15, 15, 7.5, 15, 150]),
        (Topic.DAMAGE, 10, [4, 8, 4, 4, 8]),
        (Topic.BUDGET, 1, [7, 7 * 60 / 9]),
        (Topic.MIX, 3, [7000 / 110, 2500 / 110, 500 / 110, 1000 / 110]),
        (Topic.EMERALDS, 10, [200]),
        (Topic.EXPERIENCE, 20, [65]),
        # Eight waves of seven slimes give 56 points, and levels 1 to 5 take 5 + 6 + 8 + 11 + 13.
        (Topic.LEVEL, 1, [6]),
        (Topic.WEAPONS, 1, [10, 10 / 12, 10, 10]),
        (Topic.WEAPONS, 5, [20.736, 20.736 / 12, 20.736, 2 * 20.736]),
        # From a table of the normal law, at 2/3 and 2 deviations.
        (Topic.RARITY, 50, [2.275, 22.974, 49.502, 22.974, 2.275]),
    ],
)
def test_figures_are_the_games(topic, step, expected):
    assert at(topic, step) == pytest.approx(expected, rel=0.002)


def test_speed_follows_the_difficulty_beside_the_players():
    slime, *_, player, upgraded = at(Topic.SPEED, 16, difficulty=Difficulty.HARD)
    assert slime == pytest.approx((0.15 * 1.1 + 0.0163296 * 1.2 * 4) * 1.1 * 20, rel=0.001)
    assert (player, upgraded) == pytest.approx((5.6, 6.72), rel=0.001)


def test_as_designed_mends_the_censer_and_the_waves():
    assert at(Topic.WEAPONS, 1, "as_designed") == pytest.approx([10] * 4, rel=0.002)
    assert at(Topic.BUDGET, 10, "as_designed") == [20, 150]


def test_a_whip_strikes_no_more_than_it_bounces():
    scythe, _, whip, _ = at(Topic.WEAPONS, 3, targets=9)
    assert (scythe, whip) == pytest.approx((3 * 14.4, 4 / 3 * 14.4), rel=0.002)
