"""A parsed YAML or JSON file that can turn itself into a model, or say which line is wrong."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from runtime.errors import InputError, printable, quoted
from runtime.formats.files import check_size, decode_text, read_bytes
from runtime.formats.text.json_text import json_line
from runtime.formats.text.yaml_tree import conflict_in, line_of, parse_yaml, too_deep
from runtime.i18n import tr
from runtime.levels.fields import FieldError, KeyPath, keyword, plain_number
from runtime.limits import MAX_DEPTH, MAX_FILE_BYTES

ModelT = TypeVar("ModelT", bound=BaseModel)

# Files travel through chats and forums, and come back inside a code fence.
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_JSON_START = re.compile(r'\s*\{\s*"')
_LONGEST_FORGIVEN_JSON = 1 << 19
_MOST_COLLECTIONS = 2_000_000


def unfenced(text: str) -> str:
    return _FENCE.sub("", text) if "```" in text else text


@dataclass(frozen=True)
class Source:
    file: str
    text: str
    tree: dict[str, Any]

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.parse(read_bytes(path), str(path))

    @classmethod
    def parse(cls, data: bytes, file: str, limit: int = MAX_FILE_BYTES) -> Self:
        check_size(data, file, limit)
        text = unfenced(decode_text(data, file))
        is_json = text.lstrip().startswith(("{", "//", "/*"))
        tree = _parse_braces(text, file) if is_json else parse_yaml(text, file)
        if tree is None:
            raise InputError(tr("the file is empty"), file, 1)
        if not isinstance(tree, dict):
            raise InputError(tr("expected keys and values, such as 'kind: room'"), file, 1)
        return cls(file, text, tree)

    @property
    def kind(self) -> str:
        kind = self.tree.get("kind")
        if not isinstance(kind, str):
            raise self.error(tr("the file does not say its kind; a room has 'kind: room'"), "kind")
        return keyword(kind)

    def error(self, cause: str, *path: str | int) -> InputError:
        return InputError(cause, self.file, self.line(path))

    def line(self, path: KeyPath) -> int:
        return json_line(self.text, path) if type(self.tree) is dict else line_of(self.tree, path)

    def body(self, kind: str, newest: int) -> dict[str, Any]:
        """The tree, once its kind and format are known to be readable."""
        if self.kind != kind:
            cause = tr(
                "expected a {kind}, but its kind is {found}", kind=kind, found=quoted(self.kind)
            )
            raise self.error(cause, "kind")
        typed = self.tree.get("format")
        digits = "1" if typed is None else str(typed).strip().removesuffix(".0")
        if not digits.isdecimal() or len(digits) > 9 or int(digits) < 1:
            raise self.error(tr("unknown format {found}", found=quoted(typed)), "format")
        if int(digits) > newest:
            cause = tr(
                "format {found} is newer than this Roomwright reads ({newest}); update Roomwright",
                found=int(digits),
                newest=newest,
            )
            raise self.error(cause, "format")
        # `$schema` is for the user's text editor.
        keys = {key: value for key, value in self.tree.items() if key != "$schema"}
        return {**keys, "kind": kind, "format": int(digits)}

    def validate(self, model: type[ModelT], body: dict[str, Any]) -> ModelT:
        try:
            return model.model_validate(body)
        except ValidationError as error:
            raise self._located(error.errors(include_url=False)[0]) from None

    def _located(self, fault: ErrorDetails) -> InputError:
        path, cause, row = explain(fault)
        line = self.line(path)
        if row is not None:
            line = self._line_of_row(path, line, row)
        return InputError(f"{_dotted(path)}: {cause}" if path else cause, self.file, line)

    def _line_of_row(self, path: KeyPath, key_line: int, row: int) -> int:
        typed = "".join(self.text.splitlines()[key_line - 1 : key_line])
        is_block = "|" in typed.partition(":")[2][:40]
        return key_line + 1 + row if is_block else self.line((*path, row))


def parse_json(text: str, file: str) -> Any:
    """Strict JSON, with errors that name their line."""
    if text.count("{") + text.count("[") > _MOST_COLLECTIONS:
        cause = tr("more than the limit of {limit} lists and objects", limit=_MOST_COLLECTIONS)
        raise InputError(cause, file, 1)
    try:
        tree = json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        is_comment = text.startswith(("//", "/*"), error.pos)
        detail = tr("it cannot hold comments") if is_comment else error.msg
        cause = tr("not valid JSON: {detail}", detail=detail)
        raise InputError(cause, file, error.lineno) from error
    except RecursionError as error:
        raise too_deep(file, 1) from error
    except _DuplicateKeyError as error:
        raise InputError(tr("duplicate key {key}", key=quoted(error)), file, 1) from error
    except ValueError as error:
        raise InputError(tr("holds a number that is too long"), file, 1) from error
    if _is_too_deep(tree):
        raise too_deep(file, 1)
    return tree


def _is_too_deep(tree: object) -> bool:
    level = [tree]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for node in level
            if isinstance(node, (dict, list))
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    return any(isinstance(node, dict | list) for node in level)


class _DuplicateKeyError(Exception):
    pass


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise _DuplicateKeyError(key)
        mapping[key] = value
    return mapping


def _parse_braces(text: str, file: str) -> Any:
    try:
        return parse_json(text, file)
    except InputError as json_error:
        if conflict := conflict_in(text, file):
            raise conflict from None
        if len(text) > _LONGEST_FORGIVEN_JSON and _JSON_START.match(text):
            raise  # Nobody typed this much, and YAML would take seconds to refuse it too.
        # It may be YAML in braces, or JSON with a trailing comma, which YAML allows.
        try:
            return parse_yaml(text, file)
        except InputError as yaml_error:
            names_both_lines = isinstance(json_error.__cause__, _DuplicateKeyError)
            raise (yaml_error if names_both_lines else json_error) from None


def explain(fault: ErrorDetails) -> tuple[KeyPath, str, int | None]:
    """A validation fault as its path, its cause in plain words, and its row in a block of text."""
    path = tuple(step for step in fault["loc"] if step != "[key]")
    context = fault.get("ctx", {})
    value = fault["input"]
    found = quoted(plain_number(value) if isinstance(value, float) else value)
    error = context.get("error")
    if isinstance(error, FieldError):
        return path + error.path, str(error), error.row
    match fault["type"]:
        case "missing" if path == ("map",):
            cause = tr("missing; write 'map: |' and put the rows below it")
        case "missing":
            cause = tr("missing")
        case "greater_than_equal":
            least = plain_number(context["ge"])
            cause = tr("{found} is too small; the least is {least}", found=found, least=least)
        case "less_than_equal":
            limit = plain_number(context["le"])
            cause = tr("{found} is beyond the limit of {limit}", found=found, limit=limit)
        case "too_short":
            cause = tr("too few entries; the least is {least}", least=context["min_length"])
        case "too_long":
            cause = tr("more than the limit of {limit}", limit=context["max_length"])
        case "literal_error":
            cause = tr("expected {wanted}, found {found}", wanted=context["expected"], found=found)
        case "tuple_type" | "list_type":
            cause = tr("expected a list, found {found}", found=found)
        case "model_type" | "dict_type" if value is None:
            cause = tr("this entry is empty")
        case "model_type" | "dict_type":
            cause = tr("expected keys and values, found {found}", found=found)
        case "string_type" | "string_unicode":
            cause = tr("expected text, found {found}", found=found)
        case "bool_type" | "bool_parsing":
            cause = tr("expected true or false, found {found}", found=found)
        case _:
            cause = fault["msg"]
    return path, cause, None


def _dotted(path: KeyPath) -> str:
    steps = (f"[{s}]" if isinstance(s, int) else f".{printable(s[:40])}" for s in path)
    return "".join(steps).removeprefix(".")
