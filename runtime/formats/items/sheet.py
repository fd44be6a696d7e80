"""An item's file as a value. It is its own bytes, so what is not edited cannot change."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import Any, ClassVar, Final, Self

import yaml

from runtime.errors import InputError, quoted
from runtime.formats.files import decode_text
from runtime.formats.items.splicing import Value, with_key_renamed, with_value
from runtime.formats.items.tidying import tidied
from runtime.formats.text.source import Source
from runtime.formats.text.yaml_tree import parse_yaml
from runtime.i18n import tr
from runtime.items.colours import plain
from runtime.levels.fields import NullText

KEYS: Final = (
    *("isEnabled", "material", "name", "lore", "enchantments", "itemType", "soulbound"),
    *("consumable", "level", "dropWeight", "scalability", "potionEffects"),
)
"""Those that Roomwright reads."""

_SPACES_ALONE = re.compile(r"^ +$", re.MULTILINE)


@dataclass(frozen=True)
class ItemSheet:
    kind: ClassVar[str] = "item"

    data: bytes
    file: str = field(default="", compare=False)

    @cached_property
    def text(self) -> str:
        """As an edit leaves it: see `tidied`."""
        return tidied(decode_text(self.data, self.file))

    @cached_property
    def source(self) -> Source:
        source = Source.parse(self.text.encode(), self.file)
        if type(source.tree) is dict:  # JSON, which a server reads as YAML too.
            return replace(source, tree=parse_yaml(self.text, self.file))
        return source

    @property
    def id(self) -> str:
        return PurePath(self.file).stem

    @property
    def name(self) -> str:
        """Without its colour codes."""
        return " ".join(plain(self.word("name")).split())

    @property
    def is_tidy(self) -> bool:
        """Whether a server reads these very bytes as we do."""
        typed = self.data.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
        return _SPACES_ALONE.sub("", typed) == self.text

    def spelling(self, key: str) -> str:
        """The key as the file has it, which may be in another case."""
        return _spelling(self.source.tree, key)

    def get(self, key: str) -> Any:
        """Text, a list, a dict or None. As on a server, `a.b` is the `b` under `a`."""
        value = self.source.tree.get(self.spelling(key))
        outer, _, inner = key.partition(".")
        if value is None and inner and isinstance(section := self.get(outer), dict):
            value = section.get(_spelling(section, inner))
        return None if isinstance(value, NullText) else value

    def word(self, key: str) -> str:
        """Empty if it is missing, or is not text."""
        return value if isinstance(value := self.get(key), str) else ""

    def lines(self, key: str) -> tuple[str, ...]:
        """A list of texts. One text is taken for its lines."""
        value = self.get(key)
        if isinstance(value, str):
            return tuple(value.splitlines())
        entries = [value] if isinstance(value, dict) else value or ()
        return tuple(line for entry in entries for line in _as_lines(entry))

    def other_keys(self) -> dict[str, Any]:
        known = {self.spelling(key) for key in (*KEYS, "consumable.type", "consumable.tier")}
        return {key: value for key, value in self.source.tree.items() if key not in known}

    def having(self, key: str, value: Value | None) -> Self:
        """With one value changed, or removed by None."""
        path = [self.spelling(key)]
        if "." in key and path[0] not in self.source.tree:
            outer, _, inner = key.partition(".")
            section = self.get(outer)
            inner = _spelling(section, inner) if isinstance(section, dict) else inner
            path = [self.spelling(outer), inner]
        try:
            return self.of_text(with_value(self.text, path, value))
        except (yaml.YAMLError, InputError) as error:
            cause = tr("{key} cannot be changed as this file is laid out", key=quoted(key))
            raise InputError(cause, self.file or None) from error

    def renamed(self, old: str, new: str) -> Self:
        return self.of_text(with_key_renamed(self.text, old, new))

    def tidy(self) -> Self:
        return self.of_text(self.text)

    def of_text(self, text: str) -> Self:
        """In UTF-8, which is what servers read, and with this file's line ends."""
        ending = "\r\n" if b"\r\n" in self.data else "\n"
        sheet = type(self)(text.replace("\n", ending).encode(errors="replace"), self.file)
        _ = sheet.source  # Raises now, before anything holds it.
        return sheet


def _spelling(mapping: dict[str, Any], key: str) -> str:
    if key in mapping:
        return key
    return next((each for each in mapping if each.lower() == key.lower()), key)


def _as_lines(entry: Any) -> list[str]:
    """`- Damage: 5` is a mapping to YAML, but a line to whoever typed it."""
    if isinstance(entry, dict):
        return [f"{key}: {' '.join(_as_lines(value))}".strip() for key, value in entry.items()]
    if isinstance(entry, list):
        return [",".join(line for each in entry for line in _as_lines(each))]
    return [entry or ""]
