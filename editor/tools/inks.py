"""What the place tool can put down."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from editor.painting.markers import marker_image
from editor.painting.sprites import BOSS_SIZE, MONSTER_SIZE, draw_sprite, sprite_image
from editor.vocabulary import word_for
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.edit.things import (
    BonusRef,
    MarkerRef,
    MonsterRef,
    Thing,
    add_bonus,
    add_monsters,
)
from runtime.levels.edit.tiles import put_marker
from runtime.levels.edit.types import Bestiary, adopt_type
from runtime.levels.fields import Cell
from runtime.levels.grid import SPAWN
from runtime.levels.room import Placement, Room
from runtime.levels.vocabulary import BonusType

_FACING_UP = -90


class Ink(Protocol):
    @property
    def title(self) -> str: ...

    def put(self, room: Room, cells: Sequence[Cell], group: int) -> tuple[Room, list[Thing]]:
        """The room with one on each cell, and those things."""

    def image(self, pixels: int, images: Images) -> QImage: ...

    def draw(self, painter: QPainter, cell: QRectF, images: Images) -> None:
        pixels = round(cell.width() * painter.device().devicePixelRatioF())
        painter.drawImage(cell, self.image(max(pixels, 1), images))


@dataclass(frozen=True)
class MarkerInk(Ink):
    tile: str

    @property
    def title(self) -> str:
        return tr("Spawn") if self.tile == SPAWN else tr("Exit")

    def put(self, room: Room, cells: Sequence[Cell], group: int) -> tuple[Room, list[Thing]]:
        return put_marker(room, self.tile, cells[0]), [MarkerRef(self.tile, cells[0])]

    def image(self, pixels: int, images: Images) -> QImage:
        return marker_image("spawn" if self.tile == SPAWN else "exit", pixels)


@dataclass(frozen=True)
class BonusInk(Ink):
    type: BonusType

    @property
    def title(self) -> str:
        return word_for(self.type)

    def put(self, room: Room, cells: Sequence[Cell], group: int) -> tuple[Room, list[Thing]]:
        for cell in cells:
            room = add_bonus(room, self.type, cell)
        return room, [BonusRef(n) for n, bonus in enumerate(room.bonuses) if bonus.at in cells]

    def image(self, pixels: int, images: Images) -> QImage:
        return marker_image(self.type.value, pixels)


@dataclass(frozen=True)
class MonsterInk(Ink):
    """A room's own type of that name if it has one; otherwise the bestiary's, which it adopts."""

    name: str
    bestiary: Bestiary = field(compare=False, repr=False)

    @property
    def title(self) -> str:
        return self.name

    def put(self, room: Room, cells: Sequence[Cell], group: int) -> tuple[Room, list[Thing]]:
        name = self.name
        if name not in room.monsters:
            room, name = adopt_type(room, self.bestiary, name)
        room = add_monsters(room, group, [Placement(type=name, at=cell) for cell in cells])
        total = len(room.groups[group].monsters)
        return room, [MonsterRef(group, n) for n in range(total - len(cells), total)]

    def image(self, pixels: int, images: Images) -> QImage:
        return sprite_image(self.bestiary[self.name].sprite, pixels, images)

    def draw(self, painter: QPainter, cell: QRectF, images: Images) -> None:
        monster = self.bestiary[self.name]
        size = cell.width() * (BOSS_SIZE if monster.boss else MONSTER_SIZE)
        draw_sprite(painter, monster.sprite, cell.center(), size, _FACING_UP, images)
