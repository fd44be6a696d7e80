"""Above the list: the search, which levels to show, and their order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QToolButton, QWidget

from editor.theme import icon
from editor.widgets.common import column, icon_button, row
from editor.widgets.review.facts import KIND_GLYPHS
from editor.widgets.review.listing.model import Filter
from review.records import Counts, Kind, Order, State
from review.wording import kind_name, order_name, state_name
from runtime.i18n import tr

_TYPING_MS = 150


@dataclass(frozen=True)
class _View:
    title: str
    filter: Filter
    count: Callable[[Counts], int]
    for_moderators: bool = False


def _of_state(state: State) -> _View:
    order = Order.OLDEST if state is State.PENDING else Order.NEWEST
    return _View(state_name(state), Filter(state, order=order), lambda c: c.states[state])


def _views() -> dict[str, _View]:
    flagged, reported = Filter(flagged=True), Filter(reported=True, order=Order.MOST_REPORTED)
    return {
        "all": _View(tr("All submissions"), Filter(), lambda counts: sum(counts.states.values())),
        "pending": _of_state(State.PENDING),
        "flagged": _View(tr("With open flags"), flagged, attrgetter("flagged"), True),
        "reported": _View(tr("With open reports"), reported, attrgetter("reported"), True),
        "claimed": _View(tr("Claimed"), Filter(claimed=True), attrgetter("claimed"), True),
        **{state.value: _of_state(state) for state in State if state is not State.PENDING},
        "suspended": _View(tr("Suspended"), Filter(suspended=True), attrgetter("suspended")),
    }


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._views = _views()
        self._order: Order | None = None
        """The one that was chosen, if not the view's own."""
        self.search = QLineEdit(clearButtonEnabled=True, maxLength=200)
        self.search.setPlaceholderText(tr("Name, author or #id"))
        self.search.setAccessibleName(tr("Search"))
        self.search.addAction(icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        typing.timeout.connect(self.changed)
        self.search.textChanged.connect(lambda: typing.start())
        self.view = QComboBox(maxVisibleItems=len(self._views))
        self.view.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.view.setAccessibleName(tr("Submissions to show"))
        self.view.activated.connect(self._choose_view)
        self.options = icon_button("sort", tr("Order and options"))
        self.options.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.options.setMenu(self._build_menu())
        choices = row(self.view, self.options, spacing=4)
        choices.setStretch(0, 1)
        self.kind = QComboBox()
        self.kind.setAccessibleName(tr("Kind"))
        self.kind.addItem(tr("Every kind"), "")
        for kind, glyph in KIND_GLYPHS.items():
            self.kind.addItem(icon(glyph, "muted"), kind_name(kind), kind.value)
        self.kind.activated.connect(self.changed)
        self.setLayout(column(self.search, self.kind, choices, margin=8, spacing=6))

    @property
    def filter(self) -> Filter:
        base = self._views[self.view.currentData() or "all"].filter
        hides_claimed = self.unclaimed.isChecked() and base.claimed is None
        return replace(
            base,
            search=self.search.text().strip(),
            kind=Kind(kind) if (kind := self.kind.currentData()) else None,
            order=self._order or base.order,
            claimed=False if hides_claimed else base.claimed,
        )

    def start_over(self, view: str, moderates: bool) -> None:
        self._order = None
        self.unclaimed.setChecked(False)
        self.kind.setCurrentIndex(0)
        with QSignalBlocker(self.search):
            self.search.clear()
        self.view.clear()
        for name, each in self._views.items():
            if moderates or not each.for_moderators:
                self.view.addItem(each.title, name)
        self.view.setCurrentIndex(self.view.findData(view))

    def show_counts(self, counts: Counts) -> None:
        for index in range(self.view.count()):
            view = self._views[self.view.itemData(index)]
            self.view.setItemText(index, f"{view.title} ({view.count(counts)})")

    def _build_menu(self) -> QMenu:
        menu = QMenu(self)
        group = QActionGroup(menu)
        self.orders = {order: group.addAction(order_name(order)) for order in Order}
        for order, action in self.orders.items():
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose_order, order))
            menu.addAction(action)
        menu.addSeparator()
        self.unclaimed = menu.addAction(tr("Hide claimed submissions"))
        self.unclaimed.setCheckable(True)
        self.unclaimed.triggered.connect(self.changed)
        menu.aboutToShow.connect(lambda: self.orders[self.filter.order].setChecked(True))
        return menu

    def _choose_view(self) -> None:
        self._order = None
        self.changed.emit()

    def _choose_order(self, order: Order, checked: bool = False) -> None:
        self._order = order
        self.changed.emit()
