"""Changes one value in a YAML text, and leaves every other line as it was typed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

import yaml

from runtime.formats.text.comments import comment_lines, comments_of, with_comments
from runtime.formats.text.source import Source

Value = str | int | bool | Sequence[str] | Mapping[str, "Value"]

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LINE_END = re.compile("(?<=[\n\x85\u2028\u2029])")
_BARE = re.compile(r"[A-Za-z][\w:,.-]*(?<!:)", re.ASCII)
# SnakeYAML takes more for a number than PyYAML does, such as 1e3.
_NOT_TEXT = re.compile(
    r"yes|no|on|off|true|false|null|[-+]?\.(inf|nan)|[-+]?(0[xb][\da-f_]+|\.?\d[\d_.:e+-]*)",
    re.IGNORECASE | re.ASCII,
)
_NO_FOLDING = 1 << 30


def is_plain_text(word: str) -> bool:
    """Whether YAML 1.1 reads it as text without quotes."""
    return not _NOT_TEXT.fullmatch(word)


def scalar(value: str | int | bool) -> str:
    if not isinstance(value, str):
        return str(value).lower()
    if _BARE.fullmatch(value) and is_plain_text(value):
        return value
    if value.isprintable():
        return "'" + value.replace("'", "''") + "'"
    return yaml.dump(value, default_style='"', allow_unicode=True, width=_NO_FOLDING).strip()


def with_value(text: str, path: Sequence[str], value: Value | None) -> str:
    """None removes the key. Comments stay, even those of what is removed."""
    text, mapping = _in_blocks(text)
    lines = _LINE_END.split(text)
    for depth, name in enumerate(path):
        key, old = next((pair for pair in mapping.value if pair[0].value == name), (None, None))
        if key is None or old is None or depth == len(path) - 1 or not _is_block_mapping(old):
            break
        mapping = old
    if value is not None:
        for inner in reversed(path[depth + 1 :]):
            value = {inner: value}
    elif depth < len(path) - 1:
        return text
    indent = " " * mapping.value[0][0].start_mark.column
    new = [] if value is None else list(_written(name, value, indent, old))
    if key is None or old is None:
        first = end = _last_line(mapping) + 1
    else:
        first, end = key.start_mark.line, _last_line(old) + 1
        new = _commented(new, text, range(first, end), old, value, indent)
    return "".join([*lines[:first], *(line + "\n" for line in new), *lines[end:]])


def with_key_renamed(text: str, old: str, new: str) -> str:
    text, mapping = _in_blocks(text)
    lines = _LINE_END.split(text)
    for key, _ in mapping.value:
        if key.value == old:
            start, end = key.start_mark, key.end_mark
            line = lines[start.line]
            lines[start.line] = line[: start.column] + new + line[end.column :]
    return "".join(lines)


def _written(key: str, value: Value, indent: str, old: yaml.Node | None = None) -> Iterator[str]:
    head = f"{indent}{scalar(key)}:"
    if isinstance(value, str | int):
        yield f"{head} {scalar(value)}"
    elif isinstance(value, Mapping):
        yield head
        for inner, each in value.items():
            yield from _written(inner, each, indent + "  ")
    else:
        yield head if value else f"{head} []"
        if isinstance(old, yaml.SequenceNode) and not old.flow_style:
            indent = " " * old.start_mark.column
        yield from (f"{indent}- {scalar(entry)}" for entry in value)


def _commented(
    new: list[str], text: str, replaced: range, old: yaml.Node, value: Value | None, indent: str
) -> list[str]:
    """The new lines with the comments of the old. In a list, each follows its entry."""
    entries = old.value if isinstance(old, yaml.SequenceNode) and not old.flow_style else []
    places: dict[int, int] = {}
    if isinstance(value, list | tuple):
        matcher = SequenceMatcher(None, [str(entry.value) for entry in entries], value, False)
        for _, start, stop, to, to_stop in matcher.get_opcodes():
            places |= {i: min(to + i - start + 1, to_stop) for i in range(start, stop)}
    above: dict[int, list[str]] = defaultdict(list)
    after: dict[int, list[str]] = defaultdict(list)
    for number, comment, trails in comment_lines(text) if "#" in text else ():
        if number - 1 in replaced:
            owners = (i for i, entry in enumerate(entries) if _last_line(entry) >= number - 1)
            place = places.get(next(owners, -1), 0) if number - 1 > replaced.start else 0
            (after if trails and new else above)[place].append(comment)
    lines = []
    for index, line in enumerate(new or [""]):
        lines += [indent + comment for comment in above[index]]
        lines += ["  ".join([line, *after[index]])] if line else []
    return lines


def _last_line(node: yaml.Node) -> int:
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _last_line(last[1] if isinstance(last, tuple) else last)
    end = node.end_mark
    return int(end.line - (end.column == 0 and end.line > node.start_mark.line))


def _is_block_mapping(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _in_blocks(text: str) -> tuple[str, yaml.Node]:
    """Braces and aliases have no lines of their own to change, so they are written out first."""
    text = text if text.endswith("\n") else text + "\n"
    root = _root(text)
    has_alias = any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, _Loader))
    braced = (
        isinstance(node, yaml.MappingNode) and node.flow_style and node.value
        for node in (root, *(value for _, value in root.value))
    )
    if has_alias or any(braced):
        comments = comments_of(Source.parse(text.encode(), ""))
        text = yaml.serialize(_spelled_out(root), allow_unicode=True, width=_NO_FOLDING)
        text = with_comments(text.encode(), comments).decode()
        root = _root(text)
    return text, root


def _root(text: str) -> yaml.Node:
    documents = yaml.compose_all(text, _Loader)
    return next(node for node in documents if isinstance(node, yaml.MappingNode))


def _spelled_out(node: yaml.Node) -> yaml.Node:
    if isinstance(node, yaml.ScalarNode):
        style = "'" if node.style in ("|", ">") else node.style or None
        return yaml.ScalarNode(node.tag, node.value, style=style)
    if isinstance(node, yaml.MappingNode):
        yaml.constructor.SafeConstructor().flatten_mapping(node)
        pairs = {key.value: (_spelled_out(key), _spelled_out(value)) for key, value in node.value}
        return yaml.MappingNode(node.tag, list(pairs.values()), flow_style=False)
    return yaml.SequenceNode(node.tag, list(map(_spelled_out, node.value)), flow_style=False)
