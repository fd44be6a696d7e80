"""Keeps the .po files in step with the source."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

import polib

from source_texts import Text, survey

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "editor" / "translations"


def update(po: polib.POFile, texts: dict[str, Text]) -> None:
    """Adds what is new and drops what is gone. Entries are sorted, so that diffs stay small."""
    known = {entry.msgid: entry for entry in po if not entry.obsolete}
    po.clear()
    for source, text in sorted(texts.items()):
        entry = known.get(source) or polib.POEntry(msgid=source)
        if entry.msgid_plural != text.plural:
            entry = polib.POEntry(msgid=source, msgid_plural=text.plural)
            entry.msgstr_plural = {0: "", 1: ""} if text.plural else {}
        entry.occurrences = [(file, "") for file in sorted(text.files)]
        po.append(entry)


def faults(po: polib.POFile, texts: dict[str, Text]) -> Iterator[str]:
    entries = {entry.msgid: entry for entry in po if not entry.obsolete}
    for entry in po:
        if entry.obsolete or entry.msgid not in texts:
            yield f"obsolete: {entry.msgid!r}"
    for source, text in sorted(texts.items()):
        found = entries.get(source)
        if not found or not found.translated() or found.msgid_plural != text.plural:
            yield f"untranslated: {source!r}" + (f" / {text.plural!r}" if text.plural else "")
            continue
        forms = list(found.msgstr_plural.values()) or [found.msgstr]
        wanted = _fields(text.plural or source) or set()
        # A singular may spell its number out.
        allowed = (wanted, wanted - {"n"}) if text.plural else (wanted,)
        if _fields(forms[0]) not in allowed or _fields(forms[-1]) != wanted:
            yield f"other {{fields}} than the source: {source!r}"


def _fields(template: str) -> set[str] | None:
    """None if its braces do not pair up."""
    try:
        parts = list(Formatter().parse(template))
    except ValueError:
        return None
    return {f"{name}:{spec}" if spec else name for _, name, spec, _ in parts if name is not None}


def main() -> int:
    parser = argparse.ArgumentParser("scripts/translations", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only report; change no file")
    only_check = parser.parse_args().check
    found = survey(ROOT)
    problems = found.faults
    for path in sorted(FOLDER.glob("*.po")):
        po = polib.pofile(str(path), wrapwidth=100)
        if not only_check:
            update(po, found.texts)
            po.save(newline="\n")
        problems += [f"{path.name}: {fault}" for fault in faults(po, found.texts)]
    print("\n".join(problems) or f"All {len(found.texts)} texts are translated.")
    return 1 if problems else 0
