"""Before a run: what it will be played with, then its mode, difficulty and class."""

from enum import Enum
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from editor.actions import Actions
from editor.painting.survivors.icons import calling_image, gear_icon
from editor.painting.survivors.tags import alterations
from editor.widgets.common import Banner, button, clear_layout, column, framed, label, row, set_role
from editor.widgets.dungeon.seats import skill_box
from editor.widgets.play.cards import key_grid
from editor.widgets.survivors.controls import control_hints
from editor.widgets.survivors.design.choices import RunChoices
from editor.widgets.survivors.shortcuts import shortcut_text
from editor.widgets.survivors.tiles import Emblem, Sheet, Tile, centred, glyph_image, in_the_middle
from runtime.analysis.rating.results import SKILLS
from runtime.engine.bots import Skill
from runtime.i18n import mark, tr
from runtime.modes.survivors.rules import SurvivorsRules
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.vocabulary import STARTING_WEAPON, Calling, Difficulty, Mode
from runtime.modes.survivors.wording import description_of, title_of

_STEPS: tuple[tuple[str, type[Enum], str, str], ...] = (
    ("mode", Mode, mark("Mode"), mark("How does the run end?")),
    ("difficulty", Difficulty, mark("Difficulty"), mark("How fast are the enemies?")),
    ("calling", Calling, mark("Class"), mark("Which weapon do you start with?")),
)
_LOOKS: dict[Enum, tuple[str, str]] = {
    Mode.CHALLENGE: ("sword-cross", "#ffb02e"),
    Mode.ENDLESS: ("infinity", "#c58bff"),
    Difficulty.EASY: ("speedometer-slow", "#4be37a"),
    Difficulty.MEDIUM: ("speedometer-medium", "#ffb02e"),
    Difficulty.HARD: ("speedometer", "#ff6b72"),
    Calling.REAPER: ("", "#5aa8ff"),
    Calling.MYSTIC: ("", "#ffb02e"),
    Calling.DUELIST: ("", "#ff6b72"),
    Calling.MARKSMAN: ("", "#4be37a"),
}
_TILE_HEIGHT = 300
_ART = 120


