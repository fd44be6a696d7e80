"""Finds the text in the source that people read: what is marked, and what should have been."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

PACKAGES = ("editor", "review", "runtime", "sample_levels")

_ALL = slice(None)
_FIRST = slice(1)
_SECOND = slice(1, 2)
_AFTER_FIRST = slice(1, None)

# The arguments that end up on screen, by the name of the function or class that takes them.
_SHOWN_ARGUMENTS = {
    **dict.fromkeys(("label", "button", "say", "warn", "notify", "show_progress"), _FIRST),
    **dict.fromkeys(("ElidedLabel", "FlagInput", "Dock", "tooltip", "literal"), _FIRST),
    **dict.fromkeys(("InputError", "FieldError", "Fix", "edit", "end_drag"), _FIRST),
    **dict.fromkeys(("icon_button", "EmptyState", "add_field", "Action"), _SECOND),
    **dict.fromkeys(("allow", "ask", "show_error", "Dialog", "NameDialog"), _AFTER_FIRST),
    "Option": slice(1, 3),
}
_QT_TAKES_TEXT = re.compile(
    r"Q(Label|(Push|Radio|Tool)Button|CheckBox|GroupBox|Action|Menu|DockWidget|\w+WidgetItem)"
    r"|set(\w*Text|\w*Title|\w*ToolTip|StatusTip|Accessible\w+|HeaderLabels?|Prefix|Suffix)"
    r"|(add|insert)(Tab|Items?|Row|Action|Menu|Button|Section)|showMessage|drawText"
    r"|get(Open|Save)FileNames?|getExistingDirectory"
)
_SHOWN_KEYWORDS = {"placeholderText", "toolTip", "windowTitle", "emptyLabel", "help", "epilog"}
_SHOWN_IN_FIELDS = {"title", "description"}
_WORD = re.compile(r"[^\W\d_]{2,}")
_SAME_IN_EVERY_LANGUAGE = re.compile(r"Roomwright|<[^>]*>|\*?\.\w+")


@dataclass
class Text:
    plural: str = ""
    files: set[str] = field(default_factory=set)


@dataclass
class Survey:
    texts: dict[str, Text] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def read(self, source: str, file: str) -> None:
        for node in ast.walk(ast.parse(source, file)):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                is_marker = name in ("tr", "trn", "mark")
                faults = self._take(node, name, file) if is_marker else _unmarked(node, name)
                self.faults += [f"{file}:{node.lineno}: {fault}" for fault in faults]

    def _take(self, call: ast.Call, name: str, file: str) -> Iterator[str]:
        if isinstance(call.func, ast.Attribute) and ast.unparse(call.func.value) != "i18n":
            yield f"use runtime.i18n's {name}, not a method"
            return
        templates = call.args[: 2 if name == "trn" else 1]
        literals = [each for each in map(_literal, templates) if each is not None]
        if len(literals) < len(templates):
            if name != "tr" or not _is_lookup(templates[0]):
                yield f"the template of {name} must be a literal"
        elif literals and literals[0]:
            text = self.texts.setdefault(literals[0], Text())
            text.files.add(file)
            text.plural = literals[1] if name == "trn" else text.plural


def survey(root: Path) -> Survey:
    found = Survey()
    for package in PACKAGES:
        for path in sorted((root / package).rglob("*.py")):
            found.read(path.read_text(encoding="utf-8"), path.relative_to(root).as_posix())
    return found


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _is_lookup(node: ast.expr) -> bool:
    """Whether it can only fetch a constant that `mark` flagged elsewhere, and builds no text."""
    match node:
        case ast.BoolOp(values=values):
            return all(map(_is_lookup, values))
        case ast.IfExp(body=body, orelse=orelse):
            return _is_lookup(body) and _is_lookup(orelse)
        case ast.Call(func=ast.Attribute(attr="get"), args=[_, *defaults]):
            return all(map(_is_lookup, defaults))
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript) or _literal(node) == ""


def _unmarked(call: ast.Call, name: str) -> Iterator[str]:
    if name == "label" and isinstance(call.func, ast.Attribute):
        return  # SQLAlchemy's, which names a column.
    chosen = _ALL if _QT_TAKES_TEXT.fullmatch(name) else _SHOWN_ARGUMENTS.get(name, slice(0))
    keywords = _SHOWN_IN_FIELDS if name == "Field" else _SHOWN_KEYWORDS
    shown = [*call.args[chosen], *(each.value for each in call.keywords if each.arg in keywords)]
    for argument in shown:
        for text in _bare_texts(argument):
            if _WORD.search(_SAME_IN_EVERY_LANGUAGE.sub("", text)):
                yield f"{text!r} is given to {name} without tr"


def _bare_texts(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.JoinedStr(values=parts) | ast.BoolOp(values=parts) | ast.List(elts=parts):
            for part in parts:
                yield from _bare_texts(part)
        case ast.BinOp(left=first, right=second) | ast.IfExp(body=first, orelse=second):
            yield from _bare_texts(first)
            yield from _bare_texts(second)
        case ast.Call(func=ast.Attribute(value=template, attr="format")):
            yield from _bare_texts(template)
