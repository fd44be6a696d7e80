from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.folders import data_folder
from editor.profiles import open_profiles
from editor.widgets.play.session_page import RESULT_DELAY
from runtime.engine.numbers.rng import stream
from tests.editor.driver import RIGHT
from tests.editor.profiles.things import BOOKS, COINS, PRICE, SHARPNESS, SWORD, drawing, tally
from tests.editor.workshop.crafter import offered

PUSHOVER = """
format: 1
kind: boss
name: Pushover
life: 1
arena: {radius: 4}
phases:
  - attacks: [{name: Tap, shape: {type: circle, radius: 1}, warning: 2, damage: 1}]
"""


def test_unbinding_by_keys_alone(craft):
    me = craft(replace(SWORD, uid="bound", owner="Player", prestige=2))
    bench = me.go("Alt+3")
    assert offered(bench.grid) == ["bound"]
    assert (bench.go.isEnabled(), bench.reason.text()) == (False, "Choose an item to unbind.")
    me.key("Home", "Return")
    assert bench.summary.text() == "It will no longer be bound to Player. It loses its prestige."
    me.key("Ctrl+Return")
    assert me.outcome()[0] == "Unbound"
    assert (me.item("bound").owner, me.item("unbind_scroll").count) == (None, 1)
    me.key("Return")
    assert bench.reason.text() == "None of your gear is bound."


def test_repair_preselects_the_smallest_scrap_that_is_enough(craft):
    me = craft(replace(SWORD, uid="wreck", durability=250))
    bench = me.go("Alt+5")
    me.click("helm")
    assert bench.go.text() == "Repair the item"  # Not the tab's text, which is a noun in French.
    assert "used up for nothing" in bench.waste.text()
    me.click("sword")
    assert bench.scrap.uid == "elite_scrap_tiny"
    assert not me.drop("books", bench.item)
    assert me.drop("wreck", bench.item)
    assert bench.scrap.uid == "elite_scrap_medium"
    assert bench.summary.text() == "Durability 250 → 500 of 500"
    me.app.click(bench.go)
    assert me.outcome() == ("Repaired", "Sword regained 250 durability, and has 500 of 500.")
    me.app.click(bench.ceremony.answer)
    assert me.item("elite_scrap_medium").count == 1
    assert not bench.go.isEnabled()


def test_scrapping_counts_successes_and_failures(craft, monkeypatch):
    monkeypatch.setattr("editor.widgets.workshop.benches.scrap.fresh_rng", lambda: stream(1, "t"))
    me = craft(replace(BOOKS, uid="pile", count=40), replace(SWORD, uid="hers", owner="Eve"))
    bench = me.go("Alt+4")
    me.double_click("pile")
    me.click("hers")
    me.click("helm")
    assert [socket.uid for socket in bench.sockets] == ["pile", "hers", "helm", "", ""]
    me.app.click(bench.sockets[2], button=RIGHT)
    assert "Tiny Scrap \N{MULTIPLICATION SIGN}40. The chance is 75%" in bench.summary.text()
    me.key("Ctrl+Return")
    title, story = me.outcome()
    gained = tally(me.holdings)["elite_scrap_tiny"] - 2
    assert 20 < gained < 39
    assert title == f"{gained} successes, {40 - gained} failures"
    assert story.endswith("Sword is bound to Eve.")
    assert [bool(me.item(uid)) for uid in ("pile", "hers", "helm")] == [False, True, True]


def at_the_enchanter(me):
    """With the sword of weight 10, its book, and no ticket."""
    bench = me.go("Alt+6")
    me.click("sword")
    assert (bench.book.uid, bench.ticket.uid) == ("books", "lucky_ticket")
    me.key("T")
    assert bench.ticket.item is None
    return bench


def test_enchanting_shows_the_odds_then_each_outcome(craft, luck):
    me = craft(replace(BOOKS, uid="misfit", enchantments={"minecraft:power": 1}))
    bench = at_the_enchanter(me)
    assert (bench.price.text(), bench.weight.text()) == ("14\u202f641 coins", "10 → 11")
    assert [bar.accessibleDescription() for bar in bench.bars.values()] == [
        "Success 36%, Challenge 19%, Failure 44%, Critical failure 1%",
        "Success 73%, Challenge 8%, Failure 19%, Critical failure 0%",
    ]
    me.app.click(bench.book)
    assert (offered(bench.grid), bench.misfits.text()) == (["books"], "Power does not fit Sword.")

    luck(drawing("failure"))
    me.key("Ctrl+Return", "Ctrl+Return")
    assert me.outcome()[0] == "Failure"
    assert (me.item("sword"), me.holdings.amount(COINS)) == (SWORD, 100_000 - PRICE)

    luck(drawing("success"))
    me.key("Return", "Ctrl+Return")
    assert me.outcome() == ("Success", "Sword now has Sharpness 11.")
    assert bench.ceremony.announcement.text() == "Player has enchanted Sword to weight 11!"

    luck(drawing("critical"))
    me.key("Return")
    me.player.change("Reset", lambda held: (replace(held, items=(SWORD, BOOKS)), None))
    me.until(lambda: me.item("sword") == SWORD)
    me.key("Ctrl+Return")
    assert me.outcome()[0] == "Critical failure"
    assert me.item("sword") is None


def test_the_button_says_what_is_short(craft):
    bench = at_the_enchanter(craft(amounts={COINS: PRICE - 41}))
    assert (bench.go.isEnabled(), bench.reason.text()) == (False, "You need 41 more coins.")


@pytest.fixture
def challenged(craft, luck, monkeypatch):
    monkeypatch.setattr("runtime.items.workshop.challenge.challenge_paths", list)
    (data_folder() / "challenges").mkdir(parents=True)
    (data_folder() / "challenges" / "pushover.yaml").write_text(PUSHOVER)
    me = craft()
    at_the_enchanter(me)
    luck(drawing("challenge"))
    me.key("Ctrl+Return")
    assert me.outcome()[0] == "Challenge"
    me.key("Return")
    me.until(lambda: me.workspace.fight.attempt)
    me.workspace.fight.advance(1)
    assert me.workspace.fight.hasFocus()
    return me


def test_a_challenge_that_is_won_enchants_the_item(challenged):
    me, fight = challenged, challenged.workspace.fight
    attempt = fight.attempt
    me.key("R", "Alt+1")
    assert fight.attempt is attempt and fight.isVisible()
    QTest.keyPress(me.app.window.windowHandle(), Qt.Key.Key_J)
    fight.advance(100 + RESULT_DELAY)
    QTest.keyRelease(me.app.window.windowHandle(), Qt.Key.Key_J)
    assert me.outcome() == ("Success", "You beat the boss. Sword now has Sharpness 11.")
    assert me.item("sword").enchantments == {SHARPNESS: 11}


def test_giving_up_is_a_defeat(challenged):
    me = challenged
    me.key("Esc", "Right", "Return")
    assert me.outcome()[1].startswith("You lost the challenge.")
    assert (me.item("books").count, me.holdings.amount(COINS)) == (2, 100_000 - PRICE)


def test_quitting_a_challenge_asks_first_and_is_no_refund(challenged):
    with challenged.app.answering("Cancel"):
        assert not challenged.app.window.close()
    with challenged.app.answering("Give up"):
        assert challenged.app.window.close()
    store = open_profiles()
    store.recover()
    assert store.holdings("Player").amount(COINS) == 100_000 - PRICE
