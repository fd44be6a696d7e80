"""The theme, the language and the shortcuts. Every change is kept as it is made."""

import os

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from editor.actions import Actions
from editor.settings import Settings
from editor.theme import apply_theme
from editor.translations import LANGUAGE_VARIABLE, LANGUAGES, current_language, system_language
from editor.widgets.common import button, column, label, row, set_role
from editor.widgets.forms.inputs import ChoiceInput, Option
from editor.widgets.settings.shortcuts import ShortcutsPanel
from runtime.i18n import tr


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, actions: Actions, settings: Settings) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._settings = settings
        self.theme = ChoiceInput([Option("dark", tr("Dark")), Option("light", tr("Light"))])
        self.theme.show_values(["light" if settings.text("theme") == "light" else "dark"])
        self.theme.setAccessibleName(tr("Theme"))
        self.theme.edited.connect(self._use_theme)
        automatic = tr("System ({language})", language=LANGUAGES[system_language()])
        self.language = ChoiceInput(
            [Option("", automatic), *(Option(code, name) for code, name in LANGUAGES.items())]
        )
        chosen = settings.text("language")
        self.language.show_values([chosen if chosen in LANGUAGES else ""])
        self.language.setAccessibleName(tr("Language"))
        self.language.edited.connect(self._use_language)
        self.notice = label(wrap=True)
        self.shortcuts = ShortcutsPanel(actions)
        self.shortcuts.changed.connect(self._save)
        choices = row(
            column(label(tr("Theme"), "heading"), self.theme, spacing=4),
            column(label(tr("Language"), "heading"), self.language, spacing=4),
            spacing=16,
        )
        heading = label(tr("Shortcuts"), "heading")
        buttons = row(self.shortcuts.reset_all, None, button(tr("Close"), self.accept, "primary"))
        self.setLayout(column(choices, self.notice, 6, heading, self.shortcuts, buttons, margin=16))
        self.resize(680, min(600, self.screen().availableSize().height() - 60))
        self._save()
        self.shortcuts.search.setFocus()

    def _use_theme(self, name: str) -> None:
        self._settings.put("theme", name)
        self._save()
        if isinstance(app := QApplication.instance(), QApplication):
            apply_theme(app, name)

    def _use_language(self, code: str) -> None:
        self._settings.put("language", code)
        self._save()

    def _save(self) -> None:
        text, role = "", "accent"
        if not self._settings.sync():
            text = tr("The settings cannot be saved, so they last only until Roomwright closes.")
            role = "error"
        elif (self.language.value() or system_language()) != current_language():
            text = tr("The language changes the next time Roomwright starts.")
            if os.environ.get(LANGUAGE_VARIABLE):
                text = tr(
                    "{variable} is set, and decides the language.", variable=LANGUAGE_VARIABLE
                )
        set_role(self.notice, role).setText(text)
        self.notice.setVisible(bool(text))
