"""What a server would refuse, ignore or misread in an item's file."""

from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import combinations

from runtime.checks.problem import Fix, Problem, Severity
from runtime.errors import printable, quoted
from runtime.formats.items import edits, meaning
from runtime.formats.items.materials import is_material, item_materials
from runtime.formats.items.meaning import Entry
from runtime.formats.items.sheet import KEYS, ItemSheet
from runtime.formats.items.splicing import Value
from runtime.i18n import tr
from runtime.items import enchantments
from runtime.items.definition import BOOK, SCRAP_TIERS, ConsumableType
from runtime.items.rules import WorkshopRules, standard_workshop_rules
from runtime.levels.fields import keyword, plain_number

_error = partial(Problem, severity=Severity.ERROR)
_warning = partial(Problem, severity=Severity.WARNING)
_MOST_ENTRIES = 200
_SLIP = 0.85
"""How alike a word must be to a known one to be taken for a slip."""


def check_item(sheet: ItemSheet, rules: WorkshopRules | None = None) -> list[Problem]:
    """Every problem, errors first. A fix takes the sheet and gives the mended one."""
    problems = [
        *_form(sheet),
        *_consumable(sheet),
        *_book(sheet),
        *_material(sheet),
        *_enchantments(sheet, rules or standard_workshop_rules()),
        *_values(sheet),
        *_lists(sheet),
        *_keys(sheet),
    ]
    return sorted(problems, key=lambda problem: not problem.is_error)


def _form(sheet: ItemSheet) -> Iterator[Problem]:
    if not sheet.is_tidy:
        message = tr(
            "A server would misread this file. It needs UTF-8, plain spaces, and quotes around "
            "text that begins with & or looks like a number or a switch."
        )
        yield _warning("misread", message=message, fix=Fix(tr("Tidy the file"), ItemSheet.tidy))
    if older := [entry.name for entry in meaning.entries_of(sheet) if edits.is_older(entry)]:
        names = ", ".join(printable(name[:40]) for name in older[:3]) + "…" * (len(older) > 3)
        message = tr("It is written in the older form: {names}", names=names)
        yield _warning("older-form", message=message, fix=Fix(tr("Upgrade"), edits.upgraded))


def _consumable(sheet: ItemSheet) -> Iterator[Problem]:
    stated = meaning.stated_consumable(sheet)
    if stated is None or (fault := meaning.consumable_fault(*stated)) is None:
        return
    kind, typed = stated
    tier = min(max(meaning.whole(typed) or 1, SCRAP_TIERS[0]), SCRAP_TIERS[-1])
    check, title = "consumable-tier", tr("Remove the tier")
    meant: str | None = kind
    if kind not in list(ConsumableType):
        check = "consumable-type"
        meant = _nearest(kind or keyword(sheet.word("consumable")), ConsumableType, 0.5)
        meant = meant or (ConsumableType.REPAIR_SCRAP if typed else None)
        title = tr("Use {value}", value=meant) if meant else tr("Make it an ordinary item")
    elif kind == ConsumableType.REPAIR_SCRAP:
        title = tr("Use tier {tier}", tier=tier)
    fix = Fix(title, partial(edits.with_consumable, kind=meant, tier=tier))
    yield _error(check, message=tr("The item is disabled. {cause}", cause=fault), fix=fix)


def _book(sheet: ItemSheet) -> Iterator[Problem]:
    definition = meaning.definition_of(sheet)
    if meaning.stated_consumable(sheet):
        return
    if definition.material == "BOOK" and definition.enchantments:
        message = tr("The enchanter refuses a plain BOOK; a book must be an ENCHANTED_BOOK.")
        yield _error("book-material", message=message, fix=_using("material", BOOK))
    if definition.is_book and not definition.enchantments:
        yield _warning("book-empty", message=tr("The book holds no enchantment."))
    known = filter(enchantments.is_known, definition.enchantments if definition.is_book else ())
    for first, second in combinations(known, 2):
        if enchantments.conflict(first, second):
            message = tr(
                "No item can take this book: {first} and {second} exclude each other.",
                first=enchantments.title(first),
                second=enchantments.title(second),
            )
            yield _warning("book-conflict", message=message)


def _material(sheet: ItemSheet) -> Iterator[Problem]:
    typed, material = sheet.word("material"), meaning.material_of(sheet)
    if not typed:
        message = tr("It has no material, so a server makes it a WOODEN_SWORD.")
        yield _warning("no-material", message=message, fix=_using("material", material))
    elif typed.upper() != material or not is_material(material):
        meant = material if is_material(material) else _nearest(material, item_materials(), 0.7)
        message = tr("{material} is not a material that Roomwright knows.", material=quoted(typed))
        fix = _using("material", meant) if meant else None
        yield _warning("unknown-material", message=message, fix=fix)
    if not sheet.name:
        yield _warning("no-name", message=tr("It has no name."))


