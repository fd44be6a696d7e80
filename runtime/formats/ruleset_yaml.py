"""Ruleset files. A user's file need only hold what differs from its mode's standard rules."""

from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Final, TypeVar

from runtime.errors import quoted, suggestion
from runtime.formats.text.source import Source
from runtime.i18n import tr
from runtime.levels.fields import NullText, keyword
from runtime.levels.ruleset import RULESET_FORMAT, ModeRules, Ruleset

RulesT = TypeVar("RulesT", bound=ModeRules)

MODES: Final = {
    "dungeon": "runtime.levels.ruleset:Ruleset",
    "boss": "runtime.levels.boss_rules:BossRules",
    "structures": "runtime.levels.schematic.rules:StructureRules",
    "expedition": "runtime.modes.expedition.rules:ExpeditionRules",
    "workshop": "runtime.items.rules:WorkshopRules",
    "survivors": "runtime.modes.survivors.rules:SurvivorsRules",
}
"""Each mode's model, imported on first use. Its standard values are in `rulesets/MODE.yaml`."""


def standard_path(mode: str) -> Path:
    return Path(__file__).parent.parent / "levels" / "rulesets" / f"{mode}.yaml"


STANDARD_RULESET_PATH = standard_path("dungeon")


@cache
def _standard_source(mode: str) -> Source:
    return Source.read(standard_path(mode))


def model_of(mode: str) -> type[ModeRules]:
    model: type[ModeRules] = resolve_name(MODES[mode])
    return model


def _mode_of(model: type[ModeRules]) -> str:
    return str(model.model_fields["mode"].default)


def _declared_mode(source: Source, otherwise: str) -> str:
    typed = source.tree.get("mode")
    if typed is None or isinstance(typed, NullText):
        return otherwise
    mode = keyword(typed) if isinstance(typed, str) else ""
    if mode not in MODES:
        hint = suggestion(mode, MODES)
        cause = tr("unknown value {value}; {hint}", value=quoted(typed), hint=hint)
        raise source.error(f"mode: {cause}", "mode")
    return mode


def rules_from(source: Source, model: type[RulesT]) -> RulesT:
    """The rules of one mode. A file for another mode is refused."""
    body, mode = source.body("ruleset", RULESET_FORMAT), _mode_of(model)
    if (found := _declared_mode(source, mode)) != mode:
        cause = tr("expected {wanted}, found {found}", wanted=quoted(mode), found=quoted(found))
        raise source.error(f"mode: {cause}", "mode")
    below = {**_standard_source(mode).tree, "name": Path(source.file).stem}
    return source.validate(model, {**laid_over(below, body), "mode": mode})


def any_rules_from(source: Source) -> ModeRules:
    """The rules of whichever mode the file names: the dungeon's, if it names none."""
    return rules_from(source, model_of(_declared_mode(source, "dungeon")))


def standard_rules(model: type[RulesT]) -> RulesT:
    return rules_from(_standard_source(_mode_of(model)), model)


def load_rules(path: Path | str, model: type[RulesT]) -> RulesT:
    return rules_from(Source.read(Path(path)), model)


@cache
def standard_ruleset() -> Ruleset:
    return standard_rules(Ruleset)


def ruleset_from(source: Source) -> Ruleset:
    return rules_from(source, Ruleset)


def parse_ruleset(data: bytes, file: str = "ruleset") -> Ruleset:
    return ruleset_from(Source.parse(data, file))


def load_ruleset(path: Path | str) -> Ruleset:
    return load_rules(path, Ruleset)


def dump_ruleset(ruleset: ModeRules) -> bytes:
    """Every value spelled out, as JSON, so that it reads the same when the standard changes."""
    return ruleset.model_dump_json(indent=1).encode()


def laid_over(below: Any, above: Any) -> Any:
    """Keys merge, at any depth. A list or a value replaces what is below it."""
    if not isinstance(below, dict) or not isinstance(above, dict):
        return below if above is None or isinstance(above, NullText) else above
    return {**below, **{key: laid_over(below.get(key), value) for key, value in above.items()}}
