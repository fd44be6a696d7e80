"""The summoning page and the table of essences, as a designer uses them."""

import pytest
from PySide6.QtCore import Qt

from editor.widgets.boss.state import BossState
from editor.widgets.boss.summoning.essences import EssencesPanel
from editor.widgets.boss.summoning.page import SummoningPage
from editor.widgets.forms.model_form import ModelForm
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.levels.boss import Boss
from runtime.levels.summoning import Drop, Ritual

IMP = Boss(
    life=300, arena={"radius": 6}, ritual=Ritual(cooldown=30), loot=[Drop(id="horn", count=10)]
)


@pytest.fixture
def shown(qtbot):
    def show(kind, boss):
        state = BossState(None, boss, standard_ruleset())
        state.edit_requested.connect(
            lambda _, change, __: state.show(change(state.boss), {}, state.ruleset)
        )
        widget = kind(state)
        qtbot.addWidget(widget)
        widget.show()
        return widget

    return show


def cells(table, column):
    return [table.topLevelItem(n).text(column) for n in range(table.topLevelItemCount())]


def summon(page):
    page.place.click()
    for _ in range(3):
        page.beat()


def test_from_the_home_island_to_the_loot(shown, qtbot):
    page = shown(SummoningPage, IMP)
    page.start()
    qtbot.keyClick(page.where, Qt.Key.Key_End)
    page.place.click()
    assert page.refusal.isVisible() and "home island" in page.refusal.text()
    qtbot.keyClick(page.where, Qt.Key.Key_Home)
    summon(page)
    assert page.fight.isVisible()
    page.place.click()
    assert "fight is on" in page.refusal.text()
    page.fight.advance(600)
    table = page.ranking.table
    assert table.isVisible()
    assert (cells(table, 4)[0], cells(table, 5)[0]) == ("100%", "10 × horn")
    assert (cells(table, 1)[3], cells(table, 5)[3]) == ("You", "None: under 5% of the damage")
    page.place.click()
    assert "again in 0:30" in page.refusal.text()
    page.skip.click()
    page.place.click()
    assert page.receptacle.placed == [0]


def test_giving_up_earns_nothing(shown):
    page = shown(SummoningPage, IMP)
    page.start()
    summon(page)
    page.fight.advance(40)
    page.fight.pause()
    page.fight.pause_card.back.click()
    assert cells(page.ranking.table, 4) == ["0%"] * 4


def test_a_fight_that_cannot_start_says_why(shown):
    page = shown(SummoningPage, IMP.changed(arena={"map": "#####\n#.B.#\n#####"}))
    page.start()
    summon(page)
    assert page.refusal.isVisible() and "cannot start" in page.refusal.text()
    assert page.site.isVisible()


def test_a_boss_with_no_ritual_is_offered_one(shown, qtbot):
    page = shown(SummoningPage, Boss())
    page.start()
    assert page.empty.isVisible()
    page.add_ritual.click()
    assert page.site.isVisible()
    with qtbot.waitSignal(page.closed):
        page.back.click()


def test_taking_an_essence_from_a_sample_leaves_it_to_be_created(shown):
    panel = shown(EssencesPanel, Boss(name="Cinder Tyrant"))
    assert cells(panel.table, 2) == [
        "Brood Mother (our own design)",
        "Powder Colossus (our own design)",
        "Still to be created",
    ]


@pytest.mark.parametrize("model", [Ritual, Drop])
def test_every_field_has_an_input(model, qtbot):
    form = ModelForm(model)
    qtbot.addWidget(form)
    form.show_values([model()])
    assert set(form.inputs) == {(key,) for key in model.model_fields}
