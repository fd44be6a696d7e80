from dataclasses import replace

import pytest
from PySide6.QtGui import QFont, QFontMetrics

from editor.profiles import profiles_path
from editor.widgets.workshop.parts.grid import name_lines
from runtime.items.item import Slot
from tests.editor.profiles.things import COINS, HELM, SWORD
from tests.editor.settings.test_screens import clipped
from tests.editor.workshop.crafter import offered


def test_gear_shows_its_change_and_is_equipped_by_key_double_click_or_drop(craft):
    me = craft()
    view = me.workspace.page
    me.click("helm")
    # An iron helm of level 0 gives 3% life and 2 critical, to a ship with 100 and 5.
    assert [view.ship.changes[s].text() for s in ("life", "critical", "attack")] == [
        "+3 ▲",
        "+2 ▲",
        "",
    ]
    me.key("E")
    me.until(lambda: me.holdings.equipped == {Slot.HELM: "helm"})
    assert (view.ship.values["life"].text(), view.ship.changes["life"].text()) == ("103", "-3 ▼")
    me.double_click("helm")
    me.until(lambda: not me.holdings.equipped)

    assert not me.drop("sword", view.ship.sockets[Slot.HELM])
    assert me.drop("sword", view.ship.sockets[Slot.WEAPON])
    me.until(lambda: me.holdings.equipped == {Slot.WEAPON: "sword"})
    assert me.drop("sword", view.grid.viewport())
    me.until(lambda: not me.holdings.equipped)

    me.key("Ctrl+F")
    me.app.type(view.sieve.search, "SHARP")
    assert offered(view.grid) == ["sword", "books"]
    me.app.choose(view.sieve.kind, "Books")
    assert offered(view.grid) == ["books"]


def test_selling_and_discarding_ask_first_and_make_room_for_the_overflow(craft):
    filler = [replace(HELM, uid=f"helm{n}", owner="Player") for n in range(29)]
    me = craft(*filler, overflow=(replace(SWORD, uid="late"),))
    view = me.workspace.page
    assert (view.places.text(), view.waiting.text()) == ("36 / 36", "1 item is waiting for pickup")
    assert "inventory is full" in view.pick_up_button.toolTip()
    me.click("helm0")
    assert "soulbound" in view.sell_button.toolTip()
    with me.app.answering("Cancel"):
        me.key("Del")
    with me.app.answering("Discard"):
        me.key("Del")
    me.until(lambda: me.item("helm0") is None)
    me.key("P")
    me.until(lambda: me.item("late"))
    assert not view.overflow.isVisible()

    me.click("lucky_ticket")
    with me.app.answering("Only one") as asked:
        me.key("S")
    me.until(lambda: me.item("lucky_ticket").count == 1)
    assert "100 coins each" in asked[0]  # A quarter of 400.
    assert me.workspace.wallet.amounts[COINS].text() == "100\u202f100"

    history = me.go("Alt+9").table.rows
    me.until(lambda: history.items)
    cells = [history.index(0, column).data() for column in (1, 2, 3)]
    assert cells == ["Sold Lucky Ticket", "100 coins", "Lucky Ticket"]
    assert len(history.items) == 4


@pytest.mark.parametrize("key", ["S", "Delete"])
def test_parting_with_equipped_gear_says_that_it_is_equipped(craft, key):
    me = craft(equipped={Slot.HELM: "helm"})
    for uid, is_equipped in (("helm", True), ("sword", False)):
        me.click(uid)
        with me.app.answering("Cancel") as asked:
            me.key(key)
        assert ("It is equipped" in asked[0]) == is_equipped


def test_stats_say_what_they_do(craft):
    ship = craft().workspace.page.ship
    assert "chance of double damage" in ship.values["critical"].toolTip()
    assert "Seconds between" in ship.values["dash"].toolTip()


def test_a_long_name_takes_a_third_line_before_it_is_cut(qapp):
    metrics = QFontMetrics(QFont())
    width = metrics.horizontalAdvance("Self-Healing") + 12
    words = ["Manual:", "Self-Healing", "Alloys"]
    assert name_lines(metrics, " ".join(words), width) == words
    longer = name_lines(metrics, " ".join(words * 9), width)
    assert len(longer) == 3 and longer[-1].endswith("…")


def test_the_shop_sells_until_the_coins_run_out(craft):
    me = craft(amounts={COINS: 500})
    shop = me.go("Alt+2")
    me.click("lucky_ticket")
    me.key("B")
    me.until(lambda: me.item("lucky_ticket").count == 3)
    assert me.holdings.amount(COINS) == 100
    assert not shop.buy_button.isEnabled()
    assert "You need 300 more coins." in shop.buy_button.toolTip()


def test_a_store_that_cannot_be_read_says_why(app):
    profiles_path().parent.mkdir(parents=True, exist_ok=True)
    profiles_path().write_text("not a database at all, " * 20)
    app.key("Ctrl+5")
    trouble = app.window.workspaces["workshop"].trouble
    app.wait_until(lambda: "profiles.sqlite" in trouble.message.text())
    assert trouble.isVisible()
    assert not app.window.commands["workshop.enchant"].isEnabled()


def test_a_long_name_clips_nothing(craft):
    name = "&c<b>Very</b> && " + "long " * 40
    me = craft(replace(SWORD, uid="odd", name=name, owner="Player"))
    for number in range(1, 7):
        page = me.go(f"Alt+{number}")
        if "odd" in offered(page.grid):
            me.click("odd")
        me.app.qtbot.wait(5)
        assert clipped(me.app.window) == []
