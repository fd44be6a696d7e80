import dataclasses

from runtime.analysis.schematic_diff import diff_schematics
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.clip import copy
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.edit.transform import reframe, rotate
from runtime.levels.schematic.model import BlockEntity, Entity, Purpose
from runtime.levels.schematic.tags import Float, TagList
from tests.runtime.levels.schematic.builds import cow, holding, layers, put


def said(old, new):
    return [line.text for line in diff_schematics(old, new).lines]


def test_the_order_of_a_palette_is_no_difference():
    built = layers("g#/")
    assert diff_schematics(built, copy(built, Solid(built.box))).is_empty


def test_blocks_are_added_removed_or_changed():
    diff = diff_schematics(layers("##..#g"), layers("#.gC/g"))
    assert (diff.added_count, diff.removed_count, diff.changed_count) == (2, 1, 1)
    assert [x for x in range(-1, 7) if diff.changed_at((x, 0, 0))] == [1, 2, 3, 4]
    assert [(line.text, line.block) for line in diff.lines] == [
        ("2 blocks added: chest ×1, glass ×1", (2, 0, 0)),
        ("1 block removed: stone ×1", (1, 0, 0)),
        ("1 block changed, to oak_stairs ×1", (4, 0, 0)),
        ("Chests: 0 → 1", None),
    ]


def test_a_resize_moves_no_block():
    built = layers("#g/#")
    framed = reframe(built, Box((-2, 0, 0), (3, 1, 1)))
    assert said(built, framed) == ["Size: 4×1×1 → 5×1×1", "1 block cropped away"]
    assert diff_schematics(built, framed).offset == (2, 0, 0)


def test_a_moved_anchor_moves_no_block():
    assert said(layers("#g/"), layers("#g/", anchor=(1, 0, 0))) == ["The anchor moved to 1,0,0"]


def test_what_cannot_be_seen_is_told():
    old = layers("C.", block_entities={(0, 0, 0): holding("apple")}, entities=(cow((0, 0, 0)),))
    new = dataclasses.replace(
        put(old, (1, 0, 0), "cave_air"),
        block_entities={(0, 0, 0): holding("diamond")},
        entities=(cow((1, 0, 0)),),
        purpose=Purpose.TREE,
    )
    assert said(old, new) == [
        "Purpose: other → tree",
        "The entities differ",
        "1 cell has another kind of air",
        "Other contents in chest at 0,0,0",
    ]
    assert diff_schematics(old, new).changed_at((0, 0, 0))


def facing(yaw):
    pig = Entity("minecraft:pig", (0.5, 0, 0.5), {"Rotation": TagList([Float(yaw), Float(0)])})
    return layers("##", entities=(pig,))


def test_a_whole_turn_is_no_difference():
    built = turned = facing(-12.3)
    for _ in range(4):
        turned = rotate(turned, 1)
    assert said(built, turned) == said(built, facing(347.70001)) == []
    assert said(built, facing(-12.4)) == ["The entities differ"]


def test_the_order_of_entities_is_no_difference():
    herd = cow((0, 0, 0)), cow((1, 0, 0))
    assert said(layers("##", entities=herd), layers("##", entities=herd[::-1])) == []


def test_an_id_that_converting_adds_is_no_difference():
    def chest(entity):
        return layers("C", block_entities={(0, 0, 0): entity})

    nameless = chest(BlockEntity("", holding("apple").data))
    assert said(nameless, chest(holding("apple"))) == []
    assert said(nameless, chest(holding("diamond"))) == ["Other contents in chest at 0,0,0"]
