"""What every `review` command shares: its queue, its caller, and how records are printed."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from editor.cli.support import output
from review import Queue, Refused, open_queue
from review.records import Cell, Level
from review.wording import title_of
from runtime.errors import InputError, quoted
from runtime.i18n import tr

Run = Callable[..., None]

LevelId = Annotated[int, typer.Argument(metavar="ID", help=tr("The id that 'list' shows."))]
AccountName = Annotated[str, typer.Argument(metavar="NAME")]
SeenRevision = Annotated[
    int,
    typer.Option(metavar="N", help=tr("The revision that you looked at. Refused if it is stale.")),
]
AnyRevision = Annotated[
    int | None, typer.Option(metavar="N", help=tr("This revision, not the latest."))
]
Comment = Annotated[str, typer.Option(metavar="TEXT", help=tr("What you have to say."))]
CellOption = Annotated[
    str | None, typer.Option(metavar="X,Y", help=tr("A cell, from 0,0 at the top left."))
]

_At = Annotated[
    str | None,
    typer.Option("--at", metavar="PLACE", help=tr("The queue's SQLite file, if not your own.")),
]
_As = Annotated[str | None, typer.Option("--as", metavar="NAME", help=tr("The account that acts."))]
_CELL = re.compile(r"[\[(]?\s*(\d{1,9})\s*[,;x\s]\s*(\d{1,9})\s*[\])]?")


@dataclass(frozen=True)
class Target:
    """The queue that a command line names, and the account."""

    at: str | None = None
    caller: str | None = None

    @property
    def place(self) -> Path | str:
        from editor.folders import workspace_path

        return workspace_path() if self.at is None else self.at

    def queue(self) -> Queue:
        """For what direct access may do with no account."""
        return open_queue(self.place, self.caller)

    def acting(self) -> Queue:
        if self.caller is None:
            raise InputError(tr("say who is doing this, with --as NAME"))
        return self.queue()


def _take_target(context: typer.Context, at: _At = None, caller: _As = None) -> None:
    earlier: Target = context.obj or Target()
    context.obj = Target(once("--at", earlier.at, at), once("--as", earlier.caller, caller))


def once(option: str, first: str | None, second: str | None) -> str | None:
    if None not in (first, second) and first != second:
        values = {"first": quoted(first), "second": quoted(second)}
        raise InputError(tr("{option} is both {first} and {second}", option=option, **values))
    return second if first is None else first


def group(help: str) -> typer.Typer:
    return typer.Typer(help=help, callback=_take_target)


def command(app: typer.Typer, name: str, help: str) -> Callable[[Run], Run]:
    """Registers a function whose first parameter is a `Target`.

    The command takes --at and --as after its name too, and ends with "no" if a rule refuses it.
    """

    def register(run: Run) -> Run:
        def call(context: typer.Context, at: str | None, caller: str | None, **own: Any) -> None:
            _take_target(context, at, caller)
            try:
                run(context.obj, **own)
            except Refused as refusal:
                raise typer.Exit(output.fail(refusal, output.NO)) from refusal

        context, *shared = inspect.signature(_take_target).parameters.values()
        _, *parameters = inspect.signature(run).parameters.values()
        call.__signature__ = inspect.Signature([context, *parameters, *shared])  # type: ignore[attr-defined]
        call.__annotations__ = run.__annotations__ | _take_target.__annotations__
        app.command(name, help=help)(call)
        return run

    return register


def plain(value: object) -> Any:
    """Records as JSON."""
    if is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, datetime):
        return value.isoformat(timespec="microseconds")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value


def done(answer: object, sentence: str) -> None:
    output.answer(plain(answer))
    output.say(sentence, "green")


def listing(
    records: Sequence[object],
    headers: Sequence[str],
    rows: Iterable[Sequence[object]],
    if_empty: str,
) -> None:
    if output.wants_json():
        output.answer(plain(records))
    elif records:
        output.table(headers, rows)
    else:
        output.say(if_empty)


def naming(level: Level) -> dict[str, object]:
    return {"name": quoted(title_of(level)), "id": level.id, "revision": level.revision}


def when(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def one_line(text: str) -> str:
    return " ".join(text.split())


def cell_of(typed: str | None) -> Cell | None:
    if typed is None:
        return None
    if match := _CELL.fullmatch(typed.strip()):
        return int(match[1]), int(match[2])
    raise InputError(tr("a cell is two numbers, as in 12,7, not {value}", value=quoted(typed)))


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], object]]:
    """Drawn on standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    hidden = not console.is_terminal
    with Progress(console=console, transient=True, redirect_stdout=False, disable=hidden) as bar:
        task = bar.add_task(title, total=None)
        yield lambda count, total: bar.update(task, completed=count, total=total)
