"""`info`: what a file holds."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.support.options import (
    LevelOption,
    RarityOption,
    RoundOption,
    RulesetOption,
    TributesOption,
    WallsOption,
    WaveOption,
    chosen_ruleset,
    chosen_variant,
)
from runtime.i18n import tr

app = typer.Typer()


@app.command(
    "info", help=tr("Describe a room, a boss, a schematic, an item, a replay or a ruleset.")
)
def info(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
    round: RoundOption = None,
    ruleset: RulesetOption = None,
    walls: WallsOption = None,
    level: LevelOption = None,
    wave: WaveOption = None,
    tributes: TributesOption = 0,
    rarity: RarityOption = "",
) -> None:
    from editor.cli.summaries import describe, describe_boss
    from editor.cli.support.opening import blaming, open_content, refuse_variant
    from runtime.levels.boss import Boss

    content, rules = open_content(file, walls, level), chosen_ruleset(ruleset)
    variant = chosen_variant(wave, tributes, rarity)
    if isinstance(content, Boss):
        with blaming(file):
            describe_boss(content, variant, rules, round or rules.test.round)
    else:
        refuse_variant(file, variant)
        describe(content, file, rules, round)
