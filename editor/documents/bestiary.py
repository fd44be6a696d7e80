"""The user's own monster types, which every room's palette offers."""

from PySide6.QtCore import QObject, Signal

from editor.documents.document import Change, RoomDocument
from editor.documents.level_file import fingerprint_of
from editor.documents.room_file import RoomFile
from editor.folders import data_folder, make_folder
from runtime.errors import InputError
from runtime.formats.bestiary_yaml import bestiary_from, dump_bestiary, pen_of
from runtime.formats.files import write_atomically, write_document
from runtime.formats.images import image_names, image_path, read_images
from runtime.formats.text.comments import Comment, comments_of, with_comments
from runtime.formats.text.source import Source
from runtime.i18n import tr
from runtime.levels.edit.types import Bestiary, adopt_type, set_type
from runtime.levels.room import Room


class OwnBestiary(QObject):
    """Edited through `document`, like a room and with the same undo, and saved after each edit."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = data_folder() / "bestiary.yaml"
        self.document = RoomDocument(RoomFile(pen_of({})))
        self.unreadable: str | None = None
        """Why the file cannot be read. It is then never written."""
        self.unsaved: str | None = None
        """Why the last edit is not on disk."""
        self._stored = self.document.room
        self._fingerprint = ""
        self._comments: tuple[Comment, ...] = ()
        self.document.changed.connect(self._follow)
        self.refresh()

    @property
    def types(self) -> Bestiary:
        return self.document.room.monsters

    def refresh(self) -> None:
        """Takes what another window or a text editor has written since."""
        fingerprint = fingerprint_of(self.path)
        try:
            if not self._exists():
                self.unreadable, self._fingerprint = None, ""
            elif self.unreadable or not fingerprint or fingerprint != self._fingerprint:
                self._read(fingerprint)
        except InputError as error:
            self.unreadable = str(error)
        self.changed.emit()

    def save(self) -> None:
        room = self.document.room
        try:
            if self._exists() and (
                self.unreadable or fingerprint_of(self.path) != self._fingerprint
            ):
                raise InputError(tr("another program has changed it"), str(self.path))
            make_folder(self.path.parent)
            self._write_images(room)
            write_document(self.path, with_comments(dump_bestiary(room.monsters), self._comments))
        except InputError as error:
            self.unsaved = str(error)
        else:
            self._stored, self._fingerprint, self.unsaved = room, fingerprint_of(self.path), None
        self.changed.emit()

    def _exists(self) -> bool:
        try:
            return self.path.exists()
        except OSError:
            return True  # It may, in a folder that cannot be entered.

    def _read(self, fingerprint: str) -> None:
        source = Source.read(self.path)
        room = self._stored = pen_of(bestiary_from(source))
        self._fingerprint, self._comments = fingerprint, comments_of(source)
        self.unreadable = self.unsaved = None
        self.document.reload(RoomFile(room, read_images(room, self.path.parent)))
        # Undoing a reload would write over what was just read.
        self.document.undo_stack.clear()

    def _write_images(self, room: Room) -> None:
        images = self.document.images
        for name in image_names(room):
            target = image_path(self.path.parent, name)
            if name in images and target and not target.exists():
                make_folder(target.parent)
                write_atomically(target, images[name])

    def _follow(self, change: Change) -> None:
        if change & Change.TYPES:
            if self.document.room != self._stored or self.unsaved:
                self.save()
            else:
                self.changed.emit()


def copy_type(room: Room, source: Bestiary, name: str, as_name: str) -> Room:
    """Defines `as_name` as a type from elsewhere, whose child comes with it."""
    monster = source[name]
    if monster.children:
        room, child = adopt_type(room, source, monster.children.type)
        monster = monster.changed(children=monster.children.changed(type=child))
    return set_type(room, as_name, monster)
