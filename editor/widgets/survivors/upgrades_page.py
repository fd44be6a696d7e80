"""Where soul echoes buy what every later run starts with."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton

from editor.actions import Actions
from editor.profile_link import ProfileLink
from editor.widgets.common import label, row
from editor.widgets.survivors.tiles import (
    Emblem,
    Pips,
    Sheet,
    Tile,
    centred,
    echoes_text,
    glyph_image,
    in_the_middle,
)
from runtime.i18n import tr
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.upgrades import FULL, Legacy
from runtime.modes.survivors.vocabulary import Upgrade
from runtime.modes.survivors.wording import title_of, upgrade_effect

_COLUMNS = 4
_LOOKS = {
    Upgrade.LIFE: ("heart", "#ff6b72"),
    Upgrade.LUCK: ("clover", "#4be37a"),
    Upgrade.SPEED: ("run-fast", "#5aa8ff"),
    Upgrade.WEAPON_SLOTS: ("sword-cross", "#ffb02e"),
    Upgrade.PASSIVE_SLOTS: ("view-grid-plus", "#c58bff"),
    Upgrade.EXTRA_LIVES: ("heart-plus", "#ff8bc8"),
    Upgrade.BANS: ("cancel", "#ff9157"),
    Upgrade.REROLLS: ("dice-multiple", "#4bdbe3"),
}


class UpgradesPage(Sheet):
    failed = Signal(object)

    def __init__(self, player: ProfileLink, actions: Actions) -> None:
        super().__init__()
        self._player, self._actions = player, actions
        self._is_buying = False
        self._shown: Legacy | None = None
        self.tiles = {upgrade: Tile(margin=12) for upgrade in Upgrade}
        self._group = QButtonGroup(self)
        grid = QGridLayout()
        grid.setSpacing(12)
        for index, tile in enumerate(self.tiles.values()):
            tile.setCheckable(True)
            self._group.addButton(tile, index)
            grid.addWidget(tile, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
        self.tiles[Upgrade.LIFE].setChecked(True)
        self.note = label(role="muted", wrap=True)
        self.buy_button = actions.push_button("survivors.buy", "primary")
        self.buy_button.setMinimumHeight(34)
        foot = row(self.note, self.buy_button)
        foot.setStretch(0, 1)
        story = tr("Bosses, soul caches and a few enemies give soul echoes, which you always keep.")
        self.fill(label(tr("Upgrades"), "display"), label(story, "muted", True), grid, foot, None)
        self._group.idToggled.connect(lambda: self._refresh())
        player.changed.connect(self._refresh)
        self._refresh()

    @property
    def chosen(self) -> Upgrade:
        return list(Upgrade)[self._group.checkedId()]

    def default(self) -> QPushButton:
        return self.buy_button

    def why_not_buy(self) -> str | None:
        legacy = self._player.legacy
        if legacy is None or self._is_buying:
            return self._player.error or tr("Reading your profile…")
        return legacy.obstacle(self.chosen) or None

    def buy(self) -> None:
        def finish(outcome: object) -> None:
            self._is_buying = False
            self._refresh()
            if isinstance(outcome, Exception):
                self.failed.emit(outcome)

        name, upgrade, self._is_buying = self._player.name, self.chosen, True
        # Or a button that is disabled would hand the focus to any other.
        self.setFocus()
        self._player.send(lambda store: store.buy_upgrade(name, upgrade), finish, finish)

    def _refresh(self) -> None:
        legacy = self._player.legacy or Legacy()
        if legacy != self._shown:
            self._shown = legacy
            for upgrade, tile in self.tiles.items():
                _fill(tile, upgrade, legacy)
        self.setFocusProxy(self.tiles[self.chosen])
        self.note.setText(self.why_not_buy() or tr("It counts from your next run."))
        self._actions.refresh()


def _fill(tile: Tile, upgrade: Upgrade, legacy: Legacy) -> None:
    glyph, tint = _LOOKS[upgrade][0], QColor(_LOOKS[upgrade][1])
    rank, price = legacy.rank(upgrade), legacy.price(upgrade)
    step = survivors_rules().upgrades[upgrade].step
    owned = tr("{effect} so far", effect=upgrade_effect(upgrade, rank * step))
    cost = label(tr("Complete"), "success")
    if price is not None:
        cost = label(echoes_text(price), "strong" if price <= legacy.echoes else "muted")
    tile.fill(
        title_of(upgrade),
        tint,
        in_the_middle(Emblem(glyph_image(glyph, tint, 112), 56)),
        centred(title_of(upgrade), "title"),
        in_the_middle(Pips(rank, FULL[upgrade], tint)),
        centred(upgrade_effect(upgrade, step * (rank if price is None else 1))),
        centred(owned if rank and price is not None else " ", "muted"),
        None,
        in_the_middle(cost),
    )
