"""A virtual environment that holds this checkout, made once and reused.

Every start passes through here, so what only set-up needs is imported only then.
"""

import os
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

ROOT = Path(__file__).resolve().parent.parent

Project = dict[str, Any]

_LOG_LINES_SHOWN = 25


class SetupError(Exception):
    """Why set-up cannot go on, in words for the user."""


def tell(message: str) -> None:
    """Progress goes to standard error: standard output belongs to the command."""
    print(message, file=sys.stderr, flush=True)


def read_project() -> Project:
    try:
        return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    except ValueError as error:
        raise SetupError(f"pyproject.toml: {error}") from error


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.log = folder.with_suffix(".log")
        self._stamp = folder / "installed.txt"

    def ensure(self, project: Project, extra: str = "", tools: Sequence[str] = ()) -> None:
        """Installs the checkout, editable, unless that is done already."""
        # An environment holds absolute paths, so it is lost when the checkout or Python moves.
        place = ascii([str(ROOT), sys.base_prefix, sys.version_info[:2]]) + "\n"
        wanted = place + ascii([project["project"], project["tool"]["setuptools"], extra, tools])
        if self._installed() == wanted:
            return
        with exclusive_setup():
            installed = self._installed()
            if installed == wanted:
                return
            # Written last, so that whatever an interruption leaves is made afresh.
            self._stamp.unlink(missing_ok=True)
            if not installed.startswith(place):
                tell(f"Setting up {self.folder}. This takes a few minutes, once.")
                self._create()
            tell("Installing Python packages...")
            self.pip("install", *tools, "--editable", f".[{extra}]" if extra else ".")
            self._stamp.write_text(wanted, encoding="ascii")

    def pip(self, *arguments: str) -> None:
        self._call(str(self.python), "-I", "-m", "pip", "--disable-pip-version-check", *arguments)

    def _installed(self) -> str:
        try:
            return self._stamp.read_text(encoding="ascii") if self.python.exists() else ""
        except (OSError, ValueError):
            return ""

    def _create(self) -> None:
        from importlib.util import find_spec

        if not (find_spec("venv") and find_spec("ensurepip")):
            package = f"python3.{sys.version_info.minor}-venv"
            raise SetupError(
                "this Python lacks its venv module. "
                f"On Debian or Ubuntu, add it with: sudo apt-get install {package}"
            )
        # This may run on the Python of the very environment that is about to be cleared.
        python = getattr(sys, "_base_executable", sys.executable)
        self._call(python, "-I", "-m", "venv", "--clear", str(self.folder))

    def _call(self, *command: str) -> None:
        import subprocess

        with self.log.open("wb") as log:
            status = subprocess.call(
                command,
                cwd=ROOT,
                env={**os.environ, "PIP_USER": "0"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                close_fds=False,
            )
        if status:
            lines = self.log.read_text(encoding="utf-8", errors="replace").splitlines()
            ending = "\n".join(lines[-_LOG_LINES_SHOWN:])
            raise SetupError(f"a step failed.\n{ending}\nIts whole output is in {self.log}")


@contextmanager
def exclusive_setup() -> Iterator[None]:
    """Lets one start at a time set up. The system lifts the lock however its holder ends."""
    (ROOT / ".venv").mkdir(exist_ok=True)
    with (ROOT / ".venv" / "setup.lock").open("ab") as file:
        if not _try_to_lock(file):
            import time

            tell("Waiting for another start to finish setting up...")
            while not _try_to_lock(file):
                time.sleep(0.2)
        # A pip that outlives a killed start then keeps the lock until it has finished.
        os.set_inheritable(file.fileno(), True)
        yield


def _try_to_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
