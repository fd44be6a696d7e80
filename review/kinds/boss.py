"""Bosses: proved by a win in their arena, with no tribute and at their first rarity."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from review.kinds.base import Handler, signature_key
from review.kinds.fights import Eraser, fight_texts, fight_types, rename_sprites
from review.kinds.room import follow_on_floor
from review.records import Pin, PinKind, Thread
from runtime.analysis.boss_diff import BossDiff, diff_bosses, parts_of
from runtime.analysis.likeness import NEAR_COPY
from runtime.checks import Problem, check_boss
from runtime.errors import InputError
from runtime.formats.boss_yaml import BOSS_SUFFIX, dump_boss, parse_boss, standalone
from runtime.formats.images import Images
from runtime.i18n import tr, trn
from runtime.levels import hashing
from runtime.levels.boss import Boss
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.boss.encounter import arena_room

_MOST_KEYS = 64


class BossHandler(Handler[Boss]):
    pin_kinds = frozenset(
        {PinKind.WHOLE, PinKind.CELL, PinKind.MOMENT, PinKind.PHASE, PinKind.ATTACK}
    )

    def parse(self, data: bytes) -> Boss:
        return parse_boss(data)

    def dump(self, level: Boss) -> bytes:
        return dump_boss(standalone(level))

    def suffix(self, data: bytes) -> str:
        return BOSS_SUFFIX

    def played(self, level: Boss) -> Room:
        return arena_room(level)

    def problems(self, level: Boss, ruleset: Ruleset, images: Images | None) -> list[Problem]:
        return check_boss(level, ruleset, images)

    def gameplay_hash(self, level: Boss) -> str:
        return hashing.gameplay_hash(arena_room(level))

    def content_hash(self, level: Boss) -> str:
        return hashing.digest("roomwright.boss.1", hashing.canonical(standalone(level)))

    def summary(self, level: Boss) -> list[str]:
        rows, attacks = level.arena.rows(), sum(len(phase.attacks) for phase in level.phases)
        return [
            f"{len(rows[0])}×{len(rows)}",
            trn("{n} phase", "{n} phases", len(level.phases)),
            trn("{n} attack", "{n} attacks", attacks),
        ]

    def signature(self, level: Boss) -> Sequence[int]:
        return sorted(_patterns(level))[:_MOST_KEYS]

    def is_near_copy(self, level: Boss, other: Boss) -> bool:
        ours, theirs = _patterns(level), _patterns(other)
        return bool(ours) and len(ours & theirs) >= NEAR_COPY * len(ours | theirs)

    def place(self, pin: Pin, level: Boss) -> Pin:
        part, depth = tuple(pin.part or ()), 1 if pin.kind == PinKind.PHASE else 2
        if len(part) != depth or part not in parts_of(level):
            raise InputError(tr("this revision has no such phase or attack"))
        return Pin(PinKind(pin.kind), part=part)

    def diff(self, old: Boss, new: Boss) -> BossDiff:
        return diff_bosses(old, new)

    def follow(self, thread: Thread, diff: BossDiff) -> Thread:
        if (part := thread.pin.part) is None:
            return follow_on_floor(thread, diff)
        return replace(thread, part=diff.parts.get(part), changed=part in diff.changed_parts)

    def texts(self, level: Boss) -> Iterator[tuple[str, str]]:
        yield from fight_texts(level)
        yield from ((tr("Rarity's name"), rarity.name) for rarity in level.rarities)
        yield from ((tr("Item id"), drop.id) for drop in level.loot)
        if level.ritual:
            yield from ((tr("Site"), level.ritual.site), (tr("Piece"), level.ritual.piece))

    def without_text(self, level: Boss, text: str) -> tuple[Boss, str]:
        eraser = Eraser(text, {level.sprite, *fight_types(level)})
        data = level.model_dump(mode="json")
        eraser.swap_in_fight(data)
        eraser.swap(data, "sprite", eraser.as_sprite)
        for holder, key in (
            (data, "name"),
            (data, "background"),
            (data["ritual"], "site"),
            (data["ritual"], "piece"),
            *((rarity, "name") for rarity in data["rarities"]),
            *((drop, "id") for drop in data["loot"]),
        ):
            eraser.swap(holder, key)
        return Boss.model_validate(data), eraser.as_sprite

    def with_sprites(self, level: Boss, names: Mapping[str, str]) -> Boss:
        data = level.model_dump(mode="json")
        rename_sprites(data, names)
        return Boss.model_validate(data)


def _patterns(boss: Boss) -> set[int]:
    """Its attacks as a player sees them, whatever they are called and however hard they hit."""
    return {
        signature_key("attack", hashing.canonical(attack, {"name", "damage", "element"}))
        for phase in boss.phases
        for attack in phase.attacks
    }
