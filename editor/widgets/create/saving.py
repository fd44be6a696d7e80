"""Saving and closing, with the questions that keep work from being lost."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QFileDialog, QLineEdit, QWidget

from editor.documents.base import Document
from editor.settings import Settings
from editor.widgets.common import ask, show_error
from runtime.errors import InputError, quoted
from runtime.formats.registry import ROOM_YAML, format_named
from runtime.i18n import tr

_LONGEST_STEM = 60


def finish_typing() -> None:
    """Applies a value that is still being typed."""
    focus = QApplication.focusWidget()
    if isinstance(focus, QLineEdit):
        focus.editingFinished.emit()
    elif isinstance(focus, QAbstractSpinBox):
        focus.interpretText()


def file_stem(name: str, otherwise: str = "room") -> str:
    """A file name from a level's name, which may hold anything."""
    return re.sub(r"\W+", "_", name.casefold()).strip("_")[:_LONGEST_STEM] or otherwise


class Saver:
    def __init__(
        self,
        parent: QWidget,
        settings: Settings,
        show_progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._show_progress = show_progress
        self._parent = parent
        self.settings = settings
        self.chosen_filter = ""
        """In the last file dialog."""

    def remember(self, path: Path) -> None:
        self.settings.add_recent(path)
        self.settings.remember_folder(path)

    def choose_target(self, title: str, suggested: Path, suffixes: dict[str, str]) -> Path | None:
        """Asks where to write. `suffixes` maps each of the dialog's filters to its suffix."""
        name, self.chosen_filter = QFileDialog.getSaveFileName(
            self._parent, title, str(suggested), ";;".join(suffixes)
        )
        if not name:
            return None
        path = Path(name)
        if format_named(path) is None and path.suffix.lower() not in suffixes.values():
            # The dialog has only asked about the name as typed.
            suffix = suffixes.get(self.chosen_filter, next(iter(suffixes.values())))
            path = path.with_name(path.name + suffix)
            question = tr("{name} exists already. Replace it?", name=quoted(path.name))
            if path.exists() and ask(self._parent, title, question, tr("Replace")) is None:
                return None
        return path

    def save(self, document: Document[Any]) -> bool:
        finish_typing()
        if document.path is None:
            return self.save_as(document)
        if document.changed_on_disk():
            question = tr(
                "Another program has changed {name} since you opened it.",
                name=quoted(document.title),
            )
            answer = ask(self._parent, tr("Save"), question, tr("Save as…"), tr("Overwrite it"))
            if answer != 1:
                return answer == 0 and self.save_as(document)
        return self._write(document, document.path)

    def save_as(self, document: Document[Any]) -> bool:
        finish_typing()
        suffix = document.file.suffix
        suggested = document.path or self.settings.folder() / (
            file_stem(document.level.name) + suffix
        )
        filters = {tr("Rooms and bosses") + " (*.yaml *.yml)": suffix}
        path = self.choose_target(tr("Save"), suggested, filters)
        if path is not None and format_named(path) not in (ROOM_YAML, None):
            cause = tr(
                "It is saved as YAML, and {name} names another format. "
                "Use File > Export… to write that.",
                name=quoted(path.name),
            )
            show_error(self._parent, tr("Not saved"), cause)
            return False
        return path is not None and self._write(document, path.absolute())

    def may_close(self, document: Document[Any]) -> bool:
        finish_typing()
        if not document.is_modified:
            return True
        question = tr("{name} has unsaved changes. Save them?", name=quoted(document.title))
        answer = ask(self._parent, tr("Unsaved changes"), question, tr("Save"), tr("Discard"))
        return self.save(document) if answer == 0 else answer == 1

    def _write(self, document: Document[Any], path: Path) -> bool:
        try:
            if not self._store(document, path):
                return False
        except InputError as error:
            advice = tr("Nothing was overwritten, and your edits are still open.")
            show_error(self._parent, tr("Not saved"), f"{error}\n\n{advice}")
            return False
        self.remember(path)
        return True

    def _store(self, document: Document[Any], path: Path) -> bool:
        """False if the user thought better of it."""
        document.save(path)
        return True
