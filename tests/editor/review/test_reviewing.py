import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from editor.folders import workspace_path
from editor.widgets.review import level_list, memory
from editor.widgets.review.workspace import ReviewWorkspace, Tab
from tests.review.bundles import bundle, small_room

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def review(qtbot, start):
    def review(profile="Moderator"):
        window = start(profile)
        page = ReviewWorkspace(window.link, window.commands, window.link.settings)
        page.link, page.box = window.link, page.case_view.decision
        window.layout().addWidget(page)
        window.commands.set_workspace("review")
        page.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        page.activate()
        return page

    return review


def shown(page):
    case = page.case_view.case
    return case and (case.level.id, case.revision)


def words(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def click_row(qtbot, page, row):
    where = page.list.visualRect(page.model.index(row)).center()
    qtbot.mouseClick(page.list.viewport(), LEFT, pos=where)


def click_button(qtbot, parent, text):
    found = (b for b in parent.findChildren(QPushButton) if b.text() == text and b.isVisible())
    qtbot.mouseClick(next(found), LEFT)


def test_a_moderator_works_through_the_queue(qtbot, team, review, until):
    team.creator.submit(bundle("First"))
    team.creator.submit(bundle("Second"))
    page = review()
    until(lambda: "Proof verified" in words(page))
    assert page.case_view.viewer.reel.replay == bundle("First").replay()
    until(lambda: page.model.index(0).data(Qt.ItemDataRole.DecorationRole) is not None)
    qtbot.mouseClick(page.box.approve, LEFT)
    until(lambda: shown(page) == (2, 1) and page.box.approve.isEnabled())

    qtbot.keyClick(page.list, Qt.Key.Key_C)
    assert page.box.comment.hasFocus()
    qtbot.keyClicks(page.box.comment, "add a cache")
    qtbot.keyClick(page.box.comment, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    until(page.empty.isVisible)
    assert "No room is waiting" in words(page)
    assert [(each.state, each.comment) for each in team.queue.levels().items] == [
        ("approved", ""),
        ("changes_requested", "add a cache"),
    ]


def test_a_double_click_decides_on_one_room(qtbot, team, review, until, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 60_000)
    team.creator.submit(bundle("First"))
    team.creator.submit(bundle("Second"))
    page = review()
    until(lambda: shown(page) == (1, 1))
    qtbot.mouseClick(page.box.approve, LEFT)
    until(lambda: shown(page) == (2, 1))
    assert not page.box.approve.isEnabled()


def test_a_new_revision_is_never_approved_unseen(qtbot, team, review, until):
    team.creator.submit(bundle())
    page = review()
    until(page.box.approve.isEnabled)
    qtbot.keyClicks(page.box.comment, "Nice")
    team.creator.submit(bundle(life=2), revises=1)
    qtbot.mouseClick(page.box.approve, LEFT)
    until(lambda: "has sent revision 2" in page.case_view.banner.message.text())
    until(lambda: "stale" in page.box.approve.toolTip())
    assert (shown(page), page.box.approve.isEnabled()) == ((1, 1), False)
    assert team.queue.pool().items == ()

    click_button(qtbot, page, "Show the latest")
    until(page.box.approve.isEnabled)
    assert (shown(page), page.box.comment.toPlainText()) == ((1, 2), "Nice")
    until(lambda: "Rev. 1" in [b.text() for b in page.findChildren(QPushButton) if b.isVisible()])
    click_button(qtbot, page, "Rev. 1")
    until(lambda: shown(page) == (1, 1))


def test_a_typed_comment_outlives_another_room_and_a_restart(qtbot, team, review, until):
    team.creator.submit(bundle("First"))
    team.creator.submit(bundle("Second"))
    page = review()
    until(lambda: shown(page) == (1, 1))
    qtbot.keyClicks(page.box.comment, "@Half, a thought")
    click_row(qtbot, page, 1)
    until(lambda: shown(page) == (2, 1))
    assert page.box.comment.toPlainText() == ""
    again = review()
    until(lambda: shown(again) == (1, 1))
    assert again.box.comment.toPlainText() == "@Half, a thought"


def test_a_disabled_button_says_why(qtbot, team, review, until):
    team.moderator.submit(bundle("Own"))
    team.creator.submit(bundle("Sent back"))
    team.moderator.request_changes(2, 1, "More cover.")
    page = review()
    until(lambda: "own room" in page.box.approve.toolTip())
    assert "own room" in words(page.box)
    qtbot.mouseClick(page.tabs, LEFT, pos=page.tabs.tabRect(Tab.ALL).center())
    until(lambda: page.model.rowCount() == 2)
    click_row(qtbot, page, 0)
    until(lambda: "Changes were requested" in page.box.approve.toolTip())
    assert not page.box.approve.isEnabled()


def test_a_creator_reads_the_answer_and_reopens_the_room(qtbot, team, review, until, tmp_path):
    team.creator.submit(bundle("<h1>Hall</h1>"))
    team.moderator.request_changes(1, 1, "<img src=x> More cover.")
    page = review("Creator")
    until(lambda: "<img src=x> More cover." in words(page))
    marked_up = [each for each in page.findChildren(QLabel) if "<" in each.text()]
    assert {each.textFormat() for each in marked_up} == {Qt.TextFormat.PlainText}
    assert not page.box.approve.isVisible()

    memory.remember_file(page.link, 1, path := tmp_path / "hall.yaml")
    with qtbot.waitSignal(page.edit_requested) as stored:
        qtbot.mouseClick(page.box.edit, LEFT)
    assert stored.args == [small_room("<h1>Hall</h1>"), {}]
    path.touch()
    with qtbot.waitSignal(page.open_requested) as reopened:
        qtbot.mouseClick(page.box.edit, LEFT)
    assert reopened.args == [path]


def test_the_room_is_shown_beside_its_proof(qtbot, team, review, until):
    team.creator.submit(bundle())
    page = review()
    until(lambda: shown(page))
    tabs, view = page.case_view.tabs, page.case_view.room_view
    qtbot.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
    assert view.isVisible()
    assert not page.case_view.viewer.playing
    assert [view.group.itemText(n) for n in range(view.group.count())] == ["All groups", "Group 1"]
    picture, camera = view.canvas.grab().toImage(), view.canvas.camera
    monster, floor = (camera.cell_rect((x, 1)).center().toPoint() for x in (4, 3))
    assert picture.pixelColor(monster).value() > picture.pixelColor(floor).value()


def test_the_list_loads_a_page_at_a_time(team, review, until, monkeypatch):
    monkeypatch.setattr(level_list, "PAGE", 2)
    for _ in range(5):
        team.creator.submit(bundle())
    page = review()
    until(lambda: page.model.rowCount() == 5)
    assert [level.id for level in page.model.levels] == [1, 2, 3, 4, 5]


def test_a_damaged_queue_is_explained_and_left_alone(review, private_home):
    private_home.mkdir()
    workspace_path().write_text("not a database " * 40)
    page = review()
    assert "not a database" in words(page)
    assert "not a database" in page.link.why_cannot_submit()
    assert not page.welcome.isVisible()
    assert workspace_path().read_text() == "not a database " * 40
