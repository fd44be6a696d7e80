"""What the editors share: a canvas with its toolbar, among docks that are remembered."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent, QUndoStack
from PySide6.QtWidgets import QMainWindow, QTabWidget, QToolBar, QUndoView, QWidget

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.settings import Settings
from editor.widgets.canvas import ZOOM_STEP, Canvas
from editor.widgets.dock import Dock
from runtime.i18n import tr

Side = Qt.DockWidgetArea


class History(QUndoView):
    def sizeHint(self) -> QSize:
        return QSize(200, 100)


class DockedEditor(QMainWindow):
    def __init__(
        self, actions: Actions, settings: Settings, why_not: WhyNot, layout_key: str
    ) -> None:
        """`why_not` says why editing is not possible now, such as during a test."""
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.docks: dict[str, Dock] = {}
        self._actions = actions
        self._settings = settings
        self._why_not = why_not
        self._layout_key = layout_key
        self._hidden_layout: QByteArray | None = None
        self._standard_layout: QByteArray | None = None
        self._borrowed: dict[str, bool] | None = None
        """The ticks that it shares with the room editor, as that left them."""
        options = QMainWindow.DockOption
        self.setDockOptions(
            options.AllowTabbedDocks | options.AllowNestedDocks | options.GroupedDragging
        )
        self.setTabPosition(Side.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.setCorner(Qt.Corner.BottomRightCorner, Side.RightDockWidgetArea)

    def save_layout(self) -> None:
        self._show_panels(True)
        if self._standard_layout is not None:
            self._settings.put(self._layout_key, self.saveState())

    def showEvent(self, event: QShowEvent) -> None:
        # No sooner: a floating dock stays above the window that it first finds the editor in,
        # and comes up blank if it is floated while Qt is still showing that.
        QTimer.singleShot(0, self, self._restore_layout)
        if self._borrowed is None:
            self._borrowed = {id: self._actions[id].isChecked() for id in self._checks()}
        self._show_checks()

    def hideEvent(self, event: QHideEvent) -> None:
        for id, is_checked in (self._borrowed or {}).items():
            self._actions[id].setChecked(is_checked)
        self._borrowed = None

    def _checks(self) -> dict[str, bool]:
        """The actions that it ticks in its own way while it is in front."""
        return {}

    def _show_checks(self) -> None:
        for id, is_checked in self._checks().items() if self._borrowed else ():
            self._actions[id].setChecked(is_checked)

    def _size_docks(self) -> None:
        """The standard layout has only their places: it may be saved before they have sizes."""
        raise NotImplementedError

    def _bind(self, id: str, run: Callable[[], object], needs: WhyNot = lambda: None) -> None:
        self._actions.bind(id, run, lambda: self._why_not() or needs())

    def _bind_canvas(self, canvas: Canvas) -> None:
        self._bind("view.zoom_in", partial(canvas.zoom, ZOOM_STEP))
        self._bind("view.zoom_out", partial(canvas.zoom, 1 / ZOOM_STEP))
        self._bind("view.fit", canvas.fit)
        self._bind("view.panels", lambda: self._show_panels(self._hidden_layout is not None))
        self._bind("view.reset", self._reset_panels)
        # Anywhere else, Tab has to move the focus.
        self._actions.confine("view.panels", canvas)

    def _bind_history(self, canvas: Canvas | None, stack: Callable[[], QUndoStack]) -> None:
        def step(back: bool) -> None:
            if not (canvas and canvas.cancel_gesture()):
                stack().undo() if back else stack().redo()
                self._show_step()

        def why_no_undo() -> str | None:
            return None if stack().canUndo() else tr("Nothing to undo.")

        def why_no_redo() -> str | None:
            return None if stack().canRedo() else tr("Nothing to redo.")

        self._bind("edit.undo", partial(step, True), why_no_undo)
        self._bind("edit.redo", partial(step, False), why_no_redo)

    def _show_step(self) -> None:
        """Brings into view what an undo or a redo has just changed."""

    def _toolbar(self, sections: Sequence[Sequence[str]]) -> QToolBar:
        bar = QToolBar(iconSize=QSize(18, 18))
        for section in sections:
            if bar.actions():
                bar.addSeparator()
            bar.addActions([self._actions[id] for id in section])
        return bar

    def _dock(self, name: str, title: str, panel: QWidget, side: Side, behind: str = "") -> None:
        dock = self.docks[name] = Dock(title, self, self._actions[f"panel.{name}"])
        self._bind(f"panel.{name}", partial(self._switch_panel, name))
        dock.setObjectName(name)
        dock.setWidget(panel)
        self.addDockWidget(side, dock)
        if behind:
            self.tabifyDockWidget(self.docks[behind], dock)
            self.docks[behind].raise_()

    def _count_problems(self, count: int) -> None:
        title = tr("Problems ({count})", count=count) if count else tr("Problems")
        self.docks["problems"].setWindowTitle(title)

    def _bring_forward(self, name: str) -> None:
        self._show_panels(True)
        self.docks[name].show()
        self.docks[name].raise_()

    def _switch_panel(self, name: str) -> None:
        if self.docks[name].is_in_view:
            self.docks[name].close()
        else:
            self._bring_forward(name)

    def _show_panels(self, shown: bool) -> None:
        if not shown:
            self._hidden_layout = self.saveState()
            for dock in self.docks.values():
                dock.hide()
        elif self._hidden_layout is not None:
            self.restoreState(self._hidden_layout)
            self._hidden_layout = None
        self._actions["view.panels"].setChecked(not shown)

    def _restore_layout(self) -> None:
        if self._standard_layout is None:
            self._standard_layout = self.saveState()
            if not self.restoreState(self._settings.layout(self._layout_key)):
                self._size_docks()

    def _reset_panels(self) -> None:
        self._show_panels(True)
        self.restoreState(self._standard_layout or QByteArray())
        self._size_docks()
