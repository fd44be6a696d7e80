"""File > Export: the open room in another format."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shiboken6 import isValid

from editor.jobs import run_job
from editor.widgets.common import show_error
from editor.widgets.create.saving import Saver, file_stem, finish_typing
from editor.widgets.exchange.tile_sheet import tile_sheet
from runtime.errors import quoted
from runtime.formats.exchange import export_room
from runtime.formats.registry import ROOM_YAML, writers_of
from runtime.i18n import tr

if TYPE_CHECKING:
    from editor.widgets.create.tab import RoomTab
    from editor.widgets.create.workspace import CreateWorkspace


def export_tab(workspace: CreateWorkspace, tab: RoomTab, saver: Saver) -> None:
    finish_typing()
    file = tab.document.snapshot()
    filters = {
        f"{tr(each.title)} (*{each.suffixes[-1]})": each.suffixes[0]
        for each in writers_of(file.room)
        if each is not ROOM_YAML
    }
    # With no suffix, so that the chosen filter gives it.
    suggested = saver.settings.folder() / file_stem(file.room.name)
    path = saver.choose_target(tr("Export the room"), suggested, filters)
    if path is None:
        return

    def done(losses: tuple[str, ...]) -> None:
        workspace.show_progress("")
        saver.settings.remember_folder(path)
        workspace.status.notify(tr("Exported {name}", name=path.name), "success")
        if losses and isValid(tab.banner):
            text = tr(
                "Exported {name}. {notes}", name=quoted(path.name), notes=" ".join(losses[:5])
            )
            tab.banner.say(text, tone="warning")

    def failed(error: Exception) -> None:
        workspace.show_progress("")
        show_error(workspace, tr("The room was not exported"), error)

    work = partial(
        export_room,
        file.room,
        path,
        images=file.images,
        comments=file.comments,
        paint_sheet=partial(tile_sheet, file.room.background, file.images),
    )
    workspace.show_progress(tr("Exporting {name}…", name=path.name))
    run_job(workspace, work, done, failed)
