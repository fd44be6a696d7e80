"""The reward screen: three options, and the tokens that ban one or draw them again."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QPushButton

from editor.actions import Actions
from editor.painting.survivors.icons import gear_icon, rarity_colour
from editor.theme import colour
from editor.widgets.common import Glyph, button, column, label, literal, row, set_role
from editor.widgets.play.cards import Card
from editor.widgets.survivors.tiles import Emblem, Pips, Tile, centred, in_the_middle
from runtime.i18n import tr
from runtime.modes.survivors.figures import SwitchTable
from runtime.modes.survivors.play.player.offer import REROLL, Offer, Option, Origin, ban, take
from runtime.modes.survivors.readouts import option_text
from runtime.modes.survivors.vocabulary import WEAPONS, Gear, Rarity
from runtime.modes.survivors.wording import description_of, effect_of, title_of

_OPTIONS = 3
_TILE_HEIGHT = 280
_REVEAL_MS = 350


class RewardCard(Card):
    usual_width = 780
    answered = Signal(str)

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self.offer: Offer | None = None
        self._inert: list[Gear] = []
        self._revealed = 0
        self._reveal = QTimer(self, interval=_REVEAL_MS)
        self._reveal.timeout.connect(lambda: self._show_options(self._revealed + 1))
        self.title = label(role="display")
        self._question = label(role="muted")
        self.tiles = [Tile(_TILE_HEIGHT) for _ in range(_OPTIONS)]
        for index, tile in enumerate(self.tiles):
            tile.clicked.connect(partial(self.pick, index))
        self.ban = button("", glyph="cancel")
        self.ban.setCheckable(True)
        self.ban.toggled.connect(self._show_question)
        self.reroll = button("", partial(self.answered.emit, REROLL), glyph="dice-multiple-outline")
        heading = row(self.title, None, self._question)
        body = column(heading, row(*self.tiles, spacing=12), spacing=14)
        self.fill(body, self.ban, self.reroll, hint=tr("A card's number, or arrows and Enter"))
        for index, tile in enumerate(self.tiles):
            self.take_keys_of(tile, index)

    def show_offer(self, offer: Offer, level: int, switches: SwitchTable) -> None:
        self.offer, self._inert = offer, _inert_gear(switches)
        titles = {
            Origin.LEVEL: tr("Level {level}", level=level),
            Origin.CHEST: tr("Chest"),
            Origin.HOURGLASS: tr("Hourglass"),
        }
        self.title.setText(titles[offer.origin])
        if self.isVisible():
            # Or a token's button, once disabled, would hand the focus out of the card.
            self.tiles[0].setFocus()
        self._show_token(self.ban, "ban", tr("Ban: {count} left", count=offer.bans), offer.bans)
        rerolls = tr("Reroll: {count} left", count=offer.rerolls)
        self._show_token(self.reroll, "reroll", rerolls, offer.rerolls)
        self.ban.setChecked(False)
        self._show_question()
        self._show_options(0 if switches.rewards_are_animated else _OPTIONS)

    def pick(self, index: int) -> None:
        """Takes an option, or bans it. While some are still face down, it turns them over."""
        if self._revealed < _OPTIONS:
            self._show_options(_OPTIONS)
        else:
            self.answered.emit(ban(index) if self.ban.isChecked() else take(index))

    def _show_token(self, widget: QPushButton, action: str, text: str, count: int) -> None:
        key = self._actions.key_text(f"survivors.{action}")
        widget.setText(literal(f"{text} ({key})" if key else text))
        widget.setEnabled(count > 0)
        widget.setToolTip("" if count else tr("Soul echoes buy tokens, under Upgrades."))

    def _show_question(self) -> None:
        banning = tr("Choose the reward to ban for the rest of the run.")
        self._question.setText(banning if self.ban.isChecked() else tr("Choose a reward."))
        set_role(self._question, "warning" if self.ban.isChecked() else "muted")

    def _show_options(self, revealed: int) -> None:
        assert self.offer is not None
        self._revealed, options = revealed, self.offer.options
        self._reveal.start() if revealed < _OPTIONS else self._reveal.stop()
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(options))
            if index >= revealed:
                back = in_the_middle(Glyph("help", "disabled", 48))
                tile.fill(tr("Face down"), colour("border"), None, back, None)
            elif index < len(options):
                key = self._actions.key_text(f"survivors.card_{index + 1}")
                _fill(tile, options[index], key, options[index].gear in self._inert)


def _inert_gear(switches: SwitchTable) -> list[Gear]:
    """What the game offers and shows, but never applies."""
    works = {
        Gear.DODGE: switches.dodge_is_rolled,
        Gear.CRITICAL: switches.critical_is_rolled,
        Gear.SHIELDS: switches.shields_have_capacity,
        Gear.SHADOW_FLIGHT: switches.gravity_applies,
        Gear.EXPERIENCE: switches.experience_bonus_applies,
    }
    return [gear for gear, does in works.items() if not does]


def _fill(tile: Tile, option: Option, key: str, is_inert: bool) -> None:
    name, rarity, tint = (
        title_of(option.gear),
        title_of(option.rarity),
        rarity_colour(option.rarity),
    )
    gain = option_text(option)
    is_new = option.level == 1
    step = tr("Level {before} → {after}", before=option.level - 1, after=option.level)
    new = tr("New weapon") if option.gear in WEAPONS else tr("New passive")
    tile.fill(
        f"{name}, {rarity}, {gain}",
        tint,
        row(
            label(key, "badge"),
            None,
            label(rarity, "strong"),
            Pips(option.rarity, len(Rarity), tint),
        ),
        6,
        in_the_middle(Emblem(gear_icon(option.gear, 160), 80)),
        centred(name, "title"),
        centred(new if is_new else step, "accent" if is_new else "muted"),
        4,
        centred(gain, "strong"),
        centred(tr("These rules do not apply it."), "warning")
        if is_inert
        else centred(_sequel(option), "muted"),
        None,
    )


def _sequel(option: Option) -> str:
    """What a passive comes to with it, or else what the gear is for."""
    if option.gear in WEAPONS or not option.before:
        return description_of(option.gear)
    return tr("In all: {effect}", effect=effect_of(option.gear, option.after))
