"""The preview's panel."""

from PySide6.QtWidgets import QWidget

from editor.widgets.boss.preview.controller import Preview
from editor.widgets.boss.state import BossState
from editor.widgets.common import icon_button, row
from runtime.i18n import tr


class TimelinePanel(QWidget):
    def __init__(self, state: BossState, preview: Preview) -> None:
        super().__init__()
        self.setLayout(row(icon_button("play", tr("Play"), preview.play_pause), None))
