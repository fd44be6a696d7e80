"""Says which system library Qt lacks, where Python would show a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

from runtime.errors import InputError
from runtime.i18n import tr


@contextmanager
def importing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if isinstance(error, ModuleNotFoundError) or "PySide6" not in (error.path or ""):
            raise
        cause = tr(
            "Qt cannot start: {reason}. The manual's page on installing lists what it needs.",
            reason=error.msg,
        )
        raise InputError(cause) from error
