"""Recognises the entries of a file's lists after edits have moved, changed or deleted some."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from runtime.levels.fields import KeyPath

Look = tuple[str, ...]
"""An entry's type, then what sets it apart: its name and its cell, or the cells of its entries."""
Entry = tuple[KeyPath, Look]
Outline = tuple[Entry, ...]


def walk(tree: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    steps = tree.items() if isinstance(tree, dict) else enumerate(tree)
    for step, value in steps:
        yield (*path, step), value
        if isinstance(value, dict | list):
            yield from walk(value, (*path, step))


def outline_of(tree: Any) -> Outline:
    return tuple(
        (path, _look(value))
        for path, value in walk(tree)
        if isinstance(path[-1], int) and isinstance(value, dict)
    )


class Successors:
    """Where the values of an old file are in a new one."""

    def __init__(self, old: Outline, new: Outline) -> None:
        self._old = {path for path, _ in old}
        self._found: dict[KeyPath, KeyPath] = {}
        self._taken: set[KeyPath] = set()
        new_lists = _lists(new)
        for holder, entries in _lists(old).items():
            place, is_whole = self._trace(holder)
            if is_whole:
                self._match_list(entries, new_lists.get(place, []))
        # What is left may have gone to another list, as a monster to another group.
        self._pair(old, new, lambda path, look: [(path[0], len(path), look)] if look[1:] else [])

    def of(self, path: KeyPath) -> KeyPath:
        """For a value in a deleted entry, the list that held the entry."""
        return self._trace(path)[0]

    def _trace(self, path: KeyPath) -> tuple[KeyPath, bool]:
        for depth in range(len(path), 0, -1):
            if path[:depth] in self._found:
                return (*self._found[path[:depth]], *path[depth:]), True
            if path[:depth] in self._old:
                return self.of(path[: depth - 1]), False
        return path, True

    def _match_list(self, old: list[Entry], new: list[Entry]) -> None:
        self._pair(old, new, lambda _, look: [look], in_order=True)
        self._pair(old, new, lambda _, look: [mark for mark in look if mark.startswith("name ")])
        self._pair(old, new, lambda _, look: dict.fromkeys(look[1:]))
        # An entry edited past that is still between the same neighbours, and of the same type.
        kept = {path: self._found[path] for path, _ in old if path in self._found}
        old_gaps, new_gaps = _gaps(old, kept), _gaps(new, {path: path for path in kept.values()})
        self._pair(
            [(path, (old_gaps[path], _kind(look))) for path, look in old],
            [(path, (new_gaps[path], _kind(look))) for path, look in new],
            lambda _, look: [look],
        )

    def _pair(
        self,
        old: Iterable[Entry],
        new: Iterable[Entry],
        keys: Callable[[KeyPath, Look], Iterable[Hashable]],
        in_order: bool = False,
    ) -> None:
        """Pairs free entries that share a key. If some are gone, only `in_order` guesses which."""
        sides: dict[Hashable, tuple[list[KeyPath], list[KeyPath]]] = defaultdict(lambda: ([], []))
        for side, (entries, used) in enumerate(((old, self._found), (new, self._taken))):
            for path, look in entries:
                for key in () if path in used else keys(path, look):
                    sides[key][side].append(path)
        for before, after in sides.values():
            if in_order or len(before) <= len(after):
                for was, now in zip(before, after, strict=False):
                    if was not in self._found and now not in self._taken:
                        self._found[was] = now
                        self._taken.add(now)


def _look(entry: dict[str, Any]) -> Look:
    found = ((path[-1], value) for path, value in walk(entry))
    marks = [f"{key} {value}" for key, value in found if key in ("name", "at") and value]
    return str(entry.get("type", "")), *marks


def _kind(look: Look) -> str:
    """An entry known by its type alone, such as a weapon, may have had that changed."""
    return look[0] if look[1:] else ""


def _lists(outline: Outline) -> dict[KeyPath, list[Entry]]:
    lists = defaultdict(list)
    for path, look in outline:
        lists[path[:-1]].append((path, look))
    return lists


def _gaps(entries: list[Entry], kept: dict[KeyPath, KeyPath]) -> dict[KeyPath, str]:
    """For each entry, the last recognised one up to it."""
    gaps, last = {}, ""
    for path, _ in entries:
        gaps[path] = last = str(kept.get(path, last))
    return gaps
