"""Parses a command line with Typer, and reports its faults as every other error is."""

from collections.abc import Mapping
from importlib import import_module
from typing import Annotated

import typer

from editor.cli.support import output
from runtime.errors import InputError
from runtime.i18n import tr


def run_command(commands: Mapping[str, str], words: list[str]) -> int:
    needed = {words[0]: commands[words[0]]} if words[0] in commands else commands
    command = typer.main.get_command(_application(needed))
    try:
        status = command.main(words, prog_name="roomwright", standalone_mode=False)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        cause = error.format_message() or tr("Missing command.")
        status = output.fail(InputError(" ".join(cause.split())))
        path = context.command_path if context else "roomwright"
        output.warn(tr("Try '{command} --help'.", command=path))
    return status if isinstance(status, int) else output.YES


def _application(commands: Mapping[str, str]) -> typer.Typer:
    application = typer.Typer(
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        help=tr(
            "Draw dungeon rooms, prove that they can be beaten, and review them.\n\n"
            "With no command, 'roomwright FILE...' opens the window."
        ),
        epilog=tr(
            "Add --json to any command for one JSON value on standard output. "
            "Exit status: 0 for yes, 1 for no, 2 for input that cannot be used."
        ),
    )
    application.callback()(_global_options)
    for name, module in commands.items():
        group: typer.Typer = import_module(module).app
        if own := [each for each in group.registered_commands if each.name == name]:
            application.registered_commands += own
        else:
            application.add_typer(group, name=name)
    return application


def _show_version(asked: bool) -> None:
    if not asked:
        return
    from runtime import __version__
    from runtime.engine import is_compiled

    output.answer({"version": __version__, "compiled": is_compiled()})
    if is_compiled():
        output.say(tr("Roomwright {version} (compiled engine)", version=__version__))
    else:
        output.say(tr("Roomwright {version} (interpreted engine)", version=__version__))
    raise typer.Exit


def _global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help=tr("Show the version.")
        ),
    ] = False,
) -> None:
    pass
