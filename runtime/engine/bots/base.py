"""What every bot is."""

from enum import StrEnum

from mypy_extensions import mypyc_attr

from runtime.engine.controls import IDLE
from runtime.engine.session import Session


class Skill(StrEnum):
    IDLE = "idle"
    NOVICE = "novice"
    REGULAR = "regular"
    EXPERT = "expert"


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Stands still. Better bots override `act`."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def act(self, session: Session) -> int:
        """The packed input for the next tick. It never changes the session."""
        return IDLE
