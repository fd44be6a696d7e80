"""What the library's buttons do to the user's folder of items."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from editor.folders import items_folder, make_folder
from editor.jobs import run_job
from editor.widgets.common import Banner, ask, button, show_error
from editor.widgets.create.saving import file_stem
from runtime.errors import InputError, quoted
from runtime.formats.files import reason_for
from runtime.formats.items import ITEM_SUFFIX, edits, load_item, save_item
from runtime.formats.items.installing import Delivery, deliver, plan_delivery
from runtime.formats.items.sheet import ItemSheet
from runtime.i18n import tr, trn
from runtime.items.colours import plain
from runtime.items.library import Installed, yaml_files
from sample_levels import item_paths

_MOST_LISTED = 12


def listed(faults: list[InputError]) -> str:
    lines = [str(fault) for fault in faults[:_MOST_LISTED]]
    if (more := len(faults) - _MOST_LISTED) > 0:
        lines.append(trn("and {n} more", "and {n} more", more))
    return "\n".join(lines)


class LibraryCommands(QObject):
    written = Signal(str)
    """The folder has changed, and this id, if any, is the one to show."""
    open_requested = Signal(Path)

    def __init__(self, page: QWidget, banner: Banner) -> None:
        super().__init__(page)
        self._page = page
        self._banner = banner

    def new_item(self) -> None:
        self._new(tr("New item"), edits.new_item)

    def new_book(self) -> None:
        self._new(tr("New book"), edits.new_book)

    def edit(self, chosen: Installed) -> None:
        """A shipped one is copied first. A file of the user's that is in the way is left alone."""
        copy = items_folder() / chosen.path.name
        if not chosen.is_shipped or copy.exists():
            self.open_requested.emit(copy if chosen.is_shipped else chosen.path)
        else:
            self._write_and_open(load_item(chosen.path), copy)

    def remove(self, chosen: Installed) -> None:
        question = tr(
            "Delete {name} for good? Items that players hold already are kept.",
            name=quoted(chosen.path.name),
        )
        if ask(self._page, tr("Delete"), question, tr("Delete")) == 0:
            try:
                chosen.path.unlink(missing_ok=True)
            except OSError as error:
                self._refuse(InputError(reason_for(error), str(chosen.path)))
            self.written.emit("")

    def choose_files(self) -> None:
        filters = f"{tr('EliteMobs items')} (*.yml *.yaml);;{tr('All files')} (*)"
        if names := QFileDialog.getOpenFileNames(self._page, tr("Add files"), "", filters)[0]:
            self.add([Path(name) for name in names])

    def choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._page, tr("Add a server's folder")):
            self.add([Path(name)])

    def add(self, sources: list[Path]) -> None:
        def plan() -> Delivery:
            return plan_delivery(sources, make_folder(items_folder()))

        self._banner.say(tr("Reading the files…"))
        run_job(self, plan, self._confirm, self._refuse)

    def _confirm(self, delivery: Delivery) -> None:
        answer: int | None = 0
        if clashes := list(delivery.replacing):
            question = trn(
                "Your library has another version of {n} file: {name}.",
                "Your library has other versions of {n} files, such as {name}.",
                len(clashes),
                name=quoted(clashes[0].name),
            )
            answer = ask(self._page, tr("Add files"), question, tr("Keep mine"), tr("Replace"))
        if answer is None:
            self._banner.hide()
        else:
            work = partial(deliver, delivery, replace=answer == 1)
            run_job(self, work, partial(self._report, delivery), self._refuse)

    def _report(self, delivery: Delivery, added: int) -> None:
        parts, answers = [trn("Added {n} item.", "Added {n} items.", added)], []
        if not (added or delivery.replacing or delivery.unchanged or delivery.faults):
            parts = [tr("No item files there. A server keeps them in its customitems folder.")]
        if same := delivery.unchanged:
            parts.append(trn("{n} was there already.", "{n} were there already.", same))
        if faults := delivery.faults:
            parts.append(trn("{n} was left out.", "{n} were left out.", len(faults)))
            details = partial(show_error, self._page, tr("Add files"), listed(faults))
            answers.append(button(tr("Show why"), details))
        tone = "success" if (added or same) and not faults else "warning"
        self._banner.say(" ".join(parts), *answers, tone=tone)
        self.written.emit(next((path.stem for path in delivery.new), ""))

    def _new(self, heading: str, make: Callable[[str], ItemSheet]) -> None:
        name, accepted = QInputDialog.getText(self._page, heading, tr("Name"), text=heading)
        if accepted:
            name = name.strip() or heading
            files = (*item_paths(), *yaml_files(items_folder(), []))
            taken, stem = {path.stem.casefold() for path in files}, file_stem(plain(name), "item")
            ids = (f"{stem}_{n}" if n > 1 else stem for n in count(1))
            id = next(id for id in ids if id not in taken)
            self._write_and_open(make(name), items_folder() / (id + ITEM_SUFFIX))

    def _write_and_open(self, sheet: ItemSheet, path: Path) -> None:
        try:
            make_folder(path.parent)
            save_item(sheet, path)
        except InputError as error:
            self._refuse(error)
        else:
            self.written.emit(path.stem)
            self.open_requested.emit(path)

    def _refuse(self, error: Exception) -> None:
        self._banner.hide()
        show_error(self._page, tr("The library was not changed"), error)
