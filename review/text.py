"""Names, comments and numbers as people type them, made fit to store."""

import unicodedata
from enum import StrEnum
from typing import TypeVar

from review.records import MAX_ACCOUNT_NAME, MAX_COMMENT
from runtime.errors import InputError, printable, quoted, suggestion
from runtime.i18n import tr

WordT = TypeVar("WordT", bound=StrEnum)


def account_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name:
        raise InputError(tr("an account needs a name"))
    if len(name) > MAX_ACCOUNT_NAME:
        raise InputError(
            tr("the name is longer than the limit of {limit} characters", limit=MAX_ACCOUNT_NAME)
        )
    if printable(name) != name:
        raise InputError(tr("the name {name} holds a control character", name=quoted(name)))
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing or Unicode form."""
    return storable(" ".join(unicodedata.normalize("NFKC", name).casefold().split()))


def sort_key(name: str) -> str:
    """Like `name_key`, and without accents."""
    letters = unicodedata.normalize("NFKD", name_key(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def listing_key(name: str, author: str) -> str:
    """One text to search for both. A line break sorts first, and no search holds one."""
    return f"{sort_key(name)}\n{sort_key(author)}"


def within(value: int, least: int, most: int, what: str) -> int:
    if not least <= value <= most:
        raise InputError(tr("{what} is from {least} to {most}", what=what, least=least, most=most))
    return value


def choice(kind: type[WordT], typed: str) -> WordT:
    try:
        return kind(typed)
    except ValueError:
        hint = suggestion(str(typed), kind)
        raise InputError(tr("unknown word {word}; {hint}", word=quoted(typed), hint=hint)) from None


def comment_text(typed: str, *, required: bool) -> str:
    comment = storable(typed).replace("\r\n", "\n").strip()
    if required and not comment:
        raise InputError(tr("the comment is empty; say why, or what should change"))
    if len(comment) > MAX_COMMENT:
        raise InputError(
            tr("the comment is longer than the limit of {limit} characters", limit=MAX_COMMENT)
        )
    return comment


def storable(text: str) -> str:
    """Spells out the zero bytes and lone surrogates that databases refuse."""
    return text.replace("\0", "\\x00").encode("utf-8", "backslashreplace").decode()
