"""What commands print: text for people, or with `--json` one value for scripts.

A command calls `answer` once, and `say`, `facts` or `table` as it likes: those are silent under
`--json`. It ends by returning (yes), raising `typer.Exit(NO)`, or raising `InputError`.
Everything passed in is plain text, never markup, and control characters are spelled out.
"""

from __future__ import annotations

import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final, TextIO

from runtime.errors import InputError, printable
from runtime.i18n import tr

if TYPE_CHECKING:
    from rich.console import RenderableType

YES: Final = 0
NO: Final = 1
UNUSABLE: Final = 2

# Piped output is read by programs such as grep, so its lines are never wrapped.
_UNBOUNDED_WIDTH = 100_000

_as_json = False


def begin(*, as_json: bool) -> None:
    """Prepares the streams for one command."""
    global _as_json
    _as_json = as_json
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def wants_json() -> bool:
    return _as_json


def answer(value: object) -> None:
    """The command's one JSON value. It is printed only under `--json`."""
    if _as_json:
        _write(sys.stdout, json.dumps(value) + "\n")


def say(line: str = "", style: str = "") -> None:
    """One line for people. `style` is a Rich style, used only on a terminal."""
    if _as_json:
        return
    if style and _is_terminal():
        from rich.text import Text

        _draw(Text(printable(line), style=style), soft_wrap=True)
    else:
        _write(sys.stdout, printable(line) + "\n")


def facts(rows: Iterable[tuple[str, object]]) -> None:
    """Labels and their values, lined up."""
    rows = list(rows)
    width = max(len(label) for label, _ in rows)
    for label, value in rows:
        say(f"{label:<{width}}  {value}")


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if _as_json:
        return
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=None, pad_edge=False)
    for header in headers:
        grid.add_column(Text(header), overflow="fold")
    for row in rows:
        grid.add_row(*(Text("" if cell is None else printable(str(cell))) for cell in row))
    _draw(grid)


def warn(line: str) -> None:
    """One line on standard error."""
    _write(sys.stderr, printable(line) + "\n")


def fail(error: Exception, status: int = UNUSABLE) -> int:
    """Reports why a command stops, as its answer too, and returns the exit status."""
    warn(str(error))
    answer({"error": str(error), **place_of(error)})
    return status


def place_of(error: Exception) -> dict[str, object]:
    """An error's file, line and cause, as JSON."""
    if isinstance(error, InputError):
        return {"file": error.file, "line": error.line, "cause": error.cause}
    return {"file": None, "line": None, "cause": str(error)}


def _is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def _draw(content: RenderableType, soft_wrap: bool = False) -> None:
    from rich.console import Console

    console = Console(width=None if _is_terminal() else _UNBOUNDED_WIDTH)
    with console.capture() as capture:
        console.print(content, soft_wrap=soft_wrap)
    _write(sys.stdout, "".join(line.rstrip() + "\n" for line in capture.get().splitlines()))


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Send the rest nowhere, or Python would complain when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A reader such as `head` may leave early; the command still ends with its own status.
        if stream is sys.stdout and not _is_closed_pipe(error):
            cause = tr("the output cannot be written: {reason}", reason=error.strerror)
            raise InputError(cause) from error


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)
