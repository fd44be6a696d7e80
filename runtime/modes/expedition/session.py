"""One room of a rewarded run: a dungeon room, with drops, reserved pickups and support."""

from dataclasses import dataclass
from typing import Final

from runtime.engine.entities import Player
from runtime.engine.events import Event, EventKind
from runtime.engine.numbers.angles import TURN, x_part, y_part
from runtime.engine.numbers.rng import Rng, stream
from runtime.engine.numbers.units import CELL, CELL_SHIFT, CERTAIN, centre_of
from runtime.levels.vocabulary import BonusType
from runtime.modes.dungeon.session import DungeonSession, Stage
from runtime.modes.expedition.loot import ANYONE, Loot, LootType, spots_around, unpack_loot
from runtime.modes.expedition.support import share_bonus, share_shield

_RESOURCES: Final = [LootType.CRYSTAL, LootType.PLUTONIUM, LootType.DEUTERIUM, LootType.IRIDIUM]
_SCATTER: Final = CELL * 2 // 5
_COUNTERS: Final = 9
_LOOT_VALUES: Final = 7


@dataclass
class DropSpec:
    type: LootType | None
    """None for one of the portal's resources, at random."""
    chance: int
    amount: int


@dataclass
class BountySpec:
    experience: int
    drops: list[DropSpec]


@dataclass
class Stakes:
    """A room's terms in the engine's units, with its round and any event worked in."""

    humans: list[bool]
    lives: list[int]
    """Each seat's share of its full life on arrival, in thousandths of a percent."""
    support_radius: int
    support_shield: int
    reach: int
    drop_lifetime: int
    most_monsters: int
    most_children: int
    most_bosses: int
    monster: BountySpec
    boss: BountySpec
    reserved_lifetime: int
    reserved: list[tuple[LootType, int]]


