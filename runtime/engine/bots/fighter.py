"""The bot that fights."""

from runtime.engine.aiming import nearest_monster
from runtime.engine.angles import angle_of
from runtime.engine.bots.base import Bot
from runtime.engine.controls import IDLE, PRIMARY, SECONDARY, SHIELD, direction_along, pack_input
from runtime.engine.navigation import NO_WAY
from runtime.engine.session import Session
from runtime.engine.units import CELL, CELL_SHIFT


class Fighter(Bot):
    def act(self, session: Session) -> int:
        world = session.world
        me = world.players[self.seat]
        target = nearest_monster(world, me)
        buttons = aim = 0
        if target is not None:
            cell = (target.x >> CELL_SHIFT, target.y >> CELL_SHIFT)
            dx, dy = target.x - me.x, target.y - me.y
            aim = angle_of(dx, dy)
            if world.terrain.sees(me.x, me.y, target.x, target.y):
                if world.tick > target.reflect_until:
                    buttons = PRIMARY | SECONDARY | SHIELD
                if dx * dx + dy * dy < 16 * CELL * CELL:
                    return pack_input(direction_along(aim + 256), buttons, aim)
        elif session.goals:
            cell = session.goals[0]
        else:
            return IDLE
        heading = world.navigator.field_to(cell[0], cell[1]).heading_from(me.x, me.y)
        return pack_input(0 if heading == NO_WAY else direction_along(heading), buttons, aim)
