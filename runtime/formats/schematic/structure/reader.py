"""Reads the game's structure format."""

import re
from array import array
from dataclasses import dataclass, field
from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.errors import InputError
from runtime.formats.schematic import extension, fields
from runtime.formats.schematic.census import COMPOUND, Runs
from runtime.formats.schematic.fields import lenient, need, optional, position_at, without
from runtime.formats.schematic.indices import Lookup
from runtime.formats.schematic.kept import Dialect, Kept, Record
from runtime.formats.schematic.nbt import ListReader, Reader
from runtime.formats.schematic.packing import check_unpacked
from runtime.formats.schematic.palettes import Palette, check_states, state_of
from runtime.formats.schematic.things import PLACING_KEYS
from runtime.i18n import tr
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.model import (
    BlockEntity,
    Entity,
    Grid,
    Schematic,
    check_size,
    index_type,
)
from runtime.levels.schematic.state import UNTOUCHED, BlockState
from runtime.levels.schematic.tags import Compound, TagList

POS_HEAD: Final = b"\x09\x00\x03pos\x03\x00\x00\x00\x03"
STATE_HEAD: Final = b"\x03\x00\x05state"
_POS: Final = [("pos_head", "S11"), ("pos", ">i4", 3)]
_STATE: Final = [("state_head", "S8"), ("state", ">i4")]
PLAIN_BLOCK: Final = np.dtype([*_POS, *_STATE, ("end", "u1")])
"""The bytes of an entry that has only a position and a state."""
FIRST_DATA_VERSION: Final = 500
"""What the game assumes of a structure that gives none."""

_PLAIN_RUNS: Final = (
    (re.compile(b"(?:%s.{12}%s.{4}\0)++" % (POS_HEAD, STATE_HEAD), re.DOTALL), PLAIN_BLOCK),
    (
        re.compile(b"(?:%s.{4}%s.{12}\0)++" % (STATE_HEAD, POS_HEAD), re.DOTALL),
        np.dtype([*_STATE, *_POS, ("end", "u1")]),
    ),
)
_RUN: Final = 1 << 16
_TAGS_PER_STEP: Final = 6
"""What a run of entries counts as, so that a list in which all runs are short is bounded too."""
_SHARED: Final = ("size", "DataVersion", "author", extension.KEY)


@dataclass
class BlockList:
    """The tag `blocks`, which can have millions of entries, as arrays."""

    positions: "array[int]" = field(default_factory=lambda: array("i"))
    states: "array[int]" = field(default_factory=lambda: array("i"))
    extras: dict[Position, Compound] = field(default_factory=dict)
    """What an entry holds besides."""


@dataclass(frozen=True, eq=False)
class Listing:
    """`Kept.details`: the file's own list of blocks."""

    size: Position
    cells: NDArray[np.uint32]
    """Indices into the flattened grid, in the order in which the game places them."""
    ids: Grid
    palettes: list[list[Compound]]
    """The game picks one of them at random. The editor shows the first."""
    states: list[BlockState]
    """Of the first palette."""
    has_variants: bool
    extras: dict[Position, Compound]
    """Unknown tags of entries."""


def _read_block_list(reader: Reader, count: int) -> BlockList:
    check_unpacked(count * PLAIN_BLOCK.itemsize)
    blocks = BlockList()
    while left := count - len(blocks.states):
        reader.count_tags(_TAGS_PER_STEP)
        end = reader.at + left * PLAIN_BLOCK.itemsize
        for pattern, layout in _PLAIN_RUNS:
            if run := pattern.match(reader.buffer, reader.at, end):
                entries = np.frombuffer(run[0], layout)
                blocks.positions.frombytes(entries["pos"].astype(np.int32).tobytes())
                blocks.states.frombytes(entries["state"].astype(np.int32).tobytes())
                reader.at = run.end()
                break
        else:
            entry = reader.value(COMPOUND, 2)
            position = position_at(entry, "pos")
            blocks.positions += fields.int_array(position)
            blocks.states += fields.int_array([need(entry, "state", int)])
            if extra := without(entry, ("pos", "state")):
                blocks.extras[position] = extra
    return blocks


