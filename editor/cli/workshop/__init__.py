"""`workshop`: items and their odds, from a terminal."""

import typer

from editor.cli.workshop import belongings, benches, odds, upkeep
from editor.cli.workshop.common import take_profile
from runtime.i18n import tr

app = typer.Typer(
    help=tr("Work out the odds of enchanting, and look after players' items."),
    callback=take_profile,
)

for _module in (odds, belongings, benches, upkeep):
    app.registered_commands += _module.app.registered_commands
    app.registered_groups += _module.app.registered_groups
