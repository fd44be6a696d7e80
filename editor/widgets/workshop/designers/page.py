"""Odds and price by weight, and what it takes to reach a target."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from editor.actions import Actions
from editor.profile_link import ProfileLink
from editor.widgets.common import ElidedLabel, column, label, row, tooltip
from editor.widgets.workshop.benches.odds_bar import LOOKS
from editor.widgets.workshop.designers.chart import Curve, CurveChart
from editor.widgets.workshop.parts.figures import grouped, in_coins, in_percent
from editor.widgets.workshop.parts.panels import card
from runtime.i18n import tr
from runtime.items.inventory import Refusal
from runtime.items.workshop.odds import MAX_WEIGHT, Outcome
from runtime.items.workshop.planning import Plan, odds_by_weight, plans

_USUAL_TARGET = 20
_USUAL_WINS = 50


def _number(title: str, value: int, least: int, most: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most, value=value)
    box.setKeyboardTracking(False)
    box.setAccessibleName(title)
    return box


def _tenths(value: float) -> str:
    return f"{round(value, 1):g}"


class OddsPage(QWidget):
    def __init__(self, player: ProfileLink, actions: Actions) -> None:
        super().__init__()
        self._player = player
        self.start = _number(tr("From weight"), 0, 0, MAX_WEIGHT - 1)
        self.target = _number(tr("To weight"), _USUAL_TARGET, 1, MAX_WEIGHT)
        self.book = _number(tr("Levels per book"), 1, 1, 10)
        self.wins = _number(tr("Challenges won (%)"), _USUAL_WINS, 0, 100)
        self.wins.setToolTip(tooltip(tr("With no challenge installed, they are all won.")))
        controls = row()
        for box in (self.start, self.target, self.book, self.wins):
            controls.addLayout(row(label(box.accessibleName(), "muted"), box, 10))
            box.valueChanged.connect(self._plot)
        controls.addStretch(1)
        self.source = ElidedLabel(role="muted")
        self.choose = actions.push_button("workshop.choose_rules")
        self.standard = actions.push_button("workshop.standard_rules")
        self.summary = label(wrap=True)
        self.summary.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.odds = {lucky: CurveChart(in_percent) for lucky in (False, True)}
        self.price = CurveChart(grouped, logarithmic=True)
        self.coins = CurveChart(grouped, logarithmic=True)
        self.books = CurveChart(_tenths)
        self.risk = CurveChart(in_percent)
        self.charts = (*self.odds.values(), self.price, self.coins, self.books, self.risk)
        grid = QGridLayout()
        grid.setSpacing(8)
        for number, chart in enumerate(self.charts):
            grid.addWidget(chart, *divmod(number, 3))
            grid.setColumnStretch(number % 3, 1)
            grid.setRowStretch(number // 3, 1)
            for other in self.charts:
                chart.pointed.connect(other.point_at)
        rules = row(self.source, self.standard, self.choose)
        rules.setStretch(0, 1)
        layout = column(card(rules, controls, self.summary), grid)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.target)
        self._plotted: object = None
        player.changed.connect(self._plot)
        self._plot()

    def _plot(self) -> None:
        player, rules = self._player, self._player.workshop_rules
        self.target.setMinimum(self.start.value() + 1)
        start, target = self.start.value(), self.target.value()
        self.source.setText(
            tr("Rules: {path}", path=player.systems)
            if player.systems
            else tr("The standard rules. Choose a server's SpecialItemSystems.yml to use its odds.")
        )
        self.wins.setEnabled(bool(player.challenges))
        wins, book = self.wins.value() if player.challenges else 100, self.book.value()
        if self._plotted == (asked := (rules, start, target, wins, book)):
            return
        self._plotted = asked
        try:
            self._plot_attempts(start, target)
            self._plot_plans(
                *(plans(start, target, rules, tickets=t, win=wins, book=book) for t in self.odds)
            )
        except Refusal as refusal:
            self.summary.setText(str(refusal))
            for chart in self.charts:
                chart.say(str(refusal))

    def _plot_attempts(self, start: int, target: int) -> None:
        weights, axis = range(start, target + 1), tr("Weight")
        captions = (tr("Odds without a ticket"), tr("Odds with a ticket"))
        for (lucky, chart), caption in zip(self.odds.items(), captions, strict=True):
            rows = odds_by_weight(start, target, lucky, self._player.workshop_rules)
            curves = [
                Curve(tr(k.title), [r.odds.of(Outcome(n)) for r in rows], k.tone, k.line, k.symbol)
                for n, k in LOOKS.items()
            ]
            chart.show_curves(caption, axis, weights, curves)
        prices = [each.price for each in rows]
        curve = Curve(tr("Coins"), prices, "accent_text", Qt.PenStyle.SolidLine, "o")
        self.price.show_curves(tr("Price of an attempt"), axis, weights, [curve])

    def _plot_plans(self, plain: Sequence[Plan], lucky: Sequence[Plan]) -> None:
        def pair(figure: Callable[[Plan], float]) -> list[Curve]:
            without, with_ = ([figure(step) for step in steps] for steps in (plain, lucky))
            return [
                Curve(tr("Without tickets"), without, "accent_text", Qt.PenStyle.SolidLine, "o"),
                Curve(tr("With tickets"), with_, "warning", Qt.PenStyle.DashLine, "d"),
            ]

        weights, axis = [step.weight for step in plain], tr("Target weight")
        self.coins.show_curves(tr("Expected coins"), axis, weights, pair(attrgetter("coins")))
        self.books.show_curves(tr("Expected books"), axis, weights, pair(attrgetter("books")))
        self.risk.show_curves(
            tr("Risk of losing the item"), axis, weights, pair(attrgetter("risk"))
        )
        self.summary.setText(
            tr(
                "Trying until the item reaches weight {weight} or is lost takes {coins} on "
                "average (books: {books}, risk of loss: {risk}). With tickets, {lucky_coins} "
                "(books: {lucky_books}, tickets: {tickets}, risk: {lucky_risk}).",
                weight=weights[-1],
                coins=in_coins(round(plain[-1].coins)),
                books=_tenths(plain[-1].books),
                risk=in_percent(plain[-1].risk),
                lucky_coins=in_coins(round(lucky[-1].coins)),
                lucky_books=_tenths(lucky[-1].books),
                tickets=_tenths(lucky[-1].tickets),
                lucky_risk=in_percent(lucky[-1].risk),
            )
        )
