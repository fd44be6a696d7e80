"""What a run came to: its figures, its weapons, its echoes and its place."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QProgressBar, QPushButton

from editor.actions import Actions
from editor.painting.survivors.icons import calling_image, drop_icon, gear_icon
from editor.widgets.common import Glyph, button, clear_layout, column, framed, label, row, set_role
from editor.widgets.survivors.outing import Outing
from editor.widgets.survivors.shortcuts import shortcut_text
from editor.widgets.survivors.tiles import Emblem, Sheet, echoes_text
from editor.widgets.workshop.parts.figures import grouped, in_percent
from runtime.engine.numbers.units import clock
from runtime.i18n import mark, tr, trn
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.attempt import Summary
from runtime.modes.survivors.play.run import FINAL_WORLD
from runtime.modes.survivors.vocabulary import DropKind
from runtime.modes.survivors.wording import title_of

_TITLES = {
    Outcome.CLEARED: mark("Victory"),
    Outcome.DIED: mark("Defeat"),
    Outcome.TIMEOUT: mark("Time ran out"),
    None: mark("Run abandoned"),
}


class SummaryPage(Sheet):
    closed = Signal()

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.title = label(role="display")
        self.byline = label(role="muted", wrap=True)
        self.echoes, self.place = label(wrap=True), label(wrap=True)
        self._hero, self._figures, self._weapons = row(), row(spacing=12), column()
        self.again = actions.push_button("survivors.again", "primary")
        others = map(actions.push_button, ("survivors.watch", "survivors.save"))
        heading = row(
            self._hero, column(None, self.title, self.byline, None, spacing=2), spacing=16
        )
        heading.setStretch(1, 1)
        weapons = column(label(tr("Damage by weapon"), "heading"), self._weapons, margin=16)
        earned = QGridLayout()
        earned.setContentsMargins(16, 12, 16, 12)
        earned.setColumnStretch(1, 1)
        earned.setSpacing(12)
        for line, (picture, text, page) in enumerate(
            (
                (Emblem(drop_icon(DropKind.ECHO, 64), 32), self.echoes, "survivors.upgrades"),
                (Glyph("podium", "muted", 32), self.place, "survivors.boards"),
            )
        ):
            for place, part in enumerate((picture, text, actions.push_button(page, "flat"))):
                earned.addWidget(part, line, place)
        self.fill(
            None,
            heading,
            self._figures,
            framed(weapons, "card"),
            framed(earned, "card"),
            row(*others, None, button(tr("Back to the start"), self.closed.emit), self.again),
            None,
        )
        # Not on a button, which a last jump would press.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_outing(self, outing: Outing) -> None:
        summary = outing.attempt.summary()
        setup = summary.setup
        self.title.setText(tr(_TITLES[summary.outcome]))
        parts = [*map(title_of, (setup.mode, setup.difficulty, setup.calling))]
        parts += [tr("Seed {seed}", seed=summary.seed), shortcut_text(setup.shortcut)]
        self.byline.setText(" · ".join(filter(None, parts)))
        for layout in (self._hero, self._figures, self._weapons):
            clear_layout(layout)
        self._hero.addWidget(Emblem(calling_image(setup.calling, 160), 80))
        for name, value in _figures(summary):
            figure = column(label(name, "heading"), label(value, "display"), margin=14, spacing=0)
            self._figures.addWidget(framed(figure, "card"), 1)
        self._weapons.addLayout(_weapon_grid(summary))
        self._show_standing(outing)

    def default(self) -> QPushButton:
        return super().default() or self.again

    def _show_standing(self, outing: Outing) -> None:
        if (standing := outing.standing) is None:
            self.echoes.setText(tr("Saving the run…"))
            self.place.clear()
            return
        banked = tr(
            "{echoes} banked for {name}", echoes=echoes_text(standing.echoes), name=outing.name
        )
        self.echoes.setText(banked if standing.echoes else tr("No soul echo was banked."))
        ranked = tr(
            "Place {place} on the leaderboard of {mode}, {difficulty}.",
            place=standing.place,
            mode=title_of(outing.setup.mode),
            difficulty=title_of(outing.setup.difficulty),
        )
        self.place.setText(ranked if standing.place else standing.reason)
        set_role(self.echoes, "strong" if standing.echoes else "muted")
        set_role(self.place, "success" if standing.place else "muted")


def _figures(summary: Summary) -> tuple[tuple[str, str], ...]:
    return (
        (tr("Time"), clock(summary.ticks)),
        (tr("Kills"), grouped(summary.kills)),
        (tr("Level"), str(summary.level)),
        (tr("Wave"), str(summary.wave)),
        (tr("World"), tr("Arena") if summary.world == FINAL_WORLD else str(summary.world)),
    )


def _weapon_grid(summary: Summary) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(16)
    grid.setColumnStretch(3, 1)
    total = sum(weapon.damage for weapon in summary.weapons) or 1
    for line, weapon in enumerate(summary.weapons):
        share = 100 * weapon.damage / total
        gauge = QProgressBar(textVisible=False)
        gauge.setValue(round(share))
        parts = (
            Emblem(gear_icon(weapon.gear, 72), 36),
            label(title_of(weapon.gear), "strong"),
            label(tr("Level {level}", level=weapon.level), "muted"),
            gauge,
            label(tr("{amount} damage", amount=grouped(weapon.damage)), "strong"),
            label(in_percent(share), "muted"),
            label(trn("{n} kill", "{n} kills", weapon.kills), "muted"),
        )
        for place, part in enumerate(parts):
            grid.addWidget(part, line, place)
    return grid
