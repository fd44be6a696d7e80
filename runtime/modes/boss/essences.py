"""Which boss drops each essence."""

from collections.abc import Sequence
from dataclasses import dataclass

from runtime.formats.boss_yaml import boss_rules
from runtime.levels.boss import Boss
from runtime.levels.fields import keyword
from runtime.levels.summoning import LootKind


@dataclass(frozen=True)
class EssenceSources:
    id: str
    family: str | None
    """None for one that a boss drops but the ruleset does not list."""
    bosses: tuple[Boss, ...]
    """With none, the essence is still to be created."""


def essence_table(bosses: Sequence[Boss]) -> list[EssenceSources]:
    """The ruleset's essences in its order, then any others that these bosses drop."""
    families: dict[str, str | None] = {keyword(e.id): e.family for e in boss_rules().essences}
    drops = [(boss, _essences_of(boss)) for boss in bosses]
    for _, ids in drops:
        families |= {each: None for each in ids if each not in families}
    return [
        EssenceSources(each, family, tuple(boss for boss, ids in drops if each in ids))
        for each, family in families.items()
    ]


def _essences_of(boss: Boss) -> list[str]:
    return [keyword(d.id) for d in boss.loot if d.kind is LootKind.ESSENCE and d.chance > 0]
