"""What a queue needs to know of a kind of level."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from review.records import Pin, PinKind, Thread

if TYPE_CHECKING:
    from runtime.analysis.diff import RoomDiff
    from runtime.analysis.schematic_diff import SchematicDiff
    from runtime.checks import Problem
    from runtime.formats.images import Images
    from runtime.levels.boss import Boss
    from runtime.levels.room import Room
    from runtime.levels.ruleset import Ruleset
    from runtime.levels.schematic.model import Schematic

Content: TypeAlias = "Room | Boss | Schematic"
"""What a bundle's level is, once read."""
Diff: TypeAlias = "RoomDiff | SchematicDiff"
ContentT = TypeVar("ContentT")


class Handler(ABC, Generic[ContentT]):
    pin_kinds: ClassVar[frozenset[PinKind]]
    needs_proof: ClassVar[bool] = True

    @abstractmethod
    def parse(self, data: bytes) -> ContentT:
        """Within the format's limits, and without opening any file that it names."""

    @abstractmethod
    def dump(self, level: ContentT) -> bytes:
        """As a file that needs no other, but for its images."""

    @abstractmethod
    def suffix(self, data: bytes) -> str: ...

    @abstractmethod
    def played(self, level: ContentT) -> Room | None:
        """The room that a proof must clear. None for a kind that needs no proof."""

    @abstractmethod
    def problems(
        self, level: ContentT, ruleset: Ruleset, images: Images | None
    ) -> list[Problem]: ...

    @abstractmethod
    def gameplay_hash(self, level: ContentT) -> str:
        """Covers nothing that an admin can remove."""

    @abstractmethod
    def content_hash(self, level: ContentT) -> str: ...

    @abstractmethod
    def summary(self, level: ContentT) -> list[str]:
        """A few figures, for the line under its name."""

    @abstractmethod
    def signature(self, level: ContentT) -> Sequence[int]:
        """Keys of 63 bits, one of which a near-copy almost always shares. Stores keep them."""

    @abstractmethod
    def is_near_copy(self, level: ContentT, other: ContentT) -> bool: ...

    @abstractmethod
    def place(self, pin: Pin, level: ContentT) -> Pin:
        """Any of `pin_kinds` but the whole, a cell and a moment, which `review.pins` places."""

    @abstractmethod
    def diff(self, old: ContentT, new: ContentT) -> Diff: ...

    @abstractmethod
    def follow(self, thread: Thread, diff: Any) -> Thread:
        """The thread as it stands on the newer level of this handler's `diff`."""

    @abstractmethod
    def texts(self, level: ContentT) -> Iterator[tuple[str, str]]:
        """What its author typed besides its name, each after what it is."""

    @abstractmethod
    def without_text(self, level: ContentT, text: str) -> tuple[ContentT, str]:
        """With a mark in place of a name or a text, and the new name of an image so named."""

    def named(self, level: ContentT, file: PurePath | None) -> ContentT:
        """As it is submitted: after its file, if it has no name of its own."""
        return level

    def with_sprites(self, level: ContentT, names: Mapping[str, str]) -> ContentT:
        """With its images under other names."""
        return level


def signature_key(what: str, value: object) -> int:
    from runtime.levels.hashing import digest

    return int(digest(f"roomwright.signature.{what}.1", value)[:15], 16)
