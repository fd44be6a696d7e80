"""The installed items and books: those that ship, and the user's own."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPixmap, QShowEvent
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QStackedWidget, QWidget

from editor.documents.watcher import FileWatcher
from editor.folders import items_folder
from editor.jobs import LatestJob
from editor.painting.items.icons import item_icon
from editor.profiles.own_rules import own_workshop
from editor.theme import icon
from editor.widgets.common import (
    Banner,
    ElidedLabel,
    EmptyState,
    allow,
    button,
    column,
    framed,
    row,
    show_error,
    tooltip,
)
from editor.widgets.forms.inputs import ChoiceInput, Option
from editor.widgets.items.library_commands import LibraryCommands, listed
from editor.widgets.items.preview import Preview
from editor.widgets.shelf import Shelf
from runtime.i18n import tr, trn
from runtime.items.colours import plain
from runtime.items.enchantments import title
from runtime.items.gear import slot_of
from runtime.items.item import Slot
from runtime.items.library import Catalogue, Installed, read_catalogue

_TILE, _PICTURE = QSize(124, 104), QSize(56, 56)
_ID = Qt.ItemDataRole.UserRole
_CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


@dataclass(frozen=True)
class _Tile:
    """All that can be worked out off the UI thread."""

    installed: Installed
    name: str
    tip: str
    picture: QImage
    text: str
    """What a search looks in."""


class LibraryPage(QWidget):
    open_requested = Signal(Path)
    changed = Signal()
    """The user's folder holds other definitions than it did."""

    def __init__(self) -> None:
        super().__init__()
        self.catalogue: Catalogue | None = None
        self._tiles: list[tuple[_Tile, QListWidgetItem]] = []
        self._wanted: str | None = None
        """The id to select once it is listed."""
        self._reading = LatestJob(self, self._take)
        self._watcher = FileWatcher(self)
        self._watcher.touched.connect(self.reload)
        self.banner, self._faults = Banner(), Banner()
        self.commands = commands = LibraryCommands(self, self.banner)
        commands.written.connect(self._follow)
        commands.open_requested.connect(self.open_requested)

        self.search = QLineEdit(placeholderText=tr("Search names, materials and enchantments"))
        self.search.setClearButtonEnabled(True)
        self.search.addAction(icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._filter)
        self.family = ChoiceInput(_families())
        self.family.setCurrentIndex(0)
        self.family.setFixedWidth(150)
        self.family.edited.connect(self._filter)
        self.shelf = Shelf(_TILE, _PICTURE)
        self.shelf.setWordWrap(True)
        self.shelf.currentItemChanged.connect(self._show_chosen)
        self.shelf.itemActivated.connect(self._edit)
        self._nothing = EmptyState("magnify", tr("No item matches. Try fewer words."))
        self._pages = QStackedWidget()
        for page in (self.shelf, self._nothing):
            self._pages.addWidget(page)
        self.preview = Preview()
        self.origin = ElidedLabel(role="muted")
        self.edit_button = button(tr("Edit"), self._edit, "primary", "pencil-outline")
        self.remove_button = button(tr("Delete…"), self._remove, "danger", "delete-outline")
        foot = column(self.origin, row(self.edit_button, self.remove_button, None), margin=12)
        side = framed(column(self.preview, foot, margin=2, spacing=0), "card")
        side.setFixedWidth(340)
        top = row(
            self.search,
            self.family,
            button(tr("New item…"), commands.new_item, glyph="sword"),
            button(tr("New book…"), commands.new_book, glyph="book-outline"),
            button(tr("Add files…"), commands.choose_files, glyph="file-plus-outline"),
            button(tr("Add a server's folder…"), commands.choose_folder, glyph="server"),
        )
        body = row(framed(column(self._pages, margin=6), "card"), side)
        self.setLayout(column(self._faults, self.banner, top, body))
        self._show_chosen()

    @property
    def chosen(self) -> Installed | None:
        tile = self.shelf.currentItem()
        return self.catalogue.entries.get(tile.data(_ID)) if self.catalogue and tile else None

    def reload(self) -> None:
        self._watcher.watch(items_folder())
        pixels = round(_PICTURE.width() * self.devicePixelRatioF())
        self._reading.request(partial(_read, pixels))

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def _follow(self, id: str) -> None:
        if id:
            self._wanted = id
            self.search.clear()
            self.family.setCurrentIndex(0)
        self.reload()

    def _take(self, found: tuple[Catalogue, list[_Tile]]) -> None:
        catalogue, tiles = found
        before, chosen, self.catalogue = self.catalogue, self.chosen, catalogue
        self._faults.hide()
        if faults := catalogue.faults:
            text = trn("{n} file cannot be read.", "{n} files cannot be read.", len(faults))
            details = partial(show_error, self, text, listed(faults))
            self._faults.say(text, button(tr("Show why"), details), tone="warning")
        if before is None or before.entries != catalogue.entries:
            self._fill(tiles, self._wanted or (chosen.definition.id if chosen else None))
            if before is not None:
                self.changed.emit()
        self._wanted = None

    def _fill(self, tiles: list[_Tile], current: str | None) -> None:
        self._tiles = []
        self.shelf.clear()
        glyphs: dict[int, QIcon] = {}
        for tile in tiles:
            if (key := tile.picture.cacheKey()) not in glyphs:
                glyphs[key] = QIcon(picture := QPixmap.fromImage(tile.picture))
                glyphs[key].addPixmap(picture, QIcon.Mode.Selected)
            shown, id = self.shelf.add(glyphs[key], tile.name), tile.installed.definition.id
            shown.setTextAlignment(_CAPTION)
            shown.setData(_ID, id)
            shown.setToolTip(tile.tip)
            self._tiles.append((tile, shown))
            if id == current:
                self.shelf.setCurrentItem(shown)
        self._filter()

    def _filter(self) -> None:
        words, family = self.search.text().casefold().split(), self.family.value()
        shown: list[QListWidgetItem] = []
        for tile, listed_as in self._tiles:
            matches = bool(family(tile.installed)) and all(word in tile.text for word in words)
            listed_as.setHidden(not matches)
            shown += [listed_as] * matches
        self._pages.setCurrentWidget(self.shelf if shown else self._nothing)
        if (current := self.shelf.currentItem()) is None or current.isHidden():
            self.shelf.setCurrentRow(self.shelf.row(shown[0]) if shown else -1)

    def _show_chosen(self) -> None:
        chosen = self.chosen
        self.preview.show_definition(chosen.definition if chosen else None)
        why_not = None if chosen else tr("Choose an item first.")
        is_shipped = chosen is not None and chosen.is_shipped
        allow(self.edit_button, why_not, tr("Edits a copy, which takes its place.") * is_shipped)
        allow(
            self.remove_button, tr("A shipped item cannot be deleted.") if is_shipped else why_not
        )
        name = chosen.path.name if chosen else ""
        owned = tr("Shipped: {file}", file=name) if is_shipped else tr("Yours: {file}", file=name)
        self.origin.setText(owned if chosen else "")

    def _edit(self) -> None:
        if chosen := self.chosen:
            self.commands.edit(chosen)

    def _remove(self) -> None:
        if chosen := self.chosen:
            self.commands.remove(chosen)


