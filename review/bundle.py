"""What a revision is made of."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runtime.engine.replay import Replay
    from runtime.levels.room import Room


@dataclass(frozen=True)
class Bundle:
    """A level's file, its proof, and the files that it refers to. Reading one touches no path."""

    kind: str
    level: bytes
    proof: bytes
    """Empty in a submission that relies on an earlier revision's."""
    files: Mapping[str, bytes] = field(default_factory=dict)

    @classmethod
    def of_room(
        cls, room: Room, proof: Replay | None, images: Mapping[str, bytes] | None = None
    ) -> Bundle:
        """Leaves out any image that the room does not name."""
        from runtime.formats.images import image_names
        from runtime.formats.replay_json import dump_replay
        from runtime.formats.room_yaml import dump_room

        files = {name: images[name] for name in image_names(room) if images and name in images}
        return cls(room.kind, dump_room(room), dump_replay(proof) if proof else b"", files)

    def room(self) -> Room:
        from runtime.formats.room_yaml import parse_room

        return parse_room(self.level)

    def replay(self) -> Replay:
        from runtime.formats.replay_json import parse_replay

        return parse_replay(self.proof)
