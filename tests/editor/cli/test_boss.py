import pytest

from sample_levels import boss_paths
from tests.editor.cli.commands import run, written

ANGEL = boss_paths()[0].with_name("angel_of_death.boss.yaml")
WARDEN = """\
kind: boss
name: Warden
life: 2
wave: 5
arena: {radius: 6}
rarities: [{name: Plain, chance: 90}, {name: Elite, chance: 10, stats: 4}]
phases:
  - name: Opening
    attacks:
      - {name: Sweep, when: {within: 1}, shape: {radius: 3}, warning: 1.15}
"""


@pytest.fixture
def boss(tmp_path):
    return written(tmp_path / "warden.boss.yaml", WARDEN)


def test_dodge(boss):
    result = run("boss", "dodge", boss, "--speed", "walk", "--json")
    [sweep] = result.json["attacks"]
    # 3 cells at 4.317 a second are 13.9 ticks.
    expected = {"phase": "Opening", "name": "Sweep", "warning": 1.15, "fair_warning": 1.2}
    assert sweep.items() >= expected.items()
    assert (result.status, sweep["unfair_cells"], sweep["unfair_at"][0]) == (1, 5, [7, 6])
    for flags in ([], ["--speed", "Sprint"], ["--speed", "4,317", "--reaction", "quick"]):
        assert run("boss", "dodge", boss, *flags).status == 0


@pytest.mark.parametrize(
    "flag", ["--speed=0", "--speed=nan", "--speed=fast", "--reaction=-1", "--tributes=1"]
)
def test_dodge_refuses(boss, flag):
    assert run("boss", "dodge", boss, flag).status == 2


def test_rewards():
    assert run("boss", "rewards", 20, 50, 20, 5, 4, 1, "--json").json == [70, 100, 70, 30, 0, 0]
    assert "0 or more" in run("boss", "rewards", 5, -1, "--json").json["cause"]


def test_info_and_check_take_a_variant(boss, tmp_path):
    info = run("info", boss, "--wave", 10, "--rarity", "elite", "--json").json
    assert (info["kind"], info["life"], info["rarity"]) == ("boss", 2 * 15 * 4, "Elite")
    assert run("info", ANGEL, "--tributes", 3, "--json").json["echoes"] == [338, 338]
    assert run("check", boss, "--json").json["problems"] == []
    written(boss, WARDEN.replace("1.15", "1"))
    result = run("check", tmp_path, "--json")
    assert (result.status, result.json["problems"][0]["check"]) == (0, "unfair-attack")
    assert run("play", written(tmp_path / "a.room.yaml"), "--wave", 3).status == 2


def test_a_fight_is_played_verified_drawn_and_rated(boss, tmp_path):
    replay = tmp_path / "kill.replay.json"
    kill = run("play", boss, "--wave", 2, "--record", replay, "--json").json
    assert kill["time_to_kill"] == kill["ticks"] / 20
    assert [run("verify", boss, replay, "--wave", n).status for n in (2, 3)] == [0, 1]
    assert run("gif", boss, replay, tmp_path / "a.gif", "--wave", 2, "--width", 160).status == 0
    assert run("render", boss, tmp_path / "a.png", "--cell", 4, "--json").json["size"] == [60, 60]
    rating = run("rate", boss, "--runs", 3, "--party", 2, "--jobs", 1, "--json").json
    assert 1 < rating["time_to_kill"]["expert"] < 10


def test_samples_lists_the_bosses():
    listed = {each["name"]: each["kind"] for each in run("samples", "--json").json}
    assert (listed["Angel of Death"], listed["First Steps"]) == ("boss", "room")
