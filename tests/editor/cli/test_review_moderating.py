"""The commands past submitting and approving, each through the command line."""

import csv

import pytest

from runtime import save_replay, save_room
from runtime.formats.ruleset_yaml import load_ruleset
from tests.editor.cli.commands import ROOM, run, written
from tests.review.bundles import PNG, Team, bundle, clear_of, small_room

MARKUP = "[bold]x[/]\x1b]0;title\x07"
SPELLED = "[bold]x[/]\\x1b]0;title\\x07"


class Terminal:
    def __init__(self, team):
        self.team = team

    def __call__(self, line, *more, status=0):
        result = run("review", *line.split(), *more, "--at", self.team.path)
        assert result.status == status, result.err
        return result

    def json(self, line, *more, status=0):
        return self(line, *more, "--json", status=status).json


@pytest.fixture
def review(tmp_path):
    """With room 1 pending."""
    team = Team(tmp_path / "queue.sqlite")
    for name, role in (("second", "moderator"), ("admin", "admin"), ("player", "player")):
        team.join(name, role)
    team.creator.submit(bundle())
    return Terminal(team)


@pytest.fixture
def live(review):
    review.team.moderator.approve(1, 1)
    return review


def test_at_and_as_go_anywhere_but_a_comment_may_look_like_them(review):
    path = review.team.path
    assert run("review", "account", "--at", path, "list").status == 0
    assert review.json("--as second note 1 --comment --as")["comment"] == "--as"
    assert review.json("note --as=second 1 --comment hi")["actor"] == "second"
    assert "both" in review("--as second note 1 --comment hi --as admin", status=2).err


def test_reject_and_withdraw(review):
    review("reject 1 --revision 1 --as second", status=2)
    review("withdraw 1 --as second", status=1)
    assert review.json("withdraw 1 --as Creator")["state"] == "withdrawn"
    review.team.creator.submit(bundle(life=2), revises=1)
    assert "stale" in review("reject 1 --revision 1 --comment No --as second", status=1).err
    assert review.json("reject 1 --revision 2 --comment No --as second")["state"] == "rejected"


def test_a_claim_holds_others_off_and_two_approvals_take_two(review):
    assert review.json("settings --approvals 2 --as admin")["approvals"] == 2
    review("settings --approvals 1 --as second", status=1)
    review("settings --approvals 3", status=2)
    assert review.json("claim 1 --as second")["claimed_by"] == "second"
    assert "claimed by second" in review("list --claimed").out
    review("approve 1 --revision 1 --as Moderator", status=1)
    review("release 1 --as second")
    assert "second approval" in review("approve 1 --revision 1 --as Moderator").out
    assert review.json("pool") == []
    assert review.json("approve 1 --revision 1 --as second")["state"] == "approved"


def test_threads_block_approval_until_resolved(review):
    add = "thread add 1 --revision 1 --as second --comment Why"
    assert review.json(add, "--cell", "[2, 1]")["pin"]["cell"] == [2, 1]
    assert review.json(add, "--monster", "4,1")["pin"]["kind"] == "monster"
    assert review.json(add, "--time", "0:00.5")["pin"]["tick"] == 10
    for bad in (("--cell", "2"), ("--time", "soon"), ("--cell", "1,1", "--time", "1")):
        review(add, *bad, status=2)
    review("thread reply 1 --as player --comment Hi", status=1)
    assert not review.json("thread reply 1 --as Creator --comment Done")["resolved"]
    review.team.creator.submit(bundle(life=2), revises=1)
    assert [thread["changed"] for thread in review.json("threads 1")][:2] == [False, True]
    review("approve 1 --revision 2 --as second", status=1)
    for thread in (1, 2, 3):
        assert review.json(f"thread resolve {thread} --as second")["resolved"]
    review("approve 1 --revision 2 --as second")
    assert not review.json("thread reopen 1 --as second")["resolved"]


