"""The items and the rules that this user plays with."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from editor.folders import data_folder, items_folder
from editor.profiles.own_rules import own_expedition, own_workshop, rulesets_folder
from runtime.i18n import tr
from runtime.items.definition import Library
from runtime.items.library import read_catalogue
from runtime.items.rules import WorkshopRules
from runtime.items.workshop.challenge import Challenges, installed_challenges
from runtime.modes.expedition.rules import ExpeditionRules

__all__ = ["Catalogue", "load_catalogue", "rulesets_folder"]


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


def load_catalogue(systems: str | None) -> Catalogue:
    """No bad file stops it: it is left out."""
    items = read_catalogue(items_folder())
    library = {id: each.definition for id, each in items.entries.items()}
    faults = [tr("An item file was left out. {fault}", fault=fault) for fault in items.faults]
    chosen = Path(systems) if systems else None
    workshop, expedition = own_workshop(chosen), own_expedition()
    faults += [*workshop.faults, *expedition.faults]
    return Catalogue(library, workshop.rules, expedition.rules, chosen, tuple(faults))
