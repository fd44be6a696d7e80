import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QStackedWidget

from editor.ratings import PoolDifficulty
from editor.widgets.review.admin import reports, upkeep
from editor.widgets.review.admin.accounts import AccountsPage
from editor.widgets.review.admin.charts import bands, round_step
from editor.widgets.review.admin.dashboard import DashboardPage, duration
from editor.widgets.review.admin.reports import ReportsPage
from review import Role, open_queue
from review.records import Reason
from runtime.workers import Cancelled
from tests.review.bundles import bundle

Key = Qt.Key
CTRL_SHIFT = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def show(start, team):
    team.admin = team.join("Admin", Role.ADMIN)

    def show(kind, profile="Admin"):
        window = start(profile)
        window.commands.set_workspace("review")
        page = kind(window.link, window.commands) if kind is ReportsPage else kind(window.link)
        window.layout().addWidget(page)
        page.show()
        page.setFocus()
        return page

    return show


@pytest.fixture
def reported(team):
    """Room 1 has one report; room 2 has two for one reason, and one for another."""
    for life, name in enumerate(("Quiet", "<b>Loud</b>"), 1):
        team.moderator.approve(team.creator.submit(bundle(name, life)).id, 1)
    players = [team.join(f"Player {n}", Role.PLAYER) for n in range(3)]
    players[0].report(1, Reason.TOO_EASY)
    for player, reason in zip(
        players, (Reason.TOO_HARD, Reason.TOO_HARD, Reason.OTHER), strict=True
    ):
        player.report(2, reason, "<img src=x>", cell=(2, 1))


