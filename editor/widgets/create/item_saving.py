"""Saving an item. Its file's name is its id, and its usual place is the user's library."""

from contextlib import suppress
from typing import Any

from editor.documents.base import Document
from editor.folders import items_folder, make_folder
from editor.widgets.common import show_error
from editor.widgets.create.saving import Saver, file_stem, finish_typing
from runtime.errors import InputError, quoted
from runtime.formats.items import ITEM, ITEM_SUFFIX
from runtime.i18n import tr


class ItemSaver(Saver):
    def save_as(self, document: Document[Any]) -> bool:
        finish_typing()
        sheet = document.level
        if document.path is None:
            with suppress(InputError):
                make_folder(items_folder())
        name = (sheet.id or file_stem(sheet.name, "item")) + ITEM_SUFFIX
        filters = {tr("EliteMobs items") + " (*.yml *.yaml)": ITEM_SUFFIX}
        path = self.choose_target(tr("Save"), document.path or items_folder() / name, filters)
        if path is not None and not ITEM.names(path):
            cause = tr("An item's file ends in .yml, and {name} does not.", name=quoted(path.name))
            show_error(self._parent, tr("Not saved"), cause)
            return False
        return path is not None and self._write(document, path.absolute())