BLOCK_LIST: Final = ListReader(
    _read_block_list, Runs([pattern for pattern, _ in _PLAIN_RUNS], PLAIN_BLOCK.itemsize)
)


def read_structure(root_name: str, root: Compound) -> Schematic:
    size = position_at(root, "size")
    check_size(size)
    listed = BlockList() if root["blocks"] == [] else need(root, "blocks", BlockList)
    palettes = _palettes(root)
    states = [state_of(entry) for entry in palettes[0]]
    palette = Palette()
    lookup = Lookup({id: palette.index(state) for id, state in enumerate(states)})
    ids = np.frombuffer(listed.states, np.uint32)
    cells = _cells(listed, size)
    indices = [lookup(ids[at : at + _RUN]) for at in range(0, len(ids), _RUN)]
    # Whatever can be refused comes before the grid, which a sparse file does not pay for.
    block_entities = {at: _block_entity(t) for at, t in listed.extras.items() if "nbt" in t}
    entities = tuple(map(_entity, fields.compounds(root, "entities")))
    data_version = int(optional(root, "DataVersion", int, FIRST_DATA_VERSION))
    width, height, length = size
    untouched = palette.index(UNTOUCHED)
    blocks: Grid = np.full(width * height * length, untouched, index_type(len(palette.states)))
    for n, run in enumerate(indices):
        blocks[cells[n * _RUN : (n + 1) * _RUN]] = run
    extras = {at: tags for at, all in listed.extras.items() if (tags := without(all, ["nbt"]))}
    rest = fields.hollowed(root, ["entities"], ("blocks", "palette", "palettes"))
    private = {f"blocks.{key}": None for tags in extras.values() for key in tags}
    schematic = Schematic(
        palette.states,
        blocks.reshape(height, length, width),
        block_entities,
        entities,
        data_version=data_version,
        kept=Kept(
            Dialect.STRUCTURE,
            root_name,
            rest,
            (*fields.private_paths(rest, _SHARED), *private),
            author=lenient(root, "author", str, ""),
            details=Listing(
                size,
                cells,
                ids.astype(index_type(len(states))),
                palettes,
                states,
                "palettes" in root,
                extras,
            ),
        ),
    )
    return extension.extended(schematic, root)


def _palettes(root: Compound) -> list[list[Compound]]:
    if "palettes" in root:
        palettes = list(need(root, "palettes", TagList))
    else:
        palettes = [need(root, "palette", TagList)]
    if not palettes or not isinstance(palettes[0], TagList):
        raise fields.wrong_type("palettes")
    check_states(sum(map(len, palettes)))
    if len(set(map(len, palettes))) > 1:
        raise InputError(tr("its palettes differ in length"))
    for entry in (entry for palette in palettes[1:] for entry in palette):
        state_of(entry)
    return palettes


def _cells(listed: BlockList, size: Position) -> NDArray[np.uint32]:
    width, height, length = size
    # As unsigned numbers, negative ones are too large as well.
    x, y, z = np.frombuffer(listed.positions, np.uint32).reshape(-1, 3).T
    is_outside = (x >= width) | (y >= height) | (z >= length)
    if is_outside.any():
        first = 3 * int(is_outside.argmax())
        cause = tr(
            "the block at {position} lies outside the size {size}",
            position=",".join(map(str, listed.positions[first : first + 3])),
            size=f"{width}×{height}×{length}",
        )
        raise InputError(cause)
    cells: NDArray[np.uint32] = (y * np.uint32(length) + z) * np.uint32(width) + x
    return cells


def _block_entity(tags: Compound) -> BlockEntity:
    data = need(tags, "nbt", dict)
    record = Record(Dialect.STRUCTURE, data)
    return BlockEntity(optional(data, "id", str, ""), without(data, PLACING_KEYS), record)


def _entity(entry: Compound) -> Entity:
    data = optional(entry, "nbt", dict, {})
    record = Record(Dialect.STRUCTURE, entry, tuple(without(entry, ("pos", "blockPos", "nbt"))))
    point = fields.point_at(entry, "pos")
    return Entity(optional(data, "id", str, ""), point, without(data, ("id", "Pos")), record)
