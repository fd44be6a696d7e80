"""Where the portal stands: the player flies about, fires at it, and enters its door."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Final

from runtime.engine.events import EventKind
from runtime.engine.numbers.units import centre_of
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.items.holdings import Currency
from runtime.levels.monster import MonsterType, Stats
from runtime.levels.room import Group, Placement, Room
from runtime.levels.ruleset import Ruleset, Ship
from runtime.levels.vocabulary import Movement
from runtime.modes.dungeon.staging import stage_room
from runtime.modes.expedition.portal import RESOURCES, Amounts, Portal
from runtime.modes.expedition.rules import ExpeditionRules, standard_expedition_rules
from runtime.modes.expedition.yard_session import YardSession

PORTAL_SPRITE: Final = "portal"
PORTAL_CELL: Final = (10, 5)
DOOR_CELL: Final = (15, 5)

_MAP = """
###################
##...............##
#.................#
#.................#
#.................#
#...S..........E..#
#.................#
#.................#
#.................#
##...............##
###################
"""


@cache
def yard_room() -> Room:
    """Its exit is the door."""
    portal = MonsterType(
        sprite=PORTAL_SPRITE, boss=True, movement=Movement.STILL, stats=Stats(dodge=0), weapons=()
    )
    group = Group(monsters=(Placement(type="portal", at=PORTAL_CELL),))
    return Room(map=tuple(_MAP.split()), monsters={"portal": portal}, groups=(group,))


class Yard:
    """It charges its own copy of the portal; `take_hits` and `fire_at` do the same to a store's."""

    def __init__(
        self,
        portal: Portal,
        carried: Amounts,
        now: Callable[[], datetime],
        ship: Ship | None = None,
        rules: ExpeditionRules | None = None,
        ruleset: Ruleset | None = None,
    ) -> None:
        ruleset = ruleset or standard_ruleset()
        self.rules = rules or standard_expedition_rules()
        self.room = yard_room()
        self.session = YardSession(stage_room(self.room, ruleset, 1, [ship or ruleset.ship]))
        self.portal = portal
        self.carried = {resource: carried.get(resource, 0) for resource in RESOURCES}
        self.spent: dict[Currency, int] = {}
        """In the last tick."""
        self._now = now
        self._hits = 0
        self.session.show_door(portal.has_door(now(), self.rules))

    @property
    def entered(self) -> bool:
        return self.session.outcome is not None

    def step(self, inputs: list[int]) -> None:
        if self.entered:
            return
        session, now = self.session, self._now()
        had_door, has_door = bool(session.goals), self.portal.has_door(now, self.rules)
        session.show_door(has_door)
        session.step(inputs)
        if has_door and not had_door:
            session.world.emit(
                EventKind.EXIT_OPEN, centre_of(DOOR_CELL[0]), centre_of(DOOR_CELL[1])
            )
        self.portal, self.spent = self.portal.charge(self.carried, now, self.rules, session.hits)
        for resource, units in self.spent.items():
            self.carried[resource] -= units
        self._hits += session.hits if self.spent else 0

    def take_hits(self) -> int:
        """The hits that charged the portal since this was last called."""
        hits, self._hits = self._hits, 0
        return hits
