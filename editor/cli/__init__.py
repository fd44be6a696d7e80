"""The `roomwright` command. Only the module of the command that was asked for is imported."""

import sys
from collections.abc import Sequence
from pathlib import Path

from editor.cli.support import output
from editor.translations import install_language
from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import tr

COMMANDS = {
    "info": "editor.cli.reading",
    "check": "editor.cli.checking",
    "render": "editor.cli.render",
    "storyboard": "editor.cli.storyboard",
    "convert": "editor.cli.convert",
    "diff": "editor.cli.diff",
    "play": "editor.cli.playing",
    "verify": "editor.cli.playing",
    "rate": "editor.cli.rating",
    "gif": "editor.cli.rating",
    "boss": "editor.cli.boss",
    "dungeon": "editor.cli.dungeon",
    "survivors": "editor.cli.survivors",
    "schematic": "editor.cli.schematic",
    "workshop": "editor.cli.workshop",
    "review": "editor.cli.review",
    "samples": "editor.cli.shipped",
    "ruleset": "editor.cli.shipped",
    "schema": "editor.cli.shipped",
}
"""Each module has a Typer `app`, which holds the command of that name or else is that group."""

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line and returns its exit status."""
    install_language()
    words = list(sys.argv[1:] if arguments is None else arguments)
    # Taken here, so that every command has it, and so does a line that cannot be parsed.
    end = words.index("--") if "--" in words else len(words)
    output.begin(as_json="--json" in words[:end])
    words[:end] = [word for word in words[:end] if word != "--json"]
    try:
        return _dispatch(words)
    except InputError as error:
        return output.fail(error)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _dispatch(words: list[str]) -> int:
    if words and (words[0] in COMMANDS or words[0].startswith("-")):
        from editor.cli.support.parser import run_command

        return run_command(COMMANDS, words)
    if words and _is_mistyped_command(words[0]):
        hint = suggestion(words[0], COMMANDS)
        raise InputError(tr("no command or file {name}; {hint}", name=quoted(words[0]), hint=hint))

    from editor.cli.window import open_window

    return open_window(words, list(COMMANDS))


def _is_mistyped_command(word: str) -> bool:
    return len(word) < 40 and not set(word) & set("./\\") and not Path(word).exists()
