from datetime import datetime
from functools import partial

import pytest

from editor.folders import workspace_path
from runtime import gameplay_hash, save_replay, save_room
from tests.editor.cli.commands import run, written
from tests.review.bundles import clear_of, small_room


@pytest.fixture
def files(tmp_path):
    room = small_room("[red]Hall\x1b[2J")
    save_room(room, tmp_path / "room.yaml")
    save_replay(clear_of(room), tmp_path / "proof.json")
    return tmp_path / "room.yaml", "--proof", tmp_path / "proof.json"


@pytest.fixture
def review(tmp_path):
    review = partial(run, "review", "--at", tmp_path / "queue.sqlite")
    assert review("init").status == 0
    assert review("account", "add", "maker", "--role", "creator", "--json").json["name"] == "maker"
    assert review("account", "add", "mod", "--role", "Moderator").status == 0
    return review


def test_the_whole_path_as_json(review, files):
    first = review("--as", "maker", "submit", *files, "--json").json
    assert (first["id"], first["revision"], first["state"]) == (1, 1, "pending")
    changes = review(
        "--as", "mod", "request-changes", 1, "--revision", 1, "--comment", "No", "--json"
    )
    assert changes.json["state"] == "changes_requested"
    assert review("list", "--state", "pending", "--json").json == []
    assert review("--as", "maker", "submit", *files, "--revises", 1, "--json").json["revision"] == 2
    assert (
        review("--as", "mod", "approve", 1, "--revision", 2, "--json").json["state"] == "approved"
    )

    (listed,) = review("list", "--json").json
    keys = ("id", "kind", "author", "revision", "state", "live_revision", "suspended")
    assert [listed[key] for key in keys] == [1, "room", "maker", 2, "approved", 2, False]
    (entry,) = review("pool", "--json").json
    assert (entry["id"], entry["revision"]) == (1, 2)
    assert entry["gameplay_hash"] == gameplay_hash(small_room())
    log = review("log", 1, "--json").json
    assert [row["actor"] for row in log] == ["maker", "mod", "maker", "mod"]
    assert datetime.fromisoformat(log[0]["at"]).utcoffset().total_seconds() == 0


def test_a_rule_exits_1_and_unusable_input_exits_2(review, files, tmp_path):
    review("--as", "maker", "submit", *files)
    review("account", "add", "novice", "--role", "creator", "--level", 29)
    broken = written(tmp_path / "broken.yaml", "kind: room\nmap: [")
    for status, cause, words in [
        (1, "already a queue", ["init"]),
        (1, "already an account", ["account", "add", "Maker", "--role", "admin"]),
        (1, "level 30", ["--as", "novice", "submit", *files]),
        (1, "Only a moderator", ["--as", "maker", "approve", 1, "--revision", 1]),
        (2, "--as NAME", ["approve", 1, "--revision", 1]),
        (2, "--revision", ["--as", "mod", "approve", 1]),
        (2, "no account", ["--as", "nobody", "submit", *files]),
        (2, "no submission", ["log", 7]),
        (2, "broken.yaml:", ["--as", "maker", "submit", broken, *files[1:]]),
    ]:
        result = review(*words, "--json")
        assert (result.status, words) == (status, words)
        assert cause in result.err
        assert cause in result.json["error"]


def test_users_text_stays_text(review, files):
    review("--as", "maker", "submit", *files)
    review("--as", "mod", "approve", 1, "--revision", 1, "--comment", "[b]ok\x07")
    for command in ("list", "pool"):
        assert "[red]Hall\\x1b[2J" in review(command).out
    assert "[b]ok\\x07" in review("log", 1).out


def test_the_default_place_is_the_workspace_and_reading_does_not_make_it(private_home):
    result = run("review", "list")
    assert (result.status, "review init" in result.err) == (2, True)
    assert not private_home.exists()
    assert run("review", "init").status == 0
    assert workspace_path().is_file()


def test_a_queue_with_its_own_rules_and_bots(files, tmp_path):
    rules = written(tmp_path / "rules.yaml", "kind: ruleset\ntest: {round: 2}\n")
    run("review", "init", "--allow-bot-proofs", "--ruleset", rules)
    run("review", "account", "add", "maker", "--role", "creator")
    assert "another ruleset" in run("review", "--as", "maker", "submit", *files).err
    assert run("play", files[0], "--ruleset", rules, "--record", files[2]).status == 0
    assert run("review", "--as", "maker", "submit", *files).status == 0
    assert "a bot's" in run("review", "list").out
