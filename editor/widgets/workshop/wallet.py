"""A player's level and amounts, on one line."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from editor.painting.play.dungeon.treasure import treasure_image
from editor.profile_link import ProfileLink
from editor.widgets.common import column, label, row, tooltip
from editor.widgets.workshop.parts.figures import grouped
from runtime.i18n import tr
from runtime.items.holdings import CURRENCY_TITLES, Currency
from runtime.modes.expedition.progress import experience_for

_SIDE = 24
_STEPS = 100


class _Token(QWidget):
    def __init__(self, currency: Currency) -> None:
        super().__init__()
        self._currency = currency
        self.setFixedSize(_SIDE, _SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = treasure_image(self._currency, round(_SIDE * self.devicePixelRatioF()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRect(0, 0, _SIDE, _SIDE), picture)


class WalletBar(QWidget):
    def __init__(self, player: ProfileLink, *currencies: Currency) -> None:
        """With no currency named, it shows them all. Experience shows as the level."""
        super().__init__()
        self._player = player
        self.level = label(role="strong")
        self.progress = QProgressBar(maximum=_STEPS, textVisible=False)
        self.progress.setFixedWidth(84)
        self.level.setAlignment(Qt.AlignmentFlag.AlignCenter)
        currencies = currencies or tuple(Currency)
        shown = [each for each in currencies if each is not Currency.EXPERIENCE]
        self.amounts = {currency: label(role="strong") for currency in shown}
        layout = row(spacing=2)
        if Currency.EXPERIENCE in currencies:
            layout.addLayout(column(None, self.level, self.progress, None, spacing=2))
        for currency, amount in self.amounts.items():
            token, title = _Token(currency), tr(CURRENCY_TITLES[currency])
            amount.setAccessibleDescription(title)
            layout.addSpacing(10)
            for widget in (token, amount):
                widget.setToolTip(tooltip(title))
                layout.addWidget(widget)
        self.setLayout(layout)
        player.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        player, holdings = self._player, self._player.holdings
        for currency, amount in self.amounts.items():
            amount.setText(grouped(holdings.amount(currency)) if holdings else "…")
        self.level.setText(tr("Level {level}", level=player.level) if holdings else "")
        if holdings is not None:
            start, end = (experience_for(player.level + n, player.expedition_rules) for n in (0, 1))
            earned, needed = holdings.amount(Currency.EXPERIENCE) - start, max(1, end - start)
            self.progress.setValue(min(_STEPS, earned * _STEPS // needed))
            tip = tr(
                "{earned} of {needed} experience towards the next level",
                earned=grouped(earned),
                needed=grouped(needed),
            )
            account = player.queue.profile
            if account is not None and account.level > player.level:
                tip += "\n" + tr(
                    "This level is earned in runs. Your account for reviews is at level {level}.",
                    level=account.level,
                )
            for widget in (self.level, self.progress):
                widget.setToolTip(tooltip(tip))
