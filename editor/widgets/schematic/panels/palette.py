"""Finds a block, and sets the states of the one in hand."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QListView, QTabBar, QWidget

from editor.settings import Settings
from editor.widgets.common import (
    ElidedLabel,
    clear_layout,
    column,
    icon_button,
    label,
    row,
    set_role,
    tooltip,
)
from editor.widgets.forms.inputs import ChoiceInput, Option, TextInput
from editor.widgets.schematic.blocks import BlockList, block_picture, block_text, block_title
from editor.widgets.schematic.state import SchematicState
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.schematic.blocks.catalogue import completed, known_blocks, search_blocks
from runtime.levels.schematic.state import BlockState

_RECENT_KEY = "blocks/recent"
_RECENT_COUNT = 6
_LONGEST_STATE = 1000
_MOST_PROPERTIES = 8
_ICON = QSize(24, 24)
_HELD_ICON = QSize(34, 34)
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class BlockPalette(QWidget):
    chosen = Signal()
    """The user has a block in hand, and wants to go on drawing."""

    def __init__(self, state: SchematicState, settings: Settings) -> None:
        super().__init__()
        self._state = state
        self._settings = settings
        self._in_use: list[BlockState] = []
        self._recent = list(_parsed(settings.texts(_RECENT_KEY) or ()))[:_RECENT_COUNT]
        self.search = QLineEdit(placeholderText=tr("Find, or type mod:block"))
        self.search.setAccessibleName(tr("Find a block"))
        self.search.setClearButtonEnabled(True)
        self.search.installEventFilter(self)
        self.filters = QTabBar()
        self.filters.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for title in (tr("All"), tr("In use")):
            self.filters.addTab(title)
        self.found = BlockList(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setIconSize(_ICON)
        self.list.setAccessibleName(tr("Blocks"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setModel(self.found)
        self._nothing = label(
            tr("No block matches. A mod's block needs its prefix."), "muted", True
        )
        self.recent = [
            icon_button("cube-outline", "", partial(self._recall, n)) for n in range(_RECENT_COUNT)
        ]
        for each in self.recent:
            each.setIconSize(QSize(22, 22))
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.held = HeldBlock(state)
        layout = column(
            self.search,
            row(*self.recent, None, spacing=0),
            self.filters,
            self._nothing,
            self.list,
            self.held,
            margin=6,
            spacing=5,
        )
        layout.setStretchFactor(self.list, 1)
        self.setLayout(layout)
        set_role(self, "panel")
        self.search.textChanged.connect(self._list_blocks)
        self.search.returnPressed.connect(lambda: self._choose(self.list.currentIndex()))
        self.filters.currentChanged.connect(self._list_blocks)
        self.list.clicked.connect(self._choose)
        state.block_changed.connect(self._remember)
        self._list_blocks()
        self._remember()

    def sizeHint(self) -> QSize:
        return QSize(212, 400)

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def show_in_use(self, blocks: list[BlockState]) -> None:
        """The commonest state of each block in the schematic, commonest first."""
        self._in_use = blocks
        if self.filters.currentIndex():
            self._list_blocks()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self.chosen.emit()
        elif (
            index := self.found.index(self.list.currentIndex().row() + _STEPS.get(event.key(), 0))
        ).isValid():
            self.list.setCurrentIndex(index)
        return event.key() in _STEPS

    def _list_blocks(self) -> None:
        text, known = self.search.text(), known_blocks()
        if self.filters.currentIndex():
            in_use = set(self._in_use)
            blocks = [each for each in search_blocks(text, self._in_use) if each in in_use]
        else:
            unknown = (each for each in self._in_use if each.name not in known)
            blocks = [
                b for b in search_blocks(text, unknown if text else ()) if text or not b.is_air
            ]
        self.found.show_blocks(blocks)
        self._nothing.setVisible(bool(text) and not blocks)
        if text and blocks:
            self.list.setCurrentIndex(self.found.index(0))

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self._state.hold(self.found.blocks[index.row()])
            self.chosen.emit()

    def _recall(self, number: int) -> None:
        self._state.hold(self._recent[number])
        self.chosen.emit()

    def _remember(self) -> None:
        """A block that is there already keeps its place, so that the hand learns where it is."""
        held = self._state.block
        recent = [held if each.name == held.name else each for each in self._recent]
        self._recent = recent if held in recent else [held, *recent][:_RECENT_COUNT]
        self._settings.put(_RECENT_KEY, [str(each) for each in self._recent])
        for number, each in enumerate(self.recent):
            each.setVisible(number < len(self._recent))
        for each, block in zip(self.recent, self._recent, strict=False):
            each.setIcon(block_picture(block))
            each.setToolTip(tooltip(block_text(block)))
            each.setAccessibleName(block_title(block.name))


class HeldBlock(QWidget):
    """The block in hand: a choice for each of its properties, and its state as text."""

    def __init__(self, state: SchematicState) -> None:
        super().__init__()
        self._state = state
        self._picture = QLabel()
        self._title = ElidedLabel(role="strong")
        self.text = TextInput()
        self.text.setMaxLength(_LONGEST_STATE)
        self.text.setAccessibleName(tr("Block in hand"))
        self.text.edited.connect(self._take_text)
        self.properties: dict[str, ChoiceInput] = {}
        self._choices: dict[str, tuple[str, ...]] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(3)
        for each in range(2):
            self._grid.setColumnStretch(each, 1)
        heading = row(
            self._picture, column(label(tr("Block in hand"), "heading"), self._title, spacing=0)
        )
        heading.setStretch(1, 1)
        self.setLayout(column(heading, self._grid, self.text, spacing=5))
        state.block_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        block = self._state.block
        self._picture.setPixmap(block_picture(block).pixmap(_HELD_ICON, self.devicePixelRatioF()))
        self._title.setText(block_title(block.name))
        self.text.show_values([block_text(block)])
        self.text.setToolTip(tooltip(str(block)))
        if (choices := self._choices_for(block)) != self._choices:
            self._choices, self.properties = choices, {}
            clear_layout(self._grid)
            for line, (key, values) in enumerate(choices.items()):
                choice = self.properties[key] = ChoiceInput([Option(v, v) for v in values])
                choice.setAccessibleName(key)
                choice.edited.connect(partial(self._set, key))
                self._grid.addWidget(ElidedLabel(key, "muted"), line, 0)
                self._grid.addWidget(choice, line, 1)
        for key, choice in self.properties.items():
            choice.show_values([completed(block).get(key)])

    def _choices_for(self, block: BlockState) -> dict[str, tuple[str, ...]]:
        """For a block that the catalogue lacks, the values that the schematic gives it."""
        if kind := known_blocks().get(block.name):
            return dict(kind.properties)
        alike = [each for each in (block, *self._state.level.palette) if each.name == block.name]
        return {
            key: tuple(sorted({each.get(key) for each in alike} - {""}))
            for key, _ in block.properties[:_MOST_PROPERTIES]
        }

    def _set(self, key: str, value: str) -> None:
        block = self._state.block
        self._state.hold(BlockState.of(block.name, {**dict(block.properties), key: value}))

    def _take_text(self, text: str) -> None:
        try:
            self._state.hold(completed(BlockState.parse(text.lower())))
        except InputError as error:
            self._state.document.refused.emit(str(error))
            self._follow()


def _parsed(texts: Iterable[str]) -> Iterable[BlockState]:
    for text in texts:
        try:
            yield BlockState.parse(text)
        except InputError:
            continue
