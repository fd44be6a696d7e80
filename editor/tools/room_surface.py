"""A room as the tools see it. What is hidden cannot be picked or erased."""

from collections.abc import Iterator

from editor.documents.document import RoomDocument
from editor.tools.base import Combine
from editor.tools.inks import Ink, MarkerInk
from runtime.levels.area import Area
from runtime.levels.edit.selection import Selection, shift
from runtime.levels.edit.things import MarkerRef, MonsterRef, Thing, cell_of, remove_things, things
from runtime.levels.edit.walls import paint
from runtime.levels.fields import Cell
from runtime.levels.grid import FLOOR, WALL
from runtime.levels.room import Room


class RoomSurface:
    def __init__(self, document: RoomDocument) -> None:
        self.document = document
        self.mirror_x = False
        self.mirror_y = False
        self.solo = False
        """Only the current group's monsters are shown."""
        self._patch: tuple[tuple[str, ...], Area] = ((), Area())
        self._held: Selection | None = None

    def footprint(self, area: Area) -> Area:
        room = self.document.room
        area = area.within(room.width, room.height)
        if area and self.mirror_x:
            area |= Area(room.width - area.left - area.width, area.top, area.mask[:, ::-1])
        if area and self.mirror_y:
            area |= Area(area.left, room.height - area.top - area.height, area.mask[::-1])
        return area

    def patch_at(self, cell: Cell) -> Area:
        room = self.document.room
        rows, patch = self._patch
        if rows is not room.map or cell not in patch:
            patch = Area.flood(room.wall_mask(), cell)
            self._patch = room.map, patch
        return patch

    def draw(self, area: Area, erase: bool) -> None:
        area = self.footprint(area)
        if not erase:
            self.document.drag(lambda room: paint(room, area, WALL))
        # A room needs its spawn and exit, so only Delete removes those.
        elif doomed := [t for t in self._things_in(area) if not isinstance(t, MarkerRef)]:
            self.document.drag(
                lambda r: (paint(remove_things(r, doomed), area, FLOOR), Selection())
            )
        else:
            self.document.drag(lambda room: paint(room, area, FLOOR))

    def cells_for(self, ink: Ink, cell: Cell) -> list[Cell]:
        """Where a click would place an ink. There is one spawn and one exit, mirror or not."""
        if isinstance(ink, MarkerInk):
            return [cell] if self.document.room.contains(cell) else []
        return list(self.footprint(Area.of_cells([cell])))

    def place(self, ink: Ink, cell: Cell) -> None:
        cells = self.cells_for(ink, cell)

        def put(room: Room) -> tuple[Room, Selection]:
            room, placed = ink.put(room, cells, self.document.group)
            return room, Selection(things=frozenset(placed))

        if cells:
            self.document.drag(put, from_start=True)

    def thing_at(self, cell: Cell, ghosts: bool = True) -> Thing | None:
        """The topmost thing on a cell. Other groups' monsters come last, if at all."""
        here = [thing for thing, at in self._visible() if at == cell]
        solid = [thing for thing in here if not self._is_ghost(thing)]
        choices = solid or (here if ghosts else [])
        return choices[-1] if choices else None

    def select_thing_at(self, cell: Cell, ghosts: bool = True) -> bool:
        thing = self.thing_at(cell, ghosts)
        if thing is not None:
            group = thing.group if isinstance(thing, MonsterRef) else None
            self.document.select(Selection(things=frozenset([thing])), group)
        return thing is not None

    def select(self, area: Area, combine: Combine) -> None:
        self._combine(Selection(area, frozenset(self._things_in(area))), combine)

    def select_things(self, area: Area, combine: Combine) -> None:
        self._combine(Selection(things=frozenset(self._things_in(area))), combine)

    def is_selected(self, cell: Cell) -> bool:
        selection, room = self.document.selection, self.document.room
        return cell in selection.area or any(cell_of(room, t) == cell for t in selection.things)

    def drag_selection(self, dx: int, dy: int) -> None:
        if self._held is None and (dx or dy):
            self._held = self.document.selection
        if held := self._held:
            self.document.drag(lambda room: shift(room, held, dx, dy), from_start=True)

    def finish(self, title: str) -> None:
        self._held = None
        self.document.end_drag(title)

    def abandon(self) -> None:
        self._held = None
        self.document.cancel_drag()

    def _combine(self, chosen: Selection, combine: Combine) -> None:
        old = self.document.selection
        if combine is Combine.ADD:
            chosen = Selection(old.area | chosen.area, old.things | chosen.things)
        elif combine is Combine.SUBTRACT:
            chosen = Selection(old.area - chosen.area, old.things - chosen.things)
        self.document.select(chosen)

    def _is_ghost(self, thing: Thing) -> bool:
        return isinstance(thing, MonsterRef) and thing.group != self.document.group

    def _visible(self) -> Iterator[tuple[Thing, Cell]]:
        everything = things(self.document.room)
        return ((t, cell) for t, cell in everything if not (self.solo and self._is_ghost(t)))

    def _things_in(self, area: Area) -> list[Thing]:
        return [thing for thing, cell in self._visible() if cell in area]
