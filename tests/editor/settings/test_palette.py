import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.rooms import make_room


def find(app, text):
    app.key("Ctrl+Shift+P")
    palette = QApplication.activePopupWidget()
    QTest.keyClicks(palette.query, text)
    return palette


def test_queries_find_their_command_first(app):
    app.edit(make_room())
    palette = find(app, "")
    for query, title in {
        "resize": "Resize",
        "RÉSIZE": "Resize",
        "reszie": "Resize",
        "gw": "Generate walls",
        "walls gen": "Generate walls",
        "zmout": "Zoom out",
        "save": "Save",
        "ctrl+g": "Grid",
    }.items():
        palette.query.setText(query)
        assert palette.results.item(0).text() == title
    palette.query.setText("(*\\")
    app.key("Down", "Return")
    assert (palette.results.count(), palette.footer.text()) == (0, "No command matches.")
    app.key("Esc")
    assert QApplication.activePopupWidget() is None


def test_enter_runs_the_command_which_then_comes_first(app):
    app.edit(make_room())
    find(app, "add a group")
    app.key("Return")
    assert len(app.room.groups) == 1
    app.activate()
    assert find(app, "").results.item(0).text() == "Add a group"
    app.key("Esc")


@pytest.mark.parametrize(
    ("query", "why"), [("resize", "Open a room first."), ("approve", "Go to Review first.")]
)
def test_a_disabled_command_says_why_and_does_not_run(app, query, why):
    palette = find(app, query)
    app.key("Return")
    assert palette.isVisible()
    assert palette.footer.text() == why
    app.key("Esc")


def test_french_is_found_without_accents_and_by_its_english_name(speak, launch):
    speak("fr")
    app = launch()
    palette = find(app, "generer")
    assert palette.results.item(0).text() == "Générer des murs"
    palette.query.setText("settings")
    assert palette.results.item(0).text() == "Paramètres"
    app.key("Esc")