def _enchantments(sheet: ItemSheet, rules: WorkshopRules) -> Iterator[Problem]:
    entries = meaning.entries_of(sheet)[:_MOST_ENTRIES]
    last = {entry.id: index for index, entry in enumerate(entries)}
    for index, entry in enumerate(entries):
        level, title = entry.level or 1, printable(enchantments.title(entry.name)[:60])
        removal = Fix(tr("Remove it"), partial(edits.without_entry, index=index))
        if not entry.sign and not enchantments.is_known(entry.name):
            yield _unknown(entry, index, removal)
        elif last[entry.id] != index:
            message = tr("{name} is listed twice, and only the last counts.", name=title)
            yield _warning("enchantment-twice", message=message, fix=removal)
        elif entry.text != f"{entry.name.replace(' ', '_')},{level}":
            message = tr(
                "{entry} is not a name, a comma and a level from 1.", entry=quoted(entry.text)
            )
            yield _warning("enchantment-level", message=message, fix=_levelling(index, level))
        elif 0 < (cap := rules.cap(entry.name)) < level:
            message = tr(
                "{name} is at level {level}, above the workshop's cap of {cap}.",
                name=title,
                level=level,
                cap=cap,
            )
            yield _warning("over-cap", message=message, fix=_levelling(index, cap))


def _unknown(entry: Entry, index: int, removal: Fix) -> Problem:
    names = {id.partition(":")[2]: meaning.written_name(id) for id in enchantments.KNOWN}
    fix = removal
    if nearest := _nearest(entry.id.rpartition(":")[2], names, 0.75):
        mend = partial(edits.with_entry, index=index, name=names[nearest], level=entry.level or 1)
        fix = Fix(tr("Use {value}", value=names[nearest]), mend)
    message = tr("{name} is not an enchantment that Roomwright knows.", name=quoted(entry.name))
    return _warning("unknown-enchantment", message=message, fix=fix)


def _values(sheet: ItemSheet) -> Iterator[Problem]:
    def one_of(choices: Iterable[str]) -> Callable[[str], tuple[bool, Value | None]]:
        return lambda text: (text.lower() in choices, _nearest(keyword(text), choices, 0.6))

    def switch(text: str) -> tuple[bool, Value | None]:
        meant = meaning.flag(text)
        return meant is not None and text.isalpha(), meant

    def weight(text: str) -> tuple[bool, Value | None]:
        number = meaning.drop_weight(text)
        is_valid = text.lower() == meaning.DYNAMIC or (number is not None and "," not in text)
        return is_valid, None if number is None else str(plain_number(number))

    # Each says whether a text is valid, and what it may have meant.
    readers: dict[str, Callable[[str], tuple[bool, Value | None]]] = {
        "isEnabled": switch,
        "soulbound": switch,
        "itemType": one_of(meaning.ITEM_TYPES),
        "scalability": one_of(meaning.SCALABILITIES),
        "level": lambda text: (meaning.whole(text) is not None, None),
        "dropWeight": weight,
    }
    for key, read in readers.items():
        is_valid, meant = read(sheet.word(key))
        if (value := sheet.get(key)) is not None and not is_valid:
            message = tr(
                "{key} cannot be {value}, so a server ignores it.", key=key, value=quoted(value)
            )
            yield _warning("bad-value", message=message, fix=_using(key, meant))


def _lists(sheet: ItemSheet) -> Iterator[Problem]:
    for key in ("lore", "enchantments", "potionEffects"):
        value = sheet.get(key) or []
        if not isinstance(value, list) or any(isinstance(each, dict | list) for each in value):
            message = tr("{key} must be a list of texts, or a server drops it.", key=key)
            fix = Fix(tr("Make it a list"), partial(_having, key, sheet.lines(key)))
            yield _warning("not-a-list", message=message, fix=fix)


def _keys(sheet: ItemSheet) -> Iterator[Problem]:
    missing = {key.lower(): key for key in KEYS if key not in sheet.source.tree}
    for typed in list(sheet.source.tree)[:_MOST_ENTRIES]:
        if "." not in typed and (nearest := _nearest(typed.lower(), missing, _SLIP)):
            key = missing.pop(nearest)
            message = tr(
                "A server ignores {typed}; the key is {key}.", typed=quoted(typed), key=key
            )
            rename = partial(ItemSheet.renamed, old=typed, new=key)
            yield _warning("misspelt-key", message=message, fix=Fix(tr("Rename it"), rename))


def _nearest(word: str, known: Iterable[str], likeness: float) -> str | None:
    return next(iter(get_close_matches(word[:60], list(map(str, known)), 1, likeness)), None)


def _using(key: str, value: Value | None) -> Fix:
    shown = str(value).lower() if isinstance(value, bool) else value
    title = tr("Remove it") if value is None else tr("Use {value}", value=shown)
    return Fix(title, partial(_having, key, value))


def _having(key: str, value: Value | None, sheet: ItemSheet) -> ItemSheet:
    return sheet.having(key, value)


def _levelling(index: int, level: int) -> Fix:
    title = tr("Use level {level}", level=level)
    return Fix(title, partial(edits.with_level, index=index, level=level))
