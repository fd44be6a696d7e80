"""The material of a block, from the words in its name."""

import colorsys
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

Rgb = tuple[int, int, int]

_FINISHED = frozenset({"stone", "smooth", "soil", "strata", "panel"})
_UNDYED = {"clay": "a0654a", "panel": "946894"}
_ORE_BEDS = {"deepslate": "606067", "nether": "803636"}
_MOSS = (92, 128, 58)


@dataclass(frozen=True)
class Look:
    pattern: str
    colour: Rgb
    accent: Rgb | None = None
    top: str = ""
    """The pattern of the two ends, if it differs."""
    glows: bool = False
    is_mossy: bool = False


@cache
def _table() -> Any:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    # The base loader leaves colours such as 553920 as text.
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@lru_cache(maxsize=4096)
def look_of(name: str) -> Look:
    """`name` has its namespace. One with no known word gets a colour of its own, for good."""
    table, short = _table(), name.partition(":")[2]
    wood, dye = _first(table["woods"], short), _first(table["dyes"], short)
    line = _first(table["materials"], short) or (
        "planks planks" if wood else "smooth dye" if dye else f"stone {_own_colour(name)}"
    )
    pattern, *words = line.split()
    planks, bark, leaves = (wood or table["woods"]["oak"]).split()
    named = {
        "planks": planks,
        "bark": bark,
        "leaves": leaves,
        "dye": dye or _UNDYED.get(pattern, "e4dcc8"),
        "stone": _first(_ORE_BEDS, short) or "939396",
    }
    top = next((word[4:] for word in words if word.startswith("top:")), "")
    colours = [_rgb(named.get(w, w)) for w in words if w != "glows" and not w.startswith("top:")]
    look = Look(pattern, colours[0], colours[1] if colours[1:] else None, top, "glows" in words)
    if top == "rings" and not look.accent:
        look = replace(look, accent=_rgb(planks))
    if pattern == "clay" and dye:
        look = replace(look, colour=blend(look.colour, _rgb(_UNDYED["clay"]), 0.42))
    if pattern in _FINISHED and (finish := _first(table["finishes"], short)):
        look = replace(look, pattern=finish, top="")
    return replace(look, accent=_MOSS, is_mossy=True) if "mossy" in short else look


def blend(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def _first(lines: Mapping[str, str], name: str) -> str:
    spaced, whole = f"_{name}_", f"={name}"
    for words, line in lines.items():
        if any(word == whole or f"_{word}_" in spaced for word in words.split()):
            return line
    return ""


def _rgb(digits: str) -> Rgb:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _own_colour(name: str) -> str:
    hue, lightness, *_ = zlib.crc32(name.encode(errors="replace")).to_bytes(4, "big")
    channels = colorsys.hls_to_rgb(hue / 256, 0.45 + lightness / 1280, 0.32)
    return bytes(round(255 * channel) for channel in channels).hex()
