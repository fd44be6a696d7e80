"""`info`: what a file holds."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.options import LevelOption, RoundOption, RulesetOption, WallsOption, chosen_ruleset
from runtime.i18n import tr

app = typer.Typer()


@app.command("info", help=tr("Describe a room, a replay or a ruleset."))
def info(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
    round: RoundOption = None,
    ruleset: RulesetOption = None,
    walls: WallsOption = None,
    level: LevelOption = None,
) -> None:
    from editor.cli.opening import open_content
    from editor.cli.summaries import describe

    describe(open_content(file, walls, level), file, chosen_ruleset(ruleset), round)
