"""`survivors table`: the curves of a ruleset, wave by wave."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli.support import output
from editor.cli.support.options import RulesetOption
from editor.cli.survivors.common import PresetOption, chosen, chosen_rules
from runtime.i18n import tr
from runtime.limits import MAX_WAVE
from runtime.modes.survivors.vocabulary import Difficulty

if TYPE_CHECKING:
    from runtime.modes.survivors.rules import SurvivorsRules

app = typer.Typer()


@app.command("table", help=tr("List what each wave brings, and what each level costs."))
def table(
    waves: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_WAVE, help=tr("How many to list."))
    ] = 20,
    difficulty: Annotated[
        str, typer.Option(metavar="NAME", help=tr("One of easy, medium or hard."))
    ] = Difficulty.MEDIUM,
    preset: PresetOption = None,
    ruleset: RulesetOption = None,
) -> None:
    from runtime.modes.survivors.formulas import experience

    level = chosen(Difficulty, "--difficulty", difficulty)
    rules = chosen_rules(preset, ruleset)
    rows = [_row(rules, level, wave) for wave in range(1, waves + 1)]
    costs = [experience(rules, level) for level in range(1, waves + 1)]
    output.answer({"waves": rows, "xp": costs})
    headers = [tr("Wave"), tr("Budget"), tr("Life"), tr("Contact damage"), tr("Acceleration")]
    output.table(
        [*headers, tr("Emeralds"), tr("Experience to leave that level")],
        (
            [*{**row, "acceleration": f"{row['acceleration']:.4f}"}.values(), cost]
            for row, cost in zip(rows, costs, strict=True)
        ),
    )


def _row(rules: SurvivorsRules, difficulty: Difficulty, wave: int) -> dict[str, float]:
    from runtime.modes.survivors import formulas

    return {
        "wave": wave,
        "budget": formulas.budget(rules, wave),
        "life": float(formulas.life(rules, wave)),
        "contact_damage": formulas.contact_damage(rules, wave),
        "acceleration": float(round(formulas.acceleration(rules, difficulty, wave), 10)),
        "emeralds": formulas.emeralds(rules, wave),
    }