class StartPage(Sheet):
    chosen = Signal()
    """The last step is answered: `setup` is ready."""
    moved_on = Signal()

    def __init__(self, choices: RunChoices, actions: Actions) -> None:
        super().__init__()
        self._choices, self._actions = choices, actions
        self.setup = Setup()
        """The last choices, which are offered first the next time."""
        self.step: int | None = None
        """None before the first."""
        self.by_bot = False
        self.tiles: list[Tile] = []
        self.unranked = Banner()
        self.unranked.cross.hide()
        self._pages = QStackedWidget()
        self._pages.addWidget(self._build_front())
        self._pages.addWidget(self._build_steps())
        self.fill(self.unranked, self._pages)
        self.setFocusProxy(self.start)
        actions.refreshed.connect(self._show_obstacle)
        choices.changed.connect(self._show_ranking)
        self._show_ranking()

    @property
    def skill(self) -> Skill | None:
        """Of the bot that plays, if one does."""
        return SKILLS[self.skills.currentIndex()] if self.by_bot else None

    def begin(self, by_bot: bool) -> None:
        self.by_bot = by_bot
        self._show_step(0)

    def cancel(self) -> None:
        self.step = None
        self._pages.setCurrentIndex(0)
        self.setFocusProxy(self.start)
        self.moved_on.emit()

    def pick(self, index: int) -> None:
        assert self.step is not None
        field, kind, *_ = _STEPS[self.step]
        self.setup = self.setup.changed(**{field: list(kind)[index]})
        if self.step + 1 < len(_STEPS):
            self._show_step(self.step + 1)
        else:
            self.cancel()
            self.chosen.emit()

    def set_shortcut(self, shortcut: Shortcut) -> None:
        self.setup = self.setup.changed(shortcut=shortcut)
        self._show_ranking()

    def _show_ranking(self) -> None:
        reasons, answers = alterations(self._choices.rules, self._choices.bosses), []
        if (shortcut := self.setup.shortcut).is_used:
            listed = shortcut_text(shortcut)
            reasons.append(tr("Unranked, with these shortcuts: {list}", list=listed))
            answers.append(button(tr("Clear"), partial(self.set_shortcut, Shortcut())))
        if reasons:
            self.unranked.say("\n".join(reasons), *answers, tone="warning")
        else:
            self.unranked.hide()

    def _build_front(self) -> QWidget:
        actions = self._actions
        self.start = actions.push_button("survivors.start", "primary")
        self.start.setMinimumSize(240, 42)
        self.obstacle = centred("", "warning")
        self.skills = skill_box(Skill.REGULAR)
        self._keys = row()
        heroes = [Emblem(calling_image(calling, 2 * _ART), 96) for calling in Calling]
        pitch = tr(
            "Your weapons fire by themselves. Keep moving, grow stronger, and open the portal."
        )
        others = (actions.push_button("survivors.bot"), self.skills, 16)
        return framed(
            column(
                None,
                in_the_middle(*heroes),
                centred(tr("Survivors"), "display"),
                centred(pitch, "muted"),
                8,
                in_the_middle(self.start),
                self.obstacle,
                in_the_middle(*others, actions.push_button("survivors.shortcuts")),
                12,
                in_the_middle(self._keys),
                None,
                spacing=10,
            )
        )

    def _build_steps(self) -> QWidget:
        self._crumbs = [label() for _ in _STEPS]
        self.question = centred("", "display")
        self._tile_row = row(spacing=16)
        self.back = button(tr("Back"), lambda: self._show_step((self.step or 1) - 1))
        self.cancel_button = button(tr("Cancel"), self.cancel)
        self._for_bot = label(tr("BOT"), "badge")
        crumbs = row(None, self._for_bot, *self._crumbs, None, spacing=24)
        answers = in_the_middle(self.back, self.cancel_button)
        return framed(
            column(None, crumbs, self.question, self._tile_row, answers, None, spacing=18)
        )

    def _show_obstacle(self) -> None:
        if self._actions.workspace == "survivors":
            why_not = self._actions.why_not("survivors.start") or ""
            self.obstacle.setText(why_not)
            self.obstacle.setVisible(bool(why_not))

    def showEvent(self, event: QShowEvent) -> None:
        clear_layout(self._keys)
        self._keys.addLayout(key_grid(control_hints(self._actions)))

    def _show_step(self, step: int) -> None:
        self.step = step
        field, kind, _, question = _STEPS[step]
        for index, (crumb, (key, _, title, _)) in enumerate(zip(self._crumbs, _STEPS, strict=True)):
            text = title_of(getattr(self.setup, key)) if index < step else tr(title)
            crumb.setText(f"{index + 1}. {text}")
            set_role(crumb, "accent" if index == step else "strong" if index < step else "muted")
        self.question.setText(tr(question))
        self._for_bot.setVisible(self.by_bot)
        self.back.setEnabled(step > 0)
        self.setFocusProxy(self.cancel_button)
        clear_layout(self._tile_row)
        self.tiles = [self._tile(index, option) for index, option in enumerate(kind)]
        for tile in self.tiles:
            self._tile_row.addWidget(tile, 1)
            tile.show()
        self._pages.setCurrentIndex(1)
        self.setFocusProxy(self.tiles[list(kind).index(getattr(self.setup, field))])
        self.moved_on.emit()

    def _tile(self, index: int, option: Enum) -> Tile:
        glyph, tint = _LOOKS[option]
        key = self._actions.key_text(f"survivors.card_{index + 1}")
        tile = Tile(_TILE_HEIGHT)
        tile.clicked.connect(partial(self.pick, index))
        if isinstance(option, Calling):
            weapon = STARTING_WEAPON[option]
            art, story = calling_image(option, 2 * _ART), description_of(weapon)
            detail = in_the_middle(
                Emblem(gear_icon(weapon, 64), 32), label(title_of(weapon), "strong")
            )
        else:
            art, story = glyph_image(glyph, QColor(tint), 2 * _ART), description_of(option)
            detail = centred(_detail(option, self._choices.rules), "strong")
        tile.fill(
            title_of(option),
            QColor(tint),
            row(label(key, "badge"), None),
            in_the_middle(Emblem(art, _ART)),
            6,
            centred(title_of(option), "title"),
            centred(story, "muted"),
            None,
            detail,
        )
        return tile


def _detail(option: Enum, rules: SurvivorsRules) -> str:
    if isinstance(option, Difficulty):
        own = rules.difficulties[option]
        return tr("Speed ×{base} · growth ×{slope}", base=f"{own.base:g}", slope=f"{own.slope:g}")
    return tr("Ranked by time") if option is Mode.CHALLENGE else tr("Ranked by wave, then time")