def test_flags_and_notes_are_for_moderators(review):
    flag = review.json("flag 1 --comment Odd --as second")["id"]
    review("note 1 --comment Secret --as second")
    assert [each["id"] for each in review.json("list --flagged")] == [1]
    assert [each["note"] for each in review.json("flags 1")] == ["Odd"]
    assert [each["comment"] for each in review.json("notes 1 --as admin")] == ["Secret"]
    for line in ("show 1", "notes 1", "log 1", "log"):
        assert "Secret" in review(line).out
        assert "Secret" not in review(line, "--as", "Creator").out
    assert review.json(f"clear-flag {flag} --as Moderator")["cleared"]
    assert review.json("list --flagged") == []


def test_saved_replies(review):
    id = review.json("saved-reply add Spawn --comment Unsafe --as second")["id"]
    assert [each["text"] for each in review.json("saved-reply list")] == ["Unsafe"]
    review(f"saved-reply delete {id} --as second")
    assert review.json("saved-reply list") == []


def test_reports_from_filing_to_closing(live, tmp_path):
    save_replay(clear_of(small_room()), tmp_path / "run.json")
    line = "report 1 --reason too_hard --round 3 --cell 2,1 --as player --replay"
    first = live.json(line, tmp_path / "run.json")["id"]
    live("report 1 --reason other --as player", status=1)
    live("report 1 --reason boring --as admin", status=2)
    live("report 1 --reason too_hard --as admin")
    assert [(g["reason"], g["open"]) for g in live.json("report-groups")] == [("too_hard", 2)]
    assert "round 3, at 2,1, with a replay" in live("reports 1").out
    live(f"report-replay {first}", tmp_path / "out.json")
    assert (tmp_path / "out.json").read_bytes() == (tmp_path / "run.json").read_bytes()
    live(f"uphold {first} --as player", status=1)
    live("uphold --as second", status=2)
    live(f"uphold {first} --as second")
    live(f"dismiss {first} --as second", status=1)
    assert live.json("dismiss --room 1 --reason too_hard --as second")["closed"] == 1
    assert [each["state"] for each in live.json("reports")] == ["upheld", "dismissed"]
    stats = live.json("stats --days 2")
    assert (stats["pool"], stats["reports"][0]["upheld"], len(stats["days"])) == (1, 1, 2)


def test_suspending_and_restoring(live):
    assert live.json("suspend 1 --comment Broken --as second")["suspended"]
    assert live.json("pool") == []
    live("restore 1 --as second")
    live("restore 1 --as second", status=1)
    assert len(live.json("pool")) == 1


def test_accounts_and_muting(live):
    changed = live.json("account set player --role creator --level 7")
    assert (changed["role"], changed["level"]) == ("creator", 7)
    live("account set player", status=2)
    live("account set second --role admin --as second", status=1)
    live("mute player --as second")
    assert [each["muted"] for each in live.json("account list --search play")] == [True]
    assert "muted" in live("report 1 --reason other --as player", status=1).err
    live("unmute player --as second")
    live("report 1 --reason other --as player")


def test_removals(review, tmp_path):
    room = small_room("Rude", sprite="rude.png")
    save_room(room, tmp_path / "room.yaml")
    save_replay(clear_of(room), tmp_path / "proof.json")
    (tmp_path / "rude.png").write_bytes(PNG)
    review("submit --as Creator", tmp_path / "room.yaml", "--proof", tmp_path / "proof.json")
    entry = review.json("note 2 --comment Rude --as second")["id"]
    review(f"remove text {entry} --as second", status=1)
    for line in (f"remove text {entry}", "remove name 2", "remove image 2 rude.png"):
        review(line, "--as", "admin")
    assert "Rude" not in review("show 2 --json").out
    assert review.team.queue.bundle(2, 1).files["rude.png"] != PNG
    assert review.json("remove account-name player --as admin")["name"] != "player"


