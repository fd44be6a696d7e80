import pytest

from runtime.analysis.boss_diff import diff_bosses
from tests.review.kinds import small_boss


@pytest.mark.parametrize(
    ("swaps", "lines", "plays_the_same"),
    [
        ((), [], True),
        (("life: 2", "life: 5"), ["Life 2 to 5"], False),
        (("Warden", "Keeper"), ["Name: 'Warden' to 'Keeper'"], True),
        (("Jab", "Poke"), ["Opening: 'Jab' renamed 'Poke'"], True),
        (("warning: 2.5", "warning: 3"), ["Opening, Sweep: warning 2.5 to 3"], False),
        (("radius: 3}", "radius: 4}"), ["Opening, Jab: shape, radius 3 to 4"], False),
        (("phases:", "phases:\n  - {name: Calm}"), ["'Calm' added"], False),
        (("life: 2", "life: 2\nloot: [{id: gem}]"), ["Loot, gem added"], True),
    ],
)
def test_each_change_is_told_once(swaps, lines, plays_the_same):
    diff = diff_bosses(small_boss(), small_boss(*swaps))
    assert ([line.text for line in diff.lines], diff.same_gameplay) == (lines, plays_the_same)


def test_the_arena_differs_as_a_room_does():
    old, new = (small_boss("{radius: 6}", f"{{map: '{row}'}}") for row in ("S..B.#", "S...B."))
    diff = diff_bosses(old, new)
    assert list(diff.walls_removed) == [(5, 0)]
    assert [(each.old, each.new) for each in diff.things] == [((3, 0), (4, 0))]
