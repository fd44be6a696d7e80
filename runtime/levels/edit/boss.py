"""Edits of a boss. A part is named by its path, such as `("phases", 0, "attacks", 1)`."""

from collections.abc import Callable, Collection
from itertools import count
from math import ceil
from typing import Any

from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.edit.values import value_at, with_value
from runtime.levels.fields import Cell, KeyPath
from runtime.levels.fight import Attack, Minion, Phase, Summon
from runtime.levels.vocabulary import Aim, ShapeType
from runtime.limits import MAX_NAME_LENGTH, MAX_ROOM_SIDE

FIRST_POINT: Cell = (0, 5)

Edited = tuple[Boss, KeyPath]
"""A boss, and where the part that was made or moved now is."""


def is_minion(path: KeyPath) -> bool:
    return len(path) == 2 and path[0] == "monsters"


def is_phase(path: KeyPath) -> bool:
    return len(path) == 2 and path[0] == "phases"


def is_attack(path: KeyPath) -> bool:
    return len(path) == 4 and path[0] == "phases"


def part_at(boss: Boss, path: KeyPath) -> Any:
    return boss.monsters[str(path[1])] if is_minion(path) else value_at(boss, path)


def set_field(boss: Boss, part: KeyPath, field: KeyPath, value: object, reach: float = 0) -> Boss:
    """Sets a field of a part, with whatever else its new value needs.

    A shape that becomes a cone or a line grows to hit a player who is `reach` cells from the boss.
    """
    old = part_at(boss, part)
    if is_minion(part):
        return _with_types(boss, {**boss.monsters, str(part[1]): with_value(old, field, value)})
    if is_attack(part):
        if field == ("shape", "type") and value != old.shape.type:
            old = _reaching(old, value, reach)
        return with_value(boss, part, with_value(_ready_for(old, field, value), field, value))
    return with_value(boss, (*part, *field), value)


def _reaching(attack: Attack, shape: object, reach: float) -> Attack:
    if shape not in (ShapeType.CONE, ShapeType.LINE):
        return attack
    key = "radius" if shape == ShapeType.CONE else "length"
    needed = min(ceil(reach) + 1, attack.when.within or MAX_ROOM_SIDE, MAX_ROOM_SIDE)
    return with_value(attack, ("shape", key), max(needed, getattr(attack.shape, key)))


def _ready_for(attack: Attack, field: KeyPath, value: object) -> Attack:
    shape = attack.shape
    if (field, value) == (("shape", "type"), ShapeType.RING) and shape.inner >= shape.radius:
        return with_value(attack, ("shape", "inner"), shape.radius // 2)
    for aim, key, first in ((Aim.FIXED, "points", FIRST_POINT), (Aim.PREDICTED, "lead", 1)):
        if (field, value) == (("aim",), aim) and not getattr(attack, key):
            return with_value(attack, (key,), (first,))
        if (field, value) == ((key,), ()) and attack.aim is aim:
            return attack.changed(aim=Aim.PLAYER)
    return attack


def add_phase(boss: Boss) -> Edited:
    """The new last phase begins at half the life of the one before."""
    lives = [phase.from_life for phase in boss.phases if phase.from_life is not None]
    life = min(lives, default=100) / 2 if boss.phases else 100
    return _inserted(
        boss, ("phases", len(boss.phases)), Phase(from_life=life, attacks=(_new_attack(boss),))
    )


def add_attack(boss: Boss, phase: int) -> Edited:
    if not boss.phases:
        return add_phase(boss)[0], ("phases", 0, "attacks", 0)
    return _inserted(
        boss, ("phases", phase, "attacks", len(boss.phases[phase].attacks)), _new_attack(boss)
    )


def _new_attack(boss: Boss) -> Attack:
    """With a wave level damage is a multiple, so it starts as the boss's weakest, or else as 1."""
    if boss.wave is None:
        return Attack()
    damages = [each.damage for phase in boss.phases for each in phase.attacks if each.damage]
    return Attack(damage=min(damages, default=1))


def add_minion(boss: Boss, wanted: str, minion: Minion | None = None) -> Edited:
    name = _free_name(boss.monsters, wanted)
    return _with_types(boss, {**boss.monsters, name: minion or Minion()}), ("monsters", name)


def duplicate(boss: Boss, path: KeyPath) -> Edited:
    part = part_at(boss, path)
    if is_minion(path):
        return add_minion(boss, str(path[1]), part)
    if part.name:
        taken = [each.name for each in value_at(boss, path[:-1])]
        part = part.changed(name=_free_name(taken, part.name))
    return _inserted(boss, (*path[:-1], int(path[-1]) + 1), part)


def remove(boss: Boss, path: KeyPath) -> Boss:
    """A minion type takes its summons with it."""
    if is_minion(path):
        boss = _with_summons(boss, lambda old: [each for each in old if each.type != path[1]])
        return _with_types(boss, {n: m for n, m in boss.monsters.items() if n != path[1]})
    siblings, index = value_at(boss, path[:-1]), int(path[-1])
    return with_value(boss, path[:-1], (*siblings[:index], *siblings[index + 1 :]))


def move(boss: Boss, path: KeyPath, destination: KeyPath) -> Edited:
    """A phase or an attack. An attack may go to another phase."""
    return _inserted(remove(boss, path), destination, part_at(boss, path))


def rename(boss: Boss, path: KeyPath, name: str) -> Edited:
    if not is_minion(path):
        return with_value(boss, (*path, "name"), name), path
    old, new = path[1], name.strip()[:MAX_NAME_LENGTH].strip()
    if not new:
        raise InputError(tr("A monster type needs a name."))
    if new != old and new in boss.monsters:
        raise InputError(tr("There is already a monster type named {name}.", name=quoted(new)))
    boss = _with_summons(boss, lambda s: [e.changed(type=new) if e.type == old else e for e in s])
    types = {new if each == old else each: minion for each, minion in boss.monsters.items()}
    return _with_types(boss, types), ("monsters", new)


def _inserted(boss: Boss, path: KeyPath, part: object) -> Edited:
    siblings, index = value_at(boss, path[:-1]), int(path[-1])
    return with_value(boss, path[:-1], (*siblings[:index], part, *siblings[index:])), path


def _with_types(boss: Boss, types: dict[str, Minion]) -> Boss:
    return with_value(boss, ("monsters",), types)


def _with_summons(boss: Boss, change: Callable[[tuple[Summon, ...]], list[Summon]]) -> Boss:
    """Unvalidated, since the types change next."""

    def changed(holder: Any) -> Any:
        return holder.model_copy(update={"minions": tuple(change(holder.minions))})

    holders = {key: tuple(map(changed, getattr(boss, key))) for key in ("phases", "tributes")}
    edited: Boss = changed(boss).model_copy(update=holders)
    return edited


def _free_name(taken: Collection[str], wanted: str) -> str:
    if wanted not in taken:
        return wanted
    stem = wanted.rstrip("0123456789").rstrip()[: MAX_NAME_LENGTH - 6]
    return next(name for n in count(2) if (name := f"{stem} {n}".strip()) not in taken)
