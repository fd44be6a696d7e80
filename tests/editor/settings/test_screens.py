import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QLabel, QPushButton, QScrollArea

from editor.theme import THEMES
from editor.widgets.common import ElidedLabel
from runtime.levels.edit.selection import Selection
from runtime.levels.edit.things import MonsterRef
from tests.rooms import duel

ROOT = Path(__file__).parents[3]


def clipped(window):
    """The texts that have less room than they need."""
    found = []
    for widget in (*window.findChildren(QLabel), *window.findChildren(QAbstractButton)):
        if widget.visibleRegion().isEmpty() or not widget.text() or isinstance(widget, ElidedLabel):
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            fits = widget.heightForWidth(widget.width()) <= widget.height()
        elif isinstance(widget, QLabel | QPushButton | QCheckBox):
            fits = widget.sizeHint().width() <= widget.width()
        else:
            continue
        if not fits:
            found.append(widget.text())
    for area in window.findChildren(QScrollArea):
        if not area.visibleRegion().isEmpty() and area.widget().width() > area.viewport().width():
            found.append(type(area.widget()).__name__)
    return found


@pytest.mark.parametrize("language", ["en", "fr"])
def test_nothing_is_clipped_at_1366_by_768(speak, launch, language):
    speak(language)
    app = launch()

    def check(window):
        app.qtbot.wait(20)
        assert clipped(window) == []
        assert window.width() <= 1366
        assert window.height() <= 740

    check(app.window)
    app.edit(duel(weapons=[{"type": "laser"}]))
    check(app.window)
    app.document.select(Selection(things=frozenset({MonsterRef(0, 0)})))
    check(app.window)
    for key in ("Ctrl+R", "Ctrl+Shift+G", "Ctrl+,", "Ctrl+N"):
        app.key(key)
        check(app.dialog())
        app.key("Esc")
        app.activate()
    for key in ("F5", "Esc", "Ctrl+2"):
        app.key(key)
        check(app.window)


def test_at_200_percent_icons_are_sharp_and_the_window_fits(tmp_path):
    screen = {"name": "laptop", "width": 1920, "height": 1080, "logicalDpi": 96}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    variables = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
        "QT_SCALE_FACTOR": "2",
        "ROOMWRIGHT_LANGUAGE": "fr",
        "PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path]),
    }
    done = subprocess.run(
        [sys.executable, "-m", "tests.editor.settings.scaled_window"],
        env={**os.environ, **variables},
        cwd=tmp_path,
        capture_output=True,
        check=True,
    )
    measured = json.loads(done.stdout)
    width, height = measured["size"]
    assert measured["ratio"] == 2
    assert width <= 960
    assert height <= 540
    assert measured["edge"] > 1.5 * measured["enlarged_edge"]


def luminance(code):
    """As WCAG 2 defines it."""
    channels = (int(code[n : n + 2], 16) / 255 for n in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", THEMES)
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    for ink in ("text", "muted", "accent_text", "error", "warning", "success"):
        for ground in ("window", "panel", "surface"):
            dark, light = sorted(luminance(THEMES[theme][role]) for role in (ink, ground))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)
