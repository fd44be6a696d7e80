"""Tables for a spreadsheet, in which users' text stays text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable

from runtime.errors import printable

# A spreadsheet that expects semicolons or tabs cuts a text there, and at its line ends too.
_FORMULA = re.compile(r'(?:^|(?<=[;\t\n]))(?=(?:"|[^\S\t\n])*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def as_text_cell(text: str) -> str:
    """Users' text, with an apostrophe wherever a spreadsheet could start a formula."""
    pieces = re.split(r"([\t\n])", text.strip())
    pieces[::2] = map(printable, pieces[::2])
    return _FORMULA.sub("'", "".join(pieces))


def dump_csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the mark, Excel reads UTF-8 as the system's legacy encoding.
    return codecs.BOM_UTF8 + text.getvalue().encode()
