"""What a bot has had time to notice."""

from typing import Final

from runtime.engine.bots.geometry import span
from runtime.engine.bots.talent import Talent
from runtime.engine.entities import Hazard, HazardKind, Monster, Player, Shot
from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import CELL
from runtime.engine.world import World

_NEARBY: Final = 6 * CELL
_MOST_WATCHED: Final = 24


class Delay:
    """Hands back each number a fixed count of calls later, and zeros until then."""

    def __init__(self, calls: int) -> None:
        self._values = [0] * calls
        self._oldest = 0

    def swap(self, value: int) -> int:
        index = self._oldest
        delayed = self._values[index]
        self._values[index] = value
        self._oldest = index + 1 if index + 1 < len(self._values) else 0
        return delayed

    def fill(self, value: int) -> None:
        for index in range(len(self._values)):
            self._values[index] = value


class Senses:
    def __init__(self, talent: Talent, rng: Rng) -> None:
        self._talent = talent
        self._blind_spot = rng.below(100)
        self._ids = Delay(talent.reaction)
        self._lives = Delay(talent.reaction)
        self._newest = 0
        self._life = 0
        self.known = 0
        """Ids only grow, so it knows of whatever has an id up to this one."""
        self.hurt_until = 0
        """Until this tick, it feels under fire."""
        self.shots: list[Shot] = []
        self.areas: list[Hazard] = []
        """Blasts and pools nearby."""
        self.global_attacks: list[Hazard] = []
        self.bodies: list[Monster] = []
        """Monsters nearby that hurt by touch, or burst."""

    def watch(self, world: World, me: Player) -> None:
        """Lets one tick go by."""
        if world.shots:
            self._newest = max(self._newest, world.shots[-1].id)
        if world.hazards:
            self._newest = max(self._newest, world.hazards[-1].id)
        if world.monsters:
            self._newest = max(self._newest, world.monsters[-1].id)
        self.known = self._ids.swap(self._newest)
        life = self._lives.swap(me.life)
        if life < self._life:
            self.hurt_until = world.tick + self._talent.reaction
        self._life = life

    def look(self, world: World, me: Player) -> None:
        """Lists the dangers that matter to the next decision."""
        self.shots.clear()
        for shot in world.shots:
            if shot.id > self.known or len(self.shots) == _MOST_WATCHED:
                break
            if not shot.friendly and self._minds(shot, me):
                self.shots.append(shot)
        self.areas.clear()
        self.global_attacks.clear()
        for hazard in world.hazards:
            if (
                hazard.id > self.known
                or len(self.areas) + len(self.global_attacks) == _MOST_WATCHED
            ):
                break
            if hazard.friendly:
                continue
            if hazard.kind is HazardKind.GLOBAL:
                self.global_attacks.append(hazard)
            elif span(hazard.x - me.x, hazard.y - me.y) < hazard.radius + _NEARBY:
                self.areas.append(hazard)
        self.bodies.clear()
        for monster in world.monsters:
            if monster.id > self.known or len(self.bodies) == _MOST_WATCHED:
                break
            is_harmful = monster.spec.contact > 0 or monster.spec.burst is not None
            if is_harmful and span(monster.x - me.x, monster.y - me.y) < _NEARBY:
                self.bodies.append(monster)

    def _minds(self, shot: Shot, me: Player) -> bool:
        talent = self._talent
        reach = (shot.weapon.speed + me.spec.speed) * talent.foresight
        if span(shot.x - me.x, shot.y - me.y) > reach:
            return False
        return self.notices(shot.id)

    def notices(self, id: int) -> bool:
        """By id, so that what it overlooks stays overlooked."""
        return (id * 61 + self._blind_spot) % 100 < self._talent.attention
