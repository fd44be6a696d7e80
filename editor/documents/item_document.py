"""An open item or book, its file and its problems."""

import base64
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from editor.documents.base import Change, Document, Step
from editor.documents.checked import CheckedStanding
from editor.documents.level_file import LevelFile, fingerprint
from runtime.checks import Problem
from runtime.errors import InputError
from runtime.formats.items import ITEM_SUFFIX, load_item, save_item
from runtime.formats.items.sheet import ItemSheet


class ItemFile(LevelFile[ItemSheet]):
    kind = "item"
    suffix = ITEM_SUFFIX

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.of_sheet(load_item(path), path)

    @classmethod
    def of_sheet(cls, sheet: ItemSheet, path: Path) -> Self:
        return cls(sheet, path=path, fingerprint=fingerprint(sheet.data))

    @property
    def can_be_saved_back(self) -> bool:
        return True

    def write(self, path: Path) -> Self:
        save_item(self.level, path)
        return replace(self, path=path, fingerprint=fingerprint(self.level.data))

    def as_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "file": base64.b64encode(self.level.data).decode()}

    @classmethod
    def of_json(cls, stored: dict[str, Any]) -> Self:
        sheet = ItemSheet(base64.b64decode(stored["file"]))
        _ = sheet.source  # A damaged copy is refused here, not in its tab.
        return cls(sheet)


class ItemDocument(Document[ItemSheet]):
    def __init__(self, file: ItemFile, unsaved: bool = False) -> None:
        super().__init__(file, unsaved)
        self._sheet = file.level

    @property
    def level(self) -> ItemSheet:
        return self._sheet

    def edit(
        self, title: str, change: Callable[[ItemSheet], ItemSheet], merge: object = None
    ) -> bool:
        """Steps in a row with an equal `merge` key become one."""

        def describe(old: ItemSheet, new: ItemSheet) -> str | None:
            return None if old == new else title

        try:
            new = change(self._sheet)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        if new != self._sheet:
            self.undo_stack.push(Step(describe, self._show, self._sheet, new, merge))
        return True

    def _show(self, sheet: ItemSheet) -> None:
        self._sheet = sheet
        self.changed.emit(Change.ROOM | Change.SETTLED)


class ItemStanding(CheckedStanding):
    def _check(self) -> Callable[[], list[Problem]]:
        from editor.profiles.own_rules import own_workshop
        from runtime.checks.items import check_item

        return partial(check_item, self._document.level, own_workshop().rules)
