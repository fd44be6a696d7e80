import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from PIL import Image

from runtime import load_replay, save_room
from tests.editor.cli.commands import ROOT, run
from tests.editor.difficulty.rooms import OUTRANGED, TRIVIAL, brutal
from tests.rooms import make_room


@pytest.fixture
def saved(tmp_path):
    def save(room, name="a.room.yaml"):
        save_room(room, tmp_path / name)
        return tmp_path / name

    return save


def test_a_brutal_room_is_too_hard_for_any_jobs_and_that_is_no_failure(saved):
    words = ("rate", saved(brutal()), "--runs", 6, "--rounds", 2, "--seed", 7, "--json")
    alone, shared = (run(*words, "--jobs", jobs) for jobs in (1, 2))
    assert (alone.status, alone.err, alone.out) == (0, "", shared.out)
    answer, never = alone.json, {"novice": 0, "regular": 0, "expert": 0}
    assert (answer["verdict"], answer["runs"], answer["difficulty"]) == ("too_hard", 6, 100)
    assert (answer["clear_rate"], answer["clear_time"]["expert"]) == (never, None)
    # Wilson's upper bound for 0 of 2 is 1.96² / (2 + 1.96²).
    assert answer["interval"]["expert"] == [0, 0.6576]
    assert answer["rounds"] == [{"round": n, "clear_rate": never} for n in (1, 2)]
    assert (answer["wall"], answer["safe_spots"]) == (1, [])


def test_a_spot_safe_from_two_groups_is_listed_once_with_both_replays(saved, tmp_path):
    file = saved(OUTRANGED.changed(groups=OUTRANGED.groups * 2))
    folder = tmp_path / "new" / "evidence"
    answer = run("rate", file, "--runs", 3, "--jobs", 1, "--evidence", folder, "--json").json
    spots = [tuple(spot) for spot in answer["safe_spots"]]
    assert (3, 2) in spots  # Eight cells away: in the ship's range, and out of the monster's.
    assert len(set(spots)) == len(spots) == len(list(folder.iterdir())) / 2
    practice = load_replay(folder / "group-2-at-3-2.replay.json").practice
    assert (practice.first_group, practice.start) == (1, (3, 2))


def test_people_are_told_whose_results_these_are(saved):
    out = run("rate", saved(TRIVIAL), "--runs", 3, "--jobs", 1).out
    assert out.startswith("Too easy.")
    assert "bots' results" in out


def test_what_cannot_be_rated_is_refused_with_its_cause(saved):
    result = run("rate", file := saved(make_room(["...E"])))
    assert (result.status, result.err.startswith(f"{file}:1: the room has no spawn")) == (2, True)
    assert "limit of 100000" in run("rate", saved(TRIVIAL), "--rounds", 1000).err


@pytest.mark.skipif(sys.platform != "linux", reason="needs a terminal and process groups")
def test_a_terminal_shows_progress_and_ctrl_c_leaves_no_process(saved):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "editor", "rate", saved(TRIVIAL), "--runs=9000", "--jobs=2"]
    process = subprocess.Popen(
        command,
        cwd=ROOT,
        env=os.environ | {"TERM": "xterm"},
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A test run that was started in the background would pass on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)
    shown = b""
    try:
        while not re.search(rb"[1-9]%", shown):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        # Every worker holds the terminal open, so reading it fails only once all have gone.
        with suppress(OSError):
            while text := os.read(screen, 4096):
                shown += text
        assert (process.wait(30), process.stdout.read()) == (130, b"")
        assert b"Traceback" not in shown
    finally:
        process.kill()
        process.stdout.close()
        os.close(screen)


def test_gif_draws_a_replay_of_this_room_only(saved, tmp_path):
    file, replay, out = saved(TRIVIAL), tmp_path / "run.json", tmp_path / "run.gif"
    run("play", file, "--record", replay)
    assert run("gif", file, replay, out, "--width", 160).status == 0
    with Image.open(out) as image:
        assert (image.format, image.width, image.n_frames > 20) == ("GIF", 160, True)
    other = run("gif", saved(brutal(), "b.room.yaml"), replay, out)
    assert (other.status, "another room" in other.err) == (2, True)
    assert run("gif", file, replay, replay).status == 2
