import pytest
from PySide6.QtCore import QLocale

from editor.jobs import stop_workers
from editor.translations import install_language
from editor.translations.qt import translate_qt


@pytest.fixture
def speak(qapp, monkeypatch):
    """Sets the language as the application does at its start."""
    translators, locale = [], QLocale()

    def start_in(language):
        monkeypatch.setenv("ROOMWRIGHT_LANGUAGE", language)
        install_language()
        stop_workers()  # They keep the language that they started in.
        translators.append(translate_qt(qapp))

    yield start_in
    start_in("en")
    QLocale.setDefault(locale)
    for translator in filter(None, translators):
        qapp.removeTranslator(translator)
