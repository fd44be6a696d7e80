"""The error for input that cannot be used, and helpers that word it."""

from collections.abc import Iterable
from difflib import get_close_matches

from runtime.i18n import tr

_LONGEST_QUOTE = 60


class InputError(Exception):
    """A file or value that cannot be used. Reads as `file:line: cause`."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        if self.file is None:
            return self.cause
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, safe on one line of a terminal."""
    return "".join(
        c if c.isprintable() or c in "\u00a0\u202f\u200d" else ascii(c)[1:-1] for c in text
    )


def quoted(value: object) -> str:
    """A user's value, short enough to sit inside a message."""
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, list | tuple):
        return "[…]"
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return f"'{printable(text)}'"


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or the choices."""
    by_folded = {word.casefold(): word for word in known}
    if nearest := get_close_matches(typed[:_LONGEST_QUOTE].casefold(), by_folded, n=1):
        return tr("did you mean {word}?", word=quoted(by_folded[nearest[0]]))
    if not by_folded:
        return tr("none is defined")
    choices = ", ".join(printable(word) for word in list(by_folded.values())[:20])
    return tr("choose from {choices}", choices=choices)
