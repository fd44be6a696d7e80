"""Options that the Survivors commands share."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import Preset

if TYPE_CHECKING:
    from runtime.modes.survivors.rules import SurvivorsRules

ChoiceT = TypeVar("ChoiceT", bound=StrEnum)

PresetOption = Annotated[
    str | None, typer.Option(metavar="NAME", help=tr("as_shipped, the default, or as_designed."))
]


def chosen(choices: type[ChoiceT], flag: str, typed: str) -> ChoiceT:
    from runtime.levels.fields import keyword

    try:
        return choices(keyword(typed))
    except ValueError:
        hint = suggestion(typed, choices)
        cause = tr("unknown value {value}; {hint}", value=quoted(typed), hint=hint)
        raise InputError(f"{flag}: {cause}") from None


def chosen_rules(preset: str | None, ruleset: Path | None) -> SurvivorsRules:
    from runtime.modes.survivors.rules import load_survivors_rules, survivors_rules

    if ruleset is None:
        return (
            survivors_rules()
            if preset is None
            else survivors_rules(chosen(Preset, "--preset", preset))
        )
    if preset is not None:
        raise InputError(tr("give --preset or --ruleset, not both: a ruleset names its own preset"))
    return load_survivors_rules(ruleset)