class RewardedSession(DungeonSession):
    """What each seat gains is told by LOOT events."""

    def __init__(self, stage: Stage, seed: int, stakes: Stakes) -> None:
        super().__init__(stage, seed)
        self.stakes = stakes
        self.loot: list[Loot] = []
        self.reserved_until = 0
        """The tick at which the reserved pickups expire; 0 until they appear."""
        # Drops have their own numbers and ids, so the fight is the same with or without them.
        self._rng = stream(seed, "drops")
        self._last_loot = 0
        self._last_placed = 0
        """The id of the group's last monster. Any later one is a child."""
        self._monsters_paid = 0
        self._children_paid = 0
        self._bosses_paid = 0
        self._on_exit = 0
        """A bit for each seat that has stood on an exit since it opened."""
        for player, share in zip(self.world.players, stakes.lives, strict=True):
            player.life = max(1, player.life * share // CERTAIN) if share else 0

    def apply_rules(self) -> None:
        world = self.world
        for index in range(len(world.events)):
            self._answer(world.events[index])
        if self.loot:
            self._collect()
        was_announced = self.arrives_at != 0
        super().apply_rules()
        if was_announced and not self.arrives_at and world.monsters:
            self._last_placed = world.monsters[-1].id
        if self.exit_open and not self.reserved_until:
            self._reserve()

    def goals_for(self, seat: int) -> list[tuple[int, int]]:
        """Its reserved pickups first, then what the monsters left, then the exits."""
        if not self.exit_open:
            return self.goals
        for owner in (seat, ANYONE):
            cells = [(e.x >> CELL_SHIFT, e.y >> CELL_SHIFT) for e in self.loot if e.owner == owner]
            if cells:
                return cells
        return self.goals

    def someone_left(self) -> bool:
        if not self.reserved_until:
            return False
        for seat, player in enumerate(self.world.players):
            if not self._is_on_exit(player):
                self._on_exit &= ~(1 << seat)
            elif self._may_leave(seat):
                return True
        return False

    def pack(self) -> list[int]:
        values = [
            *[self.wave, self.arrives_at, self.reserved_until, self._last_loot, self._last_placed],
            *[self._monsters_paid, self._children_paid, self._bosses_paid, self._on_exit],
            *self._rng.pack(),
        ]
        for each in self.loot:
            values += each.pack()
        return values

    def unpack(self, values: list[int]) -> None:
        super().unpack(values[:2])
        self.reserved_until, self._last_loot, self._last_placed = values[2:5]
        self._monsters_paid, self._children_paid, self._bosses_paid, self._on_exit = values[5:9]
        a, b, c, d = values[_COUNTERS : _COUNTERS + 4]
        self._rng = Rng(a, b, c, d)
        starts = range(_COUNTERS + 4, len(values), _LOOT_VALUES)
        self.loot = [unpack_loot(values[start : start + _LOOT_VALUES]) for start in starts]

    def _answer(self, event: Event) -> None:
        world, stakes, kind = self.world, self.stakes, event.kind
        # Players were made first, so a seat's id is one more than the seat.
        if event.unit > len(world.players):
            if kind is EventKind.DEATH:
                self._pay_for(event)
        elif kind is EventKind.PICKUP:
            giver = world.players[event.unit - 1]
            share_bonus(world, giver, BonusType(event.name), stakes.support_radius)
        elif kind is EventKind.SHIELD:
            giver = world.players[event.unit - 1]
            share_shield(world, giver, stakes.support_radius, stakes.support_shield)

    def _pay_for(self, death: Event) -> None:
        stakes, living = self.stakes, self._living()
        is_child = death.unit > self._last_placed
        is_boss = self.world.specs[death.amount].boss and not is_child
        if not living:
            return
        if is_boss and self._bosses_paid < stakes.most_bosses:
            self._bosses_paid += 1
            bounty = stakes.boss
            self._drop(LootType.CHEST, death.unit, death, living[0])
        elif self._monsters_paid < stakes.most_monsters and not (
            is_child and self._children_paid >= stakes.most_children
        ):
            self._monsters_paid += 1
            self._children_paid += int(is_child)
            bounty = stakes.monster
        else:
            return
        each, odd = divmod(bounty.experience, len(living))
        for place, player in enumerate(living):
            self._give(player, LootType.EXPERIENCE, each + int(place < odd), death.x, death.y)
        for drop in bounty.drops:
            if drop.amount and self._rng.roll(drop.chance):
                type = drop.type or _RESOURCES[self._rng.below(len(_RESOURCES))]
                self._drop(type, drop.amount, death, living[0])

    def _drop(self, type: LootType, amount: int, death: Event, finder: Player) -> None:
        """Where the monster died, or at a player's feet if nobody can go there."""
        angle = self._rng.below(TURN)
        cell_x, cell_y = death.x >> CELL_SHIFT, death.y >> CELL_SHIFT
        field = self.world.navigator.lasting_field_to(self.stage.start[0], self.stage.start[1])
        if field.steps_from(cell_x, cell_y) < 0:
            cell_x, cell_y = finder.x >> CELL_SHIFT, finder.y >> CELL_SHIFT
        x = centre_of(cell_x) + x_part(angle, _SCATTER)
        y = centre_of(cell_y) + y_part(angle, _SCATTER)
        self._lay(type, amount, x, y, ANYONE, self.world.tick + self.stakes.drop_lifetime)

    def _reserve(self) -> None:
        world, prizes = self.world, self.stakes.reserved
        self.reserved_until = world.tick + self.stakes.reserved_lifetime
        taken = list(self.stage.exits)
        for seat, player in enumerate(world.players):
            if player.life > 0:
                cells = spots_around(world, player, len(prizes), taken)
                taken += cells
                for (type, amount), (x, y) in zip(prizes, cells, strict=True):
                    self._lay(type, amount, centre_of(x), centre_of(y), seat, self.reserved_until)
                self._on_exit |= int(self._is_on_exit(player)) << seat

    def _lay(self, type: LootType, amount: int, x: int, y: int, owner: int, expires: int) -> None:
        self._last_loot += 1
        self.loot.append(Loot(self._last_loot, type, amount, x, y, owner, expires))

    def _collect(self) -> None:
        tick = self.world.tick
        self.loot = [each for each in self.loot if not self._take(each) and tick < each.expires]

    def _take(self, loot: Loot) -> bool:
        reach = self.stakes.reach
        for seat, player in enumerate(self.world.players):
            dx, dy = loot.x - player.x, loot.y - player.y
            is_near = dx * dx + dy * dy <= reach * reach
            if is_near and player.life > 0 and (loot.owner == ANYONE or loot.owner == seat):
                for taker in self._living() if loot.owner == ANYONE else [player]:
                    self._give(taker, loot.type, loot.amount, loot.x, loot.y)
                return True
        return False

    def _give(self, player: Player, type: LootType, amount: int, x: int, y: int) -> None:
        if amount:
            self.world.emit(EventKind.LOOT, x, y, player.id, amount, player.spec.index, type.value)

    def _living(self) -> list[Player]:
        return [player for player in self.world.players if player.life > 0]

    def _is_on_exit(self, player: Player) -> bool:
        return player.life > 0 and (player.x >> CELL_SHIFT, player.y >> CELL_SHIFT) in self.goals

    def _may_leave(self, seat: int) -> bool:
        """A human leaves at will, but not by standing where the exit opens. Bots wait."""
        humans, players = self.stakes.humans, self.world.players
        owners = [each.owner for each in self.loot if each.owner != ANYONE]
        if humans[seat]:
            return not self._on_exit >> seat & 1 or seat not in owners
        if any(humans[n] and players[n].life > 0 for n in range(len(players))):
            return self.world.tick >= self.reserved_until
        return not any(players[owner].life > 0 for owner in owners)
