"""Chooses the cut and its layer."""

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSlider, QToolButton

from editor.actions import Actions
from editor.theme import colour
from editor.tools.layer import Cut
from editor.widgets.common import label, row, set_role, tooltip
from editor.widgets.forms.inputs import NumberInput
from editor.widgets.schematic.state import SchematicState
from runtime.i18n import mark, tr

CUTS = {"schematic.top": Cut.TOP, "schematic.front": Cut.FRONT, "schematic.side": Cut.SIDE}

_TITLES = {Cut.TOP: mark("Top"), Cut.FRONT: mark("Front"), Cut.SIDE: mark("Side")}
_HANDLE = 14


class LayerSlider(QSlider):
    """A band beside its groove shows the layers that are selected."""

    def __init__(self, state: SchematicState) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self.setPageStep(1)
        self._state = state
        self.setAccessibleName(tr("Layer"))
        self.setToolTip(tooltip(tr("The layer. Shift and the wheel change it too.")))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedWidth(26)
        self.valueChanged.connect(state.go_to_layer)
        state.changed.connect(self._follow)
        state.layer_changed.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        layer, selection = self._state.layer, self._state.document.selection
        if selection is not None:
            step = (self.height() - _HANDLE) / max(layer.count - 1, 1)
            top = (layer.count - selection.box.high[layer.cut]) * step
            height = (selection.box.size[layer.cut] - 1) * step + _HANDLE
            with QPainter(self) as painter:
                painter.fillRect(QRectF(self.width() - 3, top, 3, height), colour("accent_text"))

    def _follow(self) -> None:
        with QSignalBlocker(self):
            self.setRange(0, self._state.layer.count - 1)
            self.setValue(self._state.layer.index)
        self.update()


class LayerBar(QFrame):
    def __init__(self, state: SchematicState, actions: Actions) -> None:
        super().__init__()
        self._state = state
        self._axis = label(role="muted")
        self._last = label(role="muted")
        self.number = NumberInput(0, 0, whole=True)
        self.number.setAccessibleName(tr("Layer"))
        self.number.edited.connect(state.go_to_layer)
        self.cuts: dict[Cut, QToolButton] = {}
        for id, cut in CUTS.items():
            actions[id].setIconText(tr(_TITLES[cut]))
            self.cuts[cut] = actions.tool_button(id)
            self.cuts[cut].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cuts = row(*self.cuts.values(), spacing=2)
        self.setLayout(row(cuts, None, self._axis, self.number, self._last, 2, margin=3, spacing=5))
        set_role(self, "panel")
        state.changed.connect(self._follow)
        state.layer_changed.connect(self._follow)

    def _follow(self) -> None:
        layer = self._state.layer
        self._axis.setText(layer.cut.axis)
        self._last.setText(f"/ {layer.count - 1}")
        with QSignalBlocker(self.number):
            self.number.setMaximum(layer.count - 1)
        self.number.show_values([layer.index])
