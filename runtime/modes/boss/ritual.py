"""A receptacle that a party fills piece by piece. Its time is in ticks."""

from enum import Enum, auto

from runtime.engine.numbers.units import TICKS_PER_SECOND, clock, milli
from runtime.i18n import tr
from runtime.levels.summoning import Ritual


class Place(Enum):
    SITE = auto()
    ARENA = auto()
    """In the temporary arena, but away from the site."""
    HOME_ISLAND = auto()


class RitualRefusedError(Exception):
    """Says why a piece cannot be placed. The player keeps it."""


class Receptacle:
    def __init__(self, ritual: Ritual) -> None:
        self.ritual = ritual
        self.placed: list[int] = []
        """The seat of whoever placed each piece."""
        self.hands: list[int] = []
        """The pieces that each seat holds."""
        self.is_fighting = False
        self.cooldown = 0
        """Ticks until it takes pieces again."""

    def deal(self, party: int) -> None:
        """Shares out the missing pieces, from the first seat on."""
        each, odd = divmod(self.ritual.pieces - len(self.placed), party)
        self.hands = [each + (seat < odd) for seat in range(party)]

    def refusal(self, seat: int, place: Place) -> str | None:
        if place is Place.HOME_ISLAND:
            return tr("Nothing can be summoned on a home island. Go to the temporary arena.")
        if place is not Place.SITE:
            return tr("A piece can only be placed in the receptacle, at its site.")
        if self.is_fighting:
            return tr("The fight is on. The receptacle stays empty until it ends.")
        if self.cooldown:
            wait = clock(self.cooldown + TICKS_PER_SECOND - 1)
            return tr("The receptacle is cooling down. It takes pieces again in {time}.", time=wait)
        if seat >= len(self.hands) or not self.hands[seat]:
            return tr("You have no piece left to place.")
        return None

    def place(self, seat: int, place: Place = Place.SITE) -> None:
        """The last piece consumes them all, and starts the fight."""
        if reason := self.refusal(seat, place):
            raise RitualRefusedError(reason)
        self.hands[seat] -= 1
        self.placed.append(seat)
        if len(self.placed) == self.ritual.pieces:
            self.placed, self.is_fighting = [], True

    def end_fight(self) -> None:
        """Won or lost, the pieces are gone."""
        if self.is_fighting:
            self.is_fighting = False
            self.cooldown = milli(self.ritual.cooldown) * TICKS_PER_SECOND // 1000

    def wait(self, ticks: int) -> None:
        self.cooldown = max(0, self.cooldown - ticks)
