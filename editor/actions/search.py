"""Finds actions from a few typed letters, whatever their case and accents."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from editor.actions.registry import Actions

_WORD = re.compile(r"[^\W_]+")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_TYPO_LIKENESS = 0.75
_ALIAS_FIT = 3


def words_of(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return _WORD.findall("".join(c for c in letters if not unicodedata.combining(c)))


def _fit(typed: str, words: list[str]) -> float:
    """From 0 for no match to 8 for a whole word."""
    joined = "".join(words)
    if typed in words:
        return 8
    if any(word.startswith(typed) for word in words):
        return 7
    if typed in "".join(word[0] for word in words):
        return 5
    if typed in joined:
        return 4
    for index, word in enumerate(words):
        rest = iter("".join(words[index:]))
        if word[0] == typed[0] and all(letter in rest for letter in typed):
            return 2
    alike = (SequenceMatcher(None, typed, word).ratio() >= _TYPO_LIKENESS for word in words)
    return 1 if len(typed) > 3 and any(alike) else 0


def score(query: str, title: str, aliases: Iterable[str] = ()) -> float:
    """0 unless every typed word is found, in the title or plainly in an alias."""
    typed, own = words_of(query), words_of(title)
    others = [word for alias in aliases for word in words_of(alias)]
    fits = [
        max(_fit(word, own), _ALIAS_FIT * any(each.startswith(word) for each in others))
        for word in typed
    ]
    if not fits or not all(fits):
        return 0
    return sum(fits) + (0.5 if own and own[0].startswith(typed[0]) else 0) + 0.4 / (len(own) + 1)


def search(actions: Actions, query: str) -> dict[str, float]:
    """The matching actions' scores, in the table's order. English titles and keys match too."""
    query = query.strip()
    if not query:
        return dict.fromkeys(actions.specs, 1.0)
    scores = {}
    for id, spec in actions.specs.items():
        keys = {key.casefold() for key in (*actions.keys(id), *actions.key_texts(id))}
        aliases = (actions.menu_title(id), spec.title)
        is_key = query.casefold().replace(" ", "") in keys
        if found := 100 if is_key else score(query, actions.title(id), aliases):
            scores[id] = found
    return scores
