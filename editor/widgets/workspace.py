"""What the window expects of each entry in its rail."""

from PySide6.QtWidgets import QWidget

from editor.widgets.common import set_role


class Workspace(QWidget):
    def __init__(self) -> None:
        super().__init__()
        set_role(self, "page")

    def status_widget(self) -> QWidget | None:
        """Shown in the status bar while this workspace is in front. Asked for once."""
        return None

    def activate(self) -> None:
        """It has come to the front."""

    def can_close(self) -> bool:
        """The window is closing. False keeps it open, for work that the user wants to keep."""
        return True

    def shut_down(self) -> None:
        """Every workspace has agreed, and the window is closing."""
