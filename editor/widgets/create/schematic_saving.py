"""Saves and exports a schematic, and says first what the format would leave out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from editor.documents.base import Document
from editor.documents.schematic_document import SchematicDocument
from editor.jobs import wait_for
from editor.widgets.common import ask, show_error
from editor.widgets.create.saving import Saver, file_stem, finish_typing
from runtime.errors import InputError, quoted
from runtime.formats.base import Format, Written
from runtime.formats.files import write_atomically
from runtime.formats.registry import writers_of
from runtime.formats.schematic import dump_schematic, format_for
from runtime.i18n import tr, trn
from runtime.levels.schematic.model import Schematic

if TYPE_CHECKING:
    from editor.widgets.create.tab import SchematicTab
    from editor.widgets.create.workspace import CreateWorkspace

ResultT = TypeVar("ResultT")

_PNG = ".png"
_MOST_LOSSES = 12


class SchematicSaver(Saver):
    _chosen: Format | None = None
    """The format that "Save as" asked for."""

    def save_as(self, document: Document[Any]) -> bool:
        assert isinstance(document, SchematicDocument)
        finish_typing()
        own, formats = document.file.format, _formats(document)
        suggested = document.path or self._beside(document, own.suffixes[0])
        if (path := self.choose_target(tr("Save"), suggested, _suffixes(formats))) is None:
            return False
        try:
            self._chosen = self._format_for(document, path, formats)
        except InputError as error:
            show_error(self._parent, tr("Not saved"), error)
            return False
        return self._write(document, path.absolute())

    def export(self, document: SchematicDocument) -> Path | None:
        """Writes a copy in any format, or a picture. The tab keeps its own file."""
        finish_typing()
        document.cancel_drag()
        formats, level = _formats(document), document.level
        filters = {**_suffixes(formats), f"{tr('Picture')} (*{_PNG})": _PNG}
        # With no suffix, so that the chosen filter gives it.
        path = self.choose_target(tr("Export the schematic"), self._beside(document, ""), filters)
        if path is None:
            return None
        try:
            if path.suffix.lower() == _PNG:
                data = self._wait(path, partial(_picture, level))
            elif written := self._encode(level, path, self._format_for(document, path, formats)):
                data = written.data
            else:
                return None
        except InputError as error:
            show_error(self._parent, tr("Not exported"), error)
            return None
        return self._export(path, data)

    def export_table(self, document: SchematicDocument, data: bytes) -> Path | None:
        suggested = self._beside(document, "_materials.csv")
        path = self.choose_target(tr("Export the materials"), suggested, {"CSV (*.csv)": ".csv"})
        return path and self._export(path, data)

    def _export(self, path: Path, data: bytes) -> Path | None:
        try:
            self._wait(path, partial(write_atomically, path, data))
        except InputError as error:
            show_error(self._parent, tr("Not exported"), error)
            return None
        self.settings.remember_folder(path)
        return path

    def _store(self, document: Document[Any], path: Path) -> bool:
        assert isinstance(document, SchematicDocument)
        document.cancel_drag()
        file = document.snapshot()
        format = self._chosen or file.format
        if format is not file.format or not document.is_stored_at(path):
            agreed = file.losses if format is file.format else ()
            if (written := self._encode(file.level, path, format, agreed)) is None:
                return False
            file = self._wait(path, partial(file.store, path, format, written))
        document.note_saved(file)
        return True

    def _encode(
        self, level: Schematic, path: Path, format: Format, agreed: tuple[str, ...] = ()
    ) -> Written | None:
        """None if the user will not lose what the format cannot hold."""
        written = self._wait(path, partial(dump_schematic, level, format))
        if not (losses := [each for each in written.losses if each not in agreed]):
            return written
        lines = [f"• {each}" for each in losses[:_MOST_LOSSES]]
        if (unlisted := len(losses) - _MOST_LOSSES) > 0:
            lines.append(trn("and {n} more", "and {n} more", unlisted))
        heading = tr(
            "As {format}, {name} cannot hold everything:",
            format=tr(format.title),
            name=quoted(path.name),
        )
        question = "\n".join([heading, "", *lines])
        answer = ask(self._parent, tr(format.title), question, tr("Write it anyway"))
        return None if answer is None else written

    def _format_for(
        self, document: SchematicDocument, path: Path, formats: Mapping[str, Format]
    ) -> Format:
        """The name decides. The filter only tells one Sponge from the other."""
        format = formats.get(self.chosen_filter, document.file.format)
        is_meant = format.names(path) or path == document.path
        return format if is_meant else format_for(document.level, path)

    def _beside(self, document: SchematicDocument, ending: str) -> Path:
        path = document.path
        stem = path.stem if path else file_stem(document.level.name, "schematic")
        return (path.parent if path else self.settings.folder()) / (stem + ending)

    def _wait(self, path: Path, work: Callable[[], ResultT]) -> ResultT:
        self._show_progress(tr("Writing {name}…", name=path.name))
        try:
            return wait_for(work)
        finally:
            self._show_progress("")


def export_schematic(workspace: CreateWorkspace, tab: SchematicTab, saver: SchematicSaver) -> None:
    if path := saver.export(tab.document):
        workspace.status.notify(tr("Exported {name}", name=path.name), "success")


def _formats(document: SchematicDocument) -> dict[str, Format]:
    """By their filters in a file dialog, its own first."""
    formats = (document.file.format, *writers_of(document.level))
    return {f"{tr(each.title)} (*{each.suffixes[0]})": each for each in formats}


def _suffixes(formats: Mapping[str, Format]) -> dict[str, str]:
    return {title: each.suffixes[0] for title, each in formats.items()}


def _picture(level: Schematic) -> bytes:
    from editor.painting.blocks.picture import schematic_picture
    from editor.painting.png import png_bytes

    return png_bytes(schematic_picture(level))
