"""What differs between two rooms' monster types, field by field."""

from collections.abc import Iterator
from itertools import zip_longest

from runtime.errors import quoted
from runtime.i18n import tr
from runtime.levels.fields import Model, plain_number
from runtime.levels.fight import Fight
from runtime.levels.monster import MonsterType, Shield, Stats, Weapon
from runtime.levels.room import Room


def match_types(old: Room, new: Room) -> dict[str, str]:
    """Each old type's name in the new room. A type that is the same in all else was renamed."""
    names = {name: name for name in old.monsters if name in new.monsters}
    fresh = {each: name for name, each in reversed(new.monsters.items()) if name not in names}
    for name, monster in old.monsters.items():
        if name not in names and monster in fresh:
            names[name] = fresh.pop(monster)
    return names


def type_changes(
    old: Room, new: Room, names: dict[str, str]
) -> tuple[list[tuple[str, str]], set[str]]:
    """A sentence for each change with the type that it is about, and the types that play anew."""
    lines, retuned = [], set()
    for name, was in old.monsters.items():
        if name not in names:
            lines.append((name, tr("Type {name} removed", name=quoted(name))))
            continue
        new_name = names[name]
        if new_name != name:
            lines.append(
                (new_name, tr("{old} renamed {new}", old=quoted(name), new=quoted(new_name)))
            )
        was, now = _with_child_renamed(was, names), new.monsters[new_name]
        lines += [(new_name, f"{new_name}: {change}") for change in differences(was, now)]
        if was.model_copy(update={"sprite": now.sprite, "loot": now.loot}) != now:
            retuned.add(new_name)
    known = set(names.values())
    lines += [(n, tr("Type {name} added", name=quoted(n))) for n in new.monsters if n not in known]
    parents = {
        n for n, each in new.monsters.items() if each.children and each.children.type in retuned
    }
    return lines, retuned | parents


def _with_child_renamed(monster: MonsterType, names: dict[str, str]) -> MonsterType:
    if monster.children is None:
        return monster
    child = names.get(monster.children.type, monster.children.type)
    return monster.model_copy(
        update={"children": monster.children.model_copy(update={"type": child})}
    )


def differences(old: Model, new: Model, prefix: str = "") -> Iterator[str]:
    for key, field in type(old).model_fields.items():
        was, now = getattr(old, key), getattr(new, key)
        title = f"{prefix}{tr(field.title or key).lower()}"
        if was == now:
            continue
        if key in ("weapons", "shields"):
            yield from _list_differences(was, now)
        elif isinstance(was, dict):
            yield from _named_differences(was, now, prefix)
        elif isinstance(was, tuple) and isinstance(next(iter(was + now)), Model):
            inside = f"{title}, " if key in ("loot", "tributes", "rarities") else prefix
            yield from _named_differences(_by_name(was), _by_name(now), inside)
        elif was is None and isinstance(now, Model):
            yield tr("{part} added", part=title)
        elif now is None and isinstance(was, Model):
            yield tr("{part} removed", part=title)
        elif isinstance(was, Model):
            is_silent = isinstance(was, Stats | Fight)
            yield from differences(was, now, prefix if is_silent else f"{title}, ")
        else:
            yield tr("{field} {old} to {new}", field=title, old=_shown(was), new=_shown(now))


def _by_name(parts: tuple[Model, ...]) -> dict[str, Model]:
    """A boss's phases, attacks or minions, told apart by place where names do not."""
    keys = ("name", "type", "id")
    names = [next(filter(None, (getattr(part, key, "") for key in keys)), "") for part in parts]
    return {
        name if name and names.count(name) == 1 else f"{name} #{n + 1}".strip(): part
        for n, (name, part) in enumerate(zip(names, parts, strict=True))
    }


def _named_differences(old: dict[str, Model], new: dict[str, Model], prefix: str) -> Iterator[str]:
    for name in {**old, **new}:
        if name not in new:
            yield tr("{part} removed", part=prefix + name)
        elif name not in old:
            yield tr("{part} added", part=prefix + name)
        else:
            yield from differences(old[name], new[name], f"{prefix}{name}, ")
    if old == new and list(old) != list(new):
        yield tr("{parts} in another order", parts=prefix + ", ".join(new))


def _list_differences(
    old: tuple[Weapon | Shield, ...], new: tuple[Weapon | Shield, ...]
) -> Iterator[str]:
    gone, come = list(old), list(new)
    for item in old:
        if item in come:
            gone.remove(item)
            come.remove(item)
    if not gone and not come:
        yield tr("equipment in another order")
    for was, now in zip_longest(gone, come):
        if was and now and was.type == now.type:
            yield from differences(was, now, f"{was.type}, ")
            continue
        if was:
            yield tr("{part} removed", part=was.type)
        if now:
            yield tr("{part} added", part=now.type)


def _shown(value: object) -> object:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, tuple):
        return f"[{', '.join(str(_shown(each)) for each in value)}]"
    if value is None:
        return tr("none")
    return plain_number(value) if isinstance(value, float) else value
