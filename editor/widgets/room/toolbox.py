"""The commands that choose a tool."""

from functools import partial

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.tools.arrow import Arrow
from editor.tools.base import Tool
from editor.tools.brush import Brush
from editor.tools.fill import Fill
from editor.tools.inks import BonusInk, Ink, MarkerInk, MonsterInk
from editor.tools.place import Place
from editor.tools.select import BoxSelect, Wand
from editor.tools.shape import Shape
from editor.widgets.room.state import EditorState
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.edit.things import BonusRef, MarkerRef, MonsterRef, placement_of
from runtime.levels.fields import Cell
from runtime.levels.grid import EXIT, SPAWN
from runtime.levels.vocabulary import BonusType

_DRAWING = ("tool.brush", "tool.fill", "tool.rectangle", "tool.ellipse")


class Toolbox:
    def __init__(self, state: EditorState, actions: Actions, why_not: WhyNot) -> None:
        self._state = state
        self._actions = actions
        surface = state.surface
        self.tools: dict[str, Tool] = {
            "tool.select": Arrow(surface),
            "tool.box": BoxSelect(surface),
            "tool.wand": Wand(surface),
            "tool.brush": Brush(surface),
            "tool.eraser": Brush(surface, eraser=True),
            "tool.fill": Fill(surface),
            "tool.rectangle": Shape(surface, tr("Rectangle"), Area.rectangle),
            "tool.ellipse": Shape(surface, tr("Ellipse"), Area.ellipse),
        }
        self._last_inks: dict[type, Ink] = {}
        for id in self.tools:
            actions.bind(id, partial(self._choose, id), why_not)
        actions.bind("ink.wall", self._draw_walls, why_not)
        actions.bind("ink.spawn", partial(self._place, MarkerInk(SPAWN)), why_not)
        actions.bind("ink.exit", partial(self._place, MarkerInk(EXIT)), why_not)
        actions.bind("ink.bonus", self._next_bonus, why_not)
        actions.bind("ink.monster", self._next_monster, why_not)
        state.tool_changed.connect(self._follow)
        self.use("tool.brush")

    def use(self, id: str) -> None:
        self._state.use(self.tools[id])

    def pick(self, cell: Cell) -> None:
        """Takes up whatever would make another of what is on a cell."""
        room = self._state.room
        match self._state.surface.thing_at(cell):
            case MonsterRef() as monster:
                self._place(
                    MonsterInk(placement_of(room, monster).type, self._state.monster_types())
                )
            case BonusRef(index):
                self._place(BonusInk(room.bonuses[index].type))
            case MarkerRef(tile):
                self._place(MarkerInk(tile))
            case None if room.is_wall(cell):
                self._draw_walls()
            case None:
                self.use("tool.eraser")

    def _choose(self, id: str) -> None:
        # One key serves both shapes.
        is_again = id == "tool.rectangle" and self._state.tool is self.tools[id]
        self.use("tool.ellipse" if is_again else id)

    def _draw_walls(self) -> None:
        in_hand = next((id for id in _DRAWING if self.tools[id] is self._state.tool), None)
        self.use(in_hand or "tool.brush")

    def _place(self, ink: Ink) -> None:
        self._state.use(Place(self._state.surface, ink))

    def _next_bonus(self) -> None:
        self._cycle([BonusInk(bonus) for bonus in BonusType])

    def _next_monster(self) -> None:
        types = self._state.monster_types()
        self._cycle([MonsterInk(name, types) for name in types])

    def _cycle(self, inks: list[Ink]) -> None:
        """Takes the one of its kind that was used last, or the next if that is in hand."""
        last, tool = self._last_inks.get(type(inks[0])), self._state.tool
        index = inks.index(last) if last in inks else 0
        in_hand = isinstance(tool, Place) and tool.ink == last
        self._place(inks[(index + in_hand) % len(inks)])

    def _follow(self) -> None:
        tool = self._state.tool
        for id, each in self.tools.items():
            self._actions[id].setChecked(each is tool)
        if isinstance(tool, Place):
            self._last_inks[type(tool.ink)] = tool.ink
        self._actions.refresh()
