"""Reads a gettext .po file at every start, so there is no .mo to build. polib is too slow."""

import json
import re
from collections.abc import Callable
from gettext import NullTranslations

_PLURAL_FORMS: dict[str, Callable[[int], int]] = {"fr": lambda count: int(count > 1)}
_CONTINUATION = re.compile(r'"[ \t]*\n"')
_FIELD = re.compile(r'(?m)^(msgid|msgstr)(?:\[\d\])? (".*")')
_FUZZY = re.compile(r"(?m)^#,.*\bfuzzy\b")


class Catalogue(NullTranslations):
    """Plain data, so that it pickles to worker processes. What it lacks stays in English."""

    def __init__(self, language: str, po_text: str) -> None:
        super().__init__()
        self._language = language
        self._forms: dict[str, list[str]] = {}
        for entry in _CONTINUATION.sub("", po_text).split("\n\n"):
            if (fields := _FIELD.findall(entry)) and not _FUZZY.search(entry):
                source, *forms = (
                    json.loads(text, strict=False) if "\\" in text else text[1:-1]
                    for _, text in fields
                )
                if source and all(forms):
                    self._forms[source] = forms

    def info(self) -> dict[str, str]:
        return {"language": self._language}

    def gettext(self, message: str) -> str:
        forms = self._forms.get(message)
        return forms[0] if forms else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, form = self._forms.get(msgid1, []), _PLURAL_FORMS[self._language](n)
        return forms[form] if form < len(forms) else super().ngettext(msgid1, msgid2, n)
