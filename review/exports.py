"""The pool as files for a game to load, and the log as a table for a spreadsheet."""

import codecs
import contextlib
import csv
import hashlib
import io
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from threading import Event as Signal
from typing import Final

from review.bundle import Bundle
from review.queue import Queue, every
from review.records import Event, PoolEntry
from runtime.errors import InputError, printable
from runtime.formats.files import reason_for, write_atomically
from runtime.i18n import tr
from runtime.workers import Cancelled, Progress

INDEX_FORMAT: Final = 1
INDEX_FILE: Final = "index.json"
LOG_COLUMNS: Final = (
    "entry",
    "at_utc",
    "actor",
    "action",
    "level",
    "revision",
    "account",
    "subject",
    "comment",
)

_IMAGES = "images"
_DATABASE = b"SQLite format 3\0"
# A spreadsheet that expects semicolons or tabs cuts a text there, and at its line ends too.
_FORMULA = re.compile(r'(?:^|(?<=[;\t\n]))(?=(?:"|[^\S\t\n])*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def export_pool(
    queue: Queue, folder: Path, progress: Progress | None = None, cancel: Signal | None = None
) -> int:
    """Writes the pool into a new or empty folder, all of it or nothing. Returns how many rooms.

    Files are named by id or by content, so nothing that a creator typed becomes a path.
    """
    entries = list(every(queue.pool))
    rooms = []
    with _filling(folder) as written:
        for entry in entries:
            if cancel is not None and cancel.is_set():
                raise Cancelled
            files = _files_of(entry.id, queue.bundle(entry.id, entry.revision))
            rooms.append(_listing(entry, *files))
            _write(folder, files, written)
            if progress is not None:
                progress(len(rooms), len(entries))
        _write(folder, _index(queue, rooms), written)
    return len(rooms)


def export_revision(queue: Queue, id: int, revision: int, folder: Path) -> list[Path]:
    """Writes any one revision as the pool's are, and a bot's attempt if its proof is outdated."""
    files = _files_of(id, queue.bundle(id, revision))
    if attempt := queue.bot_attempt(id, revision):
        files[f"{id}.bot.json"] = attempt
    with _filling(folder) as written:
        _write(folder, files, written)
    return [folder / name for name in files]


def export_log(queue: Queue, file: Path, cancel: Signal | None = None) -> int:
    """Writes every entry that the caller may read, oldest first. Returns how many."""
    text, count = io.StringIO(), 0
    table = csv.writer(text)
    table.writerow(LOG_COLUMNS)
    for event in every(queue.whole_log):
        if cancel is not None and cancel.is_set():
            raise Cancelled
        table.writerow(_log_row(event))
        count += 1
    # Without the mark, Excel reads UTF-8 as the system's legacy encoding.
    write_export(file, codecs.BOM_UTF8 + text.getvalue().encode())
    return count


def write_export(file: Path, data: bytes) -> None:
    """Replaces a file, unless it is a queue or a backup of one."""
    if _is_database(file):
        raise InputError(tr("this is a database; choose another name"), str(file))
    write_atomically(file, data)


def as_text_cell(text: str) -> str:
    """Users' text, with an apostrophe wherever a spreadsheet could start a formula."""
    pieces = re.split(r"([\t\n])", text.strip())
    pieces[::2] = map(printable, pieces[::2])
    return _FORMULA.sub("'", "".join(pieces))


def _log_row(event: Event) -> tuple[object, ...]:
    return (
        event.id,
        f"{event.at:%Y-%m-%d %H:%M:%S}",
        as_text_cell(event.actor),
        event.action.value,
        event.level,
        event.revision,
        as_text_cell(event.account or ""),
        event.subject,
        as_text_cell(event.comment),
    )


def _is_database(file: Path) -> bool:
    with contextlib.suppress(OSError):
        if file.is_file():
            with file.open("rb") as stream:
                return stream.read(len(_DATABASE)) == _DATABASE
    return False


def _files_of(id: int, bundle: Bundle) -> dict[str, bytes]:
    """By their paths: the level, its proof, then its images."""
    paths = {name: _image_path(data) for name, data in bundle.files.items()}
    return {
        f"{id}.{bundle.kind}.yaml": _with_sprites(bundle, paths) if paths else bundle.level,
        f"{id}.proof.json": bundle.proof,
        **{paths[name]: data for name, data in bundle.files.items()},
    }


def _listing(entry: PoolEntry, level: str, proof: str, *images: str) -> dict[str, object]:
    return {**asdict(entry), "file": level, "proof": proof, "images": sorted(images)}


def _image_path(data: bytes) -> str:
    suffix = "png" if data.startswith(b"\x89PNG") else "jpg"
    return f"{_IMAGES}/{hashlib.sha256(data).hexdigest()[:32]}.{suffix}"


def _with_sprites(bundle: Bundle, paths: dict[str, str]) -> bytes:
    """Sprites are no part of the gameplay hash, so the proof still holds."""
    from runtime.formats.room_yaml import dump_room

    room = bundle.room()
    monsters = {
        name: each.model_copy(update={"sprite": paths[each.sprite]})
        for name, each in room.monsters.items()
        if each.sprite in paths
    }
    return dump_room(room.model_copy(update={"monsters": {**room.monsters, **monsters}}))


def _index(queue: Queue, rooms: list[dict[str, object]]) -> dict[str, bytes]:
    from runtime.formats.ruleset_yaml import dump_ruleset

    policy, rules = queue.policy(), "ruleset.json"
    index = {
        "format": INDEX_FORMAT,
        "kind": "pool",
        "queue": policy.uid,
        "ruleset": rules,
        "ruleset_hash": policy.ruleset_hash,
        "levels": rooms,
    }
    # The index comes last: a folder that has one is complete.
    return {
        rules: dump_ruleset(queue.ruleset()),
        INDEX_FILE: json.dumps(index, indent=2).encode() + b"\n",
    }


def _write(folder: Path, files: dict[str, bytes], written: set[Path]) -> None:
    for name, data in files.items():
        if (path := folder / name) not in written:
            written.add(path)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)


@contextlib.contextmanager
def _filling(folder: Path) -> Iterator[set[Path]]:
    """Gives a set for the paths written, and takes them back if the block fails."""
    written: set[Path] = set()
    is_ours = is_new = False
    try:
        is_new = not folder.exists()
        # Over an older export, rooms that have left the pool would linger.
        if not is_new and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(tr("already in use; choose a new or empty folder"), str(folder))
        folder.mkdir(parents=True, exist_ok=True)
        is_ours = True
        yield written
    except BaseException as error:
        if is_ours:
            _take_back(written, [folder / _IMAGES, folder] if is_new else [folder / _IMAGES])
        if isinstance(error, OSError):
            cause = tr("cannot be written: {reason}", reason=reason_for(error))
            raise InputError(cause, str(folder)) from error
        raise


def _take_back(files: set[Path], folders: list[Path]) -> None:
    for remove in (*(file.unlink for file in files), *(folder.rmdir for folder in folders)):
        with contextlib.suppress(OSError):
            remove()
