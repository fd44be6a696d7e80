"""Arguments and options that several commands share."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.limits import MAX_ROUND, MAX_WAVE

if TYPE_CHECKING:
    from runtime.levels.ruleset import Ruleset
    from runtime.modes.boss.encounter import Variant

# `readable=False` turns Typer's own check off: the readers say better why a file cannot be read.
RoomFile = Annotated[Path, typer.Argument(metavar="ROOM", readable=False, help=tr("A room file."))]
LevelFile = Annotated[
    Path, typer.Argument(metavar="FILE", readable=False, help=tr("A room or a boss."))
]
RulesetOption = Annotated[
    Path | None,
    typer.Option(
        "--ruleset", metavar="FILE", readable=False, help=tr("Use these rules, not the standard.")
    ),
]
RoundOption = Annotated[
    int | None,
    typer.Option(
        "--round",
        metavar="N",
        min=1,
        max=MAX_ROUND,
        help=tr("Scale monsters to this round, not the test's."),
    ),
]
WallsOption = Annotated[
    str | None,
    typer.Option(
        "--walls", metavar="LAYER", help=tr("The Tiled or LDtk layer that holds the walls.")
    ),
]
LevelOption = Annotated[
    str | None,
    typer.Option("--level", metavar="NAME", help=tr("The LDtk level to read, if not the first.")),
]
WaveOption = Annotated[
    int | None,
    typer.Option(
        "--wave", metavar="N", min=1, max=MAX_WAVE, help=tr("A boss's wave level, if not its own.")
    ),
]
TributesOption = Annotated[
    int, typer.Option("--tributes", metavar="N", min=0, help=tr("How many tributes a boss gets."))
]
RarityOption = Annotated[
    str, typer.Option("--rarity", metavar="NAME", help=tr("A boss's rarity, if not its first."))
]


def chosen_variant(wave: int | None, tributes: int, rarity: str) -> Variant:
    from runtime.modes.boss.encounter import Variant

    return Variant(wave, tributes, rarity)


def chosen_ruleset(path: Path | None) -> Ruleset:
    from runtime.formats.ruleset_yaml import load_ruleset, standard_ruleset

    return standard_ruleset() if path is None else load_ruleset(path)


def refuse_overwriting(out: Path, *inputs: Path | None) -> None:
    """Stops a command from writing over a file that it reads, under any of its names."""
    for path in inputs:
        with contextlib.suppress(OSError):
            if path is not None and out.samefile(path):
                raise InputError(tr("this is also an input; choose another name"), str(out))


def is_folder(path: Path) -> bool:
    """A path that cannot be looked at is taken for a file, whose reading then names the cause."""
    try:
        return path.is_dir()
    except OSError:
        return False
