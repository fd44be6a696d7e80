"""Chooses a generator, its seed and its parameters."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSlider, QStackedWidget, QTabBar, QWidget

from editor.documents.document import RoomDocument
from editor.painting.camera import Camera
from editor.widgets.common import column, framed, icon_button, label, row
from editor.widgets.forms.inputs import NumberInput
from editor.widgets.room.layout.dialog import MARGIN, LayoutDialog, Sketch, Verdict, paint_room
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.edit.generate import GENERATORS, Parameter, generate
from runtime.levels.room import Room

_LARGEST_SEED = 999_999_999
_LARGEST_ROLL = 99_999


class GenerateDialog(LayoutDialog):
    def __init__(self, parent: QWidget, document: RoomDocument) -> None:
        super().__init__(parent, document, tr("Generate walls"), tr("Replace the walls"))
        self.kinds = QTabBar()
        self.seed = NumberInput(0, _LARGEST_SEED, whole=True)
        self.seed.setAccessibleName(tr("Seed"))
        self.roll = icon_button("dice-5-outline", tr("Try another seed"), self._roll)
        self._roll()
        self.numbers: dict[str, dict[str, NumberInput]] = {}
        pages = QStackedWidget()
        for kind, generator in GENERATORS.items():
            self.kinds.addTab(tr(generator.title))
            self.numbers[kind] = {}
            page = column()
            for name, parameter in generator.parameters.items():
                number, slider = self._inputs_for(parameter)
                self.numbers[kind][name] = number
                caption = label(tr(parameter.title), "muted")
                page.addLayout(column(row(caption, None, number), slider, spacing=2))
            page.addStretch()
            pages.addWidget(framed(page))
        self.kinds.currentChanged.connect(pages.setCurrentIndex)
        self.kinds.currentChanged.connect(self.preview)
        self.seed.edited.connect(self.preview)
        seed = row(label(tr("Seed"), "muted"), self.seed, self.roll)
        seed.setStretch(1, 1)
        self.set_form(column(self.kinds, seed, pages, spacing=12))

    def change(self) -> Callable[[Room], Room]:
        kind = list(GENERATORS)[self.kinds.currentIndex()]
        seed = round(self.seed.value())
        settings = {name: round(each.value()) for name, each in self.numbers[kind].items()}
        return lambda room: generate(room, kind, seed, **settings)

    def sketch(self) -> Sketch:
        return partial(_sketch, self.document.room, self.document.images, self.change())

    def _inputs_for(self, parameter: Parameter) -> tuple[NumberInput, QSlider]:
        number = NumberInput(parameter.least, parameter.most, whole=True, unit=parameter.unit)
        number.setAccessibleName(tr(parameter.title))
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(parameter.least, parameter.most)
        slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        number.setValue(parameter.usual)
        slider.setValue(parameter.usual)
        slider.valueChanged.connect(number.setValue)
        number.edited.connect(slider.setValue)
        number.edited.connect(self.preview)
        return number, slider

    def _roll(self) -> None:
        self.seed.setValue(random.randint(1, _LARGEST_ROLL))


def _sketch(
    old: Room, images: Images, change: Callable[[Room], Room], painter: QPainter, viewport: QRect
) -> Verdict:
    room = change(old)
    camera = Camera.fit(room.width, room.height, viewport, MARGIN)
    paint_room(painter, camera, viewport, room, images)
    return Verdict(
        tr("All floor is connected. The spawn, the exit, bonuses and monsters stay on it.")
    )
