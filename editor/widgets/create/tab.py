"""One open level, with everything that looks after it."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from editor.documents.base import Document
from editor.documents.boss_document import BossDocument, BossStanding
from editor.documents.checked import CheckedStanding
from editor.documents.document import Change, RoomDocument
from editor.documents.item_document import ItemDocument, ItemStanding
from editor.documents.level_file import LevelFile
from editor.documents.proofs import ProofStore
from editor.documents.recovery import RecoveryCopy
from editor.documents.schematic_document import SchematicDocument, SchematicStanding
from editor.documents.standing import Standing
from editor.documents.watcher import DiskWatcher
from editor.painting.camera import Camera
from editor.widgets.boss.viewpoint import Viewpoint
from editor.widgets.common import Banner, button, column, framed
from editor.widgets.schematic.viewpoint import LayerView
from runtime.i18n import tr
from runtime.levels.ruleset import Ruleset


class Tab(QObject):
    standing: Standing | CheckedStanding

    save_requested = Signal(bool)
    """Whether to ask where."""

    def __init__(
        self,
        document: Document[Any],
        origin: Path | None = None,
        recovered_from: Path | None = None,
    ) -> None:
        """`origin` is the sample or the imported file that a room with no path came from."""
        super().__init__()
        self.document = document
        self.origin = origin
        self.camera: Camera | None = None
        """How it was last looked at; None while it fits the view."""
        self.banner = Banner()
        self.notices = framed(column(self.banner))
        self._recovery = RecoveryCopy(document, recovered_from)
        self._recovery.failed.connect(self._warn_of_no_recovery)
        self._warned = False
        self._watcher = watcher = DiskWatcher(document)
        watcher.reloaded.connect(self._tell_of_reload)
        watcher.conflicted.connect(self._offer_reload)
        watcher.lost.connect(self._offer_saving)
        watcher.returned.connect(self.banner.hide)
        document.changed.connect(self._retire_notice)

    @property
    def source(self) -> Path | None:
        """The file that opens it."""
        return self.document.path or self.origin

    def close(self) -> None:
        self._recovery.discard()
        self.document.changed.disconnect(self._retire_notice)
        # Not the document: the editor holds it until another comes to the front.
        for helper in (self.notices, self._recovery, self._watcher):
            helper.deleteLater()

    def _retire_notice(self, change: Change) -> None:
        if change == Change.FILE and not self.document.is_modified:
            self.banner.hide()

    def _tell_of_reload(self) -> None:
        self.banner.say(tr("The file changed on disk and was reloaded. Undo takes that back."))

    def _offer_reload(self, file: LevelFile[Any]) -> None:
        def reload() -> None:
            self.document.reload(file)
            self._tell_of_reload()

        def keep() -> None:
            self.document.overrule(file)
            self.banner.hide()

        self.banner.say(
            tr("The file changed on disk, and you have unsaved edits."),
            button(tr("Reload"), reload),
            button(tr("Keep mine"), keep),
            tone="warning",
        )

    def _offer_saving(self, text: str) -> None:
        self.banner.say(
            text,
            button(tr("Save"), partial(self.save_requested.emit, False), "primary"),
            button(tr("Save as…"), partial(self.save_requested.emit, True)),
            tone="error",
        )

    def _warn_of_no_recovery(self, cause: str) -> None:
        if not self._warned:
            self._warned = True
            text = tr("No recovery copy can be kept, so save often. {cause}", cause=cause)
            self.banner.say(text, tone="warning")


class RoomTab(Tab):
    document: RoomDocument
    standing: Standing

    def __init__(
        self, document: RoomDocument, proofs: ProofStore, ruleset: Ruleset, *sources: Path | None
    ) -> None:
        super().__init__(document, *sources)
        self.standing = Standing(document, proofs, ruleset)


class BossTab(Tab):
    document: BossDocument
    standing: BossStanding

    def __init__(self, document: BossDocument, ruleset: Ruleset, *sources: Path | None) -> None:
        super().__init__(document, *sources)
        self.standing = BossStanding(document, ruleset)
        self.viewpoint = Viewpoint()


class ItemTab(Tab):
    document: ItemDocument
    standing: ItemStanding

    def __init__(self, document: ItemDocument, ruleset: Ruleset, *sources: Path | None) -> None:
        super().__init__(document, *sources)
        self.standing = ItemStanding(document, ruleset)


class SchematicTab(Tab):
    document: SchematicDocument
    standing: SchematicStanding

    def __init__(
        self, document: SchematicDocument, ruleset: Ruleset, *sources: Path | None
    ) -> None:
        super().__init__(document, *sources)
        self.standing = SchematicStanding(document, ruleset)
        self.viewpoint: LayerView | None = None
