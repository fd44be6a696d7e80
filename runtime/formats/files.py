"""Bytes and text on disk: bounded reads, any common encoding, atomic writes."""

import codecs
import contextlib
import errno
import os
import secrets
import shutil
import stat
from pathlib import Path

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.limits import MAX_FILE_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            if size > limit:
                raise _too_large(str(path), limit)
            data = stream.read(size + 1)
            if len(data) > size:  # A pipe has no size.
                data += stream.read(limit - size)
    except OSError as error:
        cause = tr("cannot be read: {reason}", reason=reason_for(error))
        raise InputError(cause, str(path)) from error
    check_size(data, str(path), limit)
    return data


def read_head(path: Path, count: int) -> bytes:
    """A file's first bytes. Empty for a pipe, which can be read only once, or on a failure."""
    with contextlib.suppress(OSError):
        if path.is_file():
            with path.open("rb") as stream:
                return stream.read(count)
    return b""


def check_size(data: bytes, file: str, limit: int = MAX_FILE_BYTES) -> None:
    if len(data) > limit:
        raise _too_large(file, limit)


def _too_large(file: str, limit: int) -> InputError:
    return InputError(tr("larger than the limit of {size} MB", size=limit >> 20), file, 1)


def decode_text(data: bytes, file: str) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise InputError(tr("not a text file"), file, 1) from error
    # Old DOS editors end a file with Ctrl+Z, and a crash can pad one with zeros.
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise InputError(tr("not a text file"), file, 1)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for byte_order_mark, encoding in _MARKS:
        if data.startswith(byte_order_mark):
            return data.decode(encoding)
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")


def write_document(path: Path, data: bytes) -> None:
    """Like `write_atomically`, but refuses a file that would be too large to open again."""
    check_size(data, str(path))
    write_atomically(path, data)


def write_atomically(path: Path, data: bytes) -> None:
    """Replaces a file all at once. On any failure the old one is left whole."""
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        cause = tr("cannot be written: {reason}", reason=reason_for(error))
        raise InputError(cause, str(path)) from error


def _replace(target: Path, data: bytes) -> None:
    exists = target.exists()
    if exists and not target.is_file() and not target.is_dir():
        target.write_bytes(data)  # A device or a pipe must be written to, not replaced.
        return
    if exists and not target.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".{secrets.token_hex(6)}.saving")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if exists:
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def reason_for(error: OSError) -> str:
    """Why the system refused, in words."""
    reasons = {
        errno.ENOENT: tr("no such file or folder"),
        errno.EISDIR: tr("it is a folder"),
        errno.EACCES: tr("permission denied"),
        errno.EROFS: tr("the disk is read-only"),
        errno.ENOSPC: tr("the disk is full"),
    }
    return reasons.get(error.errno or 0) or error.strerror or str(error)
