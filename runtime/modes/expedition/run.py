"""A rewarded run: room after room from the approved pool, until the party can go no further."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol, TypeVar

from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL_SHIFT, CERTAIN, MILLI, ticks
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.i18n import tr
from runtime.items.definition import Library
from runtime.items.holdings import Haul
from runtime.items.inventory import Refusal
from runtime.items.rules import WorkshopRules
from runtime.levels.expedition import Seat, Terms
from runtime.levels.fields import Cell
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Outcome
from runtime.limits import MAX_PARTY, MAX_ROUND
from runtime.modes.expedition.attempt import RoomAttempt
from runtime.modes.expedition.lobby import Member
from runtime.modes.expedition.progress import factors_on
from runtime.modes.expedition.rules import ExpeditionRules, standard_expedition_rules
from runtime.modes.expedition.spoils import haul_of


class Listed(Protocol):
    """All that a draw needs of a room, so that only the one drawn has to be loaded."""

    @property
    def id(self) -> int: ...


ListedT = TypeVar("ListedT", bound=Listed)


@dataclass(frozen=True)
class PoolRoom:
    id: int
    revision: int
    name: str
    room: Room
    images: Images = field(default_factory=dict)


@dataclass(frozen=True)
class RoomResult:
    """The tuples have an entry for each seat."""

    room: PoolRoom
    round: int
    outcome: Outcome | None
    """None if the party left."""
    ticks: int
    hauls: tuple[Haul, ...]
    shots: tuple[int, ...]
    hits: tuple[int, ...]
    alive: tuple[bool, ...]
    cell: Cell
    """Where the first seat's ship was at the end."""
    attempt: RoomAttempt = field(repr=False, compare=False)

    @property
    def replay(self) -> Replay:
        return self.attempt.replay()


def why_not_draw(pool: Sequence[object]) -> str | None:
    if pool:
        return None
    return tr(
        "No room is approved yet. Test a room in Create and submit it, then approve it in Review."
    )


class Expedition:
    """The party's ships are copied at the start, so nothing of a run outlives it but its hauls."""

    def __init__(
        self,
        party: Sequence[Member],
        *,
        seed: int = 0,
        today: date | None = None,
        rules: ExpeditionRules | None = None,
        ruleset: Ruleset | None = None,
        library: Library | None = None,
        workshop_rules: WorkshopRules | None = None,
    ) -> None:
        """With no date there is no event, and with no library no item drops."""
        if not 1 <= len(party) <= MAX_PARTY:
            raise InputError(tr("a party has from 1 to {limit} players", limit=MAX_PARTY))
        self.party, self.seed = tuple(party), seed
        self.rules = rules or standard_expedition_rules()
        self.ruleset = ruleset or standard_ruleset()
        self.factors = factors_on(today, self.rules)
        self.results: list[RoomResult] = []
        self.room: PoolRoom | None = None
        """The one that is being played, or was last."""
        self.attempt: RoomAttempt | None = None
        """None between two rooms, where nothing can hurt the party."""
        self.lives = [100.0] * len(party)
        """Percent of its full life with which each seat enters the next room."""
        self._library, self._workshop_rules = library or {}, workshop_rules
        self._rng = stream(seed, "expedition")

    @property
    def round(self) -> int:
        """Of the room being played, or of the next."""
        return len(self.results) + 1

    @property
    def depth(self) -> int:
        """The rooms cleared."""
        return sum(result.outcome is Outcome.CLEARED for result in self.results)

    @property
    def is_over(self) -> bool:
        return self.depth < len(self.results) or self.round > MAX_ROUND

    @property
    def transition_ticks(self) -> int:
        return ticks(self.rules.transition.duration)

    def draw(self, pool: Sequence[ListedT]) -> ListedT:
        """Any room but the last one, if there is another. The pool's order does not count."""
        if reason := why_not_draw(pool):
            raise Refusal(reason)
        others = [each for each in pool if self.room is None or each.id != self.room.id]
        choices = sorted(others or pool, key=lambda each: each.id)
        return choices[self._rng.below(len(choices))]

    def begin_room(self, pool: Sequence[PoolRoom]) -> RoomAttempt:
        if self.is_over:
            raise Refusal(tr("The run is over."))
        if self.attempt is not None:
            raise Refusal(tr("The party is still in a room."))
        drawn = self.draw(pool)
        seats = tuple(
            Seat(human=member.skill is None, life=life)
            for member, life in zip(self.party, self.lives, strict=True)
        )
        terms = Terms(rules=self.rules.room, factors=self.factors, seats=seats)
        self.attempt = RoomAttempt(
            drawn.room, self.party, terms, self.ruleset, seed=self._rng.next(), round=self.round
        )
        self.room = drawn
        return self.attempt

    def finish_room(self) -> RoomResult:
        """Before the room has ended, this leaves the run. What was picked up is kept either way."""
        attempt, room = self.attempt, self.room
        if attempt is None or room is None:
            raise Refusal(tr("The party is not in a room."))
        world = attempt.session.world
        hauls = tuple(
            haul_of(
                tally,
                attempt.room,
                self.round,
                stream(self.seed, f"items {self.round} {seat}"),
                self.rules.items,
                self._library,
                self._workshop_rules,
            )
            for seat, tally in enumerate(attempt.tallies)
        )
        result = RoomResult(
            room=room,
            round=self.round,
            outcome=attempt.session.outcome,
            ticks=world.tick,
            hauls=hauls,
            shots=tuple(tally.shots for tally in attempt.tallies),
            hits=tuple(tally.hits for tally in attempt.tallies),
            alive=tuple(player.life > 0 for player in world.players),
            cell=(world.players[0].x >> CELL_SHIFT, world.players[0].y >> CELL_SHIFT),
            attempt=attempt,
        )
        self.lives = [self._rested(player.life, player.spec.life) for player in world.players]
        self.results.append(result)
        self.attempt = None
        return result

    def _rested(self, life: int, full_life: int) -> float:
        transition = self.rules.transition
        if life == 0:
            return transition.revival
        return min(100, max(1, life * CERTAIN // full_life) / MILLI + transition.repair)
