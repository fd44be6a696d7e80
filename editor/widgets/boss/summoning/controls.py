"""The choices made before a summoning."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from editor.widgets.forms.inputs import ChoiceInput, FlagInput, NumberInput, Option
from editor.widgets.forms.model_form import add_field, field_grid
from runtime.engine.bots import Skill
from runtime.i18n import tr
from runtime.levels.vocabulary import Element
from runtime.limits import MAX_PARTY
from runtime.modes.boss.raid import Party
from runtime.modes.boss.ritual import Place


class PartyForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        usual = Party()
        self.allies = NumberInput(0, MAX_PARTY - 1, whole=True)
        self.allies.show_values([usual.allies])
        self.skill = ChoiceInput(
            [
                Option(Skill.NOVICE, tr("Novice")),
                Option(Skill.REGULAR, tr("Regular")),
                Option(Skill.EXPERT, tr("Expert")),
            ]
        )
        self.skill.show_values([usual.skill])
        self.bot_leads = FlagInput(tr("A bot takes my seat"))
        self.fireproof = FlagInput(tr("The party is immune to fire"))
        grid = field_grid()
        add_field(grid, tr("Bot allies"), self.allies, 0)
        add_field(grid, tr("Skill"), self.skill, 1)
        grid.addWidget(self.bot_leads, 2, 0, 1, 4)
        grid.addWidget(self.fireproof, 3, 0, 1, 4)
        self.setLayout(grid)
        self.allies.edited.connect(self.edited)

    def party(self) -> Party:
        immunities = (Element.FIRE,) if self.fireproof.isChecked() else ()
        allies = round(self.allies.value())
        return Party(allies, self.skill.value(), self.bot_leads.isChecked(), immunities)


def place_input() -> ChoiceInput:
    choice = ChoiceInput(
        [
            Option(Place.SITE, tr("At the site")),
            Option(Place.ARENA, tr("Elsewhere in the arena")),
            Option(Place.HOME_ISLAND, tr("On your home island")),
        ]
    )
    choice.show_values([Place.SITE])
    choice.setAccessibleName(tr("Where you are"))
    return choice
