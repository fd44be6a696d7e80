"""The boss file, and the standard rules of boss fights."""

from functools import cache
from pathlib import Path

from runtime.formats.files import write_document
from runtime.formats.room_yaml import Block, dump_yaml
from runtime.formats.ruleset_yaml import STANDARD_RULESET_PATH
from runtime.formats.source import Source
from runtime.levels.boss import BOSS_FORMAT, Boss
from runtime.levels.boss_rules import BossRules
from runtime.levels.ruleset import RULESET_FORMAT

BOSS_SUFFIX = ".boss.yaml"

_FIRST_KEYS = {"format", "kind", "name", "life"}
_ORDER = ("format", "kind", "name", "sprite", "background", "life", "wave", "arena")


def boss_from(source: Source) -> Boss:
    return source.validate(Boss, source.body("boss", BOSS_FORMAT))


def parse_boss(data: bytes, file: str = "boss") -> Boss:
    return boss_from(Source.parse(data, file))


def load_boss(path: Path | str) -> Boss:
    return boss_from(Source.read(Path(path)))


def dump_boss(boss: Boss) -> bytes:
    """Most keys hold their default, and are left out. The same boss gives the same bytes."""
    data = boss.model_dump(mode="json", exclude_defaults=True)
    data |= boss.model_dump(mode="json", include=_FIRST_KEYS)
    if boss.arena.map:
        data["arena"] = {"map": Block("\n".join(boss.arena.map) + "\n")}
    return dump_yaml({**{key: data[key] for key in _ORDER if key in data}, **data})


def save_boss(boss: Boss, path: Path | str) -> None:
    write_document(Path(path), dump_boss(boss))


@cache
def boss_rules() -> BossRules:
    source = Source.read(STANDARD_RULESET_PATH.with_name("boss.yaml"))
    return source.validate(BossRules, source.body("ruleset", RULESET_FORMAT))
