"""What differs between two versions of a boss: in its arena, in words, and part by part."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from runtime.analysis.diff import Line, RoomDiff, diff_rooms
from runtime.analysis.type_diff import differences
from runtime.errors import quoted
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.fields import Model
from runtime.levels.fight import Attack, Phase, attack_title, phase_title
from runtime.levels.hashing import gameplay_hash
from runtime.levels.monster import MonsterType
from runtime.levels.room import Room
from runtime.modes.boss.encounter import arena_room

Part = tuple[int, ...]
"""The index of a phase, and then that of an attack within it if it is one."""


@dataclass(frozen=True)
class BossDiff(RoomDiff):
    parts: Mapping[Part, Part]
    """Where each old phase and attack is now. Those that were removed are absent."""
    changed_parts: frozenset[Part]
    """The old ones that were edited or removed."""


def diff_bosses(old: Boss, new: Boss) -> BossDiff:
    was, now = arena_room(old), arena_room(new)
    ground = diff_rooms(_bare(was), _bare(now))
    phases = _match(old.phases, new.phases)
    parts: dict[Part, Part] = {(p,): (q,) for p, q in phases.items()}
    for p, q in phases.items():
        attacks = _match(old.phases[p].attacks, new.phases[q].attacks)
        parts |= {(p, a): (q, b) for a, b in attacks.items()}
    changed = frozenset(
        part
        for part in parts_of(old)
        if part not in parts or part_at(old, part) != part_at(new, parts[part])
    )
    lines = [*ground.lines]
    lines += map(Line, _edits(old, new, "", "name", "background", "arena", "phases"))
    lines += map(Line, _phase_lines(old, new, phases))
    if not lines and old.arena != new.arena:
        lines.append(Line(tr("The arena is described in another way, with the same floor")))
    same_gameplay = gameplay_hash(was) == gameplay_hash(now)
    retuned = list(was.monsters.values()) != list(now.monsters.values())
    stands = frozenset(each.at for _, _, each in now.placements() if retuned and not same_gameplay)
    return BossDiff(
        ground.walls_added,
        ground.walls_removed,
        ground.things,
        stands,
        tuple(lines),
        same_gameplay,
        parts,
        changed,
    )


def parts_of(boss: Boss) -> Iterator[Part]:
    for p, phase in enumerate(boss.phases):
        yield (p,)
        yield from ((p, a) for a in range(len(phase.attacks)))


def part_at(boss: Boss, part: Part) -> Phase | Attack:
    phase = boss.phases[part[0]]
    return phase.attacks[part[1]] if part[1:] else phase


def _bare(arena: Room) -> Room:
    """With the same stand-in for any boss, so that only the ground and the places differ."""
    name, (group,) = tr("Boss"), arena.groups
    placed = tuple(each.model_copy(update={"type": name}) for each in group.monsters)
    groups = (group.model_copy(update={"name": tr("Arena"), "monsters": placed}),)
    return arena.model_copy(update={"monsters": {name: MonsterType()}, "groups": groups})


def _match(old: Sequence[Phase | Attack], new: Sequence[Phase | Attack]) -> dict[int, int]:
    """Pairs what is identical, then what has the same name, content or place, in that order."""
    pairs: dict[int, int] = {}

    def keys(index: int, part: Phase | Attack) -> tuple[object, ...]:
        return part, part.name or None, part.model_copy(update={"name": ""}), index

    olds, news = ([keys(*each) for each in enumerate(parts)] for parts in (old, new))
    for rank in range(4):
        for i, was in enumerate(olds):
            free = (j for j in range(len(new)) if j not in pairs.values())
            if i not in pairs and was[rank] is not None:
                pairs |= next(({i: j} for j in free if news[j][rank] == was[rank]), {})
    return dict(sorted(pairs.items()))


def _edits(old: Model, new: Model, prefix: str, *leave_out: str) -> Iterator[str]:
    kept = old.model_copy(update={key: getattr(new, key) for key in leave_out})
    for change in differences(kept, new):
        yield prefix + change if prefix else change[:1].upper() + change[1:]


def _phase_lines(old: Boss, new: Boss, phases: dict[int, int]) -> Iterator[str]:
    titles = ([phase_title(boss, p) for p in range(len(boss.phases))] for boss in (old, new))
    yield from _list_lines(*titles, pairs=phases)
    for p, q in phases.items():
        was, now, title = old.phases[p], new.phases[q], phase_title(new, q)
        yield from _edits(was, now, f"{title}: ", "name", "attacks")
        attacks = _match(was.attacks, now.attacks)
        names = ([attack_title(each, a) for a in range(len(each.attacks))] for each in (was, now))
        yield from (f"{title}: {line}" for line in _list_lines(*names, pairs=attacks))
        for a, b in attacks.items():
            prefix = f"{title}, {attack_title(now, b)}: "
            yield from _edits(was.attacks[a], now.attacks[b], prefix, "name")


def _list_lines(*titles: list[str], pairs: dict[int, int]) -> Iterator[str]:
    old, new = titles
    for index, title in enumerate(old):
        if index not in pairs:
            yield tr("{part} removed", part=quoted(title))
        elif title != new[pairs[index]]:
            yield tr("{old} renamed {new}", old=quoted(title), new=quoted(new[pairs[index]]))
    for index, title in enumerate(new):
        if index not in pairs.values():
            yield tr("{part} added", part=quoted(title))
    if list(pairs.values()) != sorted(pairs.values()):
        yield tr("{parts} in another order", parts=", ".join(new))
