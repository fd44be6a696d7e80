"""Input at a limit is read; input past it is refused by name."""

import pytest

from runtime.errors import InputError
from runtime.formats.registry import load
from tests.runtime.formats.texts import CLEAN, TINY, edited, read, refusal


def sized(width, height):
    return "kind: room\nmap: |\n" + f"  {'.' * width}\n" * height


def crowded(*counts):
    groups = (f"- monsters: [{'*one, ' * count}]\n" for count in counts)
    first = "- monsters: [&one {type: a, at: [1, 0]}]\n"
    return TINY + "monsters: {a: {}}\ngroups:\n" + first + "".join(groups)


def test_room_size():
    assert read(sized(512, 512)).width == 512
    assert "513x2 cells is beyond the limit of 512x512" in refusal(sized(513, 2)).cause
    assert "2x513 cells is beyond the limit of 512x512" in refusal(sized(2, 513)).cause


def test_monsters_count_across_groups():
    assert read(crowded(4999)).monster_count == 5000
    assert "limit of 5000 monsters" in refusal(crowded(2500, 2500)).cause
    assert "limit of 5000 monsters" in refusal(crowded(5001)).cause


def test_largest_stat():
    assert read(edited("30", "1000000000")).monsters["drone"].stats.life == 10**9


@pytest.mark.parametrize("typed", ["1000000001", "1e10", "9" * 60, "9" * 350])
def test_stat_past_the_limit(typed):
    error = refusal(edited("30", typed))
    assert error.line == 11
    assert "beyond the limit of 1000000000" in error.cause


def test_file_size(tmp_path):
    path = tmp_path / "big.yaml"
    padding = 8 * 1024 * 1024 - len(TINY) - 1
    path.write_bytes(f"{TINY}#{'x' * padding}".encode())
    assert load(path).width == 3
    path.write_bytes(f"{TINY}#{'x' * padding}\n".encode())
    with pytest.raises(InputError, match="limit of 8 MB"):
        load(path)


@pytest.mark.parametrize(
    "frame", [TINY + "x: %s", '{"kind": "room", "x": %s}'], ids=["yaml", "json"]
)
def test_depth(frame):
    def nested(levels):
        return frame % ("[" * (levels - 1) + "]" * (levels - 1))

    assert "unknown key" in refusal(nested(64)).cause
    assert "limit of 64 levels" in refusal(nested(65)).cause
    assert "limit of 64 levels" in refusal(nested(100_000)).cause


def test_depth_reached_through_aliases():
    chain = "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 70))
    assert "limit of 64 levels" in refusal(f"{TINY}a0: &a0 []\n{chain}").cause


def test_aliases_are_counted_before_they_are_expanded():
    levels = "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 10}]\n" for n in range(1, 30))
    error = refusal(f"{TINY}a0: &a0 x\n{levels}")
    assert "limit of 1000000 nodes" in error.cause
    assert error.line == 10  # a6 is the first to hold a million.


@pytest.mark.parametrize("kind", ["room", "replay", "ruleset"])
def test_a_newer_format_is_named_before_its_new_keys(kind):
    error = refusal(f"kind: {kind}\nlasers: true\nformat: 2\n")
    assert error.line == 3
    assert "format 2 is newer" in error.cause


@pytest.mark.parametrize("typed", ["0", "-1", "one", "1.5", "[1]"])
def test_a_format_that_never_existed(typed):
    assert "unknown format" in refusal(edited("format: 1", f"format: {typed}", CLEAN)).cause
