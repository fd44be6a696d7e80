import gettext
import json
import os
import subprocess
import sys
from pathlib import Path

import polib
import pytest
from PySide6.QtWidgets import QDialogButtonBox

from editor.theme import apply_theme, colour
from editor.translations import current_language, install_language, system_language
from editor.translations.catalogue import Catalogue
from runtime.formats.room_yaml import save_room
from tests.rooms import make_room

ROOT = Path(__file__).parents[3]
FRENCH = ROOT / "editor/translations/fr.po"
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def no_locale(speak, monkeypatch):
    for name in (*LOCALE_VARIABLES, "ROOMWRIGHT_LANGUAGE"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_FR", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LANG": "de_CH", "LANGUAGE": "de:fr:en"}, "fr"),
        ({"LC_ALL": "C", "LANGUAGE": "fr"}, "en"),
    ],
)
def test_the_system_language(no_locale, monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


def test_settings_beat_the_system_and_the_variable_beats_both(no_locale, monkeypatch, app):
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    app.key("Ctrl+,")
    dialog = app.dialog()
    app.choose(dialog.language, "Français")
    assert "next time" in dialog.notice.text()
    install_language()
    assert current_language() == "fr"
    monkeypatch.setenv("ROOMWRIGHT_LANGUAGE", "en")
    install_language()
    assert current_language() == "en"


def test_the_theme_applies_at_once(app, qapp):
    app.key("Ctrl+,")
    try:
        app.choose(app.dialog().theme, "Light")
        assert app.window.grab().toImage().pixelColor(2, 400).lightness() > 200
        assert colour("text").lightness() < 60
        assert app.window.settings.text("theme") == "light"
    finally:
        apply_theme(qapp, "dark")


def test_the_catalogue_reads_as_gettext_does(tmp_path):
    po = polib.pofile(str(FRENCH), wrapwidth=30)
    po[0].flags.append("fuzzy")
    po[1].obsolete = True
    po.save_as_mofile(str(tmp_path / "fr.mo"))
    with (tmp_path / "fr.mo").open("rb") as file:
        theirs = gettext.GNUTranslations(file)
    ours = Catalogue("fr", str(po))
    for entry in po:
        if entry.msgid_plural:
            for asked in ((entry.msgid, entry.msgid_plural, count) for count in range(3)):
                assert ours.ngettext(*asked) == theirs.ngettext(*asked)
        else:
            assert ours.gettext(entry.msgid) == theirs.gettext(entry.msgid)


def test_worker_processes_and_qt_speak_french(speak, launch):
    speak("fr")
    app = launch()
    app.edit(make_room())
    assert app.checked() == ["no-monsters"]
    assert "monstre " in app.create.current.standing.problems[0].message
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text() == "Annuler"


def test_a_french_command_needs_no_qt_and_changes_only_the_prose(tmp_path):
    save_room(make_room(), tmp_path / "a.room.yaml")
    script = "import sys, editor.cli; editor.cli.main(); assert 'PySide6' not in sys.modules"

    def problem_in(language):
        done = subprocess.run(
            [sys.executable, "-c", script, "check", tmp_path / "a.room.yaml", "--json"],
            env={**os.environ, "ROOMWRIGHT_LANGUAGE": language},
            cwd=ROOT,
            capture_output=True,
            check=True,
        )
        return json.loads(done.stdout)["problems"][0]

    french = problem_in("fr")
    assert "monstre " in french["message"]
    assert (french["check"], french["severity"]) == ("no-monsters", "error")
