"""An item's enchantments, each with its level, and a search that adds one."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from editor.theme import icon
from editor.widgets.common import (
    ElidedLabel,
    clear_layout,
    column,
    icon_button,
    label,
    row,
    set_role,
)
from editor.widgets.forms.inputs import NumberInput
from editor.widgets.items.coded_text import LiveLine
from runtime.formats.items.meaning import Entry, written_name
from runtime.i18n import tr, trn
from runtime.items.enchantments import KNOWN, is_known, title
from runtime.limits import MAX_STAT

_MOST_ROWS = 60


def searching(field: QLineEdit, choices: list[str]) -> QCompleter:
    """Offers the choices that hold what is typed."""
    completer = QCompleter(choices, field)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    completer.setMaxVisibleItems(12)
    field.setCompleter(completer)
    if popup := completer.popup():
        set_role(popup, "popup")
    return completer


class EnchantmentList(QWidget):
    added = Signal(str)
    levelled = Signal(int, int)
    removed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.levels: list[NumberInput] = []
        self._names: list[str] = []
        self._ids = {f"{title(id)}  ·  {written_name(id)}": id for id in sorted(KNOWN, key=title)}
        self.search = LiveLine(placeholderText=tr("Search for an enchantment to add"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.addAction(icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self._completer = searching(self.search, list(self._ids))
        # Later, and once: Enter on a choice sends both, and the completer then writes it again.
        self._adding = QTimer(self, singleShot=True, interval=0)
        self._adding.timeout.connect(self._add)
        self._completer.activated.connect(lambda _: self._adding.start())
        self.search.returnPressed.connect(self._adding.start)
        self.search.installEventFilter(self)
        self._rows = column(spacing=3)
        self.setLayout(column(self.search, self._rows, spacing=6))

    def show_entries(self, entries: list[Entry]) -> None:
        if (names := [entry.name for entry in entries]) != self._names:
            self._names = names
            self._build(entries)
        for field, entry in zip(self.levels, entries, strict=False):
            field.show_values([entry.level or 1])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and not self.search.text():
            self._completer.setCompletionPrefix("")
            self._completer.complete()
        return False

    def _build(self, entries: list[Entry]) -> None:
        for old in self.levels:
            old.blockSignals(True)
        clear_layout(self._rows)
        self.levels = []
        for index, entry in enumerate(entries[:_MOST_ROWS]):
            level = NumberInput(1, MAX_STAT - 1, whole=True)
            level.setFixedWidth(72)
            level.setAccessibleName(tr("Level of {name}", name=title(entry.name)))
            level.edited.connect(partial(self.levelled.emit, index))
            remove = icon_button("close", tr("Remove it"), partial(self.removed.emit, index))
            name = ElidedLabel(tr("Older form") if entry.sign else title(entry.name))
            line = row(name, ElidedLabel(entry.name, "muted"), None, level, remove, spacing=6)
            self._rows.addLayout(line)
            self.levels.append(level)
        if (hidden := len(entries) - _MOST_ROWS) > 0:
            self._rows.addWidget(label(trn("and {n} more", "and {n} more", hidden), "muted"))

    def _add(self) -> None:
        """The first match, or else the name as typed, which may be another plugin's."""
        typed = self.search.text().partition(",")[0].strip()
        matches = (id for text, id in self._ids.items() if typed.casefold() in text.casefold())
        self.search.clear()
        if popup := self._completer.popup():
            popup.hide()
        if typed:
            self.added.emit(typed if is_known(typed) else next(matches, typed))
