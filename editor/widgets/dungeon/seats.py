"""The lobby's seats, up to its capacity."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from editor.painting.sprites import sprite_image
from editor.widgets.common import (
    ElidedLabel,
    Glyph,
    Item,
    button,
    clear_layout,
    column,
    framed,
    icon_button,
    label,
    row,
)
from editor.widgets.dungeon.hauls import Picture
from runtime.analysis.rating.results import SKILL_TITLES, SKILLS
from runtime.engine.bots import Skill
from runtime.i18n import tr
from runtime.modes.expedition.lobby import Lobby, Member

_SEAT_HEIGHT = 64


def skill_box(skill: Skill) -> QComboBox:
    """Its index is that of a skill in SKILLS."""
    box = QComboBox()
    box.addItems([tr(SKILL_TITLES[each]) for each in SKILLS])
    box.setCurrentIndex(SKILLS.index(skill))
    box.setAccessibleName(tr("Skill"))
    return box


class Seats(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lobby = Lobby("", 1)
        self._rows = column(spacing=2)
        self.setLayout(self._rows)

    def show_lobby(self, lobby: Lobby) -> None:
        self.lobby = lobby
        clear_layout(self._rows)
        for member in lobby.members:
            self._rows.addWidget(self._taken(member))
        for _ in range(lobby.capacity - len(lobby.members)):
            add = button(tr("Add an ally"), self.add_ally, "flat", "plus")
            free = Glyph("account-outline", "disabled", 28)
            self._rows.addWidget(_seat(12, free, 12, label(tr("Free seat"), "muted"), None, add))
        self.changed.emit()

    def add_ally(self) -> None:
        """As skilled as the last one."""
        self.show_lobby(self.lobby.with_ally(self.lobby.members[-1].skill or Skill.REGULAR))

    def _taken(self, member: Member) -> QFrame:
        ship = Picture(sprite_image("ally" if member.skill else "player", 104), 52)
        name = ElidedLabel(member.name, "strong")
        if member.skill is None:
            role = tr("Starts the run") if member.name == self.lobby.leader else tr("You")
            return _seat(ship, name, None, column(None, label(role, "badge"), None))
        skill = skill_box(member.skill)
        skill.currentIndexChanged.connect(partial(self._train, member))
        tip = tr("Send {name} away", name=member.name)
        away = icon_button("close", tip, lambda: self.show_lobby(self.lobby.leave(member.name)))
        return _seat(ship, name, label(tr("bot"), "muted"), None, skill, away)

    def _train(self, member: Member, index: int) -> None:
        self.lobby = self.lobby.updated(replace(member, skill=SKILLS[index]))
        self.changed.emit()


def _seat(*parts: Item) -> QFrame:
    seat = framed(row(*parts))
    seat.setFixedHeight(_SEAT_HEIGHT)
    return seat
