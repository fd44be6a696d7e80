"""`workshop`: items and their odds, from a terminal."""

import typer

from editor.cli.workshop import odds
from runtime.i18n import tr

app = typer.Typer(help=tr("Work out the odds of enchanting, and look after players' items."))

for _module in (odds,):
    app.registered_commands += _module.app.registered_commands
    app.registered_groups += _module.app.registered_groups
