"""What was strange about the file."""

import dataclasses
from collections.abc import Iterator

from runtime.checks.problem import Fix, Problem, Severity
from runtime.i18n import tr, trn
from runtime.levels.schematic.model import Schematic


def check(schematic: Schematic) -> Iterator[Problem]:
    if strays := len(schematic.block_entities) - len(_without_strays(schematic).block_entities):
        message = trn(
            "{n} block entity lies outside the box, where it has no block.",
            "{n} block entities lie outside the box, where they have no block.",
            strays,
        )
        fix = Fix(tr("Remove what lies outside"), _without_strays)
        yield Problem("stray-block-entity", Severity.WARNING, message, fix=fix)
    for oddity in schematic.oddities:
        yield Problem("odd-file", Severity.WARNING, oddity)


def _without_strays(schematic: Schematic) -> Schematic:
    holds = schematic.box.holds
    inside = {at: each for at, each in schematic.block_entities.items() if holds(at)}
    return dataclasses.replace(schematic, block_entities=inside)
