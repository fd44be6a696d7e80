"""The engine's aiming and shapes, for many players at once. Tests hold them equal to its own."""

from dataclasses import dataclass

import numpy as np

from runtime.analysis.dodge.ground import Ground, Ints
from runtime.engine.numbers import angles
from runtime.engine.numbers.angles import ANGLE_MASK, HALF_TURN, QUARTER_TURN, TURN, UNIT_SHIFT
from runtime.engine.specs import AttackSpec
from runtime.levels.area import Mask
from runtime.levels.vocabulary import Aim, ShapeType

Point = tuple[int, int]

_SINE: Ints = np.array(angles.SINE)
_COSINE: Ints = np.array(angles.COSINE)
_SLOPES = 1024
_ARCTANGENT = np.array([angles.angle_of(_SLOPES, rise) for rise in range(_SLOPES + 1)])


@dataclass(frozen=True)
class Mark:
    """One mark of an attack, as it falls for each of many players."""

    attack: AttackSpec
    x: Ints
    y: Ints
    angle: Ints

    def covers(self, ground: Ground, who: Ints, x: Ints, y: Ints) -> Mask:
        """Whether it would hurt each of those players at its point."""
        hit = self._contains(who, x - self.x[who], y - self.y[who])
        if self.attack.cover and hit.any():
            exposed = np.broadcast_to(who, hit.shape)[hit]
            hit[hit] = ground.sees(self.x[exposed], self.y[exposed], x[hit], y[hit])
        return hit

    def depth(self, who: Ints, x: Ints, y: Ints) -> Ints:
        """No more than the way to its edge, walls aside. Negative outside."""
        shape, size, girth = self.attack.shape, self.attack.size, self.attack.girth
        dx, dy = x - self.x[who], y - self.y[who]
        depth: Ints
        if shape is ShapeType.LINE:
            ahead, aside = _along(self.angle[who], dx, dy)
            depth = np.minimum(np.minimum(ahead, size - ahead), girth - aside)
        elif shape is ShapeType.CROSS:
            near, far = np.sort(np.abs(_along(self.angle[who], dx, dy)), axis=0)
            depth = np.minimum(max(size, girth) - far, min(size, girth) - near)
        else:
            distance = np.sqrt(dx * dx + dy * dy).astype(np.int64)
            depth = size - distance
            if shape is ShapeType.RING:
                depth = np.minimum(depth, distance - girth)
            elif shape is ShapeType.CONE and girth < HALF_TURN:
                inside = np.clip(girth - _off(self.angle[who], dx, dy) - 1, 0, QUARTER_TURN)
                depth = np.minimum(depth, (distance * _SINE[inside]) >> UNIT_SHIFT)
        return depth

    def _contains(self, who: Ints, dx: Ints, dy: Ints) -> Mask:
        shape, size, girth = self.attack.shape, self.attack.size, self.attack.girth
        if shape in (ShapeType.LINE, ShapeType.CROSS):
            ahead, aside = _along(self.angle[who], dx, dy)
            if shape is ShapeType.LINE:
                return (ahead >= 0) & (ahead <= size) & (aside <= girth)
            ahead = np.abs(ahead)
            return ((ahead <= size) & (aside <= girth)) | ((aside <= size) & (ahead <= girth))
        distance2 = dx * dx + dy * dy
        inside: Mask = distance2 <= size * size
        if shape is ShapeType.RING:
            return inside & (distance2 >= girth * girth)
        if shape is ShapeType.CONE:
            inside &= (distance2 == 0) | (_off(self.angle[who], dx, dy) <= girth)
        return inside


def is_aimed(attack: AttackSpec) -> bool:
    """Whether its marks depend on where the player is."""
    return attack.aim in (Aim.PLAYER, Aim.PREDICTED)


def in_band(attack: AttackSpec, boss: Point, x: Ints, y: Ints) -> Mask:
    distance2 = (x - boss[0]) ** 2 + (y - boss[1]) ** 2
    return (distance2 <= attack.within**2) & ((attack.beyond < 0) | (distance2 > attack.beyond**2))


def aim(
    attack: AttackSpec, volley: int, boss: Point, x: Ints, y: Ints, vx: Ints, vy: Ints
) -> list[Mark]:
    """The marks of one volley, against players with those places and last steps."""
    boss_x, boss_y = np.full_like(x, boss[0]), np.full_like(x, boss[1])
    if attack.aim is Aim.PLAYER:
        spots = [(x, y)]
    elif attack.aim is Aim.BOSS:
        spots = [(boss_x, boss_y)]
    elif attack.aim is Aim.PREDICTED:
        spots = [(x + vx * lead, y + vy * lead) for lead in attack.leads]
    else:
        spots = [(boss_x + dx, boss_y + dy) for dx, dy in attack.points]
    turned = np.full_like(x, (attack.rotation + attack.turn * volley) & ANGLE_MASK)
    if attack.shape not in (ShapeType.CONE, ShapeType.LINE):
        return [Mark(attack, spot_x, spot_y, turned) for spot_x, spot_y in spots]
    bearings = (_angle_of(spot_x - boss_x, spot_y - boss_y) for spot_x, spot_y in spots)
    return [Mark(attack, boss_x, boss_y, (turned + each) & ANGLE_MASK) for each in bearings]


def is_safe(ground: Ground, marks: list[Mark], who: Ints, x: Ints, y: Ints) -> Mask:
    safe = np.ones(who.size, bool)
    for mark in marks:
        safe &= ~mark.covers(ground, who, x, y)
    return safe


def _along(angle: Ints, dx: Ints, dy: Ints) -> tuple[Ints, Ints]:
    """How far ahead, and how far to either side."""
    cosine, sine, half = _COSINE[angle], _SINE[angle], 1 << (UNIT_SHIFT - 1)
    ahead = ((cosine * dx + half) >> UNIT_SHIFT) + ((sine * dy + half) >> UNIT_SHIFT)
    aside = ((cosine * dy + half) >> UNIT_SHIFT) - ((sine * dx + half) >> UNIT_SHIFT)
    return ahead, np.abs(aside)


def _off(angle: Ints, dx: Ints, dy: Ints) -> Ints:
    off = (_angle_of(dx, dy) - angle) & ANGLE_MASK
    either_way: Ints = np.minimum(off, TURN - off)
    return either_way


def _angle_of(dx: Ints, dy: Ints) -> Ints:
    across, down = np.abs(dx), np.abs(dy)
    slope = np.minimum(across, down) * _SLOPES // np.maximum(np.maximum(across, down), 1)
    angle = np.where(down > across, QUARTER_TURN - _ARCTANGENT[slope], _ARCTANGENT[slope])
    angle = np.where(dx < 0, HALF_TURN - angle, angle)
    bearing: Ints = np.where(dy < 0, -angle & ANGLE_MASK, angle)
    return bearing
