"""The user's own rules, which the window and every command follow."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Generic, TypeVar

from editor.folders import data_folder, file_stamp
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.items.rules import WorkshopRules, load_workshop_rules, standard_workshop_rules
from runtime.modes.expedition.rules import (
    ExpeditionRules,
    load_expedition_rules,
    standard_expedition_rules,
)

RulesT = TypeVar("RulesT")


@dataclass(frozen=True)
class InUse(Generic[RulesT]):
    rules: RulesT
    file: Path | None = None
    """The last that was laid over the standard rules."""
    faults: tuple[str, ...] = ()
    """A sentence for each file that could not be used."""

    def under(self, path: Path | None, load: Callable[[Path], RulesT]) -> "InUse[RulesT]":
        try:
            return self if path is None else InUse(load(path), path, self.faults)
        except InputError as error:
            fault = tr("A file of rules was left out. {fault}", fault=error)
            return InUse(self.rules, self.file, (*self.faults, fault))


def rulesets_folder() -> Path:
    return data_folder() / "rulesets"


def own_workshop(systems: Path | None = None) -> InUse[WorkshopRules]:
    """A server's file changes only the odds, so gear and caps can be asked for without it."""
    path = _own("workshop")
    own = _workshop(path, file_stamp(path) if path else None)
    return own.under(systems, partial(load_workshop_rules, below=own.rules))


def own_expedition() -> InUse[ExpeditionRules]:
    return InUse(standard_expedition_rules()).under(_own("expedition"), load_expedition_rules)


@lru_cache(maxsize=1)  # An item's editor asks at each key press.
def _workshop(path: Path | None, stamp: object) -> InUse[WorkshopRules]:
    return InUse(standard_workshop_rules()).under(path, load_workshop_rules)


def _own(name: str) -> Path | None:
    return next(iter(sorted(rulesets_folder().glob(f"{name}.y*ml"))), None)
