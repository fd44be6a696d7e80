"""The dock panel: each attack's warning beside the one that it needs."""

from PySide6.QtCore import QRect, QSignalBlocker
from PySide6.QtGui import QHideEvent, QIcon, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHeaderView,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)
from shiboken6 import isValid

from editor.painting.camera import Camera
from editor.theme import icon
from editor.widgets.boss.dodge.analyst import Analyst, Place
from editor.widgets.boss.dodge.heat import HeatMap, Legend, seconds
from editor.widgets.boss.dodge.presets import PresetNumber
from editor.widgets.boss.state import BossState
from editor.widgets.canvas import Canvas
from editor.widgets.common import EmptyState, allow, button, column, label, row, set_role, tooltip
from editor.widgets.dock import Dock
from runtime.analysis.dodge import threat
from runtime.analysis.dodge.result import Dodge
from runtime.i18n import tr, trn
from runtime.levels.fields import Cell
from runtime.levels.fight import attack_title, phase_title

_VERDICT = 3
_STALE_OPACITY = 0.35


class DodgePanel(QWidget):
    def __init__(self, state: BossState, canvas: Canvas) -> None:
        super().__init__()
        self._state, self._canvas = state, canvas
        self._heat: HeatMap | None = None
        self._hovered: Cell | None = None
        self._last_place: Place | None = None
        self.analyst = Analyst(self, state)
        self.speed = PresetNumber(
            self, tr("Speed"), tr("cells/s"), threat.LEAST_SPEED, threat.TOP_SPEED
        )
        self.reaction = PresetNumber(self, tr("Reaction"), tr("s"), 0, threat.LONGEST_REACTION)
        self.map_switch = QCheckBox(tr("Heat map"))
        self.map_switch.setChecked(True)
        self.apply_button = button("", self._apply, "primary", "timer-check-outline")
        self.judged = label(role="muted")
        self.table = _table()
        self._empty = EmptyState("run-fast", "")
        self._pages = QStackedWidget()
        self._lay_out()

        self._offer_presets()
        self.speed.choose("test_ship")
        self.reaction.choose("usual")
        for signal in (state.changed, state.chosen, self.speed.changed, self.reaction.changed):
            signal.connect(self.refresh)
        self.analyst.changed.connect(self._show)
        self.map_switch.toggled.connect(self._repaint)
        self.table.currentItemChanged.connect(self._choose)
        self.table.itemClicked.connect(self._choose)
        canvas.hovered.connect(self._hover)
        self._show()

    def paint_layer(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        """The chosen attack's map, while this panel is in view. It is dim while out of date."""
        place = self._place
        if place is None or not self.map_switch.isChecked() or not self._is_in_view:
            return
        if (latest := self.analyst.last_answer(place)) is None:
            return
        if self._heat is None or self._heat.dodge is not latest:
            self._heat = HeatMap(latest)
        is_current = self.analyst.answer(place) is not None
        painter.save()
        painter.setOpacity(1 if is_current else _STALE_OPACITY)
        self._heat.paint(painter, camera, viewport)
        painter.restore()
        if is_current and self._hovered is not None:
            self._heat.paint_route(painter, camera, viewport, self._hovered)

    def refresh(self) -> None:
        """The solver works only while the panel is in view."""
        self._last_place = self._place
        if self._is_in_view:
            self._offer_presets()
            runner = threat.Runner(self.speed.number.value(), self.reaction.number.value())
            self.analyst.follow(runner)
        self._repaint()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._repaint()

    def _lay_out(self) -> None:
        self._pages.addWidget(self.table)
        self._pages.addWidget(self._empty)
        grid = QGridLayout()
        grid.setSpacing(6)
        for n, (title, each) in enumerate(
            ((tr("Speed"), self.speed), (tr("Reaction"), self.reaction))
        ):
            for place, widget in enumerate((label(title, "muted"), each.presets, each.number)):
                grid.addWidget(widget, n, place)
        switch = row(self.map_switch, None, Legend())
        side = column(grid, switch, self.judged, None, self.apply_button, margin=8, spacing=6)
        layout = row(self._pages, side, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    @property
    def _place(self) -> Place | None:
        """The chosen attack; while another part is chosen, such as the arena, the last one."""
        state = self._state
        if state.attack is not None:
            return state.phase, state.attack
        places = [place for place in self.analyst.places if place[0] == state.phase]
        return self._last_place if self._last_place in places else next(iter(places), None)

    @property
    def _is_in_view(self) -> bool:
        dock = self.parentWidget()
        return dock.is_in_view if isinstance(dock, Dock) else self.isVisible()

    def _offer_presets(self) -> None:
        usual = threat.runner_of(self._state.ruleset)
        self.speed.offer({n: usual.speed if v is None else v for n, v in threat.SPEEDS.items()})
        reactions = threat.REACTIONS.items()
        self.reaction.offer({n: usual.reaction if v is None else v for n, v in reactions})

    def _show(self) -> None:
        places, error = self.analyst.places, self.analyst.error
        advice = tr("Add an attack to see whether it can be dodged.")
        self._empty.message.setText(tr("No answer: {cause}", cause=error) if error else advice)
        self._pages.setCurrentWidget(self.table if places and not error else self._empty)
        with QSignalBlocker(self.table):
            while self.table.topLevelItemCount() > len(places):
                self.table.takeTopLevelItem(len(places))
            current = -1
            for n, place in enumerate(places):
                self._fill(self.table.topLevelItem(n) or QTreeWidgetItem(self.table), place)
                current = n if place == self._place else current
            self.table.setCurrentIndex(self.table.model().index(current, 0))
        self._show_button(self.analyst.answer(self._place) if self._place else None)
        count = self._state.variant.tributes
        judged = trn("Judged with {n} tribute", "Judged with {n} tributes", count)
        self.judged.setText(judged if count else tr("Judged with no tribute"))
        self.judged.setToolTip(tooltip(tr("Choose the tributes in the Timeline panel.")))
        self.judged.setVisible(bool(self._state.boss.tributes))
        self._repaint()

    def _fill(self, item: QTreeWidgetItem, place: Place) -> None:
        boss, dodge = self._state.boss, self.analyst.answer(place)
        phase = boss.phases[place[0]]
        name = attack_title(phase, place[1])
        whole = tr("{attack} ({phase})", attack=name, phase=phase_title(boss, place[0]))
        fair = "…" if dodge is None else "–"
        if dodge and dodge.fair_warning is not None and dodge.cell_count:
            fair = seconds(dodge.fair_warning)
        verdict, glyph = _verdict(dodge)
        warning = seconds(phase.attacks[place[1]].warning)
        for n, text in enumerate((whole if len(boss.phases) > 1 else name, warning, fair, verdict)):
            item.setText(n, text)
        item.setToolTip(0, tooltip(whole))
        item.setIcon(_VERDICT, glyph)

    def _show_button(self, dodge: Dodge | None) -> None:
        text, why_not = tr("Apply the fair warning"), None
        if self._place not in self.analyst.places:
            why_not = tr("Choose an attack.")
        elif dodge is None:
            why_not = self.analyst.error or tr("The solver is still at work.")
        elif not dodge.cell_count:
            why_not = tr("No cell triggers this attack.")
        elif dodge.fair_warning is None:
            why_not = tr("Some cells have no way out, whatever the warning.")
        elif dodge.fair_ticks == dodge.warning_ticks:
            why_not = tr("The warning is already the shortest that is fair.")
        elif dodge.is_fair:
            text = tr("Shorten the warning to {time}", time=seconds(dodge.fair_warning))
        else:
            text = tr("Set the warning to {time}", time=seconds(dodge.fair_warning))
        self.apply_button.setText(text)
        is_urgent = dodge is not None and why_not is None and not dodge.is_fair
        set_role(self.apply_button, "primary" if is_urgent else "plain")
        self.apply_button.setIcon(icon("timer-check-outline", "on_accent" if is_urgent else "text"))
        allow(self.apply_button, why_not, tr("The shortest warning that is fair from every cell."))

    def _apply(self) -> None:
        if self._place is None:
            return
        dodge, (phase, attack) = self.analyst.answer(self._place), self._place
        if dodge and dodge.fair_warning is not None:
            path = ("phases", phase, "attacks", attack, "warning")
            self._state.set_value(tr("Apply the fair warning"), path, dodge.fair_warning)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item is not None:
            self._state.choose(*self.analyst.places[self.table.indexOfTopLevelItem(item)])

    def _hover(self, cell: Cell | None) -> None:
        self._hovered = cell
        self._repaint()

    def _repaint(self) -> None:
        if isValid(self._canvas):
            self._canvas.update()


def _table() -> QTreeWidget:
    table = set_role(QTreeWidget(), "rows")
    table.setHeaderLabels([tr("Attack"), tr("Warning"), tr("Needs"), tr("Verdict")])
    table.setAccessibleName(tr("Attacks"))
    table.setRootIsDecorated(False)
    table.setUniformRowHeights(True)
    header = table.header()
    header.setStretchLastSection(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return table


def _verdict(dodge: Dodge | None) -> tuple[str, QIcon]:
    if dodge is None:
        return tr("Solving…"), icon("timer-sand", "muted")
    if not dodge.cell_count:
        return tr("Never used"), icon("minus-circle-outline", "muted")
    if dodge.is_fair:
        return tr("Fair"), icon("check-circle", "success")
    count = int(dodge.unfair.sum())
    return trn("{n} unfair cell", "{n} unfair cells", count), icon("alert", "error")
