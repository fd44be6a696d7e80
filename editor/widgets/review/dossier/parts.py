"""The pieces that the dossier's panels are made of."""

from collections.abc import Callable
from datetime import datetime
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from editor.widgets.common import (
    ElidedLabel,
    Glyph,
    Item,
    allow,
    button,
    clear_layout,
    column,
    framed,
    label,
    row,
    tooltip,
)
from editor.widgets.review.facts import age
from runtime.i18n import tr


def prose(text: str, role: str = "") -> QLabel:
    widget = label(text, role, wrap=True)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    # A long word must not widen the panel.
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget


def marked(glyph: str, tone: str, body: QWidget | QLayout) -> QLayout:
    mark = Glyph(glyph, tone, 16)
    line = row(mark, body)
    line.setAlignment(mark, Qt.AlignmentFlag.AlignTop)
    line.setStretch(1, 1)
    return line


def byline(who: str, when: datetime) -> QLabel:
    widget = ElidedLabel(f"{who} · {age(when)}", "muted")
    widget.setToolTip(tooltip(f"{who}\n{when.astimezone():%Y-%m-%d %H:%M}"))
    return widget


def link(
    text: str, on_click: Callable[[], object], why_not: str | None = None, tip: str = ""
) -> QPushButton:
    """A button as small as a line of text."""
    widget = button(text, on_click, "flat")
    allow(widget, why_not, tip)
    return compact(widget)


def compact(widget: QPushButton) -> QPushButton:
    widget.setStyleSheet("QPushButton { padding: 0 4px; min-height: 0; border-radius: 4px }")
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def revision_link(revision: int, shown: int, show: Callable[[int], object]) -> QWidget:
    text = tr("Rev. {n}", n=revision)
    if revision == shown:
        return label(text, "muted")
    return link(text, lambda: show(revision), tip=tr("Show revision {n}", n=revision))


class Sheet(QScrollArea):
    def __init__(self, *items: Item) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(framed(column(*items, None, margin=12, spacing=14), "panel"))

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab goes in reading order, whenever the buttons were made."""
        stops = [
            each
            for each in self.findChildren(QWidget)
            if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        stops.sort(key=lambda each: each.mapTo(self, each.rect().center()).toTuple()[::-1])
        for one, following in pairwise([self, *stops]):
            QWidget.setTabOrder(one, following)
        return super().focusNextPrevChild(next)


def release_focus(going: QWidget) -> None:
    """Or Qt would hand it to the next button, and a second key press would press that one."""
    if (focus := going.window().focusWidget()) is not None and going.isAncestorOf(focus):
        sheet = going.parentWidget()
        while sheet is not None and not isinstance(sheet, Sheet):
            sheet = sheet.parentWidget()
        if sheet is not None:
            sheet.setFocus()


class Section(QWidget):
    """A heading over lines that are built again only when what they show has changed."""

    def __init__(self, title: str = "", *tools: QWidget, spacing: int = 8) -> None:
        super().__init__()
        self.body = column(spacing=spacing)
        self._shown: object = None
        heading = [row(label(title, "heading"), None, *tools, spacing=2)] if title else []
        self.setLayout(column(*heading, self.body, spacing=6))

    def renew(self, content: object) -> bool:
        """Empties the section, unless it shows that content already."""
        if content == self._shown:
            return False
        self._shown = content
        release_focus(self)
        clear_layout(self.body)
        return True
