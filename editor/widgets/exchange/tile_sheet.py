"""The tileset of an export, drawn with the game's own art. It needs no display."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QImage

from editor.painting.export import render_room
from editor.painting.markers import marker_image
from editor.painting.raster import blank, painting
from editor.painting.sprites import sprite_image
from runtime.formats.base import Tile
from runtime.formats.images import Images
from runtime.levels.room import Room


def tile_sheet(
    galaxy: str, images: Images, tiles: Sequence[Tile], side: int, columns: int
) -> bytes:
    sheet = blank(columns * side, -(-len(tiles) // columns) * side)
    with painting(sheet) as painter:
        for index, tile in enumerate(tiles):
            area = QRect(index % columns * side, index // columns * side, side, side)
            painter.drawImage(area, _picture(tile, galaxy, images, side))
    buffer = QBuffer()
    sheet.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _picture(tile: Tile, galaxy: str, images: Images, side: int) -> QImage:
    if tile.art == "sprite":
        return sprite_image(tile.name, side, images)
    if tile.name == "wall":
        pillar = Room(background=galaxy, map=("...", ".#.", "..."))
        return render_room(pillar, side).copy(side, side, side, side)
    return marker_image(tile.name, side)
