import pytest

from editor.folders import items_folder


def reload(me):
    done = []
    me.player.reload_library()
    me.player.send(lambda store: None, done.append)
    me.until(lambda: done)


@pytest.mark.parametrize("by_the_cross", [False, True])
def test_a_dismissed_warning_returns_only_when_the_file_breaks_again(craft, by_the_cross):
    items_folder().mkdir(parents=True, exist_ok=True)
    (bad := items_folder() / "bad.yml").write_text("[")
    me = craft()
    banner = me.workspace.banner
    me.until(banner.isVisible)
    assert "bad.yml" in banner.message.text()
    if by_the_cross:
        me.app.click(banner.cross)
    else:
        me.app.press_button(banner, "Got it")

    me.key("Ctrl+3")
    assert not me.app.window.workspaces["dungeon"].notices.isVisible()
    me.key("Ctrl+5")
    reload(me)
    assert not banner.isVisible()

    bad.write_text("material: BOW\nname: Bow")
    reload(me)
    bad.write_text("[")
    reload(me)
    assert banner.isVisible()
