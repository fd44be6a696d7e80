"""What the commands that keep many processes busy share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from runtime.i18n import tr
from runtime.workers import Progress, Workers, usable_cores

JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, help=tr("Processes to use; by default, one for each core.")
    ),
]

_MOST_JOBS = 61
"""Windows can wait on no more processes than this."""


def chosen_workers(jobs: int | None) -> Workers:
    jobs = min(jobs or usable_cores(), _MOST_JOBS)
    return Workers(jobs if jobs > 1 else 0)


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """A bar on standard error if that is a terminal. It leaves no trace."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
