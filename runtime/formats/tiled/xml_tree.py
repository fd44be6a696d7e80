"""Tiled's XML, read into the shape of Tiled's JSON, so that one reader serves both."""

from functools import partial
from typing import Any
from xml.parsers import expat

from runtime.errors import InputError
from runtime.formats.base import RawFile
from runtime.formats.foreign.node import Node
from runtime.formats.text.source import unfenced
from runtime.formats.text.yaml_tree import conflict_in, too_deep
from runtime.i18n import tr
from runtime.levels.fields import KeyPath
from runtime.limits import MAX_DEPTH

_MAX_ELEMENTS = 250_000
"""A point of a polygon counts as one."""
_CELL_SHARE = 0.2
"""The oldest encoding writes each cell as an element, which costs less than others do."""
_LAYERS = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "chunk": "chunks"}


class _Element(dict[str, Any]):
    __slots__ = ("data_line", "line", "tag", "text")
    tag: str
    line: int
    data_line: int
    text: list[str]


def parse_tiled(file: RawFile) -> Node:
    """A map, a tileset or a template, in either syntax."""
    if not file.is_xml:
        return Node.of(file.source)
    root = _Parser(str(file.path)).parse(unfenced(file.text))
    return Node(root, str(file.path), partial(_line_of, root))


def _line_of(root: _Element, path: KeyPath) -> int:
    value: Any = root
    line = root.line
    for step in path:
        if step == "data" and isinstance(value, _Element):
            return value.data_line
        try:
            value = value[step]
        except (LookupError, TypeError):
            break
        line = value.line if isinstance(value, _Element) else line
    return line


class _Parser:
    def __init__(self, file: str) -> None:
        self._file = file
        self._open: list[_Element] = []
        self._root = _Element()
        self._cell = _Element()
        """Stands for any `<tile>` of a layer while it is open."""
        self._cell.tag, self._cell.text = "", []
        self._count = 0.0
        self._skipped_lines = 0
        self._expat = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = lambda text: self._open[-1].text.append(text)
        parser.StartDoctypeDeclHandler = self._screen_doctype

    @property
    def _line(self) -> int:
        return self._expat.CurrentLineNumber + self._skipped_lines

    def parse(self, text: str) -> _Element:
        body = text.lstrip()
        self._skipped_lines = text.count("\n", 0, len(text) - len(body))
        try:
            self._expat.Parse(body, True)
        except expat.ExpatError as error:
            cause = tr("not valid XML: {detail}", detail=expat.ErrorString(error.code))
            if self._open and error.lineno > body.rstrip().count("\n"):
                cause = tr("not valid XML: {detail}", detail=tr("the file is cut short"))
            line = error.lineno + self._skipped_lines
            raise conflict_in(text, self._file) or InputError(cause, self._file, line) from error
        return self._root

    def _screen_doctype(self, name: str, system: object, public: object, inner: bool) -> None:
        # Old maps name a DTD, which is never fetched. Definitions in the file can swell it.
        if inner:
            cause = tr("XML entities and other definitions are refused; Tiled never writes them")
            raise InputError(cause, self._file, self._line)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) >= MAX_DEPTH:
            raise too_deep(self._file, self._line)
        is_cell = tag == "tile" and self._open and self._open[-1].tag in ("data", "chunk")
        self._count += _CELL_SHARE if is_cell else 1 + len(attributes.get("points", "").split())
        if self._count > _MAX_ELEMENTS:
            cause = tr("more than the limit of {limit} XML elements", limit=_MAX_ELEMENTS)
            raise InputError(cause, self._file, self._line)
        if is_cell:
            self._open[-1].setdefault(" cells", []).append(attributes.get("gid", 0))
            self._open.append(self._cell)
            return
        element = _Element(attributes)
        element.tag, element.text = tag, []
        element.line = element.data_line = self._line
        self._open.append(element)

    def _end(self, tag: str) -> None:
        element = self._open.pop()
        if element is self._cell:
            return
        if self._open:
            _attach(element, self._open[-1])
        else:
            element["type"] = tag
            self._root = element


def _append(parent: _Element, key: str, element: _Element) -> None:
    if not isinstance(parent.get(key), list):
        parent[key] = []
    parent[key].append(element)


def _attach(element: _Element, parent: _Element) -> None:
    tag, text = element.tag, "".join(element.text)
    if tag in ("data", "chunk"):
        element["data"] = element.pop(" cells", text)
    if tag == "data":
        keys = ("data", "chunks", "encoding", "compression")
        parent.update({key: element[key] for key in keys if key in element})
        parent.data_line = element.line
    elif tag in _LAYERS:
        element["type"] = _LAYERS[tag]
        _append(parent, "layers", element)
    elif tag == "property":
        element.setdefault("value", text)
        _append(parent, "properties", element)
    elif tag == "properties":
        parent["properties"] = element.get("properties")
    elif tag == "image":
        parent["image"] = element.get("source")
    elif tag in ("polygon", "polyline"):
        points = (point.partition(",") for point in element.get("points", "").split())
        parent[tag] = [{"x": x, "y": y} for x, _, y in points]
    elif tag in _LISTS and parent.tag != "template":
        _append(parent, _LISTS[tag], element)
    elif tag in ("object", "tileset", "tileoffset"):
        parent[tag] = element
