"""Support effects: allies nearby get a player's bonuses, and part of its shield."""

from runtime.engine.entities import Player
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CERTAIN
from runtime.engine.tick.players import give_bonus
from runtime.engine.world import World
from runtime.levels.vocabulary import BonusType


def allies_near(world: World, player: Player, radius: int) -> list[Player]:
    """Those alive, within the radius, and with no wall between."""
    near: list[Player] = []
    for ally in world.players:
        dx, dy = ally.x - player.x, ally.y - player.y
        is_near = ally is not player and ally.life > 0 and dx * dx + dy * dy <= radius * radius
        if is_near and world.terrain.sees(player.x, player.y, ally.x, ally.y):
            near.append(ally)
    return near


def share_bonus(world: World, giver: Player, bonus: BonusType, radius: int) -> None:
    for ally in allies_near(world, giver, radius):
        if give_bonus(world, ally, bonus):
            _announce(world, giver, ally, bonus.value)


def share_shield(world: World, giver: Player, radius: int, share: int) -> None:
    """It never replaces a stronger one, so that shields do not pile up."""
    shield = giver.spec.shields[0]
    absorbs, returns = shield.absorbs * share // CERTAIN, shield.returns * share // CERTAIN
    last_tick = world.tick + shield.duration - 1
    for ally in allies_near(world, giver, radius):
        absorbs_more = absorbs > (ally.absorb if world.tick <= ally.absorb_until else 0)
        returns_more = returns > (ally.reflect_share if world.tick <= ally.reflect_until else 0)
        if absorbs_more:
            ally.absorb, ally.absorb_until = absorbs, last_tick
        if returns_more:
            ally.reflect_share, ally.reflect_until = returns, last_tick
        if absorbs_more or returns_more:
            _announce(world, giver, ally, shield.name)


def _announce(world: World, giver: Player, ally: Player, name: str) -> None:
    event = world.emit(EventKind.SUPPORT, giver.x, giver.y, ally.id, 0, giver.spec.index, name)
    event.to_x, event.to_y = ally.x, ally.y
