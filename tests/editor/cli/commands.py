"""Runs the `roomwright` command, in this process or in one of its own."""

import contextlib
import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from editor.cli import main

ROOT = Path(__file__).parents[3]

ROOM = """\
format: 1
kind: room
name: Corridor
map: |
  ############
  #S.........#
  #..........#
  #.........E#
  ############
monsters:
  drone:
    stats: {attack: 1000, life: 30}
    movement: still
  mite:
    stats: {life: 1}
groups:
  - monsters:
      - {type: drone, at: [8, 1]}
      - {type: mite, at: [8, 2]}
"""


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*words):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main([str(word) for word in words])
    return Result(status, out.getvalue(), err.getvalue())


def run_apart(*words, stdout=subprocess.PIPE, **variables):
    """With no display, unless `variables` name one."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "editor", *map(str, words)],
        cwd=ROOT,
        env=kept | variables,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        timeout=60,
    )
    return Result(done.returncode, done.stdout, done.stderr)


def written(path, text=ROOM):
    path.write_text(text, encoding="utf-8")
    return path
