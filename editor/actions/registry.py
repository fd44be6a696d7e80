"""The table's actions as QActions, with their handlers, their keys and why they are disabled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton, QToolButton, QWidget

from editor.actions.digits import DigitRow
from editor.actions.keys import sequence, shown, tidied
from editor.actions.table import MENUS, Action, Menu
from editor.settings import Settings
from editor.theme import icon
from editor.widgets.common import button, literal, tooltip
from runtime.i18n import mark, tr

WhyNot = Callable[[], str | None]

_OPEN_FIRST = {
    "room": mark("Open a room first."),
    "boss": mark("Open a boss first."),
    "schematic": mark("Open a schematic first."),
    "item": mark("Open an item first."),
}


@dataclass(frozen=True)
class _Binding:
    run: Callable[[], object]
    why_not: WhyNot
    workspace: str | None


class Actions(QObject):
    refreshed = Signal()

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self.workspace = ""
        self.kind: str | None = None
        """Of the level in front."""
        self.scope = ""
        """The kind of editor in front. Its own binding of an action comes before any other."""
        self._binding_scope = ""
        self._scoped: dict[str, dict[str, _Binding]] = {}
        self._actions: dict[str, QAction] = {}
        self._keys: dict[str, list[str]] = {}
        self.specs: dict[str, Action] = {}
        self.menus: dict[str, Menu] = {}
        for menu in MENUS:
            for spec in (spec for section in menu.sections for spec in section):
                if spec.id in self.specs:
                    continue
                action = QAction(literal(tr(spec.title)), self)
                action.setCheckable(spec.checkable)
                action.setEnabled(False)
                action.triggered.connect(partial(self._run, spec.id))
                self._actions[spec.id], self.specs[spec.id], self.menus[spec.id] = (
                    action,
                    spec,
                    menu,
                )
                self._set_keys(spec.id, list(spec.keys))
                window.addAction(action)
        # The user's choice wins over a standard key, such as one that a later release adds.
        for id in self.specs:
            if (chosen := settings.texts(f"keys/{id}")) is not None:
                self._take_keys(id, chosen)
        DigitRow(window, self.with_key)

    def __getitem__(self, id: str) -> QAction:
        """An action to show. Its icon is loaded only now, which keeps the start quick."""
        action, glyph = self._actions[id], self.specs[id].icon
        if glyph and action.icon().isNull():
            action.setIcon(icon(glyph))
        return action

    def bind(
        self,
        id: str,
        run: Callable[[], object],
        why_not: WhyNot = lambda: None,
        workspace: str | None = None,
    ) -> None:
        """`why_not` says why it cannot run now, or gives None. Call `refresh` as that changes."""
        binding = _Binding(run, why_not, workspace or self.menus[id].workspace)
        self._scoped.setdefault(id, {})[self._binding_scope] = binding

    @contextmanager
    def scoped(self, scope: str) -> Iterator[None]:
        """What is bound within it belongs to one kind of editor."""
        self._binding_scope = scope
        try:
            yield
        finally:
            self._binding_scope = ""

    def _binding(self, id: str) -> _Binding:
        bindings = self._scoped[id]
        return bindings.get(self.scope) or next(iter(bindings.values()))

    def set_workspace(self, workspace: str) -> None:
        self.workspace = workspace
        self.refresh()

    def confine(self, id: str, widget: QWidget) -> None:
        """Makes an action's keys work only while a widget has the focus."""
        self._actions[id].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._window.removeAction(self._actions[id])
        widget.addAction(self._actions[id])

    def with_key(self, key: QKeySequence) -> QAction | None:
        """The enabled action that has a shortcut."""
        enabled = (action for action in self._actions.values() if action.isEnabled())
        return next((action for action in enabled if key in action.shortcuts()), None)

    def menu_title(self, id: str) -> str:
        """Of the menu that shows it for the kind of level in front."""
        spec, home = self.specs[id], self.menus[id]
        own = (menu for menu in MENUS if home.kind and menu.kind == self.kind)
        return tr(next((m for m in own if any(spec in each for each in m.sections)), home).title)

    def is_bound(self, id: str) -> bool:
        return id in self._scoped

    def is_offered(self, id: str) -> bool:
        """Whether the current workspace has any use for it."""
        return id in self._scoped and self._binding(id).workspace in (None, self.workspace)

    def why_not(self, id: str) -> str | None:
        if not self.is_bound(id) and self.menus[id].workspace == self.workspace:
            return tr(_OPEN_FIRST[self.specs[id].kind or "room"])
        if not self.is_offered(id):
            home = self._binding(id).workspace if self.is_bound(id) else self.menus[id].workspace
            if home is None:
                return tr("Open a room first.")
            return tr("Go to {workspace} first.", workspace=self.title(f"go.{home}"))
        return self._binding(id).why_not()

    def refresh(self) -> None:
        for id, action in self._actions.items():
            why_not = self.why_not(id)
            action.setEnabled(why_not is None)
            action.setToolTip(tooltip(f"{self.title(id)}\n{why_not}" if why_not else self.hint(id)))
        self.refreshed.emit()

    def title(self, id: str) -> str:
        return tr(self.specs[id].title).removesuffix("…")

    def key_text(self, id: str) -> str:
        return self._actions[id].shortcut().toString(QKeySequence.SequenceFormat.NativeText)

    def hint(self, id: str) -> str:
        """The title with its shortcut."""
        key = self.key_text(id)
        return f"{self.title(id)} ({key})" if key else self.title(id)

    def keys(self, id: str) -> list[str]:
        return list(self._keys[id])

    def key_texts(self, id: str) -> list[str]:
        return [shown(key) for key in self._keys[id]]

    def is_rebound(self, id: str) -> bool:
        return tuple(self._keys[id]) != self.specs[id].keys

    def rivals(self, id: str, key: str) -> list[str]:
        """The other actions that a key would also trigger wherever this one is offered."""
        home, kind, key = self.menus[id].workspace, self.specs[id].kind, tidied(key)
        return [
            other
            for other, menu in self.menus.items()
            if other != id
            and (home is None or menu.workspace in (None, home))
            and (kind is None or self.specs[other].kind in (None, kind))
            and key in self._keys[other]
        ]

    def rebind(self, id: str, keys: list[str]) -> None:
        """Gives an action other keys, taking them from any action that had them."""
        for changed in self._take_keys(id, keys):
            if self.is_rebound(changed):
                self._settings.put(f"keys/{changed}", self._keys[changed])
            else:
                self._settings.forget(f"keys/{changed}")
        self.refresh()

    def reset_keys(self) -> None:
        for id, spec in self.specs.items():
            self._set_keys(id, list(spec.keys))
            self._settings.forget(f"keys/{id}")
        self.refresh()

    def _take_keys(self, id: str, keys: list[str]) -> list[str]:
        """Returns the actions whose keys it set."""
        keys = list(dict.fromkeys(filter(None, map(tidied, keys))))
        rivals = [rival for key in keys for rival in self.rivals(id, key)]
        for rival in rivals:
            self._set_keys(rival, [key for key in self._keys[rival] if key not in keys])
        self._set_keys(id, keys)
        return [*rivals, id]

    def _set_keys(self, id: str, keys: list[str]) -> None:
        self._keys[id] = keys
        self._actions[id].setShortcuts([sequence(key) for key in keys])

    def tool_button(self, id: str) -> QToolButton:
        widget = QToolButton()
        widget.setDefaultAction(self[id])
        widget.setIconSize(QSize(18, 18))
        return widget

    def push_button(self, id: str, role: str = "") -> QPushButton:
        """A button that follows an action, and says why when it is disabled."""
        action = self._actions[id]
        widget = button(self.title(id), action.trigger, role, self.specs[id].icon)
        _Follower(widget, action)
        return widget

    def _run(self, id: str, checked: bool = False) -> None:
        if self.why_not(id) is None:
            self._binding(id).run()


class _Follower(QObject):
    """A child of its button, so that the connection ends with the button."""

    def __init__(self, widget: QPushButton, action: QAction) -> None:
        super().__init__(widget)
        self._widget = widget
        self._action = action
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._widget.setEnabled(self._action.isEnabled())
        self._widget.setToolTip(self._action.toolTip())
