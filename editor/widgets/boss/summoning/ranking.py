"""The damage ranking of a finished fight."""

from math import floor

from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.theme import icon
from editor.widgets.boss.summoning.tables import TextTable
from editor.widgets.common import column, label, row
from runtime.engine.numbers.units import MILLI, clock
from runtime.formats.boss_yaml import boss_rules
from runtime.i18n import tr
from runtime.levels.fields import plain_number
from runtime.levels.summoning import LootKind
from runtime.levels.vocabulary import Outcome
from runtime.modes.boss.loot import Prize
from runtime.modes.boss.raid import Raid, Spoils


def seat_name(seat: int) -> str:
    return tr("Ally {number}", number=seat) if seat else tr("You")


class Ranking(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = label(role="title")
        headings = (tr("Rank"), tr("Player"), tr("Damage"), tr("Share"), tr("Reward"), tr("Loot"))
        self.table = TextTable(tr("Damage ranking"), *headings)
        self.setLayout(column(row(self.title, None), self.table, margin=12))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_raid(self, raid: Raid) -> None:
        self.title.setText(_ending(raid))
        self.table.clear()
        for spoils in raid.spoils():
            is_stand_in = spoils.seat == 0 and raid.party.bot_leads
            item = self.table.add_row(
                (
                    str(spoils.standing.rank),
                    tr("Your bot") if is_stand_in else seat_name(spoils.seat),
                    str(spoils.damage // MILLI),
                    # Rounded down, or 4.96% would read as the 5% that it falls short of.
                    tr("{percent}%", percent=floor(spoils.standing.share * 10) / 10),
                    tr("{percent}%", percent=spoils.reward),
                    _loot(raid, spoils),
                )
            )
            item.setIcon(1, icon("robot-outline" if spoils.seat or is_stand_in else "account"))
        rows = self.table.sizeHintForRow(0) * self.table.topLevelItemCount()
        self.table.setFixedHeight(rows + 2 * self.table.header().sizeHint().height())


def _ending(raid: Raid) -> str:
    time = clock(raid.session.world.tick)
    match raid.session.outcome:
        case Outcome.CLEARED:
            return tr("Won in {time}", time=time)
        case Outcome.DIED:
            return tr("The party fell after {time}", time=time)
        case Outcome.TIMEOUT:
            return tr("Time ran out")
    return tr("Given up after {time}", time=time)


def _loot(raid: Raid, spoils: Spoils) -> str:
    if raid.session.outcome is not Outcome.CLEARED:
        return tr("None: the boss lives")
    if not spoils.reward:
        least = plain_number(boss_rules().rewards.least_share)
        return tr("None: under {percent}% of the damage", percent=least)
    if not raid.boss.loot:
        return tr("This boss has no loot table")
    return ", ".join(_prize(prize) for prize in spoils.loot) or tr("Nothing dropped")


def _prize(prize: Prize) -> str:
    drop = prize.drop
    if drop.kind is LootKind.GEAR:
        return tr("{count} × {item} (tier {tier})", count=prize.count, item=drop.id, tier=drop.tier)
    return f"{prize.count} × {drop.id}"
