import random
import threading
from dataclasses import replace
from functools import partial

import pytest

from editor.documents.schematic_document import SchematicDocument
from editor.documents.schematic_file import SchematicFile
from editor.tools.schematic_surface import shift
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.edit.transform import reframe, rotate
from runtime.levels.schematic.model import BlockEntity, Schematic
from runtime.levels.schematic.state import BlockState
from tests.editor.schematic.builder import build


def random_edit(dice, level):
    corners = [tuple(dice.randrange(side) for side in level.size) for _ in range(2)]
    box = Box.between(*corners)
    state = BlockState.parse(dice.choice(["air", "dirt", "chest", "oak_stairs[facing=east]"]))
    return dice.choice(
        [
            partial(fill, solid=Solid(box), state=state),
            partial(shift, Solid(box), (1, -1, 0)),
            partial(rotate, quarters=1),
            partial(reframe, box=level.box.around(box.moved((-1, 1, 0)))),
            partial(replace, anchor=corners[0]),
        ]
    )


@pytest.mark.parametrize("seed", range(5))
def test_every_step_of_any_history_can_be_reached_again(seed):
    dice, chest = random.Random(seed), {(1, 1, 1): BlockEntity("minecraft:chest", {"Lock": "a"})}
    first = build((4, 3, 5), {(1, 1, 1): "chest"}, block_entities=chest)
    document = SchematicDocument(SchematicFile(first))
    stack, versions = document.undo_stack, {0: first}
    for _ in range(60):
        if dice.random() < 0.3:
            stack.setIndex(dice.randint(0, stack.count()))
            assert document.level == versions[stack.index()]
        else:
            document.edit("Edit", random_edit(dice, document.level), dice.choice([None, "run"]))
            versions[stack.index()] = document.level


def test_a_large_edit_leaves_the_ui_thread_and_its_step_is_small():
    document, threads = SchematicDocument(SchematicFile(Schematic.empty((256, 64, 256)))), []

    def change(level):
        threads.append(threading.current_thread())
        return fill(level, Solid(Box((5, 6, 7), (6, 7, 8))), BlockState.of("dirt"))

    document.edit("Draw", change)
    assert threads != [threading.main_thread()]
    assert document.level.state_at((5, 6, 7)).short_name == "dirt"
    assert sum(patch.nbytes for patch in document.undo_stack.command(0).patches) < 1000
