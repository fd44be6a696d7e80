from editor.folders import workspace_path
from review import Role, create_queue, open_queue
from tests.editor.profiles.things import COINS, SHARPNESS, drawing
from tests.editor.workshop.test_benches import at_the_enchanter


def test_an_unknown_result_waits_for_an_admin(craft, luck, monkeypatch):
    workspace_path().parent.mkdir(parents=True, exist_ok=True)
    create_queue(workspace_path())
    for name, role in (("Ada", Role.CREATOR), ("Root", Role.ADMIN)):
        open_queue(workspace_path()).add_account(name, role, 30)
    me = craft(name="Ada")
    at_the_enchanter(me)
    luck(drawing("success"))
    with monkeypatch.context() as patch:
        for step in ("settle", "refund"):
            patch.setattr(f"runtime.items.workshop.enchant.{step}", None)
        me.key("Ctrl+Return")
        message = me.app.read_and_close_message()
    (entry,) = me.player.journal
    assert entry.id in message
    assert me.workspace.tabs.tabText(9) == "Recovery journal (1)"

    page = me.go("Alt+0")
    me.until(lambda: page.table.current)
    assert "Stake: Sword, Book, 14\u202f641 coins" in page.account.text()
    assert not page.settle_button.isEnabled()
    assert "Only an admin" in page.reason.text()

    me.app.window.link.switch_to("Root")
    me.until(lambda: page.isVisible() and page.settle_button.isEnabled())
    me.app.press_button(page, "Deliver the outcome")
    with me.app.answering("Deliver"):
        me.key("Ctrl+Shift+R")
    me.until(lambda: "already settled" in page.reason.text())

    me.app.window.link.switch_to("Ada")
    me.until(lambda: me.holdings and me.workspace.banner.isVisible())
    assert (me.item("sword").enchantments, me.holdings.amount(COINS)) == ({SHARPNESS: 11}, 85_359)
    assert entry.id in me.workspace.banner.message.text()
    me.app.press_button(me.workspace.banner, "Got it")
    me.until(lambda: not me.workspace.banner.isVisible())
