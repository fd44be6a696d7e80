"""YAML as people type it.

The tree is built from the parser's events. That keeps every scalar as text (a room may be named
`no` or `1.10`; the models say which values are numbers), remembers lines, and refuses a deep or
swollen document before it is built.
"""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.levels.fields import KeyPath, NullText
from runtime.limits import MAX_DEPTH, MAX_NODES

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"~", "null", "Null", "NULL"})
_MERGE = " <<"  # Other keys are stripped, so that none can equal it.
_CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)
# Web pages and word processors paste no-break spaces. Only those within a name are meant.
_LINE_START = re.compile(r"(?:-?[ \u00a0])*+(?:\w+:[ \u00a0]+)?")
_AFTER_PUNCTUATION = re.compile(r"(?<=[:,])\u00a0")
_BLANK_LINE = re.compile(r"^[ \t]+$", re.MULTILINE)


class _MergeSign(str):
    """An unquoted `<<`. In quotes, it is a name like any other."""


class _Mapping(dict[str, Any]):
    lines: dict[str | int, int]


class _Sequence(list[Any]):
    lines: dict[str | int, int]


@dataclass
class _Open:
    """A collection whose end has not been reached."""

    value: _Mapping | _Sequence
    line: int
    anchor: str | None
    nodes_before: int
    height: int = 1
    key: str | None = None


def parse_yaml(text: str, file: str) -> Any:
    """The file's one document, as dicts, lists, text and None."""
    text = with_plain_spaces(text)
    builder = _Builder(file)
    try:
        for event in yaml.parse(text, Loader=_Loader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise InputError(tr("holds a control character"), file, line) from error
    return builder.root


def too_deep(file: str, line: int) -> InputError:
    cause = tr("nested deeper than the limit of {limit} levels", limit=MAX_DEPTH)
    return InputError(cause, file, line)


def conflict_in(text: str, file: str) -> InputError | None:
    if conflict := _CONFLICT.search(text):
        line = text.count("\n", 0, conflict.start()) + 1
        return InputError(tr("holds an unresolved merge conflict"), file, line)
    return None


def with_plain_spaces(text: str) -> str:
    if "\u00a0" in text:
        text = "\n".join(map(_line_with_plain_spaces, text.split("\n")))
    return _BLANK_LINE.sub("", text)


def _line_with_plain_spaces(line: str) -> str:
    start = match.group() if (match := _LINE_START.match(line)) else ""
    rest = line[len(start) :]
    if rest.startswith(("{", "[")):
        rest = _AFTER_PUNCTUATION.sub(" ", rest)
    return start.replace("\u00a0", " ") + rest


def line_of(tree: Any, path: KeyPath) -> int:
    """The line of the deepest part of a path that the file holds."""
    line = 1
    for step in path:
        if not isinstance(tree, _Mapping | _Sequence) or step not in tree.lines:
            break
        line = tree.lines[step]
        tree = tree[step]  # type: ignore[index]
    return line


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    lines = text.split("\n")
    index = error.problem_mark.line if error.problem_mark else 0
    if index < len(lines) and lines[index].lstrip(" ").startswith("\t"):
        return InputError(tr("indented with a tab; YAML needs spaces"), file, index + 1)
    if conflict := conflict_in(text, file):
        return conflict
    detail = error.problem or ""
    context = error.context or ""
    if "nesting depth" in f"{detail} {context}":
        return too_deep(file, index + 1)
    if detail.startswith("mapping values"):
        detail = tr("misplaced ': '; check the indentation, or put text that holds it in quotes")
    if error.context_mark and any(word in context for word in ("flow", "quoted", "simple key")):
        # The parser notices an unclosed bracket or quote lines later; the fault is where it opens.
        index = error.context_mark.line
        detail = f"{detail} {context}"
    line = min(index + 1, len(lines))
    return InputError(tr("not valid YAML: {detail}", detail=detail), file, line)


class _Builder:
    def __init__(self, file: str) -> None:
        self.root: Any = None
        self._file = file
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._nodes = 0

    def take(self, event: yaml.Event) -> None:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            self._grow(1, 0, line)
            value = _scalar(event)
            if event.anchor:
                self._anchors[event.anchor] = value, 1, 0
            self._add(value, line, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            collection = _Mapping() if isinstance(event, yaml.MappingStartEvent) else _Sequence()
            collection.lines = {}
            nodes_before = self._nodes
            self._grow(1, 1, line)
            self._open.append(_Open(collection, line, event.anchor, nodes_before))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(self._open.pop())
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = tr("the alias {name} has no anchor before it", name=quoted(event.anchor))
                raise InputError(cause, self._file, line)
            value, nodes, height = self._anchors[event.anchor]
            self._grow(nodes, height, line)
            self._add(value, line, height)

    def _grow(self, nodes: int, height: int, line: int) -> None:
        self._nodes += nodes
        if self._nodes > MAX_NODES:
            cause = tr("more than the limit of {limit} nodes, aliases expanded", limit=MAX_NODES)
            raise InputError(cause, self._file, line)
        if len(self._open) + height > MAX_DEPTH:
            raise too_deep(self._file, line)

    def _close(self, done: _Open) -> None:
        if isinstance(done.value, _Mapping) and _MERGE in done.value:
            self._merge(done.value)
        if done.anchor:
            self._anchors[done.anchor] = done.value, self._nodes - done.nodes_before, done.height
        self._add(done.value, done.line, done.height)

    def _merge(self, mapping: _Mapping) -> None:
        merged = mapping.pop(_MERGE)
        line = mapping.lines.pop(_MERGE)
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, _Mapping):
                raise InputError(tr("<< can only merge keys and values"), self._file, line)
            for key, value in source.items():
                if key not in mapping:
                    mapping[key] = value
                    mapping.lines[key] = source.lines[key]

    def _add(self, value: Any, line: int, height: int) -> None:
        if not self._open:
            if self.root is not None and value is not None:
                raise InputError(tr("holds a second document after ---"), self._file, line)
            self.root = self.root if value is None else value
            return
        parent = self._open[-1]
        parent.height = max(parent.height, height + 1)
        if isinstance(parent.value, _Sequence):
            parent.value.lines[len(parent.value)] = line
            parent.value.append(value)
        elif parent.key is None:
            parent.key = self._new_key(parent.value, value, line)
        else:
            parent.value[parent.key] = value
            parent.key = None

    def _new_key(self, mapping: _Mapping, key: object, line: int) -> str:
        if not isinstance(key, str):
            raise InputError(tr("a key must be plain text"), self._file, line)
        key = _MERGE if isinstance(key, _MergeSign) else key.strip()
        if key in mapping.lines:
            cause = tr(
                "duplicate key {key}, on lines {first} and {second}",
                key=quoted(key.strip()),
                first=mapping.lines[key],
                second=line,
            )
            raise InputError(cause, self._file, line)
        mapping.lines[key] = line
        return key


def _scalar(event: yaml.ScalarEvent) -> str | None:
    if event.style:
        return event.value
    if event.value == "<<":
        return _MergeSign(event.value)
    return NullText(event.value) if event.value in _NULLS else event.value or None
