"""The kinds of object in a level, each with what it becomes."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from editor.painting.markers import marker_image
from editor.theme import icon
from editor.vocabulary import word_for
from editor.widgets.common import set_role, tooltip
from editor.widgets.forms.inputs import ChoiceInput, Option
from editor.widgets.pictures import ICON_PIXELS, icon_of, sprite_icon
from runtime.formats.bestiary_yaml import presets
from runtime.formats.foreign.choosing import possible_roles
from runtime.formats.foreign.model import BONUS, EXIT, MONSTER, NOTHING, SPAWN, Level
from runtime.i18n import tr
from runtime.levels.vocabulary import BonusType

_KIND, _COUNT, _ROLE = range(3)
_ROLE_WIDTH = 168
_ROWS_AT_ONCE = 30


class RoleTable(QTreeWidget):
    edited = Signal(str, str)
    """A kind, and its new role."""

    def __init__(self) -> None:
        super().__init__()
        self.inputs: dict[str, ChoiceInput] = {}
        """Made as their rows come into view: a level may have thousands of kinds."""
        self._roles: Mapping[str, str] = {}
        self._kinds: list[str] = []
        self._options: list[Option] = []
        set_role(self, "rows")
        self.setHeaderLabels([tr("Object"), tr("Count"), tr("Becomes")])
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(_KIND, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_COUNT, QHeaderView.ResizeMode.ResizeToContents)
        header.resizeSection(_ROLE, _ROLE_WIDTH)
        self.verticalScrollBar().valueChanged.connect(self._add_inputs)

    def show_level(self, level: Level | None, roles: Mapping[str, str]) -> None:
        self.clear()
        self.inputs, self._roles = {}, roles
        things = level.things_by_kind() if level else {}
        self._kinds = sorted(things, key=lambda kind: (roles[kind] == NOTHING, kind.casefold()))
        self._options = [_option(role, level) for role in possible_roles(level)] if level else []
        for kind in self._kinds:
            title = " ".join(kind.split()) or tr("No name")
            item = QTreeWidgetItem(self, [title, str(len(things[kind]))])
            item.setToolTip(_KIND, tooltip(kind))
        self._add_inputs(0)

    def _add_inputs(self, first: int) -> None:
        rows = max(_ROWS_AT_ONCE, self.screen().size().height() // 24)
        for index, kind in enumerate(self._kinds[first : first + rows], first):
            item = self.topLevelItem(index)
            if kind not in self.inputs and item is not None:
                choice = self.inputs[kind] = ChoiceInput(self._options)
                choice.setAccessibleName(kind)
                choice.show_values([self._roles[kind]])
                choice.edited.connect(lambda role, kind=kind: self.edited.emit(kind, role))
                self.setItemWidget(item, _ROLE, choice)


def _marker(name: str) -> QIcon:
    return icon_of(marker_image(name, ICON_PIXELS))


def _option(role: str, level: Level) -> Option:
    if role == NOTHING:
        return Option(role, tr("Nothing"), icon=icon("minus", "muted"))
    if role in (SPAWN, EXIT):
        return Option(role, tr("Spawn") if role == SPAWN else tr("Exit"), icon=_marker(role))
    if role.startswith(BONUS):
        bonus = BonusType(role.removeprefix(BONUS))
        return Option(role, tr("Bonus: {name}", name=word_for(bonus)), icon=_marker(bonus))
    name = role.removeprefix(MONSTER)
    own = level.exported.monsters if level.exported else {}
    sprite = (own.get(name) or presets()[name]).sprite
    return Option(role, tr("Monster: {name}", name=name), icon=sprite_icon(sprite))
