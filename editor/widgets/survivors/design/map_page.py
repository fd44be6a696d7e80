"""The map of any world of any seed."""

from math import hypot

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QScrollArea, QSpinBox, QWidget

from editor.widgets.canvas import ZOOM_STEP
from editor.widgets.common import (
    ElidedLabel,
    button,
    column,
    framed,
    icon_button,
    label,
    row,
    tooltip,
)
from editor.widgets.survivors.design.choices import RunChoices
from editor.widgets.survivors.design.map_canvas import MapCanvas
from editor.widgets.survivors.design.map_layers import MapLayers
from editor.widgets.workshop.parts.figures import grouped
from runtime.i18n import tr
from runtime.modes.survivors.setup import Shortcut
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.wording import title_of
from runtime.modes.survivors.worlds.layout import ARENA_WORLD, Layout

_WORLDS = ARENA_WORLD - 1
_MOST_LOOPS = 100


class MapPage(QWidget):
    play_requested = Signal(object)
    """A `Shortcut` to the pin. The run must keep the seed."""

    def __init__(self, choices: RunChoices) -> None:
        super().__init__()
        self._choices = choices
        self._shown: object = None
        self.canvas = canvas = MapCanvas()
        self.layers = MapLayers(choices, canvas)
        self.world = QComboBox()
        self.world.setAccessibleName(tr("World"))
        self.world.addItems([tr("World {n}", n=n + 1) for n in range(_WORLDS)])
        self.loop = QSpinBox(minimum=1, maximum=_MOST_LOOPS)
        self.loop.setAccessibleName(tr("Loop"))
        self.loop.setToolTip(tooltip(tr("Endless makes three new worlds for each loop.")))
        self.reading = ElidedLabel(role="muted")
        self.play = button(tr("Play from here"), self._play, "primary", "play")
        tools = row(
            icon_button(
                "magnify-minus-outline", tr("Zoom out"), lambda: canvas.zoom(ZOOM_STEP**-2)
            ),
            icon_button("magnify-plus-outline", tr("Zoom in"), lambda: canvas.zoom(ZOOM_STEP**2)),
            icon_button("fit-to-screen-outline", tr("Back to the spawn"), self._go_home),
            spacing=0,
        )
        tools.addSpacing(8)
        tools.addWidget(self.reading, 1)
        tools.addWidget(self.play)
        view = column(canvas, tools, spacing=4)
        view.setStretch(0, 1)
        layout = row(self._side_panel(), view)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(canvas)
        canvas.hovered.connect(self._read)
        canvas.picked.connect(self._move_pin)
        self.world.currentIndexChanged.connect(self._follow)
        self.loop.valueChanged.connect(self._follow)
        choices.changed.connect(self._follow)
        self._read(None)

    def shortcut(self) -> Shortcut:
        world, loop = self.world.currentIndex() + 1, self.loop.value()
        return Shortcut(world=world, loop=loop, position=self.canvas.pin)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self.canvas.look_again()

    def _side_panel(self) -> QWidget:
        area = QScrollArea(widgetResizable=True)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(self.layers)
        place = row(self.world, 4, label(tr("Loop"), "muted"), self.loop)
        place.setStretch(0, 1)
        panel = framed(column(place, area, margin=10), "card")
        panel.setFixedWidth(self.layers.sizeHint().width() + 34)
        return panel

    def _follow(self) -> None:
        if not self.isVisible():
            return
        choices, start = self._choices, self.shortcut()
        rules, structures = choices.rules, choices.structures
        if self._shown != (wanted := (choices.seed, start.stage, rules, structures)):
            self._shown = wanted
            layout = Layout(choices.seed, start.stage, start.world, tables_for(rules), structures)
            self.canvas.show_layout(layout, (rules.prizes.nearest, rules.prizes.farthest))
            self.layers.follow()

    def _read(self, cell: tuple[int, int] | None) -> None:
        if cell is None:
            self.reading.setText(tr("Drag to pan, scroll to zoom, click to choose where to start."))
            return
        parts = []
        if site := self.canvas.site_at(cell):
            cell = site.x, site.y
            parts.append(title_of(site.prize or site.kind))
            parts += [site.footprint.name] if site.footprint and site.footprint.name else []
        place = tr("{x}, {y}", x=cell[0], y=cell[1])
        distance = tr("{distance} from the spawn", distance=grouped(hypot(*cell)))
        self.reading.setText(" · ".join([*parts, place, distance]))

    def _move_pin(self, cell: tuple[int, int]) -> None:
        self.canvas.pin = cell
        self.canvas.update()

    def _go_home(self) -> None:
        self._move_pin((0, 0))
        self.canvas.fit()

    def _play(self) -> None:
        self.play_requested.emit(self.shortcut())
