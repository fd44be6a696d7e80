"""`survivors`: a run's tables, bots' runs, upgrades and leaderboards, from a terminal."""

import typer

from editor.cli.survivors import run, standing, table
from runtime.i18n import tr

app = typer.Typer(help=tr("Study the rules of Survivors, let bots play, and spend soul echoes."))

for _module in (table, run, standing):
    app.registered_commands += _module.app.registered_commands
