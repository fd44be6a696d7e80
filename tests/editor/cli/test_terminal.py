"""What all commands share: errors, JSON, streams, start-up and the way to the window."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import runtime
from editor.cli import COMMANDS
from runtime.engine import world
from tests.editor.cli.commands import ROOM, run, run_apart, written

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def test_a_broken_file_gets_its_line_and_cause(tmp_path):
    room = written(tmp_path / "a.yaml", ROOM.replace("movement", "movment"))
    cause = "monsters.drone.movment: unknown key 'movment'; did you mean 'movement'?"
    result = run("info", room)
    assert (result.status, result.out, result.err) == (2, "", f"{room}:13: {cause}\n")
    expected = {"error": f"{room}:13: {cause}", "file": str(room), "line": 13, "cause": cause}
    assert run("info", room, "--json").json == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chek a.yaml", "did you mean 'check'?"),
        ("info", "Missing argument"),
        ("info .", "cannot be read"),
        ("info absent.yaml", "no such file"),
        ("info a.yaml --round 1001", "1000"),
        ("play a.yaml --bot ace", "expert"),
        ("play a.yaml --sed 1", "--seed"),
        ("", "needs a command"),
    ],
)
def test_every_error_is_one_json_value_too(line, cause):
    result = run(*line.split(), "--json")
    assert result.status == 2
    assert cause in result.json["error"]
    assert cause in result.err


def test_help_lists_every_command_and_version_names_the_engine():
    result = run("--help")
    assert result.status == 0
    assert all(name in result.out for name in COMMANDS)
    compiled = not world.__file__.endswith(".py")
    assert run("--version", "--json").json == {"version": runtime.__version__, "compiled": compiled}


def test_users_text_is_neither_markup_nor_an_escape_sequence(tmp_path):
    name = r'"[/red] :smile: \e[2J"'
    room = written(tmp_path / "a.yaml", ROOM.replace("Corridor", name).replace("mite", name))
    assert run("info", room).out.count(r"[/red] :smile: \x1b[2J") == 2
    assert run("info", room, "--json").json["name"] == "[/red] :smile: \x1b[2J"
    assert "\x1b" not in run("info", "\x1b[2J.yaml").err + run("info", room, "\x1b[2J").err


def test_an_ascii_terminal_and_no_qt(tmp_path):
    room = written(tmp_path / "a.yaml", ROOM.replace("mite", "dragón"))
    result = run_apart("info", room, PYTHONIOENCODING="ascii", PYTHONPROFILEIMPORTTIME="1")
    assert result.status == 0
    assert r"drag\xf3n" in result.out
    assert not any(heavy in result.err for heavy in ("PySide6", "sqlalchemy", "numpy"))


def test_a_closed_pipe_keeps_the_exit_status(tmp_path):
    room = written(tmp_path / "a.yaml", ROOM.replace("E#", ".#"))
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        result = run_apart("check", room, stdout=pipe)
    assert (result.status, result.err) == (1, "")


@linux_only
def test_output_to_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        result = run_apart("ruleset", stdout=full)
    assert result.status == 2
    assert result.err.startswith("the output cannot be written")


@linux_only
@pytest.mark.parametrize("display", [{}, {"DISPLAY": "not a display"}], ids=["unset", "dead"])
def test_with_no_display_it_names_the_commands_that_need_none(display):
    result = run_apart(PYTHONPROFILEIMPORTTIME="1", **display)
    assert result.status == 2
    assert "need no display: info, check, render" in result.err
    assert "typer" not in result.err


def test_files_go_to_the_window(monkeypatch):
    opened = []
    app = SimpleNamespace(run_window=lambda files: opened.append(files) or 0)
    monkeypatch.setitem(sys.modules, "editor.app", app)
    assert run("a.room.yaml", "b.room.yaml").status == 0
    assert opened == [[Path("a.room.yaml"), Path("b.room.yaml")]]


def test_the_public_api_resolves():
    assert all(getattr(runtime, name).__name__ == name for name in runtime.__all__)
    assert not hasattr(runtime, "load_rom")
