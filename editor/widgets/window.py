"""The main window: the rail of workspaces, the menus and the status bar."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QMainWindow,
    QMessageBox,
    QScrollArea,
    QSplitter,
    QStackedWidget,
    QToolButton,
    QWidget,
)

from editor.actions import Actions
from editor.actions.menus import MenuBar
from editor.profile_link import ProfileLink
from editor.queue_link import QueueLink
from editor.settings import Settings
from editor.widgets.common import column, framed, row, set_role
from editor.widgets.create.workspace import CreateWorkspace
from editor.widgets.review.profile_button import ProfileButton
from editor.widgets.workspace import Workspace
from runtime import __version__
from runtime.i18n import tr

if TYPE_CHECKING:
    from editor.widgets.survivors.workspace import SurvivorsWorkspace
    from review.kinds.base import Content
    from runtime.formats.images import Images

_RAIL_WIDTH = 64
_USUAL_SIZE = QSize(1440, 860)
_SMALLEST_SIZE = QSize(640, 340)
_GEOMETRY_KEY = "layout/window"


def _scrolling(workspace: Workspace) -> QScrollArea:
    """On a screen too small for a workspace, the workspace scrolls and the window still fits."""
    # A splitter has no layout, so wrapped text cannot make it ask for more than its minimum.
    holder = QSplitter(childrenCollapsible=False)
    holder.addWidget(workspace)
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder)
    return area


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.commands = Actions(self, settings)
        self.link = QueueLink(self, settings)
        self.player = ProfileLink(self, self.link)
        self.create_workspace = CreateWorkspace(self.link, self.commands, settings)
        self.create_workspace.title_changed.connect(partial(self._take_title, "create"))
        self.create_workspace.trial_requested.connect(
            lambda level, images: self._survivors().try_out(level, images)
        )
        self.create_workspace.run_opened.connect(lambda replay: self._survivors().watch(replay))
        self._titles: dict[str, str] = {}
        self.workspaces: dict[str, Workspace] = {}
        # Each is built when it is first shown.
        self.create_workspace.library_changed.connect(self._reload_library)
        self._builders = {
            "create": lambda: self.create_workspace,
            "review": self._build_review,
            "dungeon": self._build_dungeon,
            "survivors": self._build_survivors,
            "workshop": self._build_workshop,
        }
        self._pages = QStackedWidget()
        self._statuses = QStackedWidget()
        self._page_of: dict[str, QWidget] = {}
        self._status_of: dict[str, QWidget] = {}
        self.rail = {name: self._rail_button(name) for name in self._builders}
        self.profile_button = ProfileButton(self.link, _RAIL_WIDTH)
        rail = framed(column(*self.rail.values(), None, self.profile_button, spacing=2))
        rail.setFixedWidth(_RAIL_WIDTH)
        self.setCentralWidget(framed(row(4, rail, 4, self._pages, spacing=0)))
        self.statusBar().addWidget(self._statuses, 1)
        self.statusBar().setSizeGripEnabled(False)
        self.menus = MenuBar(self.commands)
        self.setMenuBar(self.menus)
        self.commands.bind("app.quit", self.close)
        self.commands.bind("app.about", self._about)
        self.commands.bind("app.palette", self._open_palette)
        self.commands.bind("app.settings", self._open_settings)
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST_SIZE)
        self._restore_geometry()
        self.show_workspace("create")
        self.create_workspace.setFocus()

    def start(self, files: list[Path]) -> None:
        """The work that can wait until the window is on screen."""
        self.link.open()
        for path in files:
            self.create_workspace.files.open(path)
        self.create_workspace.offer_recovery()

    def show_workspace(self, name: str) -> None:
        if name not in self.workspaces:
            workspace = self.workspaces[name] = self._builders[name]()
            self._page_of[name] = _scrolling(workspace)
            self._pages.addWidget(self._page_of[name])
            self._status_of[name] = workspace.status_widget() or QWidget()
            self._statuses.addWidget(self._status_of[name])
        self._pages.setCurrentWidget(self._page_of[name])
        self._statuses.setCurrentWidget(self._status_of[name])
        for each in self._builders:
            self.commands[f"go.{each}"].setChecked(each == name)
        self.commands.set_workspace(name)
        self._show_title()
        self.workspaces[name].activate()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(workspace.can_close() for workspace in self.workspaces.values()):
            event.ignore()
            return
        self.settings.put(_GEOMETRY_KEY, self.saveGeometry())
        for workspace in self.workspaces.values():
            workspace.shut_down()
        self.workspaces = {}
        self.player.close()
        self.link.close()
        self.settings.sync()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.create_workspace.files.open(Path(url.toLocalFile()))

    def _rail_button(self, name: str) -> QToolButton:
        self.commands.bind(f"go.{name}", partial(self.show_workspace, name))
        widget = set_role(self.commands.tool_button(f"go.{name}"), "rail")
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        widget.setIconSize(QSize(22, 22))
        widget.setFixedWidth(_RAIL_WIDTH)
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return widget

    def _build_review(self) -> Workspace:
        from editor.widgets.review.workspace import ReviewWorkspace

        workspace = ReviewWorkspace(self.link, self.commands)
        workspace.edit_requested.connect(self._edit_copy)
        workspace.open_requested.connect(self.create_workspace.files.open)
        workspace.title_changed.connect(partial(self._take_title, "review"))
        return workspace

    def _reload_library(self) -> None:
        if self.player.holdings is not None:
            self.player.reload_library()

    def _build_dungeon(self) -> Workspace:
        from editor.widgets.dungeon.workspace import DungeonWorkspace

        workspace = DungeonWorkspace(self.player, self.commands)
        workspace.workspace_requested.connect(self.show_workspace)
        workspace.title_changed.connect(partial(self._take_title, "dungeon"))
        return workspace

    def _build_survivors(self) -> Workspace:
        from editor.widgets.survivors.workspace import SurvivorsWorkspace

        workspace = SurvivorsWorkspace(self.player, self.commands)
        workspace.title_changed.connect(partial(self._take_title, "survivors"))
        return workspace

    def _survivors(self) -> SurvivorsWorkspace:
        """Brings it to the front."""
        self.show_workspace("survivors")
        return cast("SurvivorsWorkspace", self.workspaces["survivors"])

    def _build_workshop(self) -> Workspace:
        from editor.widgets.workshop.workspace import WorkshopWorkspace

        workspace = WorkshopWorkspace(self.player, self.commands)
        workspace.open_requested.connect(self.create_workspace.files.open)
        workspace.title_changed.connect(partial(self._take_title, "workshop"))
        return workspace

    def _edit_copy(self, level: Content, images: Images) -> None:
        from editor.documents.kinds import FILES

        self.create_workspace.add_level(FILES[level.kind](level, images))

    def _take_title(self, workspace: str, title: str) -> None:
        self._titles[workspace] = title
        self._show_title()

    def _show_title(self) -> None:
        room = self._titles.get(self.commands.workspace, "")
        # Qt reads [*] in a title as a placeholder; doubled, it stays text.
        room = " ".join(room.replace("[*]", "[*][*]").split())
        self.setWindowTitle(f"{room} – Roomwright" if room else "Roomwright")

    def _restore_geometry(self) -> None:
        if not self.restoreGeometry(self.settings.layout(_GEOMETRY_KEY)):
            available = self.screen().availableSize()
            self.resize(_USUAL_SIZE.boundedTo(available))
            if self.size() != _USUAL_SIZE and self.screen().name():
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _open_palette(self) -> None:
        from editor.widgets.command_palette import CommandPalette

        CommandPalette(self, self.commands, self.settings).show()

    def _open_settings(self) -> None:
        from editor.widgets.settings.dialog import SettingsDialog

        SettingsDialog(self, self.commands, self.settings).open()

    def _about(self) -> None:
        pitch = tr("Draw a room, beat it within eight minutes, and submit it for review.")
        QMessageBox.about(self, tr("About Roomwright"), f"Roomwright {__version__}\n\n{pitch}")
