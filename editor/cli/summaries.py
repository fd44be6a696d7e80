"""What `info` says of each kind of file."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from editor.cli.support import output
from editor.cli.support.opening import tell
from runtime.engine.numbers.units import MILLI, clock, ticks
from runtime.engine.replay import SURVIVORS, Replay
from runtime.formats.items.sheet import ItemSheet
from runtime.formats.registry import Content
from runtime.formats.replay_json import REPLAY_SUFFIX
from runtime.formats.ruleset_yaml import standard_rules
from runtime.formats.schematic import format_of
from runtime.formats.schematic.kept import dialect_of
from runtime.i18n import tr, trn
from runtime.levels.boss import Boss
from runtime.levels.fields import plain_number
from runtime.levels.fight import attack_title, phase_title
from runtime.levels.hashing import content_hash, gameplay_hash
from runtime.levels.room import Room
from runtime.levels.ruleset import ModeRules, Ruleset, ruleset_hash
from runtime.levels.schematic.model import Purpose, Schematic
from runtime.modes.boss.encounter import Variant, arena_room, echoes, rarity_named
from runtime.modes.dungeon.scaling import scaled_attack, scaled_damage, scaled_life

_MOST_BLOCKS_SHOWN = 15


def describe(content: Content, file: Path, ruleset: Ruleset, round: int | None) -> None:
    match content:
        case Room():
            _describe_room(content, ruleset, round or ruleset.test.round)
        case Replay() if content.mode == SURVIVORS:
            from editor.cli.survivors.replay_summary import describe_run

            describe_run(content, file.name.removesuffix(REPLAY_SUFFIX))
        case Replay():
            _describe_replay(content, file.name.removesuffix(REPLAY_SUFFIX))
        case Ruleset():
            _describe_ruleset(content)
        case ModeRules():
            _describe_rules(content)
        case Schematic():
            _describe_schematic(content, file)
        case ItemSheet():
            from editor.cli.item_summary import describe_item

            describe_item(content)


def _points(thousandths: int) -> int | float:
    # Late rounds outgrow a float's digits, so a whole number never passes through one.
    whole, fraction = divmod(thousandths, MILLI)
    return thousandths / MILLI if fraction and whole < 2**53 else whole


def _describe_room(room: Room, ruleset: Ruleset, round: int) -> None:
    types = {
        name: {
            "attack": _points(scaled_attack(monster, ruleset, round)),
            "life": _points(scaled_life(monster, ruleset, round)),
        }
        for name, monster in room.monsters.items()
    }
    gameplay = gameplay_hash(room)
    output.answer(
        {
            "kind": room.kind,
            "name": room.name,
            "format": room.format,
            "background": room.background,
            "size": [room.width, room.height],
            "walls": room.wall_count,
            "bonuses": len(room.bonuses),
            "groups": len(room.groups),
            "monsters": room.monster_count,
            "gameplay_hash": gameplay,
            "content_hash": content_hash(room),
            "round": round,
            "monster_types": types,
        }
    )
    output.facts(
        [
            (tr("Room"), room.name),
            (tr("Galaxy"), room.background),
            (tr("Size"), f"{room.width}x{room.height}"),
            (tr("Walls"), room.wall_count),
            (tr("Bonuses"), len(room.bonuses)),
            (tr("Groups"), len(room.groups)),
            (tr("Monsters"), room.monster_count),
            (tr("Gameplay hash"), gameplay),
        ]
    )
    if types:
        output.say()
        output.table(
            [tr("Type at round {round}", round=round), tr("Attack"), tr("Life")],
            [(name, stats["attack"], stats["life"]) for name, stats in types.items()],
        )


def describe_boss(boss: Boss, variant: Variant, ruleset: Ruleset, round: int) -> None:
    room = arena_room(boss, variant)
    [monster] = room.monsters.values()
    life, gameplay = _points(scaled_life(monster, ruleset, round)), gameplay_hash(room)
    phases = monster.fight.phases if monster.fight else ()
    attacks = [
        {
            "phase": phase_title(boss, p),
            "name": attack_title(phase, a),
            "shape": attack.shape.type,
            "warning": plain_number(attack.warning),
            "damage": _points(scaled_damage(attack.damage, ruleset, round)),
            "every": plain_number(phase.every),
        }
        for p, phase in enumerate(phases)
        for a, attack in enumerate(phase.attacks)
    ]
    wave, rarity = variant.wave or boss.wave, rarity_named(boss, variant.rarity).name
    drops = echoes(boss, variant)
    output.answer(
        {
            "kind": boss.kind,
            "name": boss.name,
            "format": boss.format,
            "size": [room.width, room.height],
            "life": life,
            "round": round,
            "wave": wave,
            "tributes": variant.tributes,
            "rarity": rarity or None,
            "echoes": drops,
            "phases": [phase_title(boss, p) for p in range(len(phases))],
            "attacks": attacks,
            "gameplay_hash": gameplay,
        }
    )
    facts = [
        (tr("Boss"), boss.name),
        (tr("Arena"), f"{room.width}x{room.height}"),
        (tr("Life"), life),
        (tr("Wave level"), wave),
        (tr("Tributes"), variant.tributes),
        (tr("Rarity"), rarity),
        (tr("Echoes"), drops[1] and "–".join(map(str, dict.fromkeys(drops)))),
        (tr("Gameplay hash"), gameplay),
    ]
    output.facts(fact for fact in facts if fact[1])
    if attacks:
        output.say()
        output.table(
            [tr("Phase"), tr("Attack"), tr("Shape"), tr("Warning"), tr("Damage"), tr("Every")],
            [list(attack.values()) for attack in attacks],
        )


def _describe_schematic(schematic: Schematic, file: Path) -> None:
    from runtime.checks.structure import oddities
    from runtime.levels.schematic.hashing import schematic_hash

    blocks: Counter[str] = Counter()
    for state, count in sorted(schematic.counts.items()):
        if not state.is_air:
            blocks[state.name] += count
    chests = sum(count for state, count in schematic.counts.items() if state.is_chest)
    warnings = [problem.message for problem in oddities.check(schematic)]
    name, digest = schematic.name or file.stem, schematic_hash(schematic)
    output.answer(
        {
            "kind": schematic.kind,
            "name": name,
            "format": dialect_of(schematic),
            "size": schematic.size,
            "non_air": blocks.total(),
            "chests": chests,
            "block_entities": len(schematic.block_entities),
            "entities": len(schematic.entities),
            "regions": [region.name for region in schematic.regions],
            "anchor": schematic.anchor,
            "purpose": schematic.purpose,
            "world": schematic.world,
            "data_version": schematic.data_version,
            "content_hash": digest,
            "warnings": warnings,
            "blocks": dict(blocks.most_common()),
        }
    )
    facts: list[tuple[str, object]] = [
        (tr("Schematic"), name),
        (tr("Format"), format_of(schematic)),
        (tr("Data version"), schematic.data_version),
        (tr("Size"), "x".join(map(str, schematic.size))),
        (tr("Anchor"), ",".join(map(str, schematic.anchor))),
        (tr("Purpose"), "" if schematic.purpose is Purpose.OTHER else schematic.purpose),
        (tr("World"), schematic.world or ""),
        (tr("Regions"), len(schematic.regions) or ""),
        (tr("Blocks"), blocks.total()),
        (tr("Chests"), chests),
        (tr("Block entities"), len(schematic.block_entities)),
        (tr("Entities"), len(schematic.entities)),
        (tr("Content hash"), digest),
    ]
    output.facts(fact for fact in facts if fact[1] != "")
    if blocks:
        output.say()
        output.table([tr("Block"), tr("Count")], blocks.most_common(_MOST_BLOCKS_SHOWN))
    if (more := len(blocks) - _MOST_BLOCKS_SHOWN) > 0:
        output.say(trn("And {n} more kind of block.", "And {n} more kinds of block.", more))
    tell(file, warnings)


def _describe_replay(replay: Replay, name: str) -> None:
    header = replay.model_dump(
        mode="json", exclude={"loadouts", "choices", "checkpoints", "inputs"}
    )
    output.answer({**header, "name": name, "party": len(replay.loadouts)})
    output.facts(
        [
            (tr("Replay"), name),
            (tr("Mode"), replay.mode),
            (
                tr("Declared pilot"),
                f"{replay.pilot} ({replay.bot})" if replay.bot else replay.pilot,
            ),
            (tr("Declared outcome"), replay.outcome),
            (tr("Time"), clock(replay.ticks)),
            (tr("Seed"), replay.seed),
            (tr("Round"), replay.round),
            (tr("Party"), len(replay.loadouts)),
            (tr("Practice"), tr("no") if replay.practice is None else tr("yes")),
            (tr("Gameplay hash"), replay.gameplay_hash),
            (tr("Ruleset hash"), replay.ruleset_hash),
        ]
    )


def _describe_rules(rules: ModeRules) -> None:
    values = rules.model_dump(mode="json")
    standard = dict(_leaves(standard_rules(type(rules)).model_dump(mode="json")))
    changes = [
        (key, standard.get(key), value)
        for key, value in _leaves(values)
        if key != "name" and standard.get(key) != value
    ]
    output.answer({**values, "changed": [key for key, _, _ in changes]})
    output.facts([(tr("Ruleset"), rules.name), (tr("Mode"), rules.mode)])
    output.say()
    if changes:
        output.table([tr("Key"), tr("Standard rules"), tr("This file")], changes)
    else:
        output.say(tr("Every value is the standard one."))


def _leaves(tree: dict[str, Any], above: str = "") -> Iterator[tuple[str, object]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{above}{key}.")
        else:
            yield above + key, value


def _describe_ruleset(ruleset: Ruleset) -> None:
    digest = ruleset_hash(ruleset)
    output.answer({**ruleset.model_dump(mode="json"), "ruleset_hash": digest})
    output.facts(
        [
            (tr("Ruleset"), ruleset.name),
            (tr("Mode"), ruleset.mode),
            (tr("Test round"), ruleset.test.round),
            (tr("Time limit"), clock(ticks(ruleset.test.time_limit))),
            (tr("Growth per round"), plain_number(ruleset.rounds.growth)),
            (tr("Ruleset hash"), digest),
        ]
    )
