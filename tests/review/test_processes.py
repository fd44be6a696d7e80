import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from review import Role
from review.queue import every
from review.workflow import DECISIONS

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def run(scenario, team):
    command = [sys.executable, "-m", "tests.review.processes", scenario, team.path]
    return json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2], timeout=300))


def test_of_two_processes_deciding_at_once_exactly_one_wins(team):
    team.join("Rival", Role.MODERATOR)
    results = run("race", team)
    assert [sorted(each) for each in results] == [[0, 1]] * 9
    for id, statuses in enumerate(results, start=1):
        deciders = [each.actor for each in team.queue.log(id).items if each.action in DECISIONS]
        assert deciders == [("Moderator", "Rival")[statuses.index(0)]]


def test_fifty_kills_in_mid_write_lose_no_acknowledged_action(team):
    outcome = run("kills", team)
    log, revisions = list(every(partial(team.queue.log, 1))), team.queue.revisions(1)
    stored = {each.comment for each in log if each.comment} | {each.name for each in revisions}
    assert outcome["mid_write"] == 50 <= len(outcome["acknowledged"])
    assert set(outcome["acknowledged"]) <= stored

    # Nothing is half done: the states are those that the log tells of.
    after = {"submit": "pending", "approve": "approved", "request_changes": "changes_requested"}
    told = {each.revision: after[each.action] for each in log}
    assert {each.number: each.state for each in revisions} == told
    assert team.pool() == [(1, max(n for n, state in told.items() if state == "approved"))]
    with closing(sqlite3.connect(team.path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
