"""`check`: what is wrong with levels, once or whenever they change."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from editor.cli.support import output
from editor.cli.support.options import (
    LevelOption,
    RarityOption,
    RulesetOption,
    TributesOption,
    WallsOption,
    WaveOption,
    chosen_ruleset,
    chosen_variant,
    is_folder,
)
from runtime.errors import InputError
from runtime.i18n import tr, trn

if TYPE_CHECKING:
    from runtime.checks import Problem
    from runtime.formats.items.sheet import ItemSheet
    from runtime.levels.ruleset import Ruleset
    from runtime.modes.boss.encounter import Variant

app = typer.Typer()

_POLL_SECONDS = 0.3

_Stamp = tuple[int, ...] | None


@app.command(
    "check",
    help=tr("List the problems of rooms, bosses, schematics and items. Exits 1 on an error."),
)
def check(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", readable=False, help=tr("Files, or folders to search.")),
    ],
    ruleset: RulesetOption = None,
    watch: Annotated[
        bool, typer.Option("--watch", help=tr("Check each file again when it changes."))
    ] = False,
    walls: WallsOption = None,
    level: LevelOption = None,
    wave: WaveOption = None,
    tributes: TributesOption = 0,
    rarity: RarityOption = "",
) -> None:
    if watch and output.wants_json():
        raise InputError(tr("--watch never ends, so it cannot give the one value of --json"))
    checker = _Checker(
        chosen_ruleset(ruleset), walls, level, chosen_variant(wave, tributes, rarity)
    )
    if watch:
        _watch(paths, checker, ruleset)
    results = [result for path in paths for result in checker.check_all(path)]
    unreadable = [result.error for result in results if result.error]
    problems = [_as_json(each.file, problem) for each in results for problem in each.problems]
    answer = {"problems": problems, "unreadable": [output.place_of(error) for error in unreadable]}
    output.answer({**answer, "error": str(unreadable[0])} if unreadable else answer)
    if len(results) > len(unreadable):
        output.say(_tally(results))
        if count := len(unreadable):
            output.say(trn("{n} more could not be read.", "{n} more could not be read.", count))
    has_error = any(problem.is_error for each in results for problem in each.problems)
    raise typer.Exit(output.UNUSABLE if unreadable else output.NO if has_error else output.YES)


@dataclass(frozen=True)
class _Result:
    file: Path
    problems: tuple[Problem, ...] = ()
    error: InputError | None = None
    companions: tuple[Path, ...] = ()
    """Its images and its arena's schematic."""


@dataclass
class _Checker:
    ruleset: Ruleset
    walls: str | None
    level: str | None
    variant: Variant
    told: tuple[str, ...] = ()
    """The faults of the user's own rules, which are not repeated for each item."""

    def check_all(self, path: Path) -> list[_Result]:
        from editor.cli.support.folders import is_ours

        if not is_folder(path):
            return [self.check(path)]
        try:
            files = [file for file in _files(path) if is_ours(file)]
            _tell_of_skipped(path)
        except InputError as error:
            return [_refused(path, error)]
        if not files:
            cause = tr("the folder holds no room, boss, schematic, item, replay or ruleset")
            return [_refused(path, InputError(cause))]
        return [self.check(file) for file in files]

    def check(self, file: Path) -> _Result:
        """Other kinds of file have no checks: it is enough that they can be read."""
        from editor.cli.support.opening import open_content
        from runtime.checks import check_boss, check_room, check_schematic
        from runtime.formats.images import image_names, image_path, read_images
        from runtime.formats.items.sheet import ItemSheet
        from runtime.levels.boss import Boss
        from runtime.levels.room import Room
        from runtime.levels.schematic.model import Schematic
        from runtime.modes.boss.encounter import arena_room

        try:
            content = open_content(file, self.walls, self.level)
            if isinstance(content, Schematic):
                return _reported(file, check_schematic(content))
            if isinstance(content, ItemSheet):
                return _reported(file, self._check_item(content))
            room = arena_room(content, self.variant) if isinstance(content, Boss) else content
            if not isinstance(room, Room):
                return _Result(file)
            pictures = read_images(room, file.parent)
            if isinstance(content, Boss):
                problems = check_boss(content, self.ruleset, pictures, variant=self.variant)
            else:
                problems = check_room(room, self.ruleset, pictures)
        except InputError as error:
            return _refused(file, error)
        companions = [image_path(file.parent, name) for name in image_names(room)]
        if isinstance(content, Boss) and content.arena.ground:
            companions.append(Path(content.arena.ground.path))
        return _reported(file, problems, filter(None, companions))

    def _check_item(self, sheet: ItemSheet) -> list[Problem]:
        from editor.profiles.own_rules import own_workshop
        from runtime.checks.items import check_item

        own = own_workshop()
        if own.faults != self.told:
            self.told = own.faults
            for fault in own.faults:
                output.warn(fault)
        return check_item(sheet, own.rules)


