"""Mends what people type and a server would refuse or misread."""

import re

from runtime.formats.items.splicing import is_plain_text, scalar
from runtime.formats.text.source import unfenced
from runtime.formats.text.yaml_tree import with_plain_spaces

_KEY = re.compile(r"""( *)["']?(\w+)["']? *:(?: +|$)""")
_ENTRY = re.compile(r" *- +")
_INDENT = re.compile(r" +")
_IN_BRACKETS = re.compile(r"(?:(?<=[\[,])|(?<=[\[,] ))&[^,\]]*")
_COLOUR_CODE = re.compile(r"&[0-9a-fk-orx#]", re.IGNORECASE)
_ALIAS = re.compile(r"(?<!\S)\*([\w-]+)")
_WORD = re.compile(r"[\w.+:-]+")
_COMMENT = re.compile(r"(?<=\S) +# .*")


def tidied(text: str) -> str:
    """With plain spaces, no code fence, and quotes where a name or a line of lore needs them."""
    text = with_plain_spaces(unfenced(text))
    anchors = {f"&{name}" for name in _ALIAS.findall(text)}
    lines: list[str] = []
    section, margin = "", None
    for line in text.split("\n"):
        head = _KEY.match(line)
        if head and margin in (None, head[1]):
            margin, section = head[1], head[2].lower()
            if section == "lore" and "'" not in line and '"' not in line:
                line = _IN_BRACKETS.sub(lambda entry: _quoted(entry[0], anchors), line)
            head = head if section == "name" else None
        elif section == "name" and _KEY.fullmatch(lines[-1]):
            head = _INDENT.match(line)
        else:
            head = _ENTRY.match(line) if section == "lore" else None
        lines.append(head[0] + _quoted(line[head.end() :], anchors) if head else line)
    return "\n".join(lines)


def _quoted(typed: str, anchors: set[str]) -> str:
    comment = found[0] if (found := _COMMENT.search(typed)) else ""
    value = typed.removesuffix(comment).strip()
    # To YAML, a bare &a begins an anchor, and a bare no or 010 is not text.
    is_code = _COLOUR_CODE.match(value) and value.split()[0] not in anchors
    is_misread = _WORD.fullmatch(value) and not is_plain_text(value)
    return scalar(value) + comment if is_code or is_misread else typed