def press(page, key, modifiers=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(page.window().windowHandle(), key, modifiers)


def states(team):
    return [report.state for report in team.queue.reports().items]


def test_reports_are_ranked_and_closed_by_keyboard(show, reported, team, until, qtbot, monkeypatch):
    page = show(ReportsPage, "Moderator")
    until(lambda: page.group.level)
    assert [group.open for group in page.table.items] == [2, 1, 1]
    assert (page.group.title.text(), page.uphold.text()) == ("<b>Loud</b>", "Uphold 2")
    labels = page.findChildren(QLabel)
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    with qtbot.waitSignal(page.level_requested) as opened:
        press(page, Key.Key_Return)
    assert opened.args == [2]

    for letter in (Key.Key_U, Key.Key_D):
        press(page, letter)
        assert page.uphold.isEnabled()  # Nothing is being sent.
    press(page, Key.Key_H, CTRL_SHIFT)
    until(lambda: len(page.table.items) == 2)
    assert states(team) == ["open", "upheld", "upheld", "open"]
    answers = iter([None, 0])
    monkeypatch.setattr(reports, "ask", lambda *_: next(answers))
    press(page, Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    press(page, Key.Key_D, CTRL_SHIFT)
    assert page.dismiss.isEnabled()
    press(page, Key.Key_D, CTRL_SHIFT)
    until(page.empty.isVisible)
    assert states(team) == ["dismissed", "upheld", "upheld", "dismissed"]


def test_a_page_that_comes_to_the_front_takes_the_keys(start, reported, until):
    window, stack, other = start("Moderator"), QStackedWidget(), QLineEdit()
    window.layout().addWidget(stack)
    stack.addWidget(other)
    stack.addWidget(page := ReportsPage(window.link, window.commands))
    other.setFocus()
    until(other.isVisible)
    stack.setCurrentWidget(page)
    until(page.table.hasFocus)


def test_a_double_click_closes_one_group(show, reported, team, until):
    page = show(ReportsPage)
    until(lambda: page.table.items)
    page._pause.setInterval(60_000)
    page.dismiss.click()
    until(lambda: len(page.table.items) == 2 and page.dismiss.isEnabled())
    page.dismiss.click()
    assert page.dismiss.isEnabled()
    assert states(team).count("open") == 2


def test_reports_on_ones_own_room_are_left(show, reported, team, until, monkeypatch):
    team.admin.approve(team.moderator.submit(bundle("Own", 3)).id, 1)
    team.creator.report(3, Reason.BLOCKING)
    monkeypatch.setattr(reports, "ask", lambda *_: 0)
    page = show(ReportsPage, "Moderator")
    until(lambda: page.table.items)
    page.table.selectAll()
    page.uphold.click()
    until(lambda: len(page.table.items) == 1 and page.group.level)
    assert "Upheld 4 reports. 1 group was left" in page.banner.message.text()
    assert not page.uphold.isEnabled() and "own level" in page.uphold.toolTip()


def test_groups_come_a_page_at_a_time(show, reported, until, monkeypatch):
    monkeypatch.setattr(reports, "PAGE", 1)
    page = show(ReportsPage)
    sizes = []
    page.table.loaded.connect(lambda: sizes.append(len(page.table.items)))
    until(lambda: len(page.table.items) == 3)
    assert sizes[0] == 1 and page.tally.text() == "3 groups"


@pytest.mark.parametrize("kind", [ReportsPage, DashboardPage, AccountsPage])
def test_a_creator_is_told_who_the_page_is_for(show, kind):
    page = show(kind, "Creator")
    assert "for moderators" in page.notice.message.text() and not page.content.isVisible()


def test_the_dashboard_follows_the_queue(show, team, until, monkeypatch):
    monkeypatch.setattr(PoolDifficulty, "start", lambda _: None)
    page = show(DashboardPage)
    until(lambda: page.pending.figure.text() == "0")
    assert page.charts.backlog.empty.isVisible() and page.charts.reasons.empty.isVisible()
    for life in (1, 2, 3):
        team.creator.submit(bundle(life=life))
    team.moderator.approve(1, 1)
    team.admin.report(1, Reason.OTHER)
    page.link.refresh()
    until(page.charts.reasons.plot.isVisible)
    assert [tile.figure.text() for tile in (page.pending, page.pool, page.reports)] == [
        "2",
        "1",
        "1",
    ]
    line = page.charts.backlog.plot.listDataItems()[-1]
    assert list(line.yData) == [0] * 29 + [2]


def test_the_dashboards_arithmetic():
    assert bands([0, 9.9, 10, 55, 100]) == [2, 1, 0, 0, 0, 1, 0, 0, 0, 1]
    assert [round_step(most) for most in (0, 5, 6, 25, 26, 1200)] == [1, 1, 2, 5, 10, 500]
    assert [duration(s) for s in (5, 600, 9000.1, 259_200)] == ["5 s", "10 min", "3 h", "3 days"]


def test_an_admin_adds_changes_and_mutes(show, team, until):
    page = show(AccountsPage)
    page.add.click()
    dialog = QApplication.activeModalWidget()
    dialog.name.setText("creator")
    dialog.confirm.click()
    until(lambda: "already an account" in dialog.message.text())
    dialog.name.setText("Newcomer")
    dialog.confirm.click()
    until(lambda: len(page.table.items) == 4)
    page.search.setText("newc")
    until(lambda: [each.name for each in page.table.selected()] == ["Newcomer"])

    page.change.click()
    dialog = QApplication.activeModalWidget()
    dialog.role.setCurrentText("Player")
    dialog.level.setValue(12)
    dialog.confirm.click()
    until(lambda: page.table.items[0].level == 12)
    page.mute.click()
    QApplication.activeModalWidget().confirm.click()
    until(lambda: page.mute.text() == "Unmute…")
    account = team.queue.account("Newcomer")
    assert (account.role, account.level, account.muted) == (Role.PLAYER, 12, True)
    assert team.queue.whole_log(newest_first=True).items[0].actor == "Admin"
    page.search.setText("nobody")
    until(page.empty.isVisible)


def test_a_moderator_is_told_what_takes_an_admin(show, until):
    page = show(AccountsPage, "Moderator")
    until(page.table.selected)
    admins = (page.add, page.change, page.policy.approvals, page.upkeep.change_rules)
    assert all(not each.isEnabled() and "Only an admin" in each.toolTip() for each in admins)
    assert page.mute.isEnabled() and page.upkeep.verify.isEnabled()


def test_settings_survive_a_refresh_and_are_saved(show, team, until, qtbot):
    card = show(AccountsPage).policy
    assert not card.save.isEnabled()
    card.approvals.setCurrentIndex(1)
    card.min_level.setValue(5)
    card.follow()
    card.save.click()
    until(lambda: "Change a setting" in card.save.toolTip())
    assert (team.queue.policy().approvals, team.queue.policy().min_level) == (2, 5)


def test_new_rules_verify_the_pool_again(show, team, until, tmp_path, monkeypatch):
    team.moderator.approve(team.creator.submit(bundle()).id, 1)
    rules = tmp_path / "slow.yaml"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(rules), ""))
    monkeypatch.setattr(upkeep, "ask", lambda *_: 0)
    page = show(AccountsPage)
    page.upkeep.change_rules.click()
    until(lambda: "cannot be read" in page.banner.message.text())
    rules.write_text("kind: ruleset\nship: {stats: {propulsion: 0.1}}\n")
    page.upkeep.change_rules.click()
    until(lambda: "0 valid, 1 outdated, 0 invalid" in page.banner.message.text())
    until(page.upkeep.standard_rules.isVisible)


def test_long_work_shows_progress_and_can_be_cancelled(show, until):
    def work(progress, cancel: threading.Event):
        progress(1, 4)
        cancel.wait(30)
        raise Cancelled

    page = show(AccountsPage)
    chore = page.upkeep.chore
    chore.run("Working…", work, pytest.fail)
    until(lambda: chore.caption.text() == "Working… 1 of 4")
    until(lambda: page.table.items)
    assert not page.upkeep.verify.isEnabled()
    chore.cancel.click()
    until(page.upkeep.verify.isEnabled)
    assert "Cancelled" in page.banner.message.text()


def test_backup_and_exports(show, team, until, save_as, tmp_path, monkeypatch):
    team.moderator.approve(team.creator.submit(bundle()).id, 1)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    page = show(AccountsPage)

    def outcome(control):
        control.click()
        until(control.isEnabled)
        return page.banner.message.text()

    save_as(team.path)
    assert "Backed" not in outcome(page.upkeep.back_up)
    copy = save_as(tmp_path / "copy.sqlite")
    assert "Backed" in outcome(page.upkeep.back_up)
    assert len(open_queue(copy).pool().items) == 1
    log = save_as(tmp_path / "log.csv")
    outcome(page.upkeep.export_log)
    assert b",Moderator,approve,1,1," in log.read_bytes()
    assert "Wrote 1 level" in outcome(page.upkeep.export_pool)
    assert len(list(tmp_path.glob("pool-*/1.room.yaml"))) == 1
