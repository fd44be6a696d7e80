"""The lines of an item's card, in the game's colours."""

from collections.abc import Iterable
from dataclasses import replace

from runtime.i18n import tr
from runtime.items.colours import Span, spans
from runtime.items.definition import Availability, Consumable, ConsumableType, Definition
from runtime.items.enchantments import title
from runtime.items.item import Item
from runtime.levels.fields import plain_number

Line = list[Span]

_WHITE, _AQUA, _GREY, _FAINT = "#ffffff", "#55ffff", "#aaaaaa", "#80809a"
_GOLD, _RED, _BLUE, _PURPLE, _PINK = "#ffaa00", "#ff5555", "#8c9bff", "#aa00aa", "#ff55ff"
_MOST_LINES = 40
_LONGEST_LINE = 600


def card_lines(thing: Item | Definition, extra_lines: Iterable[str] = ()) -> list[Line]:
    """The name first. `extra_lines` are plain text, never codes."""
    enchantments = [
        [Span(title(id, level), _GREY if id.startswith("minecraft:") else _GOLD)]
        for id, level in thing.enchantments.items()
    ]
    lore = [_coded(line, _PURPLE, italic=True) for line in thing.lore[: _MOST_LINES + 1]]
    facts = _item_facts(thing) if isinstance(thing, Item) else _definition_facts(thing)
    if thing.consumable:
        facts.insert(0, Span(consumable_text(thing.consumable), _GOLD))
    lines = [_coded(thing.name, _AQUA if thing.enchantments else _WHITE)]
    lines += _cut(enchantments) + _cut(lore)
    for part in ([Span(text, _BLUE) for text in extra_lines], facts):
        lines += [[], *([span] for span in part)] if part else []
    return lines


def consumable_text(consumable: Consumable) -> str:
    if consumable.type is ConsumableType.REPAIR_SCRAP:
        return tr("Repair scrap, tier {tier}", tier=consumable.tier)
    return tr("Unbind scroll") if consumable.type is ConsumableType.UNBIND else tr("Lucky ticket")


def _coded(text: str, colour: str, italic: bool = False) -> Line:
    """Text that no code colours takes the game's own style."""
    return [
        span if span.colour else replace(span, colour=colour, italic=span.italic or italic)
        for span in spans(text[:_LONGEST_LINE].replace("\n", " "))
    ]


def _cut(lines: list[Line]) -> list[Line]:
    return lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], [Span("…", _GREY)]]


def _item_facts(item: Item) -> list[Span]:
    facts = []
    if item.max_durability:
        facts.append(Span(tr("Level {level}", level=plain_number(round(item.level, 1))), _WHITE))
        text = tr("Durability {left} / {full}", left=item.durability, full=item.max_durability)
        facts.append(Span(text, _RED if item.durability * 5 <= item.max_durability else _WHITE))
    if item.owner:
        facts.append(Span(tr("Bound to {name}", name=item.owner), _PINK))
    elif item.soulbound:
        facts.append(Span(tr("Binds to whoever receives it"), _PINK))
    if item.prestige:
        facts.append(Span(tr("Prestige {rank}", rank=item.prestige), _GOLD))
    return facts


def _definition_facts(definition: Definition) -> list[Span]:
    facts = []
    if definition.level:
        facts.append(Span(tr("Level {level}", level=definition.level), _WHITE))
    if definition.soulbound:
        facts.append(Span(tr("Binds to whoever receives it"), _PINK))
    if not definition.enabled:
        facts.append(Span(tr("Disabled"), _RED))
    elif definition.availability is Availability.UNIQUE:
        facts.append(Span(tr("Only from loot tables"), _FAINT))
    return [*facts, Span(definition.material.lower(), _FAINT)]
