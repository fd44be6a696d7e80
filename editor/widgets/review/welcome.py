"""The first start's offer: local profiles, and a demo queue to try them on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QProgressBar, QSizePolicy, QWidget
from shiboken6 import isValid

from editor.queue_link import QueueLink
from editor.widgets.common import Glyph, button, column, framed, label, row, set_role, show_error
from runtime.i18n import tr


class DemoProgress(QWidget):
    """Shown while the bot plays the demo levels."""

    def __init__(self, link: QueueLink) -> None:
        super().__init__()
        self._link = link
        self._text = label(role="muted", wrap=True)
        self._bar = QProgressBar(textVisible=False)
        self.stop = button(tr("Stop"), link.stop_demo, "flat")
        layout = row(column(self._text, self._bar, spacing=4), self.stop)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()
        link.changed.connect(self.follow)

    def follow(self) -> None:
        if progress := self._link.demo_progress:
            played, total = progress
            self._bar.setRange(0, total + 1)
            self._bar.setValue(played)
            playing = tr(
                "A bot is playing demo level {number} of {total}…", number=played + 1, total=total
            )
            self._text.setText(playing if played < total else tr("Adding threads and reports…"))
        self.setVisible(progress is not None)


class Welcome(QFrame):
    """Visible only until the workspace is set up."""

    def __init__(self, link: QueueLink, *, stays_for_demo: bool = True) -> None:
        super().__init__()
        self._link = link
        self._stays_for_demo = stays_for_demo
        self.demo = QCheckBox(tr("Add a demo queue, played by a bot"))
        self.demo.setChecked(True)
        self.start = button(tr("Create the profiles"), self._set_up, "primary")
        self._offer = framed(row(self.demo, None, self.start))
        self._progress = DemoProgress(link)
        text = column(
            label(tr("Try the whole path on your own"), "strong"),
            label(
                tr(
                    "Submitting and reviewing need profiles. Start with three, kept on this "
                    "computer: Creator, at level 30, Moderator and Admin."
                ),
                "muted",
                wrap=True,
            ),
            2,
            self._offer,
            self._progress,
            spacing=4,
        )
        glyph = column(Glyph("account-multiple-outline", "accent_text", 28), None)
        layout = row(glyph, text, margin=14, spacing=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        set_role(self, "card")
        self._wanted = False
        link.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        link = self._link
        self._offer.setVisible(link.needs_setup)
        self._offer.setEnabled(not link.setting_up)
        self._progress.follow()
        # The card that made the offer stays for its demo; one made later does not come back.
        stays = self._stays_for_demo and self._wanted and link.demo_progress is not None
        self._wanted = link.needs_setup or stays
        # Showing a widget that has no parent yet would flash a window of its own.
        if not self._wanted or self.parentWidget() is not None:
            self.setVisible(self._wanted)

    def _set_up(self) -> None:
        window = self.window()

        def failed(error: Exception) -> None:
            if isValid(window):
                show_error(window, tr("The queue could not be set up"), error)

        self._link.set_up(self.demo.isChecked(), failed)


class WelcomeDialog(QDialog):
    def __init__(self, parent: QWidget, link: QueueLink) -> None:
        super().__init__(parent)
        self._link = link
        self.setWindowTitle(tr("Set up profiles"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        welcome = Welcome(link)
        self.setLayout(column(welcome, margin=16))
        welcome.start.setDefault(True)
        link.changed.connect(self._close_when_done)

    def _close_when_done(self) -> None:
        if not self._link.needs_setup and self._link.demo_progress is None:
            self.accept()
