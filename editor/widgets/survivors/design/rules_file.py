"""Writes a ruleset as a designer would: its preset, then only what differs from that."""

from typing import Any

from runtime.formats.room_yaml import dump_yaml
from runtime.formats.ruleset_yaml import rules_from
from runtime.formats.text.source import Source
from runtime.modes.survivors.rules import SurvivorsRules, survivors_rules

_HEADING = {"format", "kind", "mode", "preset"}


def departures(rules: SurvivorsRules) -> dict[str, Any]:
    """From its preset."""
    own, usual = (
        each.model_dump(mode="json", exclude={"name"})
        for each in (rules, survivors_rules(rules.preset))
    )
    return _unlike(own, usual)


def count_departures(tree: Any) -> int:
    return sum(map(count_departures, tree.values())) if isinstance(tree, dict) else 1


def dump_departures(rules: SurvivorsRules) -> bytes:
    return dump_yaml(rules.model_dump(mode="json", include=_HEADING) | departures(rules))


def parse_rules(text: str) -> SurvivorsRules:
    return rules_from(Source.parse(text.encode(), "ruleset"), SurvivorsRules)


def _unlike(own: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _unlike(value, usual[key]) if isinstance(usual.get(key), dict) else value
        for key, value in own.items()
        if value != usual.get(key)
    }
