"""Where the application keeps what belongs to its user."""

import os
from pathlib import Path

import platformdirs

from runtime.errors import InputError
from runtime.formats.files import reason_for
from runtime.i18n import tr


def data_folder() -> Path:
    """The user's data folder. `ROOMWRIGHT_HOME` moves it, for portable installs and tests."""
    chosen = os.environ.get("ROOMWRIGHT_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("roomwright", appauthor=False)


def workspace_path() -> Path:
    """The user's own review queue."""
    return data_folder() / "workspace.sqlite"


def items_folder() -> Path:
    """The user's own item and book files."""
    return data_folder() / "items"


def recovery_folder() -> Path:
    return data_folder() / "recovery"


def make_folder(folder: Path) -> Path:
    """Makes a folder if it is missing. Raises InputError if it cannot."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = tr("cannot be written: {reason}", reason=reason_for(error))
        raise InputError(cause, str(folder)) from error
    return folder


def file_stamp(path: Path) -> tuple[int, int] | None:
    """Differs once the file has been written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
