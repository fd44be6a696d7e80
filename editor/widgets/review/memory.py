"""What this computer remembers about a queue: where submissions came from, and unsent comments."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from editor.queue_link import QueueLink
from review.records import Level, State
from review.workflow import MODERATORS
from runtime.errors import InputError

if TYPE_CHECKING:
    from runtime.formats.images import Images
    from runtime.levels.room import Room


def remember_file(link: QueueLink, id: int, path: Path | None) -> None:
    """With no path it forgets, since the file that it had is now older than the submission."""
    put(link, _key(link, f"files/{id}"), "" if path is None else str(path.absolute()))


def file_of(link: QueueLink, id: int) -> Path | None:
    name = link.settings.text(_key(link, f"files/{id}"))
    return Path(name) if name else None


def if_it_holds(path: Path | None, room: Room, images: Images) -> Path | None:
    """The path, if its file is still that very room with those very images."""
    from editor.documents.room_file import RoomFile
    from runtime.levels.hashing import content_hash

    try:
        file = path and RoomFile.read(path)
    except InputError:
        return None
    same = file and (content_hash(file.room), file.images) == (content_hash(room), images)
    return path if same else None


def draft_key(link: QueueLink, subject: str) -> str:
    """Where the profile's unsent text is kept. In hex, since a name may hold a slash."""
    return _key(
        link, f"drafts/{link.profile.name.encode().hex() if link.profile else ''}/{subject}"
    )


def earlier_submission(
    link: QueueLink, path: Path | None, room: Room, author: str | None = None
) -> Level | None:
    """The level that this file, or else this name, was last submitted as.

    Without an `author` it is the profile's. Someone who tries the whole path alone comes back to
    their room as the moderator, so for a moderator the other local profiles count too.
    """
    if (profile := link.profile) is None:
        return None
    authors = [author or profile.name]
    if author is None and profile.role in MODERATORS:
        authors += [each.name for each in link.profiles if each != profile]
    levels = [level for name in authors for level in link.submissions(name)]
    if path is not None:
        file = path.absolute()
        if level := next((each for each in levels if file_of(link, each.id) == file), None):
            return level
    return next((each for each in levels if _is_namesake(each, room)), None)


def _is_namesake(level: Level, room: Room) -> bool:
    from runtime.levels.hashing import gameplay_hash

    if level.name != room.name:
        return False
    # Every new room has the default name, so that alone says little.
    return (
        room.name != type(room).model_fields["name"].default
        or level.state is State.CHANGES_REQUESTED
        or level.gameplay_hash == gameplay_hash(room)
    )


def _key(link: QueueLink, name: str) -> str:
    return f"queue-{link.policy.uid if link.policy else ''}/{name}"


def put(link: QueueLink, key: str, text: str) -> None:
    if text:
        link.settings.put(key, text)
    else:
        link.settings.forget(key)
