"""Blocks on the clipboard, as a Sponge file, so that they pass between windows."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from editor.jobs import wait_for
from runtime.errors import InputError
from runtime.formats.schematic import dump_schematic, parse_schematic
from runtime.i18n import tr
from runtime.levels.schematic.model import Schematic

MIME_TYPE = "application/x-roomwright-blocks"

# The file has only air for the cells that were outside the selection; this has the difference.
_last_copy: dict[bytes, Schematic] = {}


def copy_to_clipboard(clip: Schematic) -> None:
    data = wait_for(lambda: dump_schematic(clip).data)
    _last_copy.clear()
    _last_copy[data] = clip
    content = QMimeData()
    content.setData(MIME_TYPE, data)
    QGuiApplication.clipboard().setMimeData(content)


def clip_on_clipboard() -> Schematic:
    """Raises InputError if there is none."""
    content = QGuiApplication.clipboard().mimeData()
    if content is None or not content.hasFormat(MIME_TYPE):
        raise InputError(tr("The clipboard holds no blocks."))
    data = bytes(content.data(MIME_TYPE).data())
    return _last_copy.get(data) or wait_for(lambda: parse_schematic(data, tr("clipboard")))
