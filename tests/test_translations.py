from importlib import import_module
from pathlib import Path

import polib
import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module("po_files")


def read(source):
    found = import_module("source_texts").Survey()
    found.read(source, "a.py")
    return found


def test_every_text_is_marked_and_translated(tool):
    found = tool.survey(ROOT)
    faults = found.faults + list(tool.faults(polib.pofile(str(tool.FOLDER / "fr.po")), found.texts))
    assert not faults, "Run scripts/translations:\n" + "\n".join(faults)


@pytest.mark.parametrize(
    "source",
    [
        'tr(f"Hello {name}")',
        'tr("Hello " + name)',
        'tr("Hello {}".format(name))',
        'tr("Yes" if sure else "No")',
        'trn("{n} cat", cats, 2)',
        "mark(title)",
        'self.tr("Hello")',
        'label("Hello")',
        'box.setText(f"{count} cats")',
        'QLineEdit(placeholderText="Name")',
        'icon_button("close", "Close")',
        'tabs.addTab(page, "One" if first else tr("Two"))',
    ],
)
def test_text_that_would_stay_english_is_a_fault(tool, source):
    assert len(read(source).faults) == 1


def test_lookups_roles_and_symbols_are_no_fault(tool):
    source = 'label(tr(WORDS[x]), "muted"); tr(field.title or ""); box.setText(f"{w} × {h}")'
    assert read(source).faults == []


def test_updating_keeps_translations_and_names_what_is_left(tool):
    texts = read('tr("Hi {name}"); mark("Wall"); trn("{n} cat", "{n} cats", 2)').texts
    po = polib.POFile()
    for source, french in (("Hi {name}", "Salut {nom}"), ("Wall", "Mur"), ("Old", "Vieux")):
        po.append(polib.POEntry(msgid=source, msgstr=french))
    left = ["other {fields} than the source: 'Hi {name}'", "untranslated: '{n} cat' / '{n} cats'"]
    assert list(tool.faults(po, texts)) == ["obsolete: 'Old'", *left]
    tool.update(po, texts)
    assert list(tool.faults(po, texts)) == left
    assert po.find("Wall").msgstr == "Mur"
