"""Names an undo step by what it changed, so that a history can be read."""

from collections.abc import Iterator
from enum import StrEnum

from editor.vocabulary import word_for
from runtime.errors import quoted
from runtime.i18n import tr, trn
from runtime.levels.edit.groups import group_title
from runtime.levels.edit.things import things
from runtime.levels.fields import Model, plain_number
from runtime.levels.room import Room

_MOST_DETAILS = 3


def step_title(command: str, old: Room, new: Room) -> str:
    """Such as `Draw: +12 walls` or `Edit buoy: Life 30 → 45`."""
    found = [*_settings(old, new), *_counts(old, new)] or [*_moves(old, new)]
    details = ", ".join(list(dict.fromkeys(found))[:_MOST_DETAILS])
    title = tr("{command}: {details}", command=command, details=details) if details else command
    return " ".join(title.split())


def _settings(old: Room, new: Room) -> Iterator[str]:
    if old.name != new.name:
        yield f"{quoted(old.name)} → {quoted(new.name)}"
    if old.background != new.background:
        yield f"{old.background} → {new.background}"
    if (old.width, old.height) != (new.width, new.height):
        yield f"{old.width} × {old.height} → {new.width} × {new.height}"
    if old.monsters is not new.monsters:
        gone, come = old.monsters.keys() - new.monsters, new.monsters.keys() - old.monsters
        if len(gone) == len(come) == 1:
            yield f"{quoted(gone.pop())} → {quoted(come.pop())}"
        for name, monster in new.monsters.items():
            if old.monsters.get(name, monster) is not monster:
                yield from _fields(old.monsters[name], monster)
    if len(old.groups) == len(new.groups):
        for index, (was, now) in enumerate(zip(old.groups, new.groups, strict=True)):
            if was.name != now.name and was.monsters == now.monsters:
                yield f"{quoted(group_title(old, index))} → {quoted(group_title(new, index))}"


def _fields(old: Model, new: Model) -> Iterator[str]:
    for key, field in type(old).model_fields.items():
        was, now = getattr(old, key), getattr(new, key)
        if was == now:
            continue
        if isinstance(was, Model) and isinstance(now, Model):
            yield from _fields(was, now)
        elif isinstance(was, tuple) and len(was) == len(now):
            for pair in zip(was, now, strict=True):
                yield from _fields(*pair)
        else:
            yield f"{tr(field.title or key)} {_shown(was)} → {_shown(now)}"


def _shown(value: object) -> str:
    if value is None or isinstance(value, bool | Model):
        return tr("on") if value else tr("off")
    if isinstance(value, StrEnum):
        return word_for(value)
    if isinstance(value, tuple):
        return str(len(value))
    return str(plain_number(value)) if isinstance(value, int | float) else quoted(value)


def _counts(old: Room, new: Room) -> Iterator[str]:
    if old.map is not new.map and (walls := new.wall_count - old.wall_count):
        yield _signed(walls, trn("{n} wall", "{n} walls", abs(walls)))
    if monsters := new.monster_count - old.monster_count:
        yield _signed(monsters, trn("{n} monster", "{n} monsters", abs(monsters)))
    if bonuses := len(new.bonuses) - len(old.bonuses):
        yield _signed(bonuses, trn("{n} bonus", "{n} bonuses", abs(bonuses)))


def _signed(change: int, amount: str) -> str:
    return ("+" if change > 0 else "\N{MINUS SIGN}") + amount


def _moves(old: Room, new: Room) -> Iterator[str]:
    was, now = ({cell for _, cell in things(room)} for room in (old, new))
    left, reached = was - now, now - was
    if len(left) == len(reached) == 1:
        yield f"{left.pop()} → {reached.pop()}"
