"""Aiming for a player who uses the keyboard alone."""

from runtime.engine.entities import Monster, Player
from runtime.engine.numbers.angles import angle_of
from runtime.engine.world import World


def nearest_monster(world: World, player: Player) -> Monster | None:
    """The nearest monster in sight, or else the nearest of all."""
    by_distance = sorted(
        (m for m in world.monsters if not m.spec.indestructible),
        key=lambda m: (m.x - player.x) ** 2 + (m.y - player.y) ** 2,
    )
    for monster in by_distance:
        if world.terrain.sees(player.x, player.y, monster.x, monster.y):
            return monster
    return by_distance[0] if by_distance else None


def auto_aim(world: World, player: Player) -> int | None:
    """The angle to that monster, if there is one."""
    monster = nearest_monster(world, player)
    return None if monster is None else angle_of(monster.x - player.x, monster.y - player.y)
