"""Qt's own words: its dialogs, its context menus and the names of keys."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from editor.translations import current_language


def translate_qt(app: QCoreApplication) -> QTranslator | None:
    """Makes Qt speak the language that is installed, whatever the system's is."""
    language = current_language()
    if not QLocale().name().startswith(language):
        QLocale.setDefault(QLocale(language))
    if language == "en":
        return None
    translator = QTranslator(app)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{language}", folder):
        app.installTranslator(translator)
    return translator
