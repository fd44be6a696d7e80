"""Carries the comments of a typed YAML file over to the file that replaces it.

A comment belongs to the value on its line, or else to the next one below. It follows that value;
if the value is gone it stays with what held it, so no comment is ever dropped.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from runtime.formats.text.outline import Outline, Successors, outline_of, walk
from runtime.formats.text.source import Source
from runtime.levels.fields import KeyPath

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Comment:
    text: str
    path: KeyPath | None
    """None for one at the end of the file."""
    trails: bool
    """It ends its value's line, and does not stand above it."""
    outline: Outline = field(default=(), compare=False, repr=False)
    """The list entries of its file, to find its value when lists change. All share the one."""


def comments_of(source: Source) -> tuple[Comment, ...]:
    if type(source.tree) is dict:
        return ()  # JSON has none.
    found = list(comment_lines(source.text))
    if not found:
        return ()
    owners: dict[int, KeyPath] = {}
    for path, _ in walk(source.tree):
        owners.setdefault(source.line(path), path)
    lines = sorted(owners)
    outline = outline_of(source.tree)
    comments = []
    for number, text, trails in found:
        index = bisect_right(lines, number) - 1 if trails else bisect_left(lines, number)
        owner = owners[lines[max(index, 0)]] if index < len(lines) else None
        comments.append(Comment(text, () if index <= 0 and not trails else owner, trails, outline))
    return tuple(comments)


def with_comments(data: bytes, comments: tuple[Comment, ...]) -> bytes:
    """A freshly written file with comments put back."""
    if not comments:
        return data
    source = Source.parse(data, "")
    lines = source.text.split("\n")[:-1]
    above: dict[int, list[str]] = defaultdict(list)
    after: dict[int, list[str]] = defaultdict(list)
    successors = Successors(comments[0].outline, outline_of(source.tree))
    for comment in comments:
        if comment.path is None:
            above[len(lines)].append(comment.text)
        else:
            index = source.line(successors.of(comment.path)) - 1
            (after if comment.trails else above)[index].append(comment.text)
    written = []
    for index, line in enumerate(lines):
        indent = line[: len(line) - len(line.lstrip())]
        written += [indent + text for text in above[index]]
        written.append("  ".join([line, *after[index]]))
    return "\n".join([*written, *above[len(lines)], ""]).encode()


def comment_lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each comment's line, its text, and whether something precedes it on that line."""
    # The rows of a map start with # too, so blank out every scalar before looking.
    lines = text.split("\n")
    bare = [list(line) for line in lines]
    try:
        tokens = [t for t in yaml.scan(text, Loader=_Loader) if isinstance(t, yaml.ScalarToken)]
    except yaml.YAMLError:
        tokens = [t for t in yaml.scan(_tidied(text), _Loader) if isinstance(t, yaml.ScalarToken)]
    for token in tokens:
        start, end = token.start_mark, token.end_mark
        is_block = token.style in ("|", ">")
        for number in range(start.line + is_block, min(end.line + 1, len(lines))):
            first = start.column if number == start.line else 0
            last = end.column if number == end.line else len(bare[number])
            bare[number][first:last] = "x" * len(bare[number][first:last])
    for number, characters in enumerate(bare):
        if "#" in characters:
            column = characters.index("#")
            line = lines[number]
            yield number + 1, line[column:].rstrip(), bool(line[:column].strip())


def _tidied(text: str) -> str:
    """With the odd spaces that the reader forgives made plain, and every column kept."""
    return text.replace("\t", " ").replace("\u00a0", " ")
