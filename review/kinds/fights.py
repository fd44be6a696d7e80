"""The names and sprites inside a fight, which rooms and bosses both hold."""

from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from review.records import REMOVED
from runtime.i18n import tr
from runtime.levels.art import is_image
from runtime.levels.fight import Fight


def fight_texts(fight: Fight) -> Iterator[tuple[str, str]]:
    for phase in fight.phases:
        yield tr("Phase's name"), phase.name
        yield from ((tr("Attack's name"), attack.name) for attack in phase.attacks)
    yield from ((tr("Monster's name"), name) for name in fight.monsters)


def fight_types(fight: Fight) -> set[str]:
    """The names of its minions and of their sprites."""
    return {*fight.monsters, *(each.sprite for each in fight.monsters.values())}


def rename_sprites(wearer: dict[str, Any], names: Mapping[str, str]) -> None:
    """In the plain data of a boss or a monster type, and of its minions."""
    for each in (wearer, *(wearer.get("fight") or wearer).get("monsters", {}).values()):
        each["sprite"] = names.get(each["sprite"], each["sprite"])


class Eraser:
    """Swaps one name for marks in a model's plain data. Types and sprites stay distinct."""

    def __init__(self, name: str, taken: set[str]) -> None:
        suffix = PurePosixPath(name).suffix if is_image(name) else ""
        self._name = name
        self.as_type = _unused(REMOVED + " {}", taken)
        self.as_sprite = _unused("removed-{}" + suffix, taken)

    def swap(self, holder: dict[str, Any] | None, key: str, stand_in: str = REMOVED) -> None:
        if holder and holder[key] == self._name:
            holder[key] = stand_in

    def swap_types(self, holder: dict[str, Any]) -> None:
        types = holder["monsters"]
        holder["monsters"] = {self.as_type if k == self._name else k: v for k, v in types.items()}
        for each in types.values():
            self.swap(each, "sprite", self.as_sprite)

    def swap_in_fight(self, fight: dict[str, Any]) -> None:
        self.swap_types(fight)
        for phase in fight["phases"]:
            for named in (phase, *phase["attacks"]):
                self.swap(named, "name")
        for holder in (fight, *fight["phases"], *fight.get("tributes", ())):
            for summon in holder["minions"]:
                self.swap(summon, "type", self.as_type)


def _unused(template: str, taken: set[str]) -> str:
    return next(name for n in count(1) if (name := template.format(n)) not in taken)