def _reported(file: Path, problems: list[Problem], companions: Iterable[Path] = ()) -> _Result:
    for problem in problems:
        _report(file, problem)
    return _Result(file, tuple(problems), companions=tuple(companions))


def _refused(file: Path, error: InputError) -> _Result:
    error.file = error.file or str(file)
    output.warn(str(error))
    return _Result(file, error=error)


def _tell_of_skipped(folder: Path) -> None:
    from editor.cli.support.folders import foreign_levels

    if skipped := foreign_levels(folder):
        note = trn(
            "{n} Tiled or LDtk file is skipped: {file}. Name it to check it.",
            "{n} Tiled or LDtk files are skipped, such as {file}. Name them to check them.",
            len(skipped),
            file=skipped[0],
        )
        output.warn(f"{folder}: {note}")


def _files(path: Path) -> Iterator[Path]:
    from editor.cli.support.folders import candidates

    return candidates(path) if is_folder(path) else iter([path])


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _watch(paths: list[Path], checker: _Checker, ruleset: Path | None) -> NoReturn:
    """Polls, which also works on network drives and in containers, and survives a checkout."""
    from editor.cli.support.folders import is_ours

    stamps: dict[Path, list[_Stamp]] = {}
    results: dict[Path, _Result] = {}
    rules_stamp = _stamp(ruleset) if ruleset else None
    has_news = True

    def companion_stamps(file: Path) -> list[_Stamp]:
        return [_stamp(each) for each in results[file].companions] if file in results else []

    for folder in filter(is_folder, paths):
        _tell_of_skipped(folder)
    while True:
        if ruleset and rules_stamp != (rules_stamp := _stamp(ruleset)):
            try:
                checker.ruleset = chosen_ruleset(ruleset)
                stamps.clear()
            except InputError as error:
                output.warn(str(error))
        files = dict.fromkeys(file for path in paths for file in _files(path))
        for gone in (stamps.keys() | results.keys()) - files.keys():
            stamps.pop(gone, None)
            has_news |= results.pop(gone, None) is not None
        for file in files:
            # Taken before the check, so that a save during it is not missed.
            stamp = _stamp(file)
            if stamps.get(file) != [stamp, *companion_stamps(file)]:
                if file in paths or file in results or is_ours(file):
                    results[file], has_news = checker.check(file), True
                stamps[file] = [stamp, *companion_stamps(file)]
        if has_news:
            has_news = False
            _say_standing(list(results.values()))
        time.sleep(_POLL_SECONDS)


def _say_standing(results: list[_Result]) -> None:
    parts = [time.strftime("[%H:%M:%S]")]
    unreadable = sum(result.error is not None for result in results)
    if not results or unreadable < len(results):
        parts.append(_tally(results))
    if unreadable:
        parts.append(trn("{n} file cannot be read.", "{n} files cannot be read.", unreadable))
    output.say(" ".join([*parts, tr("Watching; Ctrl+C stops.")]), "bold")


def _report(file: Path, problem: Problem) -> None:
    severity = tr("error") if problem.is_error else tr("warning")
    if problem.at is not None:
        severity = tr("{severity} at {x},{y}", severity=severity, x=problem.at[0], y=problem.at[1])
    elif problem.block is not None:
        x, y, z = problem.block
        severity = tr("{severity} at {x},{y},{z}", severity=severity, x=x, y=y, z=z)
    line = f"{file}: {severity}: {problem.message} [{problem.check}]"
    output.say(line, "red" if problem.is_error else "yellow")


def _as_json(file: Path, problem: Problem) -> dict[str, object]:
    return {
        "file": str(file),
        "check": problem.check,
        "severity": problem.severity,
        "message": problem.message,
        "at": problem.at or problem.block,
    }


def _tally(results: Iterable[_Result]) -> str:
    checked = [result for result in results if result.error is None]
    problems = [problem for result in checked for problem in result.problems]
    if not problems:
        return trn("No problems in {n} file.", "No problems in {n} files.", len(checked))
    errors = sum(problem.is_error for problem in problems)
    return trn(
        "{errors} and {warnings} in {n} file.",
        "{errors} and {warnings} in {n} files.",
        len(checked),
        errors=trn("{n} error", "{n} errors", errors),
        warnings=trn("{n} warning", "{n} warnings", len(problems) - errors),
    )
