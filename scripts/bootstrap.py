"""What `scripts/run` and `scripts/test` do. Like all of this folder, it needs only Python."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import compiled_engine
import system_libraries
from environment import ROOT, Environment, SetupError, read_project, tell


def start(script: Callable[[list[str]], list[str]]) -> int:
    """Lets a script prepare its command, then becomes that command."""
    try:
        return _become(script(sys.argv[1:]))
    except (SetupError, OSError) as error:
        tell(f"Roomwright could not be set up: {error}")
        return 2
    except KeyboardInterrupt:
        return 130


def run_product(arguments: list[str]) -> list[str]:
    project = read_project()
    environment = Environment(ROOT / ".venv" / "run")
    environment.ensure(project, tools=project["build-system"]["requires"])
    engine = compiled_engine.ensure(environment, project)
    os.environ[compiled_engine.FOLDER_VARIABLE] = str(engine)
    if uses_qt(arguments):
        system_libraries.ensure()
    # With -P, no file in the user's working directory can stand in for a module.
    return [str(environment.python), "-P", "-m", "editor", *arguments]


def run_tests(arguments: list[str]) -> list[str]:
    environment = Environment(ROOT / ".venv" / "test")
    environment.ensure(read_project(), extra="dev")
    system_libraries.ensure()
    if Path.cwd() != ROOT and not any(_exists(word.partition("::")[0]) for word in arguments):
        arguments = [str(ROOT / "tests"), *arguments]
    # The slow window tests are neighbours, and would otherwise all go to one process.
    workers = ["--numprocesses=logical", "--maxprocesses=8", "--dist=worksteal"]
    return [str(environment.python), "-P", "-m", "pytest", *workers, *arguments]


def uses_qt(arguments: list[str]) -> bool:
    """Whether a command line opens the window or draws a picture."""
    first = next((word for word in arguments if word != "--json"), None)
    return first is None or first == "render" or "." in first or os.sep in first


def _exists(word: str) -> bool:
    return os.path.exists(word)  # noqa: PTH110 (Path raises on a word too long to be a name.)


def _become(command: list[str]) -> int:
    if os.name == "posix":
        os.execv(command[0], command)
    # On Windows, exec returns to the shell at once and loses the exit status.
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
