"""Ruleset files. A user's file need only hold what differs from the standard rules."""

from functools import cache
from pathlib import Path
from typing import Any

from runtime.formats.text.source import Source
from runtime.levels.fields import NullText
from runtime.levels.ruleset import RULESET_FORMAT, Ruleset

STANDARD_RULESET_PATH = Path(__file__).parent.parent / "levels" / "rulesets" / "dungeon.yaml"


@cache
def _standard_source() -> Source:
    return Source.read(STANDARD_RULESET_PATH)


@cache
def standard_ruleset() -> Ruleset:
    return ruleset_from(_standard_source())


def ruleset_from(source: Source) -> Ruleset:
    standard = {**_standard_source().tree, "name": Path(source.file).stem}
    return source.validate(Ruleset, _laid_over(standard, source.body("ruleset", RULESET_FORMAT)))


def parse_ruleset(data: bytes, file: str = "ruleset") -> Ruleset:
    return ruleset_from(Source.parse(data, file))


def load_ruleset(path: Path | str) -> Ruleset:
    return ruleset_from(Source.read(Path(path)))


def dump_ruleset(ruleset: Ruleset) -> bytes:
    """Every value spelled out, as JSON, so that it reads the same when the standard changes."""
    return ruleset.model_dump_json(indent=1).encode()


def _laid_over(below: Any, above: Any) -> Any:
    if not isinstance(below, dict) or not isinstance(above, dict):
        return below if above is None or isinstance(above, NullText) else above
    return {**below, **{key: _laid_over(below.get(key), value) for key, value in above.items()}}
