"""Which level, which wall layer, and what each kind of object becomes: as typed, or guessed."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from runtime.errors import InputError, quoted, suggestion
from runtime.formats.bestiary_yaml import presets
from runtime.formats.foreign.model import (
    BONUS,
    EXIT,
    MONSTER,
    NOTHING,
    SPAWN,
    CellLayer,
    Level,
    LevelEntry,
    Project,
    Thing,
    listed,
)
from runtime.i18n import tr
from runtime.levels.fields import keyword
from runtime.levels.vocabulary import BonusType

NamedT = TypeVar("NamedT", CellLayer, LevelEntry)

_WALLS = re.compile(r"(wall|collision|collider|solid|obstacle|blocking|blocked|mur)s?")
_PLACE = "(point|position|pos|location|marker|zone|area)?"
_PLAYER = "(player|hero|joueur|héros)"
_START = "(start|starting|spawn|spawner|entrance|entry|départ|depart)"
# Best first. `Spawn` beside a `PlayerStart` is more likely to be a monster's.
_SPAWNS = (
    re.compile(f"(info)?({_PLAYER}{_START}|{_START}{_PLAYER}){_PLACE}"),
    re.compile(f"{_PLAYER}{_PLACE}"),
    re.compile(f"(level)?{_START}{_PLACE}"),
)
_EXIT = re.compile(f"(level|player)?(exit|goal|finish|end|sortie)(door|portal|gate)?{_PLACE}")
_NOT_THE_PLAYER = re.compile("enem|ennemi|monst|mob|boss|npc|item")


def level_named(project: Project, typed: str | None) -> LevelEntry:
    if typed is None:
        return project.levels[0]
    if len(found := _named(project.levels, typed)) == 1:
        return found[0]
    names = listed(each.name for each in found or project.levels)
    if found:
        cause = tr("several levels are named {name}: {names}", name=quoted(typed), names=names)
    else:
        cause = tr("no level is named {name}; choose from {names}", name=quoted(typed), names=names)
    raise InputError(cause, project.file, 1)


def other_levels(project: Project, chosen: LevelEntry) -> tuple[str, ...]:
    if len(project.levels) == 1:
        return ()
    text = tr(
        "This is the level {name}. Choose another with --level: {names}.",
        name=quoted(chosen.name),
        names=listed(each.name for each in project.levels if each is not chosen),
    )
    return (text,)


def wall_layer(level: Level, typed: str | None) -> CellLayer | None:
    """None for a level that has no layer of cells."""
    if typed is None:
        if (guess := guess_wall_layer(level)) or not level.layers:
            return guess
        names = listed(layer.name for layer in level.layers)
        raise level.error(
            tr("the wall layer is ambiguous; choose one with --walls: {names}", names=names)
        )
    if len(found := _named(level.layers, typed)) == 1:
        return found[0]
    name, names = quoted(typed), listed(layer.name for layer in found or level.layers)
    if found:
        raise level.error(tr("several layers are named {name}: {names}", name=name, names=names))
    if not names:
        raise level.error(tr("no layer is named {name}: there is no layer of cells", name=name))
    raise level.error(
        tr("no layer of cells is named {name}; choose from {names}", name=name, names=names)
    )


def _named(choices: Sequence[NamedT], typed: str) -> list[NamedT]:
    """By the whole name, or else without its group or world, and at last in any case."""
    for spell in (str, keyword):
        wanted = spell(typed)
        whole = [each for each in choices if spell(each.name) == wanted]
        inner = [each for each in choices if spell(each.name).endswith("/" + wanted)]
        if whole or inner:
            return whole or inner
    return []


def guess_wall_layer(level: Level) -> CellLayer | None:
    """The one layer that is likelier than every other, if there is one."""

    def likelihood(layer: CellLayer) -> tuple[bool, ...]:
        letters = _letters(layer.name.rpartition("/")[2])
        words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", layer.name))
        return (
            _WALLS.fullmatch(letters) is not None,
            layer.is_logic,
            any(_WALLS.fullmatch(word.casefold()) for word in words),
            layer.count > 0,
        )

    scores = [likelihood(layer) for layer in level.layers]
    if scores and scores.count(best := max(scores)) == 1:
        return level.layers[scores.index(best)]
    return None


def possible_roles(level: Level) -> list[str]:
    types = {**(level.exported.monsters if level.exported else {}), **presets()}
    bonuses = (BONUS + type for type in BonusType)
    return [NOTHING, SPAWN, EXIT, *bonuses, *(MONSTER + name for name in types)]


def guess_roles(level: Level) -> dict[str, str]:
    """A role for every kind of object in the level."""
    possible = set(possible_roles(level))
    examples = {kind: things[0] for kind, things in level.things_by_kind().items()}
    roles = {kind: _role_by_name(thing, possible) for kind, thing in examples.items()}
    ranks = {k: _spawn_rank(thing) for k, thing in examples.items() if roles[k] == NOTHING}
    best = min((rank for rank in ranks.values() if rank is not None), default=-1)
    return roles | {kind: SPAWN for kind, rank in ranks.items() if rank == best}


def _role_by_name(thing: Thing, possible: set[str]) -> str:
    if thing.type.startswith((BONUS, MONSTER)):
        return thing.type if thing.type in possible else NOTHING
    for word in (_letters(thing.name), _letters(thing.type)):
        if _EXIT.fullmatch(word) and not _is_for_others(thing):
            return EXIT
        for role in (BONUS + word, MONSTER + word):
            if word and role in possible:
                return role
    return NOTHING


def _spawn_rank(thing: Thing) -> int | None:
    if _is_for_others(thing):
        return None
    name, type = _letters(thing.name), _letters(thing.type)
    for rank, pattern in enumerate(_SPAWNS):
        if any(map(pattern.fullmatch, (name, type, name + type))):
            return rank
    return None


def _is_for_others(thing: Thing) -> bool:
    return _NOT_THE_PLAYER.search(f"{thing.name} {thing.type}".casefold()) is not None


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, keyword(text)))


def typed_roles(level: Level, typed: Mapping[str, str]) -> dict[str, str]:
    """A bonus or a monster may go by its bare name, and case does not count."""
    kinds, possible = list(level.things_by_kind()), possible_roles(level)
    spellings = {role.partition(":")[2].casefold(): role for role in reversed(possible)}
    spellings |= {role.casefold(): role for role in possible}
    spellings.pop("", None)
    roles: dict[str, str] = {}
    for kind, role in typed.items():
        alike = [kind] if kind in kinds else [k for k in kinds if keyword(k) == keyword(kind)]
        if not alike:
            hint = suggestion(kind, kinds)
            raise level.error(tr("no object is a {kind}; {hint}", kind=quoted(kind), hint=hint))
        found = role if role in possible else spellings.get(role.strip().casefold())
        if found is None:
            hint = suggestion(role, spellings)
            raise InputError(tr("unknown value {value}; {hint}", value=quoted(role), hint=hint))
        roles |= dict.fromkeys(alike, found)
    return roles
