"""Names and comments as people type them, made fit to store."""

import unicodedata

from review.records import MAX_ACCOUNT_NAME, MAX_COMMENT
from runtime.errors import InputError, printable, quoted
from runtime.i18n import tr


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


def comment_text(typed: str, *, required: bool) -> str:
    comment = storable(typed).replace("\r\n", "\n").strip()
    if required and not comment:
        raise InputError(tr("the comment is empty; say what should change"))
    if len(comment) > MAX_COMMENT:
        raise InputError(
            tr("the comment is longer than the limit of {limit} characters", limit=MAX_COMMENT)
        )
    return comment


def storable(text: str) -> str:
    """Spells out the zero bytes and lone surrogates that databases refuse."""
    return text.replace("\0", "\\x00").encode("utf-8", "backslashreplace").decode()
