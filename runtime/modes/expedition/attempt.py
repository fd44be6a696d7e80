"""One room of a run, played and recorded, with what each seat gains and wears out in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from runtime.engine.bots import Skill, make_bot
from runtime.engine.events import EventKind
from runtime.engine.replay import EXPEDITION, Replay
from runtime.items.holdings import Currency
from runtime.levels.expedition import Terms
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.dungeon.attempt import Attempt
from runtime.modes.dungeon.session import Stage
from runtime.modes.expedition.lobby import Member
from runtime.modes.expedition.loot import LootType
from runtime.modes.expedition.session import RewardedSession
from runtime.modes.expedition.staging import rewarded_session


@dataclass
class Tally:
    """One seat's room so far."""

    amounts: Counter[Currency] = field(default_factory=Counter)
    items: int = 0
    chests: list[str] = field(default_factory=list)
    """The type of each boss whose loot it took."""
    shots: int = 0
    hits: int = 0
    """Those that cost it life."""


class RoomAttempt(Attempt):
    session: RewardedSession

    def __init__(
        self,
        room: Room,
        party: Sequence[Member],
        terms: Terms,
        ruleset: Ruleset,
        *,
        seed: int,
        round: int,
    ) -> None:
        self.party, self.terms = tuple(party), terms
        ships = [member.ship or ruleset.ship for member in party]
        super().__init__(room, ruleset, seed=seed, round=round, ships=ships)
        self.tallies = [Tally() for _ in party]
        self._bots = [make_bot(m.skill or Skill.IDLE, seed, seat) for seat, m in enumerate(party)]
        self._fallen: dict[int, str] = {}

    def open_session(self, stage: Stage) -> RewardedSession:
        return rewarded_session(stage, self.seed, self.round, self.terms)

    def step(self, inputs: list[int]) -> None:
        """Bots play every seat that `inputs` does not reach."""
        if self.session.outcome is None:
            super().step([*inputs, *(bot.act(self.session) for bot in self._bots[len(inputs) :])])
            self._count_events()

    def replay(self, bot: Skill | None = None) -> Replay:
        replay = super().replay(bot or self.party[0].skill)
        return replay.model_copy(update={"mode": EXPEDITION, "terms": self.terms})

    def _count_events(self) -> None:
        world, seats = self.session.world, len(self.tallies)
        for event in world.events:
            if event.unit > seats:
                if event.kind is EventKind.DEATH and world.specs[event.amount].boss:
                    self._fallen[event.unit] = world.specs[event.amount].name
            elif event.kind is EventKind.SHOT:
                self.tallies[event.unit - 1].shots += 1
            elif event.kind is EventKind.HIT:
                self.tallies[event.unit - 1].hits += 1
            elif event.kind is EventKind.LOOT:
                self._gain(self.tallies[event.unit - 1], LootType(event.name), event.amount)

    def _gain(self, tally: Tally, type: LootType, amount: int) -> None:
        if type is LootType.ITEM:
            tally.items += amount
        elif type is LootType.CHEST:
            tally.chests.append(self._fallen[amount])
        else:
            tally.amounts[Currency(type.value)] += amount
