"""Rooms from and to any format of the registry."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from runtime.errors import InputError, quoted
from runtime.formats.base import SheetPainter, Target
from runtime.formats.files import check_size, read_bytes, reason_for, write_atomically
from runtime.formats.foreign.model import Project
from runtime.formats.images import Images, image_names, image_path
from runtime.formats.registry import load, writer_for
from runtime.formats.text.comments import Comment
from runtime.i18n import tr, trn
from runtime.levels.room import Room


@dataclass(frozen=True)
class Imported:
    room: Room
    notes: tuple[str, ...] = ()
    """What was left out or changed on the way, in sentences."""


def import_room(
    path: Path | str,
    *,
    walls: str | None = None,
    level: str | None = None,
    objects: Mapping[str, str] | None = None,
) -> Imported:
    """Reads a room from a file of ours, of Tiled's or of LDtk's.

    `objects` maps kinds of object to `spawn`, `exit`, `bonus:TYPE`, `monster:TYPE` or `nothing`.
    """
    content = load(path)
    if isinstance(content, Project):
        return room_of(content, walls, level, objects or {})
    return Imported(as_room(content, Path(path)))


def as_room(content: object, path: Path) -> Room:
    if isinstance(content, Room):
        return content
    found = quoted(getattr(content, "kind", ""))
    cause = tr("expected a {kind}, but its kind is {found}", kind="room", found=found)
    raise InputError(cause, str(path), 1)


def room_of(
    project: Project, walls: str | None, level: str | None, objects: Mapping[str, str]
) -> Imported:
    """Follows the choices as they were typed, and guesses those that were not made."""
    from runtime.formats.foreign import choosing
    from runtime.formats.foreign.building import build

    entry = choosing.level_named(project, level)
    chosen = entry.read()
    roles = choosing.guess_roles(chosen) | choosing.typed_roles(chosen, objects)
    draft = build(chosen, choosing.wall_layer(chosen, walls), roles)
    others = choosing.other_levels(project, entry) if level is None else ()
    return Imported(draft.room, (*others, *draft.notes))


def export_room(
    room: Room,
    path: Path | str,
    *,
    images: Images | None = None,
    comments: tuple[Comment, ...] = (),
    paint_sheet: SheetPainter | None = None,
) -> tuple[str, ...]:
    """Writes the format that the name ends in, and gives what that format cannot hold.

    The room's own `images` are put beside it.
    """
    path = Path(path)
    format = writer_for(room, path)
    assert format.write is not None
    room, losses = _without_paths(room)
    written = format.write(room, Target(path, comments, paint_sheet))
    check_size(written.data, str(path), format.limit)
    losses += written.losses
    if comments and not format.keeps_comments:
        losses.append(trn("{n} comment is left out.", "{n} comments are left out.", len(comments)))
    write_atomically(path, written.data)
    for name, data in written.companions.items():
        write_atomically(path.with_name(name), data)
    return (*losses, *_copy_images(room, images or {}, path.parent))


def _without_paths(room: Room) -> tuple[Room, list[str]]:
    """A sprite named by a path of this machine keeps only its file's name."""
    types, losses = dict(room.monsters), []
    for name, monster in room.monsters.items():
        sprite = PureWindowsPath(monster.sprite)  # It reads either kind of slash.
        if sprite.anchor or sprite.parts[:1] in (("~",), ("..",), ("file:",)):
            types[name] = monster.model_copy(update={"sprite": sprite.name})
            losses.append(
                tr("The folder of the image {name} is left out.", name=quoted(sprite.name))
            )
    return room.model_copy(update={"monsters": types}), losses


def _copy_images(room: Room, images: Images, folder: Path) -> list[str]:
    losses = []
    for name in image_names(room):
        target = image_path(folder, name)
        if target is None or (name not in images and not target.exists()):
            losses.append(tr("The image {name} is missing; its name is kept.", name=quoted(name)))
        elif not target.exists():
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                cause = tr("cannot be written: {reason}", reason=reason_for(error))
                raise InputError(cause, str(target)) from error
            write_atomically(target, images[name])
        elif name in images and (not target.is_file() or read_bytes(target) != images[name]):
            text = tr("The image {name} is left out: another file has its name.", name=quoted(name))
            losses.append(text)
    return losses
