"""The alliance's lobby. Whoever is in it when its leader starts is the party."""

from dataclasses import dataclass, replace
from itertools import count

from runtime.engine.bots import Skill
from runtime.errors import quoted
from runtime.i18n import tr, trn
from runtime.items.inventory import Refusal
from runtime.levels.ruleset import Ship
from runtime.modes.expedition.rules import ExpeditionRules, standard_expedition_rules


@dataclass(frozen=True)
class Member:
    name: str
    skill: Skill | None = None
    """A bot's; the human has none."""
    ship: Ship | None = None
    """By default, the standard one."""


@dataclass(frozen=True)
class Lobby:
    leader: str
    """The member who is authorised to start."""
    capacity: int
    members: tuple[Member, ...] = ()

    @classmethod
    def opened_by(cls, leader: Member, rules: ExpeditionRules | None = None) -> "Lobby":
        return cls(leader.name, (rules or standard_expedition_rules()).lobby.capacity, (leader,))

    @property
    def is_full(self) -> bool:
        return len(self.members) >= self.capacity

    def why_not_join(self, member: Member | None = None) -> str | None:
        """By default, for one more ally."""
        if self.is_full:
            return trn(
                "The lobby is full: it holds {n} member.",
                "The lobby is full: it holds {n} members.",
                self.capacity,
            )
        if member and self._holds(member.name):
            return tr("{name} is already in the lobby.", name=quoted(member.name))
        if member and member.skill is None and any(m.skill is None for m in self.members):
            return tr("A party has one human at most; the others are bots.")
        return None

    def join(self, member: Member) -> "Lobby":
        if reason := self.why_not_join(member):
            raise Refusal(reason)
        return replace(self, members=(*self.members, member))

    def with_ally(self, skill: Skill) -> "Lobby":
        names = (tr("Ally {number}", number=number) for number in count(1))
        return self.join(Member(next(name for name in names if not self._holds(name)), skill))

    def updated(self, member: Member) -> "Lobby":
        """With another skill or ship for the member of that name."""
        members = tuple(member if each.name == member.name else each for each in self.members)
        return replace(self, members=members)

    def leave(self, name: str) -> "Lobby":
        return replace(self, members=tuple(each for each in self.members if each.name != name))

    def why_not_start(self, name: str) -> str | None:
        if name != self.leader:
            return tr("Only {name} can start the run.", name=quoted(self.leader))
        return None if self._holds(name) else tr("Enter the lobby before you start the run.")

    def start(self, name: str) -> tuple[Member, ...]:
        """The party, with its human in the first seat."""
        if reason := self.why_not_start(name):
            raise Refusal(reason)
        return tuple(sorted(self.members, key=lambda member: member.skill is not None))

    def _holds(self, name: str) -> bool:
        return any(member.name == name for member in self.members)
