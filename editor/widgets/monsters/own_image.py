"""Makes a sprite of a picture that the user has. Any thread may do it."""

import hashlib
import re
import unicodedata
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from editor.painting.raster import MEGABYTE
from runtime.errors import InputError
from runtime.formats.files import read_bytes
from runtime.i18n import tr

SPRITE_SIDE = 256

_LARGEST_FILE = 64 * MEGABYTE
_MOST_MEGAPIXELS = 64
_LONGEST_STEM = 32
_START_OF_SCAN, _END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"


def import_image(path: Path) -> tuple[str, bytes]:
    """A small PNG, and a name for it that is safe on any system. Raises InputError."""
    image = _decode(read_bytes(path, _LARGEST_FILE), str(path))
    longest = max(image.width(), image.height())
    if longest > SPRITE_SIDE:
        image = image.scaled(
            max(1, image.width() * SPRITE_SIDE // longest),
            max(1, image.height() * SPRITE_SIDE // longest),
            Qt.AspectRatioMode.IgnoreAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
    # Only the pixels are kept: a photo's notes and its place should not travel with a room.
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    bare = QImage(image.constBits(), image.width(), image.height(), image.format())
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(bare)
    data = bytes(buffer.data().data())
    return f"sprites/{_stem(path)}-{hashlib.sha256(data).hexdigest()[:6]}.png", data


def _decode(data: bytes, file: str) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    kind = bytes(reader.format().data())
    if kind not in (b"png", b"jpeg"):
        raise InputError(tr("not a PNG or JPEG image"), file)
    if reader.size().width() * reader.size().height() > _MOST_MEGAPIXELS * 10**6:
        cause = tr("larger than the limit of {limit} megapixels", limit=_MOST_MEGAPIXELS)
        raise InputError(cause, file)
    image = reader.read()
    if image.isNull() or (kind == b"jpeg" and _is_cut_short(data)):
        raise InputError(tr("the image is damaged or incomplete"), file)
    return image


def _is_cut_short(jpeg: bytes) -> bool:
    """Qt would fill what is missing with grey. A thumbnail in the header has an end of its own."""
    at = 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at : at + 2] != _START_OF_SCAN:
        is_padding = jpeg[at + 1 : at + 2] == b"\xff"
        at += 1 if is_padding else 2 + int.from_bytes(jpeg[at + 2 : at + 4], "big")
    return jpeg.find(_END_OF_IMAGE, at) < 0


def _stem(path: Path) -> str:
    plain = unicodedata.normalize("NFKD", path.stem).encode("ascii", "ignore").decode().lower()
    return re.sub("[^a-z0-9]+", "-", plain)[:_LONGEST_STEM].strip("-") or "image"
