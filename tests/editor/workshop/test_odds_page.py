from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog


def test_the_plots_read_out_under_the_mouse_and_follow_a_servers_file(craft, monkeypatch, tmp_path):
    me = craft()
    page, window = me.go("Alt+7"), me.app.window

    def point_at(weight):
        me.app.qtbot.wait(20)
        plot = page.price.plot
        spot = plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(weight, 2)))
        QTest.mouseMove(window.windowHandle(), plot.mapTo(window, spot))
        me.until(lambda: page.price.reading.startswith(f"Weight: {weight} "))
        return page.odds[False].reading

    assert point_at(10).endswith("36% · Challenge: 19% · Failure: 44% · Critical failure: 1%")
    assert page.price.reading == "Weight: 10 · Coins: 14\u202f641"
    me.app.type(page.target, "3")
    me.key("Return")
    # Three certain attempts: 1 + 16 + 81.
    assert "takes 98 coins on average (books: 3, risk of loss: 0%)" in page.summary.text()
    me.app.type(page.target, "12")
    me.key("Return")

    path = tmp_path / "SpecialItemSystems.yml"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    path.write_text("challengeChance: often\n")
    me.app.click(page.choose)
    assert "challengeChance" in me.app.read_and_close_message()
    path.write_text("challengeChance: 1.0\n")
    me.app.click(page.choose)
    me.until(lambda: me.player.systems == path)
    assert "Success: 67% · Challenge: 33% · Failure: 0%" in point_at(5)
    me.app.click(page.standard)
    me.until(lambda: me.player.systems is None)
