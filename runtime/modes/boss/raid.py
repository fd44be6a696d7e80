"""A summoned fight: a player and bot allies, and what each of them earns."""

from dataclasses import dataclass

from runtime.engine.bots import Skill, make_bot
from runtime.engine.events import EventKind
from runtime.errors import InputError
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Element, Outcome
from runtime.limits import MAX_PARTY
from runtime.modes.boss.encounter import PLAIN, Variant, arena_room, rarity_named
from runtime.modes.boss.loot import Prize, roll_loot
from runtime.modes.boss.rewards import Standing, standings
from runtime.modes.dungeon.attempt import Attempt


@dataclass(frozen=True)
class Party:
    allies: int = 3
    skill: Skill = Skill.REGULAR
    bot_leads: bool = False
    """Whether a bot takes the first seat too."""
    immunities: tuple[Element, ...] = ()


@dataclass(frozen=True)
class Spoils:
    seat: int
    damage: int
    """Thousandths, dealt to the boss itself."""
    standing: Standing
    reward: float
    """The standing's, or nothing if the boss lives."""
    loot: list[Prize]


class Raid(Attempt):
    def __init__(
        self,
        boss: Boss,
        party: Party,
        variant: Variant = PLAIN,
        ruleset: Ruleset | None = None,
        seed: int = 0,
    ) -> None:
        if not 0 <= party.allies < MAX_PARTY:
            raise InputError(tr("a party has from 1 to {limit} players", limit=MAX_PARTY))
        ship = (ruleset or standard_ruleset()).ship
        ship = ship.changed(immunities=(*ship.immunities, *party.immunities))
        size = party.allies + 1
        super().__init__(arena_room(boss, variant), ruleset, seed=seed, ships=[ship] * size)
        self.boss, self.party, self.variant = boss, party, variant
        self.damages = [0] * size
        self._bots = [make_bot(party.skill, seed, seat) for seat in range(size)]
        self._seats = {p.spec.index: seat for seat, p in enumerate(self.session.world.players)}
        self._boss_id: int | None = None

    def step(self, inputs: list[int]) -> None:
        """Bots play every seat that `inputs` does not reach."""
        given = [] if self.party.bot_leads else inputs
        super().step([*given, *(bot.act(self.session) for bot in self._bots[len(given) :])])
        for event in self.session.world.events:
            if event.kind is EventKind.ARRIVAL and self._boss_id is None:
                self._boss_id = event.unit
            is_hit = event.kind is EventKind.HIT and event.unit == self._boss_id
            if is_hit and event.source in self._seats:
                self.damages[self._seats[event.source]] += event.amount

    def spoils(self) -> list[Spoils]:
        """Best rank first."""
        is_won = self.session.outcome is Outcome.CLEARED
        factor = rarity_named(self.boss, self.variant.rarity).loot
        shares = []
        for seat, standing in enumerate(standings(self.damages)):
            reward = standing.reward if is_won else 0
            loot = roll_loot(self.boss.loot, reward, factor=factor, seed=self.seed, seat=seat)
            shares.append(Spoils(seat, self.damages[seat], standing, reward, loot))
        return sorted(shares, key=lambda each: each.standing.rank)
