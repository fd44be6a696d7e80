"""A designer's head start: the dialog that sets one, and how it reads."""

from PySide6.QtWidgets import QComboBox, QFormLayout, QGridLayout, QSpinBox, QWidget

from editor.painting.survivors.icons import gear_icon
from editor.widgets.common import button, label, row
from editor.widgets.dialog import Dialog
from editor.widgets.survivors.tiles import Emblem
from runtime.i18n import tr, trn
from runtime.modes.survivors.setup import Shortcut
from runtime.modes.survivors.vocabulary import Gear
from runtime.modes.survivors.wording import title_of

_HIGHEST_LEVEL = 100
_GEAR_ROWS = 6


def shortcut_text(shortcut: Shortcut) -> str:
    parts = []
    if shortcut.boss:
        parts.append(tr("Final arena"))
    elif shortcut.world > 1 or shortcut.position:
        parts.append(tr("World {n}", n=shortcut.world))
    if shortcut.loop > 1:
        parts.append(tr("Loop {n}", n=shortcut.loop))
    if shortcut.position:
        parts.append(tr("From {x}, {y}", x=shortcut.position[0], y=shortcut.position[1]))
    if shortcut.wave > 1:
        parts.append(tr("Wave {n}", n=shortcut.wave))
    if shortcut.tributes:
        parts.append(trn("{n} tribute", "{n} tributes", shortcut.tributes))
    parts += [f"{title_of(gear)} {level}" for gear, level in shortcut.build.items()]
    return " · ".join(parts)


class ShortcutDialog(Dialog):
    def __init__(self, parent: QWidget, shortcut: Shortcut) -> None:
        super().__init__(parent, tr("Designer's shortcuts"), tr("Use these shortcuts"))
        self._worlds = _most("world")
        self.place = QComboBox()
        self.place.addItems([tr("World {n}", n=n + 1) for n in range(self._worlds)])
        self.place.addItem(tr("Final arena"))
        self.wave = QSpinBox(minimum=1, maximum=_most("wave"))
        self.tributes = QSpinBox(maximum=_most("tributes"))
        start = QFormLayout()
        start.addRow(label(tr("Start in"), "muted"), self.place)
        start.addRow(label(tr("Wave"), "muted"), self.wave)
        start.addRow(label(tr("Tributes"), "muted"), self.tributes)
        self.levels = {gear: QSpinBox(maximum=_HIGHEST_LEVEL) for gear in Gear}
        grid = QGridLayout()
        for index, (gear, level) in enumerate(self.levels.items()):
            level.setSpecialValueText("–")
            level.setAccessibleName(title_of(gear))
            line = row(Emblem(gear_icon(gear, 56), 28), label(title_of(gear)), None, level, 10)
            grid.addLayout(line, index % _GEAR_ROWS, index // _GEAR_ROWS)
        clear = button(tr("Clear"), lambda: self._show(Shortcut()), "flat")
        self.set_content(
            row(label(tr("A run that takes a shortcut is not ranked."), "warning"), None, clear),
            row(start, None),
            6,
            label(tr("Granted build, by level"), "heading"),
            grid,
        )
        self._show(shortcut)
        self.place.setFocus()

    def shortcut(self) -> Shortcut:
        is_arena = self.place.currentIndex() == self._worlds
        world = 1 if is_arena else self.place.currentIndex() + 1
        return Shortcut(
            world=world,
            boss=is_arena,
            wave=self.wave.value(),
            tributes=self.tributes.value(),
            build={gear: box.value() for gear, box in self.levels.items() if box.value()},
        )

    def _show(self, shortcut: Shortcut) -> None:
        self.place.setCurrentIndex(self._worlds if shortcut.boss else shortcut.world - 1)
        self.wave.setValue(shortcut.wave)
        self.tributes.setValue(shortcut.tributes)
        for gear, box in self.levels.items():
            box.setValue(shortcut.build.get(gear, 0))


def _most(field: str) -> int:
    notes = Shortcut.model_fields[field].metadata
    return next(int(note.le) for note in notes if hasattr(note, "le"))
