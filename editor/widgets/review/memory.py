"""What this computer remembers about a queue: where submissions came from, and unsent comments."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from editor.queue_link import QueueLink
from review.kinds import handler_of
from review.records import Level, State
from review.workflow import MODERATORS
from runtime.errors import InputError

if TYPE_CHECKING:
    from review.kinds.base import Content
    from runtime.formats.images import Images

_DEFAULT_NAMES = ("", "Untitled")


def remember_file(link: QueueLink, id: int, path: Path | None) -> None:
    """With no path it forgets, since the file that it had is now older than the submission."""
    put(link, _key(link, f"files/{id}"), "" if path is None else str(path.absolute()))


def file_of(link: QueueLink, id: int) -> Path | None:
    name = link.settings.text(_key(link, f"files/{id}"))
    return Path(name) if name else None


def if_it_holds(path: Path | None, content: Content, images: Images) -> Path | None:
    """The path, if its file is still that very level with those very images."""
    from runtime.formats.images import read_images
    from runtime.formats.registry import load

    handler = handler_of(content.kind)
    try:
        if path is None or not isinstance(found := load(path), type(content)):
            return None
    except InputError:
        return None
    room, hash_of = handler.played(found), handler.content_hash
    same = hash_of(handler.named(found, path)) == hash_of(content)
    return path if same and (read_images(room, path.parent) if room else {}) == images else None


def draft_key(link: QueueLink, subject: str) -> str:
    """Where the profile's unsent text is kept. In hex, since a name may hold a slash."""
    return _key(
        link, f"drafts/{link.profile.name.encode().hex() if link.profile else ''}/{subject}"
    )


def earlier_submission(
    link: QueueLink, path: Path | None, content: Content, author: str | None = None
) -> Level | None:
    """The level that this file, or else this name, was last submitted as.

    Without an `author` it is the profile's. Someone who tries the whole path alone comes back to
    their level as the moderator, so for a moderator the other local profiles count too.
    """
    if (profile := link.profile) is None:
        return None
    authors = [author or profile.name]
    if author is None and profile.role in MODERATORS:
        authors += [each.name for each in link.profiles if each != profile]
    levels = [level for name in authors for level in link.submissions(name)]
    levels = [level for level in levels if level.kind == content.kind]
    if path is not None:
        file = path.absolute()
        if level := next((each for each in levels if file_of(link, each.id) == file), None):
            return level
    content = handler_of(content.kind).named(content, path) if levels else content
    return next((each for each in levels if _is_namesake(each, content)), None)


def _is_namesake(level: Level, content: Content) -> bool:
    if level.name != content.name:
        return False
    # Every new level has the default name, so that alone says little.
    return (
        content.name not in _DEFAULT_NAMES
        or level.state is State.CHANGES_REQUESTED
        or level.gameplay_hash == handler_of(level.kind).gameplay_hash(content)
    )


def _key(link: QueueLink, name: str) -> str:
    return f"queue-{link.policy.uid if link.policy else ''}/{name}"


def put(link: QueueLink, key: str, text: str) -> None:
    if text:
        link.settings.put(key, text)
    else:
        link.settings.forget(key)
