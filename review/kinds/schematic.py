"""Schematics: gated by their checks alone, and kept in the format that they came in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from review.kinds.base import Handler, signature_key
from review.records import REMOVED, Pin, PinKind, Thread
from runtime.analysis import build_likeness
from runtime.analysis.schematic_diff import SchematicDiff, diff_schematics
from runtime.checks import Problem, check_schematic
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.formats.schematic import dump_schematic, own_format, parse_schematic
from runtime.i18n import tr, trn
from runtime.levels.ruleset import Ruleset
from runtime.levels.schematic.box import Box, shifted
from runtime.levels.schematic.hashing import schematic_hash
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.writings import without_writing, writings_of


class SchematicHandler(Handler[Schematic]):
    pin_kinds = frozenset({PinKind.WHOLE, PinKind.BLOCK})
    needs_proof = False

    def parse(self, data: bytes) -> Schematic:
        return parse_schematic(data)

    def dump(self, level: Schematic) -> bytes:
        return dump_schematic(level).data

    def suffix(self, data: bytes) -> str:
        return own_format(parse_schematic(data)).suffixes[0]

    def played(self, level: Schematic) -> None:
        return None

    def problems(self, level: Schematic, ruleset: Ruleset, images: Images | None) -> list[Problem]:
        return check_schematic(level)

    def gameplay_hash(self, level: Schematic) -> str:
        return schematic_hash(Schematic(level.palette, level.blocks, anchor=level.anchor))

    def content_hash(self, level: Schematic) -> str:
        return schematic_hash(level)

    def summary(self, level: Schematic) -> list[str]:
        counts = level.counts.items()
        return [
            "×".join(map(str, level.size)),
            trn("{n} block", "{n} blocks", sum(n for state, n in counts if not state.is_air)),
            trn("{n} chest", "{n} chests", sum(n for state, n in counts if state.is_chest)),
        ]

    def signature(self, level: Schematic) -> Sequence[int]:
        return [signature_key("build", each) for each in build_likeness.traits(level)]

    def is_near_copy(self, level: Schematic, other: Schematic) -> bool:
        return build_likeness.is_near_copy(level, other)

    def place(self, pin: Pin, level: Schematic) -> Pin:
        if pin.block is None or len(pin.block) != 3 or not level.box.holds(pin.block):
            last = ",".join(str(side - 1) for side in level.size)
            raise InputError(tr("the place must be a block from 0,0,0 to {last}", last=last))
        return Pin(PinKind.BLOCK, block=(pin.block[0], pin.block[1], pin.block[2]))

    def diff(self, old: Schematic, new: Schematic) -> SchematicDiff:
        return diff_schematics(old, new)

    def follow(self, thread: Thread, diff: SchematicDiff) -> Thread:
        if thread.pin.block is None:
            return replace(thread, changed=not diff.is_empty)
        block, (height, length, width) = shifted(thread.pin.block, diff.offset), diff.added.shape
        if not Box((0, 0, 0), (width, height, length)).holds(block):
            return replace(thread, block=None, changed=True)
        return replace(thread, block=block, changed=diff.changed_at(block))

    def texts(self, level: Schematic) -> Iterator[tuple[str, str]]:
        return ((each.holder, each.text) for each in writings_of(level))

    def named(self, level: Schematic, file: PurePath | None) -> Schematic:
        return level if level.name else replace(level, name=file.stem if file else "Untitled")

    def without_text(self, level: Schematic, text: str) -> tuple[Schematic, str]:
        level = without_writing(level, text, REMOVED)
        return replace(level, name=REMOVED) if level.name == text else level, text
