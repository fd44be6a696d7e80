"""The boss file, and the standard rules of boss fights."""

from functools import cache
from pathlib import Path

from runtime.errors import quoted, suggestion
from runtime.formats.files import write_document
from runtime.formats.grounds import grounded, reference_from
from runtime.formats.room_yaml import Block, dump_yaml
from runtime.formats.ruleset_yaml import standard_rules
from runtime.formats.text.source import Source
from runtime.i18n import tr
from runtime.levels.boss import BOSS_FORMAT, Boss
from runtime.levels.boss_rules import BossRules
from runtime.levels.edit.arena import as_map

BOSS_SUFFIX = ".boss.yaml"

_FIRST_KEYS = {"format", "kind", "name", "life"}
_ORDER = ("format", "kind", "name", "sprite", "background", "life", "wave", "arena")


def boss_from(source: Source) -> Boss:
    """Touches no other file, so an arena's schematic is still to be read."""
    boss = source.validate(Boss, source.body("boss", BOSS_FORMAT))
    if boss.arena.ground:
        cause = tr("unknown key {key}; {hint}", key="'ground'", hint=suggestion("", ("floor",)))
        raise source.error(cause, "arena", "ground")
    return boss


def grounded_boss_from(source: Source) -> Boss:
    """With its arena's schematic, which must be readable."""
    boss = grounded(boss_from(source), Path(source.file).parent)
    if (ground := boss.arena.ground) and ground.fault:
        cause = f"arena.schematic: {quoted(boss.arena.schematic)}: {ground.fault}"
        raise source.error(cause, "arena", "schematic")
    return boss


def parse_boss(data: bytes, file: str = "boss") -> Boss:
    return boss_from(Source.parse(data, file))


def load_boss(path: Path | str) -> Boss:
    return grounded_boss_from(Source.read(Path(path)))


def standalone(boss: Boss) -> Boss:
    """The boss with its schematic's floor as a map of its own, so that it needs no other file."""
    arena = boss.arena
    return boss.changed(arena=as_map(arena)) if arena.schematic and not arena.is_missing else boss


def dump_boss(boss: Boss, folder: Path | None = None) -> bytes:
    """Most keys hold their default, and are left out. The same boss gives the same bytes.

    With the `folder` that it is bound for, its schematic is named from there.
    """
    data = boss.model_dump(mode="json", exclude_defaults=True, exclude={"arena": {"ground"}})
    data |= boss.model_dump(mode="json", include=_FIRST_KEYS)
    if boss.arena.map:
        data["arena"] = {"map": Block("\n".join(boss.arena.map) + "\n")}
    elif boss.arena.schematic and folder:
        data["arena"]["schematic"] = reference_from(folder, boss.arena)
    return dump_yaml({**{key: data[key] for key in _ORDER if key in data}, **data})


def save_boss(boss: Boss, path: Path | str) -> None:
    write_document(Path(path), dump_boss(boss, Path(path).parent))


@cache
def boss_rules() -> BossRules:
    return standard_rules(BossRules)
