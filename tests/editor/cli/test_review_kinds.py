from functools import partial

import pytest

from runtime import save_replay
from runtime.formats.boss_yaml import save_boss
from runtime.formats.schematic import load_schematic, save_schematic
from tests.editor.cli.commands import run
from tests.review.bundles import Team
from tests.review.kinds import put, small_boss, small_build, win_against


@pytest.fixture
def review(tmp_path):
    path = Team(tmp_path / "queue.sqlite").path
    return lambda who, *words: run("review", "--at", path, "--as", who, *words)


def test_a_boss_from_submission_to_its_file(review, tmp_path):
    maker, judge = partial(review, "Creator"), partial(review, "Moderator")
    old, new, win = (tmp_path / name for name in ("a.boss.yaml", "b.boss.yaml", "win.json"))
    save_boss(small_boss(), old)
    save_boss(small_boss("Jab", "Poke"), new)
    save_replay(win_against(), win)
    assert run("verify", old, win, "--json").json["valid"]
    assert run("diff", old, new, "--json").json["same_gameplay"]
    assert maker("submit", old).status == 2
    assert maker("submit", old, "--proof", win, "--json").json["kind"] == "boss"
    asked = judge("thread", "add", 1, "--revision", 1, "--attack", 2, "--comment", "Rename it")
    assert "Attack 2 of phase 1" in asked.out
    assert maker("submit", new, "--revises", 1).status == 0
    assert "'Jab' renamed 'Poke'" in judge("diff", 1).out
    assert judge("threads", 1, "--json").json[0]["changed"]
    assert judge("get", 1, tmp_path / "out", "--live").status == 1
    judge("thread", "resolve", 1)
    assert "It is live." in judge("approve", 1, "--revision", 2).out
    assert judge("pool", "--json").json == []
    judge("get", 1, tmp_path / "out", "--live")
    assert (tmp_path / "out/1.boss.yaml").read_bytes() == new.read_bytes()


def test_a_schematic_is_named_after_its_file_and_needs_no_proof(review, tmp_path):
    maker, judge = partial(review, "Creator"), partial(review, "Moderator")
    save_schematic(small_build(""), file := tmp_path / "hut.nbt")
    assert maker("submit", file, "--json").json["name"] == "hut"
    pin = ("thread", "add", 1, "--revision", 1, "--comment", "Glass", "--block")
    assert judge(*pin, "1,2").status == 2
    assert judge(*pin, "(0, 2, 0)", "--json").json["block"] == [0, 2, 0]
    save_schematic(put(small_build(""), "glass", (0, 2, 0)), file)
    maker("submit", file, "--revises", 1)
    assert "1 block changed, to glass" in judge("diff", 1).out
    judge("thread", "resolve", 1)
    judge("approve", 1, "--revision", 2)
    listed = {k: len(judge("list", "--kind", k, "--json").json) for k in ("room", "schematic")}
    assert listed == {"room": 0, "schematic": 1}
    assert [each["kind"] for each in judge("approved", "--json").json] == ["schematic"]
    assert judge("show", 1).status == judge("stats").status == 0
    judge("export", "pool", tmp_path / "out", "--kind", "schematic")
    assert load_schematic(tmp_path / "out/1.nbt").state_at((0, 2, 0)).short_name == "glass"
