"""The colour and format codes in an item's name and lore."""

import colorsys
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

COLOURS: Final = {
    "0": ("black", "#000000"),
    "1": ("dark_blue", "#0000aa"),
    "2": ("dark_green", "#00aa00"),
    "3": ("dark_aqua", "#00aaaa"),
    "4": ("dark_red", "#aa0000"),
    "5": ("dark_purple", "#aa00aa"),
    "6": ("gold", "#ffaa00"),
    "7": ("gray", "#aaaaaa"),
    "8": ("dark_gray", "#555555"),
    "9": ("blue", "#5555ff"),
    "a": ("green", "#55ff55"),
    "b": ("aqua", "#55ffff"),
    "c": ("red", "#ff5555"),
    "d": ("light_purple", "#ff55ff"),
    "e": ("yellow", "#ffff55"),
    "f": ("white", "#ffffff"),
}
"""Each code's tag and colour."""

_BY_TAG = dict(COLOURS.values())
_FORMATS = {"k": "obfuscated", "l": "bold", "m": "strikethrough", "n": "underlined", "o": "italic"}
_SHORT_TAGS = {"b": "bold", "i": "italic", "u": "underlined", "st": "strikethrough"}
_HEX = "#[0-9a-f]{6}"
_SHADE = "|".join([_HEX, *_BY_TAG])
_TAGS = "|".join([_SHADE, *_FORMATS.values(), *_SHORT_TAGS, "reset"])
_CODE = re.compile(
    rf"[&§](?:(?P<hex>{_HEX})|x(?P<spread>(?:[&§][0-9a-f]){{6}})|(?P<code>[0-9a-fk-or]))"
    rf"|<(?P<blend>(?:gradient|g)(?::(?:{_SHADE})){{2,32}}|rainbow)>"
    rf"|</(?P<blended>gradient|g|rainbow)>|<(?P<closes>/?)(?P<tag>{_TAGS})>",
    re.IGNORECASE | re.ASCII,
)
_RAINBOW = tuple(
    "#" + bytes(round(part * 255) for part in colorsys.hsv_to_rgb(sixth / 6, 1, 1)).hex()
    for sixth in range(6)
)


@dataclass(frozen=True)
class Span:
    """A run of text in one style."""

    text: str
    colour: str | None = None
    """As `#rrggbb`. None until a code gives one."""
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    strikethrough: bool = False
    obfuscated: bool = False


def plain(text: str) -> str:
    return _CODE.sub("", text)


def spans(text: str) -> list[Span]:
    """As in the game, a colour code ends every format, and a tag lasts until it is closed."""
    reader, position = _Reader(), 0
    for code in _CODE.finditer(text):
        reader.write(text[position : code.start()])
        reader.take(code)
        position = code.end()
    reader.write(text[position:])
    reader.end_blend()
    return reader.spans


class _Reader:
    def __init__(self) -> None:
        self.spans: list[Span] = []
        self._style = Span("")
        self._outer: list[Span] = []
        self._stops: Sequence[str] = ()
        self._blend_from = 0

    def write(self, text: str) -> None:
        if text:
            self.spans.append(replace(self._style, text=text))

    def take(self, match: re.Match[str]) -> None:
        found = {name: text.lower() for name, text in match.groupdict("").items()}
        code, tag = found["code"], _SHORT_TAGS.get(found["tag"], found["tag"])
        if found["blend"]:
            self.end_blend()
            self._stops = [_BY_TAG.get(s, s) for s in found["blend"].split(":")[1:]] or _RAINBOW
            self._blend_from = len(self.spans)
        elif found["blended"]:
            self.end_blend()
        elif found["closes"]:
            self._style = self._outer.pop() if self._outer else self._style
        elif code in _FORMATS:
            self._set(_FORMATS[code])
        elif code == "r" or tag == "reset":
            self._style = Span("")
        elif tag:
            self._outer.append(self._style)
            if tag in _FORMATS.values():
                self._set(tag)
            else:
                self._style = replace(self._style, colour=_BY_TAG.get(tag, tag))
        else:
            typed = found["hex"] or "#" + found["spread"][1::2]
            self._style = Span("", COLOURS[code][1] if code else typed)

    def end_blend(self) -> None:
        if self._stops:
            letters = [(c, span) for span in self.spans[self._blend_from :] for c in span.text]
            last = max(len(letters) - 1, 1)
            self.spans[self._blend_from :] = [
                replace(span, text=letter, colour=_between(self._stops, index / last))
                for index, (letter, span) in enumerate(letters)
            ]
            self._stops = ()

    def _set(self, format: str) -> None:
        self._style = replace(self._style, **{format: True})  # type: ignore[arg-type]


def _between(stops: Sequence[str], share: float) -> str:
    place = share * (len(stops) - 1)
    index = min(int(place), len(stops) - 2)
    pairs = zip(*(bytes.fromhex(stop[1:]) for stop in stops[index : index + 2]), strict=True)
    return "#" + bytes(round(a + (b - a) * (place - index)) for a, b in pairs).hex()
