"""`boss`: whether a boss's attacks can be dodged, and who earns what."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli.support import output
from editor.cli.support.options import RulesetOption, TributesOption, chosen_ruleset, chosen_variant
from runtime.errors import InputError, quoted
from runtime.i18n import tr, trn

if TYPE_CHECKING:
    from runtime.analysis.dodge.bosses import AttackDodge

app = typer.Typer(help=tr("Judge a boss's attacks, and share out its rewards."))


@app.command("dodge", help=tr("Say whether each attack can be dodged. Exits 1 if one is unfair."))
def dodge(
    file: Annotated[Path, typer.Argument(metavar="BOSS", readable=False, help=tr("A boss file."))],
    speed: Annotated[
        str, typer.Option(metavar="CELLS_PER_S", help=tr("A number, or test-ship, walk or sprint."))
    ] = "test-ship",
    reaction: Annotated[
        str, typer.Option(metavar="S", help=tr("Seconds, or instant, quick, usual or slow."))
    ] = "usual",
    tributes: TributesOption = 0,
    ruleset: RulesetOption = None,
) -> None:
    from editor.cli.support.opening import blaming, open_boss
    from runtime.analysis.dodge.bosses import dodge_boss
    from runtime.analysis.dodge.threat import REACTIONS, SPEEDS, runner_of

    rules, variant = chosen_ruleset(ruleset), chosen_variant(None, tributes, "")
    chosen = _preset("--speed", speed, SPEEDS), _preset("--reaction", reaction, REACTIONS)
    runner, boss = runner_of(rules, *chosen), open_boss(file)
    with blaming(file):
        attacks = dodge_boss(
            boss, speed=chosen[0], reaction=chosen[1], variant=variant, ruleset=rules
        )
    unfair = sum(not each.dodge.is_fair for each in attacks)
    output.answer(
        {
            "speed": runner.speed,
            "reaction": runner.reaction,
            "fair": not unfair,
            "attacks": [_as_json(each) for each in attacks],
        }
    )
    if not attacks:
        output.say(tr("The boss has no attacks. Add one to a phase."))
        return
    headers = [tr("Phase"), tr("Attack"), tr("Warning"), tr("Fair warning"), tr("Unfair cells")]
    output.table(headers, map(_as_row, attacks))
    output.say()
    player = {"speed": f"{runner.speed:g}", "reaction": f"{runner.reaction:g}"}
    if unfair:
        verdict = trn(
            "{n} attack is unfair at {speed} cells/s and {reaction} s of reaction.",
            "{n} attacks are unfair at {speed} cells/s and {reaction} s of reaction.",
            unfair,
            **player,
        )
        output.say(verdict, "red")
        if any(each.dodge.doubtful.any() for each in attacks):
            output.say(tr("The search was cut short on some cells, which count as unfair."), "dim")
        raise typer.Exit(output.NO)
    if not any(each.dodge.cell_count for each in attacks):
        output.say(tr("No reachable cell triggers an attack, so nothing was judged."), "yellow")
        return
    verdict = tr("Every attack is fair at {speed} cells/s and {reaction} s of reaction.", **player)
    output.say(verdict, "green")


def _as_json(attack: AttackDodge) -> dict[str, object]:
    dodge = attack.dodge
    return {
        "phase": attack.phase,
        "name": attack.name,
        "warning": dodge.warning,
        "fair_warning": dodge.fair_warning,
        "unfair_cells": len(dodge.unfair_cells),
        "unfair_at": dodge.unfair_cells,
        "doubtful_cells": int(dodge.doubtful.sum()),
        "cells": dodge.cell_count,
    }


def _as_row(attack: AttackDodge) -> list[object]:
    dodge = attack.dodge
    fair = tr("No way out") if dodge.fair_warning is None else _seconds(dodge.fair_warning)
    count = tr("{part} of {whole}", part=len(dodge.unfair_cells), whole=dodge.cell_count)
    fair = fair if dodge.cell_count else tr("Never used")
    return [attack.phase, attack.name, _seconds(dodge.warning), fair, count]


def _seconds(value: float) -> str:
    return tr("{seconds} s", seconds=f"{value:g}")


def _preset(option: str, typed: str, presets: Mapping[str, float | None]) -> float | None:
    from runtime.levels.fields import keyword

    if keyword(typed) in presets:
        return presets[keyword(typed)]
    try:
        return float(typed.replace(",", ".").removesuffix("s"))
    except ValueError:
        cause = tr(
            "{option} takes a number or one of {names}; found {value}",
            option=option,
            names=", ".join(name.replace("_", "-") for name in presets),
            value=quoted(typed),
        )
        raise InputError(cause) from None


@app.command(
    "rewards",
    help=tr("Give each player's percent of the reward, from the damage that each dealt."),
    # So that a negative damage is refused as one, not as an unknown option.
    context_settings={"ignore_unknown_options": True},
)
def rewards(damages: Annotated[list[float], typer.Argument(metavar="DAMAGE...")]) -> None:
    from runtime.analysis.rating.report import percent
    from runtime.modes.boss.rewards import reward_shares

    shares = reward_shares(damages)
    output.answer(shares)
    output.table(
        [tr("Player"), tr("Damage"), tr("Reward")],
        (
            [number, f"{damage:.15g}", percent(share / 100)]
            for number, (damage, share) in enumerate(zip(damages, shares, strict=True), 1)
        ),
    )