def test_a_new_name_needs_no_proof_but_a_new_monster_does(live, tmp_path):
    file = tmp_path / "room.yaml"
    save_room(small_room("Renamed"), file)
    assert "--proof" in live("submit --as Creator", file, status=2).err
    assert "revision 1" in live("diff 1", status=2).err
    assert live.json("submit --revises 1 --as Creator", file)["revision"] == 2
    renamed = live.json("diff 1")
    assert (renamed["from"], renamed["to"], renamed["same_gameplay"]) == (1, 2, True)
    save_room(small_room("Renamed", life=2), file)
    live("submit --revises 1 --as Creator", file, status=1)
    live.team.creator.submit(bundle(life=2), revises=1)
    assert "life 1 to 2" in live("diff 1 --from 1").out
    live("diff 1 --to 9", status=2)


def test_diff_of_two_files(tmp_path):
    old = written(tmp_path / "a.yaml")
    edited = ROOM.replace("attack: 1000", "attack: 6").replace("#S..", "#S.#")
    new = written(tmp_path / "b.yaml", edited.replace("at: [8, 2]", "at: [7, 2]"))
    assert "drone: attack 1000 to 6" in run("diff", old, new).out
    found = run("diff", old, new, "--json").json
    assert (found["same"], found["walls_added"], found["walls_removed"]) == (False, [[3, 1]], [])
    assert [(each["old"], each["new"]) for each in found["things"]] == [([8, 2], [7, 2])]
    assert run("diff", old, old, "--json").json["same"]
    assert run("diff", old, tmp_path / "missing.yaml").status == 2


def test_a_rules_change_outdates_a_proof(live, tmp_path):
    def counts(status):
        result = live.json("reverify --jobs 0", status=status)
        return [result[key] for key in ("valid", "outdated", "invalid")]

    assert counts(0) == [1, 0, 0]
    rules = written(tmp_path / "rules.yaml", "kind: ruleset\nship: {stats: {propulsion: 0.1}}\n")
    live("ruleset set", status=2)
    live("ruleset set", rules)
    assert counts(1) == [0, 1, 0]
    assert len(live.json("pool")) == 1
    live("ruleset get", tmp_path / "copy.yaml")
    assert load_ruleset(tmp_path / "copy.yaml") == load_ruleset(rules)
    assert live.json("get 1", tmp_path / "one")["files"][-1].endswith("1.bot.json")
    live("ruleset set --standard")
    assert counts(0) == [1, 0, 0]


def test_copies_never_replace_the_queue(live, tmp_path):
    before = live.team.path.read_bytes()
    for line in ("backup", "export log", "export pool", "ruleset get", "get 1"):
        live(line, live.team.path, status=2)
    assert live.team.path.read_bytes() == before
    live("backup", tmp_path / "copy.sqlite")
    assert len(run("review", "pool", "--at", tmp_path / "copy.sqlite", "--json").json) == 1
    assert live.json("export pool", tmp_path / "pool")["levels"] == 1
    assert run("verify", tmp_path / "pool/1.room.yaml", tmp_path / "pool/1.proof.json").status == 0
    live("export log", tmp_path / "log.csv")
    with (tmp_path / "log.csv").open(encoding="utf-8-sig", newline="") as stream:
        assert [row["action"] for row in csv.DictReader(stream)][-2:] == ["submit", "approve"]


def test_no_listing_prints_markup_or_escapes(live):
    live.team.creator.submit(bundle(MARKUP), revises=1)
    for line in ("thread add 1 --revision 2", "flag 1", "note 1", "report 1 --reason other"):
        live(line, "--as", "second", "--comment", MARKUP)
    for line in ("list", "show 1", "diff 1", "threads 1", "flags 1", "notes 1", "reports", "log"):
        out = live(line).out
        assert SPELLED in out and "\x1b" not in out, line


@pytest.mark.parametrize("id", [0, 99, 10**30])
def test_an_unknown_id_exits_2(review, id):
    for line in ("show", "claim", "diff", "threads", "uphold", "clear-flag", "thread resolve"):
        review(line, id, "--as", "second", status=2)