def _families() -> list[Option]:
    return [
        Option(lambda _: True, tr("Everything")),
        Option(lambda each: slot_of(each.definition), tr("Gear")),
        Option(lambda each: each.definition.is_book, tr("Books")),
        Option(lambda each: each.definition.consumable, tr("Consumables")),
        Option(lambda each: not each.is_shipped, tr("Yours")),
    ]


def _name(each: Installed) -> str:
    return " ".join(plain(each.definition.name).split())[:80] or each.definition.id


def _order(each: Installed) -> tuple[object, ...]:
    """The user's first; then gear by slot, books, and consumables by tier."""
    definition = each.definition
    use, slot = definition.consumable, [*Slot, None].index(slot_of(definition))
    kind = (2, use.type, use.tier or 0) if use else (definition.is_book, slot)
    return each.is_shipped, kind, _name(each).casefold()


def _read(pixels: int) -> tuple[Catalogue, list[_Tile]]:
    own_workshop()  # Read here, so that the preview finds them ready.
    catalogue = read_catalogue(items_folder())
    return catalogue, [_tile(e, pixels) for e in sorted(catalogue.entries.values(), key=_order)]


def _tile(each: Installed, pixels: int) -> _Tile:
    definition, name = each.definition, _name(each)
    names = (definition.name, definition.id, definition.material, *definition.lore)
    text = " ".join([*map(plain, names), *map(title, definition.enchantments)]).casefold()
    tip = tooltip(f"{name}\n{each.path.name}")
    return _Tile(each, name, tip, item_icon(definition, pixels), text)
