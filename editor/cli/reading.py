"""`info` and `check`: what a file holds, and what is wrong with it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli import output
from editor.cli.options import RoundOption, RulesetOption, chosen_ruleset
from runtime.errors import InputError
from runtime.i18n import tr, trn

if TYPE_CHECKING:
    from runtime.checks import Problem
    from runtime.levels.ruleset import Ruleset

app = typer.Typer()


@app.command("info", help=tr("Describe a room, a replay or a ruleset."))
def info(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
    round: RoundOption = None,
    ruleset: RulesetOption = None,
) -> None:
    from editor.cli.summaries import describe
    from runtime.formats.registry import load

    describe(load(file), file, chosen_ruleset(ruleset), round)


@app.command("check", help=tr("List the problems of rooms. Exits 1 if one is an error."))
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    ruleset: RulesetOption = None,
) -> None:
    rules = chosen_ruleset(ruleset)
    problems: list[dict[str, object]] = []
    unreadable: list[InputError] = []
    for file in files:
        try:
            problems += [_report(file, problem) for problem in _problems_of(file, rules)]
        except InputError as error:
            error.file = error.file or str(file)
            output.warn(str(error))
            unreadable.append(error)

    errors = sum(problem["severity"] == "error" for problem in problems)
    result: dict[str, object] = {
        "problems": problems,
        "unreadable": [output.place_of(error) for error in unreadable],
    }
    output.answer(result | {"error": str(unreadable[0])} if unreadable else result)
    if checked := len(files) - len(unreadable):
        output.say(_tally(checked, errors, len(problems) - errors))
    raise typer.Exit(output.UNUSABLE if unreadable else output.NO if errors else output.YES)


def _problems_of(file: Path, ruleset: Ruleset) -> list[Problem]:
    """Other kinds of file have no checks: it is enough that they can be read."""
    from runtime.checks import check_room
    from runtime.formats.images import read_images
    from runtime.formats.registry import load
    from runtime.levels.room import Room

    content = load(file)
    if not isinstance(content, Room):
        return []
    return check_room(content, ruleset, read_images(content, file.parent))


def _report(file: Path, problem: Problem) -> dict[str, object]:
    is_error = problem.severity == "error"
    severity = tr("error") if is_error else tr("warning")
    if problem.at is not None:
        severity = tr("{severity} at {x},{y}", severity=severity, x=problem.at[0], y=problem.at[1])
    line = f"{file}: {severity}: {problem.message} [{problem.check}]"
    output.say(line, "red" if is_error else "yellow")
    return {
        "file": str(file),
        "check": problem.check,
        "severity": problem.severity,
        "message": problem.message,
        "at": problem.at,
    }


def _tally(files: int, errors: int, warnings: int) -> str:
    if not errors and not warnings:
        return trn("No problems in {n} file.", "No problems in {n} files.", files)
    return trn(
        "{errors} and {warnings} in {n} file.",
        "{errors} and {warnings} in {n} files.",
        files,
        errors=trn("{n} error", "{n} errors", errors),
        warnings=trn("{n} warning", "{n} warnings", warnings),
    )
