"""The list, "My submissions", and how the workspace looks."""

import html
from dataclasses import replace
from gettext import NullTranslations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from editor.widgets.review import memory
from editor.widgets.review.facts import badges_of
from editor.widgets.review.listing import model
from editor.widgets.review.workspace import Tab
from review import Role
from review.records import Order, Pin, PinKind, Reason
from runtime import save_room
from runtime.i18n import use_catalogue
from tests.editor.settings.test_screens import clipped
from tests.review.bundles import bundle, small_room


def test_search_filters_order_and_badges(team, review):
    for name in ("Beta hall", "Alpha hall", "Gamma"):
        team.creator.submit(bundle(name))
    team.moderator.flag(3, "Odd")
    team.moderator.claim(3)
    team.moderator.open_thread(3, 1, "Here")
    screen = review().shows(1)
    first, _, third = screen.queue.model.levels
    assert [each.meaning for each in badges_of(third)] == [
        "Pending",
        "1 open flag",
        "1 open thread",
        "Claimed by Moderator",
    ]
    screen.until(lambda: screen.queue.list.thumbnails.of(first))
    screen.do("search")
    screen.type("hall")
    screen.until(lambda: screen.listed == [1, 2])
    screen.queue.filters.orders[Order.NAME].trigger()
    screen.until(lambda: screen.listed == [2, 1])
    screen.filter("With open flags (1)")
    screen.says("Nothing matches")
    screen.queue.filters.search.clear()
    screen.shows(3)


def test_the_list_loads_as_it_scrolls_and_a_refresh_keeps_its_place(team, review, monkeypatch):
    monkeypatch.setattr(model, "PAGE", 10)
    for n in range(45):
        team.creator.submit(
            replace(first := bundle(), level=first.level.replace(b"Corridor", b"R%d" % n))
        )
    screen = review().shows(1)
    rows, bar = screen.queue.list, screen.queue.list.verticalScrollBar()
    assert len(screen.listed) <= 20

    def scrolled_to_the_end():
        rows.scrollToBottom()
        return screen.listed == list(range(1, 46))

    screen.until(scrolled_to_the_end)
    place = bar.value()
    team.moderator.flag(1, "Out of view")
    team.moderator.reject(45, 1, "No")
    screen.do("refresh")
    screen.until(lambda: screen.listed == list(range(1, 45)))
    screen.app.qtbot.wait(20)
    assert abs(bar.value() - place) <= rows.sizeHintForRow(0)
    assert (screen.shown, screen.queue.model.levels[0].open_flags) == ((1, 1), 0)
    rows.scrollToTop()
    screen.until(lambda: screen.queue.model.levels[0].open_flags == 1)


def test_a_creator_reads_the_answer_replies_and_withdraws(team, review):
    team.creator.submit(bundle())
    team.moderator.open_thread(1, 1, "Why so weak?")
    team.moderator.request_changes(1, 1, "More cover.\nLess life.")
    screen = review("Creator").shows(1)
    tabs = screen.page.tabs
    assert [tabs.tabText(n) for n in range(tabs.count())] == ["Queue", "My submissions"]
    assert (tabs.currentIndex(), screen.box.approve.isVisible()) == (Tab.MINE, False)
    screen.says("More cover.\nLess life.")
    screen.do("next_thread")
    screen.type("On purpose")
    screen.key("Ctrl+Return")
    screen.says("On purpose")
    assert team.queue.level(1).state == "changes_requested"
    screen.answer("withdraw", "")
    assert team.queue.level(1).state == "withdrawn"


@pytest.mark.parametrize("life_on_disk", [1, 9])
def test_revising_opens_the_file_only_if_it_holds_the_revision(
    team, review, tmp_path, life_on_disk
):
    team.creator.submit(bundle())
    screen = review("Creator").shows(1)
    save_room(small_room(life=life_on_disk), path := tmp_path / "hall.room.yaml")
    memory.remember_file(screen.link, 1, path)
    screen.click(screen.box.edit)
    screen.until(lambda: screen.app.create.current)
    assert screen.app.room == small_room()
    assert screen.app.document.path == (path if life_on_disk == 1 else None)


def test_an_admin_has_every_page_and_a_report_leads_to_its_room(team, review):
    team.publish()
    team.join("Admin", Role.ADMIN).report(1, Reason.OTHER, "Odd")
    screen = review("Creator").shows(1)
    screen.link.switch_to("Admin")
    for tab in list(Tab)[1:]:
        screen.do("next_page")
        assert screen.page.pages[tab].isVisible()
    tabs = screen.page.tabs
    screen.until(lambda: tabs.rect().contains(tabs.tabRect(Tab.ACCOUNTS)))
    screen.page.pages[Tab.REPORTS].level_requested.emit(1)
    screen.shows(1).says("Open: 1")


def busy_queue(team, text):
    """A resubmission with some of everything, all named `text`."""
    author = team.join(text, Role.CREATOR)
    author.submit(bundle(text))
    team.moderator.approve(1, 1, text)
    team.creator.report(1, Reason.OTHER, text, cell=(2, 1), round=2, replay=bundle(text).proof)
    team.moderator.open_thread(1, 1, text, Pin(PinKind.CELL, (2, 1)))
    author.submit(bundle(text + "!", life=2), revises=1)
    author.reply(1, text)
    team.moderator.flag(1, text)
    team.moderator.note(1, text)
    team.moderator.claim(1)


def tour(screen):
    """Yields at each state of the screen."""
    screen.shows(1, 2).until(lambda: screen.stage.changes.diff)
    for name in ("next_thread", "thread", "proof", "previous_panel", "previous_panel"):
        screen.do(name)
        screen.app.qtbot.wait(40)
        yield
    screen.until(lambda: screen.dossier.reports.body.count())
    screen.dossier.reports.findChildren(type(screen.box.edit))[1].click()
    screen.shows(1, 1).app.qtbot.wait(60)
    yield


def test_names_and_comments_stay_text(team, review):
    markup = "<img src=x><b>Hi</b>"
    busy_queue(team, markup)
    screen = review()
    for _ in tour(screen):
        labels = [each for each in screen.page.findChildren(QLabel) if "<img" in each.text()]
        assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
        tips = [each.toolTip() for each in screen.page.findChildren(QWidget)]
        tips.append(screen.queue.model.index(0).data(Qt.ItemDataRole.ToolTipRole))
        tips.append(screen.stage.changes.words.item(0).toolTip())
        assert not any("<img" in tip for tip in tips)
        assert html.escape(markup) in tips[-2]


class Wordy(NullTranslations):
    """A language a third longer than English."""

    def gettext(self, message):
        return message + " nnnn"[: len(message) // 3] + " nnn" * (len(message) // 12 - 1)


@pytest.mark.parametrize(("width", "language"), [(960, NullTranslations), (1366, Wordy)])
def test_nothing_is_clipped(team, review, width, language):
    busy_queue(team, "A long name, as some people give to their rooms")
    use_catalogue(language())
    try:
        screen = review()
        screen.app.window.resize(width, 740)
        for _ in tour(screen):
            assert clipped(screen.app.window) == []
    finally:
        use_catalogue(NullTranslations())
