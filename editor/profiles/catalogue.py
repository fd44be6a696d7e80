"""The items and the rules that this user plays with."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from editor.folders import data_folder, items_folder
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.items.definition import Library
from runtime.items.library import read_catalogue
from runtime.items.rules import WorkshopRules, load_workshop_rules, standard_workshop_rules
from runtime.items.workshop.challenge import Challenges, installed_challenges
from runtime.modes.expedition.rules import (
    ExpeditionRules,
    load_expedition_rules,
    standard_expedition_rules,
)

RulesT = TypeVar("RulesT")


@dataclass(frozen=True)
class Catalogue:
    library: Library
    workshop_rules: WorkshopRules
    expedition_rules: ExpeditionRules
    systems: Path | None
    faults: tuple[str, ...]
    """A sentence for each file that could not be used."""

    @cached_property
    def challenges(self) -> Challenges:
        return installed_challenges(data_folder() / "challenges", self.workshop_rules)

    def challenge_faults(self) -> list[str]:
        return [tr("A challenge was left out. {fault}", fault=f) for f in self.challenges.faults]

    def all_faults(self) -> tuple[str, ...]:
        return (*self.faults, *self.challenge_faults())


def rulesets_folder() -> Path:
    return data_folder() / "rulesets"


def load_catalogue(systems: str | None) -> Catalogue:
    """No bad file stops it: it is left out."""
    items = read_catalogue(items_folder())
    library = {id: each.definition for id, each in items.entries.items()}
    faults = [tr("An item file was left out. {fault}", fault=fault) for fault in items.faults]

    def loaded(path: Path | None, load: Callable[[Path], RulesT], otherwise: RulesT) -> RulesT:
        try:
            return otherwise if path is None else load(path)
        except InputError as error:
            faults.append(tr("A file of rules was left out. {fault}", fault=error))
            return otherwise

    chosen = Path(systems) if systems else None
    workshop = loaded(_own("workshop"), load_workshop_rules, standard_workshop_rules())
    workshop = loaded(chosen, partial(load_workshop_rules, below=workshop), workshop)
    expedition = loaded(_own("expedition"), load_expedition_rules, standard_expedition_rules())
    return Catalogue(library, workshop, expedition, chosen, tuple(faults))


def _own(name: str) -> Path | None:
    return next(iter(sorted(rulesets_folder().glob(f"{name}.y*ml"))), None)
