"""What a revision is made of."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from review.kinds import handler_of
from runtime.errors import InputError
from runtime.i18n import tr

if TYPE_CHECKING:
    from review.kinds.base import Content, Handler
    from runtime.engine.replay import Replay
    from runtime.levels.boss import Boss
    from runtime.levels.room import Room
    from runtime.levels.schematic.model import Schematic


@dataclass(frozen=True)
class Bundle:
    """A level's file, its proof, and the files that it refers to. Reading one touches no path."""

    kind: str
    level: bytes
    proof: bytes
    """Empty for a schematic, and in a submission that relies on an earlier revision's."""
    files: Mapping[str, bytes] = field(default_factory=dict)

    @classmethod
    def of(
        cls, level: Content, proof: Replay | None = None, images: Mapping[str, bytes] | None = None
    ) -> Bundle:
        """Leaves out any image that the level does not name."""
        from runtime.formats.images import image_names
        from runtime.formats.replay_json import dump_replay

        handler = handler_of(level.kind)
        names = image_names(room) if (room := handler.played(level)) else []
        files = {name: images[name] for name in names if images and name in images}
        return cls(level.kind, handler.dump(level), dump_replay(proof) if proof else b"", files)

    @classmethod
    def of_room(
        cls, room: Room, proof: Replay | None, images: Mapping[str, bytes] | None = None
    ) -> Bundle:
        return cls.of(room, proof, images)

    @classmethod
    def of_boss(
        cls, boss: Boss, win: Replay | None, images: Mapping[str, bytes] | None = None
    ) -> Bundle:
        """An arena that comes from a schematic goes in as a map."""
        return cls.of(boss, win, images)

    @classmethod
    def of_schematic(cls, schematic: Schematic) -> Bundle:
        return cls.of(schematic)

    @property
    def handler(self) -> Handler[Any]:
        return handler_of(self.kind)

    def content(self) -> Content:
        content: Content = self.handler.parse(self.level)
        return content

    def room(self) -> Room:
        """The room that is played: for a boss, its arena."""
        if (room := self.handler.played(self.content())) is None:
            raise InputError(tr("a schematic is not played, so it has no cells and no replay"))
        return room

    def replay(self) -> Replay:
        from runtime.formats.replay_json import parse_replay

        return parse_replay(self.proof)
