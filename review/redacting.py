"""A bundle without an offensive name or image. It plays exactly as it did."""

import struct
import zlib
from dataclasses import replace
from typing import Final

from review.bundle import Bundle


def _crossed_square(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    def shade(x: int, y: int) -> int:
        return 230 if min(abs(x - y), abs(x + y - side + 1)) < 2 else 90

    lines = b"".join(bytes([0, *(shade(x, y) for x in range(side))]) for y in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)  # Eight bits of grey.
    chunks = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(lines, 0)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


REMOVED_IMAGE: Final = _crossed_square(32)


def without_image(bundle: Bundle, image: bytes) -> Bundle:
    files = {name: REMOVED_IMAGE if data == image else data for name, data in bundle.files.items()}
    return replace(bundle, files=files)


def without_name(bundle: Bundle, name: str) -> Bundle:
    """The same bundle if nothing in its level has that name."""
    level = bundle.content()
    cleaned, as_sprite = bundle.handler.without_text(level, name)
    if cleaned == level:
        return bundle
    files = {as_sprite if key == name else key: file for key, file in bundle.files.items()}
    return replace(bundle, level=bundle.handler.dump(cleaned), files=files)
