"""Random edits, undone, give back the very same file; redone, the very same edited one."""

from functools import partial

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from editor.documents.document import RoomDocument
from editor.documents.room_file import RoomFile
from editor.tools.base import Combine
from editor.tools.inks import BonusInk, MarkerInk, MonsterInk
from editor.tools.room_surface import RoomSurface
from runtime.formats.bestiary_yaml import presets
from runtime.formats.room_yaml import dump_room, parse_room
from runtime.levels.area import Area
from runtime.levels.edit import groups, types
from runtime.levels.edit.selection import Selection, delete, turn
from runtime.levels.edit.stamp import cut_stamp, put_stamp, turn_room, turn_stamp
from runtime.levels.edit.things import cell_of
from runtime.levels.edit.values import with_value
from runtime.levels.isometry import Turn
from runtime.levels.vocabulary import BonusType
from tests.rooms import make_room, monster, open_map

START = make_room(
    open_map(9, 7, exit=(7, 1), walls=[(4, 2), (4, 3)]),
    {"ant": monster(movement="horizontal"), "hive": monster(children={"type": "ant"})},
    [[("ant", 6, 2), ("ant", 6, 4)], [("hive", 5, 5)]],
    [("repair", 1, 1)],
)

cells = st.tuples(st.integers(-2, 10), st.integers(-2, 8))
areas = st.builds(
    lambda shape, a, b: shape(a, b),
    st.sampled_from([Area.line, Area.rectangle, Area.ellipse]),
    cells,
    cells,
)
inks = st.sampled_from(
    [
        *(MarkerInk(tile) for tile in "SE"),
        *(BonusInk(bonus) for bonus in BonusType),
        *(MonsterInk(name, presets()) for name in ("queen", "crab")),
    ]
)
turns = st.sampled_from(Turn)
picks = st.integers(0, 50)
names = st.sampled_from(["ant", "no", "1.10", " é ", ""])


class Editing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.document = RoomDocument(RoomFile(START))
        self.surface = RoomSurface(self.document)

    def edit(self, change, **options):
        self.document.edit("", change, **options)

    @rule(x=st.booleans(), y=st.booleans(), solo=st.booleans())
    def switch(self, x, y, solo):
        self.surface.mirror_x, self.surface.mirror_y, self.surface.solo = x, y, solo

    @rule(parts=st.lists(areas, min_size=1, max_size=3), erase=st.booleans(), keep=st.booleans())
    def stroke(self, parts, erase, keep):
        for area in parts:
            self.surface.draw(area, erase)
        self.surface.finish("") if keep else self.surface.abandon()

    @rule(ink=inks, cell=cells)
    def place(self, ink, cell):
        self.surface.place(ink, cell)
        self.surface.finish("")

    @rule(area=areas, combine=st.sampled_from(Combine))
    def select(self, area, combine):
        self.surface.select(area, combine)

    @precondition(lambda self: self.document.selection)
    @rule(steps=st.lists(cells, min_size=1, max_size=2))
    def drag(self, steps):
        for dx, dy in steps:
            self.surface.drag_selection(dx, dy)
        self.surface.finish("")

    @precondition(lambda self: self.document.selection)
    @rule(how=turns)
    def turn_selection(self, how):
        self.edit(partial(turn, selection=self.document.selection, how=how))

    @precondition(lambda self: self.document.selection)
    @rule(how=turns, corner=cells, cut=st.booleans())
    def paste(self, how, corner, cut):
        selection = self.document.selection
        stamp = turn_stamp(cut_stamp(self.document.room, selection), how)
        if cut:
            self.edit(lambda room: (delete(room, selection), Selection()))
        self.edit(lambda room: put_stamp(room, stamp, corner, self.document.group))

    @rule(how=turns)
    def turn_everything(self, how):
        self.edit(lambda room: (turn_room(room, how)[0], Selection()))

    @rule(a=picks, b=picks, name=names, which=st.integers(0, 3))
    def change_groups(self, a, b, name, which):
        count = len(self.document.room.groups)
        a, b = a % max(count, 1), b % max(count, 1)
        changes = [
            partial(groups.insert_group, index=a),
            partial(groups.remove_group, index=a),
            partial(groups.move_group, index=a, new_index=b),
            partial(groups.rename_group, index=a, name=name),
        ]
        self.edit(changes[which if count else 0], group=b)

    @precondition(lambda self: self.document.room.monsters)
    @rule(pick=picks, name=names, life=st.integers(-1, 3), which=st.integers(0, 2))
    def change_types(self, pick, name, life, which):
        defined = self.document.room.monsters
        old = list(defined)[pick % len(defined)]
        changes = [
            lambda r: types.set_type(r, old, with_value(defined[old], ("stats", "life"), life)),
            partial(types.rename_type, old=old, new=name),
            partial(types.remove_type, name=old),
        ]
        self.edit(changes[which], merge=old)

    @rule(back=st.booleans())
    def step(self, back):
        self.document.undo_stack.undo() if back else self.document.undo_stack.redo()

    @invariant()
    def stays_sound(self):
        room = self.document.room
        assert len(room.spawns) <= 1
        assert len(room.exits) <= 1
        assert all(room.contains(cell_of(room, each)) for each in self.document.selection.things)

    def teardown(self):
        stack = self.document.undo_stack
        edited, index = dump_room(self.document.room), stack.index()
        assert parse_room(edited) == self.document.room
        stack.setIndex(0)
        assert dump_room(self.document.room) == dump_room(START)
        assert not self.document.is_modified
        stack.setIndex(index)
        assert dump_room(self.document.room) == edited


TestEditing = Editing.TestCase
TestEditing.settings = settings(max_examples=40, stateful_step_count=30)
