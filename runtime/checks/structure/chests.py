"""Every chest can be come to and opened. Where chests are loot, it is an error if one cannot."""

import re
from collections.abc import Iterator
from functools import partial

import numpy as np

from runtime.checks.problem import Fix, Problem, Severity
from runtime.checks.structure.listing import MOST_LISTED
from runtime.i18n import tr, trn
from runtime.levels.area import Coordinates, Mask
from runtime.levels.schematic.blocks.forms import Form, form_of, is_passable
from runtime.levels.schematic.box import Box, Position, shifted
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.palette import filled, where
from runtime.levels.schematic.edit.solids import Solid, bounds
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.rules import structure_rules
from runtime.levels.schematic.state import AIR, BlockState

# Cubes, or nearly, under which the game still opens a chest.
_LIGHT_LIDS = re.compile(
    r"(^|_)(glass|leaves|glowstone|sea_lantern|beacon|hopper|observer|piston|piston_head|tnt|anvil"
    r"|cauldron|composter|lectern|grindstone|enchanting_table|farmland|path|cactus|grate|bulb"
    r"|redstone_block|honey_block|decorated_pot)$|^(frosted_)?ice$"
)


def check(schematic: Schematic) -> Iterator[Problem]:
    is_chest = where(schematic, lambda state: state.is_chest)
    count = int(np.count_nonzero(is_chest))
    if not count or not (built := bounds(filled(schematic))):
        return
    from runtime.checks.structure.walk import can_search, within_reach

    is_loot = schematic.purpose in structure_rules().loot.found_in
    severity = Severity.ERROR if is_loot else Severity.WARNING
    if not can_search(built, count):
        message = tr("There are too many blocks or chests to tell whether each can be reached.")
        yield Problem("chests-unchecked", severity, message)
        return
    chests = _coordinates(is_chest)
    is_near = within_reach(schematic, built, chests)
    yield from _unreachable(chests[~is_near], severity)
    yield from _blocked(chests[is_near & _is_covered(schematic, chests)], severity)


def _unreachable(chests: Coordinates, severity: Severity) -> Iterator[Problem]:
    listed, rest = _split(chests)
    for chest in listed:
        message = tr("A player cannot get to this chest from the ground outside.")
        fix = Fix(tr("Remove the chest"), partial(_remove, chest))
        yield Problem("chest-unreachable", severity, message, fix=fix, block=chest)
    if rest:
        message = trn(
            "{n} more chest cannot be reached.", "{n} more chests cannot be reached.", rest
        )
        yield Problem("chest-unreachable", severity, message)


def _blocked(chests: Coordinates, severity: Severity) -> Iterator[Problem]:
    listed, rest = _split(chests)
    for chest in listed:
        message = tr("The block above this chest keeps its lid shut.")
        fix = Fix(tr("Remove the block above"), partial(_remove, shifted(chest, (0, 1, 0))))
        yield Problem("chest-blocked", severity, message, fix=fix, block=chest)
    if rest:
        message = trn("{n} more chest cannot be opened.", "{n} more chests cannot be opened.", rest)
        yield Problem("chest-blocked", severity, message)


def _split(chests: Coordinates) -> tuple[list[Position], int]:
    listed = [(x, y, z) for x, y, z in chests[:MOST_LISTED].tolist()]
    return listed, len(chests) - len(listed)


def _coordinates(mask: Mask) -> Coordinates:
    ys, zs, xs = np.unravel_index(np.flatnonzero(mask), mask.shape)
    return np.stack([xs, ys, zs], axis=1)


def _is_covered(schematic: Schematic, chests: Coordinates) -> Mask:
    xs, ys, zs = chests.T
    # In the top layer this looks at the chest itself, which covers nothing.
    above = schematic.blocks[np.minimum(ys + 1, len(schematic.blocks) - 1), zs, xs]
    return where(schematic, _shuts_a_lid, above)


def _shuts_a_lid(state: BlockState) -> bool:
    is_cube = form_of(state) is Form.CUBE and not is_passable(state)
    return is_cube and not _LIGHT_LIDS.search(state.short_name)


def _remove(block: Position, schematic: Schematic) -> Schematic:
    return fill(schematic, Solid(Box.between(block, block)), AIR)
