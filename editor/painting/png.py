"""Images as PNG files."""

import struct
import zlib

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImage, QImageWriter

from runtime.errors import InputError
from runtime.i18n import tr

_LARGE = 4_000_000
"""Pixels. Qt tries five filters on every row, which on a large export takes seconds."""
_BAND = 32
_FILTER_UP = 2


def png_bytes(image: QImage) -> bytes:
    if image.width() * image.height() >= _LARGE and not image.hasAlphaChannel():
        return _quick_png(image)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png")
    if not writer.write(image):
        raise InputError(tr("the image cannot be written: {cause}", cause=writer.errorString()))
    return bytes(buffer.data().data())


def _quick_png(image: QImage) -> bytes:
    """8-bit RGB with one filter throughout, a band of rows at a time."""
    width, height = image.width(), image.height()
    chunks = [
        b"\x89PNG\r\n\x1a\n",
        _chunk(b"IHDR", struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)),
    ]
    compressor = zlib.compressobj(1)
    above = np.zeros(3 * width, np.uint8)
    for top in range(0, height, _BAND):
        count = min(_BAND, height - top)
        band = image.copy(0, top, width, count).convertToFormat(QImage.Format.Format_RGB888)
        rows = np.frombuffer(band.constBits(), np.uint8).reshape(count, -1)[:, : 3 * width]
        filtered = np.full((count, 1 + 3 * width), _FILTER_UP, np.uint8)
        np.subtract(rows[0], above, out=filtered[0, 1:])
        np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
        above = rows[-1].copy()
        if packed := compressor.compress(filtered.data):
            chunks.append(_chunk(b"IDAT", packed))
    chunks += [_chunk(b"IDAT", compressor.flush()), _chunk(b"IEND", b"")]
    return b"".join(chunks)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
