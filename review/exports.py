"""The pool as files for a game to load, and the log as a table for a spreadsheet."""

import contextlib
import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from threading import Event as Signal
from typing import Final

from review.bundle import Bundle
from review.queue import Queue, every
from review.records import Event, Kind, PoolEntry
from runtime.errors import InputError
from runtime.formats.files import reason_for, write_atomically
from runtime.formats.spreadsheet import as_text_cell, dump_csv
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


def export_pool(
    queue: Queue,
    folder: Path,
    progress: Progress | None = None,
    cancel: Signal | None = None,
    kind: Kind = Kind.ROOM,
) -> int:
    """Writes the pool into a new or empty folder, all of it or nothing. Returns how many levels.

    With another `kind`, it writes the approved bosses or schematics instead.
    Files are named by id or by content, so nothing that a creator typed becomes a path.
    """
    entries = list(every(partial(queue.approved, kind)))
    levels = []
    with _filling(folder) as written:
        for entry in entries:
            if cancel is not None and cancel.is_set():
                raise Cancelled
            files = _files_of(entry.id, queue.bundle(entry.id, entry.revision))
            levels.append(_listing(entry, list(files)))
            _write(folder, files, written)
            if progress is not None:
                progress(len(levels), len(entries))
        _write(folder, _index(queue, kind, levels), written)
    return len(levels)


def export_approved(
    queue: Queue, folder: Path, progress: Progress | None = None, cancel: Signal | None = None
) -> int:
    """The pool, then a folder inside it for each other kind that has live levels."""
    count = export_pool(queue, folder, progress, cancel)
    for kind, live in queue.counts().approved.items():
        if live and kind is not Kind.ROOM:
            count += export_pool(queue, folder / kind.value, progress, cancel, kind)
    return count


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
    rows = []
    for event in every(queue.whole_log):
        if cancel is not None and cancel.is_set():
            raise Cancelled
        rows.append(_log_row(event))
    write_export(file, dump_csv([LOG_COLUMNS, *rows]))
    return len(rows)


def write_export(file: Path, data: bytes) -> None:
    """Replaces a file, unless it is a queue or a backup of one."""
    if _is_database(file):
        raise InputError(tr("this is a database; choose another name"), str(file))
    write_atomically(file, data)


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
    level, handler = bundle.level, bundle.handler
    if paths:  # Sprites are no part of the gameplay hash, so the proof still holds.
        level = handler.dump(handler.with_sprites(bundle.content(), paths))
    return {
        f"{id}{handler.suffix(level)}": level,
        **({f"{id}.proof.json": bundle.proof} if bundle.proof else {}),
        **{paths[name]: data for name, data in bundle.files.items()},
    }


def _listing(entry: PoolEntry, paths: list[str]) -> dict[str, object]:
    proof = next(iter(paths[1:]), None)
    return {**asdict(entry), "file": paths[0], "proof": proof, "images": sorted(paths[2:])}


def _image_path(data: bytes) -> str:
    suffix = "png" if data.startswith(b"\x89PNG") else "jpg"
    return f"{_IMAGES}/{hashlib.sha256(data).hexdigest()[:32]}.{suffix}"


def _index(queue: Queue, kind: Kind, levels: list[dict[str, object]]) -> dict[str, bytes]:
    from runtime.formats.ruleset_yaml import dump_ruleset

    policy, rules = queue.policy(), "ruleset.json"
    index = {
        "format": INDEX_FORMAT,
        "kind": "pool",
        "queue": policy.uid,
        "ruleset": rules,
        "ruleset_hash": policy.ruleset_hash,
        "holds": kind,
        "levels": levels,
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
