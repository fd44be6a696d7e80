"""The File menu: making, opening, importing, saving, exporting and recovering levels."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QFileDialog

from editor.documents.item_document import ItemFile
from editor.documents.level_file import LevelFile
from editor.documents.recovery import Abandoned, abandoned_work
from editor.documents.room_file import BossFile, RoomFile, level_from
from editor.documents.schematic_file import SchematicFile
from editor.jobs import run_job
from editor.settings import Settings
from editor.widgets.common import ask, button, show_error
from editor.widgets.create.kinds import kind_of
from editor.widgets.create.new_room import NewRoomDialog
from editor.widgets.create.saving import Saver, file_stem
from editor.widgets.create.tab import RoomTab, Tab
from runtime.engine.replay import SURVIVORS, Replay
from runtime.errors import InputError, quoted
from runtime.formats.foreign.model import Project
from runtime.formats.items.sheet import ItemSheet
from runtime.formats.registry import FORMATS, foreign_reader, read_raw
from runtime.formats.replay_json import REPLAY_SUFFIX, replay_from, save_replay
from runtime.formats.room_yaml import load_room
from runtime.i18n import tr, trn
from runtime.levels.boss import Boss
from runtime.levels.hashing import gameplay_hash
from sample_levels import boss_paths, item_paths, sample_paths, schematic_paths

if TYPE_CHECKING:
    from editor.widgets.create.workspace import CreateWorkspace
    from runtime.levels.fields import Model
    from runtime.levels.schematic.model import Schematic

_MOST_SIBLINGS = 200


class FileCommands:
    def __init__(self, workspace: CreateWorkspace, settings: Settings) -> None:
        self._workspace = workspace
        self._settings = settings
        self.saver = Saver(workspace, settings)
        self._opening: list[Path] = []
        self._front: Path | None = None
        """The file to bring forward once all have opened."""

    def new(self) -> None:
        dialog = NewRoomDialog(
            self._workspace, {t.document.level.name for t in self._workspace.tabs}
        )
        dialog.accepted.connect(
            lambda: self._workspace.add_level(RoomFile(dialog.room()), beginning=tr("New room"))
        )
        dialog.open()

    def new_boss(self) -> None:
        attack = {"name": tr("Slam"), "shape": {"radius": 4}}
        phase = {"name": tr("Opening"), "every": 4, "attacks": [attack]}
        boss = Boss.model_validate({"name": tr("New boss"), "phases": [phase]})
        self._workspace.add_level(BossFile(boss), beginning=tr("New boss"))

    def new_schematic(self) -> None:
        from editor.widgets.schematic.dialogs.new import NewSchematicDialog

        dialog, beginning = NewSchematicDialog(self._workspace), tr("New schematic")
        dialog.accepted.connect(
            lambda: self._workspace.add_level(
                SchematicFile(dialog.schematic()), beginning=beginning
            )
        )
        dialog.open()

    def new_arena(self) -> None:
        from runtime.levels.schematic.edit.arena import ArenaPlan, generate_arena

        self._generate(tr("New arena"), ArenaPlan(), generate_arena)

    def new_item(self) -> None:
        from runtime.formats.items.edits import new_item

        self._workspace.add_level(ItemFile(new_item(tr("New item"))), beginning=tr("New item"))

    def new_book(self) -> None:
        from runtime.formats.items.edits import new_book

        self._workspace.add_level(ItemFile(new_book(tr("New book"))), beginning=tr("New book"))

    def raise_room(self, tab: RoomTab) -> None:
        from runtime.levels.schematic.edit.rooms import RaisePlan, raise_room

        build = partial(raise_room, tab.document.room)
        self._generate(tr("Raise into a schematic"), RaisePlan(), build)

    def choose_and_open(self) -> None:
        suffixes = (s for each in FORMATS for s in each.suffixes if s.count(".") == 1)
        patterns = " ".join(f"*{suffix}" for suffix in dict.fromkeys(suffixes))
        kinds = tr("Rooms, bosses, schematics, items, replays, Tiled and LDtk")
        filters = f"{kinds} ({patterns});;{tr('All files')} (*)"
        folder = str(self.saver.settings.folder())
        for name in QFileDialog.getOpenFileNames(self._workspace, tr("Open"), folder, filters)[0]:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        """Files open one after the other, so that a replay can follow its room."""
        path = path.resolve()
        if path not in self._opening:
            self._opening.append(path)
            if len(self._opening) == 1:
                self._open_next()

    def reopen(self, paths: list[Path], front: Path) -> None:
        """Opens those that are still there, unless the user has asked for other files."""
        if not self._opening:
            self._front = front
            for path in filter(os.path.isfile, paths):
                self.open(path)

    def saver_of(self, tab: Tab) -> Saver:
        return kind_of(tab).saver(self._workspace, self._settings, self._workspace.show_progress)

    def save(self, tab: Tab, ask_where: bool = False) -> None:
        saver = self.saver_of(tab)
        if (saver.save_as if ask_where else saver.save)(tab.document):
            self._workspace.status.notify(tr("Saved {name}", name=tab.document.title), "success")

    def why_not_export(self, tab: Tab) -> str | None:
        return None if kind_of(tab).export else tr("Open a room or a schematic first.")

    def export(self, tab: Tab) -> None:
        if export := kind_of(tab).export:
            export(self._workspace, tab, self.saver_of(tab))

    def export_proof(self, tab: RoomTab) -> None:
        if (proof := tab.standing.proof) is None:
            self._workspace.status.notify(tr("This version has not been cleared yet."))
            return
        suggested = self.saver.settings.folder() / (
            file_stem(tab.document.room.name) + REPLAY_SUFFIX
        )
        filters = {tr("Replays") + " (*.json)": REPLAY_SUFFIX}
        if path := self.saver.choose_target(tr("Export the proof"), suggested, filters):
            try:
                save_replay(proof, path)
            except InputError as error:
                show_error(self._workspace, tr("The proof was not exported"), error)

    def offer_recovery(self) -> None:
        run_job(self._workspace, lambda: list(abandoned_work()), self._offer)

    def _generate(self, title: str, plan: Model, build: Callable[[Any], Schematic]) -> None:
        from editor.widgets.schematic.dialogs.plan import PlanDialog

        def finish() -> None:
            if dialog.schematic is not None:
                file = SchematicFile(dialog.schematic)
                self._workspace.add_level(file, unsaved=True, beginning=title)

        dialog = PlanDialog(self._workspace, title, plan, build)
        dialog.accepted.connect(finish)
        dialog.open()

    def _tab_of(self, path: Path | None) -> Tab | None:
        return next((tab for tab in self._workspace.tabs if path and path == tab.source), None)

    def _open_next(self) -> None:
        path = self._opening[0]
        if tab := self._tab_of(path):
            self._workspace.bring_forward(tab)
            self._move_on()
            return
        self._workspace.show_progress(tr("Opening {name}…", name=path.name))
        run_job(self._workspace, partial(_read, path), partial(self._take, path), self._refuse)

    def _move_on(self) -> None:
        self._workspace.show_progress("")
        del self._opening[0]
        if self._opening:
            self._open_next()
            return
        front, self._front = self._tab_of(self._front), None
        if front is not None:
            self._workspace.bring_forward(front)

    def _take(self, path: Path, content: LevelFile[Any] | Replay | Project) -> None:
        if isinstance(content, Project):
            self._preview(path, content)
            return
        try:
            if isinstance(content, Replay) and content.mode == SURVIVORS:
                self._workspace.run_opened.emit(content)
            elif isinstance(content, Replay):
                self._watch(path, content)
            elif path in (sample.resolve() for sample in _samples()):
                # A sample opens as a copy, so that saving never changes the installation.
                self._workspace.add_level(replace(content, path=None), origin=path)
            elif not content.can_be_saved_back:
                self._workspace.add_level(replace(content, path=None), origin=path)
                self.saver.remember(path)
            else:
                self._workspace.add_level(content)
                self.saver.remember(path)
        finally:
            self._move_on()

    def _preview(self, path: Path, project: Project) -> None:
        from editor.widgets.exchange.import_dialog import ImportDialog

        def finish(accepted: int) -> None:
            try:
                if accepted and dialog.file is not None:
                    beginning = tr("Imported {name}", name=path.name)
                    self._workspace.add_level(dialog.file, unsaved=True, beginning=beginning)
                    self.saver.settings.remember_folder(path)
            finally:
                self._move_on()

        self._workspace.show_progress("")
        dialog = ImportDialog(self._workspace, project)
        dialog.finished.connect(finish)
        dialog.open()

    def _refuse(self, error: Exception) -> None:
        show_error(self._workspace, tr("The file cannot be opened"), error)
        self._move_on()

    def _watch(self, path: Path, replay: Replay) -> None:
        workspace = self._workspace
        fitting = (
            t
            for t in workspace.tabs
            if isinstance(t, RoomTab) and gameplay_hash(t.document.room) == replay.gameplay_hash
        )
        tab = next(fitting, None)
        if tab is None:
            places = [*self._settings.recent_files(), *sample_paths()]
            # An open room that has been edited since is no longer that version.
            skipped = {each.source for each in workspace.tabs}
            search = partial(_find_room_of, replay, path, places, skipped)
            run_job(workspace, search, partial(self._open_with, path), self._show_unwatchable)
        elif workspace.bench is not None:
            workspace.bring_forward(tab)
            workspace.bench.watch(replay)

    def _open_with(self, replay: Path, room: Path) -> None:
        self.open(room)
        self.open(replay)

    def _show_unwatchable(self, error: Exception) -> None:
        show_error(self._workspace, tr("The replay cannot be shown"), error)

    def _offer(self, found: list[Abandoned]) -> None:
        if not found:
            return
        banner = self._workspace.banner
        names = ", ".join(quoted(work.file.title) for work in found[:5])

        def restore() -> None:
            banner.hide()
            for work in found:
                twin = self._tab_of(work.file.path)
                beginning = tr("Recovered {name}", name=work.file.title)
                self._workspace.add_level(
                    work.file, unsaved=True, recovered_from=work.copy, beginning=beginning
                )
                if twin is not None and not twin.document.is_modified:
                    self._workspace.close_tab(twin)

        def discard() -> None:
            question = tr("Delete the unsaved work on {names} for good?", names=names)
            if ask(self._workspace, tr("Discard"), question, tr("Delete")) == 0:
                banner.hide()
                for work in found:
                    work.discard()

        text = trn(
            "Roomwright stopped with unsaved work on {n} level: {names}.",
            "Roomwright stopped with unsaved work on {n} levels: {names}.",
            len(found),
            names=names,
        )
        answers = button(tr("Recover"), restore, "primary"), button(tr("Discard"), discard)
        banner.say(text, *answers, tone="warning")


def _samples() -> list[Path]:
    return [*sample_paths(), *boss_paths(), *schematic_paths(), *item_paths()]


def _read(path: Path) -> LevelFile[Any] | Replay | Project:
    file = read_raw(path)
    if (foreign := foreign_reader(file)) is not None:
        content: Project | Schematic | ItemSheet = foreign(file)
        if isinstance(content, ItemSheet):
            return ItemFile.of_sheet(content, path)
        return content if isinstance(content, Project) else SchematicFile.of_raw(file, content)
    source = file.source
    if source.kind == "replay":
        return replay_from(source)
    return level_from(source, file.data, path)


def _find_room_of(
    replay: Replay, path: Path, places: list[Path], skipped: set[Path | None]
) -> Path:
    """Looks beside the replay, then in other places."""
    for candidate in [*sorted(path.parent.glob("*.y*ml"))[:_MOST_SIBLINGS], *places]:
        with suppress(InputError):
            is_free = candidate.resolve() not in skipped
            if is_free and gameplay_hash(load_room(candidate)) == replay.gameplay_hash:
                return candidate
    cause = tr(
        "no room beside it, in the recent files or among the samples is the version that it was "
        "played on; open that version first"
    )
    raise InputError(cause, str(path))
